//! What decimals do to a function. It is a note, since the function is judged on whole numbers.

use super::examiner::{Examiner, finding};
use super::kind::Kind;
use super::scene::{AXES, MOVER, OBSTACLE, Scene};
use crate::judge::Finding;
use crate::python::{Error, ErrorKind};

const SCENES_BY_A_TOUCH: usize = 40;
const OTHER_SCENES: usize = 10;
/// In quarters of a pixel, which floats hold exactly.
const SHIFTS: [[i64; 2]; 6] = [[2, 0], [0, -2], [-3, -1], [1, 3], [-1, 2], [3, -3]];
/// The rest is kept for the examples.
const MOST_STEPS: u64 = 2_000_000;

pub enum Upset {
    Raises(Error),
    Wrong,
}

pub async fn upset(examiner: &mut Examiner<'_>) -> Option<Upset> {
    // In any other case, a sliver of a failure on whole numbers may lie between whole places.
    let sound: Vec<_> =
        Kind::all(examiner.space.test).into_iter().filter(|kind| examiner.finding(*kind).passes()).collect();
    let by_a_touch = examiner.sample(SCENES_BY_A_TOUCH, |trial| trial.kind == Kind::Touching);
    let others = examiner.sample(OTHER_SCENES, |trial| trial.finding.passes());
    let (last_step, mut upset) = (examiner.steps + MOST_STEPS, None);
    for scene in by_a_touch.iter().chain(&others).map(|trial| trial.scene) {
        for (shape, shift) in [MOVER, OBSTACLE].into_iter().flat_map(|shape| SHIFTS.map(|shift| (shape, shift))) {
            let mut nudge = Scene::default();
            nudge.at[shape] = shift;
            if examiner.steps > last_step || !examiner.space.allows(&nudge) {
                continue;
            }
            let verdict = examiner.verdict(&scene, &nudge);
            match examiner.run(&scene, &nudge).await {
                // A loop that counts up to a decimal may never get there. That says nothing of whole numbers.
                Some(Err(error)) if error.kind == ErrorKind::Budget => {
                    examiner.is_stopped = false;
                    return Some(Upset::Raises(error));
                }
                Some(Err(error)) if is_right_around(examiner, scene, &nudge).await => {
                    return Some(Upset::Raises(error));
                }
                Some(Ok(returned))
                    if upset.is_none()
                        && finding(returned.truth, verdict) == Finding::Wrong
                        && sound.contains(&Kind::of(examiner.space.test, &scene.in_quarters(&nudge), verdict))
                        && is_right_around(examiner, scene, &nudge).await =>
                {
                    upset = Some(Upset::Wrong);
                }
                _ => {}
            }
        }
    }
    upset
}

/// At the whole places around a nudged one.
async fn is_right_around(examiner: &mut Examiner<'_>, scene: Scene, nudge: &Scene) -> bool {
    for corner in [[0, 0], [0, 1], [1, 0], [1, 1]] {
        let moved =
            |shape: usize| AXES.map(|axis| scene.at[shape][axis] + nudge.at[shape][axis].signum() * corner[axis]);
        let trial = examiner.ask(Scene { at: [MOVER, OBSTACLE].map(moved), ..scene }).await;
        if !trial.is_some_and(|trial| trial.finding.passes()) {
            return false;
        }
    }
    true
}
