//! The folder that holds settings, progress and work on the desktop.

use std::fs;
use std::path::PathBuf;

use super::files;
use super::store::Shelf;
use crate::text::Message;

/// Release 0.1 could store a game that was larger than a file may be.
const LARGEST_STORED: usize = 32 << 20;

pub fn of_user() -> Option<PathBuf> {
    dirs::data_dir().map(|folder| folder.join("nearmiss"))
}

impl Shelf for PathBuf {
    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn read(&self, name: &str) -> Result<Vec<u8>, Message> {
        files::read_at_most(&self.join(name), LARGEST_STORED)
    }

    fn remove(&self, name: &str) {
        _ = fs::remove_file(self.join(name));
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Message> {
        // If the folder cannot be made, the write says why.
        _ = fs::create_dir_all(self);
        files::write(&self.join(name), text.as_bytes())
    }

    fn rename(&self, name: &str, new_name: &str) -> Option<String> {
        let new_path = self.join(new_name);
        fs::rename(self.join(name), &new_path).ok().map(|()| new_path.display().to_string())
    }
}
