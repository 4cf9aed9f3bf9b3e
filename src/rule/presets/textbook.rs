//! Moves a full step, then tests equalities, with no paddle ends and too short a face.

use super::{FAULTY, Preset};
use crate::collision::{BallTest, Check, Contact, Part, Surface};
use crate::rule::{BallEvidence, Bouncing, Move, Subject};

pub const RULE: Preset = Preset {
    name: "textbook",
    subjects: &[Subject::Ball],
    python: include_str!("../../../assets/python/textbook.py"),
    step_ball: |court, heading, speed| Move::clear(court, heading, speed).ball,
    bounce: |court, heading| {
        let is_seen = |surface, contact: &Contact| match surface {
            Surface::Paddle(team) => contact.part == Part::Side(team.face()) && court.paddle(team).y <= court.ball.y,
            _ => true,
        };
        let take = |check: Check| check.contact.filter(|contact| is_seen(check.surface, contact));
        BallEvidence { test: BallTest::taking(court, heading, false, take), bouncing: Bouncing::AtShortFace }
    },
    ..FAULTY
};
