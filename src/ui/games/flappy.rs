//! Flappy's screen: the game, a close-up of the deciding test, the five checks, and one step of the proof.

use eframe::egui::{Align2, Rect, Ui, UiBuilder};

use super::comparison::{self, Decision};

use super::{Touches, hint, is_comparing, latch, obstacles, open_in_probe, settings, transport};
use crate::collision::Rule;
use crate::explain::flappy::{Inspection, inspect};
use crate::explain::flappy_art::{self, Surroundings};
use crate::figure::{Area, Stage, Tone, Viewport};
use crate::game::flappy::Flappy;
use crate::game::{self, Game};

use crate::scene::Selection;
use crate::session::{Command, Direction, Extra, GameCommand};
use crate::timeline::Timeline;
use crate::ui::proof::{Density, StepList, verdict_header};
use crate::ui::theme::{BODY, GUTTER, TARGET};
use crate::ui::widgets::{Bar, Button, Piece, card, card_edge, describe_figure, panes, set, take_bottom, take_top};
use crate::ui::{View, icon, paint};

pub fn show(ui: &mut Ui, view: &View, room: &mut Rect, touches: &mut Touches) {
    let player = &view.bench.flappy;
    transport::show(ui, view, room, player, settings::flappy);
    let inspection = view.bench.flappy_inspection(view.lang);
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
        if is_comparing(view, player) {
            compare(ui, view, [checks, step], &player.timeline);
        } else {
            show_checks(ui, view, checks, &inspection);
            show_step(ui, view, step, &inspection);
        }
    });
}

pub fn show_game(ui: &mut Ui, view: &View, rect: Rect, window: Option<Area>, touches: &mut Touches) {
    let player = &view.bench.flappy;
    let (timeline, frame) = (&player.timeline, player.timeline.frame());
    let (game, state) = (timeline.game(), timeline.state());
    let window = window.filter(|_| !player.is_playing && frame > 0);
    let around = Surroundings { window, ..Surroundings::of(timeline, player.old_run.as_ref(), !player.is_playing) };
    card(ui, view, rect);
    let viewport = flappy_art::viewport(game, paint::area(rect));
    touches.listen(ui, viewport.through(paint::area(rect)));
    paint::figure(
        ui,
        view,
        &flappy_art::figure(game, state, &around, view.lang),
        &Stage { emphasis: view.emphasis(None), ..Stage::bare(viewport) },
    );
    card_edge(ui, view, rect);

    if !view.session.is_steerable() {
        return;
    }
    let room = rect.shrink(10.0);
    let (left, right) = (room.with_max_x(room.center().x - 30.0), room.with_min_x(room.center().x + 30.0));
    let is_seen_over = timeline.is_over() && !view.is_covered;
    if is_seen_over {
        hint(ui, view, left, Align2::LEFT_BOTTOM, &view.say("play-again-hint"));
    } else if player.is_ready() {
        hint(
            ui,
            view,
            room.with_min_x(room.left() + 50.0).with_max_x(room.right() - 20.0),
            Align2::CENTER_TOP,
            &view.say(&format!("flappy-start-{}", game.flight.name())),
        );
    } else if let Some(key) = player.replay_hint() {
        hint(ui, view, right, Align2::RIGHT_TOP, &view.say(key));
    }
    if !player.is_playing && !is_seen_over {
        touches.covered.push(latch(view, player, game::Button::Flap).show_in(ui, left, Align2::LEFT_BOTTOM).rect);
    }
}

fn list_switch<'a>(view: &'a View) -> Button<'a> {
    let switch = Button::new(view, "obstacle-list").icon(icon::LIST);
    switch.on(view.session.shows(Extra::Obstacles)).sends(Command::Toggle(Extra::Obstacles))
}

/// Returns the part of the game that it shows.
fn show_close_up(ui: &mut Ui, view: &View, rect: Rect, inspection: &Inspection) -> Area {
    let player = &view.bench.flappy;
    let window = inspection.window(!player.is_playing);
    let viewport = Viewport::fitting(window, paint::area(rect));
    let (figure, emphasis) = (inspection.close_up(view.lang), view.emphasis(player.selection.step));
    card(ui, view, rect);
    paint::grid(ui, view, &viewport);
    paint::figure(ui, view, &figure, &Stage { viewport, emphasis, axes: Some(view.lang), covered: Vec::new() });
    describe_figure(ui, view, rect, &figure, emphasis, &inspection.headline);
    card_edge(ui, view, rect);
    viewport.visible()
}

fn show_checks(ui: &mut Ui, view: &View, rect: Rect, inspection: &Inspection) {
    let mut room = rect;
    card(ui, view, rect);
    verdict_header(
        ui,
        view,
        take_top(&mut room, (rect.height() * 0.24).clamp(46.0, 60.0).round()),
        inspection.verdict,
        &inspection.headline,
    );
    // The floor or the ceiling heads the list, since none of the five checks is about it.
    let grounding = &inspection.proof.steps[..usize::from(inspection.check.is_none())];
    let rows = [grounding, &inspection.checks].concat();
    let list = StepList {
        opens_current: false,
        ..StepList::new("checks", &rows, inspection.check.or(Some(0)), Density::Table)
    };
    if let Some(check) = list.show(ui, view, room).and_then(|row| row.checked_sub(grounding.len())) {
        let is_chosen = view.bench.flappy.selection.check == Some(check);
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
    let index = inspection.step(view.bench.flappy.selection.step.or(view.is_covered.then_some(0)));
    let bar = Bar::fitting(2, rect.width(), |tightness| {
        let go = |direction: Direction, key, glyph| {
            let step = direction.from(index, steps.len());
            let command = GameCommand::Select(Selection { check: inspection.check, step: Some(step) });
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
        view.send(GameCommand::Select(Selection { check: inspection.check, step: Some(index) }));
    }
    bar.show(&mut ui.new_child(UiBuilder::new().id_salt("proof").max_rect(footer)), footer);
    card_edge(ui, view, rect);
}

fn compare(ui: &mut Ui, view: &View, cards: [Rect; 2], timeline: &Timeline<Flappy>) {
    let games = [timeline.game().clone(), timeline.game().with_rule(Rule::Exact)];
    // Up to here both birds have flown alike. The check to show is the one that found a hit.
    let decided = games.each_ref().map(|game| inspect(game, timeline.state(), None, view.lang));
    let check = decided
        .iter()
        .find(|inspection| inspection.verdict.is_hit())
        .and_then(|inspection| inspection.check)
        .unwrap_or(0);
    let decisions = decided.map(|Inspection { verdict, headline, mut checks, mut proof, .. }| {
        let step = if check < checks.len() { checks.swap_remove(check) } else { proof.steps.swap_remove(0) };
        Decision { rule: proof.rule, verdict, headline, step }
    });
    comparison::show(ui, view, cards, decisions, check);
}
