//! A square ball of side s, anchored at (b_x, b_y), against walls, paddles and goal lines.
//!
//! The anchor is the top-left corner, so the ball meets the top wall at b_y = 0 but the bottom wall
//! at b_y = Y − s. It meets the left paddle's face at b_x = p_x + w, provided that
//! p_y − s ≤ b_y ≤ p_y + h. A contact takes effect only if the ball heads into it, and contacts
//! are taken in the order wall, paddle, goal.

use super::{Court, Hand, Heading, Rule, Verdict};
use crate::geometry::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Top,
    Bottom,
    Paddle(Hand),
    Goal(Hand),
}

impl Surface {
    pub const ALL: [Self; 6] = [
        Self::Top,
        Self::Bottom,
        Self::Paddle(Hand::Left),
        Self::Paddle(Hand::Right),
        Self::Goal(Hand::Left),
        Self::Goal(Hand::Right),
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Top => "top",
            Self::Bottom => "bottom",
            Self::Paddle(Hand::Left) => "left-paddle",
            Self::Paddle(Hand::Right) => "right-paddle",
            Self::Goal(Hand::Left) => "left-goal",
            Self::Goal(Hand::Right) => "right-goal",
        }
    }
}

/// Which part of a surface the rule found the ball at.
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
    /// What is so, whatever the rule makes of it.
    pub truth: Verdict,
    /// What the rule found.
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
    pub rule: Rule,
    pub arriving: Heading,
    pub leaving: Heading,
    pub wedged: bool,
    pub checks: [Check; 6],
}

impl BallTest {
    pub fn run(court: &Court, arriving: Heading, rule: Rule) -> Self {
        let wedged = rule.stops_at_contact() && court.ball_is_wedged();
        let mut leaving = arriving;
        let checks = Surface::ALL.map(|surface| {
            let (truth, mut contact) = match surface {
                Surface::Paddle(hand) => against_paddle(court, hand, leaving, rule),
                line => against_line(court, line, leaving, rule),
            };
            if let Some(Contact { effect, .. }) = &mut contact {
                match effect {
                    Some(Flip::Vertical) if wedged => *effect = None,
                    Some(Flip::Vertical) => leaving.up = !leaving.up,
                    Some(Flip::Horizontal) => leaving.left = !leaving.left,
                    Some(Flip::Goal) | None => {}
                }
            }
            Check { surface, truth, contact }
        });
        if rule == Rule::FlipBoth && leaving != arriving {
            leaving = Heading { up: !arriving.up, left: !arriving.left };
        }
        Self { court: *court, rule, arriving, leaving, wedged, checks }
    }

    pub fn verdict(&self) -> Verdict {
        self.checks.iter().map(|check| check.truth).max().unwrap_or(Verdict::Miss)
    }

    pub fn fired(&self) -> impl Iterator<Item = &Check> {
        self.checks.iter().filter(|check| check.effect().is_some())
    }
}

impl Rule {
    /// Whether the ball stops at the first thing in its way, or always takes a full step.
    pub fn stops_at_contact(self) -> bool {
        !matches!(self, Self::Textbook | Self::FlipOnOverlap)
    }
}

fn against_line(court: &Court, line: Surface, heading: Heading, rule: Rule) -> (Verdict, Option<Contact>) {
    let (ball, room) = (court.ball, court.anchor_room());
    let (clearance, heads_in, flip) = match line {
        Surface::Top => (ball.y, heading.up, Flip::Vertical),
        Surface::Bottom => (room.bottom() - ball.y, !heading.up, Flip::Vertical),
        Surface::Goal(Hand::Left) => (ball.x, heading.left, Flip::Goal),
        _ => (room.right() - ball.x, !heading.left, Flip::Goal),
    };
    let truth = Verdict::from_clearance(clearance);
    let (found, fires) = match (rule, flip) {
        (Rule::FlipOnOverlap, Flip::Goal) => (truth.is_hit(), true),
        (Rule::FlipOnOverlap, _) => (truth == Verdict::Overlap, true),
        _ => (truth == Verdict::Touch, heads_in),
    };
    (truth, found.then_some(Contact { part: Part::Line, effect: fires.then_some(flip) }))
}

fn against_paddle(court: &Court, hand: Hand, heading: Heading, rule: Rule) -> (Verdict, Option<Contact>) {
    let (ball, zone) = (court.ball, court.paddle_zone(hand));
    if zone.nearest(ball) != ball {
        return (Verdict::Miss, None);
    }
    if court.ball_overlaps(hand) {
        let flips = Contact { part: Part::Body, effect: Some(Flip::Horizontal) };
        return (Verdict::Overlap, (rule == Rule::FlipOnOverlap).then_some(flips));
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
    let found = match rule {
        Rule::FlipOnOverlap => false,
        Rule::Textbook => side == hand.face() && court.paddle(hand).y <= ball.y,
        _ => true,
    };
    (Verdict::Touch, found.then_some(Contact { part: Part::Side(side), effect: heads_in.then_some(flip) }))
}

impl Hand {
    /// The side of this player's paddle that looks into the court.
    pub fn face(self) -> Side {
        match self {
            Self::Left => Side::Right,
            Self::Right => Side::Left,
        }
    }
}
