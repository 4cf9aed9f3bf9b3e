//! Seeking, stepping, branching and editing.

use nearmiss::game::pong::Pong;
use nearmiss::game::{Button, Game, Input};
use nearmiss::geometry::Num;
use nearmiss::rule::Rule;
use nearmiss::session::Direction::{Back, Forward};
use nearmiss::session::{Controls, GameCommand, Playback};
use nearmiss::timeline::{Recording, Timeline};
use proptest::prelude::*;

use crate::support::*;

fn run_forward<G: Game>(game: &G, inputs: &[Input]) -> Vec<G::State> {
    let mut states = vec![game.start().0];
    for input in inputs {
        let mut state = states.last().unwrap().clone();
        if game.is_over(&state) {
            break;
        }
        game.tick(&mut state, *input);
        states.push(state);
    }
    states
}

fn assert_every_seek_matches<G: Game>(timeline: &mut Timeline<G>, inputs: &[Input]) {
    let states = run_forward(timeline.game(), inputs);
    assert_eq!(timeline.last_frame() as usize + 1, states.len());
    for (frame, state) in states.iter().enumerate().rev() {
        timeline.seek(frame as u32);
        assert_eq!(timeline.state(), state, "frame {frame}");
    }
    let exact = run_forward(&timeline.game().with_rule(Rule::EXACT), inputs);
    let parting = states.iter().zip(&exact).position(|(theirs, exact)| theirs != exact);
    assert_eq!(timeline.parting(), parting.map(|frame| frame as u32));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn seeking_equals_running_before_and_after_an_edit(
        mut recording in pong_recording(),
        rule in prop::sample::select(Rule::all_for(Pong::SUBJECT).collect::<Vec<_>>()),
        first in 1..55_u32,
    ) {
        recording.game.rule = rule;
        let mut timeline = Timeline::replay(recording.clone());
        assert_every_seek_matches(&mut timeline, &recording.inputs);
        timeline.edit(first..=first + 5, |input| input.with(Button::LeftUp, true));
        for input in &mut recording.inputs[first as usize - 1..first as usize + 5] {
            *input = input.with(Button::LeftUp, true);
        }
        assert_every_seek_matches(&mut timeline, &recording.inputs);
    }

    #[test]
    fn seeking_equals_running_in_flappy(seed: u32, inputs in inputs(&[Button::Flap], 90)) {
        let game = flappy_scene(&format!("seed = {seed}\nrule = 'left-edge'\ngap = 300")).recording.game;
        assert_every_seek_matches(&mut Timeline::replay(Recording { game, inputs: inputs.clone(), frame: 0 }), &inputs);
    }
}

fn holding(button: Button) -> GameCommand {
    GameCommand::Controls(Controls { held: button.into(), pressed: button.into(), pointers: Vec::new() })
}

#[test]
fn the_same_inputs_give_the_same_frames_at_any_display_rate() {
    let after_two_seconds = |hertz: u32, speed: f64| {
        let mut player = Playback::new(pong_scene("ball = [200, 30]\nheading = 'down-left'"));
        player.apply(GameCommand::Speed(speed));
        // The key is down for the first third of a second.
        player.apply(holding(Button::LeftDown));
        for display_frame in 1..=(2.0 / speed) as u32 * hertz {
            player.pass_time(1.0 / f64::from(hertz));
            if display_frame == hertz * (1.0 / speed) as u32 / 3 {
                player.apply(GameCommand::Controls(Controls::default()));
            }
        }
        player.timeline.read(0..=u32::MAX, |_, state| *state)
    };
    let at_sixty = after_two_seconds(60, 1.0);
    assert_eq!((at_sixty.len(), at_sixty[120].court.paddles[0].y), (121, Num::whole(176)));
    for (hertz, speed) in [(30, 1.0), (144, 1.0), (60, 0.25), (144, 0.1)] {
        assert_eq!(after_two_seconds(hertz, speed), at_sixty, "{hertz} Hz at {speed}×");
    }
}

#[test]
fn a_tap_between_two_ticks_is_kept_for_the_next_one() {
    let mut player = Playback::new(flappy_scene(""));
    player.apply(holding(Button::Flap));
    player.apply(GameCommand::Controls(Controls::default()));
    player.pass_time(2.0 / 60.0);
    assert_eq!(player.timeline.read(1..=2, |_, state| state.bird_y), [Num::whole(197), Num::whole(200)]);
}

#[test]
fn the_past_replays_until_someone_steers_and_undo_brings_the_old_future_back() {
    let mut player = Playback::new(pong_scene("inputs = [[1, 30, 'left-up']]\nframes = 100"));
    player.apply(GameCommand::Frame(Forward));
    assert_eq!((player.timeline.last_frame(), player.timeline.state().court.paddles[0].y), (100, Num::whole(92)));
    player.apply(holding(Button::LeftDown));
    player.apply(GameCommand::Frame(Forward));
    assert_eq!((player.timeline.last_frame(), player.timeline.state().court.paddles[0].y), (2, Num::whole(96)));
    assert_eq!(player.old_run.as_ref().unwrap().last_frame(), 100);
    player.apply(GameCommand::Undo(Back));
    assert_eq!((player.timeline.frame(), player.timeline.last_frame()), (1, 100));
}

#[test]
fn events_are_found_ahead_and_behind_and_can_pause_play() {
    let mut player = Playback::new(pong_scene("ball = [100, 9]\nheading = 'up-left'\nleft_paddle = [16, 40]"));
    let mut go = |command| {
        player.apply(command);
        for _ in 0..100 {
            player.pass_time(0.05);
        }
        (player.timeline.frame(), player.timeline.state().events.names())
    };
    assert_eq!(go(GameCommand::Event(Forward)), (3, "top".into()));
    assert_eq!(go(GameCommand::Event(Forward)), (26, "left-paddle".into()));
    assert_eq!(go(GameCommand::Event(Back)), (3, "top".into()));
    go(GameCommand::PauseAtCollisions(true));
    assert_eq!(go(GameCommand::Play(true)), (26, "left-paddle".into()));
}

#[test]
fn switching_to_a_rule_that_ends_the_run_sooner_loses_no_inputs() {
    let mut player = Playback::new(flappy_scene("bird_y = 290\npipes = [[640, 100]]\ninputs = [[21, 90, 'flap']]"));
    let exact = player.timeline.game().clone();
    player.set_game(exact.with_rule(preset("bounding-box")));
    assert_eq!((player.timeline.last_frame(), player.timeline.parting()), (70, Some(70)));
    player.set_game(exact);
    assert_eq!((player.timeline.last_frame(), player.timeline.parting()), (90, None));
}
