//! Flappy's list of obstacles as numbers, with the latest addition and drop marked.

use eframe::egui::{Rect, Ui, vec2};

use super::table::{self, Row};
use crate::figure::Tone;
use crate::game::Event;
use crate::game::flappy::Obstacle;
use crate::say;
use crate::ui::View;
use crate::ui::widgets::{card, card_edge, scrolling};

pub fn show(ui: &mut Ui, view: &View, rect: Rect) {
    /// For how many frames an addition or a drop stays marked.
    const MARKED_FOR: u32 = 45;
    let (timeline, lang) = (&view.screens.flappy.timeline, view.lang);
    let (game, state) = (timeline.game(), timeline.state());
    let recent = timeline.past_events().iter().rev().take_while(|(frame, _)| frame + MARKED_FOR > timeline.frame());
    let latest = |event| recent.clone().find(|(_, events)| events.has(event)).map(|(frame, _)| *frame);
    let row = |obstacle: &Obstacle, note: String, wash| {
        let [x, top, bottom] =
            [obstacle.x, obstacle.gap_top, obstacle.gap_top + game.gap].map(|value| lang.number(value));
        Row { cells: [obstacle.number.to_string(), x, top, bottom, note], wash }
    };
    let mut rows = Vec::new();
    if let Some(frame) = latest(Event::Drop) {
        let before = timeline.read(frame - 1..=frame - 1, |_, state| state.obstacles.first().copied());
        let dropped = before.into_iter().flatten().map(|obstacle| Obstacle { x: obstacle.x - game.speed, ..obstacle });
        rows.extend(
            dropped
                .map(|obstacle| row(&obstacle, say!(lang, "obstacle-dropped", frame = frame), Some(Tone::OverlapWash))),
        );
    }
    let nearest = timeline.evidence().map(|encounter| encounter.obstacle);
    rows.extend(state.obstacles.iter().map(|obstacle| match latest(Event::Add) {
        Some(frame) if state.obstacles.last() == Some(obstacle) => {
            row(obstacle, say!(lang, "obstacle-added", frame = frame), Some(Tone::MissWash))
        }
        _ if nearest == Some(*obstacle) => row(obstacle, view.say("obstacle-nearest"), Some(Tone::Lit)),
        _ => row(obstacle, String::new(), None),
    }));
    card(ui, view, rect);
    let columns = [
        (view.say("obstacle-number"), 0.1),
        ("$x$".into(), 0.14),
        (view.say("obstacle-top"), 0.19),
        (view.say("obstacle-bottom"), 0.22),
        (String::new(), 0.35),
    ];
    let height = (rows.len() + 1) as f32 * table::ROW_HEIGHT;
    scrolling(ui, rect.shrink2(vec2(0.0, 12.0)), "obstacles", height, |ui, content| {
        table::show(ui, view, content, columns, &rows)
    });
    card_edge(ui, view, rect);
}
