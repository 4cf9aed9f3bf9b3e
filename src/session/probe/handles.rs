//! The parts of the Probe's shapes that can be taken hold of, and what moving each one does.

use super::fields;
use crate::collision::{Approach, Court, Pair, Shapes, Team};
use crate::figure::{Spot, Vec2, area, spot};
use crate::geometry::{Body, Circle, Num, Point, Rect};

/// Each number is that of a body in `Shapes::bodies`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Handle {
    Body(usize),
    /// Of this body, this corner or end.
    Corner(usize, usize),
    Radius(usize),
    /// The tip of the move's arrow.
    Travel,
}

/// Where on the rim the radius is dragged from: up and to the left, clear of the first triangle.
const RIM: Vec2 = Vec2::new(-0.8, -0.6);

const ON_COURT: [(Handle, &str); 6] = [
    (Handle::MOVER, "ball"),
    (Handle::Corner(0, 2), "ball-size"),
    (Handle::Body(1), "left-paddle"),
    (Handle::Body(2), "right-paddle"),
    (Handle::Corner(1, 2), "paddle-size"),
    (Handle::Corner(3, 2), "court-size"),
];

impl Handle {
    pub const MOVER: Self = Self::Body(0);

    /// The mover comes first.
    pub fn all(shapes: &Shapes) -> Vec<Self> {
        let Shapes::Pair(pair) = shapes else { return ON_COURT.map(|(handle, _)| handle).into() };
        let mut handles = Vec::new();
        for (index, body) in pair.bodies.iter().enumerate() {
            handles.push(Self::Body(index));
            match body {
                Body::Point(_) => {}
                Body::Circle(_) => handles.push(Self::Radius(index)),
                _ => handles.extend((0..body.corners().len()).map(|corner| Self::Corner(index, corner))),
            }
        }
        handles.into_iter().chain(pair.travel.map(|_| Self::Travel)).collect()
    }

    pub fn name(self, shapes: &Shapes) -> &'static str {
        match (self, shapes.pair().map(|pair| pair.approach)) {
            (_, None) => ON_COURT.into_iter().find(|(handle, _)| *handle == self).map_or("ball", |(_, name)| name),
            (Self::Travel, _) => "move",
            (Self::Radius(body), _) => ["radius", "second-radius"][body],
            (Self::Body(body), Some(Approach::General)) => ["first-shape", "second-shape"][body],
            (Self::Body(body), _) => ["circle", "obstacle"][body],
            (Self::Corner(body, _), Some(Approach::General)) => ["first-corner", "second-corner"][body],
            (Self::Corner(_, end), Some(Approach::Edge(_))) => ["end-a", "end-b"][end],
            (Self::Corner(_, corner), _) => ["top-left", "top-right", "bottom-right", "bottom-left"][corner],
        }
    }

    pub fn body(self) -> usize {
        match self {
            Self::Body(body) | Self::Corner(body, _) | Self::Radius(body) => body,
            Self::Travel => 0,
        }
    }

    /// The point that it moves, or for a radius the centre.
    pub(super) fn anchor(self, shapes: &Shapes) -> Point {
        let body = shapes.bodies()[self.body()];
        match self {
            Self::Corner(_, corner) => body.corners()[corner],
            Self::Travel => body.anchor() + shapes.pair().and_then(|pair| pair.travel).unwrap_or_default(),
            Self::Body(_) | Self::Radius(_) => body.anchor(),
        }
    }

    pub fn position(self, shapes: &Shapes) -> Spot {
        let (body, anchor) = (shapes.bodies()[self.body()], spot(self.anchor(shapes)));
        match self {
            Self::Body(_) => area(body.bounds()).center(),
            // The second circle's is on its far side, clear of the first.
            Self::Radius(index) => anchor + RIM * [1.0, -1.0][index] * body.radius().to_f64(),
            _ => anchor,
        }
    }

    /// Which of `handles` a press at `at` takes hold of. `reach` is how far from a handle still counts as on it.
    pub fn under(at: Spot, shapes: &Shapes, handles: &[Self], reach: f64) -> Option<Self> {
        let exact = |value: f64| Num::nearest(value, Num::unit(Num::PLACES));
        let (bodies, finger) =
            (shapes.bodies(), Body::Circle(Circle::new(exact(at.x), exact(at.y), exact(reach / 2.0))));
        let rank = |handle: &Self| {
            let (body, distance) = (bodies[handle.body()], handle.position(shapes).distance(at));
            let is_whole = matches!(handle, Self::Body(_));
            if distance < reach && (!is_whole || *handle == Self::MOVER || body.corners().len() == 1) {
                return Some((0, distance));
            }
            // A thin thing is taken before a wide one that lies over it, and a small one before a large.
            let size = area(body.bounds()).inset(body.radius().to_f64()).area();
            let is_on = is_whole && Pair::new([finger, body], None)?.test().verdict().is_hit();
            is_on.then_some((1 + u8::from(body.has_inside()), size))
        };
        let ranked = handles.iter().filter_map(|handle| Some((rank(handle)?, *handle)));
        ranked.min_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|(_, handle)| handle)
    }

    /// `shapes` with this handle dragged by `shift`, to the nearest multiple of `grid`.
    pub(super) fn dragged(self, shapes: &Shapes, shift: Vec2, grid: Num) -> Shapes {
        let from = self.anchor(shapes);
        if let Self::Radius(body) = self {
            let r = Num::nearest((self.position(shapes) + shift).distance(spot(from)), grid);
            return self.moved(shapes, Point::new(r - shapes.bodies()[body].radius(), Num::ZERO));
        }
        let to = spot(from) + shift;
        self.moved(shapes, Point::new(Num::nearest(to.x, grid), Num::nearest(to.y, grid)) - from)
    }

    /// The end of an upright or flat edge moves only along it.
    fn allowed(self, shapes: &Shapes, shift: Point) -> Point {
        match (self, shapes.pair().map(|pair| pair.approach)) {
            (Self::Corner(..), Some(Approach::Edge(axis))) => {
                axis.upright(Point::new(Num::ZERO, axis.upright(shift).y))
            }
            _ => shift,
        }
    }

    /// `shapes` with this handle moved by exactly `shift`, as far as it can go.
    pub(super) fn moved(self, shapes: &Shapes, shift: Point) -> Shapes {
        let (mut pair, shift) = match *shapes {
            Shapes::Ball(court, heading) => return Shapes::Ball(self.moved_on_court(court, shift), heading),
            Shapes::Pair(pair) => (pair, self.allowed(shapes, shift)),
        };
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
        fields::in_order(Shapes::Pair(pair))
    }

    /// The handle that it has become by this move: an end or a corner that passes the other takes its name.
    pub(super) fn after_move(self, shapes: &Shapes, shift: Point) -> Self {
        let (moved, target) = (self.moved(shapes, shift), self.anchor(shapes) + self.allowed(shapes, shift));
        let is_alike =
            |other: &Self| matches!((self, *other), (Self::Corner(one, _), Self::Corner(two, _)) if one == two);
        let mut candidates = [self].into_iter().chain(Self::all(&moved).into_iter().filter(is_alike));
        candidates.find(|handle| handle.anchor(&moved) == target).unwrap_or(self)
    }

    fn moved_on_court(self, mut court: Court, shift: Point) -> Court {
        let [left, right] = Team::BOTH.map(|team| court.paddle(team));
        let least = Num::ONE.min(court.ball_size);
        // How much more room there is between the paddles than the ball needs.
        let spare = (right.x - left.right() - court.ball_size - least).max(Num::ZERO);
        let lowest = left.bottom().max(right.bottom());
        let between = |value: Num, low: Num, high: Num| value.min(high).max(low);
        match self {
            Self::Corner(0, _) => {
                let most = (court.ball_size + spare).min(court.size.y - least);
                let growth = if shift.x.abs() > shift.y.abs() { shift.x } else { shift.y };
                court.ball_size = between(court.ball_size + growth, least, most);
            }
            Self::Body(body @ 1..) => {
                let paddle = [left, right][body - 1];
                let (low, high) =
                    if body == 1 { (Num::ZERO, left.x + spare) } else { (right.x - spare, court.size.x - right.w) };
                let y = between(paddle.y + shift.y, Num::ZERO, court.size.y - paddle.h);
                court.paddles[body - 1] = Point::new(between(paddle.x + shift.x, low, high), y);
            }
            Self::Corner(1, _) => {
                let most = Point::new(left.w + spare.min(court.size.x - right.right()), left.h + court.size.y - lowest);
                court.paddle_size =
                    Point::new(between(left.w + shift.x, least, most.x), between(left.h + shift.y, least, most.y));
            }
            Self::Corner(..) => {
                // The right paddle keeps its distance from its goal.
                let wider = shift.x.max(-spare);
                court.paddles[Team::Right as usize].x += wider;
                court.size =
                    Point::new(court.size.x + wider, (court.size.y + shift.y).max(lowest).max(court.ball_size + least));
            }
            _ => court.ball = court.ball + shift,
        }
        court
    }
}
