//! Draws one part of a scene as the screen does, and finds the step that goes with it.

use super::canvas::Canvas;
use super::caption::Caption;
use super::{Part, PictureOptions};
use crate::audit::ErrorMap;
use crate::collision::{Shapes, Verdict};
use crate::document::scene::{GameScene, ProbeScene, Scene};
use crate::figure::{Area, Tone, Viewport};
use crate::game::flappy::Flappy;
use crate::game::pong::Pong;
use crate::geometry::Side;
use crate::picture::{self, court, diagram, errors};
use crate::proof::flappy::{self, Inspection};
use crate::proof::{self, pong};
use crate::rule::Rule;
use crate::say;
use crate::text::Lang;
use crate::timeline::Timeline;

pub fn draw(canvas: &mut Canvas, frame: Area, scene: &Scene, options: &PictureOptions) -> Caption {
    match scene {
        Scene::Probe(scene) => draw_probe(canvas, frame, scene, options),
        Scene::Flappy(scene) => draw_flappy(canvas, frame, scene, options),
        Scene::Pong(scene) => draw_pong(canvas, frame, scene, options),
    }
}

fn draw_probe(canvas: &mut Canvas, frame: Area, scene: &ProbeScene, options: &PictureOptions) -> Caption {
    let (ProbeScene { shapes, rule, side, step, .. }, look) = (scene, &options.look);
    let (evidence, view) = (rule.evidence(shapes), look.view.unwrap_or_else(|| proof::extent(shapes)));
    let compose = |errors: &ErrorMap, viewport| picture::probe(scene, &evidence, errors, viewport, look);
    let whole = options
        .on_screen
        .and_then(|area| compose(&ErrorMap::default(), Viewport::fitting(view, frame)).figure.bounds_within(area));
    let viewport = Viewport::fitting(whole.map_or(view, |whole| view.union(whole.inset(view.width() * 0.04))), frame);
    // A slide has nearly two pixels to a point.
    let errors = ErrorMap::of(
        rule,
        shapes,
        viewport.visible().inset(view.width() * 0.04),
        errors::TOLERANCE / 2.0 / viewport.scale,
    );
    canvas.panel(&compose(&errors, viewport));

    let proof = proof::proof(&evidence, *side, look.lang);
    let caption = Caption::new(place(None, *side, Some((*step, proof.steps.len())), look.lang), proof, *step);
    Caption { exact: exact_outcome(shapes, rule, *side, look.lang), ..caption }
}

fn exact_outcome(shapes: &Shapes, rule: &Rule, side: Option<Side>, lang: Lang) -> Option<(Verdict, String)> {
    let exact = rule.is_faulty().then(|| proof::proof(&Rule::EXACT.evidence(shapes), side, lang));
    exact.map(|proof| (proof.verdict, proof.headline))
}

fn draw_flappy(canvas: &mut Canvas, frame: Area, scene: &GameScene<Flappy>, options: &PictureOptions) -> Caption {
    let (timeline, look) = (Timeline::replay(scene.recording.clone()), &options.look);
    let Inspection { target, proof, .. } = flappy::inspect(&timeline, scene.selection.check, look.lang);
    // The step that settles a check tells how it came out.
    let (step, steps) = (target.step(scene.selection.step.or(look.hides_answers.then_some(0))), target.step_count());
    if options.part == Part::CloseUp {
        canvas.panel(&picture::close_up(&target, step, 1.0, Viewport::fitting(target.window(step, true), frame), look));
    } else {
        let panel = picture::flappy::panel(&timeline, None, frame.inset(-12.0), look);
        canvas.panel(&panel);
        canvas.stroke(panel.stage.viewport.frame, 1.0, Tone::Border);
    }
    let place = place(Some(timeline.frame()), target.side(), (steps > 1).then_some((step, steps)), look.lang);
    let exact = timeline.game().rule.is_faulty().then(|| flappy::inspect_exactly(&timeline, look.lang).proof);
    Caption { exact: exact.map(|exact| (exact.verdict, exact.headline)), ..Caption::new(place, proof, step) }
}

fn draw_pong(canvas: &mut Canvas, frame: Area, scene: &GameScene<Pong>, options: &PictureOptions) -> Caption {
    let (timeline, look) = (Timeline::replay(scene.recording.clone()), &options.look);
    let (proof, check) = pong::inspect(&timeline, scene.selection.check, look.lang);
    if options.part == Part::Diagram {
        canvas.panel(&diagram::panel(&timeline, frame.inset(-8.0), look).0);
    } else {
        let marked = Some(check).filter(|_| timeline.frame() > 0 || scene.selection.check.is_some());
        court::panels(&timeline, None, marked, [frame; 2], look).iter().for_each(|panel| canvas.panel(panel));
    }
    let state = timeline.state();
    let exact = exact_outcome(&Shapes::Ball(state.court, state.arriving), &timeline.game().rule, None, look.lang);
    Caption { exact, ..Caption::new(place(Some(timeline.frame()), None, None, look.lang), proof, check) }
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
