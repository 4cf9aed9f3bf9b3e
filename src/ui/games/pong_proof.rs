//! Pong's screen at rest: the court with the check on it, the six checks, and as room allows the diagram and the frames.

use eframe::egui::{Align2, Rect, Ui};

use super::table::{self, Row};
use super::{Touches, comparison, is_comparing, open_in_probe, pong};
use crate::document::scene::Selection;
use crate::figure::Tone;
use crate::picture::diagram;
use crate::proof::Proof;
use crate::proof::pong::{decisions, inspect};
use crate::session::GameCommand;
use crate::ui::layout::stage_and_text;
use crate::ui::proof::{Density, StepList, verdict_header, verdict_height};
use crate::ui::theme::{GUTTER, TARGET};
use crate::ui::widgets::{card, card_edge, take_bottom, take_top};
use crate::ui::{View, icon};

pub fn show(ui: &mut Ui, view: &View, room: Rect, touches: &mut Touches) {
    let (playback, [mut stage, mut text]) = (&view.screens.pong, stage_and_text(room, 0.42));
    let (proof, check) = inspect(&playback.timeline, playback.selection.check, view.lang);
    // The check that decides is the answer to "what happens here?"
    let check = Some(check).filter(|_| !view.is_covered || playback.selection.check.is_some());
    let has_frames = stage.height() > 400.0 && stage.width() > 500.0;
    if has_frames {
        let rect = take_bottom(&mut stage, 4.0 * table::ROW_HEIGHT + 2.0 + GUTTER).with_min_y(stage.bottom() + GUTTER);
        card(ui, view, rect);
        let button = open_in_probe(view).show_in(ui, rect.shrink(10.0), Align2::RIGHT_BOTTOM).rect;
        frame_table(ui, view, rect.with_max_x(button.left() - 6.0));
        card_edge(ui, view, rect);
    }
    pong::show_court(ui, view, stage, check, touches);
    if let Some(decisions) = is_comparing(view, playback).then(|| decisions(&playback.timeline, view.lang)).flatten() {
        return comparison::show(ui, view, text, decisions);
    }
    if text.height() > 440.0 {
        let rect = take_top(&mut text, (room.height() * 0.31).round() + GUTTER).with_max_y(text.top() - GUTTER);
        pong::show_diagram(ui, view, rect);
    }
    show_checks(ui, view, text, proof, check, !has_frames);
}

fn show_checks(ui: &mut Ui, view: &View, rect: Rect, mut proof: Proof, check: Option<usize>, offers_probe: bool) {
    let (selection, mut room) = (view.screens.pong.selection, rect);
    if let Some(check) = check.filter(|_| rect.height() < 360.0 && selection.check.is_none()) {
        proof.steps[check].detail.clear();
    }
    card(ui, view, rect);
    let mut header = take_top(&mut room, verdict_height(rect));
    if offers_probe {
        open_in_probe(view).icon_only(icon::ARROW_RIGHT).show_in(ui, header.shrink(3.0), Align2::RIGHT_CENTER);
        header.max.x -= TARGET;
    }
    verdict_header(ui, view, header, proof.verdict, &proof.headline);
    if let Some(clicked) = StepList::new("checks", &proof.steps, check, Density::Table).show(ui, view, room) {
        let check = Some(clicked).filter(|_| selection.check != Some(clicked));
        view.send(GameCommand::Select(Selection { check, step: None }));
    }
    card_edge(ui, view, rect);
}

/// As many of the latest frames as fit.
pub fn frame_table(ui: &Ui, view: &View, room: Rect) {
    let (timeline, lang) = (&view.screens.pong.timeline, view.lang);

    let count = ((room.height() / table::ROW_HEIGHT) as u32).saturating_sub(2);
    let rows = timeline.read(timeline.frame().saturating_sub(count)..=timeline.frame(), |frame, state| {
        let is_now = frame == timeline.frame();
        let events: Vec<_> = state.events.iter().map(|event| diagram::event_name(event, lang)).collect();
        // A lesson's question starts from this frame, unless finding a frame is its task.
        let is_sought = view.session.attempt().is_some_and(|attempt| !attempt.is_asking());
        let (heading, events) = match view.is_covered && (is_sought || is_now && !view.session.shows_lessons()) {
            true => ("?".to_owned(), "?".to_owned()),
            false => (diagram::heading_arrow(state.heading).to_string(), events.join(" + ")),
        };
        let cells =
            [frame.to_string(), lang.number(state.court.ball.x), lang.number(state.court.ball.y), heading, events];
        Row { cells, wash: is_now.then_some(Tone::Lit) }
    });
    let columns = [
        (view.say("table-frame"), 0.18),
        ("$b_x$".into(), 0.18),
        ("$b_y$".into(), 0.18),
        (view.say("table-state"), 0.16),
        (view.say("table-event"), 0.3),
    ];
    table::show(ui, view, room.with_min_y(room.top() + 1.0), columns, &rows);
}
