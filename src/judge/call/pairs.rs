//! Finds the best call of one function for a test on two shapes.

use super::choices::{Choice, Doubt};
use super::ending::Ending;
use super::outline::Outline;
use super::purpose::{is_for, is_meant, is_no_test, speaks_of_centred_boxes, speaks_of_gap};
use super::readings::{Reader, Reading};
use super::shape::Shape;
use super::sizes::fixes;
use super::slots::{Slot, Slots, suits_rect};
use super::trial::{SCENES, Score, Trials};
use super::usage::{Mark, Usage};
use super::words::Sense;
use super::writing::Writer;
use super::{FLAWLESS, Fit, opening};
use crate::rule::program::Test;
use crate::sorting::Sorting;

const MOST_TRIES: usize = 250;

struct Candidate<'w> {
    writer: Writer<'w>,
    fixes: Vec<String>,
    ending: Ending<'w>,
    score: Score,
    merit: i32,
}

pub async fn fit(outline: &Outline<'_>, usage: &Usage<'_>, test: Test, trials: &mut Trials<'_>) -> Option<Fit> {
    if !usage.is_usual_for(test) && is_no_test(usage) {
        return None;
    }
    let plain = fit_as(outline, usage, test, false, trials).await;
    let answers = usage.returns_truth || !usage.flags.is_empty() || usage.says.contains(Sense::Collision);
    let may_be_pipes = answers && matches!(test, Test::Rect | Test::Boxes) && !usage.is_usual_for(test);
    if may_be_pipes && plain.as_ref().is_none_or(|fit| fit.merit < FLAWLESS) {
        return fit_as(outline, usage, test, true, trials).await.or(plain);
    }
    plain
}

async fn fit_as(
    outline: &Outline<'_>,
    usage: &Usage<'_>,
    test: Test,
    has_opening: bool,
    trials: &mut Trials<'_>,
) -> Option<Fit> {
    let shapes = Shape::both(test)?;
    let is_usual = usage.is_usual_for(test);
    let slots = Slots::of(outline, usage, trials.machine, has_opening);
    if !is_usual && !has_opening && speaks_of_gap(&slots) {
        return None;
    }
    let reader = Reader {
        usage,
        slots: &slots.open,
        shapes,
        has_centred_boxes: speaks_of_centred_boxes(outline, usage, test),
        may_have_centred_boxes: !outline.knows_corners(),
        has_opening,
    };
    let placing = if has_opening { opening::statements(shapes, &slots) } else { Vec::new() };
    let readings = reader.readings();
    let mut ways = Vec::new();
    for reading in &readings {
        let fixes = fixes(&reader, reading, &slots.constants).into_iter();
        ways.extend(
            fixes.map(|fixes| (reading, reading.doubt.and(fixes.doubt), [fixes.statements, placing.clone()].concat())),
        );
    }
    ways.order_by_key(|(_, doubt, _)| doubt.cost);

    let may_be_wrong = is_usual || is_for(usage, test);
    let mut best: Option<Candidate> = None;
    for (reading, doubt, fixes) in ways.into_iter().take(if has_opening { MOST_TRIES / 3 } else { MOST_TRIES }) {
        let writer = writer(outline, &reader, reading, &slots, test);
        let moves_shape =
            (0..2).flat_map(|shape| reader.members(reading, shape)).any(|(slot, _)| usage.is(slot.id, Mark::Changed));
        let most_wrong = match () {
            _ if doubt.is_guess || !may_be_wrong || moves_shape && !is_usual => 0,
            _ => best.as_ref().map_or(SCENES, |best| best.score.wrong),
        };
        let Some((ending, score)) = try_endings(&reader, &writer, &fixes, most_wrong, trials).await else { continue };
        let merit = merit(score, doubt);
        if best.as_ref().is_none_or(|best| merit > best.merit) {
            best = Some(Candidate { writer, fixes, ending, score, merit });
        }
        if score.wrong == 0 {
            break;
        }
    }

    let Candidate { mut writer, fixes, ending, score, merit } = best?;
    let mut call = ending.write(usage, &writer, &fixes);
    if score.wrong > 0 && !is_usual && !is_meant(usage, &call, score, trials).await {
        return None;
    }
    writer.uses_constructors = true;
    let plainer = ending.write(usage, &writer, &fixes);
    if plainer != call && score.failed < SCENES && score_of(&plainer, score.wrong, trials).await == Some(score) {
        call = plainer;
    }
    let is_plain =
        slots.open.iter().all(|slot| slot.global.is_none()) && !usage.loops() && usage.large_literal().is_none();
    let reads_screen = slots.constants.iter().any(|constant| !call.contains(&constant.text));
    Some(Fit { call, merit, may_do_more: !is_plain || reads_screen || has_opening })
}

fn merit(score: Score, doubt: Doubt) -> i32 {
    (if score.wrong == 0 { 2 * FLAWLESS } else { (SCENES - score.wrong) as i32 }) - 2 * doubt.cost.min(40) as i32
}

fn writer<'w>(outline: &'w Outline, reader: &Reader<'w>, reading: &Reading, slots: &Slots, test: Test) -> Writer<'w> {
    let usage = reader.usage;
    let mut writer = Writer::new(outline, usage, test.names());
    let rect = |shape: Shape| format!("Rect({})", shape.bounds().join(", "));
    for (slot, choice) in reader.slots.iter().zip(&reading.choices) {
        match *choice {
            Choice::Part(shape, quantity) => writer.give(slot.id, reader.shapes[shape].write(quantity)),
            Choice::Rect(shape) => writer.give(slot.id, rect(reader.shapes[shape])),
            Choice::Opening(part) => writer.give(slot.id, part.write(reader.shapes[1], usage, slots)),
            Choice::Spare => writer.spare(slot),
        }
    }
    // An object with no more than a box's x, y, width and height reads best as a `Rect`.
    for (index, shape) in reader.shapes.into_iter().enumerate().filter(|(_, shape)| matches!(shape, Shape::Box { .. }))
    {
        let parts: Vec<_> = reader.parts(reading, index).collect();
        let Some(owner) = parts.first().and_then(|(slot, _)| usage.nodes[slot.id].parent) else { continue };
        let is_bound = |(slot, quantity): &(&Slot, _)| {
            let node = &usage.nodes[slot.id];
            node.parent == Some(owner) && !slot.is_ordered && shape.bounds().contains(&shape.write(*quantity))
        };
        let has_class = usage.nodes[owner].class.is_some() || !outline.classes.is_empty();
        if parts.len() == 4 && parts.iter().all(is_bound) && suits_rect(usage, owner) && !has_class {
            writer.give(owner, rect(shape));
        }
    }
    writer
}

async fn try_endings<'a>(
    &Reader { usage, has_opening, .. }: &Reader<'a>,
    writer: &Writer<'_>,
    fixes: &[String],
    most_wrong: usize,
    trials: &mut Trials<'_>,
) -> Option<(Ending<'a>, Score)> {
    let mut best: Option<(Ending, Score)> = None;
    // It may as well say whether the bird is in the gap.
    for ending in Ending::all(usage).into_iter().chain(has_opening.then_some(Ending::Opposite)) {
        let most_wrong = best.map_or(Some(most_wrong), |(_, best)| best.wrong.checked_sub(1));
        let Some(most_wrong) = most_wrong else { break };
        let Some(function) = trials.prepare(&ending.write(usage, writer, fixes)).await else { continue };
        // Names do not settle how pipes are given, so the plainest answers have to.
        if !has_opening || trials.sees_box(&function, true).await {
            let most_wrong = if has_opening { most_wrong } else { most_wrong.min(ending.most_wrong()) };
            best = trials.score(&function, most_wrong).await.map(|score| (ending, score)).or(best);
        }
    }
    best
}

async fn score_of(call: &str, most_wrong: usize, trials: &mut Trials<'_>) -> Option<Score> {
    let function = trials.prepare(call).await?;
    trials.score(&function, most_wrong).await
}
