//! The known mistakes that are written in Python: a file each in `assets/python/mistakes`, and its `rule-` messages.
//!
//! A faulty line ends in `# @fault`, and the `# mend:` comments after it hold what should stand there.

use std::sync::LazyLock;

use super::Rule;
use super::program::{Program, Test};

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../assets/python/mistakes/", $name, ".py")))),*]
    };
}

const FILES: &[(&str, &str)] = &files![
    "centre-only",
    "corners-only",
    "front-only",
    "diameter-for-radius",
    "corner-for-centre",
    "distance-against-square",
    "whole-line",
    "whole-numbers",
    "no-far-side",
    "always-flip-y",
    "sticks-in-wall",
];

pub fn all() -> &'static [Rule] {
    static ALL: LazyLock<Vec<Rule>> =
        LazyLock::new(|| FILES.iter().map(|(name, source)| program(name, source).into_rule()).collect());
    &ALL
}

pub fn named(name: &str) -> Option<&'static Rule> {
    all().iter().find(|rule| rule.name() == name)
}

/// The file of the mistake with this name.
pub fn source(name: &str) -> Option<&'static str> {
    FILES.iter().find(|(own, _)| *own == name).map(|(_, source)| *source)
}

/// With the usual call of each test's function that `source` defines.
fn program(name: &'static str, source: &str) -> Program {
    let defined = Test::ALL.into_iter().filter(|test| source.contains(&format!("\ndef {}(", test.function())));
    Program::new(name, source, defined.map(|test| (test, test.usual_call())).collect())
}
