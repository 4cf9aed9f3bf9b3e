//! The Probe and the two games, and which of them is on show. Each keeps its state while hidden.

use super::{Action, Direction, GameCommand, Player, Probe, ProbeCommand};
use crate::collision::{Rule, Shapes, Subject, Surface};
use crate::explain::{self, flappy::Inspection};
use crate::figure::Vec2;
use crate::game::Game;
use crate::game::flappy::Flappy;
use crate::game::pong::Pong;
use crate::scene::{GameScene, ProbeScene, Scene, Selection};
use crate::text::{Lang, Message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exhibit {
    Probe,
    Flappy,
    Pong,
}

impl Exhibit {
    pub const ALL: [Self; 3] = [Self::Probe, Self::Flappy, Self::Pong];

    pub fn name(self) -> &'static str {
        crate::scene::KINDS[self as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Workbench {
    pub exhibit: Exhibit,
    pub probe: Probe,
    pub flappy: Player<Flappy>,
    pub pong: Player<Pong>,
}

impl Default for Workbench {
    fn default() -> Self {
        let (flappy, pong) = (GameScene::new(Flappy::default()), GameScene::new(Pong::free_play()));
        Self { exhibit: Exhibit::Probe, probe: Probe::default(), flappy: Player::new(flappy), pong: Player::new(pong) }
    }
}

impl Workbench {
    pub fn show(&mut self, exhibit: Exhibit) {
        self.game(GameCommand::Play(false));
        self.exhibit = exhibit;
    }

    pub fn open(&mut self, scene: Scene) {
        match scene {
            Scene::Probe(scene) => {
                self.show(Exhibit::Probe);
                self.probe.open(scene);
            }
            Scene::Flappy(scene) => {
                self.show(Exhibit::Flappy);
                self.flappy.open(scene);
            }
            Scene::Pong(scene) => {
                self.show(Exhibit::Pong);
                self.pong.open(scene);
            }
        }
    }

    pub fn scene(&self) -> Scene {
        match self.exhibit {
            Exhibit::Probe => Scene::Probe(*self.probe.scene()),
            Exhibit::Flappy => Scene::Flappy(self.flappy.scene()),
            Exhibit::Pong => Scene::Pong(self.pong.scene()),
        }
    }

    pub fn rule(&self) -> Rule {
        match self.exhibit {
            Exhibit::Probe => self.probe.scene().rule,
            Exhibit::Flappy => self.flappy.timeline.game().rule,
            Exhibit::Pong => self.pong.timeline.game().rule,
        }
    }

    pub fn subject(&self) -> Subject {
        match self.exhibit {
            Exhibit::Probe => self.probe.scene().shapes.subject(),
            Exhibit::Flappy => Flappy::SUBJECT,
            Exhibit::Pong => Pong::SUBJECT,
        }
    }

    pub fn set_rule(&mut self, rule: Rule) {
        match self.exhibit {
            _ if !rule.applies_to(self.subject()) => {}
            Exhibit::Probe => self.probe.set_rule(rule),
            Exhibit::Flappy => self.flappy.set_game(self.flappy.timeline.game().with_rule(rule)),
            Exhibit::Pong => self.pong.set_game(self.pong.timeline.game().with_rule(rule)),
        }
    }

    pub fn is_mystery(&self) -> bool {
        match self.exhibit {
            Exhibit::Probe => self.probe.scene().is_mystery,
            Exhibit::Flappy => self.flappy.is_mystery,
            Exhibit::Pong => self.pong.is_mystery,
        }
    }

    pub(super) fn solve_mystery(&mut self) {
        match self.exhibit {
            Exhibit::Probe => self.probe.solve_mystery(),
            Exhibit::Flappy => self.flappy.solve_mystery(),
            Exhibit::Pong => self.pong.solve_mystery(),
        }
    }

    /// A reset then returns to the built-in scene.
    pub(super) fn forget_start(&mut self) {
        match self.exhibit {
            Exhibit::Probe => self.probe.forget_start(),
            Exhibit::Flappy => self.flappy.forget_start(),
            Exhibit::Pong => self.pong.forget_start(),
        }
    }

    /// What lies where `scene` would open: as it is now, and as it was opened.
    pub(super) fn place_for(&self, scene: &Scene) -> (Scene, Scene) {
        let [_, opened, now] = match scene {
            Scene::Probe(scene) => self.probe.versions(scene.kind()).map(Scene::Probe),
            Scene::Flappy(_) => self.flappy.versions().map(Scene::Flappy),
            Scene::Pong(_) => self.pong.versions().map(Scene::Pong),
        };
        (now, opened)
    }

    /// The name of each place that holds a scene, and that scene as built in, as opened, and as it is now.
    pub(super) fn places(&self) -> impl Iterator<Item = (String, [Scene; 3])> {
        let probe = self.probe.views().map(|(kind, _)| (kind.name(), self.probe.versions(kind).map(Scene::Probe)));
        let games = [self.flappy.versions().map(Scene::Flappy), self.pong.versions().map(Scene::Pong)];
        probe.chain(games.map(|versions| (versions[0].kind().to_owned(), versions)))
    }

    /// Puts a stored scene in its place, or else makes it what a reset returns to.
    pub(super) fn put_back(&mut self, scene: Scene, is_start: bool) {
        match scene {
            Scene::Probe(scene) => self.probe.put_back(scene, is_start),
            Scene::Flappy(scene) => self.flappy.put_back(scene, is_start),
            Scene::Pong(scene) => self.pong.put_back(scene, is_start),
        }
    }

    /// Whether a proof is being built up, and has steps to come before its verdict is due.
    pub(super) fn has_more_to_build(&self) -> bool {
        let scene = self.probe.scene();
        self.exhibit == Exhibit::Probe && self.probe.is_building && scene.step + 1 < scene.step_count()
    }

    /// Passes a command to the game on show, if one is.
    pub fn game(&mut self, command: GameCommand) {
        match self.exhibit {
            Exhibit::Probe => {}
            Exhibit::Flappy => self.flappy.apply(command),
            Exhibit::Pong => self.pong.apply(command),
        }
    }

    /// Plays the game on show through its recording.
    pub fn demonstrate(&mut self) {
        match self.exhibit {
            Exhibit::Probe => {}
            Exhibit::Flappy => self.flappy.demonstrate(),
            Exhibit::Pong => self.pong.demonstrate(),
        }
    }

    pub fn frame(&self) -> u32 {
        match self.exhibit {
            Exhibit::Probe => 0,
            Exhibit::Flappy => self.flappy.timeline.frame(),
            Exhibit::Pong => self.pong.timeline.frame(),
        }
    }

    /// Whether something happened in the frame on show.
    pub fn has_event(&self) -> bool {
        match self.exhibit {
            Exhibit::Probe => false,
            Exhibit::Flappy => self.flappy.timeline.state().events.is_notable(),
            Exhibit::Pong => self.pong.timeline.state().events.is_notable(),
        }
    }

    pub fn is_playing(&self) -> bool {
        self.flappy.is_playing || self.pong.is_playing
    }

    pub fn is_moving(&self) -> bool {
        self.is_playing() || self.probe.is_folding
    }

    pub fn pass_time(&mut self, seconds: f64) {
        self.probe.pass_time(seconds);
        self.flappy.pass_time(seconds);
        self.pong.pass_time(seconds);
    }

    pub fn flappy_inspection(&self, lang: Lang) -> Inspection {
        let timeline = &self.flappy.timeline;
        explain::flappy::inspect(timeline.game(), timeline.state(), self.flappy.selection.check, lang)
    }

    /// What is on show, with its exact numbers and at the same step, as a scene for the Probe.
    pub fn frozen(&self) -> ProbeScene {
        let scene = match self.exhibit {
            Exhibit::Probe => *self.probe.scene(),
            Exhibit::Flappy => {
                let inspection = self.flappy_inspection(Lang::default());
                let scene = ProbeScene::judged_by(inspection.shapes, self.rule());
                let step = inspection.step(self.flappy.selection.step);
                match (inspection.check, inspection.side()) {
                    (Some(_), side @ Some(_)) => ProbeScene { side, step, ..scene },
                    (Some(check), None) => ProbeScene { step: check, ..scene },
                    (None, _) => ProbeScene::new(inspection.shapes),
                }
            }
            Exhibit::Pong => {
                let state = self.pong.timeline.state();
                let scene = ProbeScene::judged_by(Shapes::Ball(state.court, state.arriving), self.rule());
                ProbeScene { step: self.pong.selection.check.unwrap_or(scene.step), ..scene }
            }
        };
        ProbeScene { is_mystery: self.is_mystery() && scene.rule.is_faulty(), ..scene }
    }

    pub(super) fn act(&mut self, action: Action) -> Result<(), Message> {
        const ZOOM_STEP: f64 = 1.4;
        match (self.exhibit, action) {
            (Exhibit::Probe, Action::Step(direction)) => self.probe.step(direction),
            (Exhibit::Probe, Action::Undo(direction)) => self.probe.undo(direction),
            (Exhibit::Probe, Action::Reset) => self.probe.reset(),
            (Exhibit::Probe, Action::Nudge(x, y)) => self.probe.apply(ProbeCommand::Nudge(x, y))?,
            (Exhibit::Probe, Action::Pan(x, y)) => {
                let view = self.probe.view();
                self.probe
                    .apply(ProbeCommand::Look(view + Vec2::new(x.into(), y.into()) * view.size().min_side() / 10.0))?;
            }
            (Exhibit::Probe, Action::Fit) => self.probe.apply(ProbeCommand::Fit)?,
            (Exhibit::Probe, Action::Zoom(Direction::Forward)) => self.probe.apply(ProbeCommand::Zoom(ZOOM_STEP))?,
            (Exhibit::Probe, Action::Zoom(Direction::Back)) => self.probe.apply(ProbeCommand::Zoom(1.0 / ZOOM_STEP))?,
            (_, Action::Step(direction)) => self.step_game(direction),
            (_, Action::PlayPause) => self.game(GameCommand::Play(!self.is_playing())),
            (_, Action::PlayAgain) => self.game(GameCommand::PlayAgain),
            (_, Action::Frame(direction)) => self.game(GameCommand::Frame(direction)),
            (_, Action::Event(direction)) => self.game(GameCommand::Event(direction)),
            (_, Action::Undo(direction)) => self.game(GameCommand::Undo(direction)),
            (_, Action::Reset) => self.game(GameCommand::Reset),
            _ => {}
        }
        Ok(())
    }

    /// The clicker walks the frames, or a proof once one is selected. Past the proof's end it lets go of it.
    fn step_game(&mut self, direction: Direction) {
        let moved = |index: usize, count: usize| Some(direction.from(index, count)).filter(|next| *next != index);
        let selection = match (self.exhibit, self.flappy.selection, self.pong.selection.check) {
            (Exhibit::Flappy, Selection { check, step: Some(step) }, _) => {
                let step = moved(step, self.flappy_inspection(Lang::default()).proof.steps.len());
                Selection { check: step.and(check), step }
            }
            (Exhibit::Pong, _, Some(check)) => Selection { check: moved(check, Surface::ALL.len()), step: None },
            _ => return self.game(GameCommand::Frame(direction)),
        };
        self.game(GameCommand::Select(selection));
    }
}
