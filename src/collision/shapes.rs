//! The sets of shapes that can be tested, and the one place that picks the test for each.

use super::{BallTest, Court, EdgeTest, Heading, Pair, PairTest, RectTest, Rule, Subject, Verdict};
use crate::geometry::{Circle, Edge, Num, Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shapes {
    Edge(Circle, Edge),
    Rect(Circle, Rect),
    Ball(Court, Heading),
    Pair(Pair),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Evidence {
    Edge(Box<EdgeTest>),
    Rect(Box<RectTest>),
    Ball(Box<BallTest>),
    Pair(Box<PairTest>),
}

impl Shapes {
    pub fn test(&self, rule: Rule) -> Evidence {
        match *self {
            Self::Edge(circle, edge) => Evidence::Edge(EdgeTest::run(circle, edge, rule).into()),
            Self::Rect(circle, rect) => Evidence::Rect(RectTest::run(circle, rect, rule).into()),
            Self::Ball(court, heading) => Evidence::Ball(BallTest::run(&court, heading, rule).into()),
            Self::Pair(pair) => Evidence::Pair(pair.test().into()),
        }
    }

    pub fn subject(&self) -> Subject {
        match self {
            Self::Edge(..) => Subject::Edge,
            Self::Rect(..) => Subject::Rect,
            Self::Ball(..) => Subject::Ball,
            Self::Pair(_) => Subject::Pair,
        }
    }

    /// The circle and what it is tested against, an edge being a rectangle with no area.
    pub fn circle_and_obstacle(&self) -> Option<(Circle, Rect)> {
        match *self {
            Self::Edge(circle, edge) => Some((circle, edge.to_rect())),
            Self::Rect(circle, rect) => Some((circle, rect)),
            Self::Ball(..) | Self::Pair(_) => None,
        }
    }

    /// The circle's centre, or the anchor of the ball or of a pair's first body.
    pub fn mover(&self) -> Point {
        match self {
            Self::Edge(circle, _) | Self::Rect(circle, _) => circle.centre,
            Self::Ball(court, _) => court.ball,
            Self::Pair(pair) => pair.bodies[0].anchor(),
        }
    }

    pub fn with_mover_at(mut self, at: Point) -> Self {
        match &mut self {
            Self::Edge(circle, _) | Self::Rect(circle, _) => circle.centre = at,
            Self::Ball(court, _) => court.ball = at,
            Self::Pair(Pair { bodies: [mover, _], .. }) => *mover = mover.shifted(at - mover.anchor()),
        }
        self
    }

    pub fn with_circle(self, circle: Circle) -> Self {
        match self {
            Self::Edge(_, edge) => Self::Edge(circle, edge),
            Self::Rect(_, rect) => Self::Rect(circle, rect),
            Self::Ball(..) | Self::Pair(_) => self,
        }
    }

    /// The same circle against another obstacle. An edge keeps its direction.
    pub fn with_obstacle(self, rect: Rect) -> Self {
        match self {
            Self::Edge(circle, Edge { axis, .. }) => {
                let [a, _, b, _] = rect.corners().map(|corner| axis.upright(corner));
                Self::Edge(circle, Edge::new(axis, a.x, a.y, b.y))
            }
            Self::Rect(circle, _) => Self::Rect(circle, rect),
            Self::Ball(..) | Self::Pair(_) => self,
        }
    }

    /// Whether the verdict could be another if each number were off by up to half a millionth.
    pub fn is_close_call(&self) -> bool {
        // In millionths. The errors of a centre, a radius, a far corner and a move add up to less.
        const REACH: i64 = 4;
        let nudges = || (-REACH..=REACH).map(Num::from_millionths);
        let verdict = |nudge| self.with_mover_at(self.mover() + nudge).test(Rule::Exact).verdict();
        let own = verdict(Point::default());
        nudges().any(|x| nudges().any(|y| verdict(Point::new(x, y)) != own))
    }

    /// Whether `rule` gets these shapes wrong: hit for miss, miss for hit, or the wrong bounce.
    pub fn fools(&self, rule: Rule) -> bool {
        match (self.test(rule), self.test(Rule::Exact)) {
            (Evidence::Ball(theirs), Evidence::Ball(exact)) => theirs.leaving != exact.leaving,
            (theirs, exact) => theirs.verdict().is_hit() != exact.verdict().is_hit(),
        }
    }
}

impl Evidence {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Edge(test) => test.verdict(),
            Self::Rect(test) => test.verdict(),
            Self::Ball(test) => test.verdict(),
            Self::Pair(test) => test.verdict(),
        }
    }
}
