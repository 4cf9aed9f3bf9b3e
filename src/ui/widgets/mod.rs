//! The controls and surfaces that the panes are built from. Each is placed in a rectangle.

mod bar;
mod button;
mod column;
mod field;
mod menu;
mod notice;
mod surface;

pub use bar::{Bar, Piece, Show, step_counter};
pub use button::Button;
pub use column::Column;
pub use field::{field, named_field};
pub use menu::{choices, explained_menu_item, menu, menu_heading, menu_item};
pub use notice::{NoticeStrip, notice};
pub use surface::{
    announce, card, card_edge, describe, describe_figure, focus_ring, framed, hint, line_above, line_below, scrolling,
    scrolling_both_ways, slider, take_bottom, take_top, tile,
};

use std::rc::Rc;
use std::sync::Arc;

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Align2, Galley, Painter, Rect, Ui};

use super::theme::{self, LEAST_TEXT};
use super::view::View;
use crate::figure::{Block, Style, Tone, typeset};

/// Text on one line.
pub fn set(text: &str, style: Style) -> Rc<Block> {
    typeset(text, style, f32::INFINITY)
}

/// Text on one line, made smaller if that is what it takes to fit, or else broken.
pub fn fitted(text: &str, style: Style, width: f32) -> Rc<Block> {
    let natural = set(text, style);
    if natural.width <= width {
        return natural;
    }
    match (style.size * width / natural.width).floor() {
        size if size >= LEAST_TEXT => set(text, Style::new(style.face, size)),
        _ => typeset(text, Style::new(style.face, LEAST_TEXT), width.max(1.0).floor()),
    }
}

/// Broken into lines, and never read as notation, since it may quote code or a file.
pub fn verbatim(ui: &Ui, view: &View, text: String, (style, tone): (Style, Tone), width: f32) -> Arc<Galley> {
    ui.painter().layout(text, theme::font(style.face, style.size), view.colour(tone), width)
}

/// On one line, cut short if it must be. It may be a pupil's, so it is never read as notation.
pub fn one_line(
    painter: &Painter,
    view: &View,
    room: Rect,
    corner: Align2,
    text: &str,
    (style, tone): (Style, Tone),
) -> Rect {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), theme::font(style.face, style.size), view.colour(tone));
    job.wrap = TextWrapping::truncate_at_width(room.width().max(1.0));
    let galley = painter.layout_job(job);
    let place = corner.align_size_within_rect(galley.size(), room);
    painter.galley(place.min.round(), galley, view.colour(tone));
    place
}

/// Whether `value` is another than it was when last asked under this key.
pub fn has_changed<T: Copy + Default + PartialEq + Send + Sync + 'static>(ui: &Ui, key: &str, value: T) -> bool {
    let id = ui.scope_id().with(key);
    ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), value)) != value
}
