//! A pupil's Python, and how it is to be judged: a `.py` file, or a `[code]` table.

use std::sync::Arc;

use super::reader::{Read, Table, Value};
use super::scene::FORMAT;
use super::writer::Writer;
use crate::python;
use crate::rule::Rule;
use crate::rule::program::{Program, Test};

/// The keys that a scene has beside `rule = "my-code"`.
pub(super) const RULE_KEYS: [&str; 4] = ["test", "call", "whole_numbers", "source"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    pub file: String,
    pub source: Arc<str>,
    /// Absent until one is chosen or worked out.
    pub test: Option<Test>,
    /// The call, if it is not to be worked out.
    pub call: Option<String>,
}

/// What My code starts with.
impl Default for Code {
    fn default() -> Self {
        let test = Test::default();
        Self { file: "my_code.py".into(), source: stub(test).into(), test: Some(test), call: None }
    }
}

/// A function that runs, and leaves the work to be done.
pub fn stub(test: Test) -> String {
    let body = if test == Test::Pong { "return x + dx, y + dy, dx, dy" } else { "return False" };
    format!("def {}:\n    {body}\n", test.usual_call())
}

/// Also as a browser or Notepad renames one: `game.PY`, `game.py.txt`.
pub fn is_python_file(name: &str) -> bool {
    let name = name.to_lowercase();
    [".py", ".pyw", ".py.txt"].iter().any(|ending| name.ends_with(ending))
}

impl Code {
    pub fn of_file(name: &str, bytes: &[u8]) -> Read<Self> {
        let file = name.rsplit(['/', '\\']).next().unwrap_or(name).to_owned();
        Ok(Self { file, source: python::decode(bytes)?.into(), test: None, call: None })
    }

    /// The code behind a rule, to be worked on.
    pub fn of_program(program: &Program) -> Self {
        let (test, call) = program.calls.first().cloned().unzip();
        let call = call.filter(|call| test.is_some_and(|test| *call != test.usual_call()));
        Self { source: program.source.clone(), test, call, ..Self::default() }
    }

    /// Whether nobody has written any of it.
    pub fn is_blank(&self) -> bool {
        self.source.trim().is_empty() || Test::ALL.into_iter().any(|test| *self.source == stub(test))
    }

    pub(super) fn read(table: &Table) -> Read<Self> {
        table.allow_only(&["file", "test", "call", "source"])?;
        Ok(Self {
            file: table.optional("file", |file| file.text().map(str::to_owned))?.unwrap_or(Self::default().file),
            source: read_source(table.require("source")?)?.into(),
            test: table.optional("test", |test| test.choice(&Test::ALL, Test::name))?,
            call: table.optional("call", |call| call.text().map(str::to_owned))?,
        })
    }

    pub(super) fn write(&self) -> String {
        let mut out = Writer::new(FORMAT);
        out.table("code");
        out.text("file", &self.file);
        self.test.iter().for_each(|test| out.text("test", test.name()));
        self.call.iter().for_each(|call| out.text("call", call));
        out.text("source", &self.source);
        out.finish()
    }
}

pub(super) fn read_source(value: Value) -> Read<String> {
    python::decode(value.text()?.as_bytes()).map_err(|cause| value.problem(cause))
}

/// The rule of a scene that carries its own code.
pub(super) fn read_rule(table: &Table) -> Read<Rule> {
    let test = table.require("test")?.choice(&Test::ALL, Test::name)?;
    let call = table.optional("call", |call| call.text().map(str::to_owned))?.unwrap_or_else(|| test.usual_call());
    let is_whole = table.optional("whole_numbers", |value| value.flag())?.unwrap_or_default();
    Ok(Program::new(Program::OWN, read_source(table.require("source")?)?, vec![(test, call)])
        .for_whole_numbers(is_whole)
        .into_rule())
}

pub(super) fn write_rule(program: &Program, out: &mut Writer) {
    if let Some((test, call)) = program.calls.first() {
        out.text("test", test.name());
        out.text("call", call);
    }
    out.value("whole_numbers", program.wants_whole_numbers);
    out.text("source", &program.source);
}
