//! The parts of the Probe's shapes that can be taken hold of, and what moving each one does.

use super::{Grip, grips};
use crate::collision::{Court, Hand, Shapes};
use crate::figure::{Spot, Vec2, area, spot};
use crate::geometry::{Body, Circle, Num, Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Handle {
    Circle,
    Radius,
    Obstacle,
    /// A is 0, and B is 1.
    End(usize),
    /// Clockwise from the top left.
    Corner(usize),
    Ball,
    BallSize,
    LeftPaddle,
    RightPaddle,
    PaddleSize,
    CourtSize,
    Pair(Grip),
}

/// Where on the rim the radius is dragged from: up and to the left, clear of the first triangle.
pub(super) const RIM: Vec2 = Vec2::new(-0.8, -0.6);

impl Handle {
    /// The circle or the ball comes first.
    pub fn all(shapes: &Shapes) -> &'static [Self] {
        use Handle::*;
        match shapes {
            Shapes::Edge(..) => &[Circle, Radius, Obstacle, End(0), End(1)],
            Shapes::Rect(..) => &[Circle, Radius, Obstacle, Corner(0), Corner(1), Corner(2), Corner(3)],
            Shapes::Ball(..) => &[Ball, BallSize, LeftPaddle, RightPaddle, PaddleSize, CourtSize],
            Shapes::Pair(pair) => grips::all(pair),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Circle => "circle",
            Self::Radius => "radius",
            Self::Obstacle => "obstacle",
            Self::End(end) => ["end-a", "end-b"][end],
            Self::Corner(corner) => ["top-left", "top-right", "bottom-right", "bottom-left"][corner],
            Self::Ball => "ball",
            Self::BallSize => "ball-size",
            Self::LeftPaddle => "left-paddle",
            Self::RightPaddle => "right-paddle",
            Self::PaddleSize => "paddle-size",
            Self::CourtSize => "court-size",
            Self::Pair(Grip::Body(body)) => ["first-shape", "second-shape"][body],
            Self::Pair(Grip::Corner(body, _)) => ["first-corner", "second-corner"][body],
            Self::Pair(Grip::Radius(body)) => ["radius", "second-radius"][body],
            Self::Pair(Grip::Travel) => "move",
        }
    }

    /// Whether it moves a whole shape, and so can be taken anywhere on that shape.
    pub fn is_body(self) -> bool {
        matches!(
            self,
            Self::Circle
                | Self::Obstacle
                | Self::Ball
                | Self::LeftPaddle
                | Self::RightPaddle
                | Self::Pair(Grip::Body(_))
        )
    }

    /// What it takes hold of in a pair.
    pub(super) fn grip(self) -> Grip {
        if let Self::Pair(grip) = self { grip } else { Grip::Body(0) }
    }

    pub(super) fn hand(self) -> Hand {
        if self == Self::RightPaddle { Hand::Right } else { Hand::Left }
    }

    /// The box that it stands for, which for a point has no size.
    fn extent(self, shapes: &Shapes) -> Rect {
        let at = |point| Rect::spanning(point, point);
        match (self, *shapes) {
            (Self::Obstacle, Shapes::Edge(_, edge)) => edge.to_rect(),
            (Self::Obstacle, Shapes::Rect(_, rect)) => rect,
            (Self::End(end), Shapes::Edge(_, edge)) => at(edge.ends()[end]),
            (Self::Corner(corner), Shapes::Rect(_, rect)) => at(rect.corners()[corner]),
            (_, Shapes::Edge(circle, _) | Shapes::Rect(circle, _)) => at(circle.centre),
            (Self::BallSize, Shapes::Ball(court, _)) => at(court.ball_rect().corners()[2]),
            (Self::LeftPaddle | Self::RightPaddle, Shapes::Ball(court, _)) => court.paddle(self.hand()),
            (Self::PaddleSize, Shapes::Ball(court, _)) => at(court.paddle(Hand::Left).corners()[2]),
            (Self::CourtSize, Shapes::Ball(court, _)) => at(court.size),
            (_, Shapes::Ball(court, _)) => court.ball_rect(),
            (_, Shapes::Pair(pair)) => at(self.grip().anchor(&pair)),
        }
    }

    pub fn position(self, shapes: &Shapes) -> Spot {
        if let Shapes::Pair(pair) = shapes {
            return self.grip().position(pair);
        }
        let centre = area(self.extent(shapes)).center();
        match (self, shapes.circle_and_obstacle()) {
            (Self::Radius, Some((circle, _))) => centre + RIM * circle.r.to_f64(),
            _ => centre,
        }
    }

    /// Which of `handles` a press at `at` takes hold of. `reach` is how far from a handle still counts as on it.
    pub fn under(at: Spot, shapes: &Shapes, handles: &[Self], reach: f64) -> Option<Self> {
        let circle = shapes.circle_and_obstacle().map(|(circle, _)| circle);
        let ranked = handles.iter().filter_map(|handle| {
            if let Shapes::Pair(pair) = shapes {
                return Some((handle.grip().rank(pair, at, reach)?, *handle));
            }
            let (to_handle, body) = (handle.position(shapes).distance(at), area(handle.extent(shapes)));
            let to_body = at.distance((at.x.clamp(body.x0, body.x1), at.y.clamp(body.y0, body.y1)).into());
            let rank = match handle {
                Self::Circle | Self::Ball if to_handle < reach => (0, to_handle),
                _ if !handle.is_body() && to_handle < reach => (0, to_handle),
                // A thin thing is taken before the disc that lies over it, and a wide one after.
                Self::Obstacle if body.area() == 0.0 && to_body < reach / 2.0 => (1, to_body),
                Self::Circle if circle.is_some_and(|circle| to_handle < circle.r.to_f64() + reach / 3.0) => (2, 0.0),
                _ if handle.is_body() && to_body < reach => (3, to_body),
                _ => return None,
            };
            Some((rank, *handle))
        });
        ranked.min_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|(_, handle)| handle)
    }

    /// `shapes` with this handle dragged by `shift`, to the nearest multiple of `grid`.
    pub(super) fn dragged(self, shapes: &Shapes, shift: Vec2, grid: Num) -> Shapes {
        if let (Self::Radius, Some((circle, _))) = (self, shapes.circle_and_obstacle()) {
            let r = Num::nearest((self.position(shapes) + shift).distance(spot(circle.centre)), grid);
            return shapes.with_circle(Circle { r, ..circle });
        }
        if let (Self::Pair(Grip::Radius(body)), Shapes::Pair(mut pair)) = (self, *shapes)
            && let Body::Circle(circle) = &mut pair.bodies[body]
        {
            circle.r = Num::nearest((self.position(shapes) + shift).distance(spot(circle.centre)), grid);
            return Shapes::Pair(pair);
        }
        let from = self.extent(shapes).anchor();
        let to = spot(from) + shift;
        self.moved(shapes, Point::new(Num::nearest(to.x, grid), Num::nearest(to.y, grid)) - from)
    }

    /// `shapes` with this handle moved by exactly `shift`, as far as it can go.
    pub(super) fn moved(self, shapes: &Shapes, shift: Point) -> Shapes {
        let Some((circle, obstacle)) = shapes.circle_and_obstacle() else {
            return match *shapes {
                Shapes::Ball(court, heading) => Shapes::Ball(self.moved_on_court(court, shift), heading),
                Shapes::Pair(pair) => Shapes::Pair(self.grip().moved(pair, shift)),
                other => other,
            };
        };
        let corners = obstacle.corners();
        match (self, *shapes) {
            (Self::Radius, _) => {
                shapes.with_circle(Circle { r: (circle.r + shift.x - shift.y).max(Num::ZERO), ..circle })
            }
            (Self::Obstacle, _) => shapes.with_obstacle(Rect::spanning(corners[0] + shift, corners[2] + shift)),
            (Self::End(end), Shapes::Edge(_, edge)) => {
                let along = edge.axis.upright(Point::new(Num::ZERO, edge.axis.upright(shift).y));
                shapes.with_obstacle(Rect::spanning(edge.ends()[end] + along, edge.ends()[1 - end]))
            }
            (Self::Corner(corner), _) => {
                shapes.with_obstacle(Rect::spanning(corners[corner] + shift, corners[(corner + 2) % 4]))
            }
            _ => shapes.with_circle(Circle { centre: circle.centre + shift, ..circle }),
        }
    }

    /// The handle that it has become by this move: an end or a corner that passes the other takes its name.
    pub(super) fn after_move(self, shapes: &Shapes, shift: Point) -> Self {
        let (moved, from) = (self.moved(shapes, shift), self.extent(shapes).anchor());
        let target = match *shapes {
            Shapes::Edge(_, edge) => from + edge.axis.upright(Point::new(Num::ZERO, edge.axis.upright(shift).y)),
            _ => from + shift,
        };
        let is_alike = |other: &Self| match (self, *other) {
            (Self::End(_), Self::End(_)) | (Self::Corner(_), Self::Corner(_)) => true,
            (Self::Pair(Grip::Corner(body, _)), Self::Pair(Grip::Corner(other, _))) => body == other,
            _ => false,
        };
        let mut candidates = [self].into_iter().chain(Self::all(&moved).iter().copied().filter(is_alike));
        candidates.find(|handle| handle.extent(&moved).anchor() == target).unwrap_or(self)
    }

    fn moved_on_court(self, mut court: Court, shift: Point) -> Court {
        let [left, right] = Hand::BOTH.map(|hand| court.paddle(hand));
        let least = Num::ONE.min(court.ball_size);
        // How much more room there is between the paddles than the ball needs.
        let spare = (right.x - left.right() - court.ball_size - least).max(Num::ZERO);
        let lowest = left.bottom().max(right.bottom());
        let between = |value: Num, low: Num, high: Num| value.min(high).max(low);
        match self {
            Self::BallSize => {
                let most = (court.ball_size + spare).min(court.size.y - least);
                let growth = if shift.x.abs() > shift.y.abs() { shift.x } else { shift.y };
                court.ball_size = between(court.ball_size + growth, least, most);
            }
            Self::LeftPaddle | Self::RightPaddle => {
                let paddle = court.paddle(self.hand());
                let (low, high) = if self == Self::LeftPaddle {
                    (Num::ZERO, left.x + spare)
                } else {
                    (right.x - spare, court.size.x - right.w)
                };
                let y = between(paddle.y + shift.y, Num::ZERO, court.size.y - paddle.h);
                court.paddles[self.hand() as usize] = Point::new(between(paddle.x + shift.x, low, high), y);
            }
            Self::PaddleSize => {
                let most = Point::new(left.w + spare.min(court.size.x - right.right()), left.h + court.size.y - lowest);
                court.paddle_size =
                    Point::new(between(left.w + shift.x, least, most.x), between(left.h + shift.y, least, most.y));
            }
            Self::CourtSize => {
                // The right paddle keeps its distance from its goal.
                let wider = shift.x.max(-spare);
                court.paddles[Hand::Right as usize].x += wider;
                court.size =
                    Point::new(court.size.x + wider, (court.size.y + shift.y).max(lowest).max(court.ball_size + least));
            }
            _ => court.ball = court.ball + shift,
        }
        court
    }
}
