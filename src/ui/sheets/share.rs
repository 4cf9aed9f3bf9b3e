//! What goes into a lesson's link or web page.

use eframe::egui::{Align2, Ui};

use super::row;
use crate::say;
use crate::session::{Command, Medium, Sharing, Sheet};
use crate::ui::widgets::{Button, choices};
use crate::ui::{View, icon};

/// Named as the menu names it.
pub fn button<'a>(view: &'a View, medium: Medium) -> Button<'a> {
    Button::new(view, name(medium)).icon(if medium == Medium::Link { icon::LINK } else { icon::SHARE })
}

pub fn name(medium: Medium) -> &'static str {
    if medium == Medium::Link { "action-copy-link" } else { "action-save-page" }
}

pub fn show(ui: &mut Ui, view: &View) {
    let (Some(Sheet::Share(medium, now)), Some(attempt)) = (view.session.sheet, view.session.attempt()) else { return };
    let most = view.session.most_sharing();
    let choice = |key: &str, name: String, wanted: Sharing| {
        Button::labelled(view, key, name).chooses(wanted == now, Command::ShowSheet(Some(Sheet::Share(medium, wanted))))
    };
    if most.from_this_page {
        let from = |(from_this_page, page): (bool, usize)| {
            choice(
                &page.to_string(),
                say!(view.lang, "share-from-page", page = page),
                Sharing { from_this_page, ..now },
            )
        };
        choices(ui, [(false, 1), (true, attempt.page_index + 1)].map(from));
    }
    if most.with_notes {
        let readers = [("share-for-pupils", false), ("share-with-notes", true)];
        choices(ui, readers.map(|(key, with_notes)| choice(key, view.say(key), Sharing { with_notes, ..now })));
    }
    let room = row(ui);
    button(view, medium).primary().sends(Command::Share(medium, now)).show_in(ui, room, Align2::LEFT_BOTTOM);
}
