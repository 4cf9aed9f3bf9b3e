//! Names the known mistake that a function behaves like. No name is better than a false one.

use super::examiner::{Examiner, Trial};
use super::kind::Kind;
use super::scene::{EXACTLY, Scene, Space};
use crate::collision::Shapes;
use crate::job;
use crate::rule::{Answer, Rule, Subject};

/// Those that are wrong on whole numbers.
const PRESETS: [&str; 4] = ["bounding-box", "no-d", "left-edge", "edges-only"];
const FAILURES_COMPARED: usize = 400;
const OTHERS_COMPARED: usize = 1_200;
const STEPS_FOR_AN_ANSWER: u64 = 200;

pub async fn known_mistake(examiner: &Examiner<'_>) -> Option<&'static str> {
    let space = &examiner.space;
    let failures = examiner.sample(FAILURES_COMPARED, |trial| !trial.finding.passes());
    let others = examiner.sample(OTHERS_COMPARED, |trial| trial.finding.passes() && trial.kind != Kind::Touching);
    let subject = Subject::of(&Shapes::Pair(space.pair(&failures.first()?.scene, EXACTLY)));
    let presets = Rule::all_for(subject).filter(|rule| PRESETS.contains(&rule.name()));
    let programs = crate::rule::mistakes::all().iter().cloned();
    let programs = programs.filter(|rule| rule.program().is_some_and(|program| program.call(space.test).is_some()));
    let mut alike = Vec::new();
    for rule in presets.chain(programs) {
        // A function that is wrong only by a hair is like every rule that is nearly right.
        if let Some(among_failures) = close_calls(&rule, space, &failures).await
            && among_failures * 5 < failures.len() * 4
            && let Some(among_others) = close_calls(&rule, space, &others).await
        {
            alike.push((among_failures + among_others, rule.name()));
        }
    }
    alike.into_iter().min_by_key(|(close_calls, _)| *close_calls).map(|(_, name)| name)
}

/// How often the rule agrees only after a nudge, as `<` does with `≤`. Absent if it truly disagrees.
async fn close_calls(rule: &Rule, space: &Space, trials: &[Trial]) -> Option<usize> {
    let mut count = 0;
    for trial in trials {
        let wanted = if trial.says_hit { Answer::Hit } else { Answer::Clear };
        let agrees = |nudge: &Scene| rule.ask_hit(&space.pair(&trial.scene, nudge)) == wanted;
        job::spent(STEPS_FOR_AN_ANSWER).await;
        if !agrees(EXACTLY) {
            job::spent(STEPS_FOR_AN_ANSWER * nudges().count() as u64).await;
            nudges().find(agrees)?;
            count += 1;
        }
    }
    Some(count)
}

/// The mover grows or shrinks by half a pixel, and moves by a quarter.
fn nudges() -> impl Iterator<Item = Scene> {
    let shifts = [0, -1, 1].into_iter().flat_map(|across| [0, -1, 1].map(|down| [across, down]));
    shifts.flat_map(|shift| [-2, 2, 0].map(|growth| Scene { at: [shift, [0; 2]], size: [[growth; 2], [0; 2]] }))
}
