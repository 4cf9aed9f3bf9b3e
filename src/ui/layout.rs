//! How a screen shares out its room, and what gives way when that is short.
//!
//! A screen has one stage, the game or figure, which never scrolls, and one card of text, which does. They stand side by
//! side or one above the other. First the extras fold away, then the bars' labels and lesser tools, and last the size.

use eframe::egui::{Rect, Vec2, vec2};

use super::theme::GUTTER;

/// Sizes are chosen for this window, and a larger one shows the same, larger.
const DESIGNED_FOR: Vec2 = vec2(1280.0, 720.0);
/// The least room that a screen works in.
const LEAST: Vec2 = vec2(330.0, 320.0);

/// How much larger than designed everything is drawn. It goes in steps, since each new size is costly for the fonts.
pub fn zoom(window: Vec2, percent: u32) -> f32 {
    let times = |size: Vec2, steps: f32| (((window / size).min_elem() * steps + 0.01).floor() / steps).max(1.0);
    (times(DESIGNED_FOR, 8.0) * percent as f32 / 100.0).min(times(LEAST, 32.0))
}

pub fn is_side_by_side(room: Rect) -> bool {
    room.width() >= 560.0 && room.width() > room.height() * 1.1
}

/// The stage and the text. Side by side, the text gets about `text_share` of the width.
pub fn stage_and_text(room: Rect, text_share: f32) -> [Rect; 2] {
    let body = room.shrink(if room.height() < 260.0 { GUTTER / 2.0 } else { GUTTER });
    let parts = if is_side_by_side(room) {
        let split = body.right() - (body.width() * text_share).max(450.0).min(body.width() * 0.52);
        [body.with_max_x(split - GUTTER), body.with_min_x(split)]
    } else {
        let split = body.top() + (body.height() * 0.5).min(body.width() * 0.95);
        [body.with_max_y(split), body.with_min_y(split + GUTTER)]
    };
    parts.map(on_whole_points)
}

pub fn on_whole_points(rect: Rect) -> Rect {
    Rect::from_min_max(rect.min.round(), rect.max.round().max(rect.min.round() + vec2(1.0, 1.0)))
}
