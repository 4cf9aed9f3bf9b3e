//! Tells the session whenever the pupil's own editor saves the Python file that is open.

use std::path::Path;
use std::sync::{Arc, Mutex};

use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::files;
use crate::document::code::is_python_file;
use crate::session::Command;

#[derive(Clone)]
pub struct Watcher {
    answer: Arc<dyn Fn(Command) + Send + Sync>,
    watching: Arc<Mutex<Option<RecommendedWatcher>>>,
}

impl Watcher {
    pub fn new(answer: impl Fn(Command) + Send + Sync + 'static) -> Self {
        Self { answer: Arc::new(answer), watching: Arc::default() }
    }

    /// In place of the file before, if it is Python. A file that cannot be watched is still open.
    pub fn follow(&self, path: &Path) {
        if let (true, Ok(mut watching)) = (is_python_file(&files::name(path)), self.watching.lock()) {
            *watching = self.watch(path);
        }
    }

    /// Many editors save by renaming a new file over the old one, so it is the folder that is watched.
    fn watch(&self, path: &Path) -> Option<RecommendedWatcher> {
        let (name, path, answer) = (files::name(path), path.canonicalize().ok()?, self.answer.clone());
        let folder = path.parent()?.to_owned();
        let reread = move |event: notify::Event| {
            let is_change = matches!(event.kind, EventKind::Create(_) | EventKind::Modify(_));
            if is_change && event.paths.iter().any(|changed| changed.file_name() == path.file_name()) {
                // Others empty the file first.
                let bytes = files::read(&path).ok().filter(|bytes| !bytes.is_empty());
                bytes.into_iter().for_each(|bytes| answer(Command::Reread { name: name.clone(), bytes }));
            }
        };
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<_>| _ = event.map(&reread)).ok()?;
        watcher.watch(&folder, RecursiveMode::NonRecursive).ok().map(|()| watcher)
    }
}
