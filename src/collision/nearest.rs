//! A circle against a rectangle, by the rectangle's point N that is nearest to the centre O.
//!
//! Clamping cx to [x, x + w] makes the horizontal leg of ON as short as it can be, and clamping cy
//! does the same for the vertical one. If any point of the rectangle is in the circle then N is,
//! so what remains is the test of a point against a circle.

use super::{DistanceTest, RectTest, Verdict};
use crate::geometry::{Circle, Num, Rect};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NearestTest {
    /// The circle against N.
    pub distance: DistanceTest,
    /// The same shapes by the four edges.
    pub by_edges: RectTest,
    pub verdict: Verdict,
}

impl NearestTest {
    pub fn run(circle: Circle, rect: Rect) -> Self {
        let (distance, verdict) = Self::decide(circle, rect);
        Self { distance, by_edges: RectTest::run(circle, rect), verdict }
    }

    /// All but the comparison with the four edges, which takes far longer.
    pub(super) fn decide(circle: Circle, rect: Rect) -> (DistanceTest, Verdict) {
        let distance = DistanceTest::run([circle, Circle { centre: rect.nearest(circle.centre), r: Num::ZERO }]);
        // A circle of radius 0 only touches N, even when N is inside the rectangle.
        let is_inside = RectTest::within(circle.centre, rect) == [true; 4];
        (distance, if is_inside { Verdict::Overlap } else { distance.verdict })
    }
}
