//! What the judge says of one function.

use crate::collision::{Court, Pair};
use crate::geometry::{Num, Point};
use crate::rule::Rule;
use crate::rule::program::Test;
use crate::text::Message;

/// A later one outranks an earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Finding {
    Right,
    TouchOnly,
    Wrong,
    Error,
    Missing,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub test: Test,
    /// Absent if no function was found, or the code does not parse.
    pub call: Option<String>,
    /// The function as a rule, if it can be called.
    pub rule: Option<Rule>,
    /// For each of the test's names, the only value that the code is written for, if it has one.
    pub fixed: Vec<Option<Num>>,
    pub finding: Finding,
    /// Empty if the function could not be called.
    pub cases: Vec<Case>,
    /// The index of the case whose example shows the finding best.
    pub worst: Option<usize>,
    /// How many calls, or for Pong paths, were tried.
    pub tried: u32,
    /// The name of the known mistake that it behaves like.
    pub mistake: Option<&'static str>,
    /// The line at which an error lies.
    pub line: Option<u32>,
    /// A few words, such as "Wrong at the corners".
    pub headline: Message,
    /// These are plain text, since they may quote the code.
    pub about: Message,
    pub hint: Option<Message>,
    /// What decimals do to it, say.
    pub note: Option<Message>,
}

/// A kind of scene, and how the function fared in all that were tried of that kind.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// Its words are the message `case-NAME`.
    pub name: &'static str,
    pub finding: Finding,
    /// The simplest that shows the finding, or a plain one of this kind if the function is right.
    pub example: Example,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Example {
    Pair(Pair),
    Rally(Rally),
}

/// The start of a path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rally {
    pub court: Court,
    pub velocity: Point,
    /// How far down each paddle moves in a frame.
    pub paddle_speeds: [Num; 2],
}

impl Finding {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// A difference at touches is a convention.
    pub fn passes(self) -> bool {
        self <= Self::TouchOnly
    }
}
