//! A circle and a slanted segment: turn it upright, find the triangle OAM again, and turn back.

use super::bodies::{self, unit};
use super::{Explained, equals, rounded, terms};
use crate::collision::{Pair, Place as Limit, TurnTest, Verdict};
use crate::figure::{Area, Figure, Outline, Placement, Shape, Spot, Tone, Vec2, spot};
use crate::geometry::{Decimal, Real};
use crate::proof::comparison::{at_most, within};
use crate::proof::edge::{limits_key, root_question};
use crate::proof::edge_figure::{disc, square};
use crate::proof::{Step, Working, math};
use crate::rule::Allowance;
use crate::say;
use crate::text::Lang;

const TURN: usize = 0;
const STRIP: usize = 1;
const ROOT: usize = 2;
const LIMITS: usize = 3;
const TURN_BACK: usize = 4;
const DOWN: Vec2 = Vec2::new(0.0, 1.0);

impl Explained for TurnTest {
    fn steps(&self, _: &Pair, lang: Lang) -> Vec<Step> {
        let step = |title: &str, code| Step { title: say!(lang, title), code, ..Step::default() };
        let (offset, r, is_in_strip) = (self.u().abs(), Real::from(self.circle.r), self.place.is_some());
        let [shown_offset, shown_r] = terms([("across", &offset), ("circle", &r)], lang);
        let outcome = at_most(&shown_offset, &shown_r);
        let strip = Step {
            detail: say!(lang, if is_in_strip { "edge-strip-inside" } else { "edge-strip-outside" }),
            working: vec![Working::new("[across |u|] ≤ r", &outcome)],
            summary: math(outcome),
            answer: Some(is_in_strip),
            ..step("edge-strip-title", "strip")
        };
        let (mut root, mut limits) = (step("edge-no-root-title", "strip"), step("edge-limits-title", "strip"));
        (root.detail, root.summary) = (say!(lang, "edge-root-negative"), say!(lang, "edge-no-d"));
        (limits.detail, limits.summary) = (say!(lang, "edge-limits-none"), say!(lang, "edge-no-limits"));
        limits.answer = Some(self.verdict.is_hit());
        if let (Some(d), Some(place)) = (self.d(), self.place) {
            root = root_step(self, &d, lang);
            let (first, second) = (Real::ZERO - d.clone(), self.length() + d);
            let [first, v, second] = terms([("bound", &first), ("circle", &self.v()), ("bound", &second)], lang);
            let outcome = within(&first, &v, &second);
            limits.detail = say!(lang, limits_key(self.verdict, place));
            limits.working = vec![Working::new("−d ≤ [circle v] ≤ L + d", &outcome)];
            (limits.summary, limits.code) = (math(outcome), "limits");
        }
        root.question = Some(root_question(lang));
        let back = Step { detail: say!(lang, "turn-back"), ..step("turn-back-title", limits.code) };
        vec![turn_step(self, lang), strip, root, limits, back]
    }

    fn step_count(&self) -> usize {
        5
    }

    fn functions(&self, _: &Pair) -> &'static [&'static str] {
        &["hits_slanted"]
    }

    fn reason(&self) -> Option<&'static str> {
        match self.verdict {
            Verdict::Miss => Some(if self.place.is_none() { "edge-too-far" } else { "turn-clears-end" }),
            Verdict::Touch => None,
            Verdict::Overlap => Some("edge-overlaps"),
        }
    }

    fn opening_step(&self) -> usize {
        TURN
    }

    fn figure(&self, pair: &Pair, step: usize, lang: Lang) -> Figure {
        if step >= TURN_BACK {
            return bodies::around(pair, construction(self, slant(self), lang).into_given());
        }
        let ([a, b], centre) = (self.ends.map(spot), spot(self.circle.centre));
        let (turned_b, turned_centre) = (a + DOWN * self.length().to_f64(), upright_centre(self));
        let mut figure = if step == TURN { Figure::default() } else { construction(self, DOWN, lang) };
        let mut image = Figure::default();
        if step == TURN {
            let outline = Shape::Convex(Outline::circle(turned_centre, self.circle.r.to_f64()));
            image.mark(outline, Tone::Circle).dashed().width(2.0).fill(Tone::Circle, 0.05);
            image.segment(a, turned_b, Tone::Ink).dashed().width(4.0);
            let angle = slant(self).cross(DOWN).atan2(slant(self).dot(DOWN));
            [b, centre].into_iter().for_each(|point| swing(&mut image, a, point, angle));
        } else {
            disc(&mut image, turned_centre, self.circle.r.to_f64(), Allowance::Leg);
            image.segment(a, turned_b, Tone::Ink).width(6.0);
        }
        let away = unit(turned_centre - a);
        for (name, point, tone, away) in [("O′", turned_centre, Tone::Circle, away), ("B′", turned_b, Tone::Ink, DOWN)]
        {
            figure.formula(name, tone, Placement::Near(point, away));
            figure.mark(Shape::Dot(point), tone);
        }
        figure.lay_over(image);
        let mut outlines = bodies::outlines(pair);
        // Once turned, the shapes as they really lie are only a reminder.
        for mark in outlines.marks.iter_mut().filter(|_| step != TURN) {
            (mark.opacity, mark.fill) = (0.25, None);
        }
        bodies::around_outlines(pair, outlines, figure)
    }

    fn extent(&self, pair: &Pair) -> Area {
        let (a, r) = (spot(self.ends[0]), self.circle.r.to_f64());
        let limits = Area::from_points(a - DOWN * r, a + DOWN * (self.length().to_f64() + r));
        bodies::extent(pair).union(limits).union(square(upright_centre(self), r))
    }
}

fn slant(test: &TurnTest) -> Vec2 {
    unit(spot(test.direction).to_vec2())
}

fn upright_centre(test: &TurnTest) -> Spot {
    spot(test.ends[0]) + Vec2::new(test.u().to_f64(), test.v().to_f64())
}

/// The end that gets the triangle: 0 for A, 1 for B.
fn near_end(test: &TurnTest) -> usize {
    usize::from(test.v() + test.v() > test.length())
}

fn is_at_limit(test: &TurnTest) -> bool {
    matches!(test.place, Some(Limit::OnFirstLimit | Limit::OnSecondLimit))
}

/// The triangle's apex: the circle's own centre if it is at the limit, and else a ghost's.
fn apex(test: &TurnTest) -> String {
    if is_at_limit(test) { "O′".to_owned() } else { format!("[muted O_{}]", near_end(test) + 1) }
}

fn turn_step(test: &TurnTest, lang: Lang) -> Step {
    let [length, u, v] = [test.length(), test.u(), test.v()].map(|value| rounded(&value));
    let way = test.ends[1] - test.ends[0];
    let root = format!("√({}² + {}²)", lang.number(way.x.abs()), lang.number(way.y.abs()));
    let divisor = if length.is_exact { lang.number(&length) } else { root.clone() };
    let quotient = |letter: &str, sign: char, product, result| match way == test.direction {
        true => {
            let product = lang.number(Decimal::from(product));
            format!("{letter} = (AO {sign} AB) / L = {product} / {divisor} {}", equals(result, lang))
        }
        false => format!("{letter} {}", equals(result, lang)),
    };
    let formulas = [
        format!("L = {root} {}", equals(&length, lang)),
        quotient("[across u]", '×', test.across, &u),
        quotient("[circle v]", '·', test.along, &v),
    ];
    let (u, v, comma) = (equals(&u, lang), equals(&v, lang), lang.list_separator());
    Step {
        title: say!(lang, "turn-title"),
        detail: say!(lang, "turn"),
        working: formulas.map(|formula| Working::new("", formula)).into(),
        summary: format!("$[across u] {u}${comma} $[circle v] {v}$"),
        code: "turn",
        ..Step::default()
    }
}

fn root_step(test: &TurnTest, d: &Real, lang: Lang) -> Step {
    let (end, centre) = (["A", "B′"][near_end(test)], apex(test));
    let (offset, result) = (rounded(&test.u().abs()), equals(&rounded(d), lang));
    // A rounded u would not give the d that stands beside it.
    let numbers = match offset.is_exact {
        true => {
            format!("d = √([circle {}]² − [across {}]²) {result}", lang.number(test.circle.r), lang.number(&offset))
        }
        false => format!("d {result}"),
    };
    let key = match offset.value == Real::ZERO {
        _ if *d == Real::ZERO => "edge-root-flat-across",
        true => "edge-root-flat-along",
        false => "edge-root",
    };
    Step {
        title: say!(lang, "edge-root-title", triangle = math(format!("{centre}{end}M"))),
        detail: say!(lang, key, end = math(end), centre = math(&centre)),
        working: vec![Working::new("d = √(r² − [across u]²)", numbers)],
        summary: math(format!("d {result}")),
        code: "root",
        ..Step::default()
    }
}

/// The arc along which `point` travels as it turns about `pivot`.
fn swing(figure: &mut Figure, pivot: Spot, point: Spot, angle: f64) {
    let arm = point - pivot;
    let at = |n: u8| pivot + Vec2::from_angle(arm.atan2() + angle * f64::from(n) / 32.0) * arm.length();
    figure.mark(Shape::Path((0..=28).map(at).collect()), Tone::Across).width(2.0);
    figure.mark(Shape::Arrow(at(27), at(31)), Tone::Across).width(2.0);
}

/// The strip, the triangle and the limits, for the segment lying in the direction `along`.
fn construction(test: &TurnTest, along: Vec2, lang: Lang) -> Figure {
    let (mut figure, across) = (Figure::default(), -along.turn_90());
    let at = |u: f64, v: f64| spot(test.ends[0]) + across * u + along * v;
    let (u, r, length, near) = (test.u().to_f64(), test.circle.r.to_f64(), test.length().to_f64(), near_end(test));
    let (outwards, sideways) = (along * [-1.0, 1.0][near], across * u.signum());
    let strip = Shape::Strip(at(-r, 0.0), at(r, 0.0), along);
    figure.mark(strip, Tone::Across).dotted().fill(Tone::Across, 0.06).during(&[STRIP]);
    let level = if test.place.is_some() { [0.0, length][near] } else { test.v().to_f64() };
    let (end, foot) = (at(0.0, level), at(u, level));
    if let Some(exact_d) = test.d() {
        let d = exact_d.to_f64();
        let (ghost, name) = (foot + outwards * d, apex(test));
        for (limit, text) in [(-d, "−d"), (length + d, "L + d")] {
            figure.mark(Shape::Ray(at(u, limit), -sideways), Tone::Bound).dotted().during(&[LIMITS]);
            let place = Placement::Along(at(-u.signum() * r * 1.15, limit), -sideways, -along);
            figure.formula(text, Tone::Bound, place).during(&[LIMITS]);
        }
        if !is_at_limit(test) {
            figure.mark(Shape::Convex(Outline::circle(ghost, r)), Tone::Muted).dashed().during(&[ROOT]);
            figure.mark(Shape::Dot(ghost), Tone::Muted).during(&[ROOT]);
            figure.formula(name, Tone::Muted, Placement::Near(ghost, outwards)).during(&[ROOT]);
        }
        let triangle = Shape::Convex(Outline::polygon([ghost, end, foot]));
        figure.mark(triangle, Tone::Ink).width(0.0).fill(Tone::Triangle, 0.38).during(&[ROOT]);
        figure.mark(Shape::RightAngle(foot, ghost, end), Tone::Ink).width(1.0).during(&[ROOT]);
        figure.segment(ghost, end, Tone::Circle).width(3.5).during(&[ROOT]);
        figure.segment(ghost, foot, Tone::Bound).width(3.5).during(&[ROOT]);
        figure.mark(Shape::Dot(foot), Tone::Ink).during(&[ROOT]);
        let text = format!("d {}", equals(&rounded(&exact_d), lang));
        figure.formula(text, Tone::Bound, Placement::Beside(ghost, foot, sideways)).during(&[ROOT]).answer();
        let (text, outside) = (format!("r = {}", lang.number(test.circle.r)), unit(outwards * u.abs() - sideways * d));
        figure.formula(text, Tone::Circle, Placement::Beside(ghost, end, outside)).during(&[ROOT]);
        figure.formula("M", Tone::Ink, Placement::Near(foot, unit(sideways - outwards))).during(&[ROOT]);
    }
    figure.mark(Shape::Line(end, along), Tone::Muted).dashed().width(1.0).during(&[STRIP]);
    figure.segment(foot, end, Tone::Across).width(3.5).during(&[STRIP, ROOT]);
    let [offset] = terms([("across", &test.u().abs())], lang);
    figure.formula(offset.1, Tone::Across, Placement::Beside(foot, end, -outwards)).during(&[STRIP, ROOT]);
    figure
}
