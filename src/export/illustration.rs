//! Draws one part of a scene as the screen does, and finds the step that goes with it.

use super::canvas::Canvas;
use super::caption::Caption;
use super::{Part, PictureOptions};
use crate::collision::{Rule, Shapes, Surface, Verdict};
use crate::explain::{self, Focus, diagram, disagreement, flappy, flappy_art, pong};
use crate::figure::{Area, Emphasis, Stage, Tone, Viewport};
use crate::game::Game;
use crate::game::flappy::Flappy;
use crate::game::pong::Pong;
use crate::geometry::Side;
use crate::say;
use crate::scene::{GameScene, ProbeKind, ProbeScene, Scene};
use crate::text::Lang;
use crate::timeline::Timeline;

pub fn draw(canvas: &mut Canvas, frame: Area, scene: &Scene, options: &PictureOptions) -> Caption {
    match scene {
        Scene::Probe(scene) => draw_probe(canvas, frame, scene, options),
        Scene::Flappy(scene) => draw_flappy(canvas, frame, scene, options),
        Scene::Pong(scene) => draw_pong(canvas, frame, scene, options),
    }
}

fn stage(viewport: Viewport, step: Option<usize>, options: &PictureOptions) -> Stage {
    Stage { emphasis: Emphasis { step, building: false, hides_answers: !options.answers }, ..Stage::bare(viewport) }
}

fn draw_probe(canvas: &mut Canvas, frame: Area, scene: &ProbeScene, options: &PictureOptions) -> Caption {
    let (PictureOptions { lang, extras, .. }, ProbeScene { shapes, rule, side, step, .. }) = (*options, *scene);
    let hit_region = extras.hit_region.unwrap_or(scene.kind() == ProbeKind::Rect);
    let focus = Focus { side, step, fold: extras.fold.unwrap_or(1.0), hit_region };
    let mut figure = explain::figure(&shapes.test(rule), focus, lang);
    if options.answers {
        figure.lay_over(disagreement::figure(shapes, rule));
    }
    let view = extras.view.unwrap_or_else(|| explain::extent(&shapes.test(Rule::Exact)));
    let view = match extras.on_screen.and_then(|area| figure.bounds_within(area)) {
        Some(whole) => view.union(whole.inflate(view.width() * 0.04, view.width() * 0.04)),
        None => view,
    };
    let mut stage = Stage { axes: Some(lang), ..stage(Viewport::fitting(view, frame), Some(step), options) };
    stage.emphasis.building = extras.building;
    canvas.figure(&figure, &stage);

    let proof = scene.proof(lang);
    let caption = Caption::new(place(None, side, Some((step, proof.steps.len())), lang), proof, step);
    Caption { exact: exact_outcome(shapes, rule, side, lang), ..caption }
}

fn exact_outcome(shapes: Shapes, rule: Rule, side: Option<Side>, lang: Lang) -> Option<(Verdict, String)> {
    let exact = rule.is_faulty().then(|| explain::proof(&shapes.test(Rule::Exact), side, lang));
    exact.map(|proof| (proof.verdict, proof.headline))
}

fn draw_flappy(canvas: &mut Canvas, frame: Area, scene: &GameScene<Flappy>, options: &PictureOptions) -> Caption {
    let (timeline, lang) = (Timeline::replay(scene.recording.clone()), options.lang);
    let (game, state) = (timeline.game(), timeline.state());
    let inspection = flappy::inspect(game, state, scene.selection.check, lang);
    if options.part == Part::CloseUp {
        let stage = stage(Viewport::fitting(inspection.window(true), frame), scene.selection.step, options);
        canvas.figure(&inspection.close_up(lang), &Stage { axes: Some(lang), ..stage });
    } else {
        let viewport = flappy_art::viewport(game, frame.inset(-12.0));
        let figure = flappy_art::figure(game, state, &flappy_art::Surroundings::of(&timeline, None, true), lang);
        canvas.figure(&figure, &stage(viewport, None, options));
        canvas.stroke(viewport.frame, 1.0, Tone::Border);
    }
    // The step that settles a check tells how it came out.
    let chosen = scene.selection.step.or((!options.answers).then_some(0));
    let (step, steps) = (inspection.step(chosen), inspection.proof.steps.len());
    let place = place(Some(timeline.frame()), inspection.side(), (steps > 1).then_some((step, steps)), lang);
    let caption = Caption::new(place, inspection.proof, step);
    let exact = game.rule.is_faulty().then(|| flappy::inspect(&game.with_rule(Rule::Exact), state, None, lang));
    let exact = exact.map(|exact| (exact.verdict, exact.headline));
    Caption { verdict: inspection.verdict, headline: inspection.headline, exact, ..caption }
}

fn draw_pong(canvas: &mut Canvas, frame: Area, scene: &GameScene<Pong>, options: &PictureOptions) -> Caption {
    let (timeline, lang) = (Timeline::replay(scene.recording.clone()), options.lang);
    let (proof, check) = pong::inspect(&timeline, scene.selection.check, lang);
    if options.part == Part::Diagram {
        let viewport = Viewport::fitting(diagram::EXTENT, frame.inset(-8.0));
        let (figure, _) = diagram::of_frame(&timeline, !options.answers, viewport.scale, lang);
        canvas.figure(&figure, &Stage::bare(viewport));
    } else {
        let has_marks = timeline.frame() > 0 || scene.selection.check.is_some();
        draw_court(canvas, frame, &timeline, has_marks.then_some(Surface::ALL[check]), options);
    }
    let state = timeline.state();
    let exact = exact_outcome(Shapes::Ball(state.court, state.arriving), proof.rule, None, lang);
    Caption { exact, ..Caption::new(place(Some(timeline.frame()), None, None, lang), proof, check) }
}

fn draw_court(
    canvas: &mut Canvas,
    frame: Area,
    timeline: &Timeline<Pong>,
    check: Option<Surface>,
    options: &PictureOptions,
) {
    let (state, shows_coordinates) = (timeline.state(), options.extras.coordinates);
    let around = pong::Surroundings { check, shows_coordinates, ..pong::Surroundings::of(timeline, None, true) };
    let is_countable = state.court.is_countable();
    let viewport = Viewport::fitting(pong::extent(&state.court, shows_coordinates || is_countable), frame);
    let has_loupe = around.shows_positions && check.is_some();
    let loupe = pong::close_up_frame(&viewport, state).filter(|_| has_loupe);
    let figure = pong::court_figure(state, &timeline.game().test(state), &around, options.lang);
    canvas.figure(&figure, &Stage { covered: Vec::from_iter(loupe), ..stage(viewport, None, options) });
    if let Some(loupe) = loupe {
        let (figure, window) = pong::close_up(state, &around);
        canvas.fill(loupe, Tone::Paper);
        canvas.figure(&figure, &Stage::bare(Viewport::fitting(window, loupe)));
        canvas.stroke(loupe.to_rounded_rect(3.0), 1.5, Tone::Muted);
    }
}

/// Says where in the game and in the proof the picture was taken.
fn place(frame: Option<u32>, side: Option<Side>, step: Option<(usize, usize)>, lang: Lang) -> String {
    let parts = [
        frame.map(|frame| say!(lang, "frame-counter", frame = frame)),
        side.map(|side| say!(lang, format!("rect-{}-edge", side.name()))),
        step.map(|(step, steps)| say!(lang, "step-of", step = step + 1, steps = steps)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" • ")
}
