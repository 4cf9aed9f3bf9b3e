//! All of the program's state, and the commands that change it.

mod action;
mod class;
mod code;
mod command;
mod entry;
mod exports;
mod games;
mod history;
mod investigation;
mod keys;
mod lessons;
mod opening;
mod probe;
mod replay;
mod screens;
mod sharing;
mod shown;
pub mod storage;

pub use action::{Action, BINDINGS, Scope, game_keys};
pub use class::{Class, ClassCommand};
pub use code::{CodeCommand, MyCode, Stepping};
pub use command::{Command, Effect, Extra, Notice, Sheet};
pub use entry::Field;
pub use exports::{Export, ExportChoices};
pub use games::{Controls, GameCommand, Playback, SPEEDS};
pub use history::{Direction, History};
pub use lessons::{Attempt, Course, LessonCommand, Preview, PreviewCommand, Steering};
pub use probe::fields::fields;
pub use probe::{Handle, Probe, ProbeCommand, Ruling};
pub use replay::{Replay, ReplayCommand};
pub use screens::{Screen, Screens};
pub use sharing::{Medium, Sharing, Start};
pub use storage::{Pile, Preferences, Update};

use crate::collision::Shapes;
use crate::document::Checking;
use crate::document::Document;
use crate::document::scene::{self, GameScene, Scene};
use crate::marking::HandIn;
use crate::rule::Rule;
use crate::text::Message;
use investigation::Investigation;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    /// Whichever of the Probe and the games `Screens` shows.
    #[default]
    Screen,
    Lessons,
    MyCode,
    /// It lies under the same heading as My code.
    Recording,
    Class,
}

#[derive(Clone, Debug, Default)]
pub struct Session {
    /// Behind the Probe, Flappy and Pong screens. A lesson has its own.
    pub screens: Screens,
    pub course: Course,
    pub my_code: MyCode,
    pub class: Class,
    pub replay: Option<Replay>,
    pub tab: Tab,
    /// What files, links and prepared scenes have taken the place of.
    pub earlier_work: Pile,
    pub export_choices: ExportChoices,
    stored: storage::Stored,
    checking: Checking,
    pub preferences: Preferences,
    pub notice: Option<Notice>,
    pub sheet: Option<Sheet>,
    pub hides_answers: bool,
    /// Only a web page has a page to save a copy of.
    pub is_web_page: bool,
    /// The shapes whose answers the clicker has uncovered.
    revealed: Option<Shapes>,
    investigation: Option<Investigation>,
    wrong_guesses: Vec<Rule>,
    extras: Vec<Extra>,
}

impl Session {
    pub fn apply(&mut self, command: Command) -> Option<Effect> {
        if !matches!(
            command,
            Command::PassTime(_)
                | Command::AdoptProgress { .. }
                | Command::AdoptWork { .. }
                | Command::Reread { .. }
                | Command::Game(GameCommand::Controls(_))
                | Command::Probe(ProbeCommand::Release)
        ) {
            self.notice = None;
        }
        self.try_apply(command).unwrap_or_else(|message| {
            self.notice = Some(Notice::Error(message));
            None
        })
    }

    /// Adds to the notice on show, if there is one.
    pub fn notify(&mut self, notice: Notice) {
        self.notice = Some(match (self.notice.take(), notice) {
            (None, notice) => notice,
            (Some(Notice::Done(first)), Notice::Done(next)) => Notice::Done(first.then(next)),
            (Some(Notice::Done(first) | Notice::Error(first)), Notice::Done(next) | Notice::Error(next)) => {
                Notice::Error(first.then(next))
            }
        });
    }

    fn try_apply(&mut self, command: Command) -> Result<Option<Effect>, Message> {
        let mut effect = None;
        match command {
            Command::Do(action) => effect = self.act(action)?,
            Command::Show(screen) => {
                self.show_tab(Tab::Screen);
                self.screens.show(screen);
            }
            Command::ShowLessons => self.show_tab(Tab::Lessons),
            Command::ShowMyCode if self.replay.as_ref().is_some_and(|replay| replay.is_in_front) => {
                self.show_tab(Tab::Recording)
            }
            Command::Replay(command) => effect = self.apply_to_replay(command)?,
            Command::ShowMyCode => self.show_tab(Tab::MyCode),
            Command::Code(command) if self.shows_lessons() => self.course.apply_to_code(command)?,
            Command::Code(command) => self.shown_code_mut().map_or(Ok(()), |code| code.apply(command))?,
            Command::Class(command) => effect = self.apply_to_class(command)?,
            Command::PlayWithCode => {
                self.my_code.settle();
                self.open(self.my_code.game()?);
            }
            Command::EditRule => self.edit_rule(),
            Command::Reread { name, bytes } => self.reread_code(&name, &bytes)?,
            Command::SavedCode { name, bytes } => self.note_saved_code(name, &bytes),
            Command::Lesson(command) => self.apply_to_lesson(command)?,
            Command::ResetForNextPupil => self.reset_for_next_pupil(),
            Command::LeaveTeacherMode => self.leave_teacher_mode(),
            Command::Enter(field, text) => self.enter(field, text)?,
            Command::Reveal => self.reveal()?,
            Command::Export(export) => effect = self.export(export),
            Command::ChooseExport(choices) => self.export_choices = choices,
            Command::Reopen(name) => self.reopen(&name),
            Command::Explore => {
                let scene = savable(self.without_lessons_code(self.shown().scene()))?;
                // Its own screen works the answer out, but writes nothing.
                if !self.attempt().is_some_and(Attempt::is_written) {
                    self.apply_to_lesson(LessonCommand::ShowAnswer)?;
                }
                self.open(scene);
            }
            Command::Probe(command) => {
                self.sheet.take_if(|sheet| *sheet == Sheet::Shapes && matches!(command, ProbeCommand::Choose(_)));
                let lets_go = command == ProbeCommand::Release && self.shown().probe.is_dragging();
                self.shown_mut().probe.apply(command)?;
                self.shown_code_mut().into_iter().for_each(MyCode::follow_shapes);
                if lets_go {
                    self.check_drag()?;
                }
            }
            Command::Game(GameCommand::Controls(_)) if !self.is_steerable() => {}
            Command::Game(command) if let Some(replay) = self.shown_replay_mut() => replay.play(command),
            Command::Game(command) => self.shown_mut().game(command),
            Command::SetRule(rule) => self.screens.set_rule(rule),
            Command::SetFlappy(game) => {
                game.check().map_err(|error| scene::flappy_fault(error).cause)?;
                self.screens.flappy.set_game(game);
            }
            Command::SetPong(game) => {
                game.check().map_err(|error| scene::pong_fault(error).cause)?;
                self.screens.pong.set_game(game);
            }
            Command::NewPong(game) => {
                self.put_aside_for(&Scene::Pong(GameScene::new(game.clone())));
                self.screens.pong.start_afresh(game)
            }
            Command::OpenInProbe => self.open(savable(self.without_lessons_code(Scene::Probe(self.shown().frozen())))?),
            Command::PassTime(seconds) => {
                self.shown_mut().pass_time(seconds);
                self.replay.iter_mut().for_each(|replay| replay.pass_time(seconds));
                self.course.pass_time(seconds);
                self.preview_mut().into_iter().for_each(|preview| preview.pass_time(seconds));
            }
            Command::Investigate { symptom, mystery } => self.investigate(symptom, mystery),
            Command::Guess(rule) => self.guess(rule),
            Command::CloseInvestigation => self.close_investigation(),
            Command::Toggle(extra) => self.toggle(extra),
            Command::ShowSheet(sheet) => self.show_sheet(sheet),
            Command::Prefer(preferences) => self.preferences = preferences,
            Command::Load { name, bytes } if self.tab == Tab::Class => {
                self.apply_to_class(ClassCommand::Add(vec![HandIn::new(name, Ok(bytes))]))?;
            }
            Command::Load { name, bytes } => {
                let (document, checking) = Document::read_file(&name, &bytes)?;
                self.open_noted(document, checking);
            }
            Command::OpenLink(link) => self.open_link(&link)?,
            Command::Copy(text) => effect = Some(Effect::Copy { text }),
            Command::OfferToShare(medium) => effect = self.offer_to_share(medium)?,
            Command::Share(medium, sharing) => effect = Some(self.share(medium, sharing)?),
            Command::SetFullScreen(is_on) if is_on == self.shows(Extra::FullScreen) => {}
            Command::SetFullScreen(_) => self.toggle(Extra::FullScreen),
            Command::AdoptProgress { sent, merged } => {
                self.course.progress.take_changes(&sent, &merged);
                self.course.follow_progress();
            }
            Command::AdoptWork { name, bytes } => _ = self.restore(&name, &bytes),
            Command::Notify(notice) => self.notice = Some(notice),
            Command::DismissNotice => {}
        }
        // The exact rule has no fault to explain, and a mystery's must not be.
        self.sheet = self.sheet.filter(|sheet| *sheet != Sheet::Cause || self.cause().is_some());
        if self.preferences.reduces_motion {
            self.shown_mut().probe.pass_time(f64::INFINITY);
            self.course.pass_time(f64::INFINITY);
        }
        Ok(effect)
    }

    /// A code page's rule may hold the teacher's solutions to earlier pages, and a class's must not be stored.
    fn without_lessons_code(&self, scene: Scene) -> Scene {
        if self.tab == Tab::Class || self.attempt().and_then(Attempt::tested_code).is_some() {
            scene.with_rule(Rule::default())
        } else {
            scene
        }
    }

    fn apply_to_lesson(&mut self, command: LessonCommand) -> Result<(), Message> {
        if command == LessonCommand::ShowAnswer && self.attempt().is_some_and(|attempt| attempt.code.is_some()) {
            self.show_sheet(Some(Sheet::Solution));
        }
        self.course.apply(command, self.preferences.lang)
    }

    fn pause(&mut self) {
        self.shown_mut().game(GameCommand::Play(false));
        self.replay.iter_mut().for_each(|replay| replay.is_playing = false);
        self.preview_mut().into_iter().for_each(|preview| preview.is_playing = false);
    }

    fn toggle(&mut self, extra: Extra) {
        match self.extras.iter().position(|shown| *shown == extra) {
            Some(index) => _ = self.extras.remove(index),
            None => self.extras.push(extra),
        }
    }

    fn show_tab(&mut self, tab: Tab) {
        self.show_sheet(None);
        self.tab = tab;
        if let (Some(replay), Tab::MyCode | Tab::Recording) = (&mut self.replay, tab) {
            replay.is_in_front = tab == Tab::Recording;
        }
    }

    fn show_sheet(&mut self, sheet: Option<Sheet>) {
        self.pause();
        self.sheet = sheet;
    }
}

/// A game can carry a shape past the largest number that a scene can hold.
fn savable(scene: Scene) -> Result<Scene, Message> {
    match &scene {
        Scene::Probe(frozen) => probe::fields::check(frozen.shapes).map(|()| scene),
        _ => Ok(scene),
    }
}
