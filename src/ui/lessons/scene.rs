//! A lesson page's scene: the real figure or game, showing as much as the page asks for.

use std::sync::Arc;

use eframe::egui::{Rect, Role, Ui, vec2};

use crate::collision::Verdict;
use crate::explain::{self, Focus, diagram, disagreement, sketches};
use crate::figure::{Emphasis, Stage, Tone, Viewport};
use crate::lesson::{Kind, Layer, arrows};
use crate::scene::ProbeKind;
use crate::session::{Exhibit, Handle, Study};
use crate::ui::games::{flappy, pong, table, transport};
use crate::ui::probe::canvas::{self, Contents};
use crate::ui::proof::verdict_header;
use crate::ui::theme::{CONTROL_ROUNDING, GUTTER, STRONG};
use crate::ui::widgets::{card, card_edge, describe, fitted, take_bottom, take_top};
use crate::ui::{Surfaces, View, paint, rule_strip};

const VERDICT_HEIGHT: f32 = 52.0;

pub fn show(ui: &mut Ui, view: &View, mut rect: Rect, study: &Study, surfaces: &mut Surfaces) {
    if view.bench.rule().is_faulty() {
        name_faulty_rule(ui, view, take_top(&mut rect, 36.0));
    }
    let has_diagram = study.lesson.pages.iter().any(|page| {
        Arc::ptr_eq(&page.scene, &study.page().scene)
            && page.task.as_ref().is_some_and(|task| task.kind == Kind::Diagram)
    });
    match view.bench.exhibit {
        Exhibit::Probe => show_probe(ui, view, rect, study, surfaces),
        _ if study.open_task().is_some_and(|task| task.kind == Kind::Diagram) => show_arrows(ui, view, rect, study),
        Exhibit::Pong if has_diagram => {
            let diagram = rect.with_min_y(rect.bottom() - rect.height() * 0.36);
            pong::show_diagram(ui, view, diagram);
            show_game(ui, view, rect.with_max_y(diagram.top() - GUTTER), study, false, surfaces);
        }
        Exhibit::Pong | Exhibit::Flappy => {
            show_game(ui, view, rect, study, view.bench.exhibit == Exhibit::Pong, surfaces)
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

fn show_probe(ui: &mut Ui, view: &View, mut rect: Rect, study: &Study, surfaces: &mut Surfaces) {
    let probe = &view.bench.probe;
    let (scene, page) = (probe.scene(), study.page());
    let proof = scene.proof(view.lang);
    // Room is kept for a verdict that is still to come, so that the figure does not jump.
    if page.show.contains(&Layer::Verdict) || page.reveal.contains(&Layer::Verdict) {
        let strip = take_bottom(&mut rect, VERDICT_HEIGHT + 8.0);
        verdict_card(
            ui,
            view,
            strip.with_min_y(strip.top() + 8.0),
            (study.shows(Layer::Verdict) && !study.is_asking()).then_some((proof.verdict, &proof.headline)),
        );
    }
    let focus = Focus { hit_region: study.shows(Layer::HitRegion), ..probe.focus() };
    let mut figure = match study.shows(Layer::Proof) {
        true => explain::figure(&probe.evidence(), focus, view.lang),
        false => sketches::bare(scene.shapes, focus, study.shows(Layer::Coordinates), view.lang),
    };
    // While a choice is asked for, the shading is what each choice does.
    if study.shows(Layer::Shading) && (!view.is_covered || study.is_asking()) {
        figure.lay_over(disagreement::figure(scene.shapes, scene.rule));
    }
    sketches::mark_found(&mut figure, &study.found);
    let contents = Contents {
        figure,
        emphasis: Emphasis { building: true, ..view.emphasis(Some(scene.step)) },
        headline: if study.shows(Layer::Verdict) { proof.headline } else { String::new() },
        handles: &Handle::all(&scene.shapes)[..usize::from(!study.is_asking())],
        has_pickers: false,
        has_fold: scene.kind() == ProbeKind::Horizontal && study.shows(Layer::Proof) && !study.is_asking(),
    };
    canvas::show(ui, view, rect, contents, &mut surfaces.probe);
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

fn show_game(ui: &mut Ui, view: &View, mut rect: Rect, study: &Study, has_table: bool, surfaces: &mut Surfaces) {
    let (bench, is_pong) = (view.bench, view.bench.exhibit == Exhibit::Pong);
    let bar = if is_pong {
        transport::plain_bar(view, &bench.pong, rect.width())
    } else {
        transport::plain_bar(view, &bench.flappy, rect.width())
    };
    let table_height =
        if has_table { table::ROW_HEIGHT * if rect.height() > 480.0 { 4.0 } else { 3.0 } + 2.0 } else { 0.0 };
    let bar_height = if study.is_asking() { 0.0 } else { bar.height() + 12.0 };
    let has_verdict = study.shows(Layer::Verdict) && !study.is_asking();
    let height = table_height + bar_height + if has_verdict { VERDICT_HEIGHT } else { 0.0 };
    let controls = take_bottom(&mut rect, height);
    let game = rect.with_max_y(rect.bottom() - if height > 0.0 { 8.0 } else { 0.0 });

    let (verdict, headline) = if is_pong {
        let (proof, check) = explain::pong::inspect(&bench.pong.timeline, bench.pong.selection.check, view.lang);
        pong::show_court(
            ui,
            view,
            game,
            (study.shows(Layer::Proof) && (!view.is_covered || study.is_asking())).then_some(check),
            &mut surfaces.game,
        );
        (proof.verdict, proof.headline)
    } else {
        flappy::show_game(ui, view, game, None, &mut surfaces.game);
        let inspection = bench.flappy_inspection(view.lang);
        (inspection.verdict, inspection.headline)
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
fn show_arrows(ui: &Ui, view: &View, rect: Rect, study: &Study) {
    let all = arrows::all();
    let asked = all[study.arrows_done];
    let (court, states) = rect.split_top_bottom_at_y((rect.top() + rect.height() * 0.56).round());
    let states = states.with_min_y(states.top() + GUTTER);
    let (trial, window) = sketches::trial(&asked.court(), asked.from, study.trial);
    let viewport = Viewport::fitting(diagram::EXTENT, paint::area(states));
    let done: Vec<_> = all[..study.arrows_done].iter().map(|arrow| (arrow.from, arrow.surface, arrow.to())).collect();
    let diagram = diagram::partial(
        &done,
        (asked.from, asked.surface),
        study.trial.map(|(heading, _)| heading),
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
