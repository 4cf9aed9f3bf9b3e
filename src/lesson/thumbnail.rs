//! The picture on a lesson's card.

use crate::explain::{self, Focus, flappy_art, pong};
use crate::figure::{Area, Figure, spot};
use crate::scene::Scene;
use crate::text::Lang;
use crate::timeline::Timeline;

/// A small picture of a scene, and the part of the plane that it shows.
pub fn thumbnail(scene: &Scene, lang: Lang) -> (Figure, Area) {
    let (figure, window) = match scene {
        Scene::Probe(probe) => {
            let (evidence, focus) = (
                probe.shapes.test(probe.rule),
                Focus { side: probe.side, step: probe.step, fold: 1.0, hit_region: true },
            );
            (explain::figure(&evidence, focus, lang), explain::extent(&evidence))
        }
        Scene::Flappy(scene) => {
            let run = Timeline::replay(scene.recording.clone());
            let around = flappy_art::Surroundings::of(&run, None, false);
            (
                flappy_art::figure(run.game(), run.state(), &around),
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
