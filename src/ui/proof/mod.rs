//! A proof on screen: its verdict, its steps and its Python.

mod code;
mod steps;
mod verdict;

pub use code::{code_height, code_lines, code_panel};
pub use steps::{Density, StepList, answer_word};
pub use verdict::{verdict_header, verdict_height};
