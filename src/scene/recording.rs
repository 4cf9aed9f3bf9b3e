//! The keys that both games share: the inputs, and the place where the scene opens.

use std::fmt;

use super::read_position;
use super::reader::{Read, Table};
use super::writer::Writer;
use crate::game::{Button, Game, Input};
use crate::text::Message;
use crate::timeline::{MOST_FRAMES, Recording};

pub(super) const KEYS: [&str; 7] = ["seed", "rule", "inputs", "frames", "frame", "check", "step"];

#[derive(Clone, Debug, PartialEq)]
pub struct GameScene<G> {
    pub recording: Recording<G>,
    pub selection: Selection,
}

/// The part of a frame's proof that someone has picked. What is absent follows the deciding check.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub check: Option<usize>,
    pub step: Option<usize>,
}

impl<G> GameScene<G> {
    pub fn new(game: G) -> Self {
        Self { recording: Recording { game, inputs: Vec::new(), frame: 0 }, selection: Selection::default() }
    }
}

pub(super) fn read<G: Game>(table: &Table, game: G, checks: usize) -> Read<GameScene<G>> {
    let mut holds = Vec::new();
    for row in table.optional("inputs", |value| value.list())?.unwrap_or_default() {
        let [first, last, button] = row.tuple(r#"[[first frame, last frame, "key"], …]"#)?;
        let (first, last) = (first.count(0, MOST_FRAMES)?, last.count(0, MOST_FRAMES)?);
        if last < first {
            return Err(row.problem(Message::new("error-input-backwards").with("first", first).with("last", last)));
        }
        // Frame 0 is the start, which no input leads to.
        holds.push((first.max(1) as usize - 1, last as usize, button.choice(G::BUTTONS, Button::name)?));
    }
    let count = |key| table.optional(key, |value| value.count(0, MOST_FRAMES)).map(Option::unwrap_or_default);
    let (frame, frames) = (count("frame")?, count("frames")?);
    let length = holds.iter().map(|(_, end, _)| *end).fold(frame.max(frames) as usize, usize::max);

    // In order, and each frame only once for each button, however much the rows overlap.
    holds.sort_by_key(|(start, ..)| *start);
    let (mut inputs, mut written) = (vec![Input::NONE; length], [0; Button::ALL.len()]);
    for (start, end, button) in holds {
        let written = &mut written[button as usize];
        for input in inputs.iter_mut().take(end).skip(start.max(*written)) {
            *input = input.with(button, true);
        }
        *written = end.max(*written);
    }
    let selection = Selection { check: read_position(table, "check", checks)?, step: read_position(table, "step", 5)? };
    Ok(GameScene { recording: Recording { game, inputs, frame }, selection })
}

pub(super) fn write<G: Game>(scene: &GameScene<G>, out: &mut Writer) {
    let Recording { inputs, frame, .. } = &scene.recording;
    out.value("frames", inputs.len());
    out.value("frame", frame);
    out.position("check", scene.selection.check);
    out.position("step", scene.selection.step);
    let mut holds = Vec::new();
    for button in G::BUTTONS.iter().copied() {
        let mut first = 1;
        for run in inputs.chunk_by(|one, next| one.holds(button) == next.holds(button)) {
            if run[0].holds(button) {
                holds.push((first, first + run.len() - 1, button.name()));
            }
            first += run.len();
        }
    }
    // Each button's are in order already, which this sort makes use of.
    holds.sort();
    let row = |(first, last, name)| fmt::from_fn(move |out| write!(out, r#"[{first}, {last}, "{name}"]"#));
    out.rows("inputs", holds.into_iter().map(row));
}
