//! Courts on squared paper, whose cells can be counted.

use crate::collision::{Court, Heading, Surface};
use crate::figure::{Face, Figure, Outline, Placement, Shape, Spot, Tone, Vec2, area, spot};
use crate::proof::ball_figure::{anchor, check_marks, floor, heading_arrow, paddle_anchors, pieces};
use crate::rule::BallEvidence;
use crate::text::Lang;

/// A court to count cells on, with no score and no checks. `path` is where the ball's anchor has been.
pub fn figure(court: &Court, heading: Heading, path: &[Court], lang: Lang) -> Figure {
    let mut figure = squared_paper(court, lang);
    // The path says where the ball heads, and would cross the arrow.
    if path.is_empty() {
        heading_arrow(&mut figure, court, heading);
    }
    let anchors: Vec<_> = path.iter().map(|court| spot(court.ball)).collect();
    figure.mark(Shape::Path(anchors.clone()), Tone::Across).width(3.0);
    for place in anchors {
        figure.mark(Shape::Dot(place), Tone::Across).width(4.0);
    }
    anchor(&mut figure, spot(court.ball), Tone::Circle);
    figure
}

fn squared_paper(court: &Court, lang: Lang) -> Figure {
    let mut figure = Figure::default();
    cells(&mut figure, spot(court.size), lang);
    figure.marks.iter_mut().for_each(|line| line.opacity = 0.4);
    floor(&mut figure, court);
    pieces(&mut figure, court);
    paddle_anchors(&mut figure, court);
    figure
}

/// The ball at both ends of the range in which it meets `surface`.
pub fn extremes_figure([first, last]: &[BallEvidence; 2], surface: Surface, lang: Lang) -> Figure {
    let mut figure = squared_paper(&first.court, lang);
    figure.solid(Outline::rect(area(last.court.ball_rect())), Tone::Circle);
    figure.marks.extend(check_marks(first, surface, Some(lang)).marks);
    for court in [first.court, last.court] {
        let (ball, inwards) = (area(court.ball_rect()), if court.ball.x * 2 < court.size.x { 1.0 } else { -1.0 });
        let beside = Spot::new(ball.center().x + inwards * ball.width() * 0.6, ball.y0);
        figure.formula(lang.pair(court.ball), Tone::Circle, Placement::Fixed(beside, Vec2::new(inwards, 1.0)));
        anchor(&mut figure, ball.origin(), Tone::Circle);
    }
    figure
}

/// A line at every whole number, each with its number.
pub(super) fn cells(figure: &mut Figure, size: Spot, lang: Lang) {
    for (count, length, along, across) in [
        (size.x, size.y, Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0)),
        (size.y, size.x, Vec2::new(0.0, 1.0), Vec2::new(1.0, 0.0)),
    ] {
        // The even numbers have first pick of the room.
        for n in (0..=count as u32).step_by(2).chain((1..=count as u32).step_by(2)) {
            let start = Spot::ORIGIN + along * f64::from(n);
            figure.segment(start, start + across * length, Tone::Hairline).width(1.0);
            if n % 2 == 0 || size.x.max(size.y) <= 20.0 {
                let place = Placement::IfFree(start - across * size.y * 0.02, -across);
                figure.text(lang.number(n), Tone::Muted, place).style(Face::Regular, 14.0);
            }
        }
    }
}
