//! A circle against a rectangle: a hit when the centre is inside, or the circle meets an edge.

use super::{EdgeTest, Verdict};
use crate::geometry::{Circle, Rect, Side};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RectTest {
    pub circle: Circle,
    pub rect: Rect,
    /// For each side, whether the centre is strictly on its inner side.
    pub within: [bool; 4],
    pub edges: [EdgeTest; 4],
}

impl RectTest {
    pub fn run(circle: Circle, rect: Rect) -> Self {
        let centre = circle.centre;
        let within = [rect.x < centre.x, rect.y < centre.y, centre.x < rect.right(), centre.y < rect.bottom()];
        Self { circle, rect, within, edges: Side::ALL.map(|side| EdgeTest::run(circle, rect.edge(side))) }
    }

    pub fn is_inside(&self) -> bool {
        self.within == [true; 4]
    }

    pub fn verdict(&self) -> Verdict {
        let inside = if self.is_inside() { Verdict::Overlap } else { Verdict::Miss };
        self.edges.iter().map(|edge| edge.verdict).fold(inside, Verdict::max)
    }
}
