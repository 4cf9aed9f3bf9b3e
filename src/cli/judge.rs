//! `nearmiss judge`: the findings on pupils' files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::error::ErrorKind;
use clap::{Arg, ArgMatches, Command, value_parser};
use serde_json::{Value, json};

use super::flags::{in_flag, switch};
use super::{Failure, Outcome, finish, help};
use crate::collision::Team;
use crate::document::reader;
use crate::geometry::Num;
use crate::judge::{self, Example, Finding, Report};
use crate::platform::files;
use crate::python::{self, Source};
use crate::rule::program::Test;
use crate::text::{Lang, Message};
use crate::{job, say};

const PASSED: u8 = 0;
const FAILED: u8 = 1;
const NOT_JUDGED: u8 = 2;

pub(super) fn command() -> Command {
    let files = Arg::new("file").value_name("FILE.py").value_parser(value_parser!(PathBuf)).help(help("judge-file"));
    Command::new("judge")
        .about(help("judge"))
        .arg(files.required(true).num_args(1..))
        .arg(Arg::new("test").long("test").value_name(Test::ALL.map(Test::name).join("|")).help(help("judge-test")))
        .arg(Arg::new("call").long("call").value_name("EXPR").help(help("judge-call")))
        .arg(switch("json", "judge-json"))
}

/// Status 1 means that the code is wrong, so what is not a finding must not end with it.
pub(super) fn bad_usage(complaint: String) -> Failure {
    Failure::Usage(clap::Error::raw(ErrorKind::InvalidValue, complaint + "\n"))
}

pub(super) fn run(matches: &ArgMatches, lang: Lang, out: &mut impl Write) -> Result<Outcome, Failure> {
    let call = matches.get_one::<String>("call").map(|call| call.trim().to_owned());
    let test = chosen_test(matches, call.as_deref()).map_err(|message| bad_usage(message.text(lang)))?;
    let (mut status, mut written) = (PASSED, Ok(()));
    for path in matches.get_many::<PathBuf>("file").into_iter().flatten() {
        let reports = match (read(path), test) {
            (Ok(source), Some(test)) => vec![job::finish(judge::judge(source, test, call.clone()))],
            (Ok(source), None) => job::finish(judge::judge_all(source)),
            (Err(message), _) => {
                _ = writeln!(io::stderr(), "{}", message.text(lang));
                status = NOT_JUDGED;
                continue;
            }
        };
        for report in reports {
            status = status.max(if report.finding.passes() { PASSED } else { FAILED });
            let text = if matches.get_flag("json") {
                object(path, &report, lang).to_string()
            } else {
                prose(path, &report, lang)
            };
            written = written.and_then(|()| writeln!(out, "{text}")).and_then(|()| out.flush());
        }
    }
    match finish(written, out, lang) {
        Err(Failure::Refused(complaint)) => Err(bad_usage(complaint)),
        _ => Ok(Outcome::Exit(status)),
    }
}

fn chosen_test(matches: &ArgMatches, call: Option<&str>) -> Result<Option<Test>, Message> {
    let call = call.map(Source::parse).transpose().map_err(|error| in_flag("call", error.message()))?;
    if let Some(name) = matches.get_one::<String>("test") {
        return reader::choose(name, &Test::ALL, Test::name).map(Some).map_err(|cause| in_flag("test", cause));
    }
    match call.as_ref().map(judge::tests_that_fit).as_deref() {
        None => Ok(None),
        Some([only]) => Ok(Some(*only)),
        Some(_) => Err(Message::new("error-call-needs-test")),
    }
}

fn read(path: &Path) -> Result<Arc<str>, Message> {
    let unreadable = |cause| Message::new("error-cannot-read").with("file", path.display()).because(cause);
    python::decode(&files::read(path)?).map(Arc::from).map_err(unreadable)
}

/// The numbers of the scene that shows the finding, by the names that a call uses.
fn example(report: &Report) -> Option<Vec<(&'static str, Value)>> {
    let number = |value: Num| value.to_whole().map_or_else(|| json!(value.to_f64()), |whole| json!(whole));
    let values: Vec<_> = match report.example().filter(|_| report.finding != Finding::Right)? {
        Example::Pair(pair) => Test::of(pair)?.1.map(number).into(),
        Example::Rally(rally) => {
            let (court, velocity) = (rally.court, rally.velocity);
            let paddles = Team::BOTH.map(|team| court.paddle(team)).map(|it| [it.x, it.y, it.w, it.h].map(number));
            let ball = [court.ball.x, court.ball.y, velocity.x, velocity.y, court.ball_size, court.size.y];
            ball.map(number).into_iter().chain([json!(paddles)]).collect()
        }
    };
    Some(report.test.names().iter().copied().zip(values).collect())
}

fn object(path: &Path, report: &Report, lang: Lang) -> Value {
    let mut object = json!({
        "file": path.display().to_string(),
        "test": report.test.name(),
        "call": report.call,
        "finding": report.finding.name(),
        "tried": report.tried,
        "headline": report.headline.text(lang),
        "about": report.about.text(lang),
    });
    let cases = report.cases.iter().map(|case| (case.name, case.finding.name()));
    let optional = [
        ("mistake", report.mistake.map(Value::from)),
        ("example", example(report).map(Value::from_iter)),
        ("cases", (!report.cases.is_empty()).then(|| Value::from_iter(cases))),
        ("line", report.line.map(Value::from)),
        ("hint", report.hint.as_ref().map(|hint| hint.text(lang).into())),
        ("note", report.note.as_ref().map(|note| note.text(lang).into())),
    ];
    for (key, value) in optional {
        if let Some(value) = value {
            object[key] = value;
        }
    }
    object
}

fn prose(path: &Path, report: &Report, lang: Lang) -> String {
    let failing = report.cases.iter().filter(|case| !case.finding.passes());
    let failing: Vec<_> = failing.map(|case| say!(lang, format!("case-{}", case.name))).collect();
    let numbers =
        example(report).map(|numbers| Vec::from_iter(numbers.iter().map(|(name, it)| format!("{name}={it}"))));
    let lines = [
        Some(format!("{} ({}): {}", path.display(), report.test.name(), report.headline.text(lang))),
        Some(report.about.text(lang)),
        report.call.as_ref().map(|call| say!(lang, "cli-judge-called", call = call)),
        (!failing.is_empty()).then(|| say!(lang, "cli-judge-failing", cases = failing.join(", "))),
        numbers.map(|numbers| say!(lang, "cli-judge-example", numbers = numbers.join(", "))),
        report.hint.as_ref().map(|hint| say!(lang, "cli-judge-hint", hint = hint.text(lang))),
        report.note.as_ref().map(|note| note.text(lang)),
    ];
    Vec::from_iter(lines.into_iter().flatten()).join("\n  ")
}
