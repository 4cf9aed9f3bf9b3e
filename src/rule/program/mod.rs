//! A rule that is written in Python: a pupil's own, or one of the known mistakes.

mod ball;
mod function;
mod test;

use std::fmt;
use std::sync::{Arc, Mutex, OnceLock};

pub use ball::Flight;
pub use function::{Function, argument, assignments, number};
pub use test::{Numbers, Test};

use super::{Decide, Move, Rule, Subject};
use crate::collision::{Court, Heading, Pair};
use crate::geometry::Num;
use crate::python::{Error, Machine, Source};
use crate::text::Message;

pub struct Program {
    /// [`Program::OWN`], or a mistake's name.
    pub name: &'static str,
    pub source: Arc<str>,
    pub calls: Vec<(Test, String)>,
    /// Whether decimals upset it, though whole numbers do not.
    pub wants_whole_numbers: bool,
    /// At its first question, since most of the known mistakes are never asked one.
    loaded: OnceLock<Result<Loaded, Error>>,
}

struct Loaded {
    machine: Mutex<Machine>,
    functions: Vec<Function>,
}

impl Program {
    pub const OWN: &'static str = "my-code";

    pub fn new(name: &'static str, source: impl Into<Arc<str>>, calls: Vec<(Test, String)>) -> Self {
        Self { name, source: source.into(), calls, wants_whole_numbers: false, loaded: OnceLock::new() }
    }

    pub fn for_whole_numbers(self, wants_whole_numbers: bool) -> Self {
        Self { wants_whole_numbers, ..self }
    }

    pub fn into_rule(self) -> Rule {
        Rule::Own(Arc::new(self))
    }

    pub fn call(&self, test: Test) -> Option<&str> {
        self.calls.iter().find(|(own, _)| *own == test).map(|(_, call)| call.as_str())
    }

    fn load(&self) -> Result<Loaded, Error> {
        let mut machine = Machine::load(&Source::parse(&self.source)?)?;
        let functions = self.calls.iter().map(|(test, call)| Function::prepare(&mut machine, *test, call));
        Ok(Loaded { functions: functions.collect::<Result<_, _>>()?, machine: Mutex::new(machine) })
    }

    /// Hands `ask` its function for `test`, and the machine that runs it.
    pub fn with_function<T>(
        &self,
        test: Test,
        ask: impl FnOnce(&Function, &mut Machine) -> Result<T, Message>,
    ) -> Result<T, Message> {
        let loaded = self.loaded.get_or_init(|| self.load()).as_ref().map_err(Error::message)?;
        let function = loaded.functions.iter().find(|function| function.test == test);
        let function = function.ok_or_else(|| Message::new("error-code-for-other-shapes"))?;
        ask(function, &mut loaded.machine.lock().expect("the evaluator does not panic"))
    }
}

impl Decide for Program {
    fn name(&self) -> &'static str {
        self.name
    }

    fn program(&self) -> Option<&Program> {
        Some(self)
    }

    fn applies_to(&self, subject: Subject) -> bool {
        self.calls.iter().any(|(test, _)| match subject {
            Subject::Edge => matches!(test, Test::Vertical | Test::Horizontal),
            Subject::Rect | Subject::Flappy => *test == Test::Rect,
            Subject::Pair => self.name == Self::OWN && matches!(test, Test::Circles | Test::Boxes),
            Subject::Pong => *test == Test::Pong,
            Subject::Ball => false,
        })
    }

    fn effort(&self) -> u64 {
        let loaded = self.loaded.get().and_then(|loaded| loaded.as_ref().ok());
        loaded.and_then(|loaded| loaded.machine.lock().ok()).map_or(0, |machine| machine.steps())
    }

    fn wants_whole_numbers(&self) -> bool {
        self.wants_whole_numbers
    }

    fn chooses_at_touches(&self) -> bool {
        true
    }

    fn hits(&self, pair: &Pair) -> Result<bool, Message> {
        let (test, numbers) = Test::of(pair).ok_or_else(|| Message::new("error-code-for-other-shapes"))?;
        self.with_function(test, |function, machine| {
            function.accept(&numbers)?;
            function.run_on(machine, &numbers).map(|returned| returned.truth).map_err(|error| error.message())
        })
    }

    fn moves(&self, court: &Court, heading: Heading, speed: Num) -> Result<Move, Message> {
        self.with_function(Test::Pong, |function, machine| ball::play(function, machine, court, heading, speed))
    }
}

impl PartialEq for Program {
    fn eq(&self, other: &Self) -> bool {
        (self.name, &self.calls, self.wants_whole_numbers) == (other.name, &other.calls, other.wants_whole_numbers)
            && (Arc::ptr_eq(&self.source, &other.source) || self.source == other.source)
    }
}

impl fmt::Debug for Program {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {:?}", self.name, self.calls)
    }
}
