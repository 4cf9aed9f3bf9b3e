//! A box to type a number into.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Align2, CursorIcon, Frame, Key, Modifiers, Rect, Sense, TextEdit, Ui, UiBuilder, WidgetInfo};

use super::framed;
use crate::figure::Tone;
use crate::geometry::Num;
use crate::session::{Command, Notice};
use crate::text::Message;
use crate::ui::View;
use crate::ui::theme::{self, CONTROL};

/// The size of type below which a text is no longer kept whole on one line.
const SMALLEST: f32 = 11.0;

/// Returns the number typed, once Enter is pressed or the box is left. Anything else gets a notice.
pub fn number_field(ui: &mut Ui, view: &View, rect: Rect, name: &str, value: Num) -> Option<Num> {
    let typed = text_field(ui, view, rect, name, &view.lang.number(value))?;
    let number =
        typed.parse().map_err(|error| view.send(Command::Notify(Notice::Error(Message::bad_number(&typed, error)))));
    number.ok()
}

/// The same, for a whole number that is not negative.
pub fn count_field(ui: &mut Ui, view: &View, rect: Rect, name: &str, value: u32) -> Option<u32> {
    let count = text_field(ui, view, rect, name, &value.to_string())?.trim().parse().ok();
    if count.is_none() {
        let refusal = Message::new("error-expected-count").with("key", name).with("least", 0).with("most", u32::MAX);
        view.send(Command::Notify(Notice::Error(refusal)));
    }
    count
}

/// Returns the text, once it has been changed and the box is left. Escape leaves it as it was.
pub fn text_field(ui: &mut Ui, view: &View, rect: Rect, name: &str, value: &str) -> Option<String> {
    let id = ui.scope_id().with(name);
    let draft: Option<String> = ui.data(|data| data.get_temp(id));
    let mut text = draft.clone().unwrap_or_else(|| value.to_owned());
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    let edge = if has_focus { (2.0, Tone::Circle) } else { (1.0, Tone::Border) };
    framed(ui, view, rect, Tone::Paper, edge);

    let fitting = |text: &str| {
        text.lines()
            .map(|line| (rect.width() - 12.0) / CONTROL.face.width(line).max(1.0))
            .fold(CONTROL.size, f32::min)
            .floor()
    };
    let is_whole = fitting(&text) >= SMALLEST;
    // An editor is costly to lay out, so a box that nobody is at only shows its text.
    if !(has_focus || draft.is_some() || is_whole && ui.rect_contains_pointer(rect)) {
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
        return None;
    }
    let font = theme::font(CONTROL.face, fitting(&text).max(SMALLEST));
    let edit = (TextEdit::singleline(&mut text).id(id).font(font).frame(Frame::NONE))
        .char_limit(40)
        // Only from the left does it scroll to the caret.
        .align(if is_whole { Align2::CENTER_CENTER } else { Align2::LEFT_CENTER })
        .desired_width(rect.width() - 4.0)
        .min_size(rect.shrink(2.0).size());
    let mut output = edit.show(&mut ui.new_child(UiBuilder::new().max_rect(rect.shrink(2.0))));
    let response = output.response.response.accessible_name(name);
    if response.has_focus() {
        // The first key replaces the old number, however the box was entered.
        if draft.is_none()
            || response.gained_focus()
            || response.is_pointer_button_down_on() && text == value
            || response.clicked() && text == value
        {
            output
                .state
                .cursor
                .set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
            output.state.store(ui.ctx(), id);
        }
        ui.data_mut(|data| data.insert_temp(id, text));
        return None;
    }
    ui.data_mut(|data| data.remove::<String>(id));
    // The key is taken, or it would close the menu that the box is in as well.
    let is_cancelled = draft.is_some() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
    (response.lost_focus() && !is_cancelled && text != value).then_some(text)
}
