//! Flips both parts of the heading at any bounce.

use super::{FAULTY, Preset};
use crate::collision::{BallTest, Heading};
use crate::rule::{BallEvidence, Bouncing, Subject};

pub const RULE: Preset = Preset {
    name: "flip-both",
    subjects: &[Subject::Ball],
    python: include_str!("../../../assets/python/flip_both.py"),
    bounce: |court, heading| {
        let mut test = BallTest::run(court, heading);
        if test.leaving != heading {
            test.leaving = Heading { up: !heading.up, left: !heading.left };
        }
        BallEvidence { test, bouncing: Bouncing::StraightBack }
    },
    ..FAULTY
};
