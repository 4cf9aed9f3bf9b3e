//! All of the program's state, and the commands that change it.

mod action;
mod fields;
mod handles;
mod history;
mod player;
mod preferences;
mod probe;
mod snap;
mod workbench;

pub use action::{Action, BINDINGS, Binding, Scope, game_keys};
pub use fields::fields;
pub use handles::Handle;
pub use history::{Direction, History};
pub use player::{GameCommand, Hands, Player, SPEEDS};
pub use preferences::Preferences;
pub use probe::{Probe, ProbeCommand};
pub use workbench::{Exhibit, Workbench};

use crate::collision::{Rule, Shapes};
use crate::game::flappy::Flappy;
use crate::game::pong::Pong;
use crate::scene::gallery::Symptom;
use crate::scene::{self, GameScene, Scene};
use crate::text::Message;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Do(Action),
    Show(Exhibit),
    Probe(ProbeCommand),
    Game(GameCommand),
    SetRule(Rule),
    SetFlappy(Flappy),
    SetPong(Pong),
    /// Starts afresh on another course.
    NewFlappy(Flappy),
    /// Starts afresh on another court.
    NewPong(Pong),
    OpenInProbe,
    /// Seconds have passed.
    PassTime(f64),
    Investigate {
        symptom: Symptom,
        is_mystery: bool,
    },
    Guess(Rule),
    CloseCase,
    Toggle(Extra),
    ShowSheet(Option<Sheet>),
    Prefer(Preferences),
    Load {
        name: String,
        bytes: Vec<u8>,
    },
    Notify(Notice),
    DismissNotice,
}

/// What a command needs from the machine. The platform does it, and answers with a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Open,
    Save { name: String, bytes: Vec<u8> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Done(Message),
    Error(Message),
}

/// A page that lies over the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Help,
    Gallery,
    /// Why the current case goes wrong, and the Python that mends it.
    Cause,
}

/// A part of a screen that is shown only when asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    Obstacles,
    Coordinates,
    Inputs,
    FullScreen,
    MysteryMode,
}

/// A symptom from the gallery that is being looked into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub symptom: Symptom,
    pub rule: Rule,
    exhibit: Exhibit,
    /// Whether the rule's name is still to be guessed.
    pub is_mystery: bool,
    pub wrong_guesses: Vec<Rule>,
}

#[derive(Clone, Debug, Default)]
pub struct Session {
    pub bench: Workbench,
    pub preferences: Preferences,
    pub notice: Option<Notice>,
    pub sheet: Option<Sheet>,
    pub hides_answers: bool,
    /// The shapes whose answers the clicker has uncovered.
    revealed: Option<Shapes>,
    case: Option<Case>,
    extras: Vec<Extra>,
}

impl Session {
    pub fn open(&mut self, scene: Scene) {
        (self.case, self.sheet) = (None, None);
        self.bench.open(scene);
    }

    pub fn shows(&self, extra: Extra) -> bool {
        self.extras.contains(&extra)
    }

    /// Whether verdicts and results are covered just now.
    pub fn answers_are_covered(&self) -> bool {
        self.hides_answers && self.revealed != Some(self.bench.frozen().shapes)
    }

    /// The case that the screen on show belongs to.
    pub fn case(&self) -> Option<&Case> {
        self.case.as_ref().filter(|case| case.exhibit == self.bench.exhibit && case.rule == self.bench.rule())
    }

    /// Whether the rule on show must go unnamed. That holds in the Probe too, if a frame is opened there.
    pub fn is_mystery(&self) -> bool {
        self.case.as_ref().is_some_and(|case| case.is_mystery && case.rule == self.bench.rule())
    }

    pub fn wrong_guesses(&self) -> &[Rule] {
        self.case.as_ref().map_or(&[], |case| &case.wrong_guesses)
    }

    pub fn apply(&mut self, command: Command) -> Option<Effect> {
        if !matches!(
            command,
            Command::PassTime(_) | Command::Game(GameCommand::Hands(_)) | Command::Probe(ProbeCommand::Release)
        ) {
            self.notice = None;
        }
        self.try_apply(command).unwrap_or_else(|message| {
            self.notice = Some(Notice::Error(message));
            None
        })
    }

    fn try_apply(&mut self, command: Command) -> Result<Option<Effect>, Message> {
        match command {
            Command::Do(action) => return self.act(action),
            Command::Show(exhibit) => self.bench.show(exhibit),
            Command::Probe(command) => self.bench.probe.apply(command)?,
            Command::Game(command) => self.bench.game(command),
            Command::SetRule(rule) => self.bench.set_rule(rule),
            Command::SetFlappy(game) => {
                game.check().map_err(|error| scene::flappy_fault(error).cause)?;
                self.bench.flappy.set_game(game);
            }
            Command::SetPong(game) => {
                game.check().map_err(|error| scene::pong_fault(error).cause)?;
                self.bench.pong.set_game(game);
            }
            Command::NewFlappy(game) => self.bench.flappy.open(GameScene::new(game)),
            Command::NewPong(game) => {
                self.bench.pong.open(GameScene::new(game));
                // A cell a frame crosses a countable court in a quarter of a second.
                if game.court.is_countable() {
                    self.bench.pong.speed = SPEEDS[0];
                }
            }
            Command::OpenInProbe => self.bench.open(Scene::Probe(self.bench.frozen())),
            Command::PassTime(seconds) => self.bench.pass_time(seconds),
            Command::Investigate { symptom, is_mystery } => self.investigate(symptom, is_mystery),
            Command::Guess(rule) => self.guess(rule),
            Command::CloseCase => {
                self.bench.set_rule(Rule::Exact);
                (self.case, self.sheet) = (None, None);
            }
            Command::Toggle(extra) => self.toggle(extra),
            Command::ShowSheet(sheet) => self.show_sheet(sheet),
            Command::Prefer(preferences) => self.preferences = preferences,
            Command::Load { name, bytes } => self.open(Scene::read(&bytes).map_err(|problem| problem.in_file(&name))?),
            Command::Notify(notice) => self.notice = Some(notice),
            Command::DismissNotice => {}
        }
        if self.preferences.reduces_motion {
            self.bench.probe.pass_time(f64::INFINITY);
        }
        Ok(None)
    }

    fn act(&mut self, action: Action) -> Result<Option<Effect>, Message> {
        match action {
            Action::Step(Direction::Forward) if self.answers_are_covered() => {
                self.bench.game(GameCommand::Play(false));
                self.revealed = Some(self.bench.frozen().shapes);
            }
            Action::HideAnswers => (self.hides_answers, self.revealed) = (!self.hides_answers, None),
            Action::Help => self.show_sheet((self.sheet != Some(Sheet::Help)).then_some(Sheet::Help)),
            Action::FullScreen => self.toggle(Extra::FullScreen),
            Action::Open | Action::Save => {
                self.bench.game(GameCommand::Play(false));
                return if action == Action::Open { Ok(Some(Effect::Open)) } else { self.save().map(Some) };
            }
            other => self.bench.act(other)?,
        }
        Ok(None)
    }

    /// Nothing is written that would not open again.
    fn save(&self) -> Result<Effect, Message> {
        let scene = self.bench.scene();
        let (name, bytes) = (format!("{}.toml", scene.kind()), scene.write().into_bytes());
        Scene::read(&bytes)
            .map_err(|problem| Message::new("error-cannot-write").with("file", &name).because(problem.cause))?;
        Ok(Effect::Save { name, bytes })
    }

    fn toggle(&mut self, extra: Extra) {
        match self.extras.iter().position(|shown| *shown == extra) {
            Some(index) => _ = self.extras.remove(index),
            None => self.extras.push(extra),
        }
    }

    fn show_sheet(&mut self, sheet: Option<Sheet>) {
        self.bench.game(GameCommand::Play(false));
        self.sheet = sheet;
    }

    fn investigate(&mut self, symptom: Symptom, is_mystery: bool) {
        self.open(symptom.scene());
        let (rule, exhibit) = (self.bench.rule(), self.bench.exhibit);
        self.case = Some(Case { symptom, rule, exhibit, is_mystery, wrong_guesses: Vec::new() });
        match exhibit {
            Exhibit::Probe => {}
            Exhibit::Flappy => self.bench.flappy.demonstrate(),
            Exhibit::Pong => self.bench.pong.demonstrate(),
        }
    }

    fn guess(&mut self, rule: Rule) {
        let Some(case) = &mut self.case else { return };
        if rule == case.rule {
            case.is_mystery = false;
            self.show_sheet(Some(Sheet::Cause));
        } else {
            case.wrong_guesses.push(rule);
            self.notice = Some(Notice::Error(Message::new("notice-wrong-guess")));
        }
    }
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::Do(action)
    }
}

impl From<ProbeCommand> for Command {
    fn from(command: ProbeCommand) -> Self {
        Self::Probe(command)
    }
}

impl From<GameCommand> for Command {
    fn from(command: GameCommand) -> Self {
        Self::Game(command)
    }
}
