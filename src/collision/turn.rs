//! A circle, centre O and radius r, against a segment AB of length L at any slant.
//!
//! Turn the plane about A until B is straight below A. A turn keeps every distance, and leaves the
//! centre u = (AO × AB) / L to the right of A and v = (AO · AB) / L below it. Now the vertical
//! edge's test applies: with d = √(r² − u²), a hit is |u| ≤ r and −d ≤ v ≤ L + d.
//!
//! L is seldom a decimal, so every length is multiplied by L before it is compared.

use super::{Place, Verdict};
use crate::geometry::{Circle, Point, Real, Square, compare_root};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurnTest {
    pub circle: Circle,
    pub ends: [Point; 2],
    /// AB, or straight down if the segment is a single point.
    pub direction: Point,
    /// u·L.
    pub across: Square,
    /// v·L.
    pub along: Square,
    /// Where v lies against its limits, unless the centre is outside the strip.
    pub place: Option<Place>,
    pub verdict: Verdict,
}

impl TurnTest {
    pub fn run(circle: Circle, ends @ [a, b]: [Point; 2]) -> Self {
        let direction = if a == b { Point::whole(0, 1) } else { b - a };
        let (across, along) = ((circle.centre - a).cross(direction), (circle.centre - a).dot(direction));
        // (d·L)².
        let room = circle.r.squared().times(direction.dot(direction)) - across.times(across);
        let slack = |past_end: Point| compare_root(&room, past_end.dot(direction));
        let strip = room.cmp(&0.into());
        let place = strip.is_ge().then(|| Place::from_slack(slack(a - circle.centre), slack(circle.centre - b)));
        let verdict = place.map_or(Verdict::Miss, |place| place.verdict(strip.is_eq()));
        Self { circle, ends, direction, across, along, place, verdict }
    }

    pub fn length(&self) -> Real {
        self.measured((self.ends[1] - self.ends[0]).dot(self.direction))
    }

    pub fn u(&self) -> Real {
        self.measured(self.across)
    }

    pub fn v(&self) -> Real {
        self.measured(self.along)
    }

    pub fn d(&self) -> Option<Real> {
        let u_squared = Real::from(self.across) * self.across.into() / self.direction.dot(self.direction).into();
        self.place.map(|_| (Real::from(self.circle.r.squared()) - u_squared).sqrt())
    }

    /// From the centre to the segment.
    pub fn distance(&self) -> Real {
        let [from_a, from_b] = self.ends.map(|end| self.circle.centre - end);
        match (self.along <= Square::ZERO, from_b.dot(self.direction) >= Square::ZERO) {
            (true, _) => Real::root(from_a.dot(from_a)),
            (_, true) => Real::root(from_b.dot(from_b)),
            _ => self.u().abs(),
        }
    }

    /// A product with the direction, as a length.
    pub(super) fn measured(&self, product: Square) -> Real {
        Real::from(product) / Real::root(self.direction.dot(self.direction))
    }
}
