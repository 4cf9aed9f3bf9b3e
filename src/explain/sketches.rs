//! Figures for lessons, which show less than a proof does.

use super::ball_figure::{ball_anchor, floor, heading_arrow, paddle_anchors, pieces};
use super::{Focus, edge_figure};
use crate::collision::{Court, Heading, Rule, Shapes};
use crate::figure::{Area, Figure, Outline, Place, Shape, Spot, Tone, Vec2, area, spot};
use crate::geometry::{Num, Point};
use crate::text::Lang;

/// The shapes alone, with their points named.
pub fn bare(shapes: Shapes, focus: Focus, with_coordinates: bool, lang: Lang) -> Figure {
    let mut figure = Figure::default();
    let name = |figure: &mut Figure, letter: &str, point: Point, tone, away: Vec2| {
        let text = if with_coordinates { format!("{letter}{}", lang.pair(point)) } else { letter.to_owned() };
        figure.formula(text, tone, Place::Near(spot(point), away));
        figure.mark(Shape::Dot(spot(point)), tone);
    };
    let (up, right) = (Vec2::new(0.0, -1.0), Vec2::new(1.0, 0.0));
    if let Some((circle, obstacle)) = shapes.circle_and_obstacle() {
        figure = edge_figure::hit_region(circle, obstacle, focus);
        edge_figure::disc(&mut figure, spot(circle.centre), circle.r.to_f64(), Rule::Exact);
        name(&mut figure, "O", circle.centre, Tone::Circle, up);
    }
    match shapes {
        Shapes::Edge(_, edge) => {
            let [a, b] = edge.ends();
            figure.segment(spot(a), spot(b), Tone::Ink).width(6.0);
            name(&mut figure, "A", a, Tone::Ink, right + up * 0.5);
            name(&mut figure, "B", b, Tone::Ink, right - up * 0.5);
        }
        Shapes::Rect(_, rect) => {
            _ = figure.mark(Shape::Convex(Outline::rect(area(rect))), Tone::Ink).width(3.0).fill(Tone::Ink, 0.09)
        }
        Shapes::Pair(pair) => return super::pair::bare(&pair, focus.hit_region, with_coordinates.then_some(lang)),
        Shapes::Ball(court, _) => {
            floor(&mut figure, &court);
            pieces(&mut figure, &court);
            ball_anchor(&mut figure, &court, lang);
            figure.formula(lang.pair(Point::default()), Tone::Muted, Place::Near(Spot::ORIGIN, up + right));
            if with_coordinates {
                paddle_anchors(&mut figure, &court);
                for (point, away) in [(court.paddles[0], up), (court.paddles[1], up), (court.size, -up - right)] {
                    figure.formula(lang.pair(point), Tone::Ink, Place::Near(spot(point), away));
                }
            }
        }
    }
    figure
}

/// Marks the places that a pupil has found.
pub fn mark_found(figure: &mut Figure, places: &[Point]) {
    for place in places {
        figure.mark(Shape::Dot(spot(*place)), Tone::Touch).width(6.5).fill(Tone::Triangle, 1.0);
    }
}

/// The ball comes in to `contact`, and leaves as `tried` says, whether or not a ball could.
/// The number with the heading is how far that has played, from 0 to 1.
pub fn trial(contact: &Court, arriving: Heading, tried: Option<(Heading, f64)>) -> (Figure, Area) {
    const RUN: f64 = 30.0;
    let (leaving, share) = tried.unwrap_or((arriving, 0.5));
    let at = |heading: Heading, distance: f64| {
        let ((x, y), distance) = (heading.signs(), Num::nearest(distance, Num::unit(2)));
        Court { ball: contact.ball + Point::new(distance * x, distance * y), ..*contact }
    };
    let distance = (2.0 * share - 1.0) * RUN;
    let (heading, mut figure) = (if distance > 0.0 { leaving } else { arriving }, Figure::default());
    let (start, now) = (at(arriving, -RUN), at(heading, distance));
    let centre = |court: &Court| area(court.ball_rect()).center();
    floor(&mut figure, contact);
    figure
        .segment(centre(&start), centre(if distance > 0.0 { contact } else { &now }), Tone::Circle)
        .width(2.5)
        .opacity(0.5);
    pieces(&mut figure, &now);
    if distance > 0.0 {
        figure.segment(centre(contact), centre(&now), Tone::Across).width(2.5).dotted();
    }
    heading_arrow(&mut figure, &now, heading);
    (figure, Area::from_points(Spot::ORIGIN, spot(contact.size)).inflate(RUN, RUN + 4.0))
}
