//! What the ball has done at one obstacle since it came to it.

use super::Kind;
use super::frame::{Frame, SLACK};
use crate::collision::{Surface, Team};
use crate::geometry::{Num, Point};

/// Right code may turn a ball twice, when a paddle moves onto one that is leaving.
const MOST_STRUGGLES: u8 = 3;
const MOST_STEPS_INSIDE: u8 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Visit {
    /// The frames in which it turned and was still inside, or hardly moved.
    struggles: u8,
    /// How far it has gone into a wall, leaving out what a paddle may have pushed it.
    sunk: Num,
    /// The frames that have left it well inside a paddle.
    steps_inside: u8,
    was_inside: bool,
    /// Whether it came in by the paddle's face, and has been level with the paddle since.
    is_crossing: bool,
    /// Whether it need not be turned: it has been already, or the paddle came to it, or it is nearly past.
    is_excused: bool,
}

impl Visit {
    pub fn see(&mut self, frame: &Frame, surface: Surface) -> Option<Kind> {
        let found = match surface {
            Surface::Paddle(team) => self.at_paddle(frame, team),
            wall => self.at_wall(frame, wall),
        };
        let depth = frame.depth(surface, frame.after);
        if depth < -SLACK {
            *self = Self::default();
            return found;
        }
        let ([stalls_x, stalls_y], is_paddle) = (frame.stalls(), matches!(surface, Surface::Paddle(_)));
        let turns = frame.turns_y() || (is_paddle && frame.turns_x());
        let struggles = (turns && depth > Num::ZERO) || stalls_y || (is_paddle && stalls_x);
        let counts = struggles && !frame.is_crowded(surface);
        self.struggles = self.struggles.saturating_add(counts.into());
        found.or((counts && self.struggles > MOST_STRUGGLES).then_some(Kind::Stuck))
    }

    fn at_wall(&mut self, frame: &Frame, wall: Surface) -> Option<Kind> {
        if frame.near().any(|surface| matches!(surface, Surface::Paddle(_))) {
            return None;
        }
        let [from, to] = [frame.court.ball, frame.after].map(|at| frame.depth(wall, at).max(Num::ZERO));
        self.sunk = (self.sunk + to - from).max(Num::ZERO);
        (to > from && self.sunk > frame.velocity.y.abs() * 2 + SLACK).then_some(Kind::IgnoredOverlap)
    }

    fn at_paddle(&mut self, frame: &Frame, team: Team) -> Option<Kind> {
        let (paddle, ball, width) = (Surface::Paddle(team), frame.court.ball, frame.court.paddle_zone(team).w);
        let heads_in = |velocity: Point| if team == Team::Left { -velocity.x } else { velocity.x } > Num::ZERO;
        let [from, to] = [ball, frame.after].map(|at| frame.behind_face(team, at.x));
        let depth = frame.depth(paddle, frame.after);

        // A ball that did not go straight may have been a step higher or lower than its line.
        let is_straight = (frame.moved().y - frame.velocity.y).abs() <= SLACK;
        let margin = if is_straight { SLACK } else { SLACK + frame.velocity.y.abs() };
        let is_level = [Num::ZERO, width].iter().all(|x| frame.within_ends(team, frame.height_at(team, *x)) > margin);
        self.is_crossing = (self.is_crossing || from <= Num::ZERO) && to > Num::ZERO && is_level;
        if self.is_crossing && to >= width && heads_in(frame.new_velocity) {
            self.is_crossing = false;
            return Some(Kind::PassedThrough);
        }

        let was_run_over = frame.depth(paddle, ball) > Num::ZERO;
        let is_nearly_past = depth > Num::ZERO && !self.is_crossing && to * 2 >= width;
        self.is_excused |= !self.was_inside && (was_run_over || is_nearly_past);
        self.was_inside = depth > Num::ZERO;

        let only_turns_y = frame.turns_y() && !frame.turns_x() && heads_in(frame.velocity);
        if only_turns_y && !self.is_excused && is_mid_face(frame, team) {
            return Some(Kind::WrongBounce);
        }
        let may_be_wedged = frame.is_crowded(paddle) && !self.is_crossing;
        self.is_excused |= frame.turns_x() || frame.turns_y() || (self.was_inside && may_be_wedged);
        let sinks = depth > SLACK && heads_in(frame.new_velocity) && !self.is_excused;
        self.steps_inside = self.steps_inside.saturating_add(sinks.into());
        (sinks && self.steps_inside > MOST_STEPS_INSIDE).then_some(Kind::IgnoredOverlap)
    }
}

/// Whether this paddle alone is near, and the ball is too far from its ends for any code to take it for a hit on one.
fn is_mid_face(frame: &Frame, team: Team) -> bool {
    let heights = [frame.court.ball.y, frame.court.ball.y + frame.velocity.y];
    frame.near().eq([Surface::Paddle(team)])
        && heights.iter().all(|y| frame.within_ends(team, *y) > frame.step() * 2 + SLACK)
}
