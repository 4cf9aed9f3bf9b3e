//! The handles and the fields of any pair of bodies.

use std::sync::OnceLock;

use super::Handle;
use crate::collision::{Pair, Verdict};
use crate::explain::pair::letters;
use crate::figure::{Spot, area, spot};
use crate::geometry::{Body, Circle, Num, Point, Polygon, Rect};

/// As many fields as the bar has room for. Past that, it offers those of the selected body.
const MOST_FIELDS: usize = 7;
/// How many grid places are tried each way for a touch.
const SNAP_TRIES: i64 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Grip {
    Body(usize),
    /// Of this body, this corner.
    Corner(usize, usize),
    Radius(usize),
    /// The tip of the move's arrow.
    Travel,
}

/// Each list is made once, since it depends only on the kind of pair and its numbers of corners.
pub(super) fn all(pair: &Pair) -> &'static [Handle] {
    const KINDS: usize = Polygon::MOST_CORNERS + 1;
    static LISTS: [OnceLock<Vec<Handle>>; 2 * KINDS * KINDS] = [const { OnceLock::new() }; 2 * KINDS * KINDS];
    let [first, second] = pair.bodies.map(|body| if let Body::Point(_) = body { 0 } else { body.corners().len() });
    LISTS[(first * KINDS + second) * 2 + usize::from(pair.travel.is_some())].get_or_init(|| {
        let of_body = |(body, count)| {
            let part = move |corner| if count == 1 { Grip::Radius(body) } else { Grip::Corner(body, corner) };
            [Grip::Body(body)].into_iter().chain((0..count).map(part))
        };
        let grips = [first, second].into_iter().enumerate().flat_map(of_body);
        grips.chain(pair.travel.map(|_| Grip::Travel)).map(Handle::Pair).collect()
    })
}

impl Grip {
    pub fn body(self) -> usize {
        match self {
            Self::Body(body) | Self::Corner(body, _) | Self::Radius(body) => body,
            Self::Travel => 0,
        }
    }

    /// The point that it moves, or for a radius the centre.
    pub(super) fn anchor(self, pair: &Pair) -> Point {
        let body = pair.bodies[self.body()];
        match self {
            Self::Corner(_, corner) => body.corners()[corner],
            Self::Travel => body.anchor() + pair.travel.unwrap_or_default(),
            Self::Body(_) | Self::Radius(_) => body.anchor(),
        }
    }

    pub(super) fn position(self, pair: &Pair) -> Spot {
        match self {
            Self::Body(body) => area(pair.bodies[body].bounds()).center(),
            Self::Radius(body) => {
                // The second circle's is on its far side, clear of the first.
                let rim = super::handles::RIM * [1.0, -1.0][body];
                spot(self.anchor(pair)) + rim * pair.bodies[body].radius().to_f64()
            }
            _ => spot(self.anchor(pair)),
        }
    }

    /// How strong a claim a press at `at` has on it, the least being the strongest.
    pub(super) fn rank(self, pair: &Pair, at: Spot, reach: f64) -> Option<(u8, f64)> {
        let (body, distance) = (pair.bodies[self.body()], self.position(pair).distance(at));
        let is_whole = matches!(self, Self::Body(_));
        if distance < reach && (!is_whole || body.corners().len() == 1) {
            return Some((0, distance));
        }
        let exact = |value: f64| Num::nearest(value, Num::unit(Num::PLACES));
        let finger = Body::Circle(Circle::new(exact(at.x), exact(at.y), exact(reach / 2.0)));
        let is_on = is_whole && Pair::new([finger, body], None)?.test().verdict().is_hit();
        // A thin thing is taken before a wide one that lies over it.
        is_on.then_some((1 + u8::from(body.has_inside()), distance))
    }

    pub(super) fn moved(self, mut pair: Pair, shift: Point) -> Pair {
        match (self, &mut pair.bodies[self.body()]) {
            (Self::Travel, _) => pair.travel = pair.travel.map(|travel| travel + shift),
            (Self::Radius(_), Body::Circle(circle)) => circle.r = (circle.r + shift.x - shift.y).max(Num::ZERO),
            (Self::Corner(_, end), Body::Segment(ends)) => ends[end] = ends[end] + shift,
            (Self::Corner(_, corner), Body::Rect(rect)) => {
                *rect = Rect::spanning(rect.corners()[corner] + shift, rect.corners()[(corner + 2) % 4]);
            }
            (Self::Corner(_, corner), Body::Polygon(polygon)) => {
                polygon.corners_mut()[corner] = polygon.corners()[corner] + shift;
            }
            (_, body) => *body = body.shifted(shift),
        }
        pair
    }

    /// The shortest move along the grid, if any within `reach`, that makes the bodies only touch.
    pub(super) fn to_touch(self, pair: Pair, reach: Num, grid: Num) -> Point {
        let verdict = |shift: Point| self.moved(pair, shift).test().verdict();
        // The places of overlap form a convex region, so a square whose corners lie in it holds no touch.
        let corners = Rect::new(-reach, -reach, reach * 2, reach * 2).corners();
        if matches!(self, Self::Body(_)) && corners.into_iter().all(|corner| verdict(corner) == Verdict::Overlap) {
            return Point::default();
        }
        let offsets = || (-SNAP_TRIES..=SNAP_TRIES).map(|n| grid * n);
        let mut shifts: Vec<_> = offsets().flat_map(|x| offsets().map(move |y| Point::new(x, y))).collect();
        shifts.retain(|shift| shift.dot(*shift) <= reach.squared());
        shifts.sort_by_key(|shift| shift.dot(*shift));
        shifts.into_iter().find(|shift| verdict(*shift) == Verdict::Touch).unwrap_or_default()
    }

    /// Each number's letter, with the number itself. A polygon offers one corner at a time.
    pub(super) fn slots(self, pair: &mut Pair) -> Vec<(&'static str, &mut Num)> {
        let named = *pair;
        let mut groups = [Vec::new(), Vec::new()];
        for (index, (body, slots)) in pair.bodies.iter_mut().zip(&mut groups).enumerate() {
            let coordinates = |corner, point| point_slots(letters::corner(&named, index, corner), point);
            match body {
                Body::Point(point) => slots.extend(coordinates(0, point)),
                Body::Circle(Circle { centre, r }) => {
                    slots.extend(coordinates(0, centre).into_iter().chain([(letters::radius(&named, index), r)]));
                }
                Body::Segment([a, b]) => slots.extend(coordinates(0, a).into_iter().chain(coordinates(1, b))),
                Body::Rect(Rect { x, y, w, h }) => {
                    slots.extend(letters::rect(&named, index).into_iter().zip([x, y, w, h]))
                }
                Body::Polygon(polygon) => {
                    let corner = match self {
                        Self::Corner(body, corner) if body == index => corner,
                        _ => 0,
                    };
                    slots.extend(coordinates(corner, &mut polygon.corners_mut()[corner]));
                }
            }
        }
        groups[0].extend(pair.travel.iter_mut().flat_map(|Point { x, y }| [("v_x", x), ("v_y", y)]));
        if groups[0].len() + groups[1].len() > MOST_FIELDS {
            groups[1 - self.body()].clear();
        }
        groups.into_iter().flatten().collect()
    }
}

fn point_slots(letters: letters::Named, point: &mut Point) -> [(&'static str, &mut Num); 2] {
    [(letters.x, &mut point.x), (letters.y, &mut point.y)]
}
