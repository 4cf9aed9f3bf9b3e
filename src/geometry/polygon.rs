//! Convex polygons.

use super::{Point, Square};

/// Corners in order, either way round. They may repeat or lie in line, so it may have no area.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Polygon {
    corners: [Point; Self::MOST_CORNERS],
    count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PolygonError {
    CornerCount,
    /// With the index of the corner that is to blame, and its place.
    NotConvex(usize, Point),
}

impl Polygon {
    /// Two such polygons have 24 sides, and each side takes a step of the proof and a letter.
    pub const MOST_CORNERS: usize = 12;

    pub fn new(given: &[Point]) -> Result<Self, PolygonError> {
        if !(3..=Self::MOST_CORNERS).contains(&given.len()) {
            return Err(PolygonError::CornerCount);
        }
        let mut polygon = Self { corners: Default::default(), count: given.len() };
        polygon.corners_mut().copy_from_slice(given);
        polygon.check().map(|()| polygon)
    }

    pub fn corners(&self) -> &[Point] {
        &self.corners[..self.count]
    }

    /// Whoever moves a corner has to [`check`](Self::check) the result.
    pub fn corners_mut(&mut self) -> &mut [Point] {
        &mut self.corners[..self.count]
    }

    /// Twice the area: positive if the corners run clockwise on the screen, and negative if not.
    pub fn winding(&self) -> Square {
        (0..self.count).fold(Square::ZERO, |sum, index| sum + self.corner(index).cross(self.corner(index + 1)))
    }

    /// It is convex if no corner is outside the line of any side.
    pub fn check(&self) -> Result<(), PolygonError> {
        let is_clockwise = self.winding() >= Square::ZERO;
        let is_outside = |side: usize, corner: usize| {
            let turn = self.corner(corner).side_of([self.corner(side), self.corner(side + 1)]);
            if is_clockwise { turn < Square::ZERO } else { turn > Square::ZERO }
        };
        let all = || 0..self.count;
        let dent = all().find(|corner| is_outside(corner + self.count - 1, corner + 1));
        // A star turns the same way at every corner.
        let blamed = dent.or_else(|| all().find(|corner| all().any(|side| is_outside(side, *corner))));
        blamed.map_or(Ok(()), |corner| Err(PolygonError::NotConvex(corner, self.corner(corner))))
    }

    fn corner(&self, index: usize) -> Point {
        self.corners[index % self.count]
    }
}
