//! The games. Each advances in fixed ticks from a seed and inputs, in integers.

mod dice;
pub mod flappy;
mod input;
pub mod pong;

pub use dice::Dice;
pub use input::{Button, Input};

use crate::collision::{Rule, Subject};
use crate::geometry::Point;

pub const TICKS_PER_SECOND: u32 = 60;

/// A game's settings, which with the inputs fix every frame.
pub trait Game: Clone + PartialEq + std::fmt::Debug {
    type State: Clone + PartialEq + std::fmt::Debug;
    const SUBJECT: Subject;
    const BUTTONS: &'static [Button];

    fn start(&self) -> Self::State;
    fn tick(&self, state: &mut Self::State, input: Input);
    fn events(state: &Self::State) -> Events;
    fn is_over(&self, state: &Self::State) -> bool;
    /// Whether two runs look the same in this frame.
    fn agree(one: &Self::State, other: &Self::State) -> bool;
    fn rule(&self) -> Rule;
    fn with_rule(&self, rule: Rule) -> Self;
    /// The buttons that a person controls under these settings.
    fn buttons(&self) -> Vec<Button>;
    /// What a finger or the mouse, held down at this point of the game, amounts to.
    fn steer(&self, state: &Self::State, pointer: Point) -> Input;
    /// Whether its units are so large on screen that full speed could not be followed.
    fn is_countable(&self) -> bool {
        false
    }
}

/// Declared in the order in which they happen within a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Serve,
    Top,
    Bottom,
    LeftPaddle,
    RightPaddle,
    PaddleEnd,
    LeftGoal,
    RightGoal,
    Escaped,
    Drop,
    Add,
    Hit,
    Ceiling,
    Floor,
    Score,
    /// The bird cut through a pipe between two frames, and neither has a hit.
    Tunnel,
}

impl Event {
    const NAMED: [(Self, &'static str); 16] = [
        (Self::Serve, "serve"),
        (Self::Top, "top"),
        (Self::Bottom, "bottom"),
        (Self::LeftPaddle, "left-paddle"),
        (Self::RightPaddle, "right-paddle"),
        (Self::PaddleEnd, "paddle-end"),
        (Self::LeftGoal, "left-goal"),
        (Self::RightGoal, "right-goal"),
        (Self::Escaped, "escaped"),
        (Self::Drop, "drop"),
        (Self::Add, "add"),
        (Self::Hit, "hit"),
        (Self::Ceiling, "ceiling"),
        (Self::Floor, "floor"),
        (Self::Score, "score"),
        (Self::Tunnel, "tunnel"),
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::NAMED.into_iter().map(|(event, _)| event)
    }

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].1
    }

    pub fn is_collision(self) -> bool {
        !matches!(self, Self::Serve | Self::Drop | Self::Add | Self::Score)
    }

    pub fn ends_rally(self) -> bool {
        matches!(self, Self::LeftGoal | Self::RightGoal | Self::Escaped)
    }
}

/// The events of one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Events(u16);

impl Events {
    pub fn add(&mut self, event: Event) {
        self.0 |= 1 << event as u16;
    }

    pub fn has(self, event: Event) -> bool {
        self.0 & 1 << event as u16 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether more happened than the upkeep of the obstacle list.
    pub fn is_notable(self) -> bool {
        self.0 & !(1 << Event::Drop as u16 | 1 << Event::Add as u16) != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Event> {
        let count = if self.is_empty() { 0 } else { Event::NAMED.len() };
        Event::NAMED[..count].iter().map(|(event, _)| *event).filter(move |event| self.has(*event))
    }

    /// The names joined by `+`, as a trace writes them.
    pub fn names(self) -> String {
        self.iter().map(Event::name).collect::<Vec<_>>().join("+")
    }
}
