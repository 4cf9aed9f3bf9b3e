//! A convex polygon against a circle, a segment, a rectangle or a polygon, by separating axes.
//!
//! Two convex shapes miss exactly when a line fits between them, and then their shadows on an axis
//! at right angles to that line have a gap. If any line fits, one parallel to a side does, or, for
//! a circle, one at right angles to the way from its centre O to the nearest corner.
//!
//! On the axis with direction n, the point P casts its shadow at (P · n) / |n|, and a circle's
//! shadow reaches r to each side of its centre's. Lengths are multiplied by |n| to be compared.

use super::Verdict;
use crate::geometry::{Body, Num, Point, Real, Square, compare_root};

#[derive(Clone, Debug, PartialEq)]
pub struct AxesTest {
    pub axes: Vec<AxisCheck>,
    pub verdict: Verdict,
}

/// Why an axis is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AxisSource {
    /// At right angles to the side of this body between these corners.
    Side(usize, [usize; 2]),
    /// From the circle's centre to this corner of the polygon.
    Corner(usize),
    /// The x or the y axis, for shapes that have no area and may lie on one line.
    Plane(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AxisCheck {
    pub source: AxisSource,
    /// n. It points to the right, or else straight down.
    pub direction: Point,
    /// The least and the greatest P · n over each body's corners.
    products: [[Square; 2]; 2],
    radius: Num,
    pub verdict: Verdict,
}

impl AxesTest {
    /// The polygon comes second.
    pub fn run(bodies: [Body; 2]) -> Self {
        let (mut axes, corners) = (Vec::<AxisCheck>::new(), bodies.each_ref().map(Body::corners));
        for (source, direction) in candidates(&bodies) {
            let is_new = axes.iter().all(|axis| axis.direction.cross(direction) != Square::ZERO);
            if is_new && direction != Point::default() {
                axes.push(AxisCheck::run(&corners, bodies[0].radius(), source, direction));
            }
        }
        Self { verdict: Verdict::on_every(axes.iter().map(|axis| axis.verdict), &bodies), axes }
    }
}

fn candidates(bodies: &[Body; 2]) -> Vec<(AxisSource, Point)> {
    let mut found = Vec::new();
    for owner in [1, 0] {
        let corners = bodies[owner].corners();
        found.extend(bodies[owner].sides().into_iter().map(|ends| {
            let side = corners[ends[1]] - corners[ends[0]];
            (AxisSource::Side(owner, ends), Point::new(side.y, -side.x))
        }));
    }
    if let Body::Circle(circle) = bodies[0] {
        let ways = bodies[1].corners().into_iter().map(|corner| corner - circle.centre).enumerate();
        found.extend(ways.min_by_key(|(_, way)| way.dot(*way)).map(|(corner, way)| (AxisSource::Corner(corner), way)));
    }
    if !bodies[1].has_inside() {
        found.extend([(AxisSource::Plane(0), Point::whole(1, 0)), (AxisSource::Plane(1), Point::whole(0, 1))]);
    }
    found
}

impl AxisCheck {
    fn run(corners: &[Vec<Point>; 2], radius: Num, source: AxisSource, way: Point) -> Self {
        let direction = if (way.x, way.y) < (Num::ZERO, Num::ZERO) { Point::default() - way } else { way };
        let products @ [[p1, p2], [q1, q2]] = corners.each_ref().map(|corners| {
            let products = corners.iter().map(|corner| corner.dot(direction));
            products.fold([corners[0].dot(direction); 2], |[least, most], next| [least.min(next), most.max(next)])
        });
        let gap = (p1 - q2).max(q1 - p2);
        let reach = match radius {
            Num::ZERO => Square::ZERO.cmp(&gap),
            _ => compare_root(&radius.squared().times(direction.dot(direction)), gap),
        };
        Self { source, direction, products, radius, verdict: Verdict::from_gap(reach.reverse()) }
    }

    /// Where each body's shadow starts and ends.
    pub fn shadows(&self) -> [[Real; 2]; 2] {
        let length = Real::root(self.direction.dot(self.direction));
        let [[p1, p2], other] = self.products.map(|ends| ends.map(|end| Real::from(end) / length.clone()));
        [[p1 - self.radius.into(), p2 + self.radius.into()], other]
    }
}
