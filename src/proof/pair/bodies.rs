//! The two bodies themselves, and their names.

use super::letters;
use crate::collision::Pair;
use crate::figure::{Area, Figure, Mark, Outline, Placement, Shape, Spot, Tone, Vec2, area, spot};
use crate::geometry::{Body, Form};
use crate::text::Lang;

/// The first body has the circle's colour and the second the obstacle's, unless only the second is a circle.
pub fn tones(pair: &Pair) -> [Tone; 2] {
    match pair.pairing().forms {
        [Form::Point, Form::Circle] => [Tone::Ink, Tone::Circle],
        _ => [Tone::Circle, Tone::Ink],
    }
}

pub(super) fn spots(body: &Body) -> Vec<Spot> {
    body.corners().into_iter().map(spot).collect()
}

/// The same direction with length 1, or straight up if there is none.
pub(super) fn unit(way: Vec2) -> Vec2 {
    if way == Vec2::ZERO { Vec2::new(0.0, -1.0) } else { way.normalize() }
}

/// The bodies without a word, and where a moving one ends up.
pub fn outlines(pair: &Pair) -> Figure {
    let mut figure = Figure::default();
    for (body, tone) in pair.bodies.iter().zip(tones(pair)).rev() {
        match body {
            Body::Point(point) => figure.mark(Shape::Dot(spot(*point)), tone),
            Body::Segment([a, b]) => figure.segment(spot(*a), spot(*b), tone).width(5.0),
            _ => figure.mark(Shape::Convex(Outline::of(*body)), tone).width(3.0).fill(tone, 0.1),
        };
    }
    if let Some(travel) = pair.travel {
        let start = pair.bodies[0].anchor();
        figure.mark(Shape::Convex(Outline::of(pair.bodies[0].shifted(travel))), Tone::Circle).width(2.0).dashed();
        figure.mark(Shape::Arrow(spot(start), spot(start + travel)), Tone::Circle).width(2.5);
    }
    figure
}

/// `construction`, drawn with the bodies and under their named points.
pub(super) fn around(pair: &Pair, construction: Figure) -> Figure {
    around_outlines(pair, outlines(pair), construction)
}

pub(super) fn around_outlines(pair: &Pair, outlines: Figure, mut construction: Figure) -> Figure {
    // An endless line lies under the bodies, or its dashes would cut into the side that it runs along.
    let is_endless = |mark: &mut Mark| matches!(mark.shape, Shape::Line(..) | Shape::Strip(..));
    let endless = Figure { marks: construction.marks.extract_if(.., is_endless).collect(), ..Figure::default() };
    let mut figure = names(pair, None);
    [construction, outlines, endless].into_iter().for_each(|layer| figure.lay_over(layer));
    figure
}

/// The bodies with their points named, and nothing of a proof.
pub fn bare(pair: &Pair, coordinates: Option<Lang>) -> Figure {
    let mut figure = names(pair, coordinates);
    figure.lay_over(outlines(pair));
    figure
}

fn names(pair: &Pair, coordinates: Option<Lang>) -> Figure {
    let mut figure = Figure::default();
    let middles = pair.bodies.map(|body| area(body.bounds()).center());
    // A rectangle's corners are named only where a proof speaks of them.
    let names_rects = matches!(pair.pairing().forms, [Form::Segment, _] | [_, Form::Polygon]);
    for (index, (body, tone)) in pair.bodies.iter().zip(tones(pair)).enumerate() {
        let corners = body.corners();
        for (corner, point) in corners.iter().enumerate() {
            let is_named = body.form() != Form::Rect || names_rects;
            let name = if is_named { letters::corner(pair, index, corner).name } else { "" };
            let place = coordinates
                .filter(|_| is_named || corner % 2 == 0 && pair.as_rect().is_none())
                .map(|lang| lang.pair(*point));
            if is_named || place.is_some() {
                let away = unit(spot(*point) - middles[if corners.len() == 1 { 1 - index } else { index }]);
                figure.formula(
                    format!("{name}{}", place.unwrap_or_default()),
                    tone,
                    Placement::Near(spot(*point), away),
                );
                figure.mark(Shape::Dot(spot(*point)), tone);
            }
        }
    }
    if let Some(travel) = pair.travel {
        let end = pair.bodies[0].anchor() + travel;
        if let Body::Rect(rect) = pair.bodies[0] {
            figure.formula(
                letters::start(pair),
                Tone::Circle,
                Placement::Near(spot(rect.anchor()), Vec2::new(-1.0, -1.0)),
            );
        }
        let place = coordinates.map(|lang| lang.pair(end)).unwrap_or_default();
        figure.formula(format!("O′{place}"), Tone::Circle, Placement::Near(spot(end), unit(spot(travel).to_vec2())));
    }
    figure
}

/// The part of the plane that the bodies take up.
pub fn extent(pair: &Pair) -> Area {
    let [mover, obstacle] = pair.bodies.map(|body| {
        let r = body.radius().to_f64();
        area(body.bounds()).inflate(r, r)
    });
    mover.union(obstacle).union(mover + spot(pair.travel.unwrap_or_default()).to_vec2())
}
