//! What the benchmarks share: long games, and a way to report times.

use std::time::Duration;

use nearmiss::game::flappy::Flappy;
use nearmiss::game::pong::Pong;
use nearmiss::game::{Button, Game, Input};
use nearmiss::geometry::{Num, Point};
use nearmiss::rule::Rule;
use nearmiss::timeline::Recording;

pub const HOUR: u32 = 216_000;

pub fn preset(name: &str) -> Rule {
    Rule::all().find(|rule| rule.name() == name).expect("a preset's name")
}

fn record<G: Game>(game: G, frames: u32, pilot: impl Fn(&G, &G::State) -> Input) -> Recording<G> {
    let mut state = game.start().0;
    let play = |_| {
        let input = pilot(&game, &state);
        game.tick(&mut state, input);
        assert!(!game.is_over(&state), "the pilot has to last");
        input
    };
    let inputs = (0..frames).map(play).collect();
    Recording { game, inputs, frame: frames }
}

/// A bird that heads for the middle of each gap, and so changes its input nearly every frame.
pub fn flappy(frames: u32, rule: Rule) -> Recording<Flappy> {
    record(Flappy { rule, ..Flappy::default() }, frames, |game, state| {
        let ahead = state.obstacles.iter().find(|next| next.x + game.pipe_width + game.radius >= game.bird_x());
        Input::NONE.with(Button::Flap, ahead.is_some_and(|next| state.bird_y > next.gap_top + game.gap / 2))
    })
}

/// A player who follows the ball, against the computer.
pub fn pong(frames: u32, rule: Rule) -> Recording<Pong> {
    let game = Pong { rule, play_to: 0, ..Pong::free_play() };
    record(game, frames, |game, state| game.steer(state, Point::new(Num::ZERO, state.court.ball.y)))
}

pub fn report(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1000.0;
    println!("{name:<46} median {:>7.3} ms   99% {:>7.3} ms   most {:>7.3} ms", at(50), at(99), at(100));
}
