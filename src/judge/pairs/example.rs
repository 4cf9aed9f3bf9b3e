//! For each case, a scene in round numbers that draws well and shows its finding plainly.

use std::cmp::Reverse;

use super::examiner::{Examiner, STEPS_FOR_A_SCENE, Trial};
use super::kind::Kind;
use super::scene::{AXES, MOVER, OBSTACLE, Region, Scene};
use super::shrink::shrink;
use crate::job;
use crate::rule::program::Test;

/// A function with a longer call than this is shown on shapes of a tenth of the size, where its map is quick to draw.
const STEPS_AT_FULL_SIZE: u64 = 30_000;
const MOST_COLUMNS: i64 = 40;

/// The Probe's first shapes, and then those that have the cases that the first lack.
fn showpieces(test: Test) -> Vec<Scene> {
    let (at, sizes): (_, &[_]) = match test {
        Test::Vertical => ([[170, 60], [200, 100]], &[[[50, 0], [0, 80]], [[20, 0], [0, 120]], [[80, 0], [0, 40]]]),
        Test::Horizontal => ([[170, 50], [200, 90]], &[[[50, 0], [60, 0]], [[20, 0], [120, 0]], [[80, 0], [40, 0]]]),
        Test::Circles => ([[120, 90], [240, 140]], &[[[50, 0], [80, 0]], [[80, 0], [30, 0]], [[50, 0], [50, 0]]]),
        Test::Boxes => (
            [[40, 40], [100, 90]],
            &[[[100, 80], [140, 90]], [[60, 40], [140, 90]], [[140, 120], [60, 40]], [[160, 40], [60, 120]]],
        ),
        _ => ([[120, 60], [150, 100]], &[[[50, 0], [140, 110]], [[30, 0], [140, 110]], [[80, 0], [40, 60]]]),
    };
    sizes.iter().map(|size| Scene { at, size: *size }).collect()
}

/// A showpiece's mover at every point of a grid, row by row.
struct Grid {
    home: [i64; 2],
    columns: usize,
    scenes: Vec<Option<(Scene, Kind)>>,
}

pub struct Examples {
    showpieces: Vec<Scene>,
    /// Each is laid when it is first needed.
    grids: Vec<Grid>,
}

#[derive(Clone, Copy, Debug)]
pub struct Shown {
    pub trial: Trial,
    pub is_on_a_grid: bool,
}

impl Examples {
    pub fn new(examiner: &Examiner) -> Self {
        let scale = if examiner.longest_call > STEPS_AT_FULL_SIZE { 10 } else { 1 };
        let scaled = |scene: Scene| Scene { size: scene.size.map(|size| size.map(|side| side / scale)), ..scene };
        let showpieces = showpieces(examiner.space.test).into_iter().map(|scene| examiner.space.sized(scaled(scene)));
        Self { showpieces: showpieces.collect(), grids: Vec::new() }
    }

    /// Absent if the function has met no scene of this kind.
    pub async fn find(&mut self, examiner: &mut Examiner<'_>, kind: Kind) -> Option<Shown> {
        for (index, showpiece) in self.showpieces.iter().enumerate() {
            if !examiner.can_ask() {
                break;
            }
            if index == self.grids.len() {
                self.grids.push(Grid::lay(examiner, *showpiece).await);
            }
            if let Some(trial) = self.grids[index].plainest(examiner, kind).await {
                return Some(Shown { trial, is_on_a_grid: true });
            }
        }
        shrink(examiner, kind, &self.showpieces[0]).await.map(|trial| Shown { trial, is_on_a_grid: false })
    }
}

impl Grid {
    async fn lay(examiner: &Examiner<'_>, showpiece: Scene) -> Self {
        let region = Region::of(examiner.space.test, showpiece);
        let spans = AXES.map(|axis| region.span(axis, 0));
        let longest = spans.iter().map(|span| span.end() - span.start()).fold(0, i64::max);
        let step = if longest <= MOST_COLUMNS { 1 } else { (longest / MOST_COLUMNS / 10 + 1) * 10 };
        let [across, down] = spans.map(|span| {
            Vec::from_iter(
                (span.start().div_euclid(step) - 4..=span.end().div_euclid(step) + 4).map(|line| line * step),
            )
        });
        let mut scenes = Vec::new();
        for y in down {
            let row = across.iter().map(|x| examiner.space.placed(showpiece.with_mover_at([*x, y])));
            scenes.extend(row.map(|scene| scene.map(|scene| (scene, examiner.kind(&scene)))));
            job::spent(STEPS_FOR_A_SCENE * across.len() as u64).await;
        }
        Self { home: offset(&showpiece), columns: across.len(), scenes }
    }

    /// Of the scenes with the case's finding, the one that has most others like it around it.
    async fn plainest(&self, examiner: &mut Examiner<'_>, kind: Kind) -> Option<Trial> {
        let mut trials = vec![None; self.scenes.len()];
        for (trial, scene) in trials.iter_mut().zip(&self.scenes) {
            if let Some((scene, _)) = scene.filter(|(_, own)| *own == kind) {
                *trial = examiner.ask(scene).await;
            }
        }
        let finding = examiner.finding(kind);
        let showing = |index: usize| trials.get(index).copied().flatten().filter(|trial| trial.finding == finding);
        let within = |index: usize, reach: usize| {
            let near = |line: usize| line.saturating_sub(reach)..=line + reach;
            let columns = near(index % self.columns).filter(|column| *column < self.columns);
            let cells =
                columns.flat_map(|column| near(index / self.columns).map(move |row| row * self.columns + column));
            cells.filter(|cell| showing(*cell).is_some()).count()
        };
        let company = |index: usize| within(index, 1) + within(index, 2);
        let from_home = |trial: &Trial| AXES.map(|axis| (offset(&trial.scene)[axis] - self.home[axis]).pow(2));
        let is_off_the_window = |trial: &Trial| trial.scene.at[MOVER].iter().any(|at| *at < 0);
        job::spent(trials.len() as u64 * 10).await;
        let all = (0..trials.len()).filter_map(|index| Some((index, showing(index)?)));
        let best = all.min_by_key(|(index, trial)| {
            (is_off_the_window(trial), Reverse(company(*index)), from_home(trial).iter().sum::<i64>())
        });
        best.map(|(_, trial)| trial)
    }
}

fn offset(scene: &Scene) -> [i64; 2] {
    AXES.map(|axis| scene.at[MOVER][axis] - scene.at[OBSTACLE][axis])
}
