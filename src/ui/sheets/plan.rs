//! The plan for nine classes, in teacher mode.

use eframe::egui::{Align2, Ui};

use super::row;
use crate::export;
use crate::figure::Tone;
use crate::session::{Command, Export};
use crate::ui::icon;
use crate::ui::theme::{BODY, STRONG};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Column};

pub fn show(ui: &mut Ui, view: &View) {
    let (room, print) = (row(ui), Button::new(view, "save-to-print").icon(icon::DOWNLOAD));
    print.sends(Command::Export(Export::Plan)).show_in(ui, room, Align2::LEFT_TOP);
    for (heading, prose) in export::plan(view.lang) {
        let mut text = Column::new(ui.available_width());
        text.text(&heading, STRONG, Tone::Ink).gap(6.0).text(&prose, BODY, Tone::Ink).gap(12.0).add_to(ui, view);
    }
}
