//! The folder that holds settings and progress.

use std::fs;
use std::path::{Path, PathBuf};

use super::files;
use crate::session::{Notice, STORED, Session};
use crate::text::Message;

pub struct Store {
    folder: PathBuf,
    /// Files that could neither be read nor set aside, and so must not be written.
    untouchable: Vec<&'static str>,
}

impl Store {
    pub fn of_user() -> Option<PathBuf> {
        dirs::data_dir().map(|folder| folder.join("nearmiss"))
    }

    /// Loads what `folder` holds into `session`. A file that cannot be read is set aside and reported.
    pub fn open(folder: PathBuf, session: &mut Session) -> Self {
        let mut untouchable = Vec::new();
        for name in STORED.into_iter().filter(|name| folder.join(name).exists()) {
            let path = folder.join(name);
            let restored = files::read(&path)
                .and_then(|bytes| session.restore(name, &bytes).map_err(|problem| problem.in_file(name)));
            let Err(cause) = restored else { continue };
            let message = match set_aside(&path) {
                Some(aside) => Message::new("error-set-aside").with("file", aside.display()),
                None => {
                    untouchable.push(name);
                    Message::new("error-left-alone")
                }
            };
            session.notice = Some(Notice::Error(message.because(cause)));
        }
        Self { folder, untouchable }
    }

    pub fn keep(&self, name: &str, text: &str) -> Result<(), Message> {
        if self.untouchable.contains(&name) {
            return Ok(());
        }
        // If the folder cannot be made, the write says why.
        _ = fs::create_dir_all(&self.folder);
        files::write(&self.folder.join(name), text.as_bytes())
    }
}

fn set_aside(path: &Path) -> Option<PathBuf> {
    let aside =
        (1..).map(|number| path.with_extension(format!("unreadable-{number}.toml"))).find(|aside| !aside.exists())?;
    fs::rename(path, &aside).ok().map(|()| aside)
}
