//! Works out which function of a file is meant for a test, and how to call it.
//!
//! `walk` reads how each function uses its parameters and globals. The leaves of that `usage` are `slots`, whose names
//! allow a few `readings`. Each is written as a call and put on `trial` against the exact test. Names limit what is
//! tried, so that no call hides a bug, and a far-fetched call is taken only if the function is then right.

mod choices;
mod ending;
mod frame;
mod opening;
mod outline;
mod pairs;
mod pong;
mod purpose;
mod readings;
mod shape;
mod sizes;
mod slots;
mod trial;
mod usage;
mod walk;
mod words;
mod writing;

use outline::Outline;
use trial::Trials;
use usage::{Step, Usage};
use words::{Sense, senses};

use crate::job;
use crate::python::{Global, Machine, Source};
use crate::rule::program::{Function, Test, assignments};
use crate::sorting::Sorting;

/// A whole test comes before the edges that it may be built from.
const LIKELIEST_FIRST: [Test; 6] =
    [Test::Rect, Test::Pong, Test::Circles, Test::Boxes, Test::Vertical, Test::Horizontal];
/// The least merit of a call that gave no wrong answer.
const FLAWLESS: i32 = 100;
/// A difference in merit that says nothing.
const LUCK: i32 = 6;
/// What it takes to read one function, in the evaluator's steps.
const READING: u64 = 10_000;

struct Fit {
    call: String,
    merit: i32,
    /// It loops, or looks at the rest of the game, so a wrong answer may be about something else.
    may_do_more: bool,
}

/// The call for this test, whatever the function is named. Absent if no function fits the test.
pub async fn work_out(source: &Source, machine: &mut Machine, test: Test) -> Option<String> {
    let outline = Outline::of(source);
    if has_usual_parameters(&outline, test) {
        return Some(test.usual_call());
    }
    let usages = usages(&outline).await;
    best_fit(&outline, &usages, machine, test).await.map(|(_, fit)| fit.call)
}

pub fn has_usual_name(source: &Source, test: Test) -> bool {
    Outline::of(source).function(test.function()).is_some()
}

/// The test that some function is most plainly written for, and the call.
pub async fn likeliest_test(source: &Source, machine: &mut Machine) -> Option<(Test, String)> {
    let outline = Outline::of(source);
    likeliest(&outline, &usages(&outline).await, &LIKELIEST_FIRST, machine).await.map(|(test, _, fit)| (test, fit.call))
}

/// The likeliest, and then those of other functions that are named for a collision and have nothing to do with it.
pub async fn all_tests(source: &Source, machine: &mut Machine) -> Vec<(Test, String)> {
    let outline = Outline::of(source);
    let (mut usages, mut tests, mut found) = (usages(&outline).await, LIKELIEST_FIRST.to_vec(), Vec::new());
    while let Some((test, at, fit)) = likeliest(&outline, &usages, &tests, machine).await {
        let taken = usages.swap_remove(at);
        usages.retain(|other| {
            other.says.contains(Sense::Collision)
                && !other.calls(&taken)
                && !taken.calls(other)
                && !fit.call.contains(other.routine.name())
        });
        tests.retain(|other| *other != test && *other != Test::Pong);
        found.push((test, fit.call));
    }
    found
}

/// With the index of its function.
async fn likeliest(
    outline: &Outline<'_>,
    usages: &[Usage<'_>],
    tests: &[Test],
    machine: &mut Machine,
) -> Option<(Test, usize, Fit)> {
    let mut likeliest: Option<(Test, usize, Fit)> = None;
    for &test in tests {
        // A whole Pong says more than a bounce, but less than a function that answers.
        if test == Test::Pong && likeliest.as_ref().is_some_and(|(_, at, _)| usages[*at].returns_value) {
            continue;
        }
        // One function may fit several tests, and is then taken for the one that it fits best.
        let range = likeliest.as_ref().filter(|_| test != Test::Pong).map_or(0..usages.len(), |(_, at, _)| *at..at + 1);
        let Some((at, fit)) = best_fit(outline, &usages[range.clone()], machine, test).await else { continue };
        let at = range.start + at;
        if test == Test::Pong || usages[at].is_usual_for(test) && likeliest.is_none() {
            return Some((test, at, fit));
        } else if likeliest.as_ref().is_none_or(|(.., best)| fit.merit > best.merit + LUCK) {
            likeliest = Some((test, at, fit));
        }
    }
    likeliest
}

/// Whether the call hands over two pipes with a gap for the rectangle.
pub fn has_opening(call: &str) -> bool {
    call.contains(&format!("{} = ", opening::START))
}

/// The ceiling and the floor, where the code shows that it has them.
pub async fn screen_ends(function: &Function, machine: &mut Machine) -> [Option<i64>; 2] {
    Trials::new(machine, function.test).screen_ends(function).await
}

/// Whether the called code knows of a screen: by a global such as `HEIGHT`, by a name, or by a number that large.
pub fn reads_constants(source: &Source, machine: &Machine, call: &str) -> bool {
    let outline = Outline::of(source);
    let words: Vec<_> = call.split(|letter: char| !letter.is_alphanumeric() && letter != '_').collect();
    let is_set = |name: &str| assignments(call).any(|(own, _)| own == name);
    let is_constant = |step| match step {
        Step::Global(name) => matches!(machine.global(name), Global::Number(_)) && !is_set(name),
        other => other.name().is_some_and(|name| senses(name).contains(Sense::Screen)),
    };
    let called = outline.routines.iter().filter(|routine| words.contains(&routine.name()));
    let mut usages = called.take(10).map(|routine| walk::usage(&outline, *routine));
    has_opening(call)
        || usages.any(|usage| usage.large_literal().is_some() || usage.nodes.iter().any(|node| is_constant(node.step)))
}

fn has_usual_parameters(outline: &Outline, test: Test) -> bool {
    outline.function(test.function()).is_some_and(|routine| {
        let parameters = routine.definition.parameters.iter_non_variadic_params();
        let needed: Vec<_> = parameters.filter(|own| own.default.is_none()).map(|own| own.name().as_str()).collect();
        format!("{}({})", routine.name(), needed.join(", ")) == test.usual_call()
    })
}

async fn usages<'a>(outline: &Outline<'a>) -> Vec<Usage<'a>> {
    let mut usages = Vec::new();
    for routine in outline.routines.iter().filter(|routine| !routine.name().starts_with("__")) {
        usages.push(walk::usage(outline, *routine));
        job::spent(READING).await;
    }
    usages
}

async fn fit(outline: &Outline<'_>, usage: &Usage<'_>, trials: &mut Trials<'_>) -> Option<Fit> {
    job::spent(READING).await;
    match trials.test {
        Test::Pong => pong::fit(outline, usage, trials).await,
        test => pairs::fit(outline, usage, test, trials).await,
    }
}

/// With the index of its function.
async fn best_fit(
    outline: &Outline<'_>,
    usages: &[Usage<'_>],
    machine: &mut Machine,
    test: Test,
) -> Option<(usize, Fit)> {
    let mut trials = Trials::new(machine, test);
    if let Some(at) = usages.iter().position(|usage| usage.is_usual_for(test)) {
        let mut found = None;
        if !has_usual_parameters(outline, test) {
            found = fit(outline, &usages[at], &mut trials).await;
            if test == Test::Pong && found.as_ref().is_none_or(|fit| fit.merit < pong::WHOLE) {
                found = frame::fit(outline, &mut trials).await.or(found);
            }
        }
        return Some((at, found.unwrap_or(Fit { call: test.usual_call(), merit: 0, may_do_more: false })));
    }
    let mut order: Vec<_> = (0..usages.len()).collect();
    order.order_by_key(|at| !usages[*at].says.contains(Sense::Collision));
    let mut fits = Vec::new();
    for at in order {
        fits.extend(fit(outline, &usages[at], &mut trials).await.map(|fit| (at, fit)));
    }
    if test == Test::Pong
        && fits.iter().all(|(_, fit)| fit.merit < pong::WHOLE)
        && !usages.is_empty()
        && let Some(fit) = frame::fit(outline, &mut trials).await
    {
        return Some((0, fit));
    }
    // What is wrong for these shapes may be right for round ones.
    for other in [Test::Rect, Test::Circles].into_iter().filter(|other| *other != test) {
        let mut trials = Trials::new(machine, other);
        for index in (0..fits.len()).rev() {
            let (at, own) = &fits[index];
            if own.merit < FLAWLESS
                && fit(outline, &usages[*at], &mut trials).await.is_some_and(|fit| fit.merit >= FLAWLESS)
            {
                fits.remove(index);
            }
        }
    }
    // The outermost function does the whole test, unless it does more than that.
    let calls = |outer: usize, inner: usize| usages[outer].calls(&usages[inner]);
    let gives_way = |(at, fit): &(usize, Fit)| {
        fits.iter().any(|(other, own)| calls(*other, *at) && !own.may_do_more || calls(*at, *other) && fit.may_do_more)
    };
    let is_named = |at: usize| usages[at].says.contains(Sense::Collision);
    let best =
        (0..fits.len()).rev().max_by_key(|at| (!gives_way(&fits[*at]), is_named(fits[*at].0), fits[*at].1.merit))?;
    Some(fits.swap_remove(best))
}
