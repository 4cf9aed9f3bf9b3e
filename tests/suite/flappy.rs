//! Flappy under the exact rule.

use nearmiss::game::flappy::{Flappy, Flight, State};
use nearmiss::game::{Button, Event, Game, Input};
use nearmiss::geometry::{Num, Point};
use nearmiss::proof::flappy::{Inspection, inspect};
use nearmiss::rule::Rule;
use nearmiss::session::{GameCommand, Session};
use nearmiss::text::Lang;
use nearmiss::timeline::Timeline;
use proptest::prelude::*;

use crate::support::*;

/// Flies every way that it can at once, and returns the score reached before all of them have crashed.
fn best_score(game: &Flappy, enough: u32) -> u32 {
    let mut birds = vec![game.start().0];
    while birds[0].score < enough {
        let fly = |(bird, input): (&State, Input)| {
            let mut bird = bird.clone();
            game.tick(&mut bird, input);
            Some(bird).filter(|bird| !bird.has_crashed())
        };
        let mut next: Vec<_> =
            birds.iter().flat_map(|bird| [(bird, Input::NONE), (bird, Button::Flap.into())]).filter_map(fly).collect();
        // Of birds that are nearly alike, the highest and the lowest fly on.
        let likeness = |bird: &State| {
            ((bird.bird_y / 8).floor(), game.flight == Flight::Gravity && bird.flapping, (bird.velocity / 2).floor())
        };
        next.sort_by_key(|bird| (likeness(bird), bird.bird_y));
        if next.is_empty() {
            break;
        }
        birds = next
            .chunk_by(|a, b| likeness(a) == likeness(b))
            .flat_map(|alike| [alike[0].clone(), alike[alike.len() - 1].clone()])
            .collect();
    }
    birds[0].score
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn default_courses_are_winnable(seed: u32, flight in prop::sample::select(&Flight::ALL)) {
        prop_assert_eq!(best_score(&Flappy { seed, flight, ..Flappy::default() }, 15), 15);
    }

    #[test]
    fn gaps_stay_within_reach_at_other_settings(seed: u32, speed in 2..14_i64, radius in 5..45_i64, slack in 30..90_i64) {
        let [speed, radius, gap] = [speed, radius, 2 * radius + slack].map(Num::whole);
        prop_assert_eq!(best_score(&Flappy { seed, speed, radius, gap, ..Flappy::default() }, 12), 12);
    }
}

#[test]
fn a_pipe_scores_once_it_is_wholly_behind_and_is_dropped_once_off_screen() {
    let hover: Vec<_> = (0..120).map(|n| format!("[{0}, {0}, 'flap']", 2 * n + 1)).collect();
    let keys = format!("pipes = [[500, 135], [790, 135]]\ninputs = [{}]", hover.join(","));
    let run = Timeline::replay(flappy_scene(&keys).recording);
    let frames = |event| {
        run.events().iter().filter(|(_, events)| events.has(event)).map(|(frame, _)| *frame).collect::<Vec<_>>()
    };
    // 560 − 3n < 370 from n = 64, and < 0 from n = 187. 790 − 3n ≤ 500 from n = 97.
    assert_eq!(
        (&frames(Event::Score)[..2], frames(Event::Drop), frames(Event::Add)[0]),
        (&[64, 161][..], vec![187], 97)
    );
}

#[test]
fn a_touch_ends_the_run_on_its_own_frame() {
    let run = Timeline::replay(flappy_scene("bird_y = 146\npipes = [[448, 70]]\nframe = 50").recording);
    let encounter = run.evidence().unwrap();
    assert_eq!((run.frame(), run.state().events.names(), encounter.test.verdict().name()), (10, "hit".into(), "touch"));
}

#[test]
fn under_gravity_a_held_key_is_one_flap() {
    let run = Timeline::replay(flappy_scene("flight = 'gravity'\ninputs = [[2, 4, 'flap']]").recording);
    assert_eq!(run.read(1..=4, |_, state| state.bird_y.to_string()), ["200.25", "196.25", "192.5", "189"]);
}

/// A tick skips the pipes that are out of reach, and the proof tests them all.
#[test]
fn the_game_crashes_exactly_when_the_proof_finds_a_hit() {
    for rule in Rule::all_for(Flappy::SUBJECT) {
        let mut hits = 0;
        for (x, y) in (305..435).step_by(5).flat_map(|x| (95..265).step_by(5).map(move |y| (x, y))) {
            let pipes = vec![Point::whole(700, 50), Point::whole(x, 110), Point::whole(x - 70, 120)];
            let game = Flappy { rule: rule.clone(), pipes, bird_y: Num::whole(y), ..Flappy::default() };
            let state = game.start().0;
            let is_hit = game.evidence(&state).unwrap().test.verdict().is_hit();
            assert_eq!(state.events.has(Event::Hit), is_hit, "{} at {x}, {y}", rule.name());
            hits += u32::from(is_hit);
        }
        assert!(hits > 50, "{}", rule.name());
    }
}

fn flown(keys: &str, frames: u32) -> Session {
    let mut session = Session::default();
    session.open(scene(&format!("[flappy]\n{keys}")));
    session.apply(GameCommand::RunTo(frames).into());
    session
}

fn inspection(session: &Session) -> Inspection {
    inspect(&session.screens.flappy.timeline, None, Lang::default())
}

fn headline(session: &Session) -> String {
    inspection(session).proof.headline
}

#[test]
fn every_frame_has_the_same_verdict_in_the_probe_and_the_last_two_are_about_the_ground() {
    let upwards = "rise = 9\ninputs = [[1, 99, 'flap']]\nradius = 2";
    for (keys, ground) in
        [("flight = 'gravity'\nradius = 4", "floor"), ("radius = 0", "floor"), ("", "floor"), (upwards, "ceiling")]
    {
        let last = flown(keys, 600).screens.frame();
        for frame in 0..=last {
            let session = flown(keys, frame);
            let (probe, verdict) = (session.screens.frozen(), inspection(&session).proof.verdict);
            assert_eq!((probe.shapes.verdict(), verdict.is_hit()), (verdict, frame == last), "{keys} {frame}");
            assert!(frame + 1 < last || headline(&session).contains(ground), "{keys} {frame}");
            assert!(frame > 0 || headline(&session).contains("pipe"));
        }
    }
}

#[test]
fn a_flight_through_a_pipe_between_frames_is_told_of_and_changes_nothing() {
    let through = flown("speed = 150\npipes = [[440, 270]]", 1);
    let state = through.screens.flappy.timeline.state();
    assert_eq!((state.events.names().as_str(), state.score, state.has_crashed()), ("add+score+tunnel", 1, false));
    assert!(headline(&through).contains("cut through a pipe"));
    let in_the_gap = flown("speed = 150\npipes = [[440, 140]]", 1);
    assert_eq!(in_the_gap.screens.flappy.timeline.state().events.names(), "add+score");
}

#[test]
fn the_path_ahead_follows_the_recorded_keys() {
    let ahead = |keys| Vec::from_iter(flown(keys, 0).screens.flappy.timeline.ahead().iter().map(|state| state.bird_y));
    let rising = ahead("inputs = [[1, 30, 'flap']]");
    assert!(rising.len() > 30 && rising.is_sorted_by(|earlier, later| later < earlier));
    assert_eq!(ahead("")[1], Num::whole(203));
}
