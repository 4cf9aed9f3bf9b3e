//! The Probe and the two games, and which of them is on show. Each keeps its state while hidden.

use super::{Action, Direction, GameCommand, Playback, Probe, ProbeCommand};
use crate::collision::{Shapes, Surface};
use crate::document::scene::{GameScene, ProbeScene, Scene, Selection};
use crate::figure::Vec2;
use crate::game::Game;
use crate::game::flappy::Flappy;
use crate::game::pong::Pong;
use crate::proof::flappy::{FOLD_STEP, Target};
use crate::rule::{Rule, Subject};
use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Screen {
    Probe,
    Flappy,
    Pong,
}

impl Screen {
    pub const ALL: [Self; 3] = [Self::Flappy, Self::Pong, Self::Probe];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug)]
pub struct Screens {
    pub screen: Screen,
    pub probe: Probe,
    pub flappy: Playback<Flappy>,
    pub pong: Playback<Pong>,
    /// Of Flappy at full speed and with the usual settings, for each way of flying.
    pub(super) best_scores: [u32; 2],
}

impl Default for Screens {
    fn default() -> Self {
        let (flappy, pong) = (GameScene::new(Flappy::free_play()), GameScene::new(Pong::free_play()));
        Self {
            screen: Screen::Probe,
            probe: Probe::default(),
            flappy: Playback::new(flappy),
            pong: Playback::new(pong),
            best_scores: [0; 2],
        }
    }
}

impl Screens {
    pub fn show(&mut self, screen: Screen) {
        self.game(GameCommand::Play(false));
        self.screen = screen;
    }

    pub fn open(&mut self, scene: Scene) {
        match scene {
            Scene::Probe(scene) => {
                self.show(Screen::Probe);
                self.probe.open(scene);
            }
            Scene::Flappy(scene) => {
                self.show(Screen::Flappy);
                self.flappy.open(scene);
            }
            Scene::Pong(scene) => {
                self.show(Screen::Pong);
                self.pong.open(scene);
            }
        }
    }

    pub fn scene(&self) -> Scene {
        match self.screen {
            Screen::Probe => Scene::Probe(self.probe.scene().clone()),
            Screen::Flappy => Scene::Flappy(self.flappy.scene()),
            Screen::Pong => Scene::Pong(self.pong.scene()),
        }
    }

    pub fn rule(&self) -> &Rule {
        match self.screen {
            Screen::Probe => &self.probe.scene().rule,
            Screen::Flappy => &self.flappy.timeline.game().rule,
            Screen::Pong => &self.pong.timeline.game().rule,
        }
    }

    pub fn subject(&self) -> Subject {
        match self.screen {
            Screen::Probe => Subject::of(&self.probe.scene().shapes),
            Screen::Flappy => Flappy::SUBJECT,
            Screen::Pong => Pong::SUBJECT,
        }
    }

    pub fn set_rule(&mut self, rule: Rule) {
        match self.screen {
            _ if !rule.applies_to(self.subject()) => {}
            Screen::Probe => self.probe.set_rule(rule),
            Screen::Flappy => self.flappy.set_game(self.flappy.timeline.game().with_rule(rule)),
            Screen::Pong => self.pong.set_game(self.pong.timeline.game().with_rule(rule)),
        }
    }

    pub fn is_mystery(&self) -> bool {
        match self.screen {
            Screen::Probe => self.probe.scene().is_mystery,
            Screen::Flappy => self.flappy.is_mystery,
            Screen::Pong => self.pong.is_mystery,
        }
    }

    pub(super) fn solve_mystery(&mut self) {
        match self.screen {
            Screen::Probe => self.probe.solve_mystery(),
            Screen::Flappy => self.flappy.solve_mystery(),
            Screen::Pong => self.pong.solve_mystery(),
        }
    }

    /// A reset then returns to the built-in scene.
    pub(super) fn forget_start(&mut self) {
        match self.screen {
            Screen::Probe => self.probe.forget_start(),
            Screen::Flappy => self.flappy.forget_start(),
            Screen::Pong => self.pong.forget_start(),
        }
    }

    /// A screen that holds a pupil's code starts afresh, undo and all.
    pub(super) fn forget_own_code(&mut self) {
        let holding = self.places().flat_map(|(_, versions)| versions).filter(|scene| scene.rule().is_own_code());
        for scene in Vec::from_iter(holding) {
            match scene {
                Scene::Probe(_) => self.probe = Probe::default(),
                Scene::Flappy(_) => self.flappy = Self::default().flappy,
                Scene::Pong(_) => self.pong = Self::default().pong,
            }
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
        self.screen == Screen::Probe && self.probe.is_building && scene.step + 1 < scene.step_count()
    }

    /// Passes a command to the game on show, if one is.
    pub fn game(&mut self, command: GameCommand) {
        match self.screen {
            Screen::Probe => {}
            Screen::Flappy => self.flappy.apply(command),
            Screen::Pong => self.pong.apply(command),
        }
    }

    pub(super) fn pace_for_lesson(&mut self) {
        self.flappy.pace_for_lesson();
        self.pong.pace_for_lesson();
    }

    /// Plays the game on show through its recording.
    pub fn demonstrate(&mut self) {
        match self.screen {
            Screen::Probe => {}
            Screen::Flappy => self.flappy.demonstrate(),
            Screen::Pong => self.pong.demonstrate(),
        }
    }

    pub fn frame(&self) -> u32 {
        match self.screen {
            Screen::Probe => 0,
            Screen::Flappy => self.flappy.timeline.frame(),
            Screen::Pong => self.pong.timeline.frame(),
        }
    }

    /// Whether something happened in the frame on show.
    pub fn has_event(&self) -> bool {
        match self.screen {
            Screen::Probe => false,
            Screen::Flappy => self.flappy.timeline.state().events.is_notable(),
            Screen::Pong => self.pong.timeline.state().events.is_notable(),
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
        let is_live = self.flappy.is_playing && !self.flappy.is_replaying() && self.flappy.speed >= 1.0;
        self.flappy.pass_time(seconds);
        if let Some(best) = self.best_score().filter(|_| is_live) {
            self.best_scores[self.flappy.timeline.game().flight as usize] =
                best.max(self.flappy.timeline.state().score);
        }
        self.pong.pass_time(seconds);
    }

    /// Absent under settings of someone's own.
    pub fn best_score(&self) -> Option<u32> {
        let game = self.flappy.timeline.game();
        game.is_free_play().then(|| self.best_scores[game.flight as usize])
    }

    fn flappy_target(&self) -> Target {
        let timeline = &self.flappy.timeline;
        Target::of(timeline.game(), timeline.state(), *timeline.evidence(), self.flappy.selection.check)
    }

    /// What is on show, with its exact numbers and at the same step, as a scene for the Probe.
    pub fn frozen(&self) -> ProbeScene {
        let scene = match self.screen {
            Screen::Probe => self.probe.scene().clone(),
            Screen::Flappy => {
                let target = self.flappy_target();
                let shapes = target.shapes(self.flappy.timeline.game());
                let rule = Some(self.rule()).filter(|rule| rule.applies_to(Subject::of(&shapes))).cloned();
                let scene = ProbeScene::judged_by(shapes, rule.unwrap_or_default());
                match (target.check(), target.side()) {
                    (Some(_), side @ Some(_)) => {
                        ProbeScene { side, step: target.step(self.flappy.selection.step).min(FOLD_STEP - 1), ..scene }
                    }
                    (Some(check), None) => ProbeScene { step: check, ..scene },
                    (None, _) => ProbeScene::new(shapes),
                }
            }
            Screen::Pong => {
                let state = self.pong.timeline.state();
                let rule = Some(self.rule()).filter(|rule| rule.applies_to(Subject::Ball)).cloned().unwrap_or_default();
                let scene = ProbeScene::judged_by(Shapes::Ball(state.court, state.arriving), rule);
                ProbeScene { step: self.pong.selection.check.unwrap_or(scene.step), ..scene }
            }
        };
        ProbeScene { is_mystery: self.is_mystery() && scene.rule.is_faulty(), ..scene }
    }

    pub(super) fn act(&mut self, action: Action) -> Result<(), Message> {
        const ZOOM_STEP: f64 = 1.4;
        match (self.screen, action) {
            (Screen::Probe, Action::Step(direction)) => self.probe.step(direction),
            (Screen::Probe, Action::Undo(direction)) => self.probe.undo(direction),
            (Screen::Probe, Action::Reset) => self.probe.reset(),
            (Screen::Probe, Action::Nudge(x, y)) => self.probe.apply(ProbeCommand::Nudge(x, y))?,
            (Screen::Probe, Action::Pan(x, y)) => {
                let view = self.probe.view();
                self.probe
                    .apply(ProbeCommand::Look(view + Vec2::new(x.into(), y.into()) * view.size().min_side() / 10.0))?;
            }
            (Screen::Probe, Action::Fit) => self.probe.apply(ProbeCommand::Fit)?,
            (Screen::Probe, Action::Zoom(Direction::Forward)) => self.probe.apply(ProbeCommand::Zoom(ZOOM_STEP))?,
            (Screen::Probe, Action::Zoom(Direction::Back)) => self.probe.apply(ProbeCommand::Zoom(1.0 / ZOOM_STEP))?,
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
        let selection = match (self.screen, self.flappy.selection, self.pong.selection.check) {
            (Screen::Flappy, Selection { check, step: Some(step) }, _) => {
                let step = moved(step, self.flappy_target().step_count());
                Selection { check: step.and(check), step }
            }
            // No frame follows a crash, so its proof does.
            (Screen::Flappy, Selection { check, .. }, _)
                if direction == Direction::Forward && self.flappy.timeline.is_over() =>
            {
                Selection { check, step: Some(0) }
            }
            (Screen::Pong, _, Some(check)) => Selection { check: moved(check, Surface::ALL.len()), step: None },
            _ => return self.game(GameCommand::Frame(direction)),
        };
        self.game(GameCommand::Select(selection));
    }
}
