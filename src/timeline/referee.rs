//! Finds a program's first mistake in a run. It judges each frame for itself, since a right program may part from the ghost.

use crate::audit::path::{Fault, Watch};
use crate::game::Game;
use crate::rule::Answer;

#[derive(Clone, Debug)]
pub(super) struct Referee<G: Game> {
    watch: Watch,
    before: Option<G::State>,
    /// What was wrong with the ball's path, at the first mistake.
    pub fault: Option<Fault>,
}

impl<G: Game> Default for Referee<G> {
    fn default() -> Self {
        Self { watch: Watch::default(), before: None, fault: None }
    }
}

impl<G: Game> Referee<G> {
    /// Takes the frames in order, from frame 0.
    pub fn objects(&mut self, game: &G, state: &G::State, answer: &Answer) -> bool {
        let before = self.before.replace(state.clone());
        if matches!(answer, Answer::Failure(_)) {
            return true;
        }
        self.fault = before.and_then(|before| game.path_fault(&mut self.watch, &before, state));
        self.fault.is_some() || game.is_plainly_wrong(state, answer)
    }
}
