//! Two rectangles. A point is a rectangle of no size.
//!
//! A rectangle is every (x, y) with x in one interval and y in another: its shadows on the axes.
//! So two of them share a point exactly when their shadows meet on both axes. Shadows from p1 to p2
//! and from q1 to q2 meet when neither starts after the other ends: p1 ≤ q2 and q1 ≤ p2.

use super::Verdict;
use crate::geometry::{Body, Num, Rect};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct IntervalTest {
    /// On the x axis, and on the y axis.
    pub axes: [Shadows; 2],
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shadows {
    /// [p1, p2] and [q1, q2].
    pub ends: [[Num; 2]; 2],
    pub verdict: Verdict,
}

impl Shadows {
    fn of(ends @ [[p1, p2], [q1, q2]]: [[Num; 2]; 2]) -> Self {
        Self { ends, verdict: Verdict::from_clearance((p1 - q2).max(q1 - p2)) }
    }

    /// The length of the part that they have in common.
    pub fn shared(&self) -> Num {
        let [[p1, p2], [q1, q2]] = self.ends;
        (p2.min(q2) - p1.max(q1)).max(Num::ZERO)
    }
}

impl IntervalTest {
    /// Any body but a rectangle or a point is tested by the box around it.
    pub fn run(bodies: [Body; 2]) -> Self {
        let boxes = bodies.map(|body| body.bounds());
        let axes = [boxes.map(|r: Rect| [r.x, r.right()]), boxes.map(|r| [r.y, r.bottom()])].map(Shadows::of);
        Self { axes, verdict: Verdict::on_every(axes.map(|axis| axis.verdict), &bodies) }
    }
}
