//! The keys that both games share: the inputs, and the place where the scene opens.

use std::fmt;

use super::read_position;
use crate::document::link;
use crate::document::reader::{Read, Table, Value};
use crate::document::writer::Writer;
use crate::game::{Button, Game, Input};
use crate::sorting::Sorting;
use crate::text::Message;
use crate::timeline::{MOST_FRAMES, Recording};

pub(super) const KEYS: [&str; 9] =
    ["seed", "rule", "mystery", "inputs", "packed_inputs", "frames", "frame", "check", "step"];
/// Past so many rows the inputs are packed, so that any game fits in a file and in a browser's storage.
const MOST_ROWS: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub struct GameScene<G> {
    pub recording: Recording<G>,
    pub selection: Selection,
    /// Whether the rule is still to be guessed.
    pub is_mystery: bool,
}

/// The part of a frame's proof that someone has picked. What is absent follows the deciding check.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub check: Option<usize>,
    pub step: Option<usize>,
}

impl<G> GameScene<G> {
    pub fn new(game: G) -> Self {
        Recording { game, inputs: Vec::new(), frame: 0 }.into()
    }

    pub fn is_same_run(&self, other: &Self) -> bool
    where
        G: PartialEq,
    {
        self.recording.game == other.recording.game && self.recording.inputs == other.recording.inputs
    }
}

impl<G> From<Recording<G>> for GameScene<G> {
    fn from(recording: Recording<G>) -> Self {
        Self { recording, selection: Selection::default(), is_mystery: false }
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
    holds.order_by_key(|(start, ..)| *start);
    let (mut inputs, mut written) =
        (table.optional("packed_inputs", unpack::<G>)?.unwrap_or_default(), [0; Button::ALL.len()]);
    inputs.resize(length.max(inputs.len()), Input::NONE);
    for (start, end, button) in holds {
        let written = &mut written[button as usize];
        for input in inputs.iter_mut().take(end).skip(start.max(*written)) {
            *input = input.with(button, true);
        }
        *written = end.max(*written);
    }
    let selection = Selection { check: read_position(table, "check", checks)?, step: read_position(table, "step", 6)? };
    Ok(GameScene {
        recording: Recording { game, inputs, frame },
        selection,
        is_mystery: table.get("mystery").is_some(),
    })
}

/// A byte for each frame, with a bit for each of the game's buttons.
fn pack<G: Game>(inputs: &[Input]) -> String {
    let byte = |input: &Input| G::BUTTONS.iter().rfold(0, |byte, button| byte << 1 | u8::from(input.holds(*button)));
    link::squeeze(&Vec::from_iter(inputs.iter().map(byte)), 1)
}

fn unpack<G: Game>(value: Value) -> Read<Vec<Input>> {
    let bytes = value.unpacked(MOST_FRAMES as usize)?;
    let input = |byte: u8| {
        G::BUTTONS.iter().zip(0..).fold(Input::NONE, |input, (button, bit)| input.with(*button, byte >> bit & 1 == 1))
    };
    Ok(bytes.into_iter().map(input).collect())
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
    if holds.len() > MOST_ROWS {
        return out.text("packed_inputs", &pack::<G>(inputs));
    }
    // Each button's are in order already, which this sort makes use of.
    holds.order_by(Ord::cmp);
    let row = |(first, last, name)| fmt::from_fn(move |out| write!(out, r#"[{first}, {last}, "{name}"]"#));
    out.rows("inputs", holds.into_iter().map(row));
}
