//! Quick distances between shapes, each taken as a box with round corners.

use kurbo::Vec2;

use crate::document::recording::{Bounds, Drawn, Shape};

pub const AXES: [usize; 2] = [0, 1];

pub fn along(vector: Vec2, axis: usize) -> f64 {
    if axis == 0 { vector.x } else { vector.y }
}

pub fn vector([x, y]: [i32; 2]) -> Vec2 {
    Vec2::new(x.into(), y.into())
}

#[derive(Clone, Copy, Debug)]
pub struct Hull {
    pub centre: Vec2,
    /// Half of its width and height.
    pub half: Vec2,
    rounding: f64,
}

impl From<Bounds> for Hull {
    fn from(bounds: Bounds) -> Self {
        let (low, high) = (vector(bounds.low), vector(bounds.high));
        Self { centre: (low + high) / 2.0, half: (high - low) / 2.0, rounding: 0.0 }
    }
}

impl Hull {
    /// The shape lies within this.
    pub fn around(shape: Shape) -> Self {
        let hull = Self::from(shape.bounds());
        Self { rounding: if shape.is_round() { hull.radius() } else { 0.0 }, ..hull }
    }

    /// The shape can be trusted to cover this. Absent if it is too thin or too odd to say.
    pub fn within(shape: Shape) -> Option<Self> {
        let hull = Self::around(shape);
        match shape.stamp.drawn {
            _ if shape.is_box() || shape.is_round() => Some(hull),
            Drawn::Ellipse | Drawn::Sprite => {
                let inner = hull.grown(Vec2::splat(-0.3 * hull.radius()));
                Some(Self { rounding: inner.radius(), ..inner })
            }
            _ => None,
        }
    }

    /// Half of its shorter side.
    pub fn radius(self) -> f64 {
        self.half.x.min(self.half.y)
    }

    /// Its longer side.
    pub fn size(self) -> f64 {
        2.0 * self.half.x.max(self.half.y)
    }

    /// The axis along which it is shorter.
    pub fn thin_axis(self) -> usize {
        usize::from(self.half.y < self.half.x)
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { centre: self.centre + by, ..self }
    }

    pub fn grown(self, by: Vec2) -> Self {
        let grown = Self { half: Vec2::new((self.half.x + by.x).max(0.0), (self.half.y + by.y).max(0.0)), ..self };
        Self { rounding: self.rounding.min(grown.radius()), ..grown }
    }

    /// The room between their shadows on an axis.
    pub fn apart(self, other: Self, axis: usize) -> f64 {
        along(self.centre - other.centre, axis).abs() - along(self.half + other.half, axis)
    }

    /// The distance between them, or minus the depth of their overlap.
    pub fn gap(self, other: Self) -> f64 {
        let rounding = self.rounding + other.rounding;
        let [x, y] = AXES.map(|axis| self.apart(other, axis) + rounding);
        Vec2::new(x.max(0.0), y.max(0.0)).length() + x.max(y).min(0.0) - rounding
    }

    /// From its side to that of `frame`, which it is in, going along `axis` in the direction of `sign`.
    pub fn room(self, frame: Self, axis: usize, sign: f64) -> f64 {
        along(frame.half - self.half, axis) + sign * along(frame.centre - self.centre, axis)
    }

    /// The least room on any side. It is negative if it sticks out.
    pub fn least_room(self, frame: Self) -> f64 {
        let rooms = AXES.into_iter().flat_map(|axis| [-1.0, 1.0].map(|sign| self.room(frame, axis, sign)));
        rooms.fold(f64::MAX, f64::min)
    }

    /// How far along `travel` a point that starts at `from` is in the middle of crossing this, if it does cross.
    pub fn crossed(self, from: Vec2, travel: Vec2) -> Option<f64> {
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
        for axis in AXES.into_iter().filter(|axis| along(travel, *axis) != 0.0) {
            let side = |sign: f64| along(self.centre + self.half * sign - from, axis) / along(travel, axis);
            (enters, leaves) = (enters.max(side(-1.0).min(side(1.0))), leaves.min(side(-1.0).max(side(1.0))));
        }
        let middle = (enters + leaves) / 2.0;
        let point = Self { centre: from + travel * middle, half: Vec2::ZERO, rounding: 0.0 };
        (enters <= leaves && point.gap(self) < 0.0).then_some(middle)
    }
}
