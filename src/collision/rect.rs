//! A circle against a rectangle: a hit when the centre is inside, or the circle meets an edge.

use super::{EdgeTest, FloatWork, Reach, Rule, Verdict};
use crate::geometry::{Circle, Num, Rect, Side};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RectTest {
    pub circle: Circle,
    pub rect: Rect,
    pub rule: Rule,
    /// The first side that the centre is not strictly within. With none, the centre is inside.
    pub beyond: Option<Side>,
    /// x + w and y + h as the `float` rule has them, each a rounded sum.
    pub far_sides: Option<[f64; 2]>,
    edges: [EdgeTest; 4],
}

impl RectTest {
    pub fn run(circle: Circle, rect: Rect, rule: Rule) -> Self {
        let (centre, mut edges) = (circle.centre, Side::ALL.map(|side| EdgeTest::run(circle, rect.edge(side), rule)));
        let mut is_short_of = [centre.x < rect.right(), centre.y < rect.bottom()];
        let far_sides = (rule == Rule::Float).then(|| {
            let [x, y, w, h] = [rect.x, rect.y, rect.w, rect.h].map(Num::to_f64);
            let (right, bottom) = (x + w, y + h);
            for (side, edge) in [
                (Side::Left, [x, y, bottom]),
                (Side::Top, [y, x, right]),
                (Side::Right, [right, y, bottom]),
                (Side::Bottom, [bottom, x, right]),
            ] {
                let test = &mut edges[side as usize];
                test.reach = Reach::Floats(FloatWork::run(test.upright_centre(), circle.r, edge));
            }
            is_short_of = [centre.x.to_f64() < right, centre.y.to_f64() < bottom];
            [right, bottom]
        });
        let within = [
            (Side::Left, rect.x < centre.x),
            (Side::Right, is_short_of[0]),
            (Side::Top, rect.y < centre.y),
            (Side::Bottom, is_short_of[1]),
        ];
        let beyond = within.into_iter().find(|(_, holds)| !holds).map(|(side, _)| side);
        Self { circle, rect, rule, beyond, far_sides, edges }
    }

    pub fn edge(&self, side: Side) -> &EdgeTest {
        &self.edges[side as usize]
    }

    pub fn asks_inside(&self) -> bool {
        !matches!(self.rule, Rule::LeftEdge | Rule::EdgesOnly)
    }

    pub fn asks_edge(&self, side: Side) -> bool {
        self.rule != Rule::LeftEdge || side == Side::Left
    }

    pub fn found_inside(&self) -> bool {
        self.asks_inside() && self.beyond.is_none()
    }

    /// Of the edges that the rule asks about, the one met most deeply, or else the nearest.
    pub fn deciding_side(&self) -> Side {
        let rank = |side: &Side| {
            let test = self.edge(*side);
            let gap = test.edge.to_rect().nearest(self.circle.centre) - self.circle.centre;
            let is_outside_strip = test.offset() > self.circle.r;
            (std::cmp::Reverse(test.verdict()), gap.x.squared() + gap.y.squared(), is_outside_strip)
        };
        self.asked_sides().min_by_key(rank).unwrap_or(Side::Left)
    }

    pub fn verdict(&self) -> Verdict {
        if self.found_inside() {
            return Verdict::Overlap;
        }
        self.asked_sides().map(|side| self.edge(side).verdict()).max().unwrap_or(Verdict::Miss)
    }

    fn asked_sides(&self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(|side| self.asks_edge(*side))
    }
}
