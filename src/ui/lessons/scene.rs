//! A lesson page's scene: the real figure or game, showing as much as the page asks for.

use std::sync::Arc;

use eframe::egui::{Rect, Role, Ui, vec2};

use crate::collision::Verdict;
use crate::document::lesson::{Kind, Layer, arrows};
use crate::figure::{Tone, Viewport};
use crate::picture::{Panel, diagram, sketches};
use crate::proof::{self, Proof};
use crate::session::{Attempt, Screen};
use crate::ui::games::{flappy, pong, pong_proof, table, transport};
use crate::ui::probe::{self, canvas};
use crate::ui::proof::{verdict_header, verdict_height};
use crate::ui::theme::{CONTROL_ROUNDING, GUTTER, STRONG};
use crate::ui::widgets::{Show, card, card_edge, describe, describe_figure, fitted, take_bottom, take_top};
use crate::ui::{Surfaces, View, paint, rule_strip};

/// What stands by the game or figure, or else in the text.
pub struct Extra<'a> {
    pub height: f32,
    is_above: bool,
    pub show: Show<'a>,
}

impl<'a> Extra<'a> {
    fn new(height: f32, show: impl FnOnce(&mut Ui, Rect) + 'a) -> Self {
        Self { height, is_above: false, show: Box::new(show) }
    }
}

const GAP: f32 = 8.0;

/// Returns the extras for which there was no room.
pub fn show<'a>(
    ui: &mut Ui,
    view: &'a View,
    mut rect: Rect,
    attempt: &'a Attempt,
    surfaces: &mut Surfaces,
) -> Vec<Extra<'a>> {
    let screens = view.screens;
    if attempt.preview.is_some() {
        super::preview::show(ui, view, rect);
        return Vec::new();
    }
    if attempt.open_task().is_some_and(|task| task.kind == Kind::Diagram) {
        show_arrows(ui, view, rect, attempt);
        return Vec::new();
    }
    let (proof, check) = match screens.screen {
        Screen::Probe => (probe::proof(view), 0),
        Screen::Flappy => {
            (proof::flappy::inspect(&screens.flappy.timeline, screens.flappy.selection.check, view.lang).proof, 0)
        }
        Screen::Pong => proof::pong::inspect(&screens.pong.timeline, screens.pong.selection.check, view.lang),
    };
    let (least, extras) = ((rect.height() * 0.35).max(190.0), extras(view, rect, attempt, &proof));
    if screens.screen != Screen::Probe && !attempt.is_asking() {
        show_transport(ui, view, &mut rect);
    }
    let mut spare = rect.height() - least;
    let (fitting, crowded_out): (Vec<_>, Vec<_>) = extras.into_iter().partition(|extra| {
        spare -= extra.height + GAP;
        spare >= 0.0
    });
    for extra in fitting.into_iter().rev() {
        let take = if extra.is_above { take_top } else { take_bottom };
        (extra.show)(ui, take(&mut rect, extra.height));
        take(&mut rect, GAP);
    }
    let headline = if attempt.shows(Layer::Verdict) { proof.headline.as_str() } else { "" };
    match screens.screen {
        Screen::Probe => canvas::show(ui, view, rect, headline, &mut surfaces.probe),
        Screen::Flappy => flappy::show_game(ui, view, rect, &mut surfaces.game),
        Screen::Pong => pong::show_court(ui, view, rect, view.look.proof.then_some(check), &mut surfaces.game),
    }
    crowded_out
}

/// The most wanted come first.
fn extras<'a>(view: &'a View, stage: Rect, attempt: &Attempt, proof: &Proof) -> Vec<Extra<'a>> {
    let (page, screen, mut extras) = (attempt.page(), view.screens.screen, Vec::new());
    if view.screens.rule().is_faulty() {
        extras.push(Extra { is_above: true, ..Extra::new(30.0, |ui, rect| name_faulty_rule(ui, view, rect)) });
    }
    // Room is kept for a verdict that is still to come, so that the figure does not jump.
    if page.show.contains(&Layer::Verdict) || page.reveal.contains(&Layer::Verdict) {
        let (verdict, headline) = (proof.verdict, proof.headline.clone());
        let is_shown = attempt.shows(Layer::Verdict) && !attempt.is_asking();
        let height = verdict_height(stage.with_max_y(stage.top()));
        extras.push(Extra::new(height, move |ui, rect| {
            verdict_card(ui, view, rect, is_shown.then_some((verdict, &headline)))
        }));
    }
    let has_diagram = attempt.lesson.pages.iter().any(|other| {
        Arc::ptr_eq(&other.scene, &page.scene) && other.task.as_ref().is_some_and(|task| task.kind == Kind::Diagram)
    });
    if screen == Screen::Pong && has_diagram {
        let height = (stage.height() * 0.34).round().max(diagram::LEAST_HEIGHT + 16.0);
        extras.push(Extra::new(height, |ui, rect| pong::show_diagram(ui, view, rect)));
    } else if screen == Screen::Pong {
        let rows = if stage.height() > 480.0 { 4.0 } else { 3.0 };
        extras.push(Extra::new(table::ROW_HEIGHT * rows + 2.0, |ui, rect| {
            card(ui, view, rect);
            pong_proof::frame_table(ui, view, rect);
            card_edge(ui, view, rect);
        }));
    }
    extras
}

fn show_transport(ui: &mut Ui, view: &View, room: &mut Rect) {
    let bar = match view.screens.screen {
        Screen::Pong => transport::plain_bar(view, &view.screens.pong, room.width()),
        _ => transport::plain_bar(view, &view.screens.flappy, room.width()),
    };
    let rect = take_bottom(room, bar.height() + if room.height() > 300.0 { 12.0 } else { 4.0 });
    take_bottom(room, if room.height() > 300.0 { GAP } else { GAP / 2.0 });
    card(ui, view, rect);
    bar.show(ui, rect);
    card_edge(ui, view, rect);
}

fn name_faulty_rule(ui: &Ui, view: &View, rect: Rect) {
    let text = rule_strip::faulty_rule(view);
    ui.painter().rect_filled(rect, CONTROL_ROUNDING, view.colour(Tone::TouchWash));
    let words = fitted(&text, STRONG, rect.width() - 28.0);
    paint::line(ui.painter(), view, rect.left_center() + vec2(14.0, 0.0), &words, Tone::Ink);
    describe(ui, rect, "faulty-rule", Role::Label, || text.clone());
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

/// The contact that is being asked about, above the diagram so far.
fn show_arrows(ui: &mut Ui, view: &View, mut court: Rect, attempt: &Attempt) {
    let all = arrows::all();
    let (asked, height) = (all[attempt.arrows_done], (court.height() * 0.42).round().max(diagram::LEAST_HEIGHT));
    let states = take_bottom(&mut court, height);
    take_bottom(&mut court, GUTTER.min(height / 30.0).round());

    let (trial, window) = sketches::trial(&asked.court(), asked.from, attempt.trial);
    let done: Vec<_> = all[..attempt.arrows_done].iter().map(|arrow| (arrow.from, arrow.surface, arrow.to())).collect();
    let tried = attempt.trial.map(|(heading, _)| heading);
    let diagram = diagram::partial(&done, (asked.from, asked.surface), tried, paint::area(states), view.lang);
    describe_figure(ui, view, &diagram, "");
    for (rect, panel) in [(court, Panel::bare(trial, Viewport::fitting(window, paint::area(court)))), (states, diagram)]
    {
        card(ui, view, rect);
        paint::panel(ui, view, &panel);
        card_edge(ui, view, rect);
    }
}
