//! Cards and what lies on them.

use eframe::egui::accesskit::Live;
use eframe::egui::{
    Align2, CursorIcon, EventFilter, Id, Key, Rect, Response, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui,
    UiBuilder, Vec2, WidgetInfo, pos2, vec2,
};

use crate::figure::{Tone, notation, typeset};
use crate::picture::Panel;
use crate::say;
use crate::ui::theme::{CARD_ROUNDING, CONTROL, CONTROL_ROUNDING};
use crate::ui::{View, paint};

pub fn take_top(room: &mut Rect, height: f32) -> Rect {
    let (top, rest) = room.split_top_bottom_at_y((room.top() + height).min(room.bottom()));
    *room = rest;
    top
}

pub fn take_bottom(room: &mut Rect, height: f32) -> Rect {
    let (rest, bottom) = room.split_top_bottom_at_y((room.bottom() - height).max(room.top()));
    *room = rest;
    bottom
}

pub fn card(ui: &Ui, view: &View, rect: Rect) {
    ui.painter().rect_filled(rect, CARD_ROUNDING, view.colour(Tone::Paper));
}

/// Goes on last, and trims what was painted into the card's corners.
pub fn card_edge(ui: &Ui, view: &View, rect: Rect) {
    let desk = Stroke::new(6.0, view.colour(Tone::Desk));
    ui.painter_at(rect.expand(1.0)).rect_stroke(rect, CARD_ROUNDING, desk, StrokeKind::Outside);
    ui.painter().rect_stroke(rect, CARD_ROUNDING, Stroke::new(1.0, view.colour(Tone::Hairline)), StrokeKind::Inside);
}

/// A hairline just inside the top of `rect`.
pub fn line_above(ui: &Ui, view: &View, rect: Rect) {
    ui.painter().hline(rect.x_range(), rect.top() + 0.5, Stroke::new(1.0, view.colour(Tone::Hairline)));
}

/// The same, just inside its bottom.
pub fn line_below(ui: &Ui, view: &View, rect: Rect) {
    ui.painter().hline(rect.x_range(), rect.bottom() - 0.5, Stroke::new(1.0, view.colour(Tone::Hairline)));
}

/// A rounded box with a line around it, of this width and tone.
pub fn framed(ui: &Ui, view: &View, rect: Rect, fill: Tone, (width, edge): (f32, Tone)) {
    ui.painter().rect(
        rect,
        CONTROL_ROUNDING,
        view.colour(fill),
        Stroke::new(width, view.colour(edge)),
        StrokeKind::Inside,
    );
}

/// A box that can be pressed, for the caller to paint on. Returns whether it was.
pub fn tile(ui: &Ui, view: &View, rect: Rect, key: &str, prose: &str) -> bool {
    let response = ui.interact(rect, ui.scope_id().with(key), Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, notation::plain(prose)));
    let (fill, edge) = if response.hovered() { (Tone::Lit, Tone::Circle) } else { (Tone::Paper, Tone::Border) };
    framed(ui, view, rect, fill, (1.0, edge));
    focus_ring(ui, view, &response, CONTROL_ROUNDING);
    response.clicked()
}

pub fn focus_ring(ui: &Ui, view: &View, response: &Response, rounding: f32) {
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect.shrink(1.0),
            rounding,
            Stroke::new(3.0, view.colour(Tone::Ink)),
            StrokeKind::Middle,
        );
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// Gives painted prose to screen readers.
pub fn describe(ui: &Ui, rect: Rect, key: &str, role: Role, prose: impl Fn() -> String) -> Id {
    let response = ui.interact(rect, ui.scope_id().with(key), Sense::hover());
    // Python's `**` is not notation.
    let words = || if role == Role::Code { prose() } else { notation::plain(&prose()) };
    response.widget_info(|| WidgetInfo::labeled(role, true, words()));
    response.id
}

/// Has a screen reader speak a widget's words whenever they change.
pub fn announce(ui: &Ui, id: Id) {
    ui.ctx().accesskit_node_builder(id, |node| node.set_live(Live::Polite));
}

/// Gives a figure to screen readers: what it shows, and then its labels for the current step.
pub fn describe_figure(ui: &Ui, view: &View, Panel { figure, stage, .. }: &Panel, headline: &str) {
    let (rect, emphasis) = (paint::rect(stage.viewport.frame), stage.emphasis);
    let id = describe(ui, rect, "figure", Role::Image, || {
        let headline = if view.is_covered { "" } else { headline };
        say!(view.lang, "figure-description", headline = headline, labels = figure.spoken_labels(emphasis).join("; "))
    });
    // In motion it would change faster than it can be spoken, so only events and stops are announced.
    let is_quiet = view.screens.probe.is_dragging() || view.screens.is_playing() && !view.screens.has_event();
    if !is_quiet {
        announce(ui, id);
    }
}

/// Shows content of a known height in `rect`, scrolling if it is taller.
pub fn scrolling(ui: &mut Ui, rect: Rect, key: &str, height: f32, show: impl FnOnce(&mut Ui, Rect)) {
    scrolling_both_ways(ui, rect, key, vec2(rect.width(), height), show);
}

pub fn scrolling_both_ways(ui: &mut Ui, rect: Rect, key: &str, size: Vec2, show: impl FnOnce(&mut Ui, Rect)) {
    // egui panics on a scroll area that is wholly out of view.
    if !rect.intersect(ui.clip_rect()).is_positive() {
        return;
    }
    let mut ui = ui.new_child(UiBuilder::new().id_salt(key).max_rect(rect));
    ui.shrink_clip_rect(rect);
    let area = ScrollArea::new([size.x > rect.width(), true]).id_salt(key).auto_shrink(false);
    area.min_scrolled_height(0.0).show(&mut ui, |ui| {
        let (_, content) = ui.allocate_space(size);
        show(ui, content);
    });
}

/// A line on a game or figure that says what to do. Returns the room that it took.
pub fn hint(ui: &Ui, view: &View, room: Rect, corner: Align2, text: &str) -> Rect {
    let block = typeset(text, CONTROL, (room.width() - 28.0).max(60.0).floor());
    let rect = corner.align_size_within_rect(vec2(block.width + 28.0, block.height() + 16.0), room);
    let edge = Stroke::new(1.0, view.colour(Tone::Hairline));
    ui.painter().rect(rect, 19.0, view.colour(Tone::Paper).gamma_multiply(0.94), edge, StrokeKind::Inside);
    paint::centred(ui.painter(), view, rect.center(), &block, Tone::Ink);
    describe(ui, rect, "hint", Role::Label, || text.to_owned());
    rect
}

/// A track with a thumb at `share` of its length. Returns where it has been moved to.
pub fn slider(ui: &Ui, view: &View, rect: Rect, name: &str, share: f64) -> Option<f64> {
    let response = ui.interact(rect, ui.scope_id().with(name), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::slider(true, share, view.say(name)));
    let track =
        Rect::from_center_size(pos2(rect.center().x, rect.center().y + 5.0), vec2((rect.width() - 24.0).max(1.0), 8.0));
    let thumb = pos2(track.left() + track.width() * share as f32, track.center().y);
    let painter = ui.painter();
    painter.rect_filled(track, 4.0, view.colour(Tone::Hairline));
    painter.rect_filled(track.with_max_x(thumb.x), 4.0, view.colour(Tone::Circle));
    painter.circle(thumb, 9.5, view.colour(Tone::Paper), Stroke::new(3.5, view.colour(Tone::Circle)));
    focus_ring(ui, view, &response, 8.0);
    let dragged = response.interact_pointer_pos().map(|at| f64::from((at.x - track.left()) / track.width()));
    if dragged.is_some() {
        response.request_focus();
    }
    let mut steps = 0.0;
    if response.has_focus() {
        let arrows = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        steps = ui.input(|input| input.num_presses(Key::ArrowRight) as f64 - input.num_presses(Key::ArrowLeft) as f64);
    }
    dragged.or((steps != 0.0).then(|| share + steps / 10.0)).map(|share| share.clamp(0.0, 1.0))
}
