//! One frame of Flappy as a proof: the five checks, and the chosen check's steps.

mod close_up;
mod target;

pub use target::Target;

use super::comparison::{Term, order};
use super::{Decision, Proof, Step, Working, math, rect};
use crate::collision::Verdict;
use crate::game::flappy::{Encounter, Flappy, Pipe, State};
use crate::game::{Event, Game};
use crate::geometry::{Circle, Num, Side};
use crate::rule::{Answer, Rule};
use crate::say;
use crate::text::Lang;
use crate::timeline::Timeline;

pub struct Inspection {
    pub target: Target,
    /// Centre inside, then the four edges. Empty if there is no obstacle.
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
    let check = decided.iter().find(|one| one.proof.verdict.is_hit()).and_then(|one| one.target.check()).unwrap_or(0);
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
    let checks = nearest.map_or(Vec::new(), |pipe| rect::proof(&pipe.test, lang).steps);
    let (side, _, on_ground) = target.ground;
    let ground = || boundary_proof(game, target.bird, side, on_ground, lang);
    let mut proof = target.pipe.map_or_else(ground, |(Encounter { pipe, test, .. }, check)| {
        let steps =
            target.side().map_or_else(|| vec![checks[check].clone()], |side| rect::edge_proof(&test, side, lang).steps);
        let (pipe, verdict) = (if pipe == Pipe::Upper { "upper" } else { "lower" }, test.verdict());
        match on_ground.is_hit() && !verdict.is_hit() {
            true => Proof { steps, ..ground() },
            false => Proof { verdict, headline: say!(lang, format!("flappy-{pipe}-{}", verdict.name())), steps },
        }
    });
    if state.events.has(Event::Tunnel) && !on_ground.is_hit() {
        proof.headline = say!(lang, "flappy-tunnel");
    }
    Inspection { target, checks, proof }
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
        detail: say!(lang, "flappy-boundary"),
        working: vec![Working::new(letters, format!("{sum} = {outcome}"))],
        summary: math(outcome),
        answer: Some(verdict.is_hit()),
        ..Step::default()
    };
    let headline = say!(lang, format!("flappy-{name}{}", if verdict.is_hit() { "" } else { "-miss" }));
    Proof { verdict, headline, steps: vec![step] }
}
