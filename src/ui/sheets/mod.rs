//! Pages that lie over the screen.

mod earlier;
mod export;
mod gallery;
mod help;
mod plan;
mod preview;
mod progress;
mod shapes;
pub mod share;

use eframe::egui::{Align2, Frame, Id, Modal, Rect, ScrollArea, Ui, vec2};

use super::theme::{CARD_ROUNDING, HEADING, TARGET};
use super::widgets::{Button, Column, NoticeStrip};
use super::{View, icon};
use crate::figure::Tone;
use crate::session::{Command, Sheet};

pub fn show(ui: &Ui, view: &View) {
    let Some(sheet) = view.session.sheet else { return };
    let (title, contents): (String, fn(&mut Ui, &View)) = match sheet {
        Sheet::Help => (view.say("action-help"), help::show),
        Sheet::Gallery => (view.say("gallery-title"), gallery::symptoms),
        Sheet::Shapes => (view.say("more-shapes"), shapes::show),
        Sheet::Summary => (view.say("summary"), progress::summary),
        Sheet::Forget => (view.say("forget-progress"), progress::forget),
        Sheet::Notes => (view.say("teacher-notes"), progress::notes),
        Sheet::Solution => (view.say("one-solution"), progress::solution),
        Sheet::Plan => (view.say("plan"), plan::show),
        Sheet::Export => (view.say("export-title"), export::picture),
        Sheet::Worksheet => (view.say("worksheets-title"), export::worksheet),
        Sheet::Answer(..) => (view.say("class-answer"), super::class::answer),
        Sheet::EarlierWork => (view.say("earlier-work"), earlier::show),
        Sheet::Share(medium, _) => (view.say(share::name(medium)), share::show),
        Sheet::Cause => (gallery::cause_title(view), gallery::cause),
    };
    let screen = ui.ctx().content_rect();
    let widest = if matches!(sheet, Sheet::Help | Sheet::Gallery | Sheet::Shapes | Sheet::Cause | Sheet::Export) {
        940.0
    } else {
        680.0
    };
    let width = (screen.width() - 64.0).clamp(120.0, widest);
    let frame = Frame::popup(ui.style()).inner_margin(20).corner_radius(CARD_ROUNDING);
    let modal = Modal::new(Id::unique(("sheet", &title))).frame(frame).show(ui.ctx(), |ui| {
        ui.set_width(width);
        let mut heading = Column::new(width - TARGET - 8.0);
        heading.gap(4.0).text(&title, HEADING, Tone::Ink).gap(12.0);
        let close = Button::new(view, "close").icon_only(icon::CLOSE).quiet().sends(Command::ShowSheet(None));
        close.show_in(ui, Rect::from_min_size(ui.cursor().min, vec2(width, TARGET)), Align2::RIGHT_TOP);
        heading.add_to(ui, view);
        let room = vec2(width, (screen.height() - heading.height - 72.0).max(60.0));
        let notice = NoticeStrip::of(ui, view, room);
        let height = room.y - notice.as_ref().map_or(0.0, |notice| notice.height);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| contents(ui, view));
        if let Some(notice) = notice {
            let (_, rect) = ui.allocate_space(vec2(width, notice.height));
            notice.show(ui, view, rect);
        }
    });
    if modal.should_close() {
        view.send(Command::ShowSheet(None));
    }
}

/// Room for one row of controls.
fn row(ui: &mut Ui) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), TARGET + 8.0)).1
}
