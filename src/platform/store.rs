//! Keeps settings and progress, and never overwrites what it could not read.

use crate::lesson::Progress;
use crate::session::{Command, Notice, PROGRESS, STORED, Session};
use crate::text::Message;

/// Where texts are kept by name: a folder, or the browser's storage.
pub trait Shelf {
    fn holds(&self, name: &str) -> bool;
    fn read(&self, name: &str) -> Result<Vec<u8>, Message>;
    fn write(&self, name: &str, text: &str) -> Result<(), Message>;
    /// If it succeeds, says where the user can find the text now.
    fn rename(&self, name: &str, new_name: &str) -> Option<String>;
}

pub struct Store<S> {
    shelf: S,
    /// Files that could neither be read nor set aside, and so must not be written.
    untouchable: Vec<&'static str>,
    /// As this window last read or wrote it.
    known_progress: Option<Vec<u8>>,
    is_failing: bool,
}

impl<S: Shelf> Store<S> {
    /// Loads what `shelf` holds into `session`. A file that cannot be read is set aside and reported.
    pub fn open(shelf: S, session: &mut Session) -> Self {
        let mut untouchable = Vec::new();
        for name in STORED.into_iter().filter(|name| shelf.holds(name)) {
            let restored = shelf
                .read(name)
                .and_then(|bytes| session.restore(name, &bytes).map_err(|problem| problem.in_file(name)));
            let Err(cause) = restored else { continue };
            let message = match set_aside(&shelf, name) {
                Some(aside) => Message::new("error-set-aside").with("file", aside),
                None => {
                    untouchable.push(name);
                    Message::new("error-left-alone")
                }
            };
            session.notice = Some(Notice::Error(message.because(cause)));
        }
        Self { known_progress: shelf.read(PROGRESS).ok(), shelf, untouchable, is_failing: false }
    }

    /// A disk that stays full is reported once, and not at every click.
    pub fn keep(&mut self, name: &str, text: &str) -> Option<Command> {
        if self.untouchable.contains(&name) {
            return None;
        }
        let failure = self.shelf.write(name, text).err();
        if name == PROGRESS && failure.is_none() {
            self.known_progress = Some(text.into());
        }
        let was_failing = std::mem::replace(&mut self.is_failing, failure.is_some());
        failure.filter(|_| !was_failing).map(|message| Command::Notify(Notice::Error(message)))
    }

    /// What another window has stored in the meantime, if one has.
    pub fn reread_progress(&mut self) -> Option<Command> {
        let bytes = self.shelf.read(PROGRESS).ok().filter(|bytes| Some(bytes) != self.known_progress.as_ref())?;
        Progress::read(self.known_progress.insert(bytes)).ok().map(Command::AdoptProgress)
    }
}

fn set_aside(shelf: &impl Shelf, name: &str) -> Option<String> {
    let stem = name.trim_end_matches(".toml");
    let aside = (1..).map(|number| format!("{stem}.unreadable-{number}.toml")).find(|aside| !shelf.holds(aside))?;
    shelf.rename(name, &aside)
}
