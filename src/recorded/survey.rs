//! One pass over a recording, which learns how each shape lived and moved.

use std::ops::RangeInclusive;

use crate::document::recording::{Bounds, Colour, Drawn, Input, Recording, Shape, ShapeId};
use crate::sorting::Sorting;

use super::hull::AXES;

/// The audit ends at the frame that brings more different shapes than this.
const MOST_LIVES: usize = 1 << 20;

pub struct Survey<'a> {
    /// By id.
    pub lives: Vec<Life<'a>>,
    /// For each frame that is audited.
    pub frames: Vec<Happenings>,
    pub halts: Vec<Halt>,
}

pub struct Life<'a> {
    /// As it was first drawn.
    pub shape: Shape<'a>,
    pub first: usize,
    pub last: usize,
    /// In how many frames it moved.
    pub moves: u32,
    /// How often it turned on each axis, and how far it went. Jumps do not count.
    pub turns: [u32; 2],
    pub travel: [u32; 2],
    /// The axis along which it goes steadily one way, as pipes and clouds do.
    pub drift: Option<usize>,
    latest: Shape<'a>,
    heading: [i32; 2],
    last_moved: usize,
    /// The most frames that it has taken over a step. A game without a clock takes many.
    pace: usize,
    changes: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Happenings {
    pub has_motion: bool,
    /// Such as a score.
    pub has_new_words: bool,
    /// Something that stands still came, went or changed: a heart, a bar, a banner or the background.
    pub has_news: bool,
}

/// A drifting shape stood still after the frame `from`, and was gone or back at its start in the frame `until`.
pub struct Halt {
    id: ShapeId,
    bounds: Bounds,
    pub from: usize,
    pub until: usize,
}

/// Shapes that a game would treat alike: both paddles, all bricks, or all pipes whatever their lengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kin {
    Sized(Drawn, [i32; 2]),
    Drifting(Drawn, i32, Option<Colour>),
}

impl<'a> Survey<'a> {
    pub fn of(recording: &'a Recording) -> Self {
        let mut survey = Self { lives: Vec::new(), frames: Vec::new(), halts: Vec::new() };
        let mut changes = Vec::new();
        for frame in 0..recording.frame_count() {
            if survey.lives.len() + recording.shapes(frame).len() > MOST_LIVES {
                break;
            }
            let (window, jump) = (recording.window(frame), longest_step(recording, frame));
            let mut has_motion = false;
            for shape in recording.shapes(frame) {
                let Some(life) = survey.lives.get_mut(shape.id.0 as usize) else {
                    survey.lives.push(Life::new(shape, frame));
                    continue;
                };
                if shape.stamp.number != life.latest.stamp.number {
                    life.changes += 1;
                    changes.push((frame as u32, shape.id));
                } else if shape.at == life.latest.at {
                    life.last = frame;
                    continue;
                }
                if shape.at != life.latest.at && !shape.is_text() {
                    has_motion = true;
                    survey.halts.extend(life.step(shape, frame, jump));
                }
                (life.latest, life.last) = (shape, frame);
            }
            let has_news = window != recording.window(frame.saturating_sub(1));
            survey.frames.push(Happenings { has_motion, has_news, has_new_words: false });
        }
        survey.conclude(recording, &changes);
        survey
    }

    pub fn life(&self, id: ShapeId) -> &Life<'a> {
        &self.lives[id.0 as usize]
    }

    pub fn any(&self, frames: RangeInclusive<usize>, test: fn(&Happenings) -> bool) -> bool {
        self.frames.iter().take(frames.end() + 1).skip(*frames.start()).any(test)
    }

    fn conclude(&mut self, recording: &Recording, changes: &[(u32, ShapeId)]) {
        for life in &mut self.lives {
            let axis = usize::from(life.travel[1] > life.travel[0]);
            let is_far = life.travel[axis] as i32 >= longest_step(recording, life.first) / 2;
            life.drift = (life.turns[axis] == 0 && is_far).then_some(axis);
            self.halts.extend(life.halt(life.last + 1));
            for frame in [life.first, life.last + 1].into_iter().filter(|_| life.moves == 0) {
                self.frames.get_mut(frame).into_iter().for_each(|frame| frame.has_news = true);
            }
        }
        self.halts.retain(|halt| {
            let window = recording.window(halt.from);
            let size = [window.width, window.height].map(i32::from);
            // A pipe may be parked outside the window until it is wanted again.
            let is_seen = AXES.iter().all(|&axis| halt.bounds.high[axis] > 0 && halt.bounds.low[axis] < size[axis]);
            is_seen && self.lives[halt.id.0 as usize].drift.is_some()
        });
        self.halts.order_by_key(|halt| halt.from);
        for &(frame, id) in changes {
            let (life, frame) = (&self.lives[id.0 as usize], &mut self.frames[frame as usize]);
            // What changes all the time is an animation, or a count of frames.
            if life.changes * 8 <= life.last - life.first && life.moves as usize <= life.changes {
                frame.has_news = true;
                frame.has_new_words |= life.shape.is_text();
            }
        }
    }
}

impl<'a> Life<'a> {
    fn new(shape: Shape<'a>, frame: usize) -> Self {
        Self {
            shape,
            first: frame,
            last: frame,
            moves: 0,
            turns: [0; 2],
            travel: [0; 2],
            drift: None,
            latest: shape,
            heading: [0; 2],
            last_moved: frame,
            pace: 1,
            changes: 0,
        }
    }

    pub fn frames(&self) -> usize {
        self.last + 1 - self.first
    }

    /// It is a filled box or a picture, and does not keep changing as a gauge does.
    pub fn is_plain_box(&self) -> bool {
        let drawn = self.shape.stamp.drawn;
        (self.shape.is_box() || drawn.is_picture()) && !self.shape.is_hollow() && self.changes <= 1
    }

    /// Where it was last drawn.
    pub fn last_bounds(&self) -> Bounds {
        self.latest.bounds()
    }

    pub fn kin(&self) -> Kin {
        let stamp = self.shape.stamp;
        let drawn = if stamp.drawn.is_picture() { Drawn::Image } else { stamp.drawn };
        match self.drift {
            Some(axis) => Kin::Drifting(drawn, stamp.size[axis], (drawn != Drawn::Image).then_some(stamp.colour)),
            None => Kin::Sized(drawn, stamp.size),
        }
    }

    fn step(&mut self, shape: Shape, frame: usize, jump: i32) -> Option<Halt> {
        let step = AXES.map(|axis| shape.at[axis] - self.latest.at[axis]);
        let halt = self.halt(frame);
        if halt.is_none() && self.moves > 0 {
            self.pace = self.pace.max(frame - self.last_moved);
        }
        self.last_moved = frame;
        // A list of pipes that is made anew after a halt puts them only a little way back.
        let goes_back = AXES.iter().any(|axis| step[*axis] * self.heading[*axis] < -8);
        if step[0].abs().max(step[1].abs()) > jump || (halt.is_some() && goes_back) {
            return halt;
        }
        self.moves += 1;
        for axis in AXES.into_iter().filter(|axis| step[*axis] != 0) {
            self.turns[axis] += u32::from(step[axis] * self.heading[axis] < 0);
            self.travel[axis] = (self.travel[axis] + step[axis].unsigned_abs()).min(1 << 30);
            self.heading[axis] = step[axis].signum();
        }
        None
    }

    fn halt(&self, until: usize) -> Option<Halt> {
        let has_halted = self.moves >= 8 && until - self.last_moved > 4 * self.pace + 2;
        has_halted.then_some(Halt { id: self.shape.id, bounds: self.latest.bounds(), from: self.last_moved, until })
    }
}

/// A longer move is a jump: a serve, or a pipe that is used again.
pub fn longest_step(recording: &Recording, frame: usize) -> i32 {
    let window = recording.window(frame);
    i32::from(window.width.min(window.height)) / 3
}

/// Whether such input may be behind what `frame` shows.
pub fn has_input_near(recording: &Recording, frame: usize, input: Input) -> bool {
    (frame.saturating_sub(1)..=frame + 2).any(|frame| recording.input(frame) == input)
}

/// Games hide a shape by drawing it in the colour of the background.
pub fn is_visible(recording: &Recording, shape: Shape, frame: usize) -> bool {
    let window = recording.window(frame);
    !shape.is_text() && (shape.is_picture() || window.is_picture || shape.colour() != window.background)
}
