//! Asks only whether the centre is level with the edge.

use super::{FAULTY, Preset};
use crate::collision::Place;
use crate::geometry::{Num, Root};
use crate::rule::{Allowance, Subject};

pub const RULE: Preset = Preset {
    name: "no-d",
    subjects: &[Subject::Edge, Subject::Rect, Subject::Flappy],
    python: include_str!("../../../assets/python/no_d.py"),
    amend_edge: |edge| {
        edge.allowance = Allowance::Nothing;
        if edge.limits.is_some() {
            edge.test = edge.with_d(Root::from_length(Num::ZERO));
        }
        // With no d there is no limit to touch: level with an end is like level with the middle.
        if edge.verdict.is_hit() {
            edge.test.verdict = Place::Between.verdict(edge.offset() == edge.circle.r);
        }
    },
    ..FAULTY
};
