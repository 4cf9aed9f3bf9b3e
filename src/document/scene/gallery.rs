//! "What's wrong with my game?": for each symptom, a prepared scene that shows it within seconds.

use super::Scene;
use super::invented;
use crate::audit;
use crate::collision::{Shapes, Team};
use crate::game::{Dice, Events, Game};
use crate::geometry::{Num, Point};
use crate::rule::{Rule, mistakes};
use crate::timeline::{Recording, Timeline};

/// How many variations are tried before the prepared scene has to do.
const TRIES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symptom {
    /// Names its file in `assets/scenes`, and its messages.
    pub name: &'static str,
    /// Absent for a mistake that is written in Python, whose name it bears.
    source: Option<&'static str>,
}

macro_rules! symptoms {
    ($($name:literal),*) => {
        [$(Symptom { name: $name, source: Some(include_str!(concat!("../../../assets/scenes/", $name, ".toml"))) }),*]
    };
}

const PREPARED: [Symptom; 10] = symptoms![
    "dies-without-touching",
    "clips-corners",
    "sinks-into-pipe",
    "unnoticed-inside",
    "touch-is-nan",
    "goes-through-paddle",
    "leaves-the-court",
    "misses-paddle-top",
    "sticks-in-paddle",
    "retraces-its-path"
];

pub fn symptoms() -> Vec<Symptom> {
    PREPARED.into_iter().chain(mistakes::all().iter().map(|rule| Symptom { name: rule.name(), source: None })).collect()
}

impl Symptom {
    fn mistake(self) -> Option<&'static Rule> {
        mistakes::all().iter().find(|rule| rule.name() == self.name)
    }

    pub fn scene(self) -> Scene {
        match self.mistake() {
            Some(rule) => invented::scene(rule, 0),
            None => Scene::read(self.source.unwrap_or_default().as_bytes()).expect("a bundled scene is valid"),
        }
    }

    /// Its rule and the name of its screen, without the search for a scene.
    pub fn rule_and_kind(self) -> (Rule, &'static str) {
        let prepared = |scene: Scene| (scene.rule().clone(), scene.kind());
        self.mistake().map_or_else(|| prepared(self.scene()), |rule| (rule.clone(), invented::kind(rule)))
    }

    /// The same story in other numbers, with its rule to be guessed.
    pub fn mystery(self, seed: u32) -> Scene {
        if let Some(rule) = self.mistake() {
            return invented::scene(rule, seed).into_mystery();
        }
        let (prepared, mut dice) = (self.scene(), Dice::new(seed, 0));
        let wanted = story(&prepared);
        let mut variations = (0..TRIES).map(|_| varied(prepared.clone(), &mut dice));
        variations.find(|scene| story(scene) == wanted).unwrap_or(prepared).into_mystery()
    }
}

fn varied(mut scene: Scene, dice: &mut Dice) -> Scene {
    let [across, down, growth] = [0..=24, -40..=40, 0..=8].map(|range| Num::whole(dice.roll(range)));
    match &mut scene {
        Scene::Probe(probe) => {
            if let Shapes::Pair(pair) = &mut probe.shapes {
                pair.bodies = pair.bodies.map(|body| body.shifted(Point::new(across, down)));
            }
        }
        Scene::Flappy(scene) => {
            let game = &mut scene.recording.game;
            (game.bird_y, game.gap) = (game.bird_y + down, game.gap + growth);
            game.pipes.iter_mut().for_each(|pipe| *pipe = *pipe + Point::new(across - growth * 3, down));
        }
        Scene::Pong(scene) => {
            let court = &mut scene.recording.game.court;
            let (shift, paddle) = (Point::new(across, down), &mut court.paddles[Team::Left as usize]);
            (court.ball, *paddle, court.paddle_size.y) =
                (court.ball + shift, *paddle + shift, court.paddle_size.y + growth);
        }
    }
    scene
}

/// What happens under the faulty rule, and what the exact one does where they part. Absent if they agree.
fn story(scene: &Scene) -> Option<Vec<Events>> {
    fn of_game<G: Game>(recording: &Recording<G>) -> Option<Vec<Events>> {
        let mut run = Timeline::replay(recording.clone());
        run.seek(run.parting()?);
        let happenings = run.events().iter().map(|(_, events)| *events).filter(|events| events.is_notable());
        let mut story = Vec::from_iter(happenings.chain([G::events(&run.ghost()?.1)]));
        // A stuck ball may jitter a few times more or less.
        story.dedup();
        Some(story)
    }
    match scene {
        Scene::Probe(probe) => audit::mistake(&probe.rule, &probe.shapes).map(|_| Vec::new()),
        Scene::Flappy(scene) => scene.recording.game.check().ok().and_then(|()| of_game(&scene.recording)),
        Scene::Pong(scene) => scene.recording.game.check().ok().and_then(|()| of_game(&scene.recording)),
    }
}
