//! A horizontal edge: fold the plane along y = x, run the vertical proof on the image, fold back.

use std::f64::consts::{PI, TAU};

use super::edge::limits_in_letters;
use super::edge_view::EdgeView;
use super::{Focus, Proof, Step, Working, edge, edge_figure, math};
use crate::collision::Pair;
use crate::figure::{Area, Figure, Outline, Placement, Shape, Spot, Tone, Vec2, spot};
use crate::rule::{Allowance, EdgeEvidence};
use crate::say;
use crate::text::Lang;

pub(super) const FOLD: usize = 0;
const FOLD_BACK: usize = 6;

pub(super) fn proof(test: &EdgeEvidence, lang: Lang) -> Proof {
    let view = EdgeView::image(test, lang);
    let mut proof = edge::proof(&view);
    let [a, b] = test.edge.ends();
    let swap = |(name, point)| format!("{name}{} ↦ {name}′{}", lang.pair(point), lang.pair(point.reflected()));
    let mut working = vec![Working::new(format!("(x{0} y) ↦ (y{0} x)", lang.list_separator()), "")];
    working.extend([("O", test.circle.centre), ("A", a), ("B", b)].map(|named| Working::new("", swap(named))));
    let fold = Step {
        title: say!(lang, "fold-title"),
        detail: say!(lang, "fold"),
        working,
        summary: math(format!("O′{}", lang.pair(test.circle.centre.reflected()))),
        code: "fold",
        ..Step::default()
    };
    let outcome = |step: usize| proof.steps[step].summary.clone();
    let strip = if matches!(test.allowance, Allowance::Floats(_)) {
        "y − r ≤ c_y ≤ y + r"
    } else {
        "[across |c_y − y|] ≤ r"
    };
    let fold_back = Step {
        title: say!(lang, "fold-back-title"),
        detail: say!(lang, "fold-back"),
        working: vec![
            Working { letters: math(strip), numbers: outcome(0) },
            Working { letters: math(limits_in_letters(&view)), numbers: outcome(4) },
        ],
        answer: Some(proof.verdict.is_hit()),
        code: "direct",
        ..Step::default()
    };
    proof.steps.insert(FOLD, fold);
    proof.steps.push(fold_back);
    proof
}

pub(super) fn figure(test: &EdgeEvidence, focus: Focus, lang: Lang) -> Figure {
    let ([a, b], centre, r) = (test.edge.ends().map(spot), spot(test.circle.centre), test.circle.r.to_f64());
    let is_folded = focus.fold >= 1.0;
    let mut backdrop = focus.region_of(&Pair::circle_and_edge(test.circle, test.edge));
    let mirror = Vec2::new(1.0, 1.0);
    backdrop.mark(Shape::Line(Spot::ORIGIN, mirror), Tone::Muted).dashed().width(2.0).during(&[FOLD, FOLD_BACK]);
    let far_along = b.x.max(b.y) + r * 0.3;
    backdrop.formula(
        "y = x",
        Tone::Muted,
        Placement::Along(Spot::new(far_along, far_along), mirror, Vec2::new(1.0, -1.0)),
    );

    if focus.step == FOLD_BACK && is_folded {
        // The same construction, lying where the edge really is. No step is current, so none is dimmed.
        let mut figure = edge_figure::figure(&EdgeView::in_place(test, lang)).into_given();
        figure.lay_over(backdrop);
        return figure;
    }

    let mut figure = match focus.step {
        FOLD => Figure::default(),
        _ if !is_folded => Figure::default(),
        _ => edge_figure::figure(&EdgeView::image(test, lang)),
    };
    let shows_swap = figure.marks.is_empty();
    if shows_swap {
        turning_page(&mut figure, [centre, a, b], r, focus.fold);
    }
    edge_figure::disc(&mut backdrop, centre, r, test.allowance);
    backdrop.segment(a, b, Tone::Ink).width(6.0);
    let [exact_a, exact_b] = test.edge.ends();
    for (name, point, tone, away) in [
        ("O", test.circle.centre, Tone::Circle, Vec2::new(0.0, -1.0)),
        ("A", exact_a, Tone::Ink, Vec2::new(0.4, 1.0)),
        ("B", exact_b, Tone::Ink, Vec2::new(0.4, -1.0)),
    ] {
        let coordinates = if shows_swap { lang.pair(point) } else { String::new() };
        figure.formula(format!("{name}{coordinates}"), tone, Placement::Near(spot(point), away));
        figure.mark(Shape::Dot(spot(point)), tone);
        if shows_swap && is_folded {
            let (image, away) = (point.reflected(), Vec2::new(away.y, away.x));
            figure
                .formula(format!("{name}′{}", lang.pair(image)), tone, Placement::Near(spot(image), away))
                .is_answer = name == "O";
        }
    }
    figure.lay_over(backdrop);
    figure
}

/// The circle and edge on a page that turns about y = x, seen from above.
fn turning_page(figure: &mut Figure, points: [Spot; 3], r: f64, progress: f64) {
    let turn = |point: Spot| point.lerp(reflected(point), (1.0 - (progress * PI).cos()) / 2.0);
    let [centre, a, b] = points;
    let rim = (0..96).map(|n| turn(centre + Vec2::from_angle(f64::from(n) * TAU / 96.0) * r));
    figure
        .mark(Shape::Convex(Outline::polygon(rim)), Tone::Circle)
        .width(2.5)
        .dashed()
        .fill(Tone::Circle, 0.06)
        .answer();
    figure.segment(turn(a), turn(b), Tone::Ink).width(4.5).dashed();
    for (point, tone) in [(a, Tone::Ink), (b, Tone::Ink), (centre, Tone::Circle)] {
        figure.segment(point, turn(point), Tone::Muted).width(1.25).dotted().is_answer = tone == Tone::Circle;
        figure.mark(Shape::Dot(turn(point)), tone).is_answer = tone == Tone::Circle;
    }
}

fn reflected(point: Spot) -> Spot {
    Spot::new(point.y, point.x)
}

pub(super) fn extent(test: &EdgeEvidence) -> Area {
    let flat = edge_figure::extent(test);
    flat.union(Area::new(flat.y0, flat.x0, flat.y1, flat.x1))
}
