//! The picture on a lesson's card.

use super::{Layer, Lesson};
use crate::collision::Shapes;
use crate::explain::{self, Focus, flappy_art, pong, sketches};
use crate::figure::{Area, Figure, spot};
use crate::scene::Scene;
use crate::text::Lang;
use crate::timeline::Timeline;

/// A small picture of the first scene with what the lesson adds to it, and the part of the plane that it shows.
pub fn thumbnail(lesson: &Lesson, lang: Lang) -> (Figure, Area) {
    let uses = |layer| lesson.pages.iter().any(|page| page.show.contains(&layer) || page.reveal.contains(&layer));
    let (figure, window) = match &*lesson.pages[0].scene {
        Scene::Probe(probe) => {
            let (evidence, focus) = (
                probe.shapes.test(probe.rule),
                Focus { side: probe.side, step: probe.step, fold: 1.0, hit_region: uses(Layer::HitRegion) },
            );
            let has_construction = uses(Layer::Proof) && !matches!(probe.shapes, Shapes::Ball(..));
            let figure = if has_construction {
                explain::figure(&evidence, focus, lang)
            } else {
                sketches::bare(probe.shapes, focus, false, lang)
            };
            (figure, explain::extent(&evidence))
        }
        Scene::Flappy(scene) => {
            let run = Timeline::replay(scene.recording.clone());
            let around = flappy_art::Surroundings::of(&run, None, false);
            (
                flappy_art::figure(run.game(), run.state(), &around, lang),
                Area::from_center_size(spot(run.game().bird(run.state()).centre), (260.0, 260.0)),
            )
        }
        Scene::Pong(scene) => {
            let run = Timeline::replay(scene.recording.clone());
            let (state, around) = (run.state(), pong::Surroundings::of(&run, None, true));
            (pong::court_figure(state, &run.game().test(state), &around, lang), pong::extent(&state.court, false))
        }
    };
    (figure.into_thumbnail(), window)
}
