//! A rally, played out by a `move_ball` under the audit's eye.

use crate::audit::path::{Fault, Kind, Watch};
use crate::collision::{Court, Surface, Team};
use crate::geometry::{Num, Point};
use crate::job;
use crate::judge::Rally;
use crate::python::Machine;
use crate::rule::program::{Flight, Function, Program, Test};
use crate::text::Message;

const MOST_FRAMES: usize = 40;
/// So many in a row in open court end a rally.
const OPEN_FRAMES: usize = 8;
const FRAMES_PAST_A_FAULT: usize = 4;
const MOST_STEPS: u64 = 2_000_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path {
    /// What each call is given. Unless there is an error, the last is where the rally was left.
    pub frames: Vec<(Court, Flight)>,
    /// The first fault, with the frame whose call made it.
    pub fault: Option<(usize, Fault)>,
    /// The same for an error, which ends the path.
    pub error: Option<(usize, Message)>,
}

impl Path {
    /// The ball's position and velocity in each frame.
    pub fn points(&self) -> impl Iterator<Item = [Point; 2]> {
        self.frames.iter().filter_map(|(_, flight)| flight.points())
    }
}

pub fn follow(program: &Program, rally: &Rally) -> Path {
    let path = program.with_function(Test::Pong, |function, machine| Ok(job::finish(play(function, machine, rally))));
    path.unwrap_or_else(|error| Path { frames: vec![start(rally)], fault: None, error: Some((0, error)) })
}

fn start(rally: &Rally) -> (Court, Flight) {
    (rally.court, Flight::new(rally.court.ball, rally.velocity))
}

pub(super) async fn play(function: &Function, machine: &mut Machine, rally: &Rally) -> Path {
    let ((mut court, mut flight), mut velocity) = (start(rally), rally.velocity);
    let (mut path, mut watch) = (Path { frames: vec![(court, flight)], ..Path::default() }, Watch::default());
    let (first_step, mut open_frames) = (machine.steps(), 0);
    for frame in 0..MOST_FRAMES {
        let next = match call(function, machine, &court, flight).await {
            Ok(next) => next,
            Err(error) => return Path { error: Some((frame, error)), ..path },
        };
        let [ball, new_velocity] = next.points().expect("a flight that is returned has them");
        if path.fault.is_none() {
            let mut fault = watch.see(&court, velocity, ball, new_velocity);
            if fault.is_none() && new_velocity == reversed(velocity) {
                fault = always_reverses(function, machine, &court, velocity).await;
            }
            path.fault = fault.map(|fault| (frame, fault));
        }
        let has_changed_half = half(&court, court.ball) != half(&court, ball);
        (court, flight, velocity) = (next_court(rally, court, ball), next, new_velocity);
        path.frames.push((court, flight));
        open_frames = if court.is_open_at(ball) { open_frames + 1 } else { 0 };
        let is_over = match path.fault {
            Some((at, _)) => frame >= at + FRAMES_PAST_A_FAULT,
            None => has_changed_half || open_frames >= OPEN_FRAMES,
        };
        // The step that scores is left out, since it may serve the ball again, and at random.
        let ahead = ball.x + velocity.x;
        let will_score = ahead <= court.ball_size || ahead >= court.anchor_room().right() - court.ball_size;
        if is_over || will_score || machine.steps() - first_step > MOST_STEPS {
            break;
        }
    }
    path
}

async fn call(function: &Function, machine: &mut Machine, court: &Court, flight: Flight) -> Result<Flight, Message> {
    let before = machine.steps();
    let next = flight.next(function, machine, court);
    job::spent(machine.steps() - before).await;
    next
}

fn next_court(rally: &Rally, mut court: Court, ball: Point) -> Court {
    for (paddle, speed) in court.paddles.iter_mut().zip(rally.paddle_speeds) {
        paddle.y = (paddle.y + speed).min(court.size.y - court.paddle_size.y).max(Num::ZERO);
    }
    Court { ball, ..court }
}

pub(super) fn half(court: &Court, ball: Point) -> Team {
    if ball.x * 2 < court.anchor_room().w { Team::Left } else { Team::Right }
}

pub(super) fn reversed(velocity: Point) -> Point {
    Point::default() - velocity
}

/// Spin may happen to send a ball straight back from a face, but not whether it is going up or down.
async fn always_reverses(function: &Function, machine: &mut Machine, court: &Court, velocity: Point) -> Option<Fault> {
    /// Enough that spin by chance does not do it either.
    const TRIES: usize = 12;
    let team = half(court, court.ball);
    let (zone, margin) = (court.paddle_zone(team), velocity.x.abs().max(velocity.y.abs()) * 3 + Num::ONE);
    let heights = zone.y.max(Num::ZERO) + margin..zone.bottom().min(court.anchor_room().bottom()) - margin;
    let is_at_paddle = (zone.nearest(court.ball).x - court.ball.x).abs() <= margin;
    if velocity.y == Num::ZERO || !is_at_paddle || !heights.contains(&court.ball.y) {
        return None;
    }
    for dy in [-velocity.y, velocity.y].into_iter().cycle().take(TRIES) {
        let given = Point::new(velocity.x, dy);
        let [_, returned] = call(function, machine, court, Flight::new(court.ball, given)).await.ok()?.points()?;
        if returned != reversed(given) {
            return None;
        }
    }
    Some(Fault { kind: Kind::WrongBounce, surface: Some(Surface::Paddle(team)) })
}
