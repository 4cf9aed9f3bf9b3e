//! A figure after layout: what to paint, in order, in the coordinates of the screen or page.

use std::rc::Rc;

use super::{Area, Block, Spot, Tone};

#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub items: Vec<Item>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub tone: Tone,
    pub opacity: f32,
}

impl From<Tone> for Paint {
    fn from(tone: Tone) -> Self {
        Self { tone, opacity: 1.0 }
    }
}

#[derive(Clone, Debug)]
pub enum Item {
    /// `dash` is the length of a dash and of the gap after it.
    Line {
        points: Vec<Spot>,
        width: f64,
        dash: Option<[f64; 2]>,
        paint: Paint,
    },
    Convex {
        points: Vec<Spot>,
        paint: Paint,
    },
    /// Convex pieces that join without a seam.
    Tiles {
        pieces: Vec<[Spot; 4]>,
        paint: Paint,
    },
    Disc {
        centre: Spot,
        radius: f64,
        paint: Paint,
    },
    /// `halo` clears the lines from around the glyphs.
    Text {
        area: Area,
        block: Rc<Block>,
        tone: Tone,
        halo: bool,
    },
}
