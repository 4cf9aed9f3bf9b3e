//! Menus that open from a button.

use eframe::egui::{Frame, Popup, PopupCloseBehavior, Response, ScrollArea, Ui, vec2};

use super::{Button, Column};
use crate::figure::Tone;
use crate::ui::View;
use crate::ui::theme::{SMALL, TARGET};

pub fn menu(view: &View, button: &Response, width: f32, contents: impl FnOnce(&mut Ui)) {
    let screen = button.ctx.content_rect();
    let width = width.min(screen.width() - 24.0).max(TARGET);
    let height = (button.rect.top() - screen.top()).max(screen.bottom() - button.rect.bottom()) - 32.0;
    let frame = Frame::popup(&button.ctx.global_style()).inner_margin(8).fill(view.colour(Tone::Paper));
    let popup = Popup::from_toggle_button_response(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    popup.gap(6.0).frame(frame).show(|ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = 2.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, contents);
    });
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

/// Buttons that share one row, and leave the menu open.
pub fn choices<'a>(ui: &mut Ui, buttons: impl IntoIterator<Item = Button<'a>>) {
    let buttons: Vec<_> = buttons.into_iter().collect();
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), TARGET + 4.0));
    let scale = (row.width() - 4.0 * (buttons.len() as f32 - 1.0)) / buttons.iter().map(Button::width).sum::<f32>();
    let mut left = row.left();
    for button in buttons {
        let rect =
            row.shrink2(vec2(0.0, 2.0)).with_min_x(left.round()).with_max_x((left + button.width() * scale).round());
        button.show(ui, rect);
        left += button.width() * scale + 4.0;
    }
}
