//! A circle, centre O(cx, cy) and radius r, against the edge from A(x, y1) to B(x, y2).
//!
//! The circle reaches the edge's line only if |cx − x| ≤ r. Slide it up until it only touches A,
//! and let M be (cx, y1). Triangle OAM is right-angled at M with |OA| = r and |MA| = |cx − x|, so
//! |OM| = d = √(r² − (cx − x)²). The same holds below B: a hit is y1 − d ≤ cy ≤ y2 + d.
//!
//! A horizontal edge is first reflected in y = x, which keeps every distance.

use std::cmp::Ordering;

use super::Verdict;
use crate::geometry::{Circle, Edge, Num, Point, Root};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EdgeTest {
    pub circle: Circle,
    pub edge: Edge,
    /// d, and where the centre lies against the limits. Absent outside the strip x − r ≤ cx ≤ x + r.
    pub limits: Option<(Root, Place)>,
    pub verdict: Verdict,
}

/// Where cy lies against the limits y1 − d and y2 + d.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Before,
    OnFirstLimit,
    Between,
    OnSecondLimit,
    After,
}

impl Place {
    /// From how d compares with y1 − cy, and with cy − y2.
    pub fn from_slack(first: Ordering, second: Ordering) -> Self {
        match (first, second) {
            (Ordering::Less, _) => Self::Before,
            (_, Ordering::Less) => Self::After,
            (Ordering::Equal, _) => Self::OnFirstLimit,
            (_, Ordering::Equal) => Self::OnSecondLimit,
            _ => Self::Between,
        }
    }

    pub fn verdict(self, grazes_line: bool) -> Verdict {
        match self {
            Self::Before | Self::After => Verdict::Miss,
            Self::Between if !grazes_line => Verdict::Overlap,
            _ => Verdict::Touch,
        }
    }
}

impl EdgeTest {
    /// ```
    /// use nearmiss::collision::{EdgeTest, Verdict};
    /// use nearmiss::geometry::{Circle, Edge, Num, Point};
    /// let circle = Circle { centre: Point::whole(170, 60), r: Num::whole(50) };
    /// let edge = Edge::between(Point::whole(200, 100), Point::whole(200, 180)).unwrap();
    /// let test = EdgeTest::run(circle, edge);
    /// assert_eq!(test.verdict, Verdict::Touch);
    /// assert_eq!(test.d().and_then(|d| d.exact()), Some(Num::whole(40)));
    /// ```
    pub fn run(circle: Circle, edge: Edge) -> Self {
        let outside = Self { circle, edge, limits: None, verdict: Verdict::Miss };
        Root::leg(circle.r, outside.offset()).map_or(outside, |d| outside.with_d(d))
    }

    /// The comparison with y1 − d and y2 + d.
    pub fn with_d(self, d: Root) -> Self {
        let along = self.upright_centre().y;
        let place = Place::from_slack(d.compare(self.edge.from - along), d.compare(along - self.edge.to));
        Self { limits: Some((d, place)), verdict: place.verdict(self.offset() == self.circle.r), ..self }
    }

    /// The centre, reflected if the edge had to be.
    pub fn upright_centre(&self) -> Point {
        self.edge.axis.upright(self.circle.centre)
    }

    /// |cx − x|: how far the centre is from the edge's line.
    pub fn offset(&self) -> Num {
        (self.upright_centre().x - self.edge.at).abs()
    }

    pub fn d(&self) -> Option<Root> {
        self.limits.map(|(d, _)| d)
    }
}
