//! The exact tests. Each returns its working, which the games and the proofs both read.

mod axes;
mod ball;
mod bounce;
mod court;
mod distance;
mod edge;
mod hit_region;
mod intervals;
mod nearest;
mod pair;
mod rect;
mod shapes;
mod sides;
mod sweep;
mod turn;

use std::cmp::Ordering;

pub use axes::{AxesTest, AxisCheck, AxisSource};
pub use ball::{BallTest, Check, Contact, Flip, Part, Surface};
pub use bounce::{Bounce, Met, Vector};
pub use court::{Court, CourtError, Heading, Team};
pub use distance::DistanceTest;
pub use edge::{EdgeTest, Place};
pub use hit_region::{HitRegion, hull};
pub use intervals::{IntervalTest, Shadows};
pub use nearest::NearestTest;
pub use pair::{Approach, Method, Pair, PairTest, Pairing};
pub use rect::RectTest;
pub use shapes::Shapes;
pub use sides::{LineCheck, SidesTest};
pub use sweep::{StillTest, SweepTest};
pub use turn::TurnTest;

use crate::geometry::{Body, Num};

/// Ordered by how much is shared, so the verdict on a whole is the greatest on its parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    /// No shared point.
    Miss,
    /// Shared points, none strictly inside either shape.
    Touch,
    /// A shared point strictly inside one of the shapes.
    Overlap,
}

impl Verdict {
    /// Against a wall, from the room that is left before it.
    pub fn from_clearance(clearance: Num) -> Self {
        Self::from_gap(clearance.cmp(&Num::ZERO))
    }

    /// From how a gap compares with what it takes to close it.
    fn from_gap(gap: Ordering) -> Self {
        match gap {
            Ordering::Greater => Self::Miss,
            Ordering::Equal => Self::Touch,
            Ordering::Less => Self::Overlap,
        }
    }

    /// From checks that must all pass. Bodies that both lack an inside can do no more than touch.
    fn on_every(checks: impl IntoIterator<Item = Self>, bodies: &[Body; 2]) -> Self {
        let most = if bodies.iter().any(Body::has_inside) { Self::Overlap } else { Self::Touch };
        checks.into_iter().fold(most, Self::min)
    }

    pub fn is_hit(self) -> bool {
        self != Self::Miss
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}
