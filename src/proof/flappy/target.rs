//! What a frame of Flappy is about, before any of it is put into words.

use crate::collision::{Shapes, Verdict};
use crate::game::flappy::{Encounter, Flappy, State};
use crate::geometry::{Axis, Circle, Num, Rect, Side};
use crate::proof::edge_figure::{ROOT, STRIP};
use crate::proof::rect;
use crate::rule::EdgeEvidence;

/// The floor or the ceiling is explained from this many frames away, unless a pipe is nearer.
const WARNING_FRAMES: i64 = 8;
/// The centre and the four edges of a pipe, and then the ceiling and the floor.
pub const CHECKS: usize = 7;
const CEILING: usize = 5;
/// A horizontal edge has this step after the usual five.
pub const FOLD_STEP: usize = 5;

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
        let nearer = if ceiling.1 < floor.1 { ceiling } else { floor };
        let chosen_ground = chosen.and_then(|check| [ceiling, floor].get(check.checked_sub(CEILING)?).copied());
        let (side, clearance) = chosen_ground.unwrap_or(nearer);
        let verdict = Verdict::from_clearance(clearance);
        let is_closing_in = clearance <= bird.r.max(game.next_move_towards(state, side) * WARNING_FRAMES);
        let is_about_pipe = |Encounter { test, .. }: &Encounter| {
            let gap = test.rect.nearest(bird.centre) - bird.centre;
            let is_nearer = gap.dot(gap) <= (clearance + bird.r).squared();
            chosen.is_some() || test.verdict().is_hit() || !verdict.is_hit() && (is_nearer || !is_closing_in)
        };
        let with_check = |pipe: Encounter| (pipe, chosen.unwrap_or_else(|| rect::deciding_step(&pipe.test)).min(4));
        Self {
            bird,
            pipe: encounter.filter(|pipe| chosen_ground.is_none() && is_about_pipe(pipe)).map(with_check),
            ground: (side, game.sky().edge(side).at, verdict),
        }
    }

    pub fn check(&self) -> Option<usize> {
        self.pipe.map(|(_, check)| check)
    }

    /// Which of all [`CHECKS`] is on show.
    pub fn row(&self) -> usize {
        self.check().unwrap_or(CEILING + usize::from(self.ground.0 == Side::Bottom))
    }

    pub(super) fn edge(&self) -> Option<&EdgeEvidence> {
        Some(self.pipe.as_ref()?.0.test.edge(self.side()?))
    }

    /// Whether the rim reaches an edge between its ends, where no triangle is needed.
    pub fn is_flat_hit(&self) -> bool {
        let is_level = |edge: &EdgeEvidence| (edge.edge.from..=edge.edge.to).contains(&edge.upright_centre().y);
        self.edge().is_some_and(|edge| edge.verdict.is_hit() && is_level(edge))
    }

    /// The edge whose own proof is on show.
    pub fn side(&self) -> Option<Side> {
        let (pipe, check) = self.pipe.as_ref()?;
        Side::ALL.get(check.checked_sub(1)?).copied().filter(|side| pipe.test.asks_edge[*side as usize])
    }

    pub fn step_count(&self) -> usize {
        self.edge().map_or(1, |edge| FOLD_STEP + usize::from(edge.edge.axis == Axis::Horizontal))
    }

    /// The step to show: the chosen one, or else the one that says most.
    pub fn step(&self, chosen: Option<usize>) -> usize {
        let has_triangle = self.edge().is_some_and(|edge| edge.limits.is_some()) && !self.is_flat_hit();
        chosen.unwrap_or(if has_triangle { ROOT } else { STRIP }).min(self.step_count() - 1)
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
