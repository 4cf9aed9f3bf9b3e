//! Judges a pupil's function: works out how to call it, searches where bugs live, and names the likely mistake.

pub mod call;
pub mod listed;
mod pairs;
pub mod pong;
mod reading;
mod report;

use std::sync::Arc;

pub use reading::tests_that_fit;
pub use report::{Case, Example, Finding, Rally, Report};

use crate::job;
use crate::python::{Error, Machine, Source};
use crate::rule::program::{Function, Test};
use crate::text::Message;

/// A file with the edges' functions has them for the rectangle's sake.
const BY_INTEREST: [Test; 6] = [Test::Rect, Test::Vertical, Test::Horizontal, Test::Circles, Test::Boxes, Test::Pong];

/// Without a call, one is worked out.
pub async fn judge(source: Arc<str>, test: Test, call: Option<String>) -> Report {
    let failure = |error: Error, call| Report { call, ..Report::missing(test).failing_with(&error) };
    let (parsed, mut machine) = match load(&source).await {
        Ok(loaded) => loaded,
        Err(error) => return failure(error, None),
    };
    let call = match call {
        Some(call) => call,
        None => {
            let steps = machine.steps();
            let Some(call) = call::work_out(&parsed, &mut machine, test).await else {
                return nothing_fits(&parsed, test);
            };
            // The calls that were tried may have changed its globals.
            if machine.steps() != steps {
                machine = Machine::load(&parsed).unwrap_or(machine);
            }
            call
        }
    };
    match Function::prepare(&mut machine, test, &call) {
        Err(error) => failure(error, Some(call)),
        Ok(function) if test == Test::Pong => pong::judge(source, call, &function, &mut machine).await,
        Ok(function) => noted(pairs::judge(source, &parsed, call, &function, &mut machine).await),
    }
}

/// Every test that has its usual name in the file, or else each that a function fits. There is always a report.
pub async fn judge_all(source: Arc<str>) -> Vec<Report> {
    let (parsed, mut machine) = match load(&source).await {
        Ok(loaded) => loaded,
        Err(error) => {
            let test = BY_INTEREST.into_iter().find(|test| source.contains(&format!("def {}(", test.function())));
            return vec![Report::missing(test.unwrap_or_default()).failing_with(&error)];
        }
    };
    let mut reports = Vec::new();
    for test in Test::ALL.into_iter().filter(|test| call::has_usual_name(&parsed, *test)) {
        reports.push(judge(source.clone(), test, None).await);
    }
    if reports.is_empty() {
        for (test, call) in call::all_tests(&parsed, &mut machine).await {
            reports.push(judge(source.clone(), test, Some(call)).await);
        }
    }
    if reports.is_empty() {
        let is_pong = source.to_lowercase().contains("paddle");
        reports.push(nothing_fits(&parsed, if is_pong { Test::Pong } else { Test::default() }));
    }
    reports
}

/// The test to show for a file: of those with their usual names, the first that fails, or else the first.
pub async fn likeliest_test(source: Arc<str>) -> Option<Test> {
    let (parsed, mut machine) = load(&source).await.ok()?;
    let named: Vec<_> = BY_INTEREST.into_iter().filter(|test| call::has_usual_name(&parsed, *test)).collect();
    match named[..] {
        [] => call::likeliest_test(&parsed, &mut machine).await.map(|(test, _)| test),
        [only] => Some(only),
        [first, ..] => {
            for test in named {
                if !judge(source.clone(), test, None).await.finding.passes() {
                    return Some(test);
                }
            }
            Some(first)
        }
    }
}

/// Says what to do, by what the file has.
fn nothing_fits(source: &Source, test: Test) -> Report {
    let report = Report::missing(test);
    let advice =
        [(reading::has_loop(source), "judge-missing-loop"), (source.text().contains("def "), "judge-missing-call")];
    let advice = advice
        .into_iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, key)| Message::new(key).with("names", test.names().join(", ")));
    Report { about: advice.fold(report.about, Message::then), ..report }
}

/// With what the call takes for granted.
fn noted(report: Report) -> Report {
    let call = report.call.as_deref().unwrap_or_default();
    let is_by_corner = report.mistake == Some("corner-for-centre") && call != report.test.usual_call();
    let notes = [(call::has_opening(call), "judge-opening"), (is_by_corner, "judge-by-corner")];
    let notes = notes.into_iter().filter(|(applies, _)| *applies).map(|(_, key)| Message::new(key));
    Report { note: notes.chain(report.note).reduce(Message::then), ..report }
}

async fn load(source: &str) -> Result<(Source, Machine), Error> {
    let parsed = Source::parse(source)?;
    let machine = Machine::load(&parsed)?;
    job::spent(machine.steps() + source.len() as u64 * 10).await;
    Ok((parsed, machine))
}
