//! The stated answers that can be checked only by playing a game or searching a scene.

use super::Moment;
use crate::document::scene::{ProbeScene, Scene};
use crate::rule::{Decide, Rule};
use crate::text::Message;
use crate::{audit, job};

/// What a game and its ghost cost to replay, in the evaluator's steps.
const STEPS_FOR_A_FRAME: u64 = 30;

/// Each choice has a rule, or a value that is right or wrong, or else the geometry has no say in it.
pub async fn check_choices(
    scene: Scene,
    claims: Vec<(Option<Rule>, Option<bool>)>,
    answer: usize,
) -> Result<Vec<Message>, Message> {
    let mut verdicts = Vec::new();
    for (rule, is_right) in claims {
        verdicts.push(if let Some(rule) = rule { Some(is_sound(scene.with_rule(rule)).await) } else { is_right });
    }
    match (0..verdicts.len()).find(|index| *index != answer && verdicts[*index] == Some(true)) {
        Some(right) => Err(Message::new("error-other-choice-right").with("right", right + 1)),
        None if verdicts[answer] == Some(false) => Err(Message::new("error-no-choice-right")),
        None => Ok(Vec::new()),
    }
}

/// Whether its rule makes no mistake in it.
async fn is_sound(scene: Scene) -> bool {
    let Scene::Probe(ProbeScene { rule, shapes, .. }) = &scene else {
        return first_frame(Moment::Parting, &scene, 600).await.is_none();
    };
    // On a court, the question is what the ball does from where it is.
    audit::mistake(rule, shapes).is_none()
        && (shapes.pair().is_none() || audit::seek_counterexample(rule, shapes).await.is_none())
}

pub async fn first_frame(moment: Moment, scene: &Scene, frames: u32) -> Option<u32> {
    let effort = || scene.rule().program().map_or(0, Decide::effort);
    let (before, first) = (effort(), moment.first_frame(scene, frames));
    let played = scene.recorded_frames().max(frames as usize) as u64;
    job::spent(STEPS_FOR_A_FRAME * played + effort().saturating_sub(before)).await;
    first
}
