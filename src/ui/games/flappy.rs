//! Flappy's screen: the game, a close-up of the deciding test, the five checks, and one step of the proof.

use eframe::egui::{Align2, Rect, Ui, UiBuilder};

use super::comparison;

use super::{Touches, hint, is_comparing, latch, obstacles, open_in_probe, settings, transport};
use crate::figure::{Area, Outline, Shape, Tone};
use crate::game;
use crate::picture;
use crate::proof::flappy::{Inspection, decisions, inspect};

use crate::document::scene::Selection;
use crate::session::{Command, Direction, Extra, GameCommand};
use crate::ui::proof::{Density, StepList, verdict_header};
use crate::ui::theme::{BODY, GUTTER, TARGET};
use crate::ui::widgets::{Bar, Button, Piece, card, card_edge, describe_figure, panes, set, take_bottom, take_top};
use crate::ui::{View, icon, paint};

pub fn show(ui: &mut Ui, view: &View, room: &mut Rect, touches: &mut Touches) {
    let playback = &view.screens.flappy;
    transport::show(ui, view, room, playback, settings::flappy);
    let inspection = inspect(&playback.timeline, playback.selection.check, view.lang);
    let side_by_side = |body: Rect| {
        // The game is twice as wide as it is high, if the cards below it can spare the height.
        let height = (body.width() * 0.263).min(body.height() - GUTTER - 196.0).max(body.height() * 0.42);
        let (top, bottom) = (body.with_max_y(body.top() + height), body.with_min_y(body.top() + height + GUTTER));
        let split = body.left() + (2.0 * height).max(body.width() * 0.45);
        [
            top.with_max_x(split),
            top.with_min_x(split + GUTTER),
            bottom.with_max_x(split),
            bottom.with_min_x(split + GUTTER),
        ]
    };
    let heights = [((room.width() - 2.0 * GUTTER) / 2.0).max(60.0), 280.0, 250.0, 290.0];
    panes(ui, *room, side_by_side, heights, |ui, [game, close_up, checks, step]| {
        let window = if view.session.shows(Extra::Obstacles) {
            obstacles::show(ui, view, close_up);
            None
        } else {
            Some(show_close_up(ui, view, close_up, &inspection))
        };
        show_game(ui, view, game, window, touches);
        if is_comparing(view, playback) {
            comparison::show(ui, view, [checks, step], decisions(&playback.timeline, view.lang));
        } else {
            show_checks(ui, view, checks, &inspection);
            show_step(ui, view, step, &inspection);
        }
    });
}

pub fn show_game(ui: &mut Ui, view: &View, rect: Rect, window: Option<Area>, touches: &mut Touches) {
    let playback = &view.screens.flappy;
    let (timeline, frame) = (&playback.timeline, playback.timeline.frame());
    let game = timeline.game();
    let mut panel = picture::flappy::panel(timeline, playback.old_run.as_ref(), paint::area(rect), &view.look);
    if let Some(window) = window.filter(|_| !playback.is_playing && frame > 0) {
        panel.figure.mark(Shape::Convex(Outline::rect(window)), Tone::Ink).dotted().opacity(0.7);
    }
    card(ui, view, rect);
    touches.listen(ui, panel.stage.viewport.through(paint::area(rect)));
    paint::panel(ui, view, &panel);
    card_edge(ui, view, rect);

    if !view.session.is_steerable() {
        return;
    }
    let room = rect.shrink(10.0);
    let (left, right) = (room.with_max_x(room.center().x - 30.0), room.with_min_x(room.center().x + 30.0));
    let is_seen_over = timeline.is_over() && !view.is_covered;
    if is_seen_over {
        hint(ui, view, left, Align2::LEFT_BOTTOM, &view.say("play-again-hint"));
    } else if playback.is_ready() {
        hint(
            ui,
            view,
            room.with_min_x(room.left() + 50.0).with_max_x(room.right() - 20.0),
            Align2::CENTER_TOP,
            &view.say(&format!("flappy-start-{}", game.flight.name())),
        );
    } else if let Some(key) = playback.replay_hint() {
        hint(ui, view, right, Align2::RIGHT_TOP, &view.say(key));
    }
    if !playback.is_playing && !is_seen_over {
        touches.covered.push(latch(view, playback, game::Button::Flap).show_in(ui, left, Align2::LEFT_BOTTOM).rect);
    }
}

fn list_switch<'a>(view: &'a View) -> Button<'a> {
    let switch = Button::new(view, "obstacle-list").icon(icon::LIST);
    switch.on(view.session.shows(Extra::Obstacles)).sends(Command::Toggle(Extra::Obstacles))
}

/// Returns the part of the game that it shows.
fn show_close_up(ui: &mut Ui, view: &View, rect: Rect, inspection: &Inspection) -> Area {
    let panel =
        picture::close_up(&inspection.target, view.screens.flappy.selection.step, paint::area(rect), &view.look);
    card(ui, view, rect);
    paint::panel(ui, view, &panel);
    describe_figure(ui, view, &panel, &inspection.proof.headline);
    card_edge(ui, view, rect);
    panel.stage.viewport.visible()
}

fn show_checks(ui: &mut Ui, view: &View, rect: Rect, inspection: &Inspection) {
    let mut room = rect;
    card(ui, view, rect);
    verdict_header(
        ui,
        view,
        take_top(&mut room, (rect.height() * 0.24).clamp(46.0, 60.0).round()),
        inspection.proof.verdict,
        &inspection.proof.headline,
    );
    // The floor or the ceiling heads the list, since none of the five checks is about it.
    let grounding = &inspection.proof.steps[..usize::from(inspection.target.check().is_none())];
    let rows = [grounding, &inspection.checks].concat();
    let list = StepList {
        opens_current: false,
        ..StepList::new("checks", &rows, inspection.target.check().or(Some(0)), Density::Table)
    };
    if let Some(check) = list.show(ui, view, room).and_then(|row| row.checked_sub(grounding.len())) {
        let is_chosen = view.screens.flappy.selection.check == Some(check);
        view.send(GameCommand::Select(if is_chosen {
            Selection::default()
        } else {
            Selection { check: Some(check), step: Some(0) }
        }));
    }
    card_edge(ui, view, rect);
}

fn show_step(ui: &mut Ui, view: &View, rect: Rect, inspection: &Inspection) {
    let (steps, mut room) = (&inspection.proof.steps, rect);
    // The step that settles a check tells how it came out.
    let index = inspection.target.step(view.screens.flappy.selection.step.or(view.is_covered.then_some(0)));
    let bar = Bar::fitting(2, rect.width(), |tightness| {
        let go = |direction: Direction, key, glyph| {
            let step = direction.from(index, steps.len());
            let command = GameCommand::Select(Selection { check: inspection.target.check(), step: Some(step) });
            Button::new(view, key).icon_only(glyph).enabled(step != index).sends(command).piece()
        };
        let count = set(&format!("{}/{}", index + 1, steps.len()), BODY);
        let count = Piece::new(count.width.ceil() + 6.0, move |ui, rect| {
            paint::centred(ui.painter(), view, rect.center(), &count, Tone::Ink)
        });
        let stepping = vec![
            go(Direction::Back, "earlier-step", icon::CHEVRON_LEFT),
            count,
            go(Direction::Forward, "later-step", icon::CHEVRON_RIGHT),
        ];
        let list = if tightness == 0 { list_switch(view) } else { list_switch(view).icon_only(icon::LIST) };
        vec![stepping, vec![list.piece(), open_in_probe(view).piece()]]
    });
    card(ui, view, rect);
    let footer = take_bottom(&mut room, bar.height().max(TARGET) + 12.0);
    let density = if room.height() >= 165.0 { Density::Roomy } else { Density::Tight };
    let list = StepList { first_number: index + 1, ..StepList::new("step", &steps[index..=index], Some(0), density) };
    if list.show(ui, view, room).is_some() {
        view.send(GameCommand::Select(Selection { check: inspection.target.check(), step: Some(index) }));
    }
    bar.show(&mut ui.new_child(UiBuilder::new().id_salt("proof").max_rect(footer)), footer);
    card_edge(ui, view, rect);
}
