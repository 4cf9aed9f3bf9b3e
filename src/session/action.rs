//! The one table behind the keys, the buttons' hints and the help sheet.

use super::Direction::{self, Back, Forward};
use crate::game::Button;

/// Something that a key can do. What it means may depend on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// What a clicker sends.
    Step(Direction),
    PlayPause,
    PlayAgain,
    Frame(Direction),
    Event(Direction),
    Nudge(i64, i64),
    Pan(i8, i8),
    Zoom(Direction),
    Fit,
    Undo(Direction),
    Reset,
    HideAnswers,
    Open,
    Save,
    FullScreen,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Everywhere,
    Probe,
    Games,
}

pub struct Binding {
    pub action: Action,
    pub scope: Scope,
    /// Key names, each perhaps after `Ctrl+` and `Shift+`.
    pub keys: &'static [&'static str],
}

const fn bind(action: Action, scope: Scope, keys: &'static [&'static str]) -> Binding {
    Binding { action, scope, keys }
}

pub const BINDINGS: &[Binding] = &[
    bind(Action::Step(Forward), Scope::Everywhere, &["PageDown"]),
    bind(Action::Step(Back), Scope::Everywhere, &["PageUp"]),
    bind(Action::HideAnswers, Scope::Everywhere, &["H"]),
    bind(Action::Undo(Back), Scope::Everywhere, &["Ctrl+Z"]),
    bind(Action::Undo(Forward), Scope::Everywhere, &["Ctrl+Shift+Z", "Ctrl+Y"]),
    bind(Action::Reset, Scope::Everywhere, &["R"]),
    bind(Action::Open, Scope::Everywhere, &["Ctrl+O"]),
    bind(Action::Save, Scope::Everywhere, &["Ctrl+S"]),
    bind(Action::FullScreen, Scope::Everywhere, &["F11"]),
    bind(Action::Help, Scope::Everywhere, &["?", "F1"]),
    bind(Action::Nudge(-1, 0), Scope::Probe, &["Left"]),
    bind(Action::Nudge(1, 0), Scope::Probe, &["Right"]),
    bind(Action::Nudge(0, -1), Scope::Probe, &["Up"]),
    bind(Action::Nudge(0, 1), Scope::Probe, &["Down"]),
    bind(Action::Nudge(-10, 0), Scope::Probe, &["Shift+Left"]),
    bind(Action::Nudge(10, 0), Scope::Probe, &["Shift+Right"]),
    bind(Action::Nudge(0, -10), Scope::Probe, &["Shift+Up"]),
    bind(Action::Nudge(0, 10), Scope::Probe, &["Shift+Down"]),
    bind(Action::Pan(-1, 0), Scope::Probe, &["Ctrl+Left"]),
    bind(Action::Pan(1, 0), Scope::Probe, &["Ctrl+Right"]),
    bind(Action::Pan(0, -1), Scope::Probe, &["Ctrl+Up"]),
    bind(Action::Pan(0, 1), Scope::Probe, &["Ctrl+Down"]),
    bind(Action::Zoom(Forward), Scope::Probe, &["+", "="]),
    bind(Action::Zoom(Back), Scope::Probe, &["-"]),
    bind(Action::Fit, Scope::Probe, &["F"]),
    bind(Action::PlayPause, Scope::Games, &["P"]),
    bind(Action::PlayAgain, Scope::Games, &["Enter"]),
    bind(Action::Frame(Forward), Scope::Games, &[".", "Right"]),
    bind(Action::Frame(Back), Scope::Games, &[",", "Left"]),
    bind(Action::Event(Forward), Scope::Games, &["Shift+.", "Shift+Right"]),
    bind(Action::Event(Back), Scope::Games, &["Shift+,", "Shift+Left"]),
];

/// The keys that are held down to play, by their place on the keyboard.
pub fn game_keys(button: Button) -> &'static [&'static str] {
    match button {
        Button::Flap => &["Space", "Up"],
        Button::LeftUp => &["W"],
        Button::LeftDown => &["S"],
        Button::RightUp => &["Up"],
        Button::RightDown => &["Down"],
    }
}

impl Action {
    /// The key of its name in the catalogues.
    pub fn message(self) -> &'static str {
        match self {
            Self::Step(Forward) => "action-next",
            Self::Step(Back) => "action-back",
            Self::PlayPause => "action-play-pause",
            Self::PlayAgain => "action-play-again",
            Self::Frame(Forward) => "action-next-frame",
            Self::Frame(Back) => "action-previous-frame",
            Self::Event(Forward) => "action-next-event",
            Self::Event(Back) => "action-previous-event",
            Self::Nudge(x, y) if (x + y).abs() == 1 => "action-nudge",
            Self::Nudge(..) => "action-nudge-ten",
            Self::Pan(..) => "action-pan",
            Self::Zoom(Forward) => "action-zoom-in",
            Self::Zoom(Back) => "action-zoom-out",
            Self::Fit => "action-fit",
            Self::Undo(Back) => "action-undo",
            Self::Undo(Forward) => "action-redo",
            Self::Reset => "action-reset",
            Self::HideAnswers => "action-hide-answers",
            Self::Open => "action-open",
            Self::Save => "action-save",
            Self::FullScreen => "action-full-screen",
            Self::Help => "action-help",
        }
    }

    pub fn keys(self) -> &'static [&'static str] {
        BINDINGS.iter().find(|binding| binding.action == self).map_or(&[], |binding| binding.keys)
    }

    /// Whether holding its key does it again and again.
    pub fn repeats(self) -> bool {
        matches!(
            self,
            Self::Step(_)
                | Self::Frame(_)
                | Self::Event(_)
                | Self::Nudge(..)
                | Self::Pan(..)
                | Self::Zoom(_)
                | Self::Undo(_)
        )
    }
}
