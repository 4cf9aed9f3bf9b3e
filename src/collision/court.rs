//! Pong's court: where the ball and the paddles are, and which way the ball heads.

use crate::geometry::{Num, Point, Rect};

/// The left or the right player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Team {
    Left,
    Right,
}

impl Team {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// One of the ball's four states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heading {
    pub up: bool,
    pub left: bool,
}

impl Heading {
    pub const UP_LEFT: Self = Self { up: true, left: true };
    pub const UP_RIGHT: Self = Self { up: true, left: false };
    pub const DOWN_LEFT: Self = Self { up: false, left: true };
    pub const DOWN_RIGHT: Self = Self { up: false, left: false };
    pub const ALL: [Self; 4] = [Self::UP_LEFT, Self::UP_RIGHT, Self::DOWN_LEFT, Self::DOWN_RIGHT];

    pub fn name(self) -> &'static str {
        match (self.up, self.left) {
            (true, true) => "up-left",
            (true, false) => "up-right",
            (false, true) => "down-left",
            (false, false) => "down-right",
        }
    }

    /// The sign of the ball's movement in x and in y.
    pub fn signs(self) -> (i64, i64) {
        (if self.left { -1 } else { 1 }, if self.up { -1 } else { 1 })
    }

    pub fn towards(self) -> Team {
        if self.left { Team::Left } else { Team::Right }
    }
}

/// Every position is a top-left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Court {
    /// (X, Y).
    pub size: Point,
    pub ball: Point,
    /// s.
    pub ball_size: Num,
    /// (w, h).
    pub paddle_size: Point,
    /// Left, then right.
    pub paddles: [Point; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CourtError {
    CourtSize,
    BallSize,
    PaddleSize,
    TooLow,
    PaddleOutside(Team),
    PaddlesTooClose,
    BallOutside,
    BallInPaddle(Team),
}

impl Court {
    pub fn ball_rect(&self) -> Rect {
        Rect { x: self.ball.x, y: self.ball.y, w: self.ball_size, h: self.ball_size }
    }

    pub fn paddle(&self, team: Team) -> Rect {
        let Point { x, y } = self.paddles[team as usize];
        Rect { x, y, w: self.paddle_size.x, h: self.paddle_size.y }
    }

    /// Whether a ball there would be clear of both walls, and strictly between the paddles.
    pub fn is_open_at(&self, ball: Point) -> bool {
        let [left, right] = self.paddles;
        let is_between = left.x + self.paddle_size.x < ball.x && ball.x + self.ball_size < right.x;
        is_between && Num::ZERO < ball.y && ball.y + self.ball_size < self.size.y
    }

    /// Where the ball's anchor can be: from (0, 0) to (X − s, Y − s).
    pub fn anchor_room(&self) -> Rect {
        Rect { x: Num::ZERO, y: Num::ZERO, w: self.size.x - self.ball_size, h: self.size.y - self.ball_size }
    }

    /// Where the ball's anchor is when the ball meets a paddle: the paddle, grown up and left by s.
    pub fn paddle_zone(&self, team: Team) -> Rect {
        let (paddle, s) = (self.paddle(team), self.ball_size);
        Rect { x: paddle.x - s, y: paddle.y - s, w: paddle.w + s, h: paddle.h + s }
    }

    /// Whether the ball is strictly above, below or inside the paddle, not merely at its side.
    pub fn ball_in_column(&self, team: Team) -> bool {
        let zone = self.paddle_zone(team);
        zone.x < self.ball.x && self.ball.x < zone.right()
    }

    pub fn ball_overlaps(&self, team: Team) -> bool {
        let zone = self.paddle_zone(team);
        self.ball_in_column(team) && zone.y < self.ball.y && self.ball.y < zone.bottom()
    }

    /// Whether the ball is held between a paddle's end and a wall.
    pub fn ball_is_wedged(&self) -> bool {
        Team::BOTH.into_iter().any(|team| {
            let (zone, y) = (self.paddle_zone(team), self.ball.y);
            let at_top = y == Num::ZERO && y == zone.y;
            let at_bottom = y == self.anchor_room().bottom() && y == zone.bottom();
            self.ball_in_column(team) && (at_top || at_bottom)
        })
    }

    /// Checks everything but the ball's position, which the Probe leaves free.
    pub fn check_layout(&self) -> Result<(), CourtError> {
        let is_positive = |size: Point| size.x > Num::ZERO && size.y > Num::ZERO;
        let require = |holds: bool, error| if holds { Ok(()) } else { Err(error) };
        require(is_positive(self.size), CourtError::CourtSize)?;
        require(self.ball_size > Num::ZERO, CourtError::BallSize)?;
        require(is_positive(self.paddle_size), CourtError::PaddleSize)?;
        require(self.size.y > self.ball_size, CourtError::TooLow)?;
        for team in Team::BOTH {
            require(self.holds(self.paddle(team)), CourtError::PaddleOutside(team))?;
        }
        let space = self.paddle(Team::Right).x - self.paddle(Team::Left).right();
        require(space > self.ball_size, CourtError::PaddlesTooClose)
    }

    /// Checks that a game can start from here.
    pub fn check_start(&self) -> Result<(), CourtError> {
        self.check_layout()?;
        if !self.holds(self.ball_rect()) {
            return Err(CourtError::BallOutside);
        }
        let overlapped = Team::BOTH.into_iter().find(|team| self.ball_overlaps(*team));
        overlapped.map_or(Ok(()), |team| Err(CourtError::BallInPaddle(team)))
    }

    fn holds(&self, rect: Rect) -> bool {
        rect.x >= Num::ZERO && rect.y >= Num::ZERO && rect.right() <= self.size.x && rect.bottom() <= self.size.y
    }
}
