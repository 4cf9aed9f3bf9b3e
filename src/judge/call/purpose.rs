//! What a function's name, comments and answers say that it is for. Code for something else must not be called wrong.

use ruff_text_size::Ranged;

use super::outline::Outline;
use super::slots::Slots;
use super::trial::{CLOSE, SCENES, Score, Trials};
use super::usage::Usage;
use super::words::{KINDS, SIDES, Sense::*, Senses, senses};
use crate::rule::program::Test;

/// A function that only acts has no answer, unless it is a bounce.
pub fn is_no_test(usage: &Usage) -> bool {
    !usage.returns_value && usage.flags.is_empty() && usage.has_effects && usage.bounced().is_empty()
}

pub fn speaks_of_gap(slots: &Slots) -> bool {
    let mut said =
        slots.open.iter().map(|slot| slot.kind).chain(slots.constants.iter().map(|constant| constant.senses));
    said.any(|said| said.contains(Gap))
}

/// Whether its name allows that it is written for this test, should it give wrong answers.
pub fn is_for(usage: &Usage, test: Test) -> bool {
    let foreign = match test {
        Test::Vertical | Test::Horizontal => OtherJob.into(),
        Test::Circles => OtherJob | SIDES | X | Y | Line | Box,
        Test::Boxes => OtherJob | SIDES | X | Y | Line | Circle,
        Test::Rect | Test::Pong => OtherJob | SIDES | X | Y | Line,
    };
    usage.says.is_disjoint(foreign)
}

/// Whether a function that gives wrong answers is yet an attempt at the test.
pub async fn is_meant(usage: &Usage<'_>, call: &str, score: Score, trials: &mut Trials<'_>) -> bool {
    let is_named = !usage.says.is_disjoint(Collision | Miss);
    let is_attempt = match score.failed {
        _ if score.wrong <= CLOSE => usage.returns_truth || is_named,
        SCENES => usage.returns_truth || is_named && !usage.returns_value,
        _ => is_named && (usage.returns_truth || !usage.returns_value),
    };
    let Some(function) = trials.prepare(call).await else { return false };
    is_attempt && !(matches!(function.test, Test::Rect | Test::Boxes) && trials.sees_box(&function, false).await)
}

/// Whether the comments of the function, or of a class that it uses, speak of a box's centre and never of its corner.
pub fn speaks_of_centred_boxes(outline: &Outline, usage: &Usage, test: Test) -> bool {
    let definition = usage.routine.definition;
    let mut classes: Vec<_> = usage.nodes.iter().filter_map(|node| node.class).collect();
    classes.truncate(3);
    let mut remarks = vec![definition.name.as_str()];
    for (range, body) in
        classes.iter().map(|class| (class.range(), &class.body)).chain([(definition.range(), &definition.body)])
    {
        remarks.extend(outline.text(range).lines().take(100).filter_map(|line| Some(line.split_once('#')?.1)));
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
    let is_top_left = |pair: &[Senses]| (pair[0] | pair[1]).is_superset(Top | Left);
    (0..words.len()).any(|at| words[at].contains(Middle) && is_of_box(at)) && !words.windows(2).any(is_top_left)
}
