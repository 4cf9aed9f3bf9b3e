//! Moves a full step, then flips for as long as there is overlap.

use super::{FAULTY, Preset};
use crate::collision::{BallTest, Check, Contact, Flip, Part, Surface, Verdict};
use crate::rule::{BallEvidence, Bouncing, Move, Subject};

pub const RULE: Preset = Preset {
    name: "flip-on-overlap",
    subjects: &[Subject::Ball],
    python: include_str!("../../../assets/python/flip_on_overlap.py"),
    step_ball: |court, heading, speed| Move::clear(court, heading, speed).ball,
    bounce: |court, heading| {
        let take = |Check { surface, verdict, .. }| {
            let (least, part, flip) = match surface {
                Surface::Top | Surface::Bottom => (Verdict::Overlap, Part::Line, Flip::Vertical),
                Surface::Paddle(_) => (Verdict::Overlap, Part::Body, Flip::Horizontal),
                Surface::Goal(_) => (Verdict::Touch, Part::Line, Flip::Goal),
            };
            (verdict >= least).then_some(Contact { part, effect: Some(flip) })
        };
        BallEvidence { test: BallTest::taking(court, heading, false, take), bouncing: Bouncing::WhileInside }
    },
    ..FAULTY
};
