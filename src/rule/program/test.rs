//! The six tests that a pupil's function can be written for, and the numbers that each one gives it.

use crate::collision::{Approach, Pair};
use crate::geometry::{Axis, Body, Circle, Edge, Num, Rect};

/// A test's numbers, in the order of its names. The places after those hold zero.
pub type Numbers = [Num; 8];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Test {
    Vertical,
    Horizontal,
    #[default]
    Rect,
    Circles,
    Boxes,
    Pong,
}

impl Test {
    pub const ALL: [Self; 6] = [Self::Vertical, Self::Horizontal, Self::Rect, Self::Circles, Self::Boxes, Self::Pong];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The name by which its function is found.
    pub fn function(self) -> &'static str {
        ["hits_vertical", "hits_horizontal", "hits_rect", "hits_circle", "hits_box", "move_ball"][self as usize]
    }

    /// The names that a call may use. Pong's last three are the court's width and a paddle's size.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Vertical => &["cx", "cy", "r", "x", "y1", "y2"],
            Self::Horizontal => &["cx", "cy", "r", "y", "x1", "x2"],
            Self::Rect => &["cx", "cy", "r", "x", "y", "w", "h"],
            Self::Circles => &["x1", "y1", "r1", "x2", "y2", "r2"],
            Self::Boxes => &["x1", "y1", "w1", "h1", "x2", "y2", "w2", "h2"],
            Self::Pong => &["x", "y", "dx", "dy", "s", "Y", "paddles", "X", "w", "h"],
        }
    }

    /// Among its names.
    pub(super) fn place_of(self, name: &str) -> Option<usize> {
        self.names().iter().position(|own| *own == name)
    }

    pub fn usual_call(self) -> String {
        let count = if self == Self::Pong { 7 } else { self.names().len() };
        format!("{}({})", self.function(), self.names()[..count].join(", "))
    }

    /// The test that is about such a pair, and the pair's numbers.
    pub fn of(pair: &Pair) -> Option<(Self, Numbers)> {
        let zero = Num::ZERO;
        if let Some((Circle { centre, r }, edge)) = pair.as_edge() {
            let test = if edge.axis == Axis::Vertical { Self::Vertical } else { Self::Horizontal };
            return Some((test, [centre.x, centre.y, r, edge.at, edge.from, edge.to, zero, zero]));
        }
        match pair.bodies {
            _ if pair.travel.is_some() => None,
            [Body::Circle(a), Body::Rect(b)] => {
                Some((Self::Rect, [a.centre.x, a.centre.y, a.r, b.x, b.y, b.w, b.h, zero]))
            }
            [Body::Circle(a), Body::Circle(b)] => {
                Some((Self::Circles, [a.centre.x, a.centre.y, a.r, b.centre.x, b.centre.y, b.r, zero, zero]))
            }
            [Body::Rect(a), Body::Rect(b)] => Some((Self::Boxes, [a.x, a.y, a.w, a.h, b.x, b.y, b.w, b.h])),
            _ => None,
        }
    }

    /// Absent for Pong, which is not about a pair.
    pub fn pair(self, [a, b, c, d, e, f, g, h]: Numbers) -> Option<Pair> {
        let (circle, general) =
            (Circle::new(a, b, c), |bodies| Pair { bodies, travel: None, approach: Approach::General });
        Some(match self {
            Self::Vertical => Pair::circle_and_edge(circle, Edge::new(Axis::Vertical, d, e, f)),
            Self::Horizontal => Pair::circle_and_edge(circle, Edge::new(Axis::Horizontal, d, e, f)),
            Self::Rect => Pair::circle_and_rect(circle, Rect::new(d, e, f, g)),
            Self::Circles => general([circle, Circle::new(d, e, f)].map(Body::Circle)),
            Self::Boxes => general([Rect::new(a, b, c, d), Rect::new(e, f, g, h)].map(Body::Rect)),
            Self::Pong => return None,
        })
    }
}
