//! A scene for a mistake that has none prepared: scenes are drawn at random until one shows it.

use super::{ProbeKind, ProbeScene, Scene};
use crate::audit;
use crate::collision::{Heading, Shapes};
use crate::game::flappy::Flappy;
use crate::game::pong::{Player, Pong};
use crate::game::{Button, Dice, Game, Input};
use crate::geometry::{Num, Point};
use crate::rule::{Rule, Subject};
use crate::timeline::{Recording, Timeline};

const TRIES: usize = 300;
/// A mistake that comes sooner cannot be seen coming, and one that comes later is a long wait.
const FRAMES: std::ops::RangeInclusive<u32> = 25..=120;
/// What the mistake leads to is part of the symptom.
const FRAMES_AFTER: u32 = 20;

/// The name of the screen that shows it.
pub(super) fn kind(rule: &Rule) -> &'static str {
    match [Subject::Pong, Subject::Flappy].map(|subject| rule.applies_to(subject)) {
        [true, _] => "pong",
        [_, true] => "flappy",
        _ => "probe",
    }
}

pub(super) fn scene(rule: &Rule, seed: u32) -> Scene {
    let dice = &mut Dice::new(seed, crc32fast::hash(rule.name().as_bytes()).into());
    match kind(rule) {
        "pong" => Scene::Pong(showing(|| pong(rule, dice)).into()),
        "flappy" => Scene::Flappy(showing(|| flappy(rule, dice)).into()),
        _ => Scene::Probe(probe(rule, dice)),
    }
}

/// The first run in which the mistake comes in good time, or else the one in which it comes last.
fn showing<G: Game>(mut draw: impl FnMut() -> Recording<G>) -> Recording<G> {
    let mut best = (None, draw());
    for _ in 0..TRIES {
        let recording = draw();
        let frame = Timeline::replay(recording.clone()).parting();
        if frame > best.0 {
            best = (frame, recording);
        }
        if frame >= Some(*FRAMES.start()) {
            break;
        }
    }
    let (frame, mut recording) = best;
    recording.inputs.resize((frame.unwrap_or(0) + FRAMES_AFTER) as usize, Input::NONE);
    recording
}

fn flappy(rule: &Rule, dice: &mut Dice) -> Recording<Flappy> {
    let [bird_y, pipe_x, gap_top] = [150..=300, 600..=680, 80..=180].map(|range| Num::whole(dice.roll(range)));
    let game = Flappy { rule: rule.clone(), bird_y, pipes: vec![Point::new(pipe_x, gap_top)], ..Flappy::default() };
    let first = dice.roll(1..=50) as u32;
    let flaps = first..first + dice.roll(20..=70) as u32;
    let inputs = (0..*FRAMES.end()).map(|frame| Input::NONE.with(Button::Flap, flaps.contains(&frame)));
    Recording { game, inputs: inputs.collect(), frame: 0 }
}

fn pong(rule: &Rule, dice: &mut Dice) -> Recording<Pong> {
    let mut game = Pong { rule: rule.clone(), players: [Player::Human; 2], ..Pong::default() };
    game.court.ball = Point::whole(dice.roll(110..=200), dice.roll(20..=210));
    game.court.paddles[0] = Point::whole(dice.pick(&[16, 64]), dice.roll(0..=24) * 8);
    game.heading = dice.pick(&[Heading::UP_LEFT, Heading::DOWN_LEFT]);
    game.speed = Num::whole(dice.roll(3..=5)) / 2;
    Recording { game, inputs: vec![Input::NONE; *FRAMES.end() as usize], frame: 0 }
}

fn probe(rule: &Rule, dice: &mut Dice) -> ProbeScene {
    let mut shapes = ProbeKind::Vertical.first_shapes();
    let shift = Point::whole(dice.roll(0..=6) * 10, dice.roll(0..=6) * 10);
    if let Shapes::Pair(pair) = &mut shapes {
        pair.bodies = pair.bodies.map(|body| body.shifted(shift));
    }
    ProbeScene::judged_by(audit::counterexample(rule, &shapes).unwrap_or(shapes), rule.clone())
}
