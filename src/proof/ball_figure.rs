//! The court with its ball and paddles, and the marks of each check.

use crate::collision::{Court, Heading, Surface, Team};
use crate::figure::{Area, Figure, Outline, Placement, Shape, Spot, Tone, Vec2, area, spot};
use crate::geometry::Num;
use crate::rule::{BallEvidence, Bouncing};
use crate::text::Lang;

const RIGHT: Vec2 = Vec2::new(1.0, 0.0);
const DOWN: Vec2 = Vec2::new(0.0, 1.0);

pub(super) fn extent(court: &Court) -> Area {
    let size = spot(court.size);
    Area::from_points(Spot::ORIGIN, size).inflate(size.x * 0.02, 0.0).union(area(court.ball_rect()))
}

/// The Probe's close-up: every length and range, with the numbers of the current check.
pub(super) fn figure(test: &BallEvidence, step: usize, lang: Lang) -> Figure {
    let (mut figure, court) = (Figure::default(), &test.court);
    let current = Surface::ALL.get(step).copied();
    floor(&mut figure, court);
    pieces(&mut figure, court);
    heading_arrow(&mut figure, court, test.arriving);
    let ball = area(court.ball_rect());
    measure(&mut figure, "s", Spot::new(ball.x0, ball.y1), Spot::new(ball.x1, ball.y1), DOWN);
    ball_anchor(&mut figure, court, lang);
    let mut others = Figure::default();
    for (index, surface) in Surface::ALL.into_iter().enumerate() {
        let is_current = current == Some(surface);
        let check = check_marks(test, surface, is_current.then_some(lang)).into_step(index);
        if is_current { figure.lay_over(check) } else { others.lay_over(check) }
    }

    let team = if let Some(Surface::Paddle(team)) = current { team } else { Team::Left };
    let paddle = area(court.paddle(team));
    let (x, side) = if team == Team::Left { (paddle.x0, -RIGHT) } else { (paddle.x1, RIGHT) };
    measure(&mut figure, "w", Spot::new(paddle.x0, paddle.y1), Spot::new(paddle.x1, paddle.y1), DOWN);
    measure(&mut figure, "h", Spot::new(x, paddle.y0), Spot::new(x, paddle.y1), side);
    let pair = |x: &str, y: &str| format!("({x}{} {y})", lang.list_separator());
    figure.formula(pair("p_x", "p_y"), Tone::Ink, Placement::Near(paddle.origin(), Vec2::new(-0.3, -1.0)));
    if team == Team::Left {
        let corner = Spot::new(paddle.x1, paddle.y0);
        figure.mark(Shape::Dot(corner), Tone::Ink).width(3.0);
        figure.formula(pair("p_x + w", "p_y"), Tone::Ink, Placement::Near(corner, RIGHT));
    }
    paddle_anchors(&mut figure, court);
    let corner = spot(court.size);
    figure.formula(pair("X", "Y"), Tone::Muted, Placement::Near(corner, RIGHT + DOWN));
    figure.formula(pair("0", "0"), Tone::Muted, Placement::Near(Spot::ORIGIN, -DOWN));
    figure.lay_over(others);
    figure
}

fn measure(figure: &mut Figure, name: &str, from: Spot, to: Spot, side: Vec2) {
    figure.mark(Shape::Span(from, to, side * 9.0), Tone::Ink).width(1.25);
    figure.formula(name, Tone::Ink, Placement::Beside(from, to, side * 2.0));
}

/// Walls and goal lines.
pub fn floor(figure: &mut Figure, court: &Court) {
    let size = spot(court.size);
    figure.mark(Shape::Convex(Outline::rect(Area::from_points(Spot::ORIGIN, size))), Tone::Border).width(1.0);
    for (y, outwards) in [(0.0, -DOWN), (size.y, DOWN)] {
        // A wall is drawn outside the court, so that a ball in contact does not seem to sink into it.
        figure.mark(Shape::Offset(Spot::new(0.0, y), Spot::new(size.x, y), outwards * 2.0), Tone::Ink).width(4.0);
    }
}

pub fn pieces(figure: &mut Figure, court: &Court) {
    for team in Team::BOTH {
        figure.solid(Outline::rect(area(court.paddle(team))), Tone::Ink);
    }
    figure.solid(Outline::rect(area(court.ball_rect())), Tone::Circle);
    figure.solids.extend([court.paddle(Team::Left), court.paddle(Team::Right), court.ball_rect()].map(area));
}

/// Drawn on the ball, where no paddle can hide it.
pub fn heading_arrow(figure: &mut Figure, court: &Court, heading: Heading) {
    let (x, y) = heading.signs();
    let (ball, direction) = (area(court.ball_rect()), Vec2::new(x as f64, y as f64));
    let reach = direction * ball.width() * 0.27;
    figure.mark(Shape::Arrow(ball.center() - reach, ball.center() + reach), Tone::Paper).width(2.0);
}

pub fn anchor(figure: &mut Figure, at: Spot, tone: Tone) {
    figure.mark(Shape::Dot(at), tone).width(3.75).fill(Tone::Paper, 1.0);
}

pub fn ball_anchor(figure: &mut Figure, court: &Court, lang: Lang) {
    anchor(figure, spot(court.ball), Tone::Circle);
    let inwards = if court.ball.x * 2 < court.size.x { RIGHT } else { -RIGHT };
    let ball = area(court.ball_rect());
    let beside = if inwards == RIGHT { Spot::new(ball.x1, ball.y0) } else { ball.origin() };
    figure.formula(lang.pair(court.ball), Tone::Circle, Placement::Near(beside, inwards));
}

pub fn paddle_anchors(figure: &mut Figure, court: &Court) {
    for paddle in court.paddles {
        anchor(figure, spot(paddle), Tone::Ink);
    }
}

/// The line that the anchor has to be on, and for a paddle the range too. With a language, in numbers as well.
pub fn check_marks(test: &BallEvidence, surface: Surface, numbers: Option<Lang>) -> Figure {
    let (mut figure, court) = (Figure::default(), &test.court);
    let (room, size) = (court.anchor_room(), spot(court.size));
    let named = |name: &str, value: Num| match numbers {
        Some(lang) if name != "0" => format!("{name} = {}", lang.number(value)),
        _ => name.to_owned(),
    };
    let (name, at, along, inwards) = match surface {
        Surface::Top => ("0", Num::ZERO, RIGHT, DOWN),
        Surface::Bottom => ("Y − s", room.bottom(), RIGHT, -DOWN),
        Surface::Goal(Team::Left) => ("0", Num::ZERO, DOWN, RIGHT),
        Surface::Goal(Team::Right) => ("X − s", room.right(), DOWN, -RIGHT),
        Surface::Paddle(Team::Left) => ("p_x + w", court.paddle_zone(Team::Left).right(), DOWN, RIGHT),
        Surface::Paddle(Team::Right) => ("p_x − s", court.paddle_zone(Team::Right).x, DOWN, -RIGHT),
    };
    let (start, length, tone, letter) = match along == RIGHT {
        true => (Spot::new(0.0, at.to_f64()), size.x, Tone::Bound, "b_y"),
        false => (Spot::new(at.to_f64(), 0.0), size.y, Tone::Across, "b_x"),
    };
    if let Surface::Paddle(team) = surface {
        let zone = court.paddle_zone(team);
        let top =
            if test.bouncing == Bouncing::AtShortFace { ("p_y", court.paddle(team).y) } else { ("p_y − s", zone.y) };
        let ends = [top, ("p_y + h", zone.bottom())];
        let [from, to] = ends.map(|(_, y)| Spot::new(start.x, y.to_f64()));
        figure.mark(Shape::Span(from, to, Vec2::ZERO), Tone::Bound).width(2.5);
        for ((name, y), point, outwards) in [(ends[0], from, -DOWN), (ends[1], to, DOWN)] {
            figure.formula(named(name, y), Tone::Bound, Placement::Near(point, inwards + outwards * 0.3));
        }
    }
    // The line's label can slide along it, so it is placed after the range's, which cannot.
    let is_paddle = matches!(surface, Surface::Paddle(_));
    if numbers.is_some() || name != "0" && !is_paddle {
        figure.segment(start, start + along * length, tone).dotted().width(1.75);
        let text = if name == "0" { format!("{letter} = 0") } else { named(name, at) };
        let share = if along == RIGHT {
            0.42
        } else if is_paddle {
            0.74
        } else {
            0.04
        };
        figure.formula(text, tone, Placement::Along(start + along * length * share, along, inwards));
    }
    figure
}
