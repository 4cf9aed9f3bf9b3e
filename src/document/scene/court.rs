//! The keys that lay out a court, in `[pong]` and in `[probe]`.

use super::Fault;
use crate::collision::{Court, CourtError, Heading, Team};
use crate::document::reader::{Read, Table, Value};
use crate::document::writer::Writer;
use crate::game::pong::Pong;

pub(super) const KEYS: [&str; 7] =
    ["court", "ball_size", "ball", "heading", "paddle_size", "left_paddle", "right_paddle"];

fn paddle_key(team: Team) -> &'static str {
    ["left_paddle", "right_paddle"][team as usize]
}

/// Positions that are left out follow from the sizes that are given.
pub(super) fn read(table: &Table) -> Read<(Court, Heading)> {
    let Pong { mut court, mut heading, .. } = Pong::default();
    table.update("court", &mut court.size, |value| value.pair("[X, Y]"))?;
    table.update("ball_size", &mut court.ball_size, Value::number)?;
    table.update("paddle_size", &mut court.paddle_size, |value| value.pair("[w, h]"))?;
    court = Court::centred(court.size, court.ball_size, court.paddle_size);
    for team in Team::BOTH {
        table.update(paddle_key(team), &mut court.paddles[team as usize], Value::point)?;
    }
    court.ball = table.optional("ball", Value::point)?.unwrap_or(court.serving_spot());
    table.update("heading", &mut heading, |value| value.choice(&Heading::ALL, Heading::name))?;
    Ok((court, heading))
}

pub(super) fn write(court: &Court, heading: Heading, out: &mut Writer) {
    out.point("court", court.size);
    out.value("ball_size", court.ball_size);
    out.point("ball", court.ball);
    out.text("heading", heading.name());
    out.point("paddle_size", court.paddle_size);
    for team in Team::BOTH {
        out.point(paddle_key(team), court.paddles[team as usize]);
    }
}

pub fn court_fault(error: CourtError) -> Fault {
    match error {
        CourtError::CourtSize => Fault::not_positive("court"),
        CourtError::BallSize => Fault::not_positive("ball_size"),
        CourtError::PaddleSize => Fault::not_positive("paddle_size"),
        CourtError::TooLow => Fault::new(&["ball_size", "court"], "error-court-too-low"),
        CourtError::PaddleOutside(team) => {
            Fault::new(&[paddle_key(team), "paddle_size", "court"], &format!("error-{}-paddle-outside", team.name()))
        }
        CourtError::PaddlesTooClose => {
            Fault::new(&["right_paddle", "left_paddle", "ball_size", "paddle_size", "court"], "error-paddles-too-close")
        }
        CourtError::BallOutside => Fault::new(&["ball", "ball_size", "court"], "error-ball-outside"),
        CourtError::BallInPaddle(team) => Fault::new(&["ball", paddle_key(team)], "error-ball-in-paddle"),
    }
}
