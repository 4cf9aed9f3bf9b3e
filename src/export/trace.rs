//! A game as CSV, with one row for each frame.

use std::io::{self, Write};

use crate::game::Game;
use crate::game::flappy::{Encounter, Flappy};
use crate::game::pong::Pong;
use crate::text::Lang;
use crate::timeline::Recording;

/// A game that can be written as a table. Every cell is a number or one of our own names.
pub trait Traced: Game {
    /// The columns between `frame` and `event`, and those after `event`.
    const HEADER: [&str; 2];
    fn write_cells(&self, state: &Self::State, events: &str, out: &mut impl Write) -> io::Result<()>;
}

/// Writes frames 0 to `last_frame`, or to the game's end. No key is held after the recording stops.
pub fn write<G: Traced>(recording: &Recording<G>, last_frame: u32, out: &mut impl Write) -> io::Result<()> {
    let (game, mut state) = (&recording.game, recording.game.start().0);
    writeln!(out, "frame,{},event,{}", G::HEADER[0], G::HEADER[1])?;
    for frame in 0..=last_frame {
        write!(out, "{frame},")?;
        game.write_cells(&state, &G::events(&state).names(), out)?;
        if game.is_over(&state) {
            break;
        }
        game.tick(&mut state, recording.inputs.get(frame as usize).copied().unwrap_or_default());
    }
    out.flush()
}

/// A trace as a spreadsheet in `lang` expects it. Where the comma marks decimals, a semicolon parts the columns.
pub fn for_spreadsheet(mut csv: Vec<u8>, lang: Lang) -> Vec<u8> {
    for byte in csv.iter_mut().filter(|_| lang.has_decimal_comma()) {
        *byte = match *byte {
            b',' => b';',
            b'.' => b',',
            other => other,
        };
    }
    csv
}

impl Traced for Pong {
    const HEADER: [&str; 2] = ["ball_x,ball_y,heading,left_y,right_y", "speed,left_score,right_score"];

    fn write_cells(&self, state: &Self::State, events: &str, out: &mut impl Write) -> io::Result<()> {
        let (ball, [left, right], [left_score, right_score]) = (state.court.ball, state.court.paddles, state.score);
        let (heading, speed) = (state.heading.name(), state.speed);
        writeln!(
            out,
            "{},{},{heading},{},{},{events},{speed},{left_score},{right_score}",
            ball.x, ball.y, left.y, right.y
        )
    }
}

impl Traced for Flappy {
    const HEADER: [&str; 2] = ["bird_x,bird_y,r,pipe_x,pipe_w,gap_top,gap_bottom,verdict", "score"];

    fn write_cells(&self, state: &Self::State, events: &str, out: &mut impl Write) -> io::Result<()> {
        write!(out, "{},{},{},", self.bird_x(), state.bird_y, self.radius)?;
        match self.evidence(state) {
            Some(Encounter { obstacle, test, .. }) => {
                let (top, bottom) = (obstacle.gap_top, obstacle.gap_top + self.gap);
                write!(out, "{},{},{top},{bottom},{}", obstacle.x, self.pipe_width, test.verdict().name())?;
            }
            None => write!(out, ",,,,")?,
        }
        writeln!(out, ",{events},{}", state.score)
    }
}
