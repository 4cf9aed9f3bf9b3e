//! A game's frame set again with other numbers, and the words that state them.

use super::quantity::state;
use crate::document::scene::Scene;
use crate::game::flappy::Flight;
use crate::geometry::Num;
use crate::say;
use crate::text::Lang;

/// The same moment, further along or higher up. Absent if the game cannot start so, or its speed is not steady.
pub(super) fn shifted(scene: &Scene, set: usize) -> Option<Scene> {
    let (mut scene, n) = (scene.clone(), set as i64 + 1);
    match &mut scene {
        Scene::Flappy(scene) if scene.recording.game.flight == Flight::Steady => {
            let game = &mut scene.recording.game;
            game.bird_y -= Num::whole(7 * n);
            [&mut game.rise, &mut game.sink].into_iter().for_each(|speed| *speed += Num::whole(1 + n % 3));
            game.check().ok()?;
        }
        Scene::Pong(scene) => {
            let court = &mut scene.recording.game.court;
            let [left, right] = &mut court.paddles;
            [&mut court.size, &mut court.ball, left, right].into_iter().for_each(|at| at.x += Num::whole(3 * n + 2));
            scene.recording.game.check().ok()?;
        }
        _ => return None,
    }
    Some(scene)
}

pub(super) fn givens(scene: &Scene, lang: Lang) -> String {
    match scene {
        Scene::Flappy(scene) => {
            let (y, next) = (state(scene, 0).bird_y, state(scene, 1).bird_y);
            let key = if next < y { "new-bird-rises" } else { "new-bird-sinks" };
            say!(lang, key, y = lang.number(y), speed = lang.number((next - y).abs()))
        }
        Scene::Pong(scene) => {
            let now = state(scene, 0);
            let heading = say!(lang, format!("heading-{}", now.heading.name()));
            let ball = say!(
                lang,
                "new-ball",
                at = lang.pair(now.court.ball),
                heading = heading,
                speed = lang.number(now.speed)
            );
            format!("{} {ball}", super::fresh::court_givens(&now.court, lang))
        }
        Scene::Probe(probe) => super::fresh::givens(&probe.shapes, lang),
    }
}
