//! The Probe's scenes: the four of the course, and the way to the other pairs.

use crate::document::scene::ProbeKind;
use crate::session::{Command, ProbeCommand, Sheet};
use crate::ui::widgets::{Button, Piece, menu_item};
use crate::ui::{View, icon};

pub fn picker<'a>(view: &'a View, most_width: f32) -> Piece<'a> {
    let current = view.screens.probe.scene().kind();
    let button = Button::labelled(view, "scene", name(view, current)).dropdown();
    let excess = (button.width() - most_width).max(0.0);
    let piece = button.piece_with_menu(300.0, move |ui| {
        ProbeKind::FIRST.into_iter().for_each(|kind| menu_item(ui, choice(view, kind)));
        let more = Button::new(view, "more-shapes").icon_after(icon::CHEVRON_RIGHT);
        menu_item(ui, more.sends(Command::ShowSheet(Some(Sheet::Shapes))));
    });
    piece.narrower(excess)
}

pub fn name(view: &View, kind: ProbeKind) -> String {
    view.say(&format!("probe-{}", kind.name()))
}

pub fn choice<'a>(view: &'a View, kind: ProbeKind) -> Button<'a> {
    let button = Button::labelled(view, &kind.name(), name(view, kind));
    button.on(kind == view.screens.probe.scene().kind()).sends(ProbeCommand::Choose(kind))
}
