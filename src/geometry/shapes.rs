//! Points, circles, axis-parallel edges and rectangles.

use super::{Num, Square};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: Num,
    pub y: Num,
}

impl Point {
    pub const fn new(x: Num, y: Num) -> Self {
        Self { x, y }
    }

    pub const fn whole(x: i64, y: i64) -> Self {
        Self::new(Num::whole(x), Num::whole(y))
    }

    pub fn dot(self, other: Self) -> Square {
        self.x.times(other.x) + self.y.times(other.y)
    }

    pub fn cross(self, other: Self) -> Square {
        self.x.times(other.y) - self.y.times(other.x)
    }

    /// Zero on the line from `a` to `b`, and positive to its right as seen on the screen.
    pub fn side_of(self, [a, b]: [Self; 2]) -> Square {
        (b - a).cross(self - a)
    }

    /// The mirror image in the line y = x.
    pub fn reflected(self) -> Self {
        Self::new(self.y, self.x)
    }
}

impl std::ops::Add for Point {
    type Output = Self;
    fn add(self, shift: Self) -> Self {
        Self::new(self.x + shift.x, self.y + shift.y)
    }
}

impl std::ops::Sub for Point {
    type Output = Self;
    fn sub(self, from: Self) -> Self {
        Self::new(self.x - from.x, self.y - from.y)
    }
}

/// A filled disc. Its radius is not negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Circle {
    pub centre: Point,
    pub r: Num,
}

impl Circle {
    pub const fn new(cx: Num, cy: Num, r: Num) -> Self {
        Self { centre: Point::new(cx, cy), r }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Vertical,
    Horizontal,
}

impl Axis {
    /// Swaps coordinates if that is what stands an edge of this direction upright. It undoes itself.
    pub fn upright(self, point: Point) -> Point {
        match self {
            Self::Vertical => point,
            Self::Horizontal => point.reflected(),
        }
    }
}

/// An axis-parallel segment on the line at `at`, running from `from` to `to`, with `from ≤ to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub axis: Axis,
    pub at: Num,
    pub from: Num,
    pub to: Num,
}

impl Edge {
    pub fn new(axis: Axis, at: Num, one_end: Num, other_end: Num) -> Self {
        Self { axis, at, from: one_end.min(other_end), to: one_end.max(other_end) }
    }

    /// The edge between two points, unless it is slanted. A single point counts as vertical.
    pub fn between(a: Point, b: Point) -> Option<Self> {
        [Axis::Vertical, Axis::Horizontal].into_iter().find_map(|axis| {
            let (a, b) = (axis.upright(a), axis.upright(b));
            (a.x == b.x).then(|| Self::new(axis, a.x, a.y, b.y))
        })
    }

    pub fn ends(self) -> [Point; 2] {
        [self.from, self.to].map(|along| self.axis.upright(Point::new(self.at, along)))
    }

    /// The same points, as a rectangle with no area.
    pub fn to_rect(self) -> Rect {
        let [a, b] = self.ends();
        Rect::spanning(a, b)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Side {
    Left,
    Top,
    Right,
    Bottom,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Left, Self::Top, Self::Right, Self::Bottom];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A rectangle from its top-left corner. Its width and height are not negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: Num,
    pub y: Num,
    pub w: Num,
    pub h: Num,
}

impl Rect {
    /// A negative width or height reaches the other way from (x, y).
    pub fn new(x: Num, y: Num, w: Num, h: Num) -> Self {
        Self { x: x.min(x + w), y: y.min(y + h), w: w.abs(), h: h.abs() }
    }

    pub fn spanning(a: Point, b: Point) -> Self {
        Self::new(a.x, a.y, b.x - a.x, b.y - a.y)
    }

    pub fn anchor(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub fn right(self) -> Num {
        self.x + self.w
    }

    pub fn bottom(self) -> Num {
        self.y + self.h
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        [(self.x, self.y), (self.right(), self.y), (self.right(), self.bottom()), (self.x, self.bottom())]
            .map(|(x, y)| Point::new(x, y))
    }

    pub fn edge(self, side: Side) -> Edge {
        match side {
            Side::Left => Edge::new(Axis::Vertical, self.x, self.y, self.bottom()),
            Side::Right => Edge::new(Axis::Vertical, self.right(), self.y, self.bottom()),
            Side::Top => Edge::new(Axis::Horizontal, self.y, self.x, self.right()),
            Side::Bottom => Edge::new(Axis::Horizontal, self.bottom(), self.x, self.right()),
        }
    }

    /// The rectangle's point that is nearest to `point`.
    pub fn nearest(self, point: Point) -> Point {
        Point::new(point.x.clamp(self.x, self.right()), point.y.clamp(self.y, self.bottom()))
    }
}
