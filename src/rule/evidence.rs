//! How a preset came to its answer: the exact test's working, with whatever the preset does otherwise.

use std::cmp::Reverse;
use std::ops::Deref;

use super::FloatWork;
use crate::collision::{BallTest, EdgeTest, PairTest, Verdict};
use crate::geometry::{Circle, Rect, Side};

#[derive(Clone, Debug, PartialEq)]
pub enum Evidence {
    Edge(Box<EdgeEvidence>),
    Rect(Box<RectEvidence>),
    Ball(Box<BallEvidence>),
    Pair(Box<PairTest>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EdgeEvidence {
    pub test: EdgeTest,
    pub allowance: Allowance,
    /// Whether its verdict is only a claim.
    pub is_faulty: bool,
}

/// How far past an end of the edge the centre may be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Allowance {
    Leg,
    Radius,
    Nothing,
    Floats(FloatWork),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RectEvidence {
    pub circle: Circle,
    pub rect: Rect,
    /// For each side, whether the centre is on its inner side. Absent if that is never asked.
    pub within: Option<[bool; 4]>,
    /// x + w and y + h, if they are rounded sums.
    pub far_sides: Option<[f64; 2]>,
    pub edges: [EdgeEvidence; 4],
    pub asks_edge: [bool; 4],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BallEvidence {
    pub test: BallTest,
    pub bouncing: Bouncing,
}

/// What makes the ball bounce, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bouncing {
    AtContact,
    /// At a paddle's face, between p_y and p_y + h.
    AtShortFace,
    WhileInside,
    StraightBack,
}

impl Evidence {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Edge(edge) => edge.verdict,
            Self::Rect(rect) => rect.verdict(),
            Self::Ball(ball) => ball.verdict(),
            Self::Pair(test) => test.verdict(),
        }
    }

    /// Whether the deciding step took the root of a negative number.
    pub fn breaks_down(&self) -> bool {
        let edge = match self {
            Self::Edge(edge) => edge,
            Self::Rect(rect) => rect.edge(rect.deciding_side()),
            Self::Ball(_) | Self::Pair(_) => return false,
        };
        matches!(edge.allowance, Allowance::Floats(work) if work.in_strip && work.d.is_nan())
    }
}

impl RectEvidence {
    pub fn edge(&self, side: Side) -> &EdgeEvidence {
        &self.edges[side as usize]
    }

    pub fn found_inside(&self) -> bool {
        self.within == Some([true; 4])
    }

    /// Of the edges that are asked about, the one met most deeply, or else the nearest.
    pub fn deciding_side(&self) -> Side {
        let rank = |side: &Side| {
            let test = self.edge(*side);
            let gap = test.edge.to_rect().nearest(self.circle.centre) - self.circle.centre;
            (Reverse(test.verdict), gap.dot(gap), test.offset() > self.circle.r)
        };
        self.asked_sides().min_by_key(rank).unwrap_or(Side::Left)
    }

    pub fn verdict(&self) -> Verdict {
        let inside = if self.found_inside() { Verdict::Overlap } else { Verdict::Miss };
        self.asked_sides().map(|side| self.edge(side).verdict).fold(inside, Verdict::max)
    }

    fn asked_sides(&self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(|side| self.asks_edge[*side as usize])
    }
}

impl Deref for EdgeEvidence {
    type Target = EdgeTest;
    fn deref(&self) -> &EdgeTest {
        &self.test
    }
}

impl Deref for BallEvidence {
    type Target = BallTest;
    fn deref(&self) -> &BallTest {
        &self.test
    }
}
