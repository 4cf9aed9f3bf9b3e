//! How far a paddle gets in one frame, and whether the ball is still in play.

use crate::collision::{Court, Team};
use crate::geometry::Num;

/// Moves a paddle by `wish`, or as far as the walls and the ball allow.
pub(super) fn move_paddle(court: &mut Court, team: Team, wish: Num) {
    let (paddle, ball) = (court.paddle(team), court.ball_rect());
    let (mut highest, mut lowest) = (Num::ZERO, court.size.y - paddle.h);
    if court.ball_in_column(team) {
        if ball.bottom() <= paddle.y {
            highest = highest.max(ball.bottom());
        } else if ball.y >= paddle.bottom() {
            lowest = lowest.min(ball.y - paddle.h);
        }
    }
    court.paddles[team as usize].y = (paddle.y + wish).clamp(highest, lowest);
}

/// Whether no part of the ball is in the court any more. Only a faulty rule lets that happen.
pub(super) fn has_left_court(court: &Court) -> bool {
    let ball = court.ball_rect();
    ball.right() <= Num::ZERO || ball.bottom() <= Num::ZERO || ball.x >= court.size.x || ball.y >= court.size.y
}
