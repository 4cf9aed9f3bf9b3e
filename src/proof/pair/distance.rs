//! Points and circles: the two legs, Pythagoras, and the distance against the radii.

use super::bodies::{self, tones, unit};
use super::letters::{self, Named};
use super::{Explained, reach_sign};
use crate::collision::{DistanceTest, Pair};
use crate::figure::{Area, Figure, Outline, Placement, Shape, Spot, Tone, Vec2, spot};
use crate::geometry::{Decimal, Form, Num};
use crate::proof::{Step, Working, math};
use crate::say;
use crate::text::Lang;

impl Explained for DistanceTest {
    fn steps(&self, pair: &Pair, lang: Lang) -> Vec<Step> {
        steps(self, pair, [0, 1].map(|body| letters::corner(pair, body, 0)), lang).into()
    }

    fn step_count(&self) -> usize {
        3
    }

    fn functions(&self, _: &Pair) -> &'static [&'static str] {
        &["hits_circle"]
    }

    fn reason(&self) -> Option<&'static str> {
        (!self.verdict.is_hit() && self.reach > Num::ZERO).then_some("distance-too-far")
    }

    fn opening_step(&self) -> usize {
        2
    }

    fn figure(&self, pair: &Pair, _: usize, lang: Lang) -> Figure {
        bodies::around(pair, triangle(self, pair, 0, lang))
    }

    fn extent(&self, pair: &Pair) -> Area {
        let whole = bodies::extent(pair);
        // Two points alone would sit in the corners of the view.
        let margin = if self.reach == Num::ZERO { whole.size().max_side() * 0.4 } else { 0.0 };
        whole.inflate(margin, margin)
    }
}

fn circles(pair: &Pair) -> Vec<usize> {
    (0..2).filter(|body| pair.bodies[*body].form() == Form::Circle).collect()
}

pub(super) fn steps(test: &DistanceTest, pair: &Pair, [from, to]: [Named; 2], lang: Lang) -> [Step; 3] {
    let [start, end] = test.circles.map(|circle| circle.centre);
    let (a, b) = (format!("[across {}]", lang.number(test.legs.x)), format!("[bound {}]", lang.number(test.legs.y)));
    let leg = |letter: &str, names: [&str; 2], [first, second]: [Num; 2], length: &str| {
        let difference = format!("|{} − {}|", lang.number(second), lang.operand(first));
        Working::new("", format!("{letter} = |{} − {}| = {difference} = {length}", names[1], names[0]))
    };
    let legs = Step {
        title: say!(lang, "distance-legs-title"),
        detail: say!(lang, "distance-legs", from = math(from.name), to = math(to.name)),
        working: vec![
            leg("[across a]", [from.x, to.x], [start.x, end.x], &a),
            leg("[bound b]", [from.y, to.y], [start.y, end.y], &b),
        ],
        summary: format!("$[across a] = {a}${} $[bound b] = {b}$", lang.list_separator()),
        code: "legs",
        ..Step::default()
    };

    let (hypotenuse, squared) = (format!("|{}{}|²", from.name, to.name), lang.number(Decimal::from(test.squared)));
    let pythagoras = Step {
        title: say!(lang, "distance-square-title"),
        detail: say!(lang, "distance-square"),
        working: vec![Working::new(
            format!("{hypotenuse} = [across a]² + [bound b]²"),
            format!("{a}² + {b}² = {squared}"),
        )],
        summary: math(format!("{hypotenuse} = {squared}")),
        code: "square",
        ..Step::default()
    };

    let radii = test.circles.map(|circle| lang.number(circle.r));
    let limit = lang.number(Decimal::from(test.reach.squared()));
    let (key, letters, numbers) = match circles(pair)[..] {
        [] => ("distance-points", "= 0".to_owned(), "0".to_owned()),
        [body] => ("distance-radius", "≤ r²".to_owned(), format!("[circle {}]² = {limit}", radii[body])),
        _ => {
            let numbers = format!("([circle {}] + {})² = {limit}", radii[0], radii[1]);
            ("distance-radii", "≤ (r_1 + [ink r_2])²".to_owned(), numbers)
        }
    };
    let sign = reach_sign(test.verdict);
    let compare = Step {
        title: say!(lang, format!("{key}-title")),
        detail: say!(lang, key),
        working: vec![Working::new(format!("{hypotenuse} {letters}"), format!("{squared} {sign} {numbers}"))],
        summary: math(format!("{squared} {sign} {limit}")),
        answer: Some(test.verdict.is_hit()),
        code: "compare",
        ..Step::default()
    };
    [legs, pythagoras, compare]
}

/// The right triangle between the centres, for three steps that begin at `first`.
pub(super) fn triangle(test: &DistanceTest, pair: &Pair, first: usize, lang: Lang) -> Figure {
    let ([from, to], mut figure) = (test.circles.map(|circle| spot(circle.centre)), Figure::default());
    let (foot, legs, solved) = (Spot::new(from.x, to.y), [first, first + 1], [first + 1, first + 2]);
    let body = Shape::Convex(Outline::polygon([from, foot, to]));
    figure.mark(body, Tone::Ink).width(0.0).fill(Tone::Triangle, 0.38).during(&solved);
    figure.mark(Shape::RightAngle(foot, from, to), Tone::Ink).width(1.0).during(&legs);
    figure.segment(from, to, Tone::Muted).width(2.0).during(&solved);
    let (right, down) = (Vec2::new((to.x - from.x).signum(), 0.0), Vec2::new(0.0, (to.y - from.y).signum()));
    for (letter, length, end, tone, outside) in
        [("a", test.legs.x, to, Tone::Across, down), ("b", test.legs.y, from, Tone::Bound, -right)]
    {
        if length > Num::ZERO {
            figure.segment(foot, end, tone).width(3.5).during(&legs);
            let text = format!("{letter} = {}", lang.number(length));
            figure.formula(text, tone, Placement::Beside(foot, end, outside)).during(&legs);
        }
    }
    // Each radius lies along the hypotenuse, so that a gap or a shared part can be seen.
    let way = unit(to - from);
    let outside = if way.turn_90().dot(right - down) > 0.0 { way.turn_90() } else { -way.turn_90() };
    for body in circles(pair) {
        let (centre, r) = ([from, to][body], test.circles[body].r);
        let rim = centre + way * r.to_f64() * [1.0, -1.0][body];
        figure.segment(centre, rim, tones(pair)[body]).width(3.5).during(&[first + 2]);
        let text = format!("{} = {}", letters::radius(pair, body), lang.number(r));
        figure.formula(text, tones(pair)[body], Placement::Beside(centre, rim, outside)).during(&[first + 2]);
    }
    figure
}
