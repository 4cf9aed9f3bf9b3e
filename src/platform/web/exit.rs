//! The way out of a frame for the Tab key, which egui would send round its own controls for ever.

use eframe::egui::{Id, Rect, Role, Sense, Ui};

use crate::say;
use crate::text::Lang;

/// Adds an unseen stop between the last control and the first. While it has the focus, the page leaves the next Tab
/// to the browser.
pub fn has_focus(ui: &Ui, lang: Lang) -> bool {
    let stop = ui.interact(Rect::NOTHING, Id::unique("exit"), Sense::focusable_noninteractive());
    let has_focus = ui.memory(|memory| memory.has_focus(stop.id));
    ui.ctx().accesskit_node_builder(stop.id, |node| {
        node.set_role(Role::Splitter);
        node.set_label(say!(lang, "spoken-exit"));
    });
    has_focus
}
