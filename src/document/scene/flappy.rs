//! The `[flappy]` table.

use super::{Fault, GameScene, read_rule, recording};
use crate::document::code::RULE_KEYS;
use crate::document::reader::{Read, Table, Value};
use crate::document::writer::{Writer, list};
use crate::game::Game;
use crate::game::flappy::{Flappy, FlappyError, Flight};
use crate::geometry::Num;
use crate::proof;

fn numbers(game: &mut Flappy) -> [(&'static str, &mut Num); 10] {
    [
        ("bird_y", &mut game.bird_y),
        ("radius", &mut game.radius),
        ("sink", &mut game.sink),
        ("rise", &mut game.rise),
        ("gravity", &mut game.gravity),
        ("flap", &mut game.flap),
        ("speed", &mut game.speed),
        ("pipe_width", &mut game.pipe_width),
        ("spacing", &mut game.spacing),
        ("gap", &mut game.gap),
    ]
}

pub(super) fn read(table: &Table) -> Read<GameScene<Flappy>> {
    let mut game = Flappy { rule: read_rule(table, Flappy::SUBJECT)?, ..Flappy::default() };
    let number_keys = numbers(&mut game).map(|(key, _)| key);
    table.allow_only(&[number_keys.as_slice(), &["size", "flight", "pipes"], &recording::KEYS, &RULE_KEYS].concat())?;
    table.update("size", &mut game.size, |value| value.pair("[X, Y]"))?;
    game.bird_y = game.size.y / 2;
    for (key, number) in numbers(&mut game) {
        table.update(key, number, Value::number)?;
    }
    table.update("flight", &mut game.flight, |value| value.choice(&Flight::ALL, Flight::name))?;
    table.update("pipes", &mut game.pipes, |value| {
        value.list()?.into_iter().map(|pipe| pipe.pair("[[x, gap top], …]")).collect()
    })?;
    table.update("seed", &mut game.seed, |value| value.count(0, u32::MAX))?;
    game.check().map_err(|error| flappy_fault(error).in_table(table))?;
    recording::read(table, game, proof::flappy::CHECKS)
}

pub(super) fn write(scene: &GameScene<Flappy>, out: &mut Writer) {
    let mut game = scene.recording.game.clone();
    out.value("seed", game.seed);
    out.point("size", game.size);
    out.text("flight", game.flight.name());
    for (key, number) in numbers(&mut game) {
        out.value(key, number);
    }
    out.value("pipes", list(game.pipes.iter().map(|pipe| list([pipe.x, pipe.y]))));
    recording::write(scene, out);
}

pub fn flappy_fault(error: FlappyError) -> Fault {
    match error {
        FlappyError::NotPositive(key) => Fault::not_positive(key),
        FlappyError::NegativeRadius => Fault::new(&["radius"], "error-negative-radius"),
        FlappyError::GapTooNarrow => Fault::new(&["gap", "radius"], "error-gap-too-narrow"),
        FlappyError::GapTooTall => Fault::new(&["gap", "size"], "error-gap-too-tall"),
        FlappyError::BirdOutside => Fault::new(&["bird_y"], "error-bird-outside"),
        FlappyError::PipesTooClose => Fault::new(&["spacing", "pipe_width"], "error-pipes-too-close"),
        FlappyError::TooFast => Fault::new(&["speed", "radius", "size"], "error-too-fast"),
        FlappyError::GapOutside(pipe) => {
            let Fault { keys, cause } = Fault::new(&["pipes"], "error-gap-outside");
            Fault { keys, cause: cause.with("pipe", list([pipe.x, pipe.y])) }
        }
        FlappyError::TooManyPipes => {
            let Fault { keys, cause } = Fault::new(&["pipes", "spacing", "size"], "error-too-many-pipes");
            Fault { keys, cause: cause.with("most", Flappy::MOST_PIPES) }
        }
    }
}
