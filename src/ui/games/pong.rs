//! Pong's screen: the court, the state diagram, this frame's checks, and the last few frames.

use eframe::egui::{Align2, Rect, Ui, UiBuilder, vec2};

use super::comparison;
use super::table::{self, Row};
use super::{Touches, hint, is_comparing, latch, open_in_probe, settings, transport};
use crate::collision::Team;
use crate::document::scene::Selection;
use crate::figure::{Area, Spot, Tone, spot};
use crate::game;
use crate::picture::{Panel, court, diagram};
use crate::proof::Proof;
use crate::proof::pong::{decisions, inspect};
use crate::say;
use crate::session::GameCommand;
use crate::ui::proof::{Density, StepList, verdict_header};
use crate::ui::theme::{GUTTER, TARGET};
use crate::ui::widgets::{card, card_edge, describe_figure, panes, take_top};
use crate::ui::{View, icon, paint};

pub fn show(ui: &mut Ui, view: &View, room: &mut Rect, touches: &mut Touches) {
    let playback = &view.screens.pong;
    transport::show(ui, view, room, playback, settings::pong);
    let timeline = &playback.timeline;
    let (proof, check) = inspect(timeline, playback.selection.check, view.lang);
    // The check that decides is the answer to "what happens here?"
    let check = Some(check).filter(|_| !view.is_covered || playback.selection.check.is_some());
    let is_comparing = is_comparing(view, playback);

    let side_by_side = |body: Rect| {
        let split = body.left() + body.width() * 0.52;
        let (left, right) = (body.with_max_x(split), body.with_min_x(split + GUTTER));
        let court_bottom = body.bottom() - GUTTER - if body.height() > 500.0 { 176.0 } else { 126.0 };
        let diagram_bottom = body.top() + body.height() * if is_comparing { 0.49 } else { 0.375 };
        let cut = |column: Rect, y: f32| [column.with_max_y(y), column.with_min_y(y + GUTTER)];
        let ([court, frames], [diagram, checks]) = (cut(left, court_bottom), cut(right, diagram_bottom));
        [court, frames, diagram, checks]
    };
    let heights = [
        (room.width() * 0.68).min(room.height() - 40.0).max(160.0),
        230.0,
        (room.width() * 0.4).clamp(160.0, 240.0),
        380.0,
    ];
    panes(ui, *room, side_by_side, heights, |ui, [court, frames, diagram, checks]| {
        show_court(ui, view, court, check, touches);
        show_frames(ui, view, frames, &proof);
        if let Some(decisions) = is_comparing.then(|| decisions(timeline, view.lang)).flatten() {
            comparison::show(ui, view, [diagram, checks], decisions);
        } else {
            show_diagram(ui, view, diagram);
            show_checks(ui, view, checks, proof, check);
        }
    });
}

pub fn show_court(ui: &mut Ui, view: &View, rect: Rect, check: Option<usize>, touches: &mut Touches) {
    let playback = &view.screens.pong;
    let (timeline, is_still) = (&playback.timeline, !playback.is_playing);
    let (game, state) = (timeline.game(), timeline.state());
    // At full speed, marks would only flicker.
    let shows_marks = if is_still { !playback.is_ready() || view.session.shows_lessons } else { playback.speed < 0.3 };
    // The hold buttons stand in the margins. A narrow card keeps only those that are needed.
    let has_margin = |team| rect.width() > 450.0 || rect.width() > 250.0 && game.humans().any(|human| human == team);
    let [left, right] = Team::BOTH.map(|team| if has_margin(team) { TARGET + 10.0 } else { 8.0 });
    // The numbers above a low court need more than their share of its height.
    let top = if state.court.is_countable() { (22.0 - rect.height() * 0.07).max(2.0) } else { 2.0 };
    let clear = Rect::from_min_max(rect.min + vec2(left, top), rect.max - vec2(right, 2.0));
    let (check, frames) = (check.filter(|_| shows_marks), [rect, clear].map(paint::area));
    let mut panels = court::panels(timeline, playback.old_run.as_ref(), check, frames, &view.look);
    let viewport = panels[0].stage.viewport;
    card(ui, view, rect);
    touches.listen(ui, viewport);
    let mut holds = Vec::new();
    for team in game.humans().filter(|_| is_still && !timeline.is_over() && view.session.is_steerable()) {
        let corner = if team == Team::Left { Align2::LEFT_BOTTOM } else { Align2::RIGHT_BOTTOM };
        let ([up, down], room) = (game::Button::of(team), rect.shrink(6.0));
        for (button, glyph, lift) in [(up, icon::ARROW_UP, TARGET + 4.0), (down, icon::ARROW_DOWN, 0.0)] {
            let place = corner.align_size_within_rect(vec2(TARGET, TARGET), room).translate(vec2(0.0, -lift));
            holds.push((place, latch(view, playback, button).icon_only(glyph)));
        }
    }
    panels[0].stage.covered.extend(holds.iter().map(|(place, _)| paint::area(*place)));
    panels.iter().for_each(|panel| paint::panel(ui, view, panel));
    // The diagram beside it is a figure too, so this one is described in a scope of its own.
    let scope = ui.new_child(UiBuilder::new().id_salt("court").max_rect(rect));
    describe_figure(
        &scope,
        view,
        &panels[0],
        &say!(view.lang, "court-description", ball = view.lang.pair(state.court.ball)),
    );
    touches.covered.extend(holds.into_iter().map(|(place, button)| button.show(ui, place).rect));
    card_edge(ui, view, rect);

    if !view.session.is_steerable() {
        return;
    }
    let room =
        paint::rect(Area::from_points(viewport.to_screen(Spot::ORIGIN), viewport.to_screen(spot(state.court.size))));
    // On the court, unless that is too small for a sentence.
    let room = Rect::from_center_size(room.center(), (room.size() - vec2(20.0, 20.0)).max(vec2(240.0, 60.0)));
    if let Some(winner) = game.winner(state) {
        hint(ui, view, room, Align2::CENTER_CENTER, &view.say(&format!("pong-{}-wins", winner.name())));
        hint(ui, view, room, Align2::CENTER_BOTTOM, &view.say("play-again-hint"));
    } else if playback.is_ready() {
        hint(
            ui,
            view,
            room,
            Align2::CENTER_BOTTOM,
            &view.say(["pong-start-none", "pong-start-one", "pong-start-two"][game.humans().count()]),
        );
    } else if let Some(key) = playback.replay_hint() {
        hint(ui, view, room, Align2::CENTER_BOTTOM, &view.say(key));
    }
}

pub fn show_diagram(ui: &mut Ui, view: &View, rect: Rect) {
    let (panel, current) = diagram::panel(&view.screens.pong.timeline, paint::area(rect.shrink(2.0)), &view.look);
    card(ui, view, rect);
    paint::panel(ui, view, &panel);
    let heading = say!(view.lang, "diagram-description", heading = diagram::heading_name(current, view.lang));
    describe_figure(ui, view, &Panel { figure: Default::default(), ..panel }, &heading);
    card_edge(ui, view, rect);
}

fn show_checks(ui: &mut Ui, view: &View, rect: Rect, mut proof: Proof, check: Option<usize>) {
    let selection = view.screens.pong.selection;
    if let Some(check) = check.filter(|_| rect.height() < 300.0 && selection.check.is_none()) {
        proof.steps[check].detail.clear();
    }
    card(ui, view, rect);
    if let Some(clicked) =
        StepList::new("checks", &proof.steps, check, Density::Table).show(ui, view, rect.shrink2(vec2(0.0, 2.0)))
    {
        let check = Some(clicked).filter(|_| selection.check != Some(clicked));
        view.send(GameCommand::Select(Selection { check, step: None }));
    }
    card_edge(ui, view, rect);
}

fn show_frames(ui: &mut Ui, view: &View, rect: Rect, proof: &Proof) {
    let mut room = rect;
    card(ui, view, rect);
    verdict_header(ui, view, take_top(&mut room, 50.0), proof.verdict, &proof.headline);
    let button = open_in_probe(view).show_in(ui, room.shrink(10.0), Align2::RIGHT_BOTTOM).rect;
    let room = if rect.width() > 450.0 { room.with_max_x(button.left() - 6.0) } else { room.with_max_y(button.top()) };
    frame_table(ui, view, room);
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
        let (heading, events) = match view.is_covered && (is_sought || is_now && !view.session.shows_lessons) {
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
