//! Never asks whether the centre is inside.

use super::{FAULTY, Preset};
use crate::rule::Subject;

pub const RULE: Preset = Preset {
    name: "edges-only",
    subjects: &[Subject::Rect],
    python: include_str!("../../../assets/python/edges_only.py"),
    amend_rect: |rect| rect.within = None,
    ..FAULTY
};
