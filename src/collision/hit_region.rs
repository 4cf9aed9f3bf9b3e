//! Where the mover's anchor can be for a hit: the obstacle, grown by the mover turned half round.

use super::{Pair, Shapes, Team};
use crate::geometry::{Num, Point, Root, Square};
use crate::sorting::Sorting;

/// Every point within `r` of a convex polygon. Its boundary is where the shapes only touch.
#[derive(Clone, Debug)]
pub struct HitRegion {
    /// Clockwise on the screen.
    pub corners: Vec<Point>,
    pub r: Num,
}

impl HitRegion {
    /// For the mover standing still.
    pub fn of(pair: &Pair) -> Self {
        let [mover, obstacle] = pair.bodies.map(|body| body.corners());
        let places = obstacle.iter().flat_map(|corner| mover.iter().map(|own| *corner - (*own - mover[0])));
        Self { corners: hull(places.collect()), r: pair.bodies[0].radius() + pair.bodies[1].radius() }
    }

    /// All whose boundaries hold a touch. The ball has one for each paddle, and one that it should stay within.
    pub fn all(shapes: &Shapes) -> Vec<Self> {
        match shapes {
            Shapes::Pair(pair) => {
                let (still, travel) = (Self::of(pair), pair.travel.unwrap_or_default());
                let swept = still.corners.iter().flat_map(|corner| [*corner, *corner - travel]);
                vec![Self { corners: hull(swept.collect()), r: still.r }]
            }
            Shapes::Ball(court, _) => {
                [court.anchor_room(), court.paddle_zone(Team::Left), court.paddle_zone(Team::Right)]
                    .map(|rect| Self { corners: rect.corners().into(), r: Num::ZERO })
                    .into()
            }
        }
    }

    /// The x and the y values at which something may change: those of the corners, and r to either side.
    pub fn landmarks(shapes: &Shapes) -> [Vec<Num>; 2] {
        let regions = Self::all(shapes);
        [|point: &Point| point.x, |point: &Point| point.y].map(|coordinate| {
            let around = |region: &Self| {
                Vec::from_iter(region.corners.iter().map(coordinate).flat_map(|at| [at - region.r, at, at + region.r]))
            };
            let mut values: Vec<_> = regions.iter().flat_map(around).collect();
            values.order_by(Ord::cmp);
            values.dedup();
            values
        })
    }

    /// The straight parts of the boundary, as far as numbers can state them.
    pub fn sides(&self) -> impl Iterator<Item = [Point; 2]> {
        let ends = self.corners.iter().zip(self.corners.iter().cycle().skip(1));
        ends.filter_map(|(from, to)| {
            let way = *to - *from;
            let length = if self.r == Num::ZERO { Num::ONE } else { Root::of(way.dot(way))?.exact()? };
            let outwards = Point::new(self.r.times(way.y).over(length)?, self.r.times(-way.x).over(length)?);
            Some([*from + outwards, *to + outwards])
        })
    }

    /// The points at r from a corner that are the legs of a Pythagorean triple, for up to 2000 first legs.
    pub fn arc_points(&self) -> impl Iterator<Item = Point> {
        let unit = Num::unit(self.r.places() + 1).max(Num::ONE.min(self.r / 1000));
        let count = (self.r.millionths() / unit.millionths()).min(2000);
        let legs = (1..count).filter_map(move |n| Some((unit * n, Root::leg(self.r, unit * n)?.exact()?)));
        let turned = |(a, b): (Num, Num)| [(-a, -b), (a, -b), (a, b), (-a, b)].map(|(x, y)| Point::new(x, y));
        legs.flat_map(turned).flat_map(|offset| self.corners.iter().map(move |corner| *corner + offset))
    }
}

/// The corners of the least convex polygon that holds `points`, by Andrew's monotone chain.
pub fn hull(mut points: Vec<Point>) -> Vec<Point> {
    points.order_by_key(|point| (point.x, point.y));
    points.dedup();
    if points.len() < 3 {
        return points;
    }
    let half = |points: &mut dyn Iterator<Item = &Point>| {
        let mut chain: Vec<Point> = Vec::new();
        for point in points {
            while matches!(chain[..], [.., a, b] if point.side_of([a, b]) <= Square::ZERO) {
                chain.pop();
            }
            chain.push(*point);
        }
        chain.pop();
        chain
    };
    [half(&mut points.iter()), half(&mut points.iter().rev())].concat()
}
