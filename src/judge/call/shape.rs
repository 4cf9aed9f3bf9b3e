//! The two shapes of a test, and how each of their numbers is written in the test's names.

use crate::rule::program::Test;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Circle {
        centre: [&'static str; 2],
        radius: &'static str,
    },
    Box {
        corner: [&'static str; 2],
        size: [&'static str; 2],
    },
    /// It runs along this axis.
    Edge {
        along: usize,
        at: &'static str,
        ends: [&'static str; 2],
    },
}

/// Of a shape's shadow on an axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Low,
    Middle,
    High,
    Size,
    Half,
    HalfSquared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quantity {
    /// Absent for a size that holds for both: a circle's, or a square's.
    pub axis: Option<usize>,
    pub measure: Measure,
}

impl Measure {
    pub fn is_place(self) -> bool {
        matches!(self, Self::Low | Self::Middle | Self::High)
    }
}

impl Shape {
    /// Absent for Pong.
    pub fn both(test: Test) -> Option<[Self; 2]> {
        let name = |index: usize| test.names()[index];
        let circle = |at| Self::Circle { centre: [name(at), name(at + 1)], radius: name(at + 2) };
        let rect = |at| Self::Box { corner: [name(at), name(at + 1)], size: [name(at + 2), name(at + 3)] };
        let edge = |along| Self::Edge { along, at: name(3), ends: [name(4), name(5)] };
        match test {
            Test::Vertical => Some([circle(0), edge(1)]),
            Test::Horizontal => Some([circle(0), edge(0)]),
            Test::Rect => Some([circle(0), rect(3)]),
            Test::Circles => Some([circle(0), circle(3)]),
            Test::Boxes => Some([rect(0), rect(4)]),
            Test::Pong => None,
        }
    }

    pub fn is_circle(self) -> bool {
        matches!(self, Self::Circle { .. })
    }

    pub fn is_edge(self) -> bool {
        matches!(self, Self::Edge { .. })
    }

    pub fn write(self, Quantity { axis, measure }: Quantity) -> String {
        let axis = axis.unwrap_or(0);
        match (self, measure) {
            (Self::Circle { centre, radius }, Measure::Low) => format!("{} - {radius}", centre[axis]),
            (Self::Circle { centre, .. }, Measure::Middle) => centre[axis].into(),
            (Self::Circle { centre, radius }, Measure::High) => format!("{} + {radius}", centre[axis]),
            (Self::Circle { radius, .. }, Measure::Size) => format!("2 * {radius}"),
            (Self::Circle { radius, .. }, Measure::Half) => radius.into(),
            (Self::Circle { radius, .. }, Measure::HalfSquared) => format!("{radius} ** 2"),
            (Self::Box { corner, .. }, Measure::Low) => corner[axis].into(),
            (Self::Box { corner, size }, Measure::Middle) => format!("{} + {} / 2", corner[axis], size[axis]),
            (Self::Box { corner, size }, Measure::High) => format!("{} + {}", corner[axis], size[axis]),
            (Self::Box { size, .. }, Measure::Size) => size[axis].into(),
            (Self::Box { size, .. }, _) => format!("{} / 2", size[axis]),
            (Self::Edge { along, at, .. }, _) if axis != along => at.into(),
            (Self::Edge { ends: [from, _], .. }, Measure::Low) => from.into(),
            (Self::Edge { ends: [_, to], .. }, Measure::High) => to.into(),
            (Self::Edge { ends: [from, to], .. }, _) => format!("{to} - {from}"),
        }
    }

    /// The four numbers of the `Rect` around it.
    pub fn bounds(self) -> [String; 4] {
        let parts = [(0, Measure::Low), (1, Measure::Low), (0, Measure::Size), (1, Measure::Size)];
        parts.map(|(axis, measure)| self.write(Quantity { axis: Some(axis), measure }))
    }
}
