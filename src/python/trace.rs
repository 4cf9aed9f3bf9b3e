//! One call, statement by statement, with the values that each one worked out.

use std::ops::Range;

use super::error::Error;
use super::machine::{Argument, Machine};
use super::source::Source;

const MOST_STEPS: usize = 2_000;
const MOST_VALUES: usize = 200;
const MOST_PRINTED: usize = 20_000;

#[derive(Clone, Debug)]
pub struct Trace {
    /// One for each statement that ran in the program's own text, in the order in which they started.
    pub steps: Vec<TraceStep>,
    pub is_cut_short: bool,
    pub printed: String,
    /// As `repr` writes it.
    pub result: Result<String, Error>,
}

#[derive(Clone, Debug)]
pub struct TraceStep {
    pub line: u32,
    /// 0 in the function that the call calls.
    pub depth: u32,
    /// What the statement assigned, tested or returned.
    pub outcome: Option<String>,
    /// Each expression that it evaluated, inner ones first, by its place in `Source::text`.
    pub values: Vec<(Range<usize>, String)>,
}

impl TraceStep {
    pub(super) fn note(&mut self, place: Range<usize>, value: String) {
        if self.values.len() < MOST_VALUES {
            self.values.push((place, value));
        }
    }
}

pub fn trace(source: &Source, call: &str, names: &[&str], arguments: &[Argument]) -> Trace {
    let mut recorder = Recorder::default();
    let result = Machine::load_for(source, true).and_then(|mut machine| {
        let call = machine.prepare(call, names)?;
        machine.run_and_read(call, arguments, Some(&mut recorder), |vm, value| {
            vm.known(value)?;
            Ok(vm.glance(value, MOST_PRINTED))
        })
    });
    Trace { steps: recorder.steps, is_cut_short: recorder.is_cut_short, printed: recorder.printed, result }
}

#[derive(Default)]
pub struct Recorder {
    steps: Vec<TraceStep>,
    /// The statements that are under way: each one's depth in the machine, and its step if there was room for it.
    open: Vec<(u32, Option<usize>)>,
    is_cut_short: bool,
    printed: String,
}

impl Recorder {
    pub fn begin(&mut self, line: u32, depth: u32) {
        self.leave(depth);
        self.is_cut_short = self.steps.len() == MOST_STEPS;
        let index = (!self.is_cut_short).then_some(self.steps.len());
        if index.is_some() {
            self.steps.push(TraceStep { line, depth: self.open.len() as u32, outcome: None, values: Vec::new() });
        }
        self.open.push((depth, index));
    }

    /// Ends the statements at this depth and below it.
    pub fn leave(&mut self, depth: u32) {
        while self.open.pop_if(|open| open.0 >= depth).is_some() {}
    }

    pub fn step_at(&mut self, depth: u32) -> Option<&mut TraceStep> {
        let (_, index) = self.open.last().filter(|open| open.0 == depth)?;
        self.steps.get_mut((*index)?)
    }

    pub fn print(&mut self, text: &str) {
        self.printed.extend(text.chars().take(MOST_PRINTED.saturating_sub(self.printed.len())));
    }
}
