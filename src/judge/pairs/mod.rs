//! The judge of the five tests in which nothing moves. The truth comes from `collision` alone.

mod decimals;
mod examiner;
mod example;
mod kind;
mod likeness;
mod scene;
mod search;
mod shrink;
mod words;

use std::cmp::Reverse;
use std::sync::Arc;

use examiner::Examiner;
use example::{Examples, Shown};
use kind::Kind;
use scene::{EXACTLY, Space};

use super::{Case, Example, Finding, Report};
use crate::python::{Machine, Source};
use crate::rule::program::{Function, Program};

pub async fn judge(
    text: Arc<str>,
    source: &Source,
    call: String,
    function: &Function,
    machine: &mut Machine,
) -> Report {
    let test = function.test;
    let mut space = Space::new(function, super::call::reads_constants(source, machine, &call));
    if space.stays_on_screen || call != test.usual_call() {
        space.screen_ends = super::call::screen_ends(function, machine).await;
        space.stays_on_screen |= space.screen_ends != [None; 2];
    }
    let mut examiner = Examiner::new(space, function, machine);
    search::search(&mut examiner).await;
    // Only the largest shapes were too much for a function that has stopped without an error.
    examiner.is_stopped &= examiner.trials.last().is_some_and(|trial| trial.finding == Finding::Error);
    let upset = decimals::upset(&mut examiner).await;

    let (mut examples, mut shown) = (Examples::new(&examiner), Vec::new());
    for kind in Kind::all(test) {
        shown.extend(examples.find(&mut examiner, kind).await);
    }
    let worst = worst(&examiner, &shown);
    let trial = worst.map(|index| &shown[index].trial);
    let finding = trial.map_or(Finding::Right, |trial| trial.finding);
    let case = |Shown { trial, .. }: &Shown| Case {
        name: trial.kind.name(),
        finding: trial.finding,
        example: Example::Pair(examiner.space.pair(&trial.scene, EXACTLY)),
    };
    let program = Program::new(Program::OWN, text, vec![(test, call.clone())]).for_whole_numbers(upset.is_some());
    let report = Report {
        call: Some(call),
        rule: Some(program.into_rule()),
        fixed: function.fixed.clone(),
        finding,
        cases: shown.iter().map(case).collect(),
        worst,
        tried: examiner.trials.len() as u32,
        mistake: if finding == Finding::Wrong { likeness::known_mistake(&examiner).await } else { None },
        note: upset.as_ref().map(words::note),
        ..Report::missing(test)
    };
    words::explain(report, &examiner, trial, source)
}

/// Of the cases with the gravest finding, one that draws well, and fails most often.
fn worst(examiner: &Examiner, shown: &[Shown]) -> Option<usize> {
    let gravity = |Shown { trial, is_on_a_grid }: &Shown| {
        let failures = examiner.trials_of(trial.kind).filter(|other| other.finding == trial.finding).count();
        (trial.finding, *is_on_a_grid, failures * 4 / examiner.trials_of(trial.kind).count())
    };
    let failing = (0..shown.len()).filter(|index| shown[*index].trial.finding != Finding::Right);
    failing.min_by_key(|index| Reverse(gravity(&shown[*index])))
}
