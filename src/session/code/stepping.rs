//! The call on show: its numbers, and its run line by line.

use std::rc::Rc;

use super::MyCode;
use crate::python::{self, Argument, Source, Trace, TraceStep};
use crate::rule::program::{Test, argument};

#[derive(Clone, Debug)]
pub struct Stepping {
    pub trace: Rc<Trace>,
    pub index: usize,
}

impl Stepping {
    /// At this step, or the last if there are fewer. Absent if no line runs.
    pub(super) fn of(my_code: &MyCode, index: usize) -> Option<Self> {
        let call = my_code.report.as_ref().filter(|_| !my_code.is_judging())?.call.as_ref()?;
        let source = Source::parse(&my_code.whole_program()?).ok()?;
        let mut trace = match my_code.code.test {
            Some(test) => python::trace(&source, call, test.names(), &my_code.arguments()?),
            None => python::trace(&source, call, &[], &[]),
        };
        if let Some(exercise) = my_code.page.as_ref().and_then(|page| page.exercise()) {
            leave_out(&mut trace, exercise.lines_in_scope(), exercise.scope.len());
        }
        Some(Self { index: index.min(trace.steps.len().checked_sub(1)?), trace: trace.into() })
    }

    pub fn step(&self) -> &TraceStep {
        &self.trace.steps[self.index]
    }

    pub fn is_at_end(&self) -> bool {
        self.index + 1 == self.trace.steps.len()
    }

    /// The latest run of this line, so far.
    pub fn latest_of(&self, line: u32) -> Option<&TraceStep> {
        self.trace.steps[..=self.index].iter().rfind(|step| step.line == line)
    }
}

/// Keeps what ran in the editor, below so many lines and bytes.
fn leave_out(trace: &mut Trace, lines: u32, bytes: usize) {
    trace.steps.retain(|step| step.line > lines);
    for step in &mut trace.steps {
        step.line -= lines;
        step.values.retain(|(range, _)| range.start >= bytes);
        step.values.iter_mut().for_each(|(range, _)| *range = range.start - bytes..range.end - bytes);
    }
    if let Err(error) = &mut trace.result {
        let own = error.line.filter(|line| *line > lines).map(|line| line - lines);
        error.line = own.or(error.line.and(trace.steps.last()).map(|step| step.line));
    }
}

impl MyCode {
    /// The frame of Pong's path that is called and stepped: the one that goes wrong, or else the first that turns.
    pub fn telling_frame(&self) -> Option<usize> {
        let (_, path) = self.rally.as_ref()?;
        let turn = || path.frames.windows(2).position(|pair| pair[0].1.0[2..] != pair[1].1.0[2..]);
        let wrong = path.error.as_ref().map(|(frame, _)| *frame).or(path.fault.map(|(frame, _)| frame));
        Some(wrong.or_else(turn).unwrap_or(0).min(path.frames.len().checked_sub(1)?))
    }

    fn arguments(&self) -> Option<Vec<Argument>> {
        if let Some((_, path)) = &self.rally {
            let (court, flight) = &path.frames[self.telling_frame()?];
            return Some(flight.arguments(court).into());
        }
        let (test, numbers) = Test::of(self.probe().scene().shapes.pair()?)?;
        Some(numbers.map(argument)[..test.names().len()].into())
    }

    /// As it is typed or worked out, in the test's names.
    pub fn call(&self) -> String {
        let worked_out = || self.report.as_ref()?.call.clone();
        self.code.call.clone().or_else(worked_out).unwrap_or_else(|| self.test().usual_call())
    }

    /// With the numbers of the scene on show in the place of those names.
    pub fn call_in_numbers(&self) -> String {
        let is_listed = self.page.is_some() && self.code.test.is_none();
        let (call, arguments) = (self.call(), self.arguments().filter(|_| !is_listed).unwrap_or_default());
        let is_in_word = |sign: char| sign.is_alphanumeric() || sign == '_';
        let signs = Vec::from_iter(call.char_indices());
        let written = signs.chunk_by(|one, next| is_in_word(one.1) && is_in_word(next.1)).map(|run| {
            let word = String::from_iter(run.iter().map(|(_, sign)| sign));
            let (before, after) = (&call[..run[0].0], call[run[0].0 + word.len()..].trim_start());
            // An attribute, a key or a keyword may be spelt like one of the names.
            let is_name = !before.ends_with(['.', '"', '\'']) && (!after.starts_with('=') || after.starts_with("=="));
            match self.test().names().iter().zip(&arguments).find(|(name, _)| is_name && **name == word) {
                Some((_, Argument::Int(whole))) => whole.to_string(),
                Some((_, Argument::Float(value))) => format!("{value:?}"),
                _ => word,
            }
        });
        written.collect()
    }
}
