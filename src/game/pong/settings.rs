//! Pong's settings, and the courts that come ready made.

use crate::collision::{Court, CourtError, Heading, Team};
use crate::geometry::{Num, Point};
use crate::rule::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Player {
    Human,
    Computer,
}

impl Player {
    pub const ALL: [Self; 2] = [Self::Human, Self::Computer];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pong {
    /// Where everything starts.
    pub court: Court,
    pub heading: Heading,
    pub speed: Num,
    /// Added to the speed at each paddle hit.
    pub speed_up: Num,
    pub paddle_speed: Num,
    pub players: [Player; 2],
    /// The score that wins. With 0, the game has no end.
    pub play_to: u32,
    pub seed: u32,
    pub rule: Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PongError {
    Court(CourtError),
    /// Holds the setting's key in a scene file.
    NotPositive(&'static str),
    NegativeSpeedUp,
}

/// What a scene file starts from: the speed holds, and nobody wins.
impl Default for Pong {
    fn default() -> Self {
        Self {
            court: Court::centred(Point::whole(320, 240), Num::whole(8), Point::whole(8, 48)),
            heading: Heading::UP_LEFT,
            speed: Num::whole(3),
            speed_up: Num::ZERO,
            paddle_speed: Num::whole(4),
            players: [Player::Human, Player::Computer],
            play_to: 0,
            seed: 1,
            rule: Rule::EXACT,
        }
    }
}

impl Pong {
    pub fn free_play() -> Self {
        Self { speed: Num::whole(2), speed_up: Num::ONE / 4, play_to: 5, ..Self::default() }
    }

    /// A court whose cells can be counted.
    pub fn tiny() -> Self {
        let mut court = Court::centred(Point::whole(16, 12), Num::whole(2), Point::whole(1, 4));
        court.ball = Point::whole(6, 2);
        Self { court, speed: Num::ONE, paddle_speed: Num::ONE, ..Self::default() }
    }

    pub fn humans(&self) -> impl Iterator<Item = Team> {
        Team::BOTH.into_iter().filter(|team| self.players[*team as usize] == Player::Human)
    }

    pub fn check(&self) -> Result<(), PongError> {
        self.court.check_start().map_err(PongError::Court)?;
        for (key, value) in [("speed", self.speed), ("paddle_speed", self.paddle_speed)] {
            if value <= Num::ZERO {
                return Err(PongError::NotPositive(key));
            }
        }
        if self.speed_up < Num::ZERO { Err(PongError::NegativeSpeedUp) } else { Ok(()) }
    }
}

impl Court {
    /// A court with the ball in the middle, and each paddle halfway up, a little way off its goal.
    pub fn centred(size: Point, ball_size: Num, paddle_size: Point) -> Self {
        let inset = (size.x / 20).floor().max((size.x / 16).min(Num::ONE));
        let y = (size.y - paddle_size.y) / 2;
        let paddles = [Point::new(inset, y), Point::new(size.x - inset - paddle_size.x, y)];
        let mut court = Self { size, ball: Point::default(), ball_size, paddle_size, paddles };
        court.ball = court.serving_spot();
        court
    }

    /// The centre, or the nearest place to it between the paddles.
    pub fn serving_spot(&self) -> Point {
        let room = self.anchor_room();
        let x = (room.w / 2).max(self.paddle_zone(Team::Left).right()).min(self.paddle_zone(Team::Right).x);
        Point::new(x, room.h / 2)
    }

    /// Small enough to show each unit as a cell.
    pub fn is_countable(&self) -> bool {
        self.size.x.max(self.size.y) <= Num::whole(40) && self.size.x.min(self.size.y) >= Num::whole(2)
    }
}
