//! Which shape of the last frame each shape is. A file does not say: one line may draw many, and lists shift.

use super::{Placed, ShapeId, Stamp};

/// How far from its expected place a shape may be, and still be known at a glance.
const CLOSE: i32 = 2;
/// How far along the list of unknown shapes one is looked for, each way. It keeps the work linear.
const SOUGHT: usize = 24;

#[derive(Default)]
pub(super) struct Tracker {
    /// Of each shape of the last frame.
    steps: Vec<[i32; 2]>,
    next_id: u32,
    // The rest only save allocating in every frame.
    origins: Vec<Option<usize>>,
    is_taken: Vec<bool>,
    offers: Vec<(i32, usize, usize)>,
}

impl Tracker {
    /// Gives each of `now` its id.
    pub fn identify(&mut self, stamps: &[Stamp], before: &[Placed], now: &mut [Placed]) {
        self.origins.clear();
        self.origins.resize(now.len(), None);
        self.is_taken.clear();
        self.is_taken.resize(before.len(), false);
        // A list that has lost or gained shapes still lines up with the old one at its far end.
        for (old, new) in (0..before.len()).zip(0..now.len()).chain((0..before.len()).rev().zip((0..now.len()).rev())) {
            if self.is_free(old, new)
                && before[old].stamp == now[new].stamp
                && self.miss(old, before[old], now[new]) <= CLOSE
            {
                self.join(old, new);
            }
        }
        if self.origins.contains(&None) {
            self.join_nearest(stamps, before, now);
        }
        self.steps.clear();
        for (shape, origin) in now.iter_mut().zip(&self.origins) {
            let old = origin.map(|old| before[old]);
            shape.id = old.map_or(ShapeId(self.next_id), |old| old.id);
            self.next_id += u32::from(old.is_none());
            self.steps.push(old.map_or([0; 2], |old| step(old, *shape)));
        }
    }

    fn join_nearest(&mut self, stamps: &[Stamp], before: &[Placed], now: &[Placed]) {
        let lost: Vec<_> = (0..before.len()).filter(|old| !self.is_taken[*old]).collect();
        let mut offers = std::mem::take(&mut self.offers);
        for (rank, new) in (0..now.len()).filter(|new| self.origins[*new].is_none()).enumerate() {
            let near = lost.iter().skip(rank.saturating_sub(SOUGHT)).take(2 * SOUGHT);
            let costs = near.filter_map(|&old| {
                let miss = self.miss(old, before[old], now[new]);
                Some((cost(&stamps[before[old].stamp as usize], &stamps[now[new].stamp as usize], miss)?, old, new))
            });
            // The second best serves if another shape has a better claim to the first.
            let best = costs.fold([None; 2], |[first, second], offer| match first {
                Some(held) if held <= offer => [first, Some(second.map_or(offer, |held| offer.min(held)))],
                _ => [Some(offer), first],
            });
            offers.extend(best.into_iter().flatten());
        }
        offers.sort_unstable();
        for (_, old, new) in offers.drain(..) {
            if self.is_free(old, new) {
                self.join(old, new);
            }
        }
        self.offers = offers;
    }

    /// How far `new` is from where `old` was heading, or from where it was if that is nearer.
    fn miss(&self, index: usize, old: Placed, new: Placed) -> i32 {
        let ([dx, dy], [vx, vy]) = (step(old, new), self.steps[index]);
        ((dx - vx).abs() + (dy - vy).abs()).min(dx.abs() + dy.abs() + CLOSE + 1)
    }

    fn is_free(&self, old: usize, new: usize) -> bool {
        !self.is_taken[old] && self.origins[new].is_none()
    }

    fn join(&mut self, old: usize, new: usize) {
        (self.is_taken[old], self.origins[new]) = (true, Some(old));
    }
}

fn step(old: Placed, new: Placed) -> [i32; 2] {
    [0, 1].map(|axis| i32::from(new.at[axis]) - i32::from(old.at[axis]))
}

/// A shape may jump anywhere, as a ball does to be served, or change its looks. It may not do both at once.
fn cost(old: &Stamp, new: &Stamp, miss: i32) -> Option<i32> {
    if old.number == new.number {
        return Some(miss);
    }
    let growth = (old.size[0] - new.size[0]).abs() + (old.size[1] - new.size[1]).abs();
    let is_near = miss <= old.size[0].min(old.size[1]) + 16;
    // An animation may draw each of its pictures from a line of its own.
    let is_same_line = old.source == new.source;
    let is_akin = is_same_line || (old.drawn.is_picture() && growth <= 8);
    (is_near && is_akin && old.drawn.is_like(new.drawn)).then_some(miss + growth + if is_same_line { 4 } else { 16 })
}
