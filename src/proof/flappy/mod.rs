//! One frame of Flappy as a proof: the five checks, and the chosen check's steps.

mod close_up;
mod target;

pub use target::{CHECKS, FOLD_STEP, Target};

use super::comparison::{Term, order};
use super::{Decision, Proof, Step, Working, fold, math, rect};
use crate::collision::Verdict;
use crate::game::flappy::{Encounter, Flappy, Pipe, State};
use crate::game::{Event, Game};
use crate::geometry::{Circle, Num, Root, Side, Square};
use crate::rule::{Answer, Rule};
use crate::say;
use crate::text::Lang;
use crate::timeline::Timeline;

pub struct Inspection {
    pub target: Target,
    /// All [`CHECKS`], or only the last two if there is no obstacle.
    pub checks: Vec<Step>,
    /// The frame's verdict, with the steps of the check on show.
    pub proof: Proof,
}

/// `chosen` is the check to show, if not the deciding one.
pub fn inspect(timeline: &Timeline<Flappy>, chosen: Option<usize>, lang: Lang) -> Inspection {
    let mut inspection = inspect_with(timeline.game(), timeline.state(), *timeline.evidence(), chosen, lang);
    // A rule with no steps of its own may have answered otherwise than the exact ones that stand for them.
    let is_hit = timeline.evidence().is_some_and(|pipe| pipe.test.verdict().is_hit());
    let Proof { verdict, headline, .. } = &mut inspection.proof;
    match timeline.answer() {
        Answer::Hit if !is_hit => (*verdict, *headline) = (Verdict::Overlap, say!(lang, "rule-finds-hit")),
        Answer::Clear if is_hit => (*verdict, *headline) = (Verdict::Miss, say!(lang, "rule-finds-miss")),
        other => super::failure(other, lang).into_iter().for_each(|cause| *headline = cause),
    }
    inspection
}

/// The same frame, as the exact rule sees it.
pub fn inspect_exactly(timeline: &Timeline<Flappy>, lang: Lang) -> Inspection {
    let game = timeline.game().with_rule(Rule::EXACT);
    inspect_with(&game, timeline.state(), game.evidence(timeline.state()), None, lang)
}

/// The frame as the game's rule and the exact one decided it, and the check that found a hit.
pub fn decisions(timeline: &Timeline<Flappy>, lang: Lang) -> ([Decision; 2], usize) {
    let decided = [inspect(timeline, None, lang), inspect_exactly(timeline, lang)];
    let check = decided.iter().find(|one| one.proof.verdict.is_hit()).map_or(0, |one| one.target.row());
    let decisions =
        decided.map(|Inspection { mut checks, proof: Proof { verdict, headline, mut steps }, .. }| Decision {
            verdict,
            headline,
            step: if check < checks.len() { checks.swap_remove(check) } else { steps.swap_remove(0) },
        });
    (decisions, check)
}

fn inspect_with(
    game: &Flappy,
    state: &State,
    nearest: Option<Encounter>,
    chosen: Option<usize>,
    lang: Lang,
) -> Inspection {
    let target = Target::of(game, state, nearest, chosen);
    let mut checks = nearest.map_or(Vec::new(), |pipe| rect::proof(&pipe.test, lang).steps);
    let [ceiling, floor] = game
        .clearances(state)
        .map(|(side, clearance)| boundary_proof(game, target.bird, side, Verdict::from_clearance(clearance), lang));
    checks.extend([&ceiling, &floor].map(|ground| ground.steps[0].clone()));
    let mut steps = match target.pipe.zip(target.side()) {
        Some(((pipe, _), side)) => rect::edge_proof(&pipe.test, side, lang).steps,
        None => vec![checks[target.row() + checks.len() - CHECKS].clone()],
    };
    if let Some(edge) = target.edge().filter(|_| target.step_count() > FOLD_STEP) {
        steps.push(fold::proof(edge, lang).steps.swap_remove(fold::FOLD));
    }
    if target.is_flat_hit() {
        steps[0].detail = say!(lang, "flappy-flat-hit");
    }

    // Whichever check is on show, the verdict is the frame's.
    let deciding = Target::of(game, state, nearest, None);
    let mut proof = match deciding.pipe {
        Some((Encounter { pipe, test, .. }, _)) => {
            let (pipe, verdict) = (if pipe == Pipe::Upper { "upper" } else { "lower" }, test.verdict());
            let mut headline = say!(lang, format!("flappy-{pipe}-{}", verdict.name()));
            let gap = test.rect.nearest(test.circle.centre) - test.circle.centre;
            if !verdict.is_hit() && game.is_near_miss(gap.dot(gap)) {
                headline = say!(lang, format!("flappy-{pipe}-near"), distance = clearance(game, gap.dot(gap), lang));
            }
            Proof { verdict, headline, steps }
        }
        None => Proof { steps, ..if deciding.ground.0 == Side::Top { ceiling } else { floor } },
    };
    let on_ground = deciding.ground.2;
    if state.events.has(Event::Tunnel) && !on_ground.is_hit() {
        proof.headline = say!(lang, "flappy-tunnel");
    }
    Inspection { target, checks, proof }
}

/// The room between the rim and a point at this distance from the centre. It is never rounded to nothing.
pub fn clearance(game: &Flappy, distance_squared: Square, lang: Lang) -> String {
    let Some(distance) = Root::of(distance_squared) else { return String::new() };
    let room = distance.decimal(game.radius.places().max(1), &[game.radius]).plus(-game.radius);
    format!("{}{} px", if room.rounded { "≈ " } else { "" }, lang.number(room))
}

fn boundary_proof(game: &Flappy, bird: Circle, side: Side, verdict: Verdict, lang: Lang) -> Proof {
    let (name, letters, sign, rim, limit) = match side {
        Side::Top => ("ceiling", "c_y − r ≤ 0", '−', bird.centre.y - bird.r, Num::ZERO),
        _ => ("floor", "c_y + r ≥ Y", '+', bird.centre.y + bird.r, game.size.y),
    };
    let sum = format!("[circle {}] {sign} [circle {}]", lang.number(bird.centre.y), lang.number(bird.r));
    let outcome = order(&Term(rim, lang.number(rim)), &Term(limit, lang.number(limit)));
    let step = Step {
        title: say!(lang, format!("flappy-{name}-title")),
        asks: Some(say!(lang, format!("ask-{name}"))),
        detail: say!(lang, "flappy-boundary"),
        working: vec![Working::new(letters, format!("{sum} = {outcome}"))],
        summary: math(outcome),
        answer: Some(verdict.is_hit()),
        ..Step::default()
    };
    let headline = say!(lang, format!("flappy-{name}{}", if verdict.is_hit() { "" } else { "-miss" }));
    Proof { verdict, headline, steps: vec![step] }
}
