//! The two game screens, and the controls of time that they share.

mod comparison;
pub mod flappy;
mod flappy_proof;
mod inputs;
mod obstacles;
pub mod pong;
pub mod pong_proof;
pub mod scrubber;
mod settings;
pub mod table;
mod touches;
pub mod transport;

pub use touches::Touches;

use super::widgets::Button;
use super::{View, icon};
use crate::game::{self, Game};
use crate::say;
use crate::session::{Command, Extra, GameCommand, Playback};

/// Whether the proof has the screen. Otherwise the game has it.
fn explains<G: Game>(view: &View, playback: &Playback<G>) -> bool {
    view.session.shows(Extra::PinnedProof) || !playback.is_playing && !playback.is_ready()
}

/// Holds a button down for single steps.
fn latch<'a, G: Game>(view: &'a View, playback: &Playback<G>, button: game::Button) -> Button<'a> {
    let is_held = playback.latched.holds(button);
    let name = say!(view.lang, "hold-button", button = view.say(&format!("button-{}", button.name())));
    Button::labelled(view, &format!("hold-{}", button.name()), name)
        .on(is_held)
        .sends(GameCommand::Latch(button, !is_held))
}

fn open_in_probe<'a>(view: &'a View) -> Button<'a> {
    Button::new(view, "open-in-probe").icon_after(icon::ARROW_RIGHT).sends(Command::OpenInProbe)
}

/// Whether to show both rules' decisions: at the frame where they part, until a check is picked.
fn is_comparing<G: Game>(view: &View, playback: &Playback<G>) -> bool {
    !view.is_covered
        && !playback.is_playing
        && playback.timeline.parting() == Some(playback.timeline.frame())
        && playback.selection.check.is_none()
}
