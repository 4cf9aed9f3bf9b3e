//! Judges the code of a lesson's page: by one of the tests, or against a teacher's solution on listed calls.

use ruff_python_ast::{DictItem, Expr, Number, UnaryOp};
use ruff_text_size::Ranged;

use super::{Example, Finding, Report, call, pong};
use crate::job;
use crate::python::{self, Error, ErrorKind, Machine, Source};
use crate::rule::program::Test;
use crate::text::Message;

const TOLERANCE: f64 = 1e-9;
const MOST_FAILURES_NAMED: usize = 2;
const LONGEST_VALUE: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standard {
    /// With the names of the cases that have to pass. With none, all have to.
    Test(Test, Vec<String>),
    /// Each has to give what it gives with the solution.
    Calls(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// Whole lines that run before the code.
    pub scope: String,
    /// A whole program, since it may lean on a name that only the teacher's earlier code has.
    pub solution: String,
    pub standard: Standard,
}

/// With one line ending after it, unless it is blank.
pub fn ended(code: &str) -> String {
    if code.trim().is_empty() { String::new() } else { format!("{}\n", code.trim_end()) }
}

pub fn unwritten(test: Test) -> Report {
    Report { about: Message::new("listed-unwritten"), ..Report::missing(test) }
}

impl Exercise {
    /// All that runs. The code has a line of its own after it, so that more can follow.
    pub fn program(&self, code: &str) -> String {
        [&self.scope, code, "\n"].concat()
    }

    pub fn lines_in_scope(&self) -> u32 {
        self.scope.lines().count() as u32
    }

    /// Lines count from the code's own first. On listed calls, the report's call is the first that fails.
    pub async fn judge(&self, code: &str) -> Report {
        let test = if let Standard::Test(test, _) = self.standard { test } else { Test::default() };
        // Alone, a first line that is indented cannot pass for the end of an earlier function.
        match Source::parse(code) {
            Err(error) => return Report::missing(test).failing_with(&error),
            Ok(source) if source.statements().is_empty() => return unwritten(test),
            Ok(_) => {}
        }
        let report = match &self.standard {
            Standard::Test(_, cases) => Ok(only(cases, self.by_test(code, test).await)),
            Standard::Calls(calls) => self.by_calls(code, calls).await,
        };
        renumbered(report.unwrap_or_else(|error| Report::missing(test).failing_with(&error)), self.lines_in_scope())
    }

    /// The function is called as the solution's is, since later pages will call it so.
    async fn by_test(&self, code: &str, test: Test) -> Report {
        let mut call = None;
        if !self.solution.contains(&format!("def {}", test.usual_call()))
            && let Ok(source) = Source::parse(&self.solution)
            && let Ok(mut machine) = Machine::load(&source)
        {
            call = call::work_out(&source, &mut machine, test).await;
        }
        super::judge(self.program(code).into(), test, Some(call.unwrap_or_else(|| test.usual_call()))).await
    }

    async fn by_calls(&self, code: &str, calls: &[String]) -> Result<Report, Error> {
        let (theirs, teachers) = (Source::parse(&self.program(code))?, Source::parse(&self.solution)?);
        let (blank, mut failures) = (Report::missing(Test::default()), Vec::new());
        for call in calls {
            let (wanted, given) = (value(&teachers, call).await, value(&theirs, call).await);
            match wanted.and_then(|wanted| Ok((wanted, given?))) {
                Ok((wanted, given)) if agree(&wanted, &given) => {}
                Ok((wanted, given)) => failures.push((call, given, wanted)),
                Err(error) => {
                    let about = Message::new("listed-stopped").with("call", call).because(error.message());
                    return Ok(Report { call: Some(call.clone()), about, ..blank.failing_with(&error) });
                }
            }
        }
        let named = failures.iter().take(MOST_FAILURES_NAMED).map(|(call, given, wanted)| {
            Message::new("listed-differs").with("call", call).with("given", cut(given)).with("wanted", cut(wanted))
        });
        let (finding, headline, about) = match named.reduce(Message::above) {
            Some(about) => (Finding::Wrong, Message::new("listed-wrong").with("wrong", failures.len()), about),
            None => (Finding::Right, Message::new("listed-right"), Message::new("listed-right-about")),
        };
        let forgets_to_return = failures.iter().any(|(_, given, _)| given == "None");
        Ok(Report {
            call: failures.first().map(|(call, ..)| *call).or(calls.first()).cloned(),
            finding,
            tried: calls.len() as u32,
            headline: headline.with("calls", calls.len()),
            about,
            hint: forgets_to_return.then(|| Message::new("listed-no-return")),
            ..blank
        })
    }
}

/// As `repr` writes it.
async fn value(source: &Source, call: &str) -> Result<String, Error> {
    let trace = python::trace(source, call, &[], &[]);
    let is_long = trace.is_cut_short || trace.result.as_ref().is_err_and(|error| error.kind == ErrorKind::Budget);
    job::spent(if is_long { job::SLICE } else { (source.text().len() + trace.steps.len() * 10) as u64 * 10 }).await;
    trace.result
}

fn cut(value: &str) -> String {
    value.chars().take(LONGEST_VALUE).chain(value.chars().nth(LONGEST_VALUE).map(|_| '…')).collect()
}

/// Whether two values, as `repr` writes them, are the same to a pupil.
fn agree(one: &str, other: &str) -> bool {
    fn whole(source: &Result<Source, Error>) -> Option<&Expr> {
        Some(&source.as_ref().ok()?.statements().first()?.as_expr_stmt()?.value)
    }
    one == other || {
        let sources = [one, other].map(Source::parse);
        whole(&sources[0]).zip(whole(&sources[1])).is_some_and(|(first, second)| alike([one, other], first, second))
    }
}

fn alike(texts: [&str; 2], one: &Expr, other: &Expr) -> bool {
    let same = |one: &Expr, other: &Expr| alike(texts, one, other);
    if let (Some(one), Some(other)) = (number(one), number(other)) {
        return (one - other).abs() <= TOLERANCE;
    }
    if let (Some(one), Some(other)) = (row(one), row(other)) {
        return one.len() == other.len() && one.iter().zip(other).all(|(one, other)| same(one, other));
    }
    match (one, other) {
        (Expr::Set(one), Expr::Set(other)) => in_any_order(&one.elts, &other.elts, same),
        (Expr::Dict(one), Expr::Dict(other)) => in_any_order(&one.items, &other.items, |one: &DictItem, other| {
            one.key.iter().zip(&other.key).all(|(one, other)| same(one, other)) && same(&one.value, &other.value)
        }),
        _ => {
            let range = |part: &Expr| part.start().to_usize()..part.end().to_usize();
            texts[0].get(range(one)) == texts[1].get(range(other))
        }
    }
}

fn in_any_order<T>(one: &[T], other: &[T], same: impl Fn(&T, &T) -> bool) -> bool {
    one.len() == other.len() && one.iter().all(|one| other.iter().any(|other| same(one, other)))
}

fn row(value: &Expr) -> Option<&[Expr]> {
    match value {
        Expr::List(list) => Some(&list.elts),
        Expr::Tuple(tuple) => Some(&tuple.elts),
        _ => None,
    }
}

/// A whole number that is too long for a float is left to be compared by its digits.
fn number(value: &Expr) -> Option<f64> {
    match value {
        Expr::BooleanLiteral(truth) => Some(u8::from(truth.value).into()),
        Expr::UnaryOp(signed) if signed.op == UnaryOp::USub => number(&signed.operand).map(|number| -number),
        Expr::NumberLiteral(literal) => match &literal.value {
            Number::Int(whole) => whole.as_u64().filter(|whole| *whole < 1 << 53).map(|whole| whole as f64),
            Number::Float(float) => Some(*float),
            Number::Complex { .. } => None,
        },
        _ => None,
    }
}

/// The report as far as it is about these cases.
fn only(names: &[String], mut report: Report) -> Report {
    if names.is_empty() || report.cases.is_empty() {
        return report;
    }
    let telling = report.worst.and_then(|worst| report.cases.get(worst)).map(|case| case.name);
    let left_out = Vec::from_iter(report.cases.extract_if(.., |case| names.iter().all(|name| name != case.name)));
    let finding = report.cases.iter().map(|case| case.finding).max().unwrap_or(Finding::Right);
    let first = report.cases.iter().position(|case| case.finding == finding);
    let worst = report.cases.iter().position(|case| Some(case.name) == telling).or(first);
    if left_out.iter().all(|case| case.finding.passes()) && finding == report.finding {
        return Report { worst, ..report };
    }
    // Its words may be about what has not been asked for yet.
    let (headline, about) = match worst.filter(|_| !finding.passes()) {
        None => (Message::new("listed-right-so-far"), Message::new("listed-right-so-far-about")),
        Some(worst) => (Message::new("listed-not-yet"), trouble(&report, &report.cases[worst].example)),
    };
    let line = about.line();
    Report { finding, worst, headline, about, line, mistake: None, hint: None, note: None, ..report }
}

fn trouble(report: &Report, example: &Example) -> Message {
    let path = match (example, report.rule.as_ref().and_then(|rule| rule.program())) {
        (Example::Rally(rally), Some(program)) => Some(pong::follow(program, rally)),
        _ => None,
    };
    let said =
        path.and_then(|path| path.error.map(|(_, error)| error).or(path.fault.map(|(_, fault)| fault.message())));
    said.unwrap_or_else(|| Message::new("listed-see-figure"))
}

fn renumbered(report: Report, hidden: u32) -> Report {
    let counted = |message: Message| message.counting_lines_after(hidden);
    Report {
        line: report.line.filter(|line| *line > hidden).map(|line| line - hidden),
        headline: counted(report.headline),
        about: counted(report.about),
        hint: report.hint.map(counted),
        note: report.note.map(counted),
        ..report
    }
}
