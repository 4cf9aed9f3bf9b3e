//! The edge test as most programs write it: the right steps, in f64.
//!
//! The guard x − r ≤ cx ≤ x + r and the difference cx − x are rounded separately. At a decimal
//! tangency the guard can pass while r² − (cx − x)² comes out just under zero. Its root is NaN,
//! every comparison with NaN is false, and the touch reads as a miss.

use super::{FAULTY, Preset};
use crate::collision::{Place, Verdict};
use crate::geometry::{Num, Point};
use crate::rule::{Allowance, EdgeEvidence, Subject};

pub const RULE: Preset = Preset {
    name: "float",
    subjects: &[Subject::Edge, Subject::Rect],
    python: include_str!("../../../assets/python/floats.py"),
    remedy: include_str!("../../../assets/python/decimals.py"),
    amend_edge: |test| in_floats(test, [test.edge.at, test.edge.from, test.edge.to].map(Num::to_f64)),
    amend_rect: |test| {
        let (rect, centre) = (test.rect, test.circle.centre);
        let [x, y, w, h, cx, cy] = [rect.x, rect.y, rect.w, rect.h, centre.x, centre.y].map(Num::to_f64);
        let (right, bottom) = (x + w, y + h);
        let sides = [[x, y, bottom], [y, x, right], [right, y, bottom], [bottom, x, right]];
        test.edges.iter_mut().zip(sides).for_each(|(edge, numbers)| in_floats(edge, numbers));
        (test.within, test.far_sides) = (Some([x < cx, y < cy, cx < right, cy < bottom]), Some([right, bottom]));
    },
    ..FAULTY
};

fn in_floats(edge: &mut EdgeEvidence, numbers: [f64; 3]) {
    let work = FloatWork::run(edge.upright_centre(), edge.circle.r, numbers);
    edge.test.verdict = work.place.map_or(Verdict::Miss, |place| place.verdict(work.d == 0.0));
    (edge.test.limits, edge.allowance) = (None, Allowance::Floats(work));
}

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
    fn run(centre: Point, r: Num, [x, y1, y2]: [f64; 3]) -> Self {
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
}
