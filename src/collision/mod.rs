//! Collision tests. Each returns its working, which the games and the proofs both read.

mod ball;
mod court;
mod edge;
mod float_edge;
mod rect;
mod rule;
mod shapes;

use std::cmp::Ordering;

pub use ball::{BallTest, Check, Contact, Flip, Part, Surface};
pub use court::{Court, CourtError, Hand, Heading};
pub use edge::{EdgeTest, Place, Reach};
pub use float_edge::FloatWork;
pub use rect::RectTest;
pub use rule::{Rule, Subject};
pub use shapes::{Evidence, Shapes};

use crate::geometry::Num;

/// Ordered by how much is shared, so the verdict on a whole is the greatest on its parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
        match clearance.cmp(&Num::ZERO) {
            Ordering::Greater => Self::Miss,
            Ordering::Equal => Self::Touch,
            Ordering::Less => Self::Overlap,
        }
    }

    pub fn is_hit(self) -> bool {
        self != Self::Miss
    }

    pub fn name(self) -> &'static str {
        ["miss", "touch", "overlap"][self as usize]
    }
}
