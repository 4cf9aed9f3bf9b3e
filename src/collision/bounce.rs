//! What follows a first contact: the normal n, and the move v mirrored in the surface, v′ = v − 2(v·n)n.
//!
//! The mover's anchor meets the hit region's boundary at T. On a straight part, n is square to it. On a round part, n
//! runs from that part's centre to T. Where a corner meets a corner, the more upright side decides, as in our Pong.

use super::{Pair, SweepTest};
use crate::geometry::{Body, Num, Point, Real};

pub type Vector = [Real; 2];

#[derive(Clone, Debug)]
pub struct Bounce {
    /// T: where the mover's centre, or its top-left corner, is at the contact.
    pub anchor: Vector,
    /// Where the two meet. If that is along a stretch, its middle.
    pub point: Vector,
    pub met: Met,
    /// Of length 1, towards the mover.
    pub normal: Vector,
    /// v·n, which is not positive.
    pub along_normal: Real,
    pub velocity: Vector,
}

/// The part of the obstacle that is met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Met {
    Side,
    Corner,
    Rim,
}

pub(super) fn vector(point: Point) -> Vector {
    [point.x.into(), point.y.into()]
}

fn dot([a, b]: &Vector, [c, d]: &Vector) -> Real {
    a.clone() * c.clone() + b.clone() * d.clone()
}

/// `from`, and then `times` as far as `way`.
pub(super) fn along(from: &Vector, way: &Vector, times: &Real) -> Vector {
    [0, 1].map(|axis| from[axis].clone() + way[axis].clone() * times.clone())
}

impl Bounce {
    /// Absent on a miss, and if the two start in contact.
    pub fn of(pair: &Pair, sweep: &SweepTest) -> Option<Self> {
        let (t, normal) = (sweep.first_contact()?, sweep.normal()?);
        let (travel, minus) = (vector(sweep.travel), |value: Real| Real::ZERO - value);
        let along_normal = dot(&travel, &normal);
        let tangent = [minus(normal[1].clone()), normal[0].clone()];
        let [mover, obstacle] = &pair.bodies;
        let (height, [low, high]) = outermost(obstacle, &normal, &tangent);
        let (_, own) = outermost(mover, &normal.clone().map(minus), &tangent);
        let [own_low, own_high] = own.map(|place| place + dot(&travel, &tangent) * t.clone());
        let met = match obstacle {
            Body::Circle(circle) if circle.r > Num::ZERO => Met::Rim,
            _ if low == high => Met::Corner,
            _ => Met::Side,
        };
        let middle = (low.max(own_low) + high.min(own_high)) / Num::whole(2).into();
        let foot = along(&vector(Point::default()), &normal, &(height + obstacle.radius().into()));
        Some(Self {
            anchor: along(&vector(mover.anchor()), &travel, &t),
            point: along(&foot, &tangent, &middle),
            velocity: along(&travel, &normal, &(along_normal.clone() * Num::whole(-2).into())),
            met,
            normal,
            along_normal,
        })
    }
}

/// How far a body's corners reach in the direction `way`, and between which places on `tangent` they do so.
fn outermost(body: &Body, way: &Vector, tangent: &Vector) -> (Real, [Real; 2]) {
    let corners = Vec::from_iter(body.corners().into_iter().map(vector));
    let reach = corners.iter().map(|corner| dot(corner, way)).max().unwrap_or(Real::ZERO);
    let places = corners.iter().filter(|corner| dot(corner, way) == reach).map(|corner| dot(corner, tangent));
    let ends = [places.clone().min(), places.max()].map(|end| end.unwrap_or(Real::ZERO));
    (reach, ends)
}
