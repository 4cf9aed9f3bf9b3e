//! What the judge says of one function.

use crate::collision::{Court, Pair};
use crate::geometry::{Num, Point};
use crate::python::{Error, ErrorKind};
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

impl Report {
    /// Says which function to write.
    pub fn missing(test: Test) -> Self {
        Self {
            test,
            call: None,
            rule: None,
            fixed: vec![None; test.names().len()],
            finding: Finding::Missing,
            cases: Vec::new(),
            worst: None,
            tried: 0,
            mistake: None,
            line: None,
            headline: Message::new("judge-missing"),
            about: Message::new("judge-missing-about").with("call", test.usual_call()),
            hint: None,
            note: None,
        }
    }

    pub fn failing_with(self, error: &Error) -> Self {
        let headline = Message::new(match error.kind {
            ErrorKind::Syntax => "judge-error-syntax",
            ErrorKind::Raised => "judge-error-raised",
            ErrorKind::Unsupported => "judge-error-unsupported",
            ErrorKind::Budget => "judge-error-budget",
        });
        Self { finding: Finding::Error, line: error.line, headline, about: error.message(), hint: None, ..self }
    }

    /// The worst case's.
    pub fn example(&self) -> Option<&Example> {
        self.cases.get(self.worst?).map(|case| &case.example)
    }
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
