//! What a real PyGame game drew, frame by frame. `docs/pupil/recording.md` states the format.

mod identity;
mod read;
mod shape;

use std::fmt;
use std::ops::Range;

pub use shape::{Bounds, Drawn, Shape, ShapeId, Source, Stamp};

use crate::text::Message;

/// Of a recording's file name.
pub const ENDING: &str = "nmrec";
/// The recorder, for whoever runs it by hand.
pub const RECORDER: &str = include_str!("../../../assets/recorder/nearmiss_record.py");
pub const RECORDER_NAME: &str = "nearmiss_record.py";

/// In bytes. An hour of 50 shapes that all move takes 60 MB.
pub const LARGEST_RECORDING: usize = 128 << 20;
/// 69 minutes at 60 frames a second.
pub const MOST_FRAMES: usize = 250_000;
/// In all frames together.
pub const MOST_SHAPES: usize = 16_000_000;

const SIGNATURE: &str = "nearmiss-recording ";

pub type Colour = [u8; 3];

/// It has at least one frame. A frame past the last stands for the last.
#[derive(Default)]
pub struct Recording {
    /// The bare name of the file that was run.
    pub game: String,
    pub ending: Ending,
    sources: Vec<Source>,
    stamps: Vec<Stamp>,
    frames: Vec<Frame>,
    placed: Vec<Placed>,
    text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    /// The player closed the window, or pressed a key that ended the game.
    Closed,
    /// By itself.
    Exited,
    /// With the traceback.
    Crashed(String),
    Interrupted,
    /// After the number of frames that was asked for.
    Stopped,
    /// It was stopped because it no longer showed the frames that were asked for.
    Stalled,
    /// The game went on past a recording's limits.
    Full,
    /// The file just ends.
    #[default]
    Killed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    None,
    /// The mouse moved.
    Pointed,
    /// A key that is used all the time went down or up. It steers or flaps, and does not pause or quit.
    Routine,
    /// Any other key or button went down or up.
    Pressed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub width: u16,
    pub height: u16,
    pub background: Colour,
    /// The background is a picture, and its colour only an average.
    pub is_picture: bool,
}

struct Frame {
    /// In `placed`. A frame that repeats the last shares its range.
    shapes: Range<usize>,
    window: Window,
    input: Input,
    is_held: bool,
}

/// A stamp at its top left corner.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Placed {
    stamp: u32,
    at: [i16; 2],
    id: ShapeId,
}

impl Recording {
    pub fn is_one(bytes: &[u8]) -> bool {
        // A file that is cut short may hold only a part of the signature.
        let start = read::unwrapped(bytes);
        start.starts_with(SIGNATURE.as_bytes()) || start.len() > 8 && SIGNATURE.as_bytes().starts_with(start)
    }

    /// As its file holds it.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn frame_count(&self) -> usize {
        self.frames.len()
    }

    pub fn window(&self, frame: usize) -> Window {
        self.frame(frame).window
    }

    /// What the player did since the frame before.
    pub fn input(&self, frame: usize) -> Input {
        self.frame(frame).input
    }

    /// Whether the game went on for a while after it without showing another, and no key had asked for that.
    pub fn is_held(&self, frame: usize) -> bool {
        self.frame(frame).is_held
    }

    /// In the order in which they were drawn.
    pub fn shapes(&self, frame: usize) -> impl DoubleEndedIterator<Item = Shape<'_>> + ExactSizeIterator + Clone {
        self.placed[self.frame(frame).shapes.clone()].iter().map(|placed| self.shape_of(placed))
    }

    pub fn shape(&self, frame: usize, id: ShapeId) -> Option<Shape<'_>> {
        self.shapes(frame).find(|shape| shape.id == id)
    }

    /// Whether it shows just what the frame before did.
    pub fn repeats(&self, frame: usize) -> bool {
        frame > 0 && self.frame(frame).shapes == self.frame(frame - 1).shapes
    }

    /// Every line that drew something.
    pub fn sources(&self) -> &[Source] {
        &self.sources
    }

    /// The line that drew it.
    pub fn source(&self, shape: Shape) -> &Source {
        &self.sources[shape.stamp.source]
    }

    /// Such as "the circle of line 41".
    pub fn name(&self, shape: Shape) -> Message {
        let source = self.source(shape);
        let place = match source.file == self.game {
            true => Message::new("recorded-line"),
            false => Message::new("recorded-line-in").with("file", &source.file),
        };
        Message::new("recorded-the").with("noun", shape.noun()).because(place.with("line", source.line))
    }

    fn frame(&self, frame: usize) -> &Frame {
        &self.frames[frame.min(self.frames.len() - 1)]
    }

    fn shape_of(&self, placed: &Placed) -> Shape<'_> {
        Shape { id: placed.id, stamp: &self.stamps[placed.stamp as usize], at: placed.at.map(i32::from) }
    }
}

impl Window {
    pub fn bounds(self) -> Bounds {
        Bounds::new([0; 2], [self.width.into(), self.height.into()])
    }
}

impl Ending {
    pub fn name(&self) -> &'static str {
        self.into()
    }

    /// One sentence, without the traceback.
    pub fn message(&self) -> Message {
        Message::new(format!("recorded-ending-{}", self.name()))
    }
}

impl PartialEq for Recording {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl fmt::Debug for Recording {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} frames of {}", self.frames.len(), self.game)
    }
}
