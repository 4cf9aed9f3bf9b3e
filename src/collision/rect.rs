//! A circle against a rectangle: a hit when the centre is inside, or the circle meets an edge.

use super::{EdgeTest, Verdict};
use crate::geometry::{Circle, Point, Rect, Side};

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
        let edges = Side::ALL.map(|side| EdgeTest::run(circle, rect.edge(side)));
        Self { circle, rect, within: Self::within(circle.centre, rect), edges }
    }

    pub(super) fn within(centre: Point, rect: Rect) -> [bool; 4] {
        [rect.x < centre.x, rect.y < centre.y, centre.x < rect.right(), centre.y < rect.bottom()]
    }

    pub fn is_inside(&self) -> bool {
        self.within == [true; 4]
    }

    pub fn verdict(&self) -> Verdict {
        let inside = if self.is_inside() { Verdict::Overlap } else { Verdict::Miss };
        self.edges.iter().map(|edge| edge.verdict).fold(inside, Verdict::max)
    }
}
