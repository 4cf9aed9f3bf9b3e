//! One thing that a game drew.

use super::Colour;
use crate::geometry::{Body, Circle, Num, Point, Polygon, Rect};

/// The same from frame to frame, for as long as the shape is drawn in each. They count up from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ShapeId(pub u32);

/// A line of the game that drew something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// Without its folder.
    pub file: String,
    pub line: u32,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Drawn {
    /// A circle too.
    Ellipse,
    Rect,
    Polygon,
    Line,
    /// A picture whose visible part is a rectangle.
    Image,
    /// A round picture.
    Disc,
    /// A picture of any other outline.
    Sprite,
    Text,
}

/// All that is known of a shape but its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stamp {
    /// Its place in the file. Text gets a new stamp when its words change.
    pub number: usize,
    /// The same for all that one line draws.
    pub source: usize,
    pub drawn: Drawn,
    pub colour: Colour,
    /// Of what is visible.
    pub size: [i32; 2],
    /// How thick a line or an outline is. A filled shape has 0.
    pub stroke: i32,
    /// The corners of a polygon or line. For a picture, where its visible part starts and then its whole size.
    pub(super) pairs: Vec<[i32; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape<'a> {
    pub id: ShapeId,
    pub stamp: &'a Stamp,
    /// The top left corner of what is visible.
    pub at: [i32; 2],
}

/// A box in whole pixels, by axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub low: [i32; 2],
    pub high: [i32; 2],
}

impl Drawn {
    pub fn is_picture(self) -> bool {
        matches!(self, Self::Image | Self::Disc | Self::Sprite)
    }

    /// Whether one thing can be drawn as both, as a picture is when it turns.
    pub fn is_like(self, other: Self) -> bool {
        self == other || (self.is_picture() && other.is_picture())
    }
}

impl Bounds {
    pub fn new(low: [i32; 2], size: [i32; 2]) -> Self {
        Self { low, high: [low[0] + size[0], low[1] + size[1]] }
    }

    pub fn rect(self) -> Rect {
        Rect::spanning(point(self.low), point(self.high))
    }
}

impl Shape<'_> {
    pub fn colour(self) -> Colour {
        self.stamp.colour
    }

    pub fn is_text(self) -> bool {
        self.stamp.drawn == Drawn::Text
    }

    pub fn is_picture(self) -> bool {
        self.stamp.drawn.is_picture()
    }

    /// Only its outline was drawn.
    pub fn is_hollow(self) -> bool {
        self.stamp.stroke > 0 && self.stamp.drawn != Drawn::Line
    }

    pub fn is_round(self) -> bool {
        let Stamp { drawn, size: [w, h], .. } = *self.stamp;
        drawn == Drawn::Disc || (drawn == Drawn::Ellipse && w == h)
    }

    /// Whether it fills its bounds.
    pub fn is_box(self) -> bool {
        matches!(self.stamp.drawn, Drawn::Rect | Drawn::Image) || self.thin_axis().is_some()
    }

    /// In English, as the command line's JSON and the catalogues' choices have it.
    pub fn noun(self) -> &'static str {
        match self.stamp.drawn {
            Drawn::Ellipse if self.is_round() => "circle",
            Drawn::Ellipse => "ellipse",
            Drawn::Rect => "rect",
            Drawn::Polygon => "polygon",
            Drawn::Line => "line",
            Drawn::Image | Drawn::Disc | Drawn::Sprite => "image",
            Drawn::Text => "text",
        }
    }

    /// Of what is visible.
    pub fn bounds(self) -> Bounds {
        let (mut low, mut size) = (self.at, self.stamp.size);
        if let Some(axis) = self.thin_axis() {
            low[axis] -= (self.stamp.stroke - 1) / 2;
            size[axis] = self.stamp.stroke;
        }
        Bounds::new(low, size)
    }

    /// What `colliderect` would test: a picture with its clear margins.
    pub fn outer_bounds(self) -> Bounds {
        match self.stamp.pairs[..] {
            [[left, top], size] if self.is_picture() => Bounds::new([self.at[0] - left, self.at[1] - top], size),
            _ => self.bounds(),
        }
    }

    /// An outline that no body has is given by its bounds, and an oval by twelve of its points.
    pub fn body(self) -> Body {
        let rect = self.bounds().rect();
        let centre = Point::new(rect.x + rect.w / 2, rect.y + rect.h / 2);
        let corners: Vec<_> = match self.stamp.drawn {
            _ if self.is_round() => return Body::Circle(Circle { centre, r: rect.w.max(rect.h) / 2 }),
            _ if self.is_box() => Vec::new(),
            Drawn::Line | Drawn::Polygon => self.stamp.pairs.iter().map(|at| point(self.at) + point(*at)).collect(),
            Drawn::Ellipse => {
                const SINES: [i64; 12] = [0, 50, 87, 100, 87, 50, 0, -50, -87, -100, -87, -50];
                let along = |size: Num, hour: usize| size * SINES[hour % 12] / 200;
                (0..12).map(|hour| centre + Point::new(along(rect.w, hour + 3), along(rect.h, hour))).collect()
            }
            _ => Vec::new(),
        };
        match corners[..] {
            [a, b] => Body::Segment([a, b]),
            _ => Polygon::new(&corners).map_or(Body::Rect(rect), Body::Polygon),
        }
    }

    /// The axis across an upright or flat line.
    fn thin_axis(self) -> Option<usize> {
        match (self.stamp.drawn, &self.stamp.pairs[..]) {
            (Drawn::Line, [a, b]) => (0..2).find(|axis| a[*axis] == b[*axis]),
            _ => None,
        }
    }
}

fn point([x, y]: [i32; 2]) -> Point {
    Point::whole(x.into(), y.into())
}
