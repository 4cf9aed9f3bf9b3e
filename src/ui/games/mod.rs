//! The two game screens, and the controls of time that they share.

mod comparison;
pub mod flappy;
mod inputs;
mod obstacles;
pub mod pong;
mod settings;
pub mod table;
mod touches;
pub mod transport;

use eframe::egui::{Align2, Rect, Role, Stroke, StrokeKind, Ui, vec2};

pub use touches::Touches;

use super::theme::CONTROL;
use super::widgets::{Button, describe};
use super::{View, icon, paint};
use crate::figure::{Tone, typeset};
use crate::game::{self, Game};
use crate::say;
use crate::session::{Command, GameCommand, Playback};

/// A line on the game that says what to press. Returns the room that it took.
fn hint(ui: &Ui, view: &View, room: Rect, corner: Align2, text: &str) -> Rect {
    let block = typeset(text, CONTROL, (room.width() - 28.0).max(60.0).floor());
    let rect = corner.align_size_within_rect(vec2(block.width + 28.0, block.height() + 16.0), room);
    let edge = Stroke::new(1.0, view.colour(Tone::Hairline));
    ui.painter().rect(rect, 19.0, view.colour(Tone::Paper).gamma_multiply(0.94), edge, StrokeKind::Inside);
    paint::centred(ui.painter(), view, rect.center(), &block, Tone::Ink);
    describe(ui, rect, "hint", Role::Label, || text.to_owned());
    rect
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
