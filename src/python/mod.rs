//! Runs the subset of Python that `docs/pupil/python.md` states, within budgets and with no way out.
//!
//! `source` parses, `compile` makes a `Program` of register operations, and `run` carries them out with the help of
//! `library`.

mod compile;
mod error;
mod heap;
mod library;
mod machine;
mod names;
mod program;
mod run;
mod source;
mod trace;
mod value;

pub use error::{Error, ErrorKind};
pub use machine::{Argument, Call, Global, Machine, Returned};
pub use names::{for_each_expression, missing_imports, names_in, names_set_by};
pub use source::{Highlight, LARGEST_SOURCE, Source, decode, highlights, with_our_line_ends};
pub use trace::{Trace, TraceStep, trace};

/// What one run may use. All are counts, so that every computer stops at the same place.
mod budget {
    pub const STEPS: i64 = 2_000_000;
    /// A cell is the room that one item of a list takes.
    pub const CELLS: usize = 2_000_000;
    pub const DEPTH: u32 = 150;
    pub const BITS: u64 = 10_000;
    /// For all of a program's top-level statements together.
    pub const LOADING_STEPS: i64 = 3 * STEPS;
    /// What a top-level statement gets when the others have used everything: enough to define a class.
    pub const RESERVE: usize = 1_000;
}
