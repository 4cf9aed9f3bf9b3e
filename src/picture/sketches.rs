//! Figures for lessons, which show less than a proof does.

use crate::collision::{Court, Heading, Shapes};
use crate::figure::{Area, Figure, Placement, Shape, Spot, Tone, Vec2, area, spot};
use crate::geometry::{Num, Point};
use crate::proof::ball_figure::{ball_anchor, floor, heading_arrow, paddle_anchors, pieces};
use crate::proof::{Focus, pair};
use crate::text::Lang;

/// The shapes alone, with their points named.
pub fn bare(shapes: &Shapes, focus: Focus, with_coordinates: bool, lang: Lang) -> Figure {
    let court = match shapes {
        Shapes::Ball(court, _) => court,
        Shapes::Pair(pair) => {
            let mut figure = pair::bare(pair, with_coordinates.then_some(lang));
            figure.lay_over(focus.region_of(pair));
            return figure;
        }
    };
    let (mut figure, up, right) = (Figure::default(), Vec2::new(0.0, -1.0), Vec2::new(1.0, 0.0));
    floor(&mut figure, court);
    pieces(&mut figure, court);
    ball_anchor(&mut figure, court, lang);
    figure.formula(lang.pair(Point::default()), Tone::Muted, Placement::Near(Spot::ORIGIN, up + right));
    if with_coordinates {
        paddle_anchors(&mut figure, court);
        for (point, away) in [(court.paddles[0], up), (court.paddles[1], up), (court.size, -up - right)] {
            figure.formula(lang.pair(point), Tone::Ink, Placement::Near(spot(point), away));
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
