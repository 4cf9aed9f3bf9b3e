//! The `[pong]` table.

use super::{Fault, GameScene, court, court_fault, read_rule, recording};
use crate::collision::Surface;
use crate::document::code::RULE_KEYS;
use crate::document::reader::{Read, Table, Value};
use crate::document::writer::{Writer, list};
use crate::game::Game;
use crate::game::pong::{Player, Pong, PongError};

const KEYS: [&str; 5] = ["speed", "speed_up", "paddle_speed", "players", "play_to"];

pub(super) fn read(table: &Table) -> Read<GameScene<Pong>> {
    table.allow_only(&[KEYS.as_slice(), &court::KEYS, &recording::KEYS, &RULE_KEYS].concat())?;
    let (court, heading) = court::read(table)?;
    let mut game = Pong { court, heading, rule: read_rule(table, Pong::SUBJECT)?, ..Pong::default() };
    table.update("speed", &mut game.speed, Value::number)?;
    table.update("speed_up", &mut game.speed_up, Value::number)?;
    table.update("paddle_speed", &mut game.paddle_speed, Value::number)?;
    table.update("players", &mut game.players, |value| {
        let [left, right] =
            value.tuple(r#"["human", "computer"]"#)?.map(|player| player.choice(&Player::ALL, Player::name));
        Ok([left?, right?])
    })?;
    table.update("play_to", &mut game.play_to, |value| value.count(0, u32::MAX))?;
    table.update("seed", &mut game.seed, |value| value.count(0, u32::MAX))?;
    game.check().map_err(|error| pong_fault(error).in_table(table))?;
    recording::read(table, game, Surface::ALL.len())
}

pub(super) fn write(scene: &GameScene<Pong>, out: &mut Writer) {
    let game = &scene.recording.game;
    out.value("seed", game.seed);
    court::write(&game.court, game.heading, out);
    out.value("speed", game.speed);
    out.value("speed_up", game.speed_up);
    out.value("paddle_speed", game.paddle_speed);
    out.value("players", list(game.players.map(|player| format!(r#""{}""#, player.name()))));
    out.value("play_to", game.play_to);
    recording::write(scene, out);
}

pub fn pong_fault(error: PongError) -> Fault {
    match error {
        PongError::Court(error) => court_fault(error),
        PongError::NotPositive(key) => Fault::not_positive(key),
        PongError::NegativeSpeedUp => Fault::new(&["speed_up"], "error-negative-speed-up"),
    }
}
