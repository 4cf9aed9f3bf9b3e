//! All of the program's state, and the commands that change it.

mod acting;
mod action;
mod case;
mod command;
mod course;
mod entry;
mod exports;
mod fields;
mod grips;
mod handles;
mod history;
mod opening;
mod pile;
mod player;
mod preferences;
mod probe;
mod sharing;
mod slot;
mod snap;
pub mod storage;
mod study;
mod workbench;

pub use action::{Action, BINDINGS, Binding, Scope, game_keys};
pub use case::Case;
pub use command::{Command, Effect, Extra, Notice, Sheet};
pub use course::{Course, LessonCommand};
pub use entry::Field;
pub use exports::{Export, ExportChoices};
pub use fields::fields;
pub use grips::Grip;
pub use handles::Handle;
pub use history::{Direction, History};
pub use pile::Pile;
pub use player::{GameCommand, Hands, Player, SPEEDS};
pub use preferences::Preferences;
pub use probe::{Probe, ProbeCommand};
pub use sharing::{Medium, Sharing, Start};
pub use storage::Update;
pub use study::Study;
pub use workbench::{Exhibit, Workbench};

use crate::collision::{Rule, Shapes};
use crate::lesson::Document;
use crate::scene::{self, Problem, Scene};
use crate::text::Message;

#[derive(Clone, Debug, Default)]
pub struct Session {
    /// Behind the Probe, Flappy and Pong screens. A lesson has its own.
    pub bench: Workbench,
    pub course: Course,
    pub shows_lessons: bool,
    /// What files, links and prepared scenes have taken the place of.
    pub earlier_work: Pile,
    pub export_choices: ExportChoices,
    stored: storage::Stored,
    pub preferences: Preferences,
    pub notice: Option<Notice>,
    pub sheet: Option<Sheet>,
    pub hides_answers: bool,
    /// Only a web page has a page to save a copy of.
    pub is_web_page: bool,
    /// The shapes whose answers the clicker has uncovered.
    revealed: Option<Shapes>,
    case: Option<Case>,
    wrong_guesses: Vec<Rule>,
    extras: Vec<Extra>,
}

impl Session {
    /// The lesson page on show, if one is.
    pub fn study(&self) -> Option<&Study> {
        self.course.study.as_ref().filter(|_| self.shows_lessons)
    }

    /// The workbench on show.
    pub fn shown(&self) -> &Workbench {
        self.study().map_or(&self.bench, |study| &study.bench)
    }

    fn shown_mut(&mut self) -> &mut Workbench {
        match &mut self.course.study {
            Some(study) if self.shows_lessons => &mut study.bench,
            _ => &mut self.bench,
        }
    }

    /// Whatever is on show, as a file holds it.
    pub fn document(&self) -> String {
        self.shown_document().write()
    }

    fn shown_document(&self) -> Document {
        match self.study() {
            Some(study) => Document::Lesson(study.lesson.clone(), study.page_index),
            None => Document::Scene(self.bench.scene()),
        }
    }

    /// Whether keys and fingers may play the game on show. A lesson's task needs its recording as it is.
    pub fn is_steerable(&self) -> bool {
        !self.shows_lessons || self.study().is_some_and(|study| study.page().task.is_none())
    }

    pub fn is_moving(&self) -> bool {
        self.shown().is_moving() || self.study().is_some_and(Study::is_moving)
    }

    pub fn shows(&self, extra: Extra) -> bool {
        self.extras.contains(&extra)
    }

    /// Whether verdicts and results are covered just now.
    pub fn answers_are_covered(&self) -> bool {
        let is_hidden = || self.hides_answers && self.revealed != Some(self.shown().frozen().shapes);
        match self.study() {
            Some(study) if study.page().task.is_some() => {
                study.is_asking() || self.hides_answers && study.open_task().is_some()
            }
            Some(study) => study.states_results() && is_hidden(),
            None => !self.shows_lessons && is_hidden(),
        }
    }

    pub fn apply(&mut self, command: Command) -> Option<Effect> {
        if !matches!(
            command,
            Command::PassTime(_)
                | Command::AdoptProgress { .. }
                | Command::AdoptWork { .. }
                | Command::Game(GameCommand::Hands(_))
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
            Command::Show(exhibit) => {
                self.pause();
                self.shows_lessons = false;
                self.bench.show(exhibit);
            }
            Command::ShowLessons => {
                self.pause();
                self.shows_lessons = true;
            }
            Command::Lesson(command) => self.apply_to_lesson(command)?,
            Command::ResetForNextPupil => self.reset_for_next_pupil(),
            Command::Enter(field, text) => self.enter(field, text)?,
            Command::Reveal => self.reveal()?,
            Command::Export(export) => effect = self.export(export),
            Command::ChooseExport(choices) => self.export_choices = choices,
            Command::Reopen(name) => self.reopen(&name),
            Command::Explore => {
                let scene = savable(self.shown().scene())?;
                // Its own screen works the answer out.
                self.apply_to_lesson(LessonCommand::ShowAnswer)?;
                self.open(scene);
            }
            Command::Probe(command) => {
                let lets_go = command == ProbeCommand::Release && self.shown().probe.is_dragging();
                self.shown_mut().probe.apply(command)?;
                if lets_go {
                    self.check_drag()?;
                }
            }
            Command::Game(GameCommand::Hands(_)) if !self.is_steerable() => {}
            Command::Game(command) => self.shown_mut().game(command),
            Command::SetRule(rule) => self.bench.set_rule(rule),
            Command::SetFlappy(game) => {
                game.check().map_err(|error| scene::flappy_fault(error).cause)?;
                self.bench.flappy.set_game(game);
            }
            Command::SetPong(game) => {
                game.check().map_err(|error| scene::pong_fault(error).cause)?;
                self.bench.pong.set_game(game);
            }
            Command::NewFlappy(game) => self.bench.flappy.start_afresh(game),
            Command::NewPong(game) => self.bench.pong.start_afresh(game),
            Command::OpenInProbe => self.open(savable(Scene::Probe(self.bench.frozen()))?),
            Command::PassTime(seconds) => {
                self.shown_mut().pass_time(seconds);
                self.course.pass_time(seconds);
            }
            Command::Investigate { symptom, mystery } => self.investigate(symptom, mystery),
            Command::Guess(rule) => self.guess(rule),
            Command::CloseCase => self.close_case(),
            Command::Toggle(extra) => self.toggle(extra),
            Command::ShowSheet(sheet) => self.show_sheet(sheet),
            Command::Prefer(preferences) => self.preferences = preferences,
            Command::Load { name, bytes } => {
                let (document, notes) = Document::read_with_notes(&bytes).map_err(|problem| problem.in_file(&name))?;
                self.open_noted(document, Problem::all_in_file(notes, &name));
            }
            Command::OpenLink(link) => self.open_link(&link)?,
            Command::Copy(text) => effect = Some(Effect::Copy { text }),
            Command::OfferToShare(medium) => effect = self.offer_to_share(medium)?,
            Command::Share(medium, sharing) => effect = Some(self.share(medium, sharing)?),
            Command::SetFullScreen(is_on) if is_on == self.shows(Extra::FullScreen) => {}
            Command::SetFullScreen(_) => self.toggle(Extra::FullScreen),
            Command::AdoptProgress { sent, merged } => self.course.progress.take_changes(&sent, &merged),
            Command::AdoptWork { name, bytes } => _ = self.restore(&name, &bytes),
            Command::Notify(notice) => self.notice = Some(notice),
            Command::DismissNotice => {}
        }
        // The exact rule has no fault to explain, and a mystery's must not be.
        self.sheet =
            self.sheet.filter(|sheet| *sheet != Sheet::Cause || self.shown().rule().is_faulty() && !self.is_mystery());
        if self.preferences.reduces_motion {
            self.shown_mut().probe.pass_time(f64::INFINITY);
            self.course.pass_time(f64::INFINITY);
        }
        Ok(effect)
    }

    fn apply_to_lesson(&mut self, command: LessonCommand) -> Result<(), Message> {
        self.course.apply(command, self.preferences.lang)
    }

    fn pause(&mut self) {
        self.shown_mut().game(GameCommand::Play(false));
    }

    fn toggle(&mut self, extra: Extra) {
        match self.extras.iter().position(|shown| *shown == extra) {
            Some(index) => _ = self.extras.remove(index),
            None => self.extras.push(extra),
        }
    }

    fn show_sheet(&mut self, sheet: Option<Sheet>) {
        self.pause();
        self.sheet = sheet;
    }
}

/// A game can carry a shape past the largest number that a scene can hold.
fn savable(scene: Scene) -> Result<Scene, Message> {
    match scene {
        Scene::Probe(probe) => fields::check(probe.shapes).map(|()| scene),
        game => Ok(game),
    }
}
