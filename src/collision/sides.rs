//! Points and segments against straight-sided shapes, by which side of a line each point is on.
//!
//! For the line from A to B, s(P) = (xB − xA)(yP − yA) − (yB − yA)(xP − xA) is zero on the line,
//! positive on one side and negative on the other.
//!
//! - A point is in a convex polygon when it is on the inner side of every side.
//! - A segment meets a point, a segment or a rectangle when neither lies wholly on one side of the
//!   other's line, and their boxes meet. The boxes settle the case in which all is on one line, and
//!   stand for a rectangle's own four lines.

use super::{IntervalTest, Verdict};
use crate::geometry::{Body, Num, Square};

#[derive(Clone, Debug, PartialEq)]
pub struct SidesTest {
    pub lines: Vec<LineCheck>,
    /// A polygon with an inside needs none.
    pub boxes: Option<IntervalTest>,
    /// Whether these are two segments on one line that share more than a point.
    pub shares_stretch: bool,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LineCheck {
    /// The body that the line belongs to.
    pub owner: usize,
    /// The corners that it runs from and to.
    pub ends: [usize; 2],
    /// s, for each corner of the other body.
    pub sides: Vec<Square>,
    pub verdict: Verdict,
}

impl SidesTest {
    pub fn run(bodies: [Body; 2]) -> Self {
        let owners = [1, 0].into_iter().filter(|owner| !matches!(bodies[*owner], Body::Rect(_)));
        let sides = owners.flat_map(|owner| bodies[owner].sides().into_iter().map(move |ends| (owner, ends)));
        let lines: Vec<_> = sides.filter_map(|(owner, ends)| LineCheck::run(&bodies, owner, ends)).collect();
        let is_enclosed = matches!(bodies[1], Body::Polygon(_)) && bodies[1].has_inside();
        let boxes = (!is_enclosed).then(|| IntervalTest::run(bodies));
        let checks = lines.iter().map(|line| line.verdict).chain(boxes.map(|boxes| boxes.verdict));
        let verdict = Verdict::on_every(checks, &bodies);

        // Two segments have no inside, yet overlap if they cross or run along each other.
        let segments_meet = verdict.is_hit() && matches!(bodies, [Body::Segment(_), Body::Segment(_)]);
        let cross = segments_meet && lines.len() == 2 && lines.iter().all(|line| line.verdict == Verdict::Overlap);
        let shares_stretch = segments_meet
            && lines.iter().flat_map(|line| &line.sides).all(|side| *side == Square::ZERO)
            && boxes.iter().flat_map(|boxes| boxes.axes).any(|axis| axis.shared() > Num::ZERO);
        Self { lines, boxes, shares_stretch, verdict: if cross || shares_stretch { Verdict::Overlap } else { verdict } }
    }
}

impl LineCheck {
    /// Two ends in one place make no line.
    fn run(bodies: &[Body; 2], owner: usize, mut ends: [usize; 2]) -> Option<Self> {
        // Clockwise, so that the inner side is always the positive one.
        if matches!(bodies[owner], Body::Polygon(polygon) if polygon.winding() < Square::ZERO) {
            ends.reverse();
        }
        let line = ends.map(|end| bodies[owner].corners()[end]);
        let sides: Vec<_> = bodies[1 - owner].corners().into_iter().map(|corner| corner.side_of(line)).collect();
        let (least, most) = (*sides.iter().min()?, *sides.iter().max()?);
        let gap = if bodies[owner].has_inside() { Square::ZERO - most } else { least.max(Square::ZERO - most) };
        (line[0] != line[1]).then(|| Self { owner, ends, sides, verdict: Verdict::from_gap(gap.cmp(&Square::ZERO)) })
    }
}
