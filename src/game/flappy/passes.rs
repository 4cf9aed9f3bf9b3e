//! How closely the bird has passed the pipes. It changes nothing in the game.

use std::ops::Range;

use super::{Flappy, Pipe, State};
use crate::game::Event;
use crate::geometry::{Num, Square};

/// The bird's centre at its nearest to a pipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pass {
    pub distance_squared: Square,
    pub frame: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Passes {
    /// Since the last point was scored, of those that come anywhere near.
    current: Option<Pass>,
    /// With the frame in which its pipe scored.
    pub latest_near_miss: Option<(Pass, u32)>,
    /// Of those whose triangle is not a sliver.
    pub closest_corner: Option<Pass>,
}

impl Flappy {
    /// Clear of the rim, but by no more than a quarter of the radius.
    pub fn is_near_miss(&self, distance_squared: Square) -> bool {
        self.radius.squared() < distance_squared && distance_squared <= (self.radius * 5 / 4).squared()
    }

    pub(super) fn note_passes(&self, state: &mut State, level: Range<usize>) {
        let (centre, passes) = (self.bird(state).centre, &mut state.passes);
        let keep_closer = |kept: &mut Option<Pass>, pass: Pass| {
            if kept.as_ref().is_none_or(|kept| pass.distance_squared < kept.distance_squared) {
                *kept = Some(pass);
            }
        };
        for obstacle in &state.obstacles[level] {
            for pipe in Pipe::BOTH {
                let gap = self.pipe(*obstacle, pipe).nearest(centre) - centre;
                let pass = || Pass { distance_squared: gap.dot(gap), frame: state.frame };
                if gap.y.abs() <= self.radius * 2 {
                    keep_closer(&mut passes.current, pass());
                }
                if gap.y != Num::ZERO && gap.x.abs() * 4 >= self.radius && gap.x.abs() * 10 <= self.radius * 9 {
                    keep_closer(&mut passes.closest_corner, pass());
                }
            }
        }
        let finished = passes.current.take_if(|_| state.events.has(Event::Score));
        if let Some(pass) = finished.filter(|pass| self.is_near_miss(pass.distance_squared)) {
            passes.latest_near_miss = Some((pass, state.frame));
            state.events.add(Event::NearMiss);
        }
    }
}
