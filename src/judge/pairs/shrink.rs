//! Makes a scene that the search found as much like a showpiece as its finding allows.

use super::examiner::{Examiner, STEPS_FOR_A_SCENE, Trial};
use super::kind::Kind;
use super::scene::{AXES, MOVER, OBSTACLE, Scene, Space};
use crate::job;
use crate::sorting::Sorting;

/// A search that only goes downhill gets stuck, so it sets out from several scenes.
const STARTS: usize = 4;
const MOST_PASSES: usize = 12;
/// Keeps a fourth power from overflowing.
const LARGEST_TOLD_APART: i64 = 10_000;

/// Absent if no scene of this kind has been tried.
pub async fn shrink(examiner: &mut Examiner<'_>, kind: Kind, ideal: &Scene) -> Option<Trial> {
    let finding = examiner.finding(kind);
    let mut starts: Vec<_> = examiner.trials_of(kind).filter(|trial| trial.finding == finding).copied().collect();
    job::spent(starts.len() as u64 * 10).await;
    let mut best: Option<Trial> = None;
    for _ in 0..STARTS {
        let index = (0..starts.len()).min_by_key(|index| oddness(&at_home(starts[*index].scene, ideal), ideal));
        let Some(index) = index else { break };
        let end = descend(examiner, starts.swap_remove(index), ideal).await;
        let merit = |trial: &Trial| (trial.finding, -oddness(&trial.scene, ideal));
        best = best.filter(|best| merit(best) >= merit(&end)).or(Some(end));
    }
    best
}

async fn descend(examiner: &mut Examiner<'_>, mut best: Trial, ideal: &Scene) -> Trial {
    for _ in 0..MOST_PASSES {
        let mut scenes = neighbours(&examiner.space, best.scene, ideal);
        job::spent(scenes.len() as u64 * STEPS_FOR_A_SCENE).await;
        let to_beat = oddness(&best.scene, ideal);
        scenes.retain(|scene| oddness(scene, ideal) < to_beat && examiner.kind(scene) == best.kind);
        scenes.order_by_key(|scene| oddness(scene, ideal));
        scenes.dedup();
        let mut better = None;
        for scene in scenes {
            better = examiner.ask(scene).await.filter(|trial| trial.finding >= best.finding);
            if better.is_some() {
                break;
            }
        }
        let Some(better) = better else { break };
        best = better;
    }
    best
}

fn at_home(scene: Scene, ideal: &Scene) -> Scene {
    scene.shifted(AXES.map(|axis| ideal.at[OBSTACLE][axis] - scene.at[OBSTACLE][axis]))
}

fn rounded(value: i64) -> [i64; 4] {
    let [tens, fives] = [10, 5].map(|unit| value.div_euclid(unit) * unit);
    [tens, tens + 10, fives, fives + 5]
}

fn neighbours(space: &Space, scene: Scene, ideal: &Scene) -> Vec<Scene> {
    let mut scenes = vec![at_home(scene, ideal)];
    for axis in AXES {
        let along = |length: i64| AXES.map(|own| if own == axis { length } else { 0 });
        let ([mover, obstacle], home) = (scene.at.map(|at| at[axis]), ideal.at[OBSTACLE][axis]);
        let places = rounded(obstacle).into_iter().chain(rounded((obstacle + home) / 2)).chain([home, 0]);
        scenes.extend(places.map(|place| scene.shifted(along(place - obstacle))));
        let places = rounded(mover).into_iter().chain(rounded((mover + obstacle) / 2));
        scenes.extend(places.map(|place| scene.with_mover_at(scene.shifted(along(place - mover)).at[MOVER])));
    }
    for [shape, axis] in space.sizes() {
        let (size, wanted) = (scene.size[shape][axis], ideal.size[shape][axis]);
        let sizes = [size, (size + wanted) / 2, wanted - 1].into_iter().flat_map(rounded).chain([wanted, wanted + 1]);
        for new_size in sizes.filter(|new_size| *new_size > 0 && *new_size != size) {
            let mut resized = scene;
            resized.size[shape][axis] = new_size;
            // The mover may have to go along with the side that moves.
            let shifts = [0, new_size - size, size - new_size];
            let shifts = shifts.into_iter().flat_map(|across| shifts.map(|down| [across, down]));
            scenes.extend(shifts.map(|shift| resized.with_mover_at(scene.shifted(shift).at[MOVER])));
        }
    }
    scenes.into_iter().filter_map(|scene| space.placed(space.sized(scene))).collect()
}

/// Grows with numbers that are not round, sizes out of proportion, and distance from the ideal's place.
fn oddness(scene: &Scene, ideal: &Scene) -> i64 {
    let roughness = |value: i64| if value % 10 == 0 { 0 } else { 4 + 6 * i64::from(value % 5 != 0) };
    let of_size = |size: i64, wanted: i64| {
        let disproportion = (size.max(wanted).max(1).pow(4) / size.min(wanted).max(1).pow(4)).ilog2();
        if size == wanted { 0 } else { roughness(size) + 1 + 2 * i64::from(disproportion) }
    };
    let of_place = |place: i64, home: i64| {
        roughness(place) + 4 * i64::from(place < 0) + 2 * i64::from(((place - home).abs() / 40 + 1).ilog2())
    };
    let of_both = |shape: usize, axis: usize| {
        let [size, wanted] = [scene, ideal].map(|scene| scene.size[shape][axis].min(LARGEST_TOLD_APART));
        of_size(size, wanted) + of_place(scene.at[shape][axis], ideal.at[OBSTACLE][axis])
    };
    AXES.iter().map(|axis| of_both(MOVER, *axis) + of_both(OBSTACLE, *axis)).sum()
}
