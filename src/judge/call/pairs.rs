//! Finds the best call of one function for a test on two shapes, and decides whether it is meant for that test at all.

use ruff_text_size::Ranged;

use super::choices::{Choice, Doubt};
use super::outline::Outline;
use super::readings::{Reader, Reading};
use super::shape::Shape;
use super::sizes::fixes;
use super::slots::{Slots, suits_rect};
use super::trial::{SCENES, Score, Trials};
use super::usage::{Mark, Usage};
use super::words::{KINDS, SIDES, Sense::*, senses};
use super::writing::Writer;
use super::{FLAWLESS, Fit};
use crate::rule::program::Test;

const MOST_TRIES: usize = 250;
/// Whatever its name, a function that is wrong no more often than this is about these shapes.
const CLOSE: usize = SCENES * 3 / 10;

struct Candidate<'w> {
    writer: Writer<'w>,
    fixes: Vec<String>,
    ending: Ending<'w>,
    score: Score,
    merit: i32,
}

/// How the answer is got from the function.
#[derive(Clone, Copy, PartialEq)]
enum Ending<'a> {
    Result,
    Opposite,
    FirstItem,
    /// It sets this global to this value at a hit.
    Flag(&'a str, bool),
}

pub async fn fit(outline: &Outline<'_>, usage: &Usage<'_>, test: Test, trials: &mut Trials<'_>) -> Option<Fit> {
    let shapes = Shape::both(test)?;
    let is_usual = usage.is_usual_for(test);
    let slots = Slots::of(outline, usage, trials.machine);
    let mut said =
        slots.open.iter().map(|slot| slot.kind).chain(slots.constants.iter().map(|constant| constant.senses));
    if !is_usual
        && (said.any(|said| said.contains(Gap)) || !usage.returns_value && usage.flags.is_empty() && usage.has_effects)
    {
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
    let mut call = ending.write(&writer, &fixes);
    if score.wrong > 0 && !is_usual && !is_meant(usage, &call, score, trials).await {
        return None;
    }
    writer.uses_constructors = true;
    let plainer = ending.write(&writer, &fixes);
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
        let is_bound = |(slot, quantity): &(&super::slots::Slot, _)| {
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
    let endings = match usage.flags.first() {
        Some((name, value)) if !usage.returns_value => vec![Ending::Flag(name, *value)],
        _ if usage.returns_tuple => vec![Ending::FirstItem, Ending::Result],
        _ if usage.says().contains(Miss) => vec![Ending::Opposite, Ending::Result],
        _ => vec![Ending::Result],
    };
    let mut best: Option<(Ending, Score)> = None;
    for ending in endings {
        let most_wrong = best.map_or(Some(most_wrong), |(_, best)| best.wrong.checked_sub(1));
        let Some(most_wrong) = most_wrong else { break };
        best = score_of(&ending.write(writer, fixes), most_wrong, trials).await.map(|score| (ending, score)).or(best);
    }
    best
}

async fn score_of(call: &str, most_wrong: usize, trials: &mut Trials<'_>) -> Option<Score> {
    let function = trials.prepare(call).await?;
    trials.score(&function, most_wrong).await
}

impl Ending<'_> {
    fn write(self, writer: &Writer, fixes: &[String]) -> String {
        let call = writer.invocation();
        let last = match self {
            Self::Result => call,
            Self::Opposite => format!("not {call}"),
            Self::FirstItem => format!("{call}[0]"),
            Self::Flag(name, true) => format!("{name} = False; {call}; {name}"),
            Self::Flag(name, false) => format!("{name} = True; {call}; not {name}"),
        };
        [fixes, &writer.settings(), &[last]].concat().join("; ")
    }
}

/// Whether its name allows that it is written for this test, should it give wrong answers.
fn is_for(usage: &Usage, test: Test) -> bool {
    let foreign = match test {
        Test::Vertical | Test::Horizontal => OtherJob.into(),
        Test::Circles => OtherJob | SIDES | X | Y | Line | Box,
        Test::Boxes => OtherJob | SIDES | X | Y | Line | Circle,
        Test::Rect | Test::Pong => OtherJob | SIDES | X | Y | Line,
    };
    usage.says().is_disjoint(foreign)
}

/// Whether a function that gives wrong answers is yet an attempt at the test.
async fn is_meant(usage: &Usage<'_>, call: &str, score: Score, trials: &mut Trials<'_>) -> bool {
    let is_named = !usage.says().is_disjoint(Collision | Miss);
    if score.wrong <= CLOSE {
        return usage.returns_truth || is_named;
    }
    let is_attempt = match score.failed {
        SCENES => usage.returns_truth || is_named && !usage.returns_value,
        _ => is_named && (usage.returns_truth || !usage.returns_value),
    };
    let Some(function) = trials.prepare(call).await else { return false };
    is_attempt && !(matches!(function.test, Test::Rect | Test::Boxes) && trials.sees_opening(&function).await)
}

/// Whether the comments of the function, or of a class that it uses, speak of a box's centre and never of its corner.
fn speaks_of_centred_boxes(outline: &Outline, usage: &Usage, test: Test) -> bool {
    let definition = usage.routine.definition;
    let mut classes: Vec<_> = usage.nodes.iter().filter_map(|node| node.class).collect();
    classes.truncate(3);
    let mut remarks = vec![definition.name.as_str()];
    for (range, body) in
        classes.iter().map(|class| (class.range(), &class.body)).chain([(definition.range(), &definition.body)])
    {
        let text = outline.source.text().get(range.start().to_usize()..range.end().to_usize()).unwrap_or_default();
        remarks.extend(text.lines().take(100).filter_map(|line| Some(line.split_once('#')?.1)));
        let docstring = body.first().and_then(|first| first.as_expr_stmt()?.value.as_string_literal_expr());
        remarks.extend(docstring.map(|docstring| docstring.value.to_str()));
    }
    let words = remarks.iter().flat_map(|remark| remark.split(|letter: char| !letter.is_alphabetic())).take(400);
    let words: Vec<_> = words.filter(|word| word.len() > 2).map(senses).collect();
    let is_of_box = |at: usize| {
        let kinds = words.iter().enumerate().filter(|(_, word)| !word.is_disjoint(KINDS));
        let nearest = kinds.min_by_key(|(own, word)| (own.abs_diff(at), word.contains(Box)));
        test == Test::Boxes || nearest.is_some_and(|(_, word)| word.contains(Box))
    };
    let is_top_left = |pair: &[super::words::Senses]| (pair[0] | pair[1]).is_superset(Top | Left);
    (0..words.len()).any(|at| words[at].contains(Middle) && is_of_box(at)) && !words.windows(2).any(is_top_left)
}
