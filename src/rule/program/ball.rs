//! One frame of a `move_ball`, and what that amounts to in our Pong.

use super::{Function, argument, number};
use crate::collision::{Court, Flip, Heading, Surface, Team};
use crate::geometry::{Num, Point};
use crate::python::{Argument, Machine};
use crate::rule::Move;
use crate::text::Message;

/// The ball's x, y, dx and dy, as Python has them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight(pub [Argument; 4]);

impl Flight {
    pub fn new(at: Point, velocity: Point) -> Self {
        Self([at.x, at.y, velocity.x, velocity.y].map(argument))
    }

    /// Its position and its velocity, unless one is past the limit of a scene's numbers.
    pub fn points(self) -> Option<[Point; 2]> {
        let [x, y, dx, dy] = self.0.map(number);
        Some([Point::new(x?, y?), Point::new(dx?, dy?)])
    }

    /// What a call is given. A `Rect` holds whole numbers, so a paddle is cut to those.
    pub fn arguments(self, court: &Court) -> [Argument; 10] {
        let paddles = Team::BOTH.map(|team| court.paddle(team));
        let paddles = paddles.map(|rect| [rect.x, rect.y, rect.w, rect.h].map(|value| value.to_f64() as i32));
        let [x, y, dx, dy] = self.0;
        let [s, width, height, w, h] =
            [court.ball_size, court.size.x, court.size.y, court.paddle_size.x, court.paddle_size.y].map(argument);
        [x, y, dx, dy, s, height, Argument::Rects(paddles), width, w, h]
    }

    /// The next frame's. It always has its `points`.
    pub fn next(self, function: &Function, machine: &mut Machine, court: &Court) -> Result<Self, Message> {
        let returned = function.run(machine, &self.arguments(court)).map_err(|error| error.message())?;
        let next = returned.numbers.map(Self).ok_or_else(|| Message::new("error-code-no-ball"))?;
        next.points().map(|_| next).ok_or_else(|| Message::new("error-code-ball-too-far"))
    }
}

/// The game keeps its own speed and its four states: it takes the new position, and the signs of the new velocity.
pub(super) fn play(
    function: &Function,
    machine: &mut Machine,
    court: &Court,
    heading: Heading,
    speed: Num,
) -> Result<Move, Message> {
    let clear = Move::clear(court, heading, speed);
    if speed == Num::ZERO {
        return Ok(clear);
    }
    let (zero, Court { size, paddle_size, .. }) = (Num::ZERO, *court);
    function.accept(&[zero, zero, zero, zero, court.ball_size, size.y, zero, size.x, paddle_size.x, paddle_size.y])?;
    let next = Flight::new(court.ball, clear.ball - court.ball).next(function, machine, court)?;
    let [ball, velocity] = next.points().expect("a flight that is returned has them");
    let is_back = |part: Num, was_back| if part == zero { was_back } else { part < zero };
    let leaving = Heading { up: is_back(velocity.y, heading.up), left: is_back(velocity.x, heading.left) };
    Ok(Move { ball, leaving, effects: effects(&Court { ball, ..*court }, [heading, leaving], speed) })
}

/// A turn is put down to the surface that is near, if one is.
fn effects(court: &Court, [arriving, leaving]: [Heading; 2], speed: Num) -> [Option<Flip>; 6] {
    let (ball, room, reach) = (court.ball, court.anchor_room(), speed * 2 + Num::ONE);
    let (turns_x, turns_y) = (arriving.left != leaving.left, arriving.up != leaving.up);
    let at_wall = ball.y <= reach || ball.y >= room.bottom() - reach;
    Surface::ALL.map(|surface| match surface {
        Surface::Top => (turns_y && ball.y <= reach).then_some(Flip::Vertical),
        Surface::Bottom => (turns_y && at_wall && ball.y > reach).then_some(Flip::Vertical),
        Surface::Paddle(team) => {
            let gap = court.paddle_zone(team).nearest(ball) - ball;
            let flip = if turns_x { Some(Flip::Horizontal) } else { (turns_y && !at_wall).then_some(Flip::Vertical) };
            flip.filter(|_| gap.x.abs().max(gap.y.abs()) <= reach)
        }
        Surface::Goal(team) => {
            let is_reached = if team == Team::Left { ball.x <= Num::ZERO } else { ball.x >= room.right() };
            (is_reached && arriving.towards() == team).then_some(Flip::Goal)
        }
    })
}
