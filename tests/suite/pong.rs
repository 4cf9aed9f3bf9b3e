//! Pong under the exact rule.

use nearmiss::collision::{Team, Verdict};
use nearmiss::game::pong::{Player, Pong};
use nearmiss::game::{Event, Game};
use nearmiss::geometry::{Num, Point};
use proptest::prelude::*;

use crate::support::*;

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_ball_never_overlaps_escapes_jumps_or_stalls(recording in pong_recording()) {
        let game = recording.game;
        let (mut state, mut frames_still) = (game.start().0, 0);
        for input in recording.inputs {
            let before = state;
            game.tick(&mut state, input);
            prop_assert_eq!(state.court.check_start(), Ok(()), "from {:?}", before);
            prop_assert_ne!(game.evidence(&state).verdict(), Verdict::Overlap);
            if state.events.has(Event::Serve) {
                frames_still = 0;
                continue;
            }
            let step = state.court.ball - before.court.ball;
            prop_assert!(step.x.abs() <= before.speed && (step.y == Num::ZERO || step.y.abs() == step.x.abs()));
            prop_assert!(step.x.abs() == before.speed || !state.events.is_empty(), "stopped short of nothing, from {:?}", before);
            frames_still = if step.x == Num::ZERO { frames_still + 1 } else { 0 };
            prop_assert!(frames_still <= 2, "stalled at {:?}", state);
        }
    }
}

#[test]
fn contacts_take_effect_as_the_rules_say() {
    for (case, keys, ball, heading, events) in [
        (
            "wall and paddle at once",
            "left_paddle = [16, 0]\nball = [26, 2]\nheading = 'up-left'",
            (24, 0),
            "down-right",
            "top+left-paddle",
        ),
        ("wall and goal at once", "ball = [2, 230]\nheading = 'down-left'", (0, 232), "up-left", "bottom+left-goal"),
        ("starts in contact", "ball = [100, 0]\nheading = 'up-right'", (100, 0), "down-right", "top"),
        ("heads away from contact", "ball = [24, 100]\nheading = 'up-right'", (27, 97), "up-right", ""),
        ("a paddle's back", "ball = [6, 100]\nheading = 'down-right'", (8, 102), "down-left", "left-paddle"),
        ("a corner, towards the face", "ball = [26, 86]\nheading = 'down-left'", (24, 88), "down-right", "left-paddle"),
        ("a corner, away from the face", "ball = [22, 86]\nheading = 'down-right'", (25, 89), "down-right", ""),
        ("the right face", "ball = [286, 100]\nheading = 'up-right'", (288, 98), "up-left", "right-paddle"),
        ("the right goal", "ball = [310, 20]\nheading = 'up-right'", (312, 18), "up-right", "right-goal"),
        ("wedged", "left_paddle = [16, 8]\nball = [14, 0]\nheading = 'up-right'", (17, 0), "up-right", ""),
    ] {
        let state = *pong_run(keys, 1).state();
        let found = (state.court.ball, state.heading.name(), state.events.names());
        assert_eq!(found, (Point::whole(ball.0, ball.1), heading, events.to_owned()), "{case}");
    }
}

#[test]
fn a_goal_scores_and_the_next_frame_serves_at_the_starting_speed() {
    let mut run = pong_run("ball = [27, 120]\nheading = 'up-left'\nspeed_up = 5\nright_paddle = [296, 0]", 100);
    let goal = run.events().iter().find(|(_, events)| events.has(Event::RightGoal)).unwrap().0;
    run.seek(goal);
    assert_eq!((run.state().score, run.state().speed), ([1, 0], Num::whole(8)));
    run.seek(goal + 1);
    assert_eq!(
        (run.state().court.ball, run.state().speed, run.state().events.names()),
        (Point::whole(156, 116), Num::whole(3), "serve".into())
    );
}

#[test]
fn the_computer_returns_most_balls_and_loses_to_a_player_who_follows_the_ball() {
    for settings in [Pong::free_play(), Pong { play_to: 5, ..Pong::default() }, Pong { play_to: 5, ..Pong::tiny() }] {
        let (mut wins, mut returns, mut misses) = (0, 0, 0);
        for seed in 1..=10 {
            let game = Pong { seed, players: [Player::Human, Player::Computer], ..settings.clone() };
            let mut state = game.start().0;
            for _ in 0..200_000 {
                let ball = state.court.ball_rect();
                let input = game.steer(&state, Point::new(Num::ZERO, ball.y + ball.h / 2));
                game.tick(&mut state, input);
                returns += u32::from(state.events.has(Event::RightPaddle));
                misses += u32::from(state.events.has(Event::RightGoal));
                if game.is_over(&state) {
                    break;
                }
            }
            wins += u32::from(game.winner(&state) == Some(Team::Left));
        }
        assert!(wins >= 7 && returns > 2 * misses, "{wins} wins, {returns} returns, {misses} misses");
    }
}
