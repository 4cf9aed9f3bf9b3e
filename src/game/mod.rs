//! The games. Each advances in fixed ticks from a seed and inputs, in integers.

mod dice;
mod event;
pub mod flappy;
mod input;
pub mod pong;

pub use dice::Dice;
pub use event::{Event, Events};
pub use input::{Button, Input};

use crate::audit::path::{Fault, Watch};
use crate::geometry::Point;
use crate::rule::{Answer, Rule, Subject};

pub const TICKS_PER_SECOND: u32 = 60;

/// A game's settings, which with the inputs fix every frame.
pub trait Game: Clone + PartialEq + std::fmt::Debug {
    type State: Clone + PartialEq + std::fmt::Debug;
    /// The working behind one frame.
    type Evidence: Clone + std::fmt::Debug;
    const SUBJECT: Subject;
    const BUTTONS: &'static [Button];

    /// Frame 0, and what the rule said of it.
    fn start(&self) -> (Self::State, Answer);
    /// Plays one frame, and returns the rule's answer. With the answer `kept` from an earlier run, it is not asked.
    fn advance(&self, state: &mut Self::State, input: Input, kept: Option<&Answer>) -> Answer;
    fn tick(&self, state: &mut Self::State, input: Input) -> Answer {
        self.advance(state, input, None)
    }
    fn evidence(&self, state: &Self::State) -> Self::Evidence;
    fn events(state: &Self::State) -> Events;
    fn is_over(&self, state: &Self::State) -> bool;
    fn rule(&self) -> &Rule;
    fn with_rule(&self, rule: Rule) -> Self;
    /// Whether a program's answer in this frame is wrong, and not by the convention at a touch.
    fn is_plainly_wrong(&self, _: &Self::State, _: &Answer) -> bool {
        false
    }

    /// What is wrong with the way that a program has taken the ball from one frame to the next.
    fn path_fault(&self, _: &mut Watch, _before: &Self::State, _after: &Self::State) -> Option<Fault> {
        None
    }

    /// What "Play again" starts.
    fn next_try(&self) -> Self {
        self.clone()
    }
    /// The frame at which the latest near miss was nearest.
    fn highlight(_: &Self::State) -> Option<u32> {
        None
    }
    /// The buttons that a person controls under these settings.
    fn buttons(&self) -> Vec<Button>;
    /// What a finger or the mouse, held down at this point of the game, amounts to.
    fn steer(&self, state: &Self::State, pointer: Point) -> Input;
    /// Whether its units are so large on screen that full speed could not be followed.
    fn is_countable(&self) -> bool {
        false
    }
}
