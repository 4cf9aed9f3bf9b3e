//! A circle that moves from O to O′ = O + v within one frame, against a segment or a rectangle.
//!
//! It hits at some moment exactly when the path OO′ enters the hit region, that is, comes within r
//! of the obstacle. Unless the path meets the obstacle itself, they are closest at an end of the
//! path or at a corner. So it takes the still test at O and at O′, and a circle of radius r about
//! each corner against the path.
//!
//! The first contact O + t·v is where the path first meets the region's boundary: a line at
//! distance r from a side, or the circle about a corner.
//!
//! Any other mover and obstacle come to the same: the anchor, with both radii, against the hit region's corners.

use super::bounce::{Vector, along, vector};
use super::{AxesTest, HitRegion, Pair};
use super::{SidesTest, TurnTest, Verdict};
use crate::geometry::Polygon;
use crate::geometry::{Body, Circle, Num, Point, Real, Square};

#[derive(Clone, Debug, PartialEq)]
pub struct SweepTest {
    pub circle: Circle,
    pub travel: Point,
    pub obstacle: Body,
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
    pub(super) fn of(pair: &Pair, travel: Point) -> Self {
        let HitRegion { corners, r } = HitRegion::of(pair);
        let obstacle = match (pair.bodies, &corners[..]) {
            ([Body::Circle(_), own @ (Body::Segment(_) | Body::Rect(_))], _) => own,
            (_, [a, b]) => Body::Segment([*a, *b]),
            _ => Polygon::new(&corners).map_or(Body::Segment([corners[0]; 2]), Body::Polygon),
        };
        let test = Self::run(Circle { centre: pair.bodies[0].anchor(), r }, travel, obstacle);
        Self { verdict: Verdict::on_every([test.verdict], &pair.bodies), ..test }
    }

    pub fn run(circle: Circle, travel: Point, obstacle: Body) -> Self {
        let path = [circle.centre, circle.centre + travel];
        let about = |centre| Circle { centre, ..circle };
        let frames = path.map(|centre| StillTest::run(about(centre), obstacle));
        let corners: Vec<_> = obstacle.corners().into_iter().map(|at| TurnTest::run(about(at), path)).collect();
        let on_path = match obstacle {
            Body::Polygon(_) => AxesTest::run([Body::Segment(path), obstacle]).verdict,
            _ => SidesTest::run([Body::Segment(path), obstacle]).verdict,
        };
        let through = match on_path {
            Verdict::Touch | Verdict::Overlap if circle.r > Num::ZERO => Verdict::Overlap,
            // A moving point is no segment: it only touches one that it crosses.
            _ => Verdict::on_every([on_path], &[Body::Circle(circle), obstacle]),
        };
        let parts = frames.iter().map(|frame| frame.verdict).chain(corners.iter().map(|corner| corner.verdict));
        let verdict = parts.fold(through, Verdict::max);
        Self { circle, travel, obstacle, frames, corners, path_meets_obstacle: on_path.is_hit(), verdict }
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

    /// The way that the hit region's boundary faces at the first contact, unless it starts in contact.
    pub(super) fn normal(&self) -> Option<Vector> {
        let t = self.first_contact().filter(|_| !self.frames[0].verdict.is_hit())?;
        let (start, corners) = (self.circle.centre, self.obstacle.corners());
        let unit = |way: Vector| {
            let length = (way[0].clone() * way[0].clone() + way[1].clone() * way[1].clone()).sqrt();
            way.map(|part| part / length.clone())
        };
        let facing = |side: &TurnTest| {
            let square = Point::new(side.direction.y, -side.direction.x);
            let outwards =
                if square.dot(start - side.ends[0]) > Square::ZERO { square } else { Point::default() - square };
            // A path through a corner also crosses the line of the far side there.
            corners
                .iter()
                .all(|corner| outwards.dot(*corner - side.ends[0]) <= Square::ZERO)
                .then(|| unit(vector(outwards)))
        };
        let met = self.frames[0].sides.iter().filter(|side| self.contact_with(side).as_ref() == Some(&t));
        met.filter_map(facing).max_by_key(|[x, _]| x.clone().abs()).or_else(|| {
            let from = |corner: &Point| along(&vector(start - *corner), &vector(self.travel), &t);
            let nearest =
                corners.iter().map(from).min_by_key(|[x, y]| x.clone() * x.clone() + y.clone() * y.clone())?;
            // With no radius, it has met the end of a line head on.
            Some(unit(if self.circle.r > Num::ZERO { nearest } else { vector(Point::default() - self.travel) }))
        })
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
