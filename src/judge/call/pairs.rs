//! Finds the best call of one function for a test on two shapes.

use super::choices::{Choice, Doubt};
use super::ending::Ending;
use super::outline::Outline;
use super::purpose::{is_for, is_meant, is_no_test, speaks_of_centred_boxes};
use super::readings::{Reader, Reading};
use super::shape::Shape;
use super::sizes::fixes;
use super::slots::{Slot, Slots, suits_rect};
use super::trial::{SCENES, Score, Trials};
use super::usage::{Mark, Usage};
use super::writing::Writer;
use super::{FLAWLESS, Fit};
use crate::rule::program::Test;

const MOST_TRIES: usize = 250;

struct Candidate<'w> {
    writer: Writer<'w>,
    fixes: Vec<String>,
    ending: Ending<'w>,
    score: Score,
    merit: i32,
}

pub async fn fit(outline: &Outline<'_>, usage: &Usage<'_>, test: Test, trials: &mut Trials<'_>) -> Option<Fit> {
    let shapes = Shape::both(test)?;
    let is_usual = usage.is_usual_for(test);
    let slots = Slots::of(outline, usage, trials.machine);
    if !is_usual && is_no_test(usage, &slots) {
        return None;
    }
    let reader =
        Reader { usage, slots: &slots.open, shapes, has_centred_boxes: speaks_of_centred_boxes(outline, usage, test) };
    let readings = reader.readings();
    let mut ways = Vec::new();
    for reading in &readings {
        let fixes = fixes(&reader, reading, &slots.constants).into_iter();
        ways.extend(fixes.map(|fixes| (reading, reading.doubt.and(fixes.doubt), fixes.statements)));
    }
    ways.sort_by_key(|(_, doubt, _)| doubt.cost);

    let may_be_wrong = is_usual || is_for(usage, test);
    let mut best: Option<Candidate> = None;
    for (reading, doubt, fixes) in ways.into_iter().take(MOST_TRIES) {
        let writer = writer(outline, &reader, reading, test);
        let moves_shape =
            (0..2).flat_map(|shape| reader.members(reading, shape)).any(|(slot, _)| usage.is(slot.id, Mark::Changed));
        let most_wrong = match () {
            _ if doubt.is_guess || !may_be_wrong || moves_shape && !is_usual => 0,
            _ => best.as_ref().map_or(SCENES, |best| best.score.wrong),
        };
        let Some((ending, score)) = try_endings(usage, &writer, &fixes, most_wrong, trials).await else { continue };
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
    let is_plain = slots.open.iter().all(|slot| slot.global.is_none()) && !usage.loops() && !usage.has_large_literal();
    let reads_screen = slots.constants.iter().any(|constant| !call.contains(&constant.text));
    Some(Fit { call, merit, may_do_more: !is_plain || reads_screen })
}

fn merit(score: Score, doubt: Doubt) -> i32 {
    (if score.wrong == 0 { 2 * FLAWLESS } else { (SCENES - score.wrong) as i32 }) - 2 * doubt.cost.min(40) as i32
}

fn writer<'w>(outline: &'w Outline, reader: &Reader<'w>, reading: &Reading, test: Test) -> Writer<'w> {
    let usage = reader.usage;
    let mut writer = Writer::new(outline, usage, test.names());
    let rect = |shape: Shape| format!("Rect({})", shape.bounds().join(", "));
    for (slot, choice) in reader.slots.iter().zip(&reading.choices) {
        match *choice {
            Choice::Part(shape, quantity) => writer.give(slot.id, reader.shapes[shape].write(quantity)),
            Choice::Rect(shape) => writer.give(slot.id, rect(reader.shapes[shape])),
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
    usage: &Usage<'a>,
    writer: &Writer<'_>,
    fixes: &[String],
    most_wrong: usize,
    trials: &mut Trials<'_>,
) -> Option<(Ending<'a>, Score)> {
    let mut best: Option<(Ending, Score)> = None;
    for ending in Ending::all(usage) {
        let most_wrong = best.map_or(Some(most_wrong), |(_, best)| best.wrong.checked_sub(1));
        let Some(most_wrong) = most_wrong else { break };
        best = score_of(&ending.write(usage, writer, fixes), most_wrong.min(ending.most_wrong()), trials)
            .await
            .map(|score| (ending, score))
            .or(best);
    }
    best
}

async fn score_of(call: &str, most_wrong: usize, trials: &mut Trials<'_>) -> Option<Score> {
    let function = trials.prepare(call).await?;
    trials.score(&function, most_wrong).await
}
