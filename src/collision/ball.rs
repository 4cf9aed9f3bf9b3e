//! A square ball of side s, anchored at (b_x, b_y), against walls, paddles and goal lines.
//!
//! The anchor is the top-left corner, so the ball meets the top wall at b_y = 0 but the bottom wall
//! at b_y = Y − s. It meets the left paddle's face at b_x = p_x + w, provided that
//! p_y − s ≤ b_y ≤ p_y + h. A contact takes effect only if the ball heads into it, and contacts
//! are taken in the order wall, paddle, goal.

use super::{Court, Heading, Team, Verdict};
use crate::geometry::{Num, Point, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Top,
    Bottom,
    Paddle(Team),
    Goal(Team),
}

impl Surface {
    pub const ALL: [Self; 6] = [
        Self::Top,
        Self::Bottom,
        Self::Paddle(Team::Left),
        Self::Paddle(Team::Right),
        Self::Goal(Team::Left),
        Self::Goal(Team::Right),
    ];

    /// The heading that leads into it, and is otherwise `heading`.
    pub fn ahead(self, heading: Heading) -> Heading {
        match self {
            Self::Top | Self::Bottom => Heading { up: self == Self::Top, ..heading },
            Self::Paddle(team) | Self::Goal(team) => Heading { left: team == Team::Left, ..heading },
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Top => "top",
            Self::Bottom => "bottom",
            Self::Paddle(Team::Left) => "left-paddle",
            Self::Paddle(Team::Right) => "right-paddle",
            Self::Goal(Team::Left) => "left-goal",
            Self::Goal(Team::Right) => "right-goal",
        }
    }
}

/// Which part of a surface the ball is at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A wall or a goal line.
    Line,
    /// One of a paddle's four sides.
    Side(Side),
    /// Somewhere in a paddle.
    Body,
}

/// What a contact did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flip {
    Vertical,
    Horizontal,
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contact {
    pub part: Part,
    /// Absent if the ball heads away, or is wedged.
    pub effect: Option<Flip>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Check {
    pub surface: Surface,
    pub verdict: Verdict,
    pub contact: Option<Contact>,
}

impl Check {
    pub fn effect(&self) -> Option<Flip> {
        self.contact?.effect
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BallTest {
    pub court: Court,
    pub arriving: Heading,
    pub leaving: Heading,
    pub wedged: bool,
    pub checks: [Check; 6],
}

impl BallTest {
    pub fn run(court: &Court, arriving: Heading) -> Self {
        Self::taking(court, arriving, court.ball_is_wedged(), |check| check.contact)
    }

    /// Goes through the surfaces in order. `take` says which contact, if any, comes of each exact check.
    pub fn taking(court: &Court, arriving: Heading, wedged: bool, take: impl Fn(Check) -> Option<Contact>) -> Self {
        let mut leaving = arriving;
        let checks = Surface::ALL.map(|surface| {
            let (verdict, contact) = match surface {
                Surface::Paddle(team) => against_paddle(court, team, leaving),
                line => against_line(court, line, leaving),
            };
            let mut contact = take(Check { surface, verdict, contact });
            if let Some(Contact { effect, .. }) = &mut contact {
                match effect {
                    Some(Flip::Vertical) if wedged => *effect = None,
                    Some(Flip::Vertical) => leaving.up = !leaving.up,
                    Some(Flip::Horizontal) => leaving.left = !leaving.left,
                    Some(Flip::Goal) | None => {}
                }
            }
            Check { surface, verdict, contact }
        });
        Self { court: *court, arriving, leaving, wedged, checks }
    }

    pub fn verdict(&self) -> Verdict {
        self.checks.iter().map(|check| check.verdict).max().unwrap_or(Verdict::Miss)
    }

    pub fn fired(&self) -> impl Iterator<Item = &Check> {
        self.checks.iter().filter(|check| check.effect().is_some())
    }
}

impl Court {
    /// Where the ball gets to along its diagonal: a full step, unless it meets something first.
    pub fn ball_after_step(&self, heading: Heading, speed: Num) -> Point {
        let (x_sign, y_sign) = heading.signs();
        let y_sign = if self.ball_is_wedged() { 0 } else { y_sign };
        let distance = speed.min(free_distance(self, x_sign, y_sign));
        self.ball + Point::new(distance * x_sign, distance * y_sign)
    }

    /// With the ball moved straight onto a wall, a goal line or a paddle's face.
    pub fn at_contact(mut self, surface: Surface) -> Self {
        match surface {
            Surface::Top => self.ball.y = Num::ZERO,
            Surface::Bottom => self.ball.y = self.anchor_room().bottom(),
            Surface::Paddle(team) => self.ball.x = self.paddle_zone(team).edge(team.face()).at,
            Surface::Goal(team) => self.ball.x = self.anchor_room().edge(team.other().face()).at,
        }
        self
    }
}

/// How far the anchor can go before the ball meets something that it is heading into.
fn free_distance(court: &Court, x_sign: i64, y_sign: i64) -> Num {
    let (ball, room) = (court.ball, court.anchor_room());
    let mut free = if x_sign < 0 { ball.x } else { room.right() - ball.x };
    if y_sign != 0 {
        free = free.min(if y_sign < 0 { ball.y } else { room.bottom() - ball.y });
    }
    for zone in Team::BOTH.map(|team| court.paddle_zone(team)) {
        let to_side = if x_sign < 0 { ball.x - zone.right() } else { zone.x - ball.x };
        if to_side >= Num::ZERO && (zone.y..=zone.bottom()).contains(&(ball.y + to_side * y_sign)) {
            free = free.min(to_side);
        }
        // An end leaves its corners to the sides.
        let to_end = if y_sign < 0 { ball.y - zone.bottom() } else { zone.y - ball.y };
        let x_there = ball.x + to_end * x_sign;
        if y_sign != 0 && to_end >= Num::ZERO && zone.x < x_there && x_there < zone.right() {
            free = free.min(to_end);
        }
    }
    free
}

fn against_line(court: &Court, line: Surface, heading: Heading) -> (Verdict, Option<Contact>) {
    let (ball, room) = (court.ball, court.anchor_room());
    let (clearance, flip) = match line {
        Surface::Top => (ball.y, Flip::Vertical),
        Surface::Bottom => (room.bottom() - ball.y, Flip::Vertical),
        Surface::Goal(Team::Left) => (ball.x, Flip::Goal),
        _ => (room.right() - ball.x, Flip::Goal),
    };
    let contact = Contact { part: Part::Line, effect: (line.ahead(heading) == heading).then_some(flip) };
    (Verdict::from_clearance(clearance), (clearance == Num::ZERO).then_some(contact))
}

fn against_paddle(court: &Court, team: Team, heading: Heading) -> (Verdict, Option<Contact>) {
    let (ball, zone) = (court.ball, court.paddle_zone(team));
    if zone.nearest(ball) != ball {
        return (Verdict::Miss, None);
    }
    if court.ball_overlaps(team) {
        return (Verdict::Overlap, None);
    }
    // The upright sides come first, so a corner belongs to them.
    let (side, heads_in, flip) = if ball.x == zone.right() {
        (Side::Right, heading.left, Flip::Horizontal)
    } else if ball.x == zone.x {
        (Side::Left, !heading.left, Flip::Horizontal)
    } else if ball.y == zone.y {
        (Side::Top, !heading.up, Flip::Vertical)
    } else {
        (Side::Bottom, heading.up, Flip::Vertical)
    };
    (Verdict::Touch, Some(Contact { part: Part::Side(side), effect: heads_in.then_some(flip) }))
}

impl Team {
    /// The side of this player's paddle that looks into the court.
    pub fn face(self) -> Side {
        match self {
            Self::Left => Side::Right,
            Self::Right => Side::Left,
        }
    }
}
