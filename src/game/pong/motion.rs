//! How far paddles and ball get in one frame.

use crate::collision::{Court, Hand, Heading, Rule};
use crate::geometry::{Num, Point};

/// Moves a paddle by `wish`, or as far as the walls and the ball allow.
pub(super) fn move_paddle(court: &mut Court, hand: Hand, wish: Num) {
    let (paddle, ball) = (court.paddle(hand), court.ball_rect());
    let (mut highest, mut lowest) = (Num::ZERO, court.size.y - paddle.h);
    if court.ball_in_column(hand) {
        if ball.bottom() <= paddle.y {
            highest = highest.max(ball.bottom());
        } else if ball.y >= paddle.bottom() {
            lowest = lowest.min(ball.y - paddle.h);
        }
    }
    court.paddles[hand as usize].y = (paddle.y + wish).clamp(highest, lowest);
}

/// Moves the ball along its diagonal, and returns how far it went on each axis.
pub(super) fn move_ball(court: &mut Court, heading: Heading, speed: Num, rule: Rule) -> Num {
    let (x_sign, mut y_sign) = heading.signs();
    let mut distance = speed;
    if rule.stops_at_contact() {
        if court.ball_is_wedged() {
            y_sign = 0;
        }
        distance = distance.min(free_distance(court, x_sign, y_sign));
    }
    court.ball = court.ball + Point::new(distance * x_sign, distance * y_sign);
    distance
}

/// How far the anchor can go before the ball meets something that it is heading into.
fn free_distance(court: &Court, x_sign: i64, y_sign: i64) -> Num {
    let (ball, room) = (court.ball, court.anchor_room());
    let mut free = if x_sign < 0 { ball.x } else { room.right() - ball.x };
    if y_sign != 0 {
        free = free.min(if y_sign < 0 { ball.y } else { room.bottom() - ball.y });
    }
    for zone in Hand::BOTH.map(|hand| court.paddle_zone(hand)) {
        let to_side = if x_sign < 0 { ball.x - zone.right() } else { zone.x - ball.x };
        if to_side >= Num::ZERO && (zone.y..=zone.bottom()).contains(&(ball.y + to_side * y_sign)) {
            free = free.min(to_side);
        }
        // An end leaves its corners to the sides.
        let to_end = if y_sign < 0 { ball.y - zone.bottom() } else { zone.y - ball.y };
        let x_there = ball.x + to_end * x_sign;
        if y_sign != 0 && to_end >= Num::ZERO && zone.x < x_there && x_there < zone.right() {
            free = free.min(to_end);
        }
    }
    free
}

/// Whether no part of the ball is in the court any more. Only a faulty rule lets that happen.
pub(super) fn has_left_court(court: &Court) -> bool {
    let ball = court.ball_rect();
    ball.right() <= Num::ZERO || ball.bottom() <= Num::ZERO || ball.x >= court.size.x || ball.y >= court.size.y
}
