//! Flappy's screen at rest: one figure of the contact, and the checks with one step of a proof among them.

use eframe::egui::{Align2, Rect, Ui, UiBuilder, vec2};

use super::{Touches, comparison, flappy, is_comparing, latch, obstacles, open_in_probe};
use crate::document::scene::Selection;
use crate::figure::Viewport;
use crate::game::{self, flappy::Pass};
use crate::picture::{self, Look, arcade};
use crate::proof::Step;
use crate::proof::flappy::{CHECKS, FOLD_STEP, Inspection, Target, decisions, inspect};
use crate::say;
use crate::session::{Command, Direction, Extra, GameCommand};
use crate::ui::layout::{on_whole_points, stage_and_text};
use crate::ui::proof::{Density, StepList, verdict_header, verdict_height};
use crate::ui::theme::{GUTTER, TARGET};
use crate::ui::widgets::{Bar, Button, card, card_edge, describe_figure, hint, step_counter, take_bottom, take_top};
use crate::ui::{View, icon, motion, paint};

/// `zoom` is the game as it was seen in play, and how far the view has come from there.
pub fn show(ui: &mut Ui, view: &View, room: Rect, zoom: (Viewport, f64), touches: &mut Touches) {
    let (playback, [stage, text]) = (&view.screens.flappy, stage_and_text(room, 0.39));
    let inspection = inspect(&playback.timeline, playback.selection.check, view.lang);
    // The step that settles a check tells how it came out.
    let step = inspection.target.step(playback.selection.step.or(view.is_covered.then_some(0)));
    if view.session.shows(Extra::Obstacles) {
        obstacles::show(ui, view, stage);
    } else {
        show_figure(ui, view, stage, (&inspection, step), zoom, touches);
    }
    if is_comparing(view, playback) {
        comparison::show(ui, view, text, decisions(&playback.timeline, view.lang));
    } else {
        show_checks(ui, view, text, &inspection, step);
    }
}

fn show_figure(
    ui: &mut Ui,
    view: &View,
    rect: Rect,
    (Inspection { target, proof, .. }, step): (&Inspection, usize),
    (in_play, arrival): (Viewport, f64),
    touches: &mut Touches,
) {
    let playback = &view.screens.flappy;
    // Pinned, the game has to be large enough to be played in.
    let is_pinned = view.session.shows(Extra::PinnedProof);
    let (share, kept_clear) = if is_pinned { (0.5, 1.1) } else { (0.32, 0.7) };
    let is_roomy = rect.width() > 450.0 && rect.height() > 320.0;
    let inset = (is_roomy || is_pinned).then(|| {
        let width = (rect.width() * share).min(rect.height() * 0.9);
        on_whole_points(Rect::from_min_size(
            rect.min + vec2(GUTTER + 36.0 * f32::from(is_roomy), GUTTER),
            vec2(width, width / 2.0),
        ))
    });
    let mut clear = rect.with_min_x(rect.left() + inset.map_or(0.0, |inset| inset.width() * kept_clear));
    let tools = take_bottom(&mut clear, if is_roomy { TARGET + 30.0 } else { TARGET + 4.0 });
    let tools = Rect::from_min_size([rect.left() + 36.0 * f32::from(is_roomy), tools.top()].into(), vec2(0.0, TARGET))
        .with_max_x(rect.right());
    let viewport =
        Viewport::fitting(target.window(step, !playback.is_playing), paint::area(clear)).through(paint::area(rect));

    card(ui, view, rect);
    let motion = motion::progress(ui, view, "flappy-step", (playback.selection.check, playback.selection.step));
    let mut panel = picture::close_up(target, step, motion, viewport, &view.look);
    panel.stage.covered.extend(inset.into_iter().chain([tools]).map(paint::area));
    describe_figure(ui, view, &panel, &proof.headline);
    if arrival < 1.0 {
        let look = Look { is_playing: true, ..view.look.clone() };
        let mut game = arcade::panel(&playback.timeline, None, in_play, &look);
        (game.stage.viewport, game.figure.labels) = (in_play.towards(&viewport, arrival), Vec::new());
        paint::panel(ui, view, &game);
    } else {
        paint::panel(ui, view, &panel);
        inset.into_iter().for_each(|inset| flappy::show_game(ui, view, inset, touches));
        figure_tools(view, target, step, tools.width()).show(ui, tools);
    }
    if let Some(text) = playback.replay_hint().map(|key| view.say(key)).or_else(|| result(view).filter(|_| is_roomy)) {
        hint(ui, view, clear.shrink(GUTTER), Align2::RIGHT_TOP, &text);
    }
    card_edge(ui, view, rect);
}

/// How the run ended.
fn result(view: &View) -> Option<String> {
    let timeline = &view.screens.flappy.timeline;
    (timeline.is_over() && !view.is_covered && view.screens.flappy.selection.step.is_none()).then(|| {
        let score = format!("**{}**", say!(view.lang, "final-score", score = timeline.state().score));
        Vec::from_iter([score].into_iter().chain(flappy::best_score(view)).chain([view.say("play-again-hint")]))
            .join(" • ")
    })
}

/// As many as fit, the most wanted first.
fn figure_tools<'a>(view: &'a View, target: &Target, step: usize, width: f32) -> Bar<'a> {
    let playback = &view.screens.flappy;
    let (timeline, passes) = (&playback.timeline, playback.timeline.state().passes);
    let can_fly = !playback.is_playing && (view.is_covered || !timeline.is_over());
    let hold = can_fly.then(|| latch(view, playback, game::Button::Flap));
    let visit = |key, pass: Option<Pass>| {
        let pass = pass.filter(|pass| !view.is_covered && pass.frame != timeline.frame())?;
        Some(Button::new(view, key).icon(icon::SKIP_BACK).sends(GameCommand::Inspect(pass.frame)))
    };
    let corner = visit("go-to-corner", passes.closest_corner.filter(|_| target.is_flat_hit()));
    let near_miss = visit("go-to-near-miss", passes.latest_near_miss.map(|(pass, _)| pass));
    let folded = Selection { check: Some(target.row()), step: Some(FOLD_STEP) };
    let fold = Button::new(view, "fold-play").icon(icon::PLAY).sends(GameCommand::Select(folded));
    let fold = Some(fold).filter(|_| target.step_count() > FOLD_STEP && step != FOLD_STEP);
    let all = Vec::from_iter([hold, corner, fold, near_miss].into_iter().flatten());
    Bar::fitting(4, width, |left_out| vec![all.iter().take(4 - left_out).cloned().map(Button::piece).collect()])
}

fn show_checks(ui: &mut Ui, view: &View, rect: Rect, Inspection { target, checks, proof }: &Inspection, step: usize) {
    let (mut room, count) = (rect, proof.steps.len());
    card(ui, view, rect);
    verdict_header(ui, view, take_top(&mut room, verdict_height(rect)), proof.verdict, &proof.headline);
    let footer = take_bottom(&mut room, TARGET + if rect.height() > 400.0 { 14.0 } else { 4.0 });

    // A check with a proof of its own is followed by the current step of that.
    let (missing, mut rows) = (CHECKS - checks.len(), checks.clone());
    let own_row = target.row() - missing;
    let open_row = own_row + usize::from(count > 1);
    if count > 1 {
        let asks = Some(format!("{}. {}", step + 1, proof.steps[step].heading(view.is_covered)));
        rows.insert(open_row, Step { asks, summary: String::new(), ..proof.steps[step].clone() });
    }
    if let Some(row) = StepList::new("checks", &rows, Some(open_row), Density::Table).show(ui, view, room) {
        let check = missing + if row >= open_row { row - (open_row - own_row) } else { row };
        let step = if row == open_row { step } else { 0 };
        view.send(GameCommand::Select(Selection { check: Some(check), step: Some(step) }));
    }
    let scope = &mut ui.new_child(UiBuilder::new().id_salt("proof").max_rect(footer));
    proof_tools(view, target.row(), step, count, rect.width()).show(scope, footer);
    card_edge(ui, view, rect);
}

fn proof_tools<'a>(view: &'a View, check: usize, step: usize, count: usize, width: f32) -> Bar<'a> {
    Bar::fitting(3, width, |tightness| {
        let go = |direction: Direction, key, glyph| {
            let next = direction.from(step, count);
            let command = GameCommand::Select(Selection { check: Some(check), step: Some(next) });
            Button::new(view, key).icon_only(glyph).enabled(next != step).sends(command).piece()
        };
        let stepping = vec![
            go(Direction::Back, "earlier-step", icon::CHEVRON_LEFT),
            step_counter(view, step, count, tightness > 0).narrower(6.0),
            go(Direction::Forward, "later-step", icon::CHEVRON_RIGHT),
        ];
        let list = Button::new(view, "obstacle-list").icon_only(icon::LIST).on(view.session.shows(Extra::Obstacles));
        let probe = if tightness == 2 { open_in_probe(view).icon_only(icon::ARROW_RIGHT) } else { open_in_probe(view) };
        vec![
            if count > 1 { stepping } else { Vec::new() },
            vec![list.sends(Command::Toggle(Extra::Obstacles)).piece(), probe.piece()],
        ]
    })
}
