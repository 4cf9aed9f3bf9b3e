//! A circle that moves from O to O′ = O + v within one frame, against a segment or a rectangle.
//!
//! It hits at some moment exactly when the path OO′ enters the hit region, that is, comes within r
//! of the obstacle. Unless the path meets the obstacle itself, they are closest at an end of the
//! path or at a corner. So it takes the still test at O and at O′, and a circle of radius r about
//! each corner against the path.
//!
//! The first contact O + t·v is where the path first meets the region's boundary: a line at
//! distance r from a side, or the circle about a corner.

use super::{SidesTest, TurnTest, Verdict};
use crate::geometry::{Body, Circle, Num, Point, Real, Square};

#[derive(Clone, Debug, PartialEq)]
pub struct SweepTest {
    pub circle: Circle,
    pub travel: Point,
    /// What a test of each frame alone finds: before the move, and after it.
    pub frames: [StillTest; 2],
    /// The circle about each corner, against the path.
    corners: Vec<TurnTest>,
    path_meets_obstacle: bool,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StillTest {
    sides: Vec<TurnTest>,
    is_inside: bool,
    pub verdict: Verdict,
}

impl StillTest {
    fn run(circle: Circle, obstacle: Body) -> Self {
        let corners = obstacle.corners();
        let against = |ends: [usize; 2]| TurnTest::run(circle, ends.map(|end| corners[end]));
        let sides: Vec<_> = obstacle.sides().into_iter().map(against).collect();
        let is_inside = SidesTest::run([Body::Point(circle.centre), obstacle]).verdict == Verdict::Overlap;
        let on_sides = sides.iter().map(|side| side.verdict).fold(Verdict::Miss, Verdict::max);
        Self { sides, is_inside, verdict: if is_inside { Verdict::Overlap } else { on_sides } }
    }

    /// From the centre to the obstacle.
    pub fn distance(&self) -> Real {
        self.sides.iter().filter(|_| !self.is_inside).map(TurnTest::distance).min().unwrap_or(Real::ZERO)
    }
}

impl SweepTest {
    pub fn run(circle: Circle, travel: Point, obstacle: Body) -> Self {
        let path = [circle.centre, circle.centre + travel];
        let about = |centre| Circle { centre, ..circle };
        let frames = path.map(|centre| StillTest::run(about(centre), obstacle));
        let corners: Vec<_> = obstacle.corners().into_iter().map(|at| TurnTest::run(about(at), path)).collect();
        let on_path = SidesTest::run([Body::Segment(path), obstacle]).verdict;
        let through = match on_path {
            Verdict::Touch | Verdict::Overlap if circle.r > Num::ZERO => Verdict::Overlap,
            // A moving point is no segment: it only touches one that it crosses.
            _ => Verdict::on_every([on_path], &[Body::Circle(circle), obstacle]),
        };
        let parts = frames.iter().map(|frame| frame.verdict).chain(corners.iter().map(|corner| corner.verdict));
        let verdict = parts.fold(through, Verdict::max);
        Self { circle, travel, frames, corners, path_meets_obstacle: on_path.is_hit(), verdict }
    }

    /// Whether it hits, though neither frame shows that.
    pub fn tunnels(&self) -> bool {
        self.verdict.is_hit() && self.frames.iter().all(|frame| !frame.verdict.is_hit())
    }

    /// The least distance from the path to the obstacle.
    pub fn closest(&self) -> Real {
        let distances = self.frames.iter().map(StillTest::distance).chain(self.corners.iter().map(TurnTest::distance));
        distances.filter(|_| !self.path_meets_obstacle).min().unwrap_or(Real::ZERO)
    }

    /// t: the fraction of the move that is made before the first contact.
    pub fn first_contact(&self) -> Option<Real> {
        if self.frames[0].verdict.is_hit() {
            return Some(Real::ZERO);
        }
        let met = self.corners.iter().filter(|corner| corner.verdict.is_hit());
        let at_corners = met.filter_map(|corner| Some((corner.v() - corner.d()?) / corner.length()));
        let at_sides = self.frames[0].sides.iter().filter_map(|side| self.contact_with(side));
        at_corners.chain(at_sides).min().filter(|_| self.verdict.is_hit())
    }

    /// When the centre comes within r of the side's line, if it is level with the side then.
    fn contact_with(&self, side: &TurnTest) -> Option<Real> {
        let drift = self.travel.cross(side.direction);
        let approaches = drift != Square::ZERO && (drift < Square::ZERO) == (side.across > Square::ZERO);
        let t = approaches.then(|| (side.u().abs() - self.circle.r.into()) / side.measured(drift).abs())?;
        let v = side.v() + t.clone() * side.measured(self.travel.dot(side.direction));
        (t >= Real::ZERO && (Real::ZERO..=side.length()).contains(&v)).then_some(t)
    }
}
