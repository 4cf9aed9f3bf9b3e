//! Any one shape, seen as every point within some radius of the figure that its corners span.

use super::{Circle, Num, Point, Polygon, Rect, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Body {
    Point(Point),
    Circle(Circle),
    Segment([Point; 2]),
    Rect(Rect),
    Polygon(Polygon),
}

/// The kinds of body, simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Form {
    Point,
    Circle,
    Segment,
    Rect,
    Polygon,
}

impl Form {
    pub const ALL: [Self; 5] = [Self::Point, Self::Circle, Self::Segment, Self::Rect, Self::Polygon];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Body {
    pub fn form(&self) -> Form {
        match self {
            Self::Point(_) => Form::Point,
            Self::Circle(_) => Form::Circle,
            Self::Segment(_) => Form::Segment,
            Self::Rect(_) => Form::Rect,
            Self::Polygon(_) => Form::Polygon,
        }
    }

    /// A circle's only corner is its centre.
    pub fn corners(&self) -> Vec<Point> {
        match self {
            Self::Point(point) | Self::Circle(Circle { centre: point, .. }) => vec![*point],
            Self::Segment(ends) => ends.to_vec(),
            Self::Rect(rect) => rect.corners().to_vec(),
            Self::Polygon(polygon) => polygon.corners().to_vec(),
        }
    }

    /// Each side as the indices of its ends. A segment is its own only side.
    pub fn sides(&self) -> Vec<[usize; 2]> {
        let count = self.corners().len();
        (0..if count > 2 { count } else { count - 1 }).map(|from| [from, (from + 1) % count]).collect()
    }

    pub fn radius(&self) -> Num {
        if let Self::Circle(circle) = self { circle.r } else { Num::ZERO }
    }

    pub fn anchor(&self) -> Point {
        match self {
            Self::Point(point) | Self::Circle(Circle { centre: point, .. }) | Self::Segment([point, _]) => *point,
            Self::Rect(rect) => rect.anchor(),
            Self::Polygon(polygon) => polygon.corners()[0],
        }
    }

    pub fn has_inside(&self) -> bool {
        match self {
            Self::Point(_) | Self::Segment(_) => false,
            Self::Circle(circle) => circle.r > Num::ZERO,
            Self::Rect(rect) => rect.w.min(rect.h) > Num::ZERO,
            Self::Polygon(polygon) => polygon.winding() != Square::ZERO,
        }
    }

    /// The smallest rectangle that holds its corners.
    pub fn bounds(&self) -> Rect {
        let extreme = |pick: fn(Num, Num) -> Num| {
            self.corners().into_iter().fold(self.anchor(), |a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y)))
        };
        Rect::spanning(extreme(Num::min), extreme(Num::max))
    }

    pub fn shifted(mut self, shift: Point) -> Self {
        let slide = |points: &mut [Point]| points.iter_mut().for_each(|point| *point = *point + shift);
        match &mut self {
            Self::Point(point) | Self::Circle(Circle { centre: point, .. }) => *point = *point + shift,
            Self::Segment(ends) => slide(ends),
            Self::Rect(rect) => (rect.x, rect.y) = (rect.x + shift.x, rect.y + shift.y),
            Self::Polygon(polygon) => slide(polygon.corners_mut()),
        }
        self
    }
}
