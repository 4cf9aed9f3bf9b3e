//! The rallies that a `move_ball` is tried on. Each starts as a game could, and meets one thing.

use crate::collision::{Court, Team};
use crate::geometry::{Num, Point};
use crate::judge::Rally;
use crate::rule::program::Function;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    Walls,
    Faces,
    MissedBalls,
    Tips,
    PaddleEnds,
    PaddleCorners,
    FractionalSpeeds,
    HighSpeeds,
    MovingPaddle,
}

impl Topic {
    pub const ALL: [Self; 9] = [
        Self::Walls,
        Self::Faces,
        Self::MissedBalls,
        Self::Tips,
        Self::PaddleEnds,
        Self::PaddleCorners,
        Self::FractionalSpeeds,
        Self::HighSpeeds,
        Self::MovingPaddle,
    ];
}

/// s, X, Y, w and h, with the ways in which each court is mirrored: across, and down.
const COURTS: [([i64; 5], &[[bool; 2]]); 3] = [
    ([8, 320, 240, 8, 48], &[[false, false], [true, true], [false, true], [true, false]]),
    ([20, 400, 300, 10, 80], &[[false, false], [true, true]]),
    ([5, 320, 200, 12, 60], &[[false, true], [true, false]]),
];

/// The plainest of each topic comes first.
pub fn all(function: &Function) -> Vec<(Topic, Rally)> {
    let mut rallies = Vec::new();
    for (sizes, mirrors) in COURTS {
        let shots = shots(court(function, sizes));
        for mirror in mirrors {
            let mirrored = shots.iter().map(|(topic, rally)| (*topic, mirrored(*rally, *mirror)));
            let new = Vec::from_iter(mirrored.filter(|rally| is_fair(rally) && !rallies.contains(rally)));
            rallies.extend(new);
        }
    }
    rallies
}

/// With the sizes that the code is written for, and the paddles far enough in for the ball to get behind them.
fn court(function: &Function, sizes: [i64; 5]) -> Court {
    let [s, width, height, w, h] = function.court_sizes(sizes);
    let (inset, y) = (round(width / 5), round((height - h) / 2));
    let paddles = [Point::new(inset, y), Point::new((width - inset - w).floor(), y)];
    Court {
        size: Point::new(width, height),
        ball: Point::default(),
        ball_size: s,
        paddle_size: Point::new(w, h),
        paddles,
    }
}

fn round(length: Num) -> Num {
    if length < Num::whole(20) { length.floor() } else { (length / 10).floor() * 10 }
}

/// Only the high speeds may take the ball past a paddle's middle in one step.
fn is_fair((topic, Rally { court, velocity, .. }): &(Topic, Rally)) -> bool {
    let is_slow = velocity.x.abs() * 2 < court.paddle_zone(Team::Left).w || velocity.x.abs() == Num::ONE;
    court.check_start().is_ok() && (is_slow || *topic == Topic::HighSpeeds)
}

fn mirrored(mut rally: Rally, [across, down]: [bool; 2]) -> Rally {
    let (room, court) = (rally.court.anchor_room(), &mut rally.court);
    if across {
        (court.ball.x, rally.velocity.x) = (room.w - court.ball.x, -rally.velocity.x);
        let [left, right] = court.paddles;
        court.paddles = [Point::new(left.x, right.y), Point::new(right.x, left.y)];
        rally.paddle_speeds.reverse();
    }
    if down {
        (court.ball.y, rally.velocity.y) = (room.h - court.ball.y, -rally.velocity.y);
        court.paddles = court.paddles.map(|at| Point::new(at.x, court.size.y - court.paddle_size.y - at.y));
        rally.paddle_speeds = rally.paddle_speeds.map(|speed| -speed);
    }
    rally
}

/// At the top wall and the left paddle.
fn shots(court: Court) -> Vec<(Topic, Rally)> {
    use Topic::*;
    let (zone, s, n) = (court.paddle_zone(Team::Left), court.ball_size, |value: f64| Num::nearest(value, Num::unit(2)));
    let (face, back, top, middle) = (zone.right(), zone.x, zone.y, (zone.y + zone.h / 2).floor());
    let (open, zero) = (round(court.size.x * 2 / 5), Num::ZERO);
    let from = |x: Num, y: Num, [dx, dy]: [f64; 2]| Rally {
        court: Court { ball: Point::new(x, y), ..court },
        velocity: Point::new(n(dx), n(dy)),
        paddle_speeds: [zero; 2],
    };
    // It gets there in four steps.
    let to = |x: Num, y: Num, [dx, dy]: [f64; 2]| from(x - n(dx) * 4, y - n(dy) * 4, [dx, dy]);
    let paddle_at = |y: Num, mut rally: Rally| {
        rally.court.paddles[0].y = y;
        rally
    };
    let rising = |speed: f64, rally: Rally| Rally { paddle_speeds: [-n(speed), zero], ..rally };
    let (jump, steps_round) = (zone.w.to_f64().floor() + 4.0, (zone.w.to_f64() / 3.0).ceil() + 6.0);
    let (near, on_end) = (face + n(12.0), face - (zone.w / 5).floor());
    vec![
        (Walls, from(open, n(10.0), [-3.0, -3.0])),
        (Walls, from(open, n(10.0), [-2.0, -2.0])),
        (Walls, from(open, n(4.0), [-1.0, -1.0])),
        (Walls, from(open, n(12.0), [-2.0, -5.0])),
        (Walls, from(open, n(5.0), [-4.0, -2.0])),
        (Walls, from(open, zero, [-3.0, -3.0])),
        (Walls, from(open, zero, [-3.0, 3.0])),
        (Faces, from(near, middle + n(10.0), [-5.0, -3.0])),
        (Faces, from(near, middle + n(10.0), [-3.0, -3.0])),
        (Faces, from(near, middle, [-2.0, 0.0])),
        (Faces, to(face - n(1.0), middle, [-2.0, 4.0])),
        (Faces, to(face, middle + (zone.h / 4).floor(), [-1.0, 1.0])),
        (Tips, to(face, top + (s * 3 / 4).floor(), [-2.0, 0.0])),
        (Tips, to(face, top + (s / 4).floor() + n(1.0), [-1.0, 0.0])),
        (Tips, to(face, top + (s / 2).floor(), [-3.0, 3.0])),
        (Tips, to(face, top + s, [-3.0, -1.0])),
        (PaddleEnds, to(on_end, top, [-1.0, 3.0])),
        (PaddleEnds, to(on_end, top, [-2.0, 2.0])),
        (PaddleEnds, to(on_end, top + n(1.0), [-1.0, 4.0])),
        (PaddleEnds, to(face - (zone.w / 2).floor(), top, [1.0, 3.0])),
        (PaddleCorners, to(face, top, [-3.0, 3.0])),
        (PaddleCorners, to(face - n(1.0), top + n(1.0), [-2.0, 2.0])),
        (PaddleCorners, paddle_at(zero, to(face, zero, [-3.0, -3.0]))),
        (PaddleCorners, paddle_at(zero, to(face - n(1.0), n(-1.0), [-3.0, -3.0]))),
        (PaddleCorners, paddle_at(s.floor() + n(4.0), to(face, zero, [-2.0, -2.0]))),
        (MissedBalls, from(near, top - n(4.0), [-3.0, 0.0])),
        (MissedBalls, from(back - n(12.0 - 3.0 * steps_round), top - n(2.0 * steps_round), [-3.0, 2.0])),
        (MissedBalls, from(near, top - n(10.0), [-4.0, -1.0])),
        (FractionalSpeeds, from(open, middle, [-2.5, 1.5])),
        (FractionalSpeeds, from(open, n(10.0), [-2.25, -2.25])),
        (FractionalSpeeds, from(near, middle - n(10.0), [-2.25, 2.25])),
        (FractionalSpeeds, from(open + n(0.5), n(10.5), [-2.0, -2.0])),
        (FractionalSpeeds, from(near + n(0.5), middle, [-2.7, -1.3])),
        (HighSpeeds, from(face + n(jump + 2.0), middle, [-jump, 0.0])),
        (HighSpeeds, from(face + n(jump + 6.0), middle - n(8.0), [-jump, 5.0])),
        (HighSpeeds, from(face + n(5.0), middle, [-2.0 * jump, -4.0])),
        (HighSpeeds, from(open, n(30.0), [-4.0, -20.0])),
        (MovingPaddle, rising(4.0, from(face - n(1.0), top - n(10.0), [-1.0, 1.0]))),
        (MovingPaddle, rising(4.0, from(face - n(1.0), top - n(5.0), [-1.0, -1.0]))),
        (MovingPaddle, rising(4.0, from(back + n(1.0), top - n(10.0), [1.0, 1.0]))),
        (MovingPaddle, rising(2.0, from(near, middle - n(10.0), [-3.0, 0.0]))),
    ]
}
