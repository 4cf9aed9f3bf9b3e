//! A Pong that moves its ball in one function and turns it in others: the calls that make up a frame.

use ruff_python_ast::statement_visitor::{StatementVisitor, walk_body};
use ruff_python_ast::{Expr, Stmt};
use ruff_text_size::Ranged;

use super::outline::{Outline, Routine, last_name};
use super::slots::Slots;
use super::trial::Trials;
use super::usage::{Mark, Usage};
use super::words::{Meaning, PLACES, Sense::*, senses};
use super::{Fit, READING, pong, walk};
use crate::job;
use crate::judge::reading::has_loop;
use crate::python::Source;
use crate::sorting::Sorting;

const MOST_BLOCKS: usize = 8;
const MOST_STEPS: usize = 20;

/// As the game's own code has them, or else each function that changes the ball, with the one that moves it first.
pub async fn fit(outline: &Outline<'_>, trials: &mut Trials<'_>) -> Option<Fit> {
    let mut blocks = Blocks { outline, found: Vec::new() };
    blocks.visit_body(outline.source.statements());
    let has_loop = has_loop(outline.source);
    let mut frames = Vec::from_iter(blocks.found.into_iter().take(MOST_BLOCKS).map(|steps| (steps, true)));
    // A loop may do a part of the work itself, and the functions alone would then look wrong.
    let routines = outline.routines.iter().filter(|_| !has_loop);
    frames.push((routines.flat_map(|routine| calls_of(*routine)).collect(), false));
    for (steps, is_in_order) in frames {
        let mut kept = Vec::new();
        for step in steps.into_iter().take(MOST_STEPS) {
            job::spent(READING).await;
            let Ok(parsed) = Source::parse(&step) else { continue };
            let Some(usage) = walk::frame(outline, &parsed) else { continue };
            let helpers = Vec::from_iter(usage.helpers.iter().map(|helper| helper.definition.range()));
            let moves = changes_ball(&usage, &Slots::of(outline, &usage, trials.machine, false));
            kept.extend(moves.map(|moves| (step, moves, helpers)));
        }
        if !is_in_order {
            let inner = Vec::from_iter(kept.iter().flat_map(|(.., helpers)| helpers.iter().skip(1)).copied());
            kept.retain(|(.., helpers)| helpers.first().is_none_or(|own| !inner.contains(own)));
            kept.order_by_key(|(_, moves, _)| !moves);
        }
        let text = Vec::from_iter(kept.into_iter().map(|(step, ..)| step)).join("; ");
        if let Ok(parsed) = Source::parse(&text)
            && let Some(usage) = walk::frame(outline, &parsed)
            && let Some(fit) = pong::fit(outline, &usage, trials).await
        {
            return Some(fit);
        }
    }
    None
}

/// Absent if it leaves the ball alone, and otherwise whether it knows of no paddle and changes the ball's place.
fn changes_ball(usage: &Usage, slots: &Slots) -> Option<bool> {
    let is_changed =
        |slot| (0..usage.nodes.len()).any(|id| usage.is(id, Mark::Changed) && usage.path(id).any(|own| own == slot));
    let players = Paddle | FirstPlayer | SecondPlayer;
    let changed = slots.open.iter().filter(|slot| is_changed(slot.id) && slot.kind.is_disjoint(players));
    let of_ball = changed.filter(|slot| slot.kind.contains(Ball) || !slot.role.is_disjoint(PLACES | Speed));
    let is_alone = slots.open.iter().all(|slot| slot.kind.is_disjoint(players));
    of_ball.map(|slot| is_alone && !slot.role.contains(Speed)).max()
}

/// One that takes a single paddle is called for each.
fn calls_of(routine: Routine) -> Vec<String> {
    if routine.name().starts_with("__") || senses(routine.name()).contains(Restart) {
        return Vec::new();
    }
    let parameters = routine.definition.parameters.args.iter().filter(|own| own.default.is_none());
    let names = Vec::from_iter(parameters.skip(routine.takes_self().into()).map(|own| own.name().as_str()));
    let owner = routine.class.map(|class| class.name.to_lowercase() + ".").unwrap_or_default();
    let is_paddle = |name: &str| {
        let Meaning { senses, owner } = Meaning::of(name);
        senses == Box | Paddle && !owner.ends_with(|sign: char| sign == 's' || sign.is_numeric())
    };
    let call = |paddle| {
        let arguments = Vec::from_iter(names.iter().map(|name| if is_paddle(name) { paddle } else { *name }));
        format!("{owner}{}({})", routine.name(), arguments.join(", "))
    };
    let mut calls = vec![call("left_paddle"), call("right_paddle")];
    calls.dedup();
    calls
}

/// Of each block that has several, the statements that call the file's own functions.
struct Blocks<'o> {
    outline: &'o Outline<'o>,
    found: Vec<Vec<String>>,
}

impl Blocks<'_> {
    fn steps(&self, statement: &Stmt) -> Vec<String> {
        let text = |range| Vec::from_iter(self.outline.text(range).split_whitespace()).join(" ");
        let is_own = |value: &Expr| {
            let name = value.as_call_expr().and_then(|call| last_name(&call.func));
            self.outline.routines.iter().any(|routine| Some(routine.name()) == name)
        };
        match statement {
            Stmt::Expr(bare) if is_own(&bare.value) => vec![text(bare.range)],
            Stmt::Assign(assignment) if is_own(&assignment.value) => vec![text(assignment.range)],
            // A call is one line, so it has no room for a statement with a body.
            Stmt::If(choice)
                if let ([Stmt::Expr(bare)], []) = (&choice.body[..], &choice.elif_else_clauses[..])
                    && is_own(&bare.value)
                    && !senses(&text(bare.range)).contains(Restart) =>
            {
                vec![format!("{} if {} else None", text(bare.range), text(choice.test.range()))]
            }
            Stmt::For(repeat) if let [Stmt::Expr(_)] = &repeat.body[..] => {
                let (item, items) = (text(repeat.target.range()), text(repeat.iter.range()));
                self.steps(&repeat.body[0]).iter().map(|step| format!("[{step} for {item} in {items}]")).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl StatementVisitor<'_> for Blocks<'_> {
    fn visit_body(&mut self, body: &[Stmt]) {
        let steps = Vec::from_iter(body.iter().flat_map(|statement| self.steps(statement)));
        if steps.len() > 1 {
            self.found.push(steps);
        }
        walk_body(self, body);
    }
}
