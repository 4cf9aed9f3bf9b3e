//! The list of obstacles: where gaps go, and when an obstacle is added or dropped.

use super::{Flappy, Flight, Pipe, State};
use crate::game::{Dice, Event};
use crate::geometry::{Num, Rect};
use crate::sorting::Sorting;

/// A pair of pipes with a gap between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Obstacle {
    /// Counts from 1, in the order of adding.
    pub number: u32,
    pub x: Num,
    pub gap_top: Num,
}

impl Flappy {
    pub fn pipe(&self, obstacle: Obstacle, pipe: Pipe) -> Rect {
        let (y, bottom) = match pipe {
            Pipe::Upper => (Num::ZERO, obstacle.gap_top),
            Pipe::Lower => (obstacle.gap_top + self.gap, self.size.y),
        };
        Rect { x: obstacle.x, y, w: self.pipe_width, h: bottom - y }
    }

    pub(super) fn lay_first_obstacles(&self, state: &mut State) {
        let mut listed = self.pipes.clone();
        listed.order_by_key(|pipe| pipe.x);
        for pipe in listed {
            add(state, pipe.x, pipe.y);
        }
        if state.obstacles.is_empty() {
            // In view, so that the paused first frame shows what the game is about.
            let x = (self.bird_x() + self.spacing).min(self.size.x);
            add(state, x, self.next_gap_top(state));
        }
    }

    pub(super) fn move_obstacles(&self, state: &mut State) {
        for obstacle in &mut state.obstacles {
            obstacle.x -= self.speed;
        }
        let last_x = state.obstacles.last().map(|last| last.x);
        while state.obstacles.first().is_some_and(|first| first.x + self.pipe_width < Num::ZERO) {
            state.obstacles.remove(0);
            state.events.add(Event::Drop);
        }
        if last_x.is_none_or(|x| x <= self.size.x - self.spacing) {
            add(state, self.size.x, self.next_gap_top(state));
            state.events.add(Event::Add);
        }
    }

    /// A random height, no further from the last gap than the bird can fly between two obstacles.
    fn next_gap_top(&self, state: &State) -> Num {
        let room = self.size.y - self.gap;
        let margin = (self.size.y / 10).min(room / 2);
        let (number, last_top) = state.newest;
        let reach = self.reach_between_obstacles();
        // A listed gap may lie in the margin, out of reach of everything else.
        let last_top = last_top.clamp(Num::ZERO, room);
        let highest = (last_top - reach).max(margin).min(last_top + reach);
        let lowest = (last_top + reach).min(room - margin).max(highest);
        let choices = (lowest - highest).floor().to_whole().unwrap_or(0);
        highest + Num::whole(Dice::new(self.seed, number.into()).roll(0..=choices))
    }

    fn reach_between_obstacles(&self) -> Num {
        let free_run = (self.spacing - self.pipe_width - self.radius * 2).max(Num::ZERO);
        let frames = i128::from(free_run.millionths() / self.speed.millionths());
        let flown = match self.flight {
            Flight::Steady => frames * i128::from(self.sink.min(self.rise).millionths()),
            // Quick tapping climbs at about half the flap's speed, and a fall starts from rest.
            Flight::Gravity => {
                let climb = frames * i128::from(self.flap.millionths()) / 2;
                climb.min(frames.min(1 << 30).pow(2) * i128::from(self.gravity.millionths()) / 2)
            }
        };
        // A sixth is left over for a person's reactions.
        let reach = (flown * 5 / 6).min(self.size.y.millionths().into());
        Num::from_millionths(reach as i64).floor()
    }
}

fn add(state: &mut State, x: Num, gap_top: Num) {
    let number = state.newest.0 + 1;
    state.newest = (number, gap_top);
    state.obstacles.push(Obstacle { number, x, gap_top });
}
