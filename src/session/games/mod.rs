//! Plays one game through time: live, a frame at a time, or from anywhere in its past.

use std::ops::RangeInclusive;

use super::{Direction, History};
use crate::document::scene::{GameScene, Selection};
use crate::game::{Button, Event, Game, Input};
use crate::geometry::Point;
use crate::rule::Rule;
use crate::timeline::{Clock, Recording, Timeline};

pub const SPEEDS: [f64; 5] = [0.1, 0.25, 0.5, 1.0, 2.0];
/// The breath between a goal and the serve, in ticks of the clock. It adds no frames.
const REST_AFTER_GOAL: f64 = 70.0;

/// What the players are doing with keys, mouse and fingers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Controls {
    pub held: Input,
    /// What went down since the last look, even if it is up again.
    pub pressed: Input,
    /// Points of the game that are being held.
    pub pointers: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GameCommand {
    Controls(Controls),
    Play(bool),
    /// On new pipes, unless a scene or a lesson has set them.
    PlayAgain,
    PlaySameAgain,
    Frame(Direction),
    Event(Direction),
    Seek(u32),
    /// Seeks, and plays on with no key held if the recording is shorter.
    RunTo(u32),
    /// Seeks, and shows the check that decides that frame.
    Inspect(u32),
    Speed(f64),
    PauseAtCollisions(bool),
    /// Holds a button down for single steps, as a key would.
    Latch(Button, bool),
    /// Changes a button in past frames. A stroke's later parts join its first one's undo step.
    Edit {
        frames: RangeInclusive<u32>,
        button: Button,
        held: bool,
        starts_stroke: bool,
    },
    Select(Selection),
    Undo(Direction),
    Reset,
}

#[derive(Clone, Debug)]
pub struct Playback<G: Game> {
    pub timeline: Timeline<G>,
    pub is_playing: bool,
    pub speed: f64,
    pub pauses_at_collisions: bool,
    pub latched: Input,
    pub selection: Selection,
    /// The run as it was before its inputs were last changed.
    pub old_run: Option<Timeline<G>>,
    pub history: History<GameScene<G>>,
    /// Whether the rule is still to be guessed.
    pub is_mystery: bool,
    /// Whether the scene is a symptom's that has been closed.
    pub(super) is_left_over: bool,
    /// What a reset returns to.
    start: GameScene<G>,
    /// What a second reset returns to.
    home: GameScene<G>,
    clock: Clock,
    controls: Controls,
    /// The keys that started the game, for as long as they alone have been held.
    first_press: Input,
    /// A press that no tick has used yet.
    tapped: Input,
    /// Whether every replay stops where the recording does, as it should in a lesson.
    stops_at_end: bool,
    /// The end of a prepared scene that is playing itself.
    stops_at: Option<u32>,
}

impl<G: Game> Playback<G> {
    pub fn new(scene: GameScene<G>) -> Self {
        Self {
            timeline: Timeline::replay(scene.recording.clone()),
            is_playing: false,
            speed: 1.0,
            pauses_at_collisions: false,
            latched: Input::NONE,
            selection: scene.selection,
            old_run: None,
            history: History::default(),
            is_mystery: scene.is_mystery,
            is_left_over: false,
            first_press: Input::NONE,
            start: scene.clone(),
            home: scene,
            clock: Clock::default(),
            controls: Controls::default(),
            tapped: Input::NONE,
            stops_at: None,
            stops_at_end: false,
        }
    }

    pub fn scene(&self) -> GameScene<G> {
        GameScene { recording: self.timeline.recording(), selection: self.selection, is_mystery: self.is_mystery }
    }

    /// Replaces the game. Undo brings the old one back.
    pub fn open(&mut self, scene: GameScene<G>) {
        self.replace(scene.clone());
        // A cell a frame crosses a countable court in a quarter of a second.
        self.speed = if scene.recording.game.is_countable() { SPEEDS[0] } else { 1.0 };
        (self.start, self.is_left_over) = (scene, false);
    }

    pub(super) fn start_afresh(&mut self, game: G) {
        self.open(GameScene { is_mystery: self.hides(game.rule()), ..GameScene::new(game) });
    }

    /// A mystery stays one for as long as its rule does.
    fn hides(&self, rule: &Rule) -> bool {
        self.is_mystery && rule == self.timeline.game().rule()
    }

    /// The game as built in, as opened, and as it is now.
    pub(super) fn versions(&self) -> [GameScene<G>; 3] {
        [self.home.clone(), self.start.clone(), self.scene()]
    }

    pub(super) fn put_back(&mut self, scene: GameScene<G>, is_start: bool) {
        if is_start { self.start = scene } else { self.restore(scene) }
    }

    pub(super) fn solve_mystery(&mut self) {
        self.start.is_mystery &= self.start.recording.game.rule() != self.timeline.game().rule();
        self.is_mystery = false;
    }

    /// Slows a short recording down until it can be followed, and makes replays stop at its end.
    pub(super) fn pace_for_lesson(&mut self) {
        let fitting =
            SPEEDS.into_iter().rfind(|speed| *speed <= 1.0 && f64::from(self.timeline.last_frame()) >= 110.0 * speed);
        self.speed = if self.timeline.last_frame() == 0 { 1.0 } else { fitting.unwrap_or(SPEEDS[0]) };
        self.stops_at_end = true;
    }

    /// Plays the recording from its start to its end, and stops there.
    pub fn demonstrate(&mut self) {
        self.timeline.seek(0);
        self.play(true);
        self.stops_at = Some(self.timeline.last_frame());
    }

    /// Replays the same inputs under other settings.
    pub fn set_game(&mut self, game: G) {
        if game != *self.timeline.game() {
            let is_mystery = self.hides(game.rule());
            self.replace(GameScene { is_mystery, ..Recording { game, ..self.timeline.recording() }.into() });
        }
    }

    pub(super) fn forget_start(&mut self) {
        self.start = self.home.clone();
    }

    /// What to tell someone who is watching the recording, or could be.
    pub fn replay_hint(&self) -> Option<&'static str> {
        let hint = if self.is_playing { "replaying" } else { "play-recording" };
        Some(hint).filter(|_| {
            self.is_replaying() && self.stops_at.is_none() && (self.is_playing || self.timeline.frame() == 0)
        })
    }

    pub fn is_replaying(&self) -> bool {
        self.timeline.frame() < self.timeline.last_frame()
    }

    /// Whether a press of a game's own key sets it going.
    pub fn is_ready(&self) -> bool {
        !self.is_playing && self.timeline.last_frame() == 0 && !self.timeline.is_over()
    }

    pub fn apply(&mut self, command: GameCommand) {
        match command {
            GameCommand::Controls(controls) => self.feel(controls),
            GameCommand::Play(plays) => self.play(plays),
            GameCommand::PlayAgain if self.is_left_over => self.open(self.home.clone()),
            GameCommand::PlayAgain | GameCommand::PlaySameAgain => {
                let (game, is_same) =
                    (self.timeline.game(), command == GameCommand::PlaySameAgain || self.stops_at_end);
                let game = if is_same { game.clone() } else { game.next_try() };
                self.replace(GameScene { is_mystery: self.is_mystery, ..GameScene::new(game) })
            }
            GameCommand::Frame(Direction::Forward) => {
                // The key that set the game going was being held for this step.
                if self.is_playing && self.first_press != Input::NONE {
                    self.timeline = Timeline::new(self.timeline.game().clone());
                }
                self.pause();
                self.advance(self.input() | self.latched);
            }
            GameCommand::Frame(Direction::Back) => self.seek(self.timeline.frame().saturating_sub(1)),
            GameCommand::Event(direction) => self.go_to_event(direction),
            GameCommand::Seek(frame) => self.seek(frame),
            GameCommand::RunTo(frame) => {
                self.seek(frame);
                (self.timeline.frame()..frame).for_each(|_| self.timeline.play(Input::NONE));
            }
            GameCommand::Inspect(frame) => {
                self.seek(frame);
                self.selection = Selection::default();
            }
            GameCommand::Speed(speed) => self.speed = speed,
            GameCommand::PauseAtCollisions(pauses) => self.pauses_at_collisions = pauses,
            GameCommand::Latch(button, held) => self.latched = self.latched.with(button, held),
            GameCommand::Edit { frames, button, held, starts_stroke } => {
                self.pause();
                if starts_stroke {
                    self.keep_old_run();
                }
                self.timeline.edit(frames, |input| input.with(button, held));
            }
            GameCommand::Select(selection) => self.selection = selection,
            GameCommand::Undo(direction) => {
                let now = self.scene();
                if let Some(scene) = self.history.go(direction, |_| now) {
                    self.restore(scene);
                }
            }
            GameCommand::Reset => self.open(if self.scene() == self.start { &self.home } else { &self.start }.clone()),
        }
    }

    pub fn pass_time(&mut self, seconds: f64) {
        if self.is_playing {
            self.clock.advance(seconds, self.speed);
        }
        while self.is_playing && self.clock.take_tick() {
            let tapped = std::mem::take(&mut self.tapped);
            self.advance(self.input() | tapped);
            let events = G::events(self.timeline.state());
            let has_collided = self.pauses_at_collisions && events.iter().any(Event::is_collision);
            if has_collided || self.timeline.is_over() || self.stops_at == Some(self.timeline.frame()) {
                self.pause();
            } else if events.iter().any(Event::ends_rally) {
                self.clock.rest(REST_AFTER_GOAL * self.speed);
            }
        }
    }

    fn input(&self) -> Input {
        let steer = |pointer: &Point| self.timeline.game().steer(self.timeline.state(), *pointer);
        self.controls.pointers.iter().map(steer).fold(self.controls.held, |all, input| all | input)
    }

    fn feel(&mut self, controls: Controls) {
        let has_new_pointer = controls.pointers.len() > self.controls.pointers.len();
        if self.is_ready() && (controls.pressed != Input::NONE || has_new_pointer) {
            self.play(true);
            self.first_press = controls.held;
        } else if controls.held != self.first_press {
            self.first_press = Input::NONE;
        }
        self.controls = controls;
        if self.is_playing {
            self.tapped =
                self.tapped | self.controls.pressed | if has_new_pointer { self.input() } else { Input::NONE };
        }
    }

    /// In the past, the recording carries on until someone does something else. That starts a new future.
    fn advance(&mut self, input: Input) {
        let next = self.timeline.frame() + 1;
        self.selection.step = None;
        if self.is_replaying() {
            let agrees = !self.is_playing && input == self.timeline.input_at(next);
            if input == Input::NONE || agrees {
                return self.timeline.seek(next);
            }
            self.keep_old_run();
            self.stops_at = None;
        }
        self.timeline.play(input);
    }

    fn go_to_event(&mut self, direction: Direction) {
        /// How far ahead of the recording an event is looked for: a minute.
        const LOOK_AHEAD: u32 = 3600;
        let now = self.timeline.frame();
        let notable = self.timeline.events().iter().filter(|(_, events)| events.is_notable());
        let marked = notable.flat_map(|(frame, events)| {
            events
                .has(Event::NearMiss)
                .then(|| self.timeline.near_miss_before(*frame))
                .flatten()
                .into_iter()
                .chain([*frame])
        });
        let found = match direction {
            Direction::Back => marked.filter(|frame| *frame < now).max().or(Some(0)),
            Direction::Forward => marked.filter(|frame| *frame > now).min(),
        };
        self.seek(found.unwrap_or(u32::MAX));
        for _ in (0..LOOK_AHEAD).take_while(|_| found.is_none()) {
            self.advance(self.input() | self.latched);
            if self.timeline.is_over() || G::events(self.timeline.state()).is_notable() {
                break;
            }
        }
    }

    fn seek(&mut self, frame: u32) {
        self.pause();
        self.selection.step = None;
        self.timeline.seek(frame);
    }

    fn play(&mut self, plays: bool) {
        self.pause();
        if plays && !self.timeline.is_over() {
            (self.is_playing, self.selection) = (true, Selection::default());
            self.stops_at = Some(self.timeline.last_frame()).filter(|_| self.stops_at_end && self.is_replaying());
        }
    }

    fn pause(&mut self) {
        (self.is_playing, self.clock, self.tapped, self.stops_at) = (false, Clock::default(), Input::NONE, None);
        self.first_press = Input::NONE;
    }

    fn keep_old_run(&mut self) {
        self.history.record(self.scene());
        self.old_run = Some(self.timeline.clone());
    }

    fn replace(&mut self, scene: GameScene<G>) {
        let current = self.scene();
        if current.recording != scene.recording {
            self.history.record(current);
        }
        self.restore(scene);
    }

    fn restore(&mut self, GameScene { recording, selection, is_mystery }: GameScene<G>) {
        self.pause();
        (self.timeline, self.old_run, self.latched) = (Timeline::replay(recording), None, Input::NONE);
        (self.selection, self.is_mystery) = (selection, is_mystery);
    }
}
