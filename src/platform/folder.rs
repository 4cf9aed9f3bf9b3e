//! The folder that holds settings and progress on the desktop.

use std::fs;
use std::path::PathBuf;

use super::files;
use super::store::Shelf;
use crate::text::Message;

pub fn of_user() -> Option<PathBuf> {
    dirs::data_dir().map(|folder| folder.join("nearmiss"))
}

impl Shelf for PathBuf {
    fn holds(&self, name: &str) -> bool {
        self.join(name).exists()
    }

    fn read(&self, name: &str) -> Result<Vec<u8>, Message> {
        files::read(&self.join(name))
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
