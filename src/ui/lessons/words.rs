//! The box in which a "why" is answered.

use eframe::egui::{Frame, Id, Margin, Rect, ScrollArea, TextEdit, Ui, UiBuilder, Vec2};

use crate::figure::Tone;
use crate::session::{Attempt, LessonCommand};
use crate::ui::View;
use crate::ui::theme::{self, BODY};
use crate::ui::widgets::framed;

pub const HEIGHT: f32 = 104.0;

pub fn show(ui: &mut Ui, view: &View, rect: Rect, attempt: &Attempt) {
    // egui panics on a scroll area that is wholly out of view.
    if !rect.shrink(2.0).intersect(ui.clip_rect()).is_positive() {
        return;
    }
    let (id, mut text) = (Id::unique(("words", &attempt.lesson.id, attempt.page_index)), attempt.words.clone());
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    // Undo must not bring back what the last pupil wrote.
    if let Some(mut state) = TextEdit::load_state(ui.ctx(), id).filter(|_| !has_focus) {
        state.clear_undoer();
        state.store(ui.ctx(), id);
    }
    framed(ui, view, rect, Tone::Paper, if has_focus { (2.0, Tone::Circle) } else { (1.0, Tone::Border) });
    let inside = rect.shrink(2.0);
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("words").max_rect(inside));
    ui.shrink_clip_rect(inside);
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        let edit = TextEdit::multiline(&mut text).id(id).font(theme::font(BODY.face, BODY.size));
        let edit = edit.frame(Frame::NONE.inner_margin(Margin::same(8))).text_color(view.colour(Tone::Ink));
        let edit = edit.desired_width(inside.width()).desired_rows(1).min_size(inside.size() - Vec2::splat(1.0));
        edit.show(ui).response.response.accessible_name(view.say("your-words"));
    });
    if text != attempt.words {
        view.send(LessonCommand::Write(text));
    }
}
