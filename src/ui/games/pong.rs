//! Pong's screen: the court, the state diagram, this frame's checks, and the last few frames.

use eframe::egui::{Align2, Rect, Stroke, StrokeKind, Ui, UiBuilder, vec2};

use super::comparison::{self, Decision};
use super::table::{self, Row};
use super::{Touches, hint, is_comparing, latch, open_in_probe, settings, transport};
use crate::collision::{BallTest, Evidence, Hand, Rule, Surface, Verdict};
use crate::explain::diagram;
use crate::explain::pong::{Surroundings, close_up, close_up_frame, court_figure, extent, inspect};
use crate::explain::{self, Proof, Step};
use crate::figure::{Area, Spot, Stage, Tone, Viewport, spot};
use crate::game::pong::Pong;
use crate::game::{self, Game};
use crate::lesson::Layer;
use crate::say;
use crate::scene::Selection;
use crate::session::{Extra, GameCommand};
use crate::timeline::Timeline;
use crate::ui::proof::{Density, StepList, verdict_header};
use crate::ui::theme::{GUTTER, TARGET};
use crate::ui::widgets::{card, card_edge, describe_figure, panes, take_top};
use crate::ui::{View, icon, paint};

pub fn show(ui: &mut Ui, view: &View, room: &mut Rect, touches: &mut Touches) {
    let player = &view.bench.pong;
    transport::show(ui, view, room, player, settings::pong);
    let timeline = &player.timeline;
    let (proof, check) = inspect(timeline, player.selection.check, view.lang);
    // The check that decides is the answer to "what happens here?"
    let check = Some(check).filter(|_| !view.is_covered || player.selection.check.is_some());
    let is_comparing = is_comparing(view, player);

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
        if is_comparing {
            compare(ui, view, [diagram, checks], timeline);
        } else {
            show_diagram(ui, view, diagram);
            show_checks(ui, view, checks, proof, check);
        }
    });
}

pub fn show_court(ui: &mut Ui, view: &View, rect: Rect, check: Option<usize>, touches: &mut Touches) {
    let player = &view.bench.pong;
    let (timeline, is_still) = (&player.timeline, !player.is_playing);
    let (game, state) = (timeline.game(), timeline.state());
    // At full speed, marks would only flicker.
    let shows_marks = if is_still { !player.is_ready() || view.session.shows_lessons } else { player.speed < 0.3 };
    let around = Surroundings {
        check: check.filter(|_| shows_marks).map(|check| Surface::ALL[check]),
        shows_coordinates: view
            .session
            .study()
            .map_or(view.session.shows(Extra::Coordinates), |study| study.shows(Layer::Coordinates)),
        ..Surroundings::of(timeline, player.old_run.as_ref(), is_still)
    };
    // The hold buttons stand in the margins. A narrow card keeps only those that are needed.
    let has_margin = |hand| rect.width() > 450.0 || rect.width() > 250.0 && game.humans().any(|human| human == hand);
    let [left, right] = Hand::BOTH.map(|hand| if has_margin(hand) { TARGET + 10.0 } else { 8.0 });
    let shown = extent(&state.court, around.shows_coordinates || state.court.is_countable());
    // The numbers above a low court need more than their share of its height.
    let top = if state.court.is_countable() { (22.0 - rect.height() * 0.07).max(2.0) } else { 2.0 };
    let clear = Rect::from_min_max(rect.min + vec2(left, top), rect.max - vec2(right, 2.0));
    let viewport = Viewport::fitting(shown, paint::area(clear)).through(paint::area(rect));
    card(ui, view, rect);
    touches.listen(ui, viewport);
    let mut holds = Vec::new();
    for hand in game.humans().filter(|_| is_still && !timeline.is_over() && view.session.is_steerable()) {
        let corner = if hand == Hand::Left { Align2::LEFT_BOTTOM } else { Align2::RIGHT_BOTTOM };
        let ([up, down], room) = (game::Button::of(hand), rect.shrink(6.0));
        for (button, glyph, lift) in [(up, icon::ARROW_UP, TARGET + 4.0), (down, icon::ARROW_DOWN, 0.0)] {
            let place = corner.align_size_within_rect(vec2(TARGET, TARGET), room).translate(vec2(0.0, -lift));
            holds.push((place, latch(view, player, button).icon_only(glyph)));
        }
    }
    let loupe = close_up_frame(&viewport, state).filter(|_| around.shows_positions && shows_marks).map(paint::rect);
    let covered = holds.iter().map(|(place, _)| *place).chain(loupe).map(paint::area).collect();
    let figure = court_figure(state, &game.test(state), &around, view.lang);
    paint::figure(ui, view, &figure, &Stage { emphasis: view.emphasis(None), covered, ..Stage::bare(viewport) });
    // The diagram beside it is a figure too, so this one is described in a scope of its own.
    let scope = ui.new_child(UiBuilder::new().id_salt("court").max_rect(rect));
    describe_figure(
        &scope,
        view,
        rect,
        &figure,
        view.emphasis(None),
        &say!(view.lang, "court-description", ball = view.lang.pair(state.court.ball)),
    );
    if let Some(frame) = loupe {
        let (figure, window) = close_up(state, &around);
        ui.painter().rect_filled(frame, 0.0, view.colour(Tone::Paper));
        paint::figure(ui, view, &figure, &Stage::bare(Viewport::fitting(window, paint::area(frame))));
        ui.painter().rect_stroke(frame, 3.0, Stroke::new(1.5, view.colour(Tone::Muted)), StrokeKind::Outside);
    }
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
    } else if player.is_ready() {
        hint(
            ui,
            view,
            room,
            Align2::CENTER_BOTTOM,
            &view.say(["pong-start-none", "pong-start-one", "pong-start-two"][game.humans().count()]),
        );
    } else if let Some(key) = player.replay_hint() {
        hint(ui, view, room, Align2::CENTER_BOTTOM, &view.say(key));
    }
}

pub fn show_diagram(ui: &mut Ui, view: &View, rect: Rect) {
    let viewport = Viewport::fitting(diagram::EXTENT, paint::area(rect.shrink(2.0)));
    let (figure, current) = diagram::of_frame(&view.bench.pong.timeline, view.is_covered, viewport.scale, view.lang);
    card(ui, view, rect);
    paint::figure(ui, view, &figure, &Stage::bare(viewport));
    let heading = say!(view.lang, "diagram-description", heading = diagram::heading_name(current, view.lang));
    describe_figure(ui, view, rect, &Default::default(), view.emphasis(None), &heading);
    card_edge(ui, view, rect);
}

fn show_checks(ui: &mut Ui, view: &View, rect: Rect, mut proof: Proof, check: Option<usize>) {
    let selection = view.bench.pong.selection;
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
    let (timeline, lang) = (&view.bench.pong.timeline, view.lang);

    let count = ((room.height() / table::ROW_HEIGHT) as u32).saturating_sub(2);
    let rows = timeline.read(timeline.frame().saturating_sub(count)..=timeline.frame(), |frame, state| {
        let is_now = frame == timeline.frame();
        let events: Vec<_> = state.events.iter().map(|event| diagram::event_name(event, lang)).collect();
        // A lesson's question starts from this frame, unless finding a frame is its task.
        let is_sought = view.session.study().is_some_and(|study| !study.is_asking());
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

fn compare(ui: &mut Ui, view: &View, cards: [Rect; 2], timeline: &Timeline<Pong>) {
    let Some((_, ghost)) = timeline.ghost() else { return };
    let tests = [timeline.game().test(timeline.state()), timeline.game().with_rule(Rule::Exact).test(&ghost)];
    let evidence = |test: &BallTest| Evidence::Ball((*test).into());
    let check = explain::opening_step(&evidence(&tests[usize::from(tests[1].fired().next().is_some())]));
    let decisions = [(&tests[0], timeline.state()), (&tests[1], &ghost)].map(|(test, state)| {
        let verdict = if test.checks[check].contact.is_some() { test.verdict() } else { Verdict::Miss };
        let Proof { headline, mut steps, rule, .. } = explain::proof(&evidence(test), None, view.lang);
        let (lang, step) = (view.lang, steps.swap_remove(check));
        let moved = say!(lang, "pong-moved", distance = lang.number(state.moved), ball = lang.pair(state.court.ball));
        Decision { rule, verdict, headline, step: Step { detail: moved, ..step } }
    });
    comparison::show(ui, view, cards, decisions, check);
}
