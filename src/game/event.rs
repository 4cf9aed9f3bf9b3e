//! What happens in a frame.

use enumset::{EnumSet, EnumSetType};
use strum::IntoStaticStr;

/// Declared in the order in which they happen within a frame.
#[derive(Debug, EnumSetType, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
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
    /// The pipe that has just scored was only just cleared. It is a remark on the play, so no file names it.
    NearMiss,
    /// The bird went through a pipe between two frames.
    Tunnel,
    /// The rule gave no answer, which ends the game.
    Failure,
}

impl Event {
    /// Those that a file can name.
    pub fn all() -> impl Iterator<Item = Self> {
        (!Self::NearMiss).iter()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_collision(self) -> bool {
        !matches!(self, Self::Serve | Self::Drop | Self::Add | Self::Score | Self::NearMiss)
    }

    pub fn ends_rally(self) -> bool {
        matches!(self, Self::LeftGoal | Self::RightGoal | Self::Escaped)
    }
}

/// The events of one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Events(EnumSet<Event>);

impl Events {
    pub fn add(&mut self, event: Event) {
        self.0 |= event;
    }

    pub fn has(self, event: Event) -> bool {
        self.0.contains(event)
    }

    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// Whether more happened than the upkeep of the obstacle list.
    pub fn is_notable(self) -> bool {
        !self.0.is_subset(Event::Drop | Event::Add)
    }

    pub fn iter(self) -> impl Iterator<Item = Event> {
        self.0.iter()
    }

    /// The names joined by `+`, as a trace writes them.
    pub fn names(self) -> String {
        (self.0 - Event::NearMiss).iter().map(Event::name).collect::<Vec<_>>().join("+")
    }
}
