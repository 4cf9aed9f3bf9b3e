//! Menus that open from a button.

use eframe::egui::{
    EventFilter, FocusDirection, Frame, Id, Key, PointerButton, Popup, PopupCloseBehavior, Response, ScrollArea,
    SetOpenCommand, Ui, vec2,
};

use super::{Button, Column};
use crate::figure::Tone;
use crate::ui::View;
use crate::ui::theme::{SMALL, TARGET};

pub fn menu(view: &View, button: &Response, width: f32, contents: impl FnOnce(&mut Ui)) {
    let screen = button.ctx.content_rect();
    let width = width.min(screen.width() - 24.0).max(TARGET);
    let height = (button.rect.top() - screen.top()).max(screen.bottom() - button.rect.bottom()) - 32.0;
    let frame = Frame::popup(&button.ctx.global_style()).inner_margin(8).fill(view.colour(Tone::Paper));
    // The first click of two may have put this button under the pointer.
    let is_second = button.ctx.input(|input| input.pointer.button_double_clicked(PointerButton::Primary));
    let toggle = (button.clicked() && !is_second).then_some(SetOpenCommand::Toggle);
    let popup =
        Popup::from_response(button).open_memory(toggle).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    popup.gap(6.0).frame(frame).show(|ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = 2.0;
        ScrollArea::vertical().auto_shrink([false, true]).max_height(height).min_scrolled_height(height).show(
            ui,
            |ui| {
                // The scroll bar floats over the edge.
                ui.set_width(width - 8.0);
                contents(ui);
            },
        );
        move_focus_within(ui);
    });
}

/// Tab and the arrows go round the open menu, and never to what lies behind it.
fn move_focus_within(ui: &Ui) {
    let is_typing = ui.ctx().text_edit_focused();
    let step = ui.input(|input| {
        let arrow = |keys: [Key; 2]| !is_typing && keys.iter().any(|key| input.key_pressed(*key));
        match input.key_pressed(Key::Tab) {
            true => Some(if input.modifiers.shift { -1 } else { 1 }),
            false if arrow([Key::ArrowDown, Key::ArrowRight]) => Some(1),
            false => arrow([Key::ArrowUp, Key::ArrowLeft]).then_some(-1),
        }
    });
    let (key, focused) = (ui.layer_id().id.with("focus"), ui.memory(|memory| memory.focused()));
    // egui may have moved the focus already in this frame, so the step is taken from where it was in the last.
    let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(key), focused));
    let stops: Vec<Id> = ui.ctx().viewport(|viewport| {
        let widgets = viewport.this_pass.widgets.get_layer(ui.layer_id());
        widgets
            .filter(|widget| widget.sense.senses_click() && widget.sense.is_focusable())
            .map(|widget| widget.id)
            .collect()
    });
    if let Some(id) = focused.filter(|id| stops.contains(id)) {
        let all = EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: false };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, all));
    }
    let Some(step) = step else { return };
    let from = stops.iter().position(|id| Some(*id) == before).map_or(if step > 0 { -1 } else { 0 }, |at| at as isize);
    if let Some(next) = (from + step).checked_rem_euclid(stops.len() as isize).map(|at| stops[at as usize]) {
        ui.memory_mut(|memory| {
            memory.request_focus(next);
            memory.move_focus(FocusDirection::None);
        });
        ui.data_mut(|data| _ = data.insert_temp(key, Some(next)));
    }
}

/// A row that closes the menu when it is chosen.
pub fn menu_item(ui: &mut Ui, button: Button) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), TARGET));
    if button.listed().show(ui, rect).clicked() {
        ui.close();
    }
}

/// The same, with a sentence under its name.
pub fn explained_menu_item(ui: &mut Ui, view: &View, button: Button, about: &str) {
    let mut text = Column::new(ui.available_width() - 26.0);
    text.text(about, SMALL, Tone::Muted);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), TARGET + text.height - 2.0));
    if button.listed().show(ui, rect).clicked() {
        ui.close();
    }
    text.show(ui, view, rect.min + vec2(13.0, TARGET - 10.0), about);
}

pub fn menu_heading(ui: &mut Ui, view: &View, key: &str) {
    Column::new(ui.available_width()).gap(6.0).text(&view.say(key), SMALL, Tone::Muted).gap(2.0).add_to(ui, view);
}

/// Buttons that share one row if they can, and leave the menu open. Returns whether one was clicked.
pub fn choices<'a>(ui: &mut Ui, buttons: impl IntoIterator<Item = Button<'a>>) -> bool {
    let mut buttons: Vec<_> = buttons.into_iter().collect();
    if buttons.len() > 1 && buttons.iter().map(Button::width).sum::<f32>() > ui.available_width() * 1.12 {
        let rest = buttons.split_off(buttons.len().div_ceil(2));
        return choices(ui, buttons) | choices(ui, rest);
    }
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), TARGET + 4.0));
    let scale = (row.width() - 4.0 * (buttons.len() as f32 - 1.0)) / buttons.iter().map(Button::width).sum::<f32>();
    let (mut left, mut is_clicked) = (row.left(), false);
    for button in buttons {
        let rect =
            row.shrink2(vec2(0.0, 2.0)).with_min_x(left.round()).with_max_x((left + button.width() * scale).round());
        is_clicked |= button.show(ui, rect).clicked();
        left += button.width() * scale + 4.0;
    }
    is_clicked
}
