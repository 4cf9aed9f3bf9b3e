//! Two circles, with centres O₁(x1, y1) and O₂(x2, y2). A point is a circle of radius 0.
//!
//! The segment O₁O₂ is the hypotenuse of a right triangle with legs a = |x2 − x1| and b = |y2 − y1|.
//! The circles cover r1 and r2 of it, so they meet exactly when a² + b² ≤ (r1 + r2)².

use super::Verdict;
use crate::geometry::{Circle, Num, Point, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DistanceTest {
    pub circles: [Circle; 2],
    /// a and b.
    pub legs: Point,
    /// a² + b².
    pub squared: Square,
    /// r1 + r2.
    pub reach: Num,
    pub verdict: Verdict,
}

impl DistanceTest {
    pub fn run(circles: [Circle; 2]) -> Self {
        let (gap, reach) = (circles[1].centre - circles[0].centre, circles[0].r + circles[1].r);
        let (legs, squared) = (Point::new(gap.x.abs(), gap.y.abs()), gap.dot(gap));
        Self { circles, legs, squared, reach, verdict: Verdict::from_gap(squared.cmp(&reach.squared())) }
    }
}
