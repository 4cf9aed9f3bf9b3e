//! What a frame of Flappy is about, before any of it is put into words.

use crate::collision::{Shapes, Verdict};
use crate::game::flappy::{Encounter, Flappy, State};
use crate::geometry::{Circle, Num, Rect, Side};
use crate::proof::rect;

/// The floor or the ceiling is explained from this many frames away, unless a pipe is nearer.
const WARNING_FRAMES: i64 = 8;

pub struct Target {
    pub bird: Circle,
    /// The pipe, with the check of it that is on show. Absent when the floor or the ceiling is.
    pub pipe: Option<(Encounter, usize)>,
    /// The nearer of floor and ceiling, its height, and the bird against it.
    pub ground: (Side, Num, Verdict),
}

impl Target {
    /// `chosen` is the check to show, if not the deciding one.
    pub fn of(game: &Flappy, state: &State, encounter: Option<Encounter>, chosen: Option<usize>) -> Self {
        let (bird, [ceiling, floor]) = (game.bird(state), game.clearances(state));
        let (side, clearance) = if ceiling.1 < floor.1 { ceiling } else { floor };
        let (side, verdict) = game.grounding(state).unwrap_or((side, Verdict::Miss));
        let is_closing_in = clearance <= bird.r.max(game.next_move_towards(state, side) * WARNING_FRAMES);
        let is_about_pipe = |Encounter { test, .. }: &Encounter| {
            let gap = test.rect.nearest(bird.centre) - bird.centre;
            let is_nearer = gap.dot(gap) <= (clearance + bird.r).squared();
            chosen.is_some() || test.verdict().is_hit() || !verdict.is_hit() && (is_nearer || !is_closing_in)
        };
        let with_check = |pipe: Encounter| (pipe, chosen.unwrap_or_else(|| rect::deciding_step(&pipe.test)).min(4));
        Self {
            bird,
            pipe: encounter.filter(is_about_pipe).map(with_check),
            ground: (side, game.sky().edge(side).at, verdict),
        }
    }

    pub fn check(&self) -> Option<usize> {
        self.pipe.map(|(_, check)| check)
    }

    /// The edge whose own proof is on show.
    pub fn side(&self) -> Option<Side> {
        let (pipe, check) = self.pipe.as_ref()?;
        Side::ALL.get(check.checked_sub(1)?).copied().filter(|side| pipe.test.asks_edge[*side as usize])
    }

    pub fn step_count(&self) -> usize {
        if self.side().is_some() { 5 } else { 1 }
    }

    /// The step to show: the chosen one, or else the one that settles the check.
    pub fn step(&self, chosen: Option<usize>) -> usize {
        let edge = self.pipe.as_ref().zip(self.side()).map(|((pipe, _), side)| pipe.test.edge(side));
        chosen.unwrap_or(if edge.is_some_and(|edge| edge.limits.is_some()) { 4 } else { 0 }).min(self.step_count() - 1)
    }

    /// The frame's exact numbers, for the Probe.
    pub fn shapes(&self, game: &Flappy) -> Shapes {
        self.pipe.map_or_else(
            || ground_shapes(game, self.bird, self.ground.0),
            |(pipe, _)| Shapes::rect(self.bird, pipe.test.rect),
        )
    }
}

/// The line of the floor or the ceiling. A bird that is right through the line is in a block of the solid beyond.
fn ground_shapes(game: &Flappy, bird: Circle, side: Side) -> Shapes {
    let line = game.sky().edge(side);
    let depth = if side == Side::Top { line.at - bird.centre.y } else { bird.centre.y - line.at };
    if depth < bird.r || depth == Num::ZERO {
        return Shapes::edge(bird, line);
    }
    let size = (depth + bird.r).floor() * 2 + Num::ONE;
    Shapes::rect(bird, Rect::new(bird.centre.x - size, line.at, size * 2, if side == Side::Top { -size } else { size }))
}
