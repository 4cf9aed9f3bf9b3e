//! A move: what each frame sees, the path against the hit region, the first contact, and the bounce.

use super::bodies::{self, unit};
use super::bounce::{self, NORMAL, REFLECTION};
use super::letters;
use super::{Explained, equals, terms};
use crate::collision::{Bounce, hull};
use crate::collision::{Pair, SweepTest, Verdict};
use crate::figure::Spot;
use crate::figure::{Area, Figure, Outline, Placement, Shape, Tone, area, spot};
use crate::geometry::{Form, Point};
use crate::geometry::{Num, Real, Rounded};
use crate::proof::comparison::{at_most, order};
use crate::proof::{Step, Working, hit_region, math};
use crate::say;
use crate::text::Lang;

const PATH: usize = 2;
const CONTACT: usize = 3;

impl Explained for SweepTest {
    fn steps(&self, pair: &Pair, lang: Lang) -> Vec<Step> {
        // Any but a circle against something straight is told by the gap between the two.
        let is_by_gap = pair.bodies[0].form() == Form::Rect || pair.bodies[1].form() == Form::Circle;
        let within_reach = |key: &str, what: &str, distance: Real, verdict: Verdict, code| {
            let (key, letters, outcome) = if is_by_gap {
                let gap = (distance - self.circle.r.into()).max(Real::ZERO);
                let [gap, none] = terms([("across", &gap), ("ink", &Real::ZERO)], lang);
                (format!("{key}-gap"), "[across g] = 0".to_owned(), order(&gap, &none))
            } else {
                let [distance, r] = terms([("across", &distance), ("circle", &self.circle.r.into())], lang);
                (key.to_owned(), format!("[across \"dist\"({what})] ≤ r"), at_most(&distance, &r))
            };
            Step {
                title: say!(lang, format!("sweep-{code}-title")),
                detail: say!(lang, format!("{key}-{}", if verdict.is_hit() { "hit" } else { "miss" })),
                working: vec![Working::new(letters, &outcome)],
                summary: math(outcome),
                answer: Some(verdict.is_hit()),
                code,
                ..Step::default()
            }
        };
        let [before, after] = &self.frames;
        let why_not = if self.verdict.is_hit() { "bounce-at-start" } else { "sweep-contact-none" };
        let [normal, reflection] = bounce::steps(Bounce::of(pair, self).as_ref(), why_not, lang);
        vec![
            within_reach("sweep-frame", "O", before.distance(), before.verdict, "before"),
            within_reach("sweep-frame", "O′", after.distance(), after.verdict, "after"),
            within_reach("sweep-path", "OO′", self.closest(), self.verdict, "path"),
            contact_step(self, letters::start(pair), lang),
            normal,
            reflection,
        ]
    }

    fn step_count(&self) -> usize {
        REFLECTION + 1
    }

    fn functions(&self, _: &Pair) -> &'static [&'static str] {
        &["hits_moving", "first_contact", "normal", "reflected"]
    }

    fn reason(&self) -> Option<&'static str> {
        Some(match self.verdict {
            Verdict::Miss => "sweep-clear",
            Verdict::Touch => "sweep-grazes",
            Verdict::Overlap if self.tunnels() => "sweep-tunnels",
            Verdict::Overlap => "sweep-hits",
        })
    }

    fn opening_step(&self) -> usize {
        if self.verdict.is_hit() { CONTACT } else { PATH }
    }

    fn figure(&self, pair: &Pair, step: usize, lang: Lang) -> Figure {
        let (start, travel, r) =
            (spot(self.circle.centre), spot(self.travel).to_vec2(), pair.bodies[0].radius().to_f64());
        let mover_at =
            |at: Spot| Vec::from_iter(bodies::spots(&pair.bodies[0]).into_iter().map(|corner| corner + (at - start)));
        let sideways = unit(travel).turn_90();
        let below = if sideways.y < 0.0 { -sideways } else { sideways };
        let mut figure = hit_region(pair).into_step(PATH);
        let swept = Shape::Convex(Outline::around_all(swept_corners(pair, self.travel), r));
        figure.mark(swept, Tone::Circle).width(0.0).fill(Tone::Circle, 0.06).during(&[PATH]);
        for (frame, centre) in [start, start + travel].into_iter().enumerate() {
            let name = say!(lang, "frame-counter", frame = frame);
            figure.text(name, Tone::Circle, Placement::Near(centre + below * r, below)).during(&[frame]);
        }
        if let Some(t) = self.first_contact() {
            let (centre, onwards) = (start + travel * t.to_f64(), [CONTACT, NORMAL, REFLECTION]);
            let ghost = figure.mark(Shape::Convex(Outline::around_all(mover_at(centre), r)), Tone::Bound);
            ghost.width(2.0).fill(Tone::Bound, 0.1).during(&onwards).answer();
            figure.segment(start, centre, Tone::Bound).width(3.5).during(&onwards).answer();
            figure.mark(Shape::Dot(centre), Tone::Bound).during(&onwards).answer();
            let text = format!("t {}", equals(&fraction(&t), lang));
            figure.formula("T", Tone::Bound, Placement::Near(centre, below)).during(&[CONTACT]).answer();
            figure.formula(text, Tone::Bound, Placement::Near(centre - below * r, -below)).during(&[CONTACT]).answer();
        }
        if let Some(found) = (step >= NORMAL).then(|| Bounce::of(pair, self)).flatten() {
            let mut over = bounce::figure(pair, &found);
            over.lay_over(figure);
            figure = over;
        }
        bodies::around(pair, figure)
    }

    fn extent(&self, pair: &Pair) -> Area {
        let whole = bodies::extent(pair).union(area(self.obstacle.bounds()).inset(self.circle.r.to_f64()));
        Bounce::of(pair, self).map_or(whole, |found| whole.union_pt(bounce::arrow_tip(pair, &found)))
    }
}

/// Those of all that the mover passes over.
fn swept_corners(pair: &Pair, travel: Point) -> Vec<Spot> {
    let corners = pair.bodies[0].corners().into_iter().flat_map(|corner| [corner, corner + travel]);
    hull(corners.collect()).into_iter().map(spot).collect()
}

/// With enough digits to tell it from the start and from the end of the move.
fn fraction(t: &Real) -> Rounded {
    let [t, ..] = Real::round_together([t, &Real::ZERO, &Num::ONE.into()]);
    t
}

fn contact_step(test: &SweepTest, start: &str, lang: Lang) -> Step {
    let step = Step { title: say!(lang, "sweep-contact-title"), code: "contact", ..Step::default() };
    let Some(t) = test.first_contact() else {
        return Step { detail: say!(lang, "sweep-contact-none"), summary: say!(lang, "sweep-no-contact"), ..step };
    };
    let result = format!("[bound t] {}", equals(&fraction(&t), lang));
    if test.frames[0].verdict.is_hit() {
        let working = vec![Working::new("", &result)];
        return Step { detail: say!(lang, "sweep-contact-at-start"), working, summary: math(result), ..step };
    }
    let whole = Real::root(test.travel.dot(test.travel));
    let [part, whole] = Real::round_together([&(t.clone() * whole.clone()), &whole]);
    // Rounded lengths would not give the t that stands beside them.
    let numbers = match part.is_exact && whole.is_exact {
        true => format!("[bound {}] / {} {}", lang.number(&part), lang.number(&whole), equals(&fraction(&t), lang)),
        false => result.clone(),
    };
    Step {
        detail: say!(lang, if test.tunnels() { "sweep-contact-between" } else { "sweep-contact" }),
        working: vec![Working::new(format!("[bound t] = [bound |{start}T|] / |{start}O′|"), numbers)],
        summary: math(result),
        ..step
    }
}
