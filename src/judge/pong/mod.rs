//! Judges a `move_ball` by the paths that it gives the ball, since there is more than one right Pong.

mod likeness;
mod path;
mod rallies;

use std::sync::Arc;

pub use path::{Path, follow};

use super::{Case, Example, Finding, Rally, Report};
use crate::audit::path::Kind;
use crate::python::{Error, ErrorKind, Machine};
use crate::rule::program::{Function, Program, Test};
use crate::text::Message;
use rallies::Topic;

/// After so many, only topics that have not come up yet are tried.
const MOST_STEPS: u64 = 20_000_000;

struct Trial {
    topic: Topic,
    rally: Rally,
    path: Path,
    /// Absent if it returned, though with something that is no ball.
    raised: Option<Error>,
}

impl Trial {
    fn finding(&self) -> Finding {
        match self.path {
            Path { error: Some(_), .. } => Finding::Error,
            Path { fault: Some(_), .. } => Finding::Wrong,
            _ => Finding::Right,
        }
    }
}

pub async fn judge(source: Arc<str>, call: String, function: &Function, machine: &mut Machine) -> Report {
    let trials = try_rallies(function, machine).await;
    let about = |topic| trials.iter().filter(move |trial| trial.topic == topic);
    let shown = Vec::from_iter(Topic::ALL.into_iter().filter_map(|topic| first_of_the_worst(about(topic))));
    let case = |trial: &&Trial| Case {
        name: trial.topic.into(),
        finding: trial.finding(),
        example: Example::Rally(trial.rally),
    };
    let report = Report {
        rule: Some(Program::new(Program::OWN, source, vec![(Test::Pong, call.clone())]).into_rule()),
        call: Some(call),
        fixed: function.fixed.clone(),
        cases: shown.iter().map(case).collect(),
        tried: trials.len() as u32,
        ..Report::missing(Test::Pong)
    };
    let Some(worst) = first_of_the_worst(shown.iter().copied()) else {
        return in_error(report, Message::new("rally-no-court"));
    };
    let report = Report { worst: shown.iter().position(|trial| trial.topic == worst.topic), ..report };
    match (&worst.raised, &worst.path.error, worst.path.fault) {
        (Some(error), ..) => report.failing_with(error),
        (_, Some((_, error)), _) => in_error(report, error.clone()),
        (.., Some((_, fault))) => {
            // A drift has nothing to do with what the rally is about, and decimals show its cause best.
            let topic = if fault.kind == Kind::Drifted { Topic::FractionalSpeeds } else { worst.topic };
            let mistake = likeness::mistake(topic, &Vec::from_iter(about(topic).map(|trial| &trial.path)));
            wrong(report, if topic == worst.topic { topic.into() } else { "open-court" }, fault.message(), mistake)
        }
        _ => {
            let (headline, about) =
                (Message::new("judge-right"), Message::new("judge-tried").with("count", report.tried));
            Report { finding: Finding::Right, worst: None, headline, about, hint: None, ..report }
        }
    }
}

async fn try_rallies(function: &Function, machine: &mut Machine) -> Vec<Trial> {
    let (first_step, mut trials) = (machine.steps(), Vec::<Trial>::new());
    for (topic, rally) in rallies::all(function) {
        let is_late = machine.steps() - first_step > MOST_STEPS;
        if trials.iter().any(|trial| trial.topic == topic && (is_late || trial.path.error.is_some())) {
            continue;
        }
        let path = path::play(function, machine, &rally).await;
        let failed = path.frames.last().filter(|_| path.error.is_some());
        // The path has only the error's words, and the report needs its kind and its line.
        let raised = failed.and_then(|(court, flight)| function.run(machine, &flight.arguments(court)).err());
        let is_endless = raised.as_ref().is_some_and(|error| error.kind == ErrorKind::Budget);
        trials.push(Trial { topic, rally, path, raised });
        if is_endless {
            break;
        }
    }
    trials
}

fn first_of_the_worst<'a>(trials: impl Iterator<Item = &'a Trial>) -> Option<&'a Trial> {
    trials.min_by_key(|trial| std::cmp::Reverse(trial.finding()))
}

fn in_error(report: Report, about: Message) -> Report {
    Report { finding: Finding::Error, headline: Message::new("rally-no-ball"), about, hint: None, ..report }
}

fn wrong(report: Report, case: &str, fault: Message, mistake: Option<&'static str>) -> Report {
    let (about, hint) = match mistake {
        Some(name) => (fault.then(Message::new(format!("rule-{name}-behaves"))), format!("rule-{name}-hint")),
        None => (fault, format!("case-{case}-hint")),
    };
    let (headline, hint) = (Message::new(format!("case-{case}-wrong")), Some(Message::new(hint)));
    Report { finding: Finding::Wrong, mistake, headline, about, hint, ..report }
}
