//! A circle and a rectangle: is the centre inside, and then each of the four edges.

use super::comparison::{Term, order, strictly_within};
use super::edge_view::EdgeView;
use super::{Focus, Proof, Step, Working, edge, edge_figure, float_edge, math};
use crate::collision::{Pair, Verdict};
use crate::figure::{Area, Figure, Outline, Placement, Shape, Tone, Vec2, area, spot};
use crate::geometry::{Num, Side};
use crate::rule::RectEvidence;
use crate::say;
use crate::text::Lang;

/// The step that settles the verdict: 0 for the centre, then one for each side.
pub(super) fn deciding_step(test: &RectEvidence) -> usize {
    if test.found_inside() { 0 } else { 1 + test.deciding_side() as usize }
}

pub(super) fn proof(test: &RectEvidence, lang: Lang) -> Proof {
    let mut steps = vec![inside_step(test, lang)];
    steps.extend(Side::ALL.map(|side| edge_step(test, side, lang)));
    let key = match test.verdict() {
        Verdict::Miss if test.edges[0].is_faulty => "rule-finds-miss",
        _ if test.edges[0].is_faulty => "rule-finds-hit",
        Verdict::Miss => "rect-misses",
        Verdict::Touch => "rect-touches",
        Verdict::Overlap if test.found_inside() => "rect-holds-centre",
        Verdict::Overlap => "rect-overlaps",
    };
    Proof { verdict: test.verdict(), headline: say!(lang, key), steps }
}

pub(super) fn edge_proof(test: &RectEvidence, side: Side, lang: Lang) -> Proof {
    edge::proof(&EdgeView::of_rectangle(test, side, lang))
}

fn inside_step(test: &RectEvidence, lang: Lang) -> Step {
    let step = Step { title: say!(lang, "rect-inside-title"), code: "inside", ..Step::default() };
    let Some(within) = test.within else { return not_asked(step, lang) };
    let (rect, centre) = (test.rect, test.circle.centre);
    // Within the limit, numbers and their nearest floats are in the same order.
    let bound = |side: Side| match (side, test.far_sides) {
        (Side::Right, Some([sum, _])) | (Side::Bottom, Some([_, sum])) => Term(sum, float_edge::float(sum, lang)),
        _ => Term(rect.edge(side).at.to_f64(), lang.number(rect.edge(side).at)),
    };
    let coordinate = |value: Num| Term(value.to_f64(), format!("[circle {}]", lang.number(value)));
    let across = strictly_within(&bound(Side::Left), &coordinate(centre.x), &bound(Side::Right));
    let down = strictly_within(&bound(Side::Top), &coordinate(centre.y), &bound(Side::Bottom));
    let summary =
        match [Side::Left, Side::Right, Side::Top, Side::Bottom].into_iter().find(|side| !within[*side as usize]) {
            None => across.clone(),
            Some(side) => order(&coordinate(rect.edge(side).axis.upright(centre).x), &bound(side)),
        };
    Step {
        detail: say!(lang, if test.found_inside() { "rect-inside" } else { "rect-not-inside" }),
        working: vec![Working::new("x < c_x < x + w", across), Working::new("y < c_y < y + h", down)],
        summary: math(summary),
        answer: Some(test.found_inside()),
        ..step
    }
}

pub(super) fn edge_step(test: &RectEvidence, side: Side, lang: Lang) -> Step {
    let [title, asks] = ["rect", "ask"].map(|kind| say!(lang, format!("{kind}-{}-edge", side.name())));
    let step = Step { title, asks: Some(asks), code: side.name(), ..Step::default() };
    if !test.asks_edge[side as usize] {
        return not_asked(step, lang);
    }
    let edge_test = test.edge(side);
    let view = EdgeView::of_rectangle(test, side, lang);
    let Proof { headline, mut steps, .. } = edge::proof(&view);
    let reaches_line = steps[0].answer == Some(true);
    let last = steps.swap_remove(if reaches_line { 4 } else { 0 });
    let mut working = last.working;
    if edge_test.limits.is_some() {
        working.insert(0, Working { letters: String::new(), numbers: steps[2].working[0].numbers.clone() });
    }
    let is_faulty = reaches_line && steps[2].is_faulty;
    Step { detail: headline, working, summary: last.summary, answer: last.answer, opens: Some(side), is_faulty, ..step }
}

fn not_asked(step: Step, lang: Lang) -> Step {
    Step { detail: say!(lang, "rect-not-asked"), summary: say!(lang, "rect-never-asked"), is_faulty: true, ..step }
}

pub(super) fn figure(test: &RectEvidence, focus: Focus, tone: Tone, lang: Lang) -> Figure {
    let mut backdrop = focus.region_of(&Pair::circle_and_rect(test.circle, test.rect));
    let body = if tone == Tone::PipeEdge { (Tone::Pipe, 0.3) } else { (tone, 0.09) };
    backdrop.mark(Shape::Convex(Outline::rect(area(test.rect))), tone).width(2.0).fill(body.0, body.1);
    let step_side =
        focus.step.checked_sub(1).and_then(|index| Side::ALL.get(index)).filter(|side| test.asks_edge[**side as usize]);
    let mut figure = match (focus.side, step_side) {
        (Some(side), _) => edge_figure::figure(&EdgeView::of_rectangle(test, side, lang)),
        (None, Some(side)) => edge_figure::figure(&EdgeView::of_rectangle(test, *side, lang)).into_given(),
        (None, None) => inside_figure(test, lang),
    };
    figure.lay_over(backdrop);
    figure
}

fn inside_figure(test: &RectEvidence, lang: Lang) -> Figure {
    let (mut figure, centre, rect) = (Figure::default(), spot(test.circle.centre), area(test.rect));
    edge_figure::disc(&mut figure, centre, test.circle.r.to_f64(), test.edges[0].allowance);
    figure.formula(
        format!("O{}", lang.pair(test.circle.centre)),
        Tone::Circle,
        Placement::Near(centre, Vec2::new(0.0, -1.0)),
    );
    let (right, down) = (Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0));
    let far_corner = rect.origin() + rect.size().to_vec2();
    for (side, name, through, along, outside) in [
        (Side::Left, "x", rect.origin() + down * rect.height() * 1.1, down, -right),
        (Side::Right, "x + w", far_corner + down * rect.height() * 0.1, down, right),
        (Side::Top, "y", rect.origin() + right * rect.width() * 1.1, right, -down),
        (Side::Bottom, "y + h", far_corner + right * rect.width() * 0.1, right, -down),
    ] {
        figure.mark(Shape::Line(through, along), Tone::Muted).dotted().width(1.25);
        let text = format!("{name} = {}", lang.number(test.rect.edge(side).at));
        figure.formula(text, Tone::Ink, Placement::Along(through, along, outside));
    }
    figure.mark(Shape::Dot(centre), Tone::Circle);
    figure
}

pub(super) fn extent(test: &RectEvidence) -> Area {
    let r = test.circle.r.to_f64();
    area(test.rect).inflate(1.5 * r, 1.5 * r).union(edge_figure::square(spot(test.circle.centre), r))
}
