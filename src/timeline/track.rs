//! One run of a game under one rule: enough states to reach any frame quickly, and its events.

use crate::game::{Events, Game, Input};

/// A seek replays at most this many ticks.
const CHECKPOINT_EVERY: u32 = 64;

#[derive(Clone, Debug)]
pub(super) struct Track<G: Game> {
    pub game: G,
    checkpoints: Vec<G::State>,
    /// In order of frame.
    pub events: Vec<(u32, Events)>,
    pub last_frame: u32,
    pub last_state: G::State,
}

impl<G: Game> Track<G> {
    pub fn new(game: G) -> Self {
        let start = game.start();
        let events = Some((0, G::events(&start))).filter(|(_, events)| !events.is_empty());
        Self {
            game,
            checkpoints: vec![start.clone()],
            events: events.into_iter().collect(),
            last_frame: 0,
            last_state: start,
        }
    }

    pub fn is_over(&self) -> bool {
        self.game.is_over(&self.last_state)
    }

    /// Adds a frame, unless the game is over.
    pub fn push(&mut self, input: Input) {
        if self.is_over() {
            return;
        }
        self.game.tick(&mut self.last_state, input);
        self.last_frame += 1;
        let events = G::events(&self.last_state);
        if !events.is_empty() {
            self.events.push((self.last_frame, events));
        }
        if self.last_frame.is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.last_state.clone());
        }
    }

    /// Forgets every frame after `frame`.
    pub fn cut(&mut self, frame: u32, inputs: &[Input]) {
        if frame < self.last_frame {
            self.last_state = self.state_at(frame, inputs);
            self.last_frame = frame;
            self.checkpoints.truncate((frame / CHECKPOINT_EVERY) as usize + 1);
            self.events.truncate(self.events.partition_point(|(at, _)| *at <= frame));
        }
    }

    /// The state at `frame`, or the last one if the run is shorter.
    pub fn state_at(&self, frame: u32, inputs: &[Input]) -> G::State {
        if frame >= self.last_frame {
            return self.last_state.clone();
        }
        let checkpoint = frame / CHECKPOINT_EVERY;
        let mut state = self.checkpoints[checkpoint as usize].clone();
        for input in &inputs[(checkpoint * CHECKPOINT_EVERY) as usize..frame as usize] {
            self.game.tick(&mut state, *input);
        }
        state
    }

    /// What `read` finds in each of the frames `first..=last` that the run has.
    pub fn read<T>(&self, first: u32, last: u32, inputs: &[Input], read: impl Fn(u32, &G::State) -> T) -> Vec<T> {
        let mut state = self.state_at(first, inputs);
        (first..=last.min(self.last_frame))
            .map(|frame| {
                if frame > first {
                    self.game.tick(&mut state, inputs[frame as usize - 1]);
                }
                read(frame, &state)
            })
            .collect()
    }
}
