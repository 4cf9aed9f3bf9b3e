//! Tests the circle's square.

use super::{FAULTY, Preset};
use crate::geometry::Root;
use crate::rule::{Allowance, Subject};

pub const RULE: Preset = Preset {
    name: "bounding-box",
    subjects: &[Subject::Edge, Subject::Rect, Subject::Flappy],
    python: include_str!("../../../assets/python/bounding_box.py"),
    amend_edge: |edge| {
        edge.allowance = Allowance::Radius;
        if edge.limits.is_some() {
            edge.test = edge.with_d(Root::from_length(edge.circle.r));
        }
    },
    ..FAULTY
};
