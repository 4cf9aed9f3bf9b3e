//! A lesson page's scene: the real figure or game, showing as much as the page asks for.

use std::sync::Arc;

use eframe::egui::{Rect, Role, Ui, vec2};

use crate::collision::Verdict;
use crate::document::lesson::{Kind, Layer, arrows};
use crate::figure::{Stage, Tone, Viewport};
use crate::picture::diagram;
use crate::picture::sketches;
use crate::proof::{self, Proof};
use crate::session::{Attempt, Screen};
use crate::ui::games::{flappy, pong, table, transport};
use crate::ui::probe::{self, canvas};
use crate::ui::proof::verdict_header;
use crate::ui::theme::{CONTROL_ROUNDING, GUTTER, STRONG};
use crate::ui::widgets::{card, card_edge, describe, fitted, take_bottom, take_top};
use crate::ui::{Surfaces, View, paint, rule_strip};

const VERDICT_HEIGHT: f32 = 52.0;

pub fn show(ui: &mut Ui, view: &View, mut rect: Rect, attempt: &Attempt, surfaces: &mut Surfaces) {
    if view.screens.rule().is_faulty() {
        name_faulty_rule(ui, view, take_top(&mut rect, 36.0));
    }
    let has_diagram = attempt.lesson.pages.iter().any(|page| {
        Arc::ptr_eq(&page.scene, &attempt.page().scene)
            && page.task.as_ref().is_some_and(|task| task.kind == Kind::Diagram)
    });
    match view.screens.screen {
        Screen::Probe => show_probe(ui, view, rect, attempt, surfaces),
        _ if attempt.open_task().is_some_and(|task| task.kind == Kind::Diagram) => show_arrows(ui, view, rect, attempt),
        Screen::Pong if has_diagram => {
            let diagram = rect.with_min_y(rect.bottom() - rect.height() * 0.36);
            pong::show_diagram(ui, view, diagram);
            show_game(ui, view, rect.with_max_y(diagram.top() - GUTTER), attempt, false, surfaces);
        }
        Screen::Pong | Screen::Flappy => {
            show_game(ui, view, rect, attempt, view.screens.screen == Screen::Pong, surfaces)
        }
    }
}

fn name_faulty_rule(ui: &Ui, view: &View, room: Rect) {
    let (rect, text) = (room.with_max_y(room.bottom() - 6.0), rule_strip::faulty_rule(view));
    ui.painter().rect_filled(rect, CONTROL_ROUNDING, view.colour(Tone::TouchWash));
    paint::line(
        ui.painter(),
        view,
        rect.left_center() + vec2(14.0, 0.0),
        &fitted(&text, STRONG, rect.width() - 28.0),
        Tone::Ink,
    );
    describe(ui, rect, "faulty-rule", Role::Label, || text.clone());
}

fn show_probe(ui: &mut Ui, view: &View, mut rect: Rect, attempt: &Attempt, surfaces: &mut Surfaces) {
    let (page, proof) = (attempt.page(), probe::proof(view));
    // Room is kept for a verdict that is still to come, so that the figure does not jump.
    if page.show.contains(&Layer::Verdict) || page.reveal.contains(&Layer::Verdict) {
        let strip = take_bottom(&mut rect, VERDICT_HEIGHT + 8.0);
        verdict_card(
            ui,
            view,
            strip.with_min_y(strip.top() + 8.0),
            (attempt.shows(Layer::Verdict) && !attempt.is_asking()).then_some((proof.verdict, &proof.headline)),
        );
    }
    canvas::show(ui, view, rect, if attempt.shows(Layer::Verdict) { &proof.headline } else { "" }, &mut surfaces.probe);
}

fn verdict_card(ui: &Ui, view: &View, rect: Rect, verdict: Option<(Verdict, &str)>) {
    card(ui, view, rect);
    if let Some((verdict, headline)) = verdict {
        verdict_header(ui, view, rect, verdict, headline);
    } else {
        paint::centred(ui.painter(), view, rect.center(), &fitted("?", STRONG, rect.width()), Tone::Muted);
    }
    card_edge(ui, view, rect);
}

fn show_game(ui: &mut Ui, view: &View, mut rect: Rect, attempt: &Attempt, has_table: bool, surfaces: &mut Surfaces) {
    let (screens, is_pong) = (view.screens, view.screens.screen == Screen::Pong);
    let bar = if is_pong {
        transport::plain_bar(view, &screens.pong, rect.width())
    } else {
        transport::plain_bar(view, &screens.flappy, rect.width())
    };
    let table_height =
        if has_table { table::ROW_HEIGHT * if rect.height() > 480.0 { 4.0 } else { 3.0 } + 2.0 } else { 0.0 };
    let bar_height = if attempt.is_asking() { 0.0 } else { bar.height() + 12.0 };
    let has_verdict = attempt.shows(Layer::Verdict) && !attempt.is_asking();
    let height = table_height + bar_height + if has_verdict { VERDICT_HEIGHT } else { 0.0 };
    let controls = take_bottom(&mut rect, height);
    let game = rect.with_max_y(rect.bottom() - if height > 0.0 { 8.0 } else { 0.0 });

    let Proof { verdict, headline, .. } = if is_pong {
        let (proof, check) = proof::pong::inspect(&screens.pong.timeline, screens.pong.selection.check, view.lang);
        pong::show_court(ui, view, game, view.look.proof.then_some(check), &mut surfaces.game);
        proof
    } else {
        flappy::show_game(ui, view, game, None, &mut surfaces.game);
        proof::flappy::inspect(&screens.flappy.timeline, screens.flappy.selection.check, view.lang).proof
    };
    if height > 0.0 {
        let mut room = controls;
        card(ui, view, controls);
        if has_verdict {
            verdict_header(ui, view, take_top(&mut room, VERDICT_HEIGHT), verdict, &headline);
        }
        if has_table {
            pong::frame_table(ui, view, take_top(&mut room, table_height));
        }
        if bar_height > 0.0 {
            bar.show(ui, room);
        }
        card_edge(ui, view, controls);
    }
}

/// The contact that is being asked about, above the diagram so far.
fn show_arrows(ui: &Ui, view: &View, rect: Rect, attempt: &Attempt) {
    let all = arrows::all();
    let asked = all[attempt.arrows_done];
    let (court, states) = rect.split_top_bottom_at_y((rect.top() + rect.height() * 0.56).round());
    let states = states.with_min_y(states.top() + GUTTER);
    let (trial, window) = sketches::trial(&asked.court(), asked.from, attempt.trial);
    let viewport = Viewport::fitting(diagram::EXTENT, paint::area(states));
    let done: Vec<_> = all[..attempt.arrows_done].iter().map(|arrow| (arrow.from, arrow.surface, arrow.to())).collect();
    let diagram = diagram::partial(
        &done,
        (asked.from, asked.surface),
        attempt.trial.map(|(heading, _)| heading),
        viewport.scale,
        view.lang,
    );
    for (rect, figure, viewport) in
        [(court, trial, Viewport::fitting(window, paint::area(court))), (states, diagram, viewport)]
    {
        card(ui, view, rect);
        paint::figure(ui, view, &figure, &Stage::bare(viewport));
        card_edge(ui, view, rect);
    }
}
