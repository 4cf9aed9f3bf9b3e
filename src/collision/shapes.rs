//! Whatever can be tested: a pair of bodies, or Pong's ball among its walls and paddles.

use super::{BallTest, Court, Heading, Pair, Team, Verdict};
use crate::geometry::{Body, Circle, Edge, Num, Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shapes {
    Pair(Pair),
    Ball(Court, Heading),
}

impl Shapes {
    pub fn edge(circle: Circle, edge: Edge) -> Self {
        Self::Pair(Pair::circle_and_edge(circle, edge))
    }

    pub fn rect(circle: Circle, rect: Rect) -> Self {
        Self::Pair(Pair::circle_and_rect(circle, rect))
    }

    pub fn pair(&self) -> Option<&Pair> {
        if let Self::Pair(pair) = self { Some(pair) } else { None }
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Pair(pair) => pair.verdict(),
            Self::Ball(court, heading) => BallTest::run(court, *heading).verdict(),
        }
    }

    /// The mover comes first. After the ball come the two paddles, and then the court itself.
    pub fn bodies(&self) -> Vec<Body> {
        match self {
            Self::Pair(pair) => pair.bodies.into(),
            Self::Ball(court, _) => {
                let whole = Rect::spanning(Point::default(), court.size);
                [court.ball_rect(), court.paddle(Team::Left), court.paddle(Team::Right), whole].map(Body::Rect).into()
            }
        }
    }

    /// The anchor of the ball, or of a pair's first body.
    pub fn mover(&self) -> Point {
        match self {
            Self::Pair(pair) => pair.bodies[0].anchor(),
            Self::Ball(court, _) => court.ball,
        }
    }

    pub fn with_mover_at(mut self, at: Point) -> Self {
        match &mut self {
            Self::Pair(Pair { bodies: [mover, _], .. }) => *mover = mover.shifted(at - mover.anchor()),
            Self::Ball(court, _) => court.ball = at,
        }
        self
    }

    /// Whether the verdict could be another if each number were off by up to half a millionth.
    pub fn is_close_call(&self) -> bool {
        // In millionths. The errors of a centre, a radius, a far corner and a move add up to less.
        const REACH: i64 = 4;
        let (own, nudges) = (self.verdict(), || (-REACH..=REACH).map(Num::from_millionths));
        nudges().any(|x| nudges().any(|y| self.with_mover_at(self.mover() + Point::new(x, y)).verdict() != own))
    }
}
