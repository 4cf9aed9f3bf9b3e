//! Pages and notices that lie over the screen.

mod earlier;
mod export;
mod gallery;
mod help;
mod preview;
mod progress;
pub mod share;

use eframe::egui::{self, Align2, Frame, Id, Label, Modal, Order, Rect, ScrollArea, Stroke, Ui, vec2};

use super::theme::{CARD_ROUNDING, HEADING, TARGET};
use super::widgets::{Button, Column};
use super::{View, icon};
use crate::figure::Tone;
use crate::session::{Command, Notice, Sheet};

pub fn show(ui: &Ui, view: &View) {
    let Some(sheet) = view.session.sheet else { return };
    let (title, contents): (String, fn(&mut Ui, &View)) = match sheet {
        Sheet::Help => (view.say("action-help"), help::show),
        Sheet::Gallery => (view.say("gallery-title"), gallery::symptoms),
        Sheet::Summary => (view.say("summary"), progress::summary),
        Sheet::Forget => (view.say("forget-progress"), progress::forget),
        Sheet::Notes => (view.say("teacher-notes"), progress::notes),
        Sheet::Export => (view.say("export-title"), export::picture),
        Sheet::Worksheet => (view.say("worksheets-title"), export::worksheet),
        Sheet::EarlierWork => (view.say("earlier-work"), earlier::show),
        Sheet::Share(medium, _) => (view.say(share::name(medium)), share::show),
        Sheet::Cause => (gallery::cause_title(view), gallery::cause),
    };
    let screen = ui.ctx().content_rect();
    let widest =
        if matches!(sheet, Sheet::Help | Sheet::Gallery | Sheet::Cause | Sheet::Export) { 940.0 } else { 680.0 };
    let width = (screen.width() - 64.0).clamp(120.0, widest);
    let frame = Frame::popup(ui.style()).inner_margin(20).corner_radius(CARD_ROUNDING);
    let modal = Modal::new(Id::unique(("sheet", &title))).frame(frame).show(ui.ctx(), |ui| {
        ui.set_width(width);
        let mut heading = Column::new(width - TARGET - 8.0);
        heading.gap(4.0).text(&title, HEADING, Tone::Ink).gap(12.0);
        let close = Button::new(view, "close").icon_only(icon::CLOSE).quiet().sends(Command::ShowSheet(None));
        close.show_in(ui, Rect::from_min_size(ui.cursor().min, vec2(width, TARGET)), Align2::RIGHT_TOP);
        heading.add_to(ui, view);
        let height = (screen.height() - heading.height - 72.0).max(60.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| contents(ui, view));
    });
    if modal.should_close() {
        view.send(Command::ShowSheet(None));
    }
}

/// Room for one row of controls.
fn row(ui: &mut Ui) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), TARGET + 8.0)).1
}

/// Stays until the next thing is done. It may quote a user's file, so it is never read as notation.
pub fn notice(ui: &Ui, view: &View, room: Rect) {
    let Some(notice) = &view.session.notice else { return };
    let (message, ink, wash) = match notice {
        Notice::Done(message) => (message, Tone::Miss, Tone::MissWash),
        Notice::Error(message) => (message, Tone::Overlap, Tone::OverlapWash),
    };
    let frame = Frame::popup(ui.style()).fill(view.colour(wash)).stroke(Stroke::new(1.5, view.colour(ink)));
    let area = egui::Area::new(Id::unique("notice")).order(Order::Tooltip).pivot(Align2::CENTER_BOTTOM);
    area.fixed_pos(room.center_bottom() - vec2(0.0, 20.0)).show(ui.ctx(), |ui| {
        frame.inner_margin(egui::Margin { left: 16, right: 4, top: 4, bottom: 4 }).show(ui, |ui| {
            let width = (room.width() - 110.0).clamp(80.0, 680.0);
            let text = ui.painter().layout(
                message.text(view.lang),
                super::theme::font(crate::figure::Face::Regular, 17.0),
                view.colour(Tone::Ink),
                width,
            );
            let size = vec2(text.size().x + TARGET + 8.0, (text.size().y + 12.0).max(TARGET));
            let (_, rect) = ui.allocate_space(size);
            let label = ui.place(Align2::LEFT_CENTER.align_size_within_rect(text.size(), rect), Label::new(text));
            ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Assertive));
            Button::new(view, "dismiss").icon_only(icon::CLOSE).quiet().sends(Command::DismissNotice).show_in(
                ui,
                rect,
                Align2::RIGHT_CENTER,
            );
        });
    });
}
