//! Keeps what a session stores. It never overwrites what it could not read, or what another window has written.

use std::collections::{BTreeMap, BTreeSet};

use crate::document::lesson::Progress;
use crate::session::storage::{EARLIER, OWN_LESSON, PROGRESS, SCENE, SETTINGS, STORED};
use crate::session::{Command, Notice, Pile, Preferences, Session, Update};
use crate::sorting::Sorting;
use crate::text::Message;

const UNREADABLE: &str = ".unreadable-";

/// Where texts are kept by name: a folder, or the browser's storage.
pub trait Shelf {
    fn names(&self) -> Vec<String>;
    fn read(&self, name: &str) -> Result<Vec<u8>, Message>;
    fn write(&self, name: &str, text: &str) -> Result<(), Message>;
    fn remove(&self, name: &str);
    /// If it succeeds, says where the user can find the text now.
    fn rename(&self, name: &str, new_name: &str) -> Option<String>;
}

pub struct Store<S> {
    shelf: S,
    /// Files that could neither be read nor set aside, and so must not be written.
    untouchable: Vec<String>,
    /// The settings that stand wherever the file says nothing.
    preferences: Preferences,
    /// This window's progress when it was last merged with the file.
    progress: Progress,
    /// Each scene as this window last read or wrote it.
    scenes: BTreeMap<String, Vec<u8>>,
    /// The names of the lessons that this window has read or written.
    lessons: BTreeSet<String>,
    /// Work that a failure has left unwritten, to be tried again.
    waiting: BTreeMap<String, Option<String>>,
    /// Which of settings, progress and work could not be written last time.
    is_failing: [bool; 3],
}

impl<S: Shelf> Store<S> {
    /// Loads what `shelf` holds into `session`. Each file that cannot be read is set aside and reported.
    pub fn open(shelf: S, session: &mut Session) -> Self {
        let (mut names, mut untouchable, mut scenes) = (shelf.names(), Vec::new(), BTreeMap::new());
        let rank = |name: &String| STORED.iter().position(|start| name.starts_with(start));
        names.retain(|name| rank(name).is_some() && is_readable(name));
        names.order_by_key(|name| (rank(name), name.clone()));
        let lessons = names.iter().filter(|name| name.starts_with(OWN_LESSON)).cloned().collect();
        for name in names {
            let restore = |bytes: Vec<u8>| match session.restore(&name, &bytes) {
                Ok(()) => Ok(bytes),
                Err(problem) => Err(problem.in_file(&name)),
            };
            match shelf.read(&name).and_then(restore) {
                Ok(bytes) => scenes.extend(name.starts_with(SCENE).then_some((name, bytes))),
                Err(cause) => {
                    let aside =
                        set_aside(&shelf, &name).map(|aside| Message::new("error-set-aside").with("file", aside));
                    untouchable.extend(aside.is_none().then_some(name));
                    session.notify(Notice::Error(aside.unwrap_or(Message::new("error-left-alone")).because(cause)));
                }
            }
        }
        let (preferences, progress) = (session.preferences, session.course.progress.clone());
        Self {
            shelf,
            untouchable,
            preferences,
            progress,
            scenes,
            lessons,
            waiting: BTreeMap::new(),
            is_failing: [false; 3],
        }
    }

    /// Returns what the session should know. A disk that stays full is reported once, and not at every click.
    pub fn keep(&mut self, update: Update) -> Vec<Command> {
        let mut answers = Vec::new();
        let (kind, outcome) = match update {
            Update::Settings { before, after } => (0, self.keep_settings(before, after)),
            Update::Progress(progress) => {
                answers.extend(self.news_of_other_windows());
                (1, self.keep_progress(progress, &mut answers))
            }
            Update::Work(texts) => {
                self.lessons.extend(texts.keys().filter(|name| name.starts_with(OWN_LESSON)).cloned());
                self.waiting.extend(texts);
                (2, self.keep_work(&mut answers))
            }
        };
        let was_failing = self.is_failing.contains(&true);
        self.is_failing[kind] = outcome.is_err();
        answers.extend(outcome.err().filter(|_| !was_failing).map(|message| Command::Notify(Notice::Error(message))));
        answers
    }

    /// A reset for the next pupil has to reach every window's lessons, and end its teacher mode.
    fn news_of_other_windows(&mut self) -> Vec<Command> {
        let is_new =
            |name: &String| name.starts_with(OWN_LESSON) && is_readable(name) && self.lessons.insert(name.clone());
        let adopt = |name: String| Some(Command::AdoptWork { bytes: self.shelf.read(&name).ok()?, name });
        let mut news = Vec::from_iter(self.shelf.names().into_iter().filter(is_new).filter_map(adopt));
        if self.preferences.is_teacher && !self.stored_settings().is_teacher {
            self.preferences.is_teacher = false;
            news.push(Command::LeaveTeacherMode);
        }
        news
    }

    fn stored_settings(&self) -> Preferences {
        let stored = self.shelf.read(SETTINGS).ok().and_then(|bytes| self.preferences.updated_from(&bytes).ok());
        stored.unwrap_or(self.preferences)
    }

    fn keep_settings(&mut self, before: Preferences, after: Preferences) -> Result<(), Message> {
        self.preferences = self.stored_settings().with_changes(before, after);
        self.write(SETTINGS, &self.preferences.write())
    }

    fn keep_progress(&mut self, sent: Progress, answers: &mut Vec<Command>) -> Result<(), Message> {
        let stored = self.shelf.read(PROGRESS).ok().and_then(|bytes| Progress::read(&bytes).ok());
        let mut merged = stored.clone().unwrap_or_else(|| self.progress.clone());
        merged.take_changes(&self.progress, &sent);
        if merged != stored.unwrap_or_default() {
            self.write(PROGRESS, &merged.write())?;
        }
        self.progress = sent.clone();
        answers.extend((merged != sent).then_some(Command::AdoptProgress { sent, merged }));
        Ok(())
    }

    /// Earlier work is written before the scene that takes its place, and nothing is removed until all is written.
    fn keep_work(&mut self, answers: &mut Vec<Command>) -> Result<(), Message> {
        let mut names = Vec::from_iter(self.waiting.keys().cloned());
        names.order_by_key(|name| (self.waiting[name].is_none(), !name.starts_with(EARLIER)));
        for name in names {
            if name.starts_with(SCENE) {
                answers.extend(self.put_aside_if_foreign(&name)?);
            }
            match &self.waiting[&name] {
                Some(text) => self.write(&name, text)?,
                None if self.untouchable.contains(&name) => {}
                None => self.shelf.remove(&name),
            }
            if let Some(text) = self.waiting.remove(&name).filter(|_| name.starts_with(SCENE)) {
                self.scenes.insert(name, text.unwrap_or_default().into());
            }
        }
        Ok(())
    }

    fn put_aside_if_foreign(&self, name: &str) -> Result<Option<Command>, Message> {
        let Ok(bytes) = self.shelf.read(name) else { return Ok(None) };
        if self.scenes.get(name) == Some(&bytes) || self.untouchable.iter().any(|other| other == name) {
            return Ok(None);
        }
        let text = String::from_utf8_lossy(&bytes);
        let name = Pile::next_name(EARLIER, &self.shelf.names(), &text);
        self.shelf.write(&name, &text)?;
        Ok(Some(Command::AdoptWork { name, bytes }))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Message> {
        if self.untouchable.iter().any(|other| other == name) { Ok(()) } else { self.shelf.write(name, text) }
    }
}

fn is_readable(name: &str) -> bool {
    name.ends_with(".toml") && !name.contains(UNREADABLE)
}

fn set_aside(shelf: &impl Shelf, name: &str) -> Option<String> {
    let (stem, taken) = (name.trim_end_matches(".toml"), shelf.names());
    let aside = (1..).map(|number| format!("{stem}{UNREADABLE}{number}.toml")).find(|aside| !taken.contains(aside))?;
    shelf.rename(name, &aside)
}
