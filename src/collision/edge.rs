//! A circle, centre O(cx, cy) and radius r, against the edge from A(x, y1) to B(x, y2).
//!
//! The circle reaches the edge's line only if |cx − x| ≤ r. Slide it up until it only touches A,
//! and let M be (cx, y1). Triangle OAM is right-angled at M with |OA| = r and |MA| = |cx − x|, so
//! |OM| = d = √(r² − (cx − x)²). The same holds below B: a hit is y1 − d ≤ cy ≤ y2 + d.
//!
//! A horizontal edge is first reflected in y = x, which keeps every distance.

use std::cmp::Ordering;

use super::{FloatWork, Rule, Verdict};
use crate::geometry::{Circle, Edge, Num, Point, Root};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EdgeTest {
    pub circle: Circle,
    pub edge: Edge,
    pub rule: Rule,
    pub reach: Reach,
}

/// Whether the centre is in the strip x − r ≤ cx ≤ x + r, and what was found there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    OutsideStrip,
    /// `d` is how far past an end the rule lets the centre be.
    InStrip {
        d: Root,
        place: Place,
    },
    /// The `float` rule's own numbers.
    Floats(FloatWork),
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
    pub(super) fn from_slack(first: Ordering, second: Ordering) -> Self {
        match (first, second) {
            (Ordering::Less, _) => Self::Before,
            (_, Ordering::Less) => Self::After,
            (Ordering::Equal, _) => Self::OnFirstLimit,
            (_, Ordering::Equal) => Self::OnSecondLimit,
            _ => Self::Between,
        }
    }

    pub(super) fn verdict(self, grazes_line: bool) -> Verdict {
        match self {
            Self::Before | Self::After => Verdict::Miss,
            Self::Between if !grazes_line => Verdict::Overlap,
            _ => Verdict::Touch,
        }
    }
}

impl EdgeTest {
    /// ```
    /// use nearmiss::collision::{EdgeTest, Rule, Verdict};
    /// use nearmiss::geometry::{Circle, Edge, Num, Point};
    /// let circle = Circle { centre: Point::whole(170, 60), r: Num::whole(50) };
    /// let edge = Edge::between(Point::whole(200, 100), Point::whole(200, 180)).unwrap();
    /// let test = EdgeTest::run(circle, edge, Rule::Exact);
    /// assert_eq!(test.verdict(), Verdict::Touch);
    /// assert_eq!(test.d().and_then(|d| d.exact()), Some(Num::whole(40)));
    /// ```
    pub fn run(circle: Circle, edge: Edge, rule: Rule) -> Self {
        let centre = edge.axis.upright(circle.centre);
        Self { circle, edge, rule, reach: against_vertical(centre, circle.r, edge, rule) }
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
        match self.reach {
            Reach::InStrip { d, .. } => Some(d),
            Reach::OutsideStrip | Reach::Floats(_) => None,
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self.reach {
            Reach::OutsideStrip => Verdict::Miss,
            Reach::InStrip { place, .. } => {
                // With no d there is no limit to touch: level with an end is like level with the middle.
                let is_level = self.rule == Rule::NoD && place.verdict(false).is_hit();
                let place = if is_level { Place::Between } else { place };
                place.verdict(self.offset() == self.circle.r)
            }
            Reach::Floats(work) => work.verdict(),
        }
    }
}

fn against_vertical(centre: Point, r: Num, edge: Edge, rule: Rule) -> Reach {
    if rule == Rule::Float {
        return Reach::Floats(FloatWork::run(centre, r, [edge.at, edge.from, edge.to].map(Num::to_f64)));
    }
    let Some(leg) = Root::leg(r, centre.x - edge.at) else {
        return Reach::OutsideStrip;
    };
    let d = match rule {
        Rule::BoundingBox => Root::from_length(r),
        Rule::NoD => Root::from_length(Num::ZERO),
        _ => leg,
    };
    let place = Place::from_slack(d.compare(edge.from - centre.y), d.compare(centre.y - edge.to));
    Reach::InStrip { d, place }
}
