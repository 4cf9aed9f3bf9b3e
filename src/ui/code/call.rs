//! The call that Nearmiss makes: in the scene's numbers, or in names while it is being changed.

use eframe::egui::{Frame, Id, Rect, TextEdit, Ui, UiBuilder, pos2, vec2};

use crate::figure::{Face, Tone};
use crate::session::{CodeCommand, MyCode};
use crate::ui::paint;
use crate::ui::theme::{self, LEAST_TEXT, PADDING, SMALL};
use crate::ui::view::View;
use crate::ui::widgets::{line_above, set};

const LONGEST: usize = 400;

pub fn id() -> Id {
    Id::unique("call")
}

/// Its height in a card of this width.
pub fn height(view: &View, my_code: &MyCode, width: f32) -> f32 {
    let room = width - label_width(view, width) - 2.0 * PADDING;
    if Face::Code.width(&my_code.call_in_numbers()) * (LEAST_TEXT + 1.0) > room { 58.0 } else { theme::TARGET }
}

fn label_width(view: &View, width: f32) -> f32 {
    if width < 450.0 { 0.0 } else { set(&view.say("called-as"), SMALL).width + 12.0 }
}

pub fn show(ui: &mut Ui, view: &View, rect: Rect, my_code: &MyCode) {
    let has_focus = ui.memory(|memory| memory.has_focus(id()));
    ui.painter().rect_filled(rect, 0.0, view.colour(if has_focus { Tone::Lit } else { Tone::Inset }));
    line_above(ui, view, rect);
    let (name, label_width) = (view.say("called-as"), label_width(view, rect.width()));
    if label_width > 0.0 {
        paint::line(ui.painter(), view, pos2(rect.left() + PADDING, rect.center().y), &set(&name, SMALL), Tone::Muted);
    }
    let room = rect.shrink2(vec2(PADDING, 2.0)).with_min_x(rect.left() + PADDING + label_width);
    let shown = if has_focus { my_code.call() } else { my_code.call_in_numbers() };
    let size = (room.width() / Face::Code.width(&shown).max(1.0) - 0.2).floor().clamp(LEAST_TEXT + 1.0, 17.0);
    let mut text = shown.clone();
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(room));
    ui.shrink_clip_rect(room);
    let edit = TextEdit::multiline(&mut text).id(id()).font(theme::font(Face::Code, size)).frame(Frame::NONE);
    let edit =
        edit.char_limit(LONGEST).desired_rows(1).desired_width(room.width()).min_size(room.size()).return_key(None);
    let response = edit.align(eframe::egui::Align2::LEFT_CENTER).show(ui).response.response.accessible_name(name);
    if has_focus && ui.input(|input| input.key_pressed(eframe::egui::Key::Enter)) {
        response.surrender_focus();
    }
    if has_focus && text != shown {
        view.send(CodeCommand::Call(Some(text.replace('\n', " "))));
    } else if !has_focus && my_code.code.call.as_ref().is_some_and(|call| call.trim().is_empty()) {
        view.send(CodeCommand::Call(None));
    }
}
