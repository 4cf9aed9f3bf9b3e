//! How closely the bird has passed the pipes. It changes nothing in the game.

use super::{Flappy, Pipe, State};
use crate::game::Event;
use crate::geometry::{Num, Square};

/// The bird's centre at its nearest to a pipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pass {
    pub distance_squared: Square,
    pub frame: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Passes {
    /// Since the last point was scored.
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

    pub(super) fn note_passes(&self, state: &mut State) {
        let (centre, mut passes) = (self.bird(state).centre, state.passes);
        let keep_closer = |kept: &mut Option<Pass>, pass: Pass| *kept = Some(kept.map_or(pass, |kept| kept.min(pass)));
        for obstacle in &state.obstacles[self.level_with_bird(state)] {
            for gap in Pipe::BOTH.map(|pipe| self.pipe(*obstacle, pipe).nearest(centre) - centre) {
                let pass = Pass { distance_squared: gap.dot(gap), frame: state.frame };
                keep_closer(&mut passes.current, pass);
                if (self.radius / 4..=self.radius * 9 / 10).contains(&gap.x.abs()) && gap.y != Num::ZERO {
                    keep_closer(&mut passes.closest_corner, pass);
                }
            }
        }
        let finished = passes.current.take_if(|_| state.events.has(Event::Score));
        if let Some(pass) = finished.filter(|pass| self.is_near_miss(pass.distance_squared)) {
            passes.latest_near_miss = Some((pass, state.frame));
            state.events.add(Event::NearMiss);
        }
        state.passes = passes;
    }
}
