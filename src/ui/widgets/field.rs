//! A box to type into. `ui::typing` hands its text to the session.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Align2, CursorIcon, Frame, Rect, Sense, TextEdit, Ui, UiBuilder, WidgetInfo};

use super::framed;
use crate::figure::Tone;
use crate::session::Field;
use crate::ui::View;
use crate::ui::theme::{self, CONTROL};
use crate::ui::typing::{self, Draft};

/// The size of type below which a text is no longer kept whole on one line.
const SMALLEST: f32 = 11.0;

pub fn field(ui: &mut Ui, view: &View, rect: Rect, field: Field, value: &str) {
    named_field(ui, view, rect, field, &field.name(view.lang), value);
}

pub fn named_field(ui: &mut Ui, view: &View, rect: Rect, field: Field, name: &str, value: &str) {
    let (id, draft) = (typing::id(field), typing::draft(ui.ctx()).filter(|draft| draft.field == field));
    let (mut text, taken) =
        draft.clone().map_or((value.to_owned(), value.to_owned()), |draft| (draft.text, draft.taken));
    let has_focus = |ui: &Ui| ui.memory(|memory| memory.has_focus(id));
    let edge = if has_focus(ui) { (2.0, Tone::Circle) } else { (1.0, Tone::Border) };
    framed(ui, view, rect, Tone::Paper, edge);

    let fitting = |text: &str| {
        text.lines()
            .map(|line| (rect.width() - 12.0) / CONTROL.face.width(line).max(1.0))
            .fold(CONTROL.size, f32::min)
            .floor()
    };
    let is_whole = fitting(&text) >= SMALLEST;
    // An editor is costly to lay out, so a box that nobody is at only shows its text.
    if !(has_focus(ui) || is_whole && ui.rect_contains_pointer(rect)) {
        let response = ui.interact(rect.shrink(2.0), id, Sense::click()).on_hover_cursor(CursorIcon::Text);
        response.widget_info(|| WidgetInfo {
            label: Some(name.to_owned()),
            ..WidgetInfo::text_edit(true, value, value, "")
        });
        if response.clicked() {
            response.request_focus();
        }
        // With a digit cut off it would be another number, so a long one breaks at its decimal mark.
        if let Some(mark) = text.find(['.', ',']).filter(|_| !is_whole) {
            text.insert(mark + 1, '\n');
        }
        let font = theme::font(CONTROL.face, fitting(&text).clamp(6.0, if is_whole { CONTROL.size } else { 14.0 }));
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, font, view.colour(Tone::Ink));
        return;
    }
    // The first key replaces the old text, however the box was entered.
    let select_all = |ui: &Ui| {
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(value.chars().count()))));
        state.store(ui.ctx(), id);
    };
    if draft.is_none() && has_focus(ui) {
        select_all(ui);
    }
    let font = theme::font(CONTROL.face, fitting(&text).max(SMALLEST));
    let edit = (TextEdit::singleline(&mut text).id(id).font(font).frame(Frame::NONE))
        .char_limit(40)
        // Only from the left does it scroll to the caret.
        .align(if is_whole { Align2::CENTER_CENTER } else { Align2::LEFT_CENTER })
        .desired_width(rect.width() - 4.0)
        .min_size(rect.shrink(2.0).size());
    let output = edit.show(&mut ui.new_child(UiBuilder::new().max_rect(rect.shrink(2.0))));
    let response = output.response.response.accessible_name(name);
    if text == value && (response.is_pointer_button_down_on() || response.clicked()) {
        select_all(ui);
    }
    if has_focus(ui) {
        typing::keep(ui.ctx(), Draft { field, rect, text, taken });
    }
}
