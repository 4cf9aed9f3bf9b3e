//! What is drawn over a recorded frame: the followed shape's trail, and the geometry of a finding.

use crate::collision::Pair;
use crate::document::recording::{Recording, Shape as Drawn};
use crate::figure::{Face, Figure, Outline, Placement, Shape, Spot, Tone, Vec2, area};
use crate::proof;
use crate::recorded::Audit;

const TRAIL: usize = 40;

fn centre(shape: Drawn) -> Spot {
    area(shape.bounds().rect()).center()
}

/// `pair` is what a finding is about, and `lit` the shapes in question.
pub fn overlay(recording: &Recording, audit: &Audit, frame: usize, pair: Option<&Pair>, lit: &[Drawn]) -> Figure {
    let mut figure = Figure::default();
    let at = |frame: usize| Some((frame, recording.shape(frame, audit.followed_in(frame)?)?));
    let trail = Vec::from_iter((frame.saturating_sub(TRAIL)..=frame).rev().map_while(at));
    if let Some(&(_, now)) = trail.first() {
        // Slow frames lie too close together to tell apart.
        let (size, mut last) = (area(now.bounds().rect()).size().max_side(), centre(now));
        let apart = trail[1..].iter().filter(|(_, shape)| {
            let is_apart = centre(*shape).distance(last) > size;
            last = if is_apart { centre(*shape) } else { last };
            is_apart
        });
        for (age, (_, shape)) in (0_u8..6).zip(apart) {
            figure
                .mark(Shape::Convex(Outline::of(shape.body())), Tone::Circle)
                .width(2.0)
                .opacity(0.9 - 0.12 * f32::from(age));
        }
    }
    if let Some(pair) = pair {
        // The region is that of the pair's first body, which need not be the followed one.
        if trail.first().is_some_and(|(_, shape)| shape.body().form() == pair.bodies[0].form()) {
            figure.lay_over(proof::hit_region(pair));
        }
        figure.mark(Shape::Convex(Outline::of(pair.bodies[1])), Tone::Overlap).width(2.5);
        if let [now, before, ..] = trail[..] {
            figure.segment(centre(before.1), centre(now.1), Tone::Across).width(3.0);
            let way = centre(now.1) - centre(before.1);
            let named = [(now, 1.0), (before, -1.0)].into_iter().take(if way.length() > 12.0 { 2 } else { 1 });
            for ((frame, shape), side) in named {
                let top = Spot::new(centre(shape).x, area(shape.bounds().rect()).y0);
                let away = Vec2::new(way.x.signum() * side, -1.0);
                figure.text(frame.to_string(), Tone::Circle, Placement::Near(top, away)).style(Face::Medium, 17.0);
            }
        }
    }
    for shape in lit {
        let is_followed = audit.followed_in(frame) == Some(shape.id);
        figure
            .mark(Shape::Convex(Outline::of(shape.body())), if is_followed { Tone::Circle } else { Tone::Across })
            .width(3.0);
    }
    figure
}
