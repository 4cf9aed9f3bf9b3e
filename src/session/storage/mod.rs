//! What is kept from one run to the next, as texts with names. `docs/teacher/files.md` lists them.

mod autosave;
mod page;
mod pile;
mod preferences;
mod screen;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use pile::Pile;
pub use preferences::Preferences;

use super::MyCode;
use super::{Effect, Screen, Session};
use crate::document::Document;
use crate::document::code::Code;
use crate::document::lesson::Progress;
use crate::document::reader::{Read, read_unlimited};
use crate::document::scene::Scene;
use crate::text::{Lang, Message};

pub const SETTINGS: &str = "settings.toml";
pub const PROGRESS: &str = "progress.toml";
pub const EARLIER: &str = "earlier-";
pub const SCENE: &str = "scene-";
pub const OWN_LESSON: &str = "lesson-";
/// A scene as it was opened, which a reset returns to.
const OPENED: &str = "opened-";
const PAGE: &str = "page.toml";
const SCREEN: &str = "screen.toml";
/// Release 0.1 kept one scene for all screens. It is read, and removed once it has been stored anew.
const LAST_SCENE: &str = "last-scene.toml";

/// How the names begin, in the order in which they have to be restored.
pub const STORED: [&str; 9] = [SETTINGS, PROGRESS, OWN_LESSON, EARLIER, OPENED, SCENE, PAGE, SCREEN, LAST_SCENE];

/// Something for the store to bring up to date.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Update {
    Settings {
        before: Preferences,
        after: Preferences,
    },
    Progress(Progress),
    /// Texts by name. One that is absent is removed.
    Work(BTreeMap<String, Option<String>>),
}

/// What the store has been given so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Stored {
    preferences: Preferences,
    progress: Progress,
    work: BTreeMap<String, Item>,
    autosave: autosave::Autosave,
}

/// A long game is quick to compare and slow to write, so it is written only if it has changed.
#[derive(Clone, Debug)]
enum Item {
    Document(Arc<Document>),
    Text(String),
}

impl PartialEq for Item {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Document(one), Self::Document(other)) => Arc::ptr_eq(one, other) || one == other,
            (Self::Text(one), Self::Text(other)) => one == other,
            _ => false,
        }
    }
}

impl Session {
    /// For a first start: on Flappy, and in the system's language if there are words for it.
    pub fn speaking(tags: impl IntoIterator<Item = String>) -> Self {
        let mut session = Self::default();
        session.screens.show(Screen::Flappy);
        session.speak_for_now(tags.into_iter().find_map(|tag| Lang::from_tag(&tag)).unwrap_or_default());
        session
    }

    /// Leaves the stored language as it is.
    pub fn speak_for_now(&mut self, lang: Lang) {
        (self.preferences.lang, self.stored.preferences.lang) = (lang, lang);
    }

    /// Takes in what was stored under a name that begins with one of [`STORED`].
    pub fn restore(&mut self, name: &str, bytes: &[u8]) -> Read<()> {
        if name == SETTINGS {
            self.preferences = self.preferences.updated_from(bytes)?;
            self.stored.preferences = self.preferences;
        } else if name == PROGRESS {
            self.course.progress = Progress::read(bytes)?;
            self.stored.progress = self.course.progress.clone();
        } else {
            let item = self.restore_work(name, bytes)?;
            self.stored.work.insert(name.to_owned(), item);
        }
        Ok(())
    }

    fn restore_work(&mut self, name: &str, bytes: &[u8]) -> Read<Item> {
        if name == PAGE {
            page::restore(&mut self.course, bytes)?;
        } else if name == SCREEN {
            screen::restore(self, bytes)?;
        } else if name == LAST_SCENE {
            self.resume(read_unlimited(bytes, |document| Scene::from_document(&document))?);
        } else {
            let document = Arc::new(Document::skim(bytes)?.0);
            match &*document {
                _ if name.starts_with(EARLIER) => self.earlier_work.insert(name.to_owned(), document.clone()),
                Document::Lesson(..) => self.course.relist(name.to_owned(), document.clone()),
                Document::Scene(scene) => self.screens.put_back(scene.clone(), name.starts_with(OPENED)),
                Document::Code(code) => self.my_code = MyCode::new(code.clone()),
                Document::Progress(_) | Document::Recording(_) => return Err(Message::new("error-no-scene").into()),
            }
            return Ok(Item::Document(document));
        }
        Ok(Item::Text(String::from_utf8_lossy(bytes).into_owned()))
    }

    /// What is as a first start has it is left out.
    fn items(&mut self) -> BTreeMap<String, Item> {
        let piles = self.earlier_work.entries().iter().chain(self.course.own_lessons.entries());
        let mut work: BTreeMap<_, _> =
            piles.map(|(name, document)| (name.clone(), Item::Document(document.clone()))).collect();
        for (place, [home, opened, now]) in self.screens.places() {
            for (prefix, scene) in [(OPENED, opened), (SCENE, now)].into_iter().filter(|(_, scene)| *scene != home) {
                work.insert(format!("{prefix}{place}.toml"), Item::Document(Document::Scene(scene).into()));
            }
        }
        if self.my_code.code != Code::default() {
            work.insert(format!("{SCENE}code.toml"), Item::Document(Document::Code(self.my_code.code.clone()).into()));
        }
        work.extend(self.course.attempt.as_ref().map(|attempt| (PAGE.to_owned(), Item::Text(page::write(attempt)))));
        work.insert(SCREEN.to_owned(), Item::Text(screen::write(self)));
        work
    }

    /// Keeps the scenes, games and lesson against a crash or a careless close. It is for when things have come to rest.
    pub fn work_to_store(&mut self) -> Option<Effect> {
        let work = self.items();
        let changed = work.iter().filter(|(name, item)| self.stored.work.get(*name) != Some(item));
        let written = changed.map(|(name, item)| match item {
            Item::Document(document) => (name.clone(), Some(document.write())),
            Item::Text(text) => (name.clone(), Some(text.clone())),
        });
        let gone = self.stored.work.keys().filter(|name| !work.contains_key(*name)).map(|name| (name.clone(), None));
        let changes: BTreeMap<_, _> = written.chain(gone).collect();
        self.stored.work = work;
        (!changes.is_empty()).then_some(Effect::Store(Update::Work(changes)))
    }

    /// The effects that bring settings and progress up to date. With `rereads`, another window's progress is looked for.
    pub fn changes_to_store(&mut self, rereads: bool) -> Vec<Effect> {
        let mut updates = Vec::new();
        if self.stored.preferences != self.preferences {
            let before = std::mem::replace(&mut self.stored.preferences, self.preferences);
            updates.push(Update::Settings { before, after: self.preferences });
        }
        if rereads || self.stored.progress != self.course.progress {
            self.stored.progress = self.course.progress.clone();
            updates.push(Update::Progress(self.course.progress.clone()));
        }
        updates.into_iter().map(Effect::Store).collect()
    }
}
