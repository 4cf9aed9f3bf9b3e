//! Tests only a rectangle's left edge.

use super::{FAULTY, Preset};
use crate::geometry::Side;
use crate::rule::Subject;

pub const RULE: Preset = Preset {
    name: "left-edge",
    subjects: &[Subject::Rect, Subject::Flappy],
    python: include_str!("../../../assets/python/left_edge.py"),
    amend_rect: |rect| (rect.within, rect.asks_edge) = (None, Side::ALL.map(|side| side == Side::Left)),
    ..FAULTY
};
