//! The audit of a ball's path. There is more than one right Pong, so it asks what no right one would do.
//!
//! A ball may stop at contact, be pushed out, have its overshoot mirrored, turn a step early or late, and leave a paddle
//! at any speed and angle. Where it cannot be told whether a frame is right, nothing is said.

mod frame;
mod visit;

use crate::collision::{Court, Surface, Team};
use crate::geometry::{Num, Point};
use crate::text::Message;
use frame::{Frame, OBSTACLES, SLACK};
use visit::Visit;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    /// It went in by a paddle's face and came out behind it.
    PassedThrough,
    /// It turned again and again in one obstacle, or did not get away from it.
    Stuck,
    /// It sank more than two steps into an obstacle, and nothing happened.
    IgnoredOverlap,
    TurnedInTheOpen,
    /// It left an obstacle in a way that the obstacle cannot explain.
    WrongBounce,
    /// With nothing near, it did not go where its velocity leads.
    Drifted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fault {
    pub kind: Kind,
    /// A wall or a paddle. Absent in open court.
    pub surface: Option<Surface>,
}

/// Follows one rally, a frame at a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Watch {
    /// For each of the obstacles.
    visits: [Visit; 4],
    /// How far the ball has strayed from its velocity since it was last near anything.
    drift: Point,
}

impl Kind {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Fault {
    /// One plain sentence.
    pub fn message(&self) -> Message {
        let place = match self.surface {
            Some(Surface::Paddle(_)) => "-paddle",
            Some(_) => "-wall",
            None => "",
        };
        Message::new(format!("path-{}{place}", self.kind.name()))
    }
}

impl Watch {
    /// One frame, in which the ball went from its place in `before` to `after`. The paddles have already moved.
    pub fn see(&mut self, before: &Court, velocity: Point, after: Point, new_velocity: Point) -> Option<Fault> {
        let frame = Frame::new(before, velocity, after, new_velocity);
        if frame.is_after_goal() {
            *self = Self::default();
            return None;
        }
        let mut found = None;
        for (visit, surface) in self.visits.iter_mut().zip(OBSTACLES) {
            found = found.or(visit.see(&frame, surface).map(|kind| Fault { kind, surface: Some(surface) }));
        }
        if frame.reaches_goal() {
            // The code may stop the ball there, or serve it.
            return found.filter(|fault| fault.kind == Kind::PassedThrough);
        }
        let unexplained = match frame.near().last() {
            Some(surface) => {
                self.drift = Point::default();
                bounces_wrongly(&frame, surface).then_some(Fault { kind: Kind::WrongBounce, surface: Some(surface) })
            }
            None => self.in_the_open(&frame).map(|kind| Fault { kind, surface: None }),
        };
        found.or(unexplained)
    }

    fn in_the_open(&mut self, frame: &Frame) -> Option<Kind> {
        if frame.turns_x() || frame.turns_y() {
            return Some(Kind::TurnedInTheOpen);
        }
        // Code that changes the speed may move by the old one or the new.
        let stray = |moved: Num, old: Num, new: Num| moved - moved.clamp(old.min(new), old.max(new));
        let (moved, old, new) = (frame.moved(), frame.velocity, frame.new_velocity);
        self.drift = self.drift + Point::new(stray(moved.x, old.x, new.x), stray(moved.y, old.y, new.y));
        (self.drift.x.abs().max(self.drift.y.abs()) > SLACK * 2).then_some(Kind::Drifted)
    }
}

/// `surface` is a paddle if any paddle is near.
fn bounces_wrongly(frame: &Frame, surface: Surface) -> bool {
    let (moved, new) = (frame.moved(), frame.new_velocity);
    let (is_unexplained, push) = if let Surface::Paddle(_) = surface {
        let zone = frame.court.paddle_zone(Team::Left);
        (frame.turns_x() && new.x == Num::ZERO, zone.w + zone.h)
    } else {
        (frame.turns_x() || (frame.turns_y() && new.y == Num::ZERO), Num::ZERO)
    };
    let sunk = frame.depth(surface, frame.court.ball).max(Num::ZERO);
    is_unexplained || moved.x.abs().max(moved.y.abs()) > (frame.step() + sunk) * 3 + SLACK * 2 + push
}
