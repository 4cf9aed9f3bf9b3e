//! The evaluator's interface.
#![allow(unused)]

use std::ops::Range;

use crate::text::Message;

pub const LARGEST_SOURCE: usize = 200_000;
pub fn decode(bytes: &[u8]) -> Result<String, Message> {
    todo!()
}
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub kind: ErrorKind,
    pub name: &'static str,
    pub line: Option<u32>,
    pub cause: Message,
    pub missing_name: Option<String>,
}
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    Syntax,
    Raised,
    Unsupported,
    Budget,
}
impl Error {
    pub fn message(&self) -> Message {
        todo!()
    }
}
pub struct Source;
impl Source {
    pub fn parse(text: &str) -> Result<Self, Error> {
        todo!()
    }
    pub fn text(&self) -> &str {
        todo!()
    }
    pub fn statements(&self) -> &[ruff_python_ast::Stmt] {
        todo!()
    }
    pub fn line_of(&self, at: ruff_text_size::TextSize) -> u32 {
        todo!()
    }
}
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Keyword,
    Number,
    Text,
    Comment,
    Definition,
}
pub fn highlights(text: &str) -> Vec<(Range<usize>, Highlight)> {
    todo!()
}
pub struct Machine;
#[derive(Clone, Copy, Debug)]
pub struct Call;
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Global {
    Missing,
    Number(f64),
    Other,
}
impl Machine {
    pub fn load(source: &Source) -> Result<Self, Error> {
        todo!()
    }
    pub fn global(&self, name: &str) -> Global {
        todo!()
    }
    pub fn prepare(&mut self, call: &str, names: &[&str]) -> Result<Call, Error> {
        todo!()
    }
    pub fn run(&mut self, call: Call, arguments: &[Argument]) -> Result<Returned, Error> {
        todo!()
    }
    pub fn steps(&self) -> u64 {
        todo!()
    }
}
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Argument {
    Int(i64),
    Float(f64),
    Rects([[i32; 4]; 2]),
}
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Returned {
    pub truth: bool,
    pub is_none: bool,
    pub numbers: Option<[Argument; 4]>,
    pub starts_with_bool: bool,
}
pub fn trace(source: &Source, call: &str, names: &[&str], arguments: &[Argument]) -> Trace {
    todo!()
}
#[derive(Clone, Debug)]
pub struct Trace {
    pub steps: Vec<TraceStep>,
    pub is_cut_short: bool,
    pub printed: String,
    pub result: Result<String, Error>,
}
#[derive(Clone, Debug)]
pub struct TraceStep {
    pub line: u32,
    pub depth: u32,
    pub outcome: Option<String>,
    pub values: Vec<(Range<usize>, String)>,
}
