//! Gathers a class's files from the folders and files that were given.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::files;
use crate::document::reader::LARGEST_FILE;
use crate::marking::{HandIn, MOST_FILES, is_clutter};
use crate::text::Message;

/// `report` is left out, since it may lie among them from an earlier run.
pub fn gather(paths: &[PathBuf], report: Option<&Path>) -> Result<Vec<HandIn>, Message> {
    let (mut found, report) = (Vec::<HandIn>::new(), report.and_then(|path| path.canonicalize().ok()));
    let is_wanted = |entry: &DirEntry| entry.depth() == 0 || !is_clutter(&entry.file_name().to_string_lossy());
    for root in paths {
        // Several folders may be one for each pupil.
        let base = if paths.len() == 1 && root.is_dir() { root } else { root.parent().unwrap_or(root) };
        for entry in WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(is_wanted) {
            let path = entry.as_ref().map_or_else(|error| error.path().unwrap_or(root), DirEntry::path);
            if entry.is_ok() && path.is_dir() || report.is_some() && path.canonicalize().ok() == report {
                continue;
            }
            if found.len() == MOST_FILES {
                return Err(Message::new("error-class-too-large").with("most", MOST_FILES));
            }
            let written = |path: &Path| path.to_string_lossy().replace('\\', "/");
            let name = written(path.strip_prefix(base).unwrap_or(path));
            let name = if found.iter().any(|file| file.name == name) { written(path) } else { name };
            let bytes = match files::is_stream(path) {
                true => Err(Message::new("marks-stray")),
                false => files::read_at_most(path, LARGEST_FILE + 1),
            };
            found.push(HandIn::new(name, bytes));
        }
    }
    match found.as_slice() {
        [] => Err(Message::new("error-class-empty")),
        [HandIn { bytes: Err(cause), .. }] => Err(cause.clone()),
        _ => Ok(found),
    }
}
