//! The computer player. It starts late and misjudges the ball, so it can be beaten at any speed.

use super::State;
use crate::collision::Team;
use crate::geometry::Num;

/// In thousandths of the distance at which it still returns the ball: about one aim in five misses.
pub(super) const WORST_AIM: i64 = 1250;

/// How far the computer would like to move its paddle.
pub(super) fn wish(state: &State, team: Team) -> Num {
    let court = &state.court;
    let zone = court.paddle_zone(team);
    let distance = match team {
        Team::Left => court.ball.x - zone.right(),
        Team::Right => zone.x - court.ball.x,
    };
    let is_coming = state.heading.towards() == team;
    if is_coming && distance < Num::ZERO {
        return Num::ZERO;
    }
    let paddle_y_for = |ball_y: Num| (ball_y + (court.ball_size - court.paddle_size.y) / 2).floor();
    let ball_y = if is_coming && distance <= court.size.x / 2 {
        let (arrival, error) = (arrival_y(state, distance), (zone.h + Num::whole(2)) * state.misjudgement / 2000);
        // An error towards a wall would be put right by the wall.
        let fits = (Num::ZERO..=court.size.y - court.paddle_size.y).contains(&paddle_y_for(arrival + error));
        if fits { arrival + error } else { arrival - error }
    } else {
        court.anchor_room().h / 2
    };
    paddle_y_for(ball_y) - court.paddle(team).y
}

/// The ball's y after `distance`, with its wall bounces folded in.
fn arrival_y(state: &State, distance: Num) -> Num {
    let room = state.court.anchor_room().h;
    let unfolded = state.court.ball.y + distance * state.heading.signs().1;
    let phase = Num::from_millionths(unfolded.millionths().rem_euclid((room * 2).millionths()));
    room - (phase - room).abs()
}
