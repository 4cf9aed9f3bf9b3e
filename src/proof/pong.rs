//! One frame of Pong as a proof.

use super::{Decision, Proof, Step, ball};
use crate::collision::Verdict;
use crate::game::pong::Pong;
use crate::game::pong::State;
use crate::game::{Event, Game};
use crate::rule::{BallEvidence, Rule};
use crate::say;
use crate::text::Lang;
use crate::timeline::Timeline;

/// The current frame's checks, and the one to show: the `chosen` one, or else the one that decides.
pub fn inspect(timeline: &Timeline<Pong>, chosen: Option<usize>, lang: Lang) -> (Proof, usize) {
    let (test, events) = (timeline.evidence(), timeline.state().events);
    let mut proof = ball::proof(test, lang);
    // Some frames are explained by no check.
    proof.headline = match timeline.frame() {
        0 => say!(lang, "pong-at-start"),
        _ if events.has(Event::Escaped) => say!(lang, "pong-escaped"),
        _ if events.names() == Event::Serve.name() => say!(lang, "pong-serves"),
        _ if let Some(failure) = super::failure(timeline.answer(), lang) => failure,
        _ if let Some(fault) = timeline.path_fault().filter(|_| timeline.parting() == Some(timeline.frame())) => {
            fault.message().text(lang)
        }
        _ if timeline.game().rule.program().is_some() => programs_move(timeline.state(), lang),
        _ => proof.headline,
    };
    if timeline.game().rule.program().is_some() {
        // The checks still say where the ball is, but not what comes of that.
        proof.steps.iter_mut().for_each(|step| step.detail.clear());
    }
    (proof, chosen.unwrap_or_else(|| ball::deciding_check(test)))
}

fn programs_move(state: &State, lang: Lang) -> String {
    let key = if state.heading == state.arriving { "code-moves-ball" } else { "code-turns-ball" };
    say!(lang, key, ball = lang.pair(state.court.ball))
}

/// The frame as the game's rule and the exact one decided it, and the check on which they differ.
pub fn decisions(timeline: &Timeline<Pong>, lang: Lang) -> Option<([Decision; 2], usize)> {
    let (_, ghost) = timeline.ghost().filter(|_| timeline.game().rule.program().is_none())?;
    let tests = [*timeline.evidence(), timeline.game().with_rule(Rule::EXACT).evidence(&ghost)];
    let check = ball::deciding_check(&tests[usize::from(tests[1].fired().next().is_some())]);
    let decisions = [(&tests[0], timeline.state()), (&tests[1], &ghost)].map(|(test, state)| {
        let verdict = if test.checks[check].contact.is_some() { test.verdict() } else { Verdict::Miss };
        let Proof { headline, mut steps, .. } = ball::proof(test, lang);
        let moved = say!(lang, "pong-moved", distance = lang.number(state.moved), ball = lang.pair(state.court.ball));
        Decision { verdict, headline, step: Step { detail: moved, ..steps.swap_remove(check) } }
    });
    Some((decisions, check))
}

/// Its frame, what it did, and the check that found it.
pub fn last_bounce_in_words(timeline: &Timeline<Pong>, lang: Lang) -> Option<(u32, String, Step)> {
    let (frame, test) = last_bounce(timeline)?;
    if timeline.game().rule.program().is_some() {
        return timeline.read(frame..=frame, |_, state| (frame, programs_move(state, lang), Step::default())).pop();
    }
    let Proof { headline, mut steps, .. } = ball::proof(&test, lang);
    Some((frame, headline, steps.swap_remove(ball::deciding_check(&test))))
}

/// The latest frame so far in which the ball bounced, and its checks.
pub fn last_bounce(timeline: &Timeline<Pong>) -> Option<(u32, BallEvidence)> {
    let (frame, _) = *timeline
        .past_events()
        .iter()
        .rfind(|(_, events)| events.iter().any(|event| event.is_collision() && !event.ends_rally()))?;
    timeline.read(frame..=frame, |_, state| (frame, timeline.game().evidence(state))).pop()
}
