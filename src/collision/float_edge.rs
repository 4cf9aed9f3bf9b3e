//! The edge test as most programs write it: the right steps, in f64.
//!
//! The guard x − r ≤ cx ≤ x + r and the difference cx − x are rounded separately. At a decimal
//! tangency the guard can pass while r² − (cx − x)² comes out just under zero. Its root is NaN,
//! every comparison with NaN is false, and the touch reads as a miss.

use super::{Place, Verdict};
use crate::geometry::{Num, Point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FloatWork {
    /// x − r and x + r.
    pub strip: [f64; 2],
    pub in_strip: bool,
    pub offset: f64,
    pub under_root: f64,
    pub d: f64,
    /// y1 − d and y2 + d.
    pub limits: [f64; 2],
    /// Absent outside the strip, and when d is NaN.
    pub place: Option<Place>,
}

impl FloatWork {
    pub(super) fn run(centre: Point, r: Num, [x, y1, y2]: [f64; 3]) -> Self {
        let [cx, cy, r] = [centre.x, centre.y, r].map(Num::to_f64);
        let strip = [x - r, x + r];
        let in_strip = strip[0] <= cx && cx <= strip[1];
        let offset = (cx - x).abs();
        let under_root = r * r - offset * offset;
        let d = under_root.sqrt();
        let limits = [y1 - d, y2 + d];
        let slack = cy.partial_cmp(&limits[0]).zip(limits[1].partial_cmp(&cy));
        let place = slack.filter(|_| in_strip).map(|(first, second)| Place::from_slack(first, second));
        Self { strip, in_strip, offset, under_root, d, limits, place }
    }

    pub(super) fn verdict(&self) -> Verdict {
        self.place.map_or(Verdict::Miss, |place| place.verdict(self.d == 0.0))
    }
}
