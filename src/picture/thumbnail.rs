//! The picture on a lesson's card.

use super::{Look, Panel, court, flappy};
use crate::audit::ErrorMap;
use crate::document::lesson::{Layer, Lesson};
use crate::document::scene::Scene;
use crate::figure::{Area, Viewport, spot};
use crate::proof;
use crate::timeline::Timeline;

/// A small picture of the first scene, with what the lesson adds to it.
pub fn thumbnail(lesson: &Lesson, frame: Area) -> Panel {
    let uses = |layer| lesson.pages.iter().any(|page| page.show.contains(&layer) || page.reveal.contains(&layer));
    let mut look = Look { proof: false, hit_region: Some(uses(Layer::HitRegion)), is_playing: true, ..Look::default() };
    let (panel, window) = match &*lesson.pages[0].scene {
        Scene::Probe(scene) => {
            look.proof = uses(Layer::Proof) && scene.shapes.pair().is_some();
            let (evidence, window) = (scene.rule.evidence(&scene.shapes), proof::extent(&scene.shapes));
            (super::probe(scene, &evidence, &ErrorMap::default(), Viewport::fitting(window, frame), &look), window)
        }
        Scene::Flappy(scene) => {
            let run = Timeline::replay(scene.recording.clone());
            let window = Area::from_center_size(spot(run.game().bird(run.state()).centre), (260.0, 260.0));
            (flappy::panel(&run, None, frame, &look), window)
        }
        Scene::Pong(scene) => {
            let run = Timeline::replay(scene.recording.clone());
            (
                court::panels(&run, None, None, [frame; 2], &look).swap_remove(0),
                court::extent(&run.state().court, false),
            )
        }
    };
    Panel::bare(panel.figure.into_thumbnail(), Viewport::fitting(window, frame))
}
