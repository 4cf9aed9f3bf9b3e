//! The audit of a ball's path, on our own Pong.

use std::collections::BTreeSet;

use nearmiss::audit::path::{Fault, Kind, Watch};
use nearmiss::collision::{Court, Heading};
use nearmiss::document::scene::{ProbeKind, Scene};
use nearmiss::game::pong::{Player, Pong};
use nearmiss::game::{Event, Game, Input};
use nearmiss::geometry::{Num, Point};
use nearmiss::proof::python;
use nearmiss::rule::program::{Program, Test};
use nearmiss::rule::{Rule, Subject, mistakes};

use proptest::prelude::*;

use crate::support::*;

/// The first fault of each rally.
fn faults(game: &Pong, inputs: impl IntoIterator<Item = Input>) -> Vec<Fault> {
    let velocity = |heading: Heading, speed: Num| Point::new(speed * heading.signs().0, speed * heading.signs().1);
    let (mut state, mut watch, mut faults) = (game.start().0, Some(Watch::default()), Vec::new());
    for input in inputs {
        let before = state;
        game.tick(&mut state, input);
        assert!(!state.events.has(Event::Failure));
        if state.events.has(Event::Serve) {
            watch = Some(Watch::default());
            continue;
        }
        let (old, new) = (velocity(before.heading, before.speed), velocity(state.heading, state.speed));
        let court = Court { ball: before.court.ball, ..state.court };
        if let Some(fault) = watch.as_mut().and_then(|watch| watch.see(&court, old, state.court.ball, new)) {
            faults.push(fault);
            watch = None;
        }
    }
    faults
}

/// Between two computers, at many speeds. Half of the courts have room behind the paddles.
fn kinds_in_play(rule: &Rule, frames: usize) -> BTreeSet<&'static str> {
    let games = numbers::<10>("0.3 1 2 2.25 3 3.7 5 7 12 25").into_iter().zip(1..).map(|(speed, seed)| {
        let players = [Player::Computer; 2];
        let mut game = Pong { speed, seed, players, play_to: 0, rule: rule.clone(), ..Pong::free_play() };
        if seed % 2 == 0 {
            game.court.paddles = [Point::whole(60, 96), Point::whole(252, 96)];
        }
        game
    });
    games.flat_map(|game| faults(&game, vec![Input::NONE; frames])).map(|fault| fault.kind.name()).collect()
}

#[test]
fn the_exact_pong_is_never_accused_in_long_play() {
    assert_eq!(kinds_in_play(&Rule::EXACT, 50_000), BTreeSet::new());
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_exact_pong_is_never_accused_in_a_cramped_court(recording in pong_recording()) {
        prop_assert_eq!(faults(&recording.game, recording.inputs), []);
    }
}

#[test]
fn each_presets_symptom_is_a_fault() {
    for (symptom, kind) in [
        ("goes-through-paddle", Kind::IgnoredOverlap),
        ("leaves-the-court", Kind::IgnoredOverlap),
        ("misses-paddle-top", Kind::IgnoredOverlap),
        ("sticks-in-paddle", Kind::Stuck),
        ("retraces-its-path", Kind::WrongBounce),
    ] {
        let file = std::fs::read(format!("assets/scenes/{symptom}.toml")).unwrap();
        let Ok(Scene::Pong(scene)) = Scene::read(&file) else { panic!("{symptom}") };
        let found = faults(&scene.recording.game, vec![Input::NONE; scene.recording.inputs.len()]);
        assert_eq!(found.first().map(|fault| fault.kind), Some(kind), "{symptom}");
    }
}

#[test]
fn each_python_mistake_shows_in_our_pong_and_no_mended_move_ball_is_accused() {
    for (name, kind) in [
        ("whole-numbers", Kind::Drifted),
        ("no-far-side", Kind::TurnedInTheOpen),
        ("always-flip-y", Kind::WrongBounce),
        ("sticks-in-wall", Kind::Stuck),
    ] {
        let kinds = kinds_in_play(mistakes::named(name).unwrap(), 5000);
        assert!(kinds.contains(kind.name()), "{name}: {kinds:?}");
    }
    for rule in rules_and_mistakes().filter(|rule| rule.applies_to(Subject::Pong)) {
        let source = python::corrected_program(&ProbeKind::Ball.first_shapes(), &rule, None);
        let mended = Program::new(Program::OWN, source, vec![(Test::Pong, Test::Pong.usual_call())]);
        assert_eq!(kinds_in_play(&mended.into_rule(), 5000), BTreeSet::new(), "{rule:?}");
    }
}
