//! One frame of a path, and what can be measured in it.

use crate::collision::{Court, Surface, Team};
use crate::geometry::{Num, Point};

/// What a `Rect` may lose by holding whole numbers.
pub const SLACK: Num = Num::ONE;

/// The walls, and then the paddles.
pub const OBSTACLES: [Surface; 4] =
    [Surface::Top, Surface::Bottom, Surface::Paddle(Team::Left), Surface::Paddle(Team::Right)];

pub struct Frame<'a> {
    pub court: &'a Court,
    pub velocity: Point,
    pub after: Point,
    pub new_velocity: Point,
    /// For each of the obstacles, whether right code could react to it now.
    is_near: [bool; 4],
}

impl<'a> Frame<'a> {
    pub fn new(court: &'a Court, velocity: Point, after: Point, new_velocity: Point) -> Self {
        // Code may test the step that led here, this one, or the one after it.
        let span = |at: Num, step: Num| {
            let (back, on) = (at - step, at + step * 2);
            (back.min(on) - SLACK, back.max(on) + SLACK)
        };
        let ((left, right), (top, bottom)) = (span(court.ball.x, velocity.x), span(court.ball.y, velocity.y));
        let [at_left, at_right] = Team::BOTH
            .map(|team| court.paddle_zone(team))
            .map(|zone| left <= zone.right() && zone.x <= right && top <= zone.bottom() && zone.y <= bottom);
        let is_near = [top <= Num::ZERO, bottom >= court.anchor_room().bottom(), at_left, at_right];
        Self { court, velocity, after, new_velocity, is_near }
    }

    pub fn near(&self) -> impl Iterator<Item = Surface> {
        OBSTACLES.into_iter().zip(self.is_near).filter_map(|(surface, is_near)| is_near.then_some(surface))
    }

    /// Whether a ball at `surface` may be rattling between that and something else.
    pub fn is_crowded(&self, surface: Surface) -> bool {
        self.near().any(|other| other != surface)
    }

    pub fn is_after_goal(&self) -> bool {
        self.court.ball.x <= Num::ZERO || self.court.ball.x >= self.court.anchor_room().right()
    }

    pub fn reaches_goal(&self) -> bool {
        let x = self.court.ball.x + self.velocity.x;
        x <= SLACK || x >= self.court.anchor_room().right() - SLACK
    }

    pub fn moved(&self) -> Point {
        self.after - self.court.ball
    }

    /// The longest that a step is along an axis.
    pub fn step(&self) -> Num {
        let (old, new) = (self.velocity, self.new_velocity);
        [old.x, old.y, new.x, new.y].into_iter().map(Num::abs).fold(Num::ZERO, Num::max)
    }

    pub fn turns_x(&self) -> bool {
        turns(self.velocity.x, self.new_velocity.x)
    }

    pub fn turns_y(&self) -> bool {
        turns(self.velocity.y, self.new_velocity.y)
    }

    /// Whether it went less than half a step, in x and in y.
    pub fn stalls(&self) -> [bool; 2] {
        let stalls = |moved: Num, old: Num, new: Num| moved.abs() * 2 < old.abs().min(new.abs());
        let (moved, old, new) = (self.moved(), self.velocity, self.new_velocity);
        [stalls(moved.x, old.x, new.x), stalls(moved.y, old.y, new.y)]
    }

    /// How far a ball at `at` would have to go to get out of an obstacle. It is negative if the ball is clear of it.
    pub fn depth(&self, surface: Surface, at: Point) -> Num {
        match surface {
            Surface::Paddle(team) => {
                let behind = self.behind_face(team, at.x);
                behind.min(self.court.paddle_zone(team).w - behind).min(self.within_ends(team, at.y))
            }
            Surface::Top => -at.y,
            _ => at.y - self.court.anchor_room().bottom(),
        }
    }

    pub fn behind_face(&self, team: Team, x: Num) -> Num {
        let zone = self.court.paddle_zone(team);
        if team == Team::Left { zone.right() - x } else { x - zone.x }
    }

    /// How far from passing the paddle's nearer end a ball at this height is.
    pub fn within_ends(&self, team: Team, y: Num) -> Num {
        let zone = self.court.paddle_zone(team);
        (y - zone.y).min(zone.bottom() - y)
    }

    /// The height at which the straight line of this frame is so far behind a face, or else that of its nearer end.
    pub fn height_at(&self, team: Team, behind: Num) -> Num {
        let [from, to] = [self.court.ball, self.after].map(|at| self.behind_face(team, at.x));
        let part = behind.clamp(from.min(to), from.max(to)) - from;
        let rise = i128::from(self.moved().y.millionths()) * i128::from(part.millionths());
        let rise = rise.checked_div((to - from).millionths().into()).unwrap_or(0);
        self.court.ball.y + Num::from_millionths(rise as i64)
    }
}

fn turns(old: Num, new: Num) -> bool {
    old != Num::ZERO && old.cmp(&Num::ZERO) != new.cmp(&Num::ZERO)
}
