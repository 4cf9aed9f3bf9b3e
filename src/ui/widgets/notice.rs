//! What came of the last command. It has room of its own, and so covers nothing.

use std::sync::Arc;

use eframe::egui::accesskit::Live;
use eframe::egui::{Align2, Galley, Label, Rect, Ui, Vec2, vec2};

use super::{Button, scrolling, take_bottom, verbatim};
use crate::figure::Tone;
use crate::session::{Command, Notice};
use crate::ui::theme::{BODY, PADDING, TARGET};
use crate::ui::{View, icon};

/// Stays until the next thing is done. It may quote a user's file, so it is never read as notation.
pub struct NoticeStrip {
    pub height: f32,
    text: Arc<Galley>,
    wash: Tone,
}

/// Along the bottom of `room`, if there is one.
pub fn notice(ui: &mut Ui, view: &View, room: &mut Rect) {
    if let Some(strip) = NoticeStrip::of(ui, view, room.size()) {
        let rect = take_bottom(room, strip.height);
        strip.show(ui, view, rect);
    }
}

impl NoticeStrip {
    pub fn of(ui: &Ui, view: &View, room: Vec2) -> Option<Self> {
        let (message, wash) = match view.session.notice.as_ref()? {
            Notice::Done(message) => (message, Tone::MissWash),
            Notice::Error(message) => (message, Tone::OverlapWash),
        };
        let width = (room.x - TARGET - 2.0 * PADDING).max(80.0);
        let text = verbatim(ui, view, message.text(view.lang), (BODY, Tone::Ink), width);
        Some(Self { height: (text.size().y + 12.0).min(room.y * 0.4).max(TARGET).round(), text, wash })
    }

    pub fn show(self, ui: &mut Ui, view: &View, rect: Rect) {
        ui.painter().rect_filled(rect, 0.0, view.colour(self.wash));
        scrolling(ui, rect, "notice", (self.text.size().y + 12.0).floor().max(TARGET), |ui, content| {
            let place =
                Align2::LEFT_CENTER.align_size_within_rect(self.text.size(), content.shrink2(vec2(PADDING, 0.0)));
            let label = ui.place(place, Label::new(self.text));
            ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Assertive));
        });
        let dismiss = Button::new(view, "dismiss").icon_only(icon::CLOSE).quiet().sends(Command::DismissNotice);
        dismiss.show_in(ui, rect.shrink2(vec2(12.0, 0.0)), Align2::RIGHT_TOP);
    }
}
