//! Looks where bugs live, in rounds of ever larger shapes.

use super::examiner::{Examiner, MOST_STEPS};
use super::scene::{AXES, MOVER, OBSTACLE, Region, Scene, Space};
use crate::game::Dice;
use crate::job;

/// The largest size in each round. Each doubles the last, so two rounds tell what the next will cost.
pub const ROUNDS: [i64; 8] = [4, 8, 16, 32, 64, 128, 256, 512];
const CALLS_IN_A_ROUND: usize = 650;
/// The rest is kept for the examples.
const STEPS_IN_A_ROUND: u64 = MOST_STEPS * 2 / 3 / ROUNDS.len() as u64;
/// A slow function is not given a round in which one call would take more.
const STEPS_IN_A_CALL: u64 = 100_000;
const STEPS_TO_MAKE_A_SCENE: u64 = 40;
/// With fewer, the screen has left no room for shapes of the fixed sizes.
const FEWEST_CALLS: usize = 50;

pub async fn search(examiner: &mut Examiner<'_>) {
    // Code that never ends is asked only once, so the first scene is one that draws well.
    let mut first = Scene { at: [[19, 19], [20, 20]], ..Scene::default() };
    examiner.space.sizes().for_each(|[shape, axis]| first.size[shape][axis] = if shape == MOVER { 2 } else { 4 });
    if let Some(first) = examiner.space.placed(examiner.space.sized(first)) {
        examiner.ask(first).await;
    }
    rounds(examiner).await;
    if examiner.space.stays_on_screen && examiner.trials.len() < FEWEST_CALLS && examiner.steps < STEPS_IN_A_ROUND {
        (examiner.space.stays_on_screen, examiner.largest_size) = (false, 0);
        rounds(examiner).await;
    }
}

async fn rounds(examiner: &mut Examiner<'_>) {
    let mut chance = Chance { dice: Dice::new(1, 0), space: examiner.space.clone(), largest: 0 };
    for largest in ROUNDS {
        chance.largest = largest;
        let (calls, steps, longest_before) = (examiner.trials.len(), examiner.steps, examiner.longest_call);
        // Some scenes are too large for the screen.
        for _ in 0..CALLS_IN_A_ROUND * 3 {
            if examiner.trials.len() - calls >= CALLS_IN_A_ROUND || examiner.steps - steps >= STEPS_IN_A_ROUND {
                break;
            }
            job::spent(STEPS_TO_MAKE_A_SCENE).await;
            if let Some(scene) = chance.scene()
                && (examiner.ask(scene).await.is_none() || examiner.is_stopped)
            {
                return;
            }
        }
        if !examiner.trials.is_empty() {
            examiner.largest_size = largest;
        }
        let growth = examiner.longest_call / longest_before.max(1);
        if largest > ROUNDS[0] && growth > 1 && examiner.longest_call * growth > STEPS_IN_A_CALL {
            return;
        }
    }
}

struct Chance {
    dice: Dice,
    space: Space,
    largest: i64,
}

impl Chance {
    fn scene(&mut self) -> Option<Scene> {
        let mut scene = self.shapes();
        scene.at[OBSTACLE] = self.obstacle_place();
        scene.at[MOVER] = self.mover_place(&scene);
        let shift = AXES.map(|axis| {
            let [mover, obstacle] = scene.at.map(|at| at[axis]);
            if self.space.stays_on_screen {
                self.dice.roll(self.space.shifts_on_screen(&scene, axis))
            } else if self.one_in(16) {
                // Zero is false in Python, and cannot be divided by.
                -self.dice.pick(&[mover, obstacle + scene.size[OBSTACLE][axis]])
            } else {
                0
            }
        });
        self.space.placed(scene.shifted(shift))
    }

    fn one_in(&mut self, count: i64) -> bool {
        self.dice.roll(1..=count) == 1
    }

    /// Thin, round, odd and equal sizes all come often.
    fn shapes(&mut self) -> Scene {
        let (mut scene, largest) = (Scene::default(), self.largest);
        let mut last = self.dice.roll(1..=largest);
        for [shape, axis] in self.space.sizes() {
            last = match self.dice.roll(0..=9) {
                0 => self.dice.roll(1..=3),
                1 => self.dice.roll(1..=largest / 4),
                2 => self.dice.pick(&[last, last, last * 2, scene.size[MOVER][axis]]),
                3 => self.dice.roll(1..=largest) / 5 * 5,
                4 => self.dice.roll(largest / 2..=largest),
                _ => self.dice.roll(1..=largest),
            }
            .clamp(1, largest);
            scene.size[shape][axis] = last;
        }
        self.space.sized(scene)
    }

    fn obstacle_place(&mut self) -> [i64; 2] {
        let largest = self.largest;
        let range = match self.dice.roll(0..=9) {
            0 => 0..=1,
            1 | 2 => -largest..=largest,
            3 => -largest * 8..=largest * 8,
            4 | 5 => 0..=largest * 2,
            _ => 0..=600,
        };
        AXES.map(|_| self.dice.roll(range.clone()))
    }

    fn mover_place(&mut self, scene: &Scene) -> [i64; 2] {
        let region = Region::of(self.space.test, *scene);
        let margin = region.reach / 2 + self.largest / 4;
        match self.dice.roll(0..=19) {
            0..=5 if region.reach > 0 => self.by_an_arc(&region),
            0..=11 => AXES.map(|axis| self.landmark(scene, &region, axis)),
            12..=14 => {
                let mut at = AXES.map(|axis| self.dice.roll(region.span(axis, 1)));
                let axis = self.dice.pick(&AXES);
                at[axis] = self.landmark(scene, &region, axis);
                at
            }
            15..=18 => AXES.map(|axis| self.dice.roll(region.span(axis, margin))),
            _ => AXES.map(|axis| {
                let margin = self.dice.pick(&[0, self.largest * 2, self.largest * 8]);
                self.dice.roll(region.span(axis, margin))
            }),
        }
    }

    /// On, or a pixel from, a line at which right or wrong code changes its answer.
    fn landmark(&mut self, scene: &Scene, &Region { low, high, reach }: &Region, axis: usize) -> i64 {
        let (low, high) = (low[axis], high[axis]);
        let [mover, obstacle] = scene.size.map(|size| if reach > 0 { size[0] } else { size[axis] });
        let inner =
            [0, 0, mover, obstacle, (high - low) / 2, -reach / 2, -reach * 2, -mover, -(mover - obstacle).abs()];
        let inwards = if self.dice.roll(0..=4) < 2 { -reach } else { self.dice.pick(&inner) };
        (if self.dice.toss() { low + inwards } else { high - inwards }) + self.dice.pick(&[-1, 0, 0, 1])
    }

    /// Just inside, on or just outside a rounded corner. The nearest of many tries is often a Pythagorean touch.
    fn by_an_arc(&mut self, &Region { low, high, reach }: &Region) -> [i64; 2] {
        let (tries, (less, more)) = (self.dice.pick(&[1, 1, 12]), self.dice.pick(&[(1, 0), (0, 0), (0, 1)]));
        let legs = (0..tries).map(|_| {
            let leg = self.dice.roll(1..=reach);
            [leg, (reach * reach - leg * leg - less).max(0).isqrt() + more]
        });
        // A leg of the whole reach is always near, and the landmarks have it.
        let legs = legs.min_by_key(|[a, b]| (*a == reach, (a * a + b * b - reach * reach).abs()));
        let legs = self.dice.shuffled(legs.unwrap_or_default());
        AXES.map(|axis| if self.dice.toss() { low[axis] - legs[axis] } else { high[axis] + legs[axis] })
    }
}
