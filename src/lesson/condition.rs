//! What a pupil can be asked to drag the circle or the ball into.

use crate::collision::{Evidence, Flip, Hand, Method, Rule, Shapes, Surface, Verdict};
use crate::geometry::Num;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Miss,
    Touch,
    Overlap,
    InStrip,
    OutsideStrip,
    /// The nearest point of the obstacle is an end or a corner.
    AtCorner,
    CentreInside,
    /// The scene's rule gets it wrong.
    Fooled,
    /// The ball bounces off a paddle's face.
    Bounces,
    /// As high as the ball can be and still bounce off a paddle.
    RangeTop,
    RangeBottom,
    /// A moving circle hits between two frames, and in neither of them.
    Tunnels,
}

impl Condition {
    const TABLE: [(Self, &'static str); 12] = [
        (Self::Miss, "miss"),
        (Self::Touch, "touch"),
        (Self::Overlap, "overlap"),
        (Self::InStrip, "in-strip"),
        (Self::OutsideStrip, "outside-strip"),
        (Self::AtCorner, "at-corner"),
        (Self::CentreInside, "centre-inside"),
        (Self::Fooled, "fooled"),
        (Self::Bounces, "bounces"),
        (Self::RangeTop, "range-top"),
        (Self::RangeBottom, "range-bottom"),
        (Self::Tunnels, "tunnels"),
    ];

    pub fn all() -> [Self; 12] {
        Self::TABLE.map(|(condition, _)| condition)
    }

    pub fn name(self) -> &'static str {
        Self::TABLE[self as usize].1
    }

    pub fn holds(self, shapes: Shapes, rule: Rule) -> bool {
        match (self, shapes.test(Rule::Exact)) {
            (Self::Miss, evidence) => evidence.verdict() == Verdict::Miss,
            (Self::Touch, evidence) => evidence.verdict() == Verdict::Touch,
            (Self::Overlap, evidence) => evidence.verdict() == Verdict::Overlap,
            (Self::Fooled, _) => shapes.fools(rule),
            (Self::InStrip, Evidence::Edge(test)) => test.d().is_some(),
            (Self::OutsideStrip, Evidence::Edge(test)) => test.d().is_none(),
            (Self::CentreInside, Evidence::Rect(test)) => test.found_inside(),
            (Self::Tunnels, Evidence::Pair(test)) => matches!(&test.method, Method::Sweep(sweep) if sweep.tunnels()),
            (Self::AtCorner, _) => shapes.circle_and_obstacle().is_some_and(|(circle, obstacle)| {
                let gap = obstacle.nearest(circle.centre) - circle.centre;
                gap.x != Num::ZERO && gap.y != Num::ZERO
            }),
            (Self::Bounces | Self::RangeTop | Self::RangeBottom, Evidence::Ball(test)) => {
                Hand::BOTH.into_iter().any(|hand| {
                    let bounces = test.fired().any(|check| {
                        check.surface == Surface::Paddle(hand) && check.effect() == Some(Flip::Horizontal)
                    });
                    let (zone, y) = (test.court.paddle_zone(hand), test.court.ball.y);
                    bounces
                        && (self == Self::Bounces || y == if self == Self::RangeTop { zone.y } else { zone.bottom() })
                })
            }
            _ => false,
        }
    }
}
