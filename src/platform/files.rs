//! Reading and writing users' files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::scene::LARGEST_FILE;
use crate::text::Message;

/// Stops just past the size limit, so that the reader can refuse a huge file without loading it.
pub fn read(path: &Path) -> Result<Vec<u8>, Message> {
    read_at_most(path, LARGEST_FILE + 1)
}

pub(super) fn read_at_most(path: &Path, most_bytes: usize) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    let reading = File::open(path).and_then(|file| file.take(most_bytes as u64).read_to_end(&mut bytes));
    reading.map(|_| bytes).map_err(|error| failure("error-cannot-read", path, &error))
}

/// Writes under a temporary name and then renames, so that a failure leaves the old file whole.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    replace(path, bytes).map_err(|error| failure("error-cannot-write", path, &error))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Through a link, the file that it points to is replaced, and the link stays.
    let path = &fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    let mut file = tempfile::Builder::new().prefix(".nearmiss").make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(path) {
        if old.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|failure| failure.error)
}

fn failure(key: &str, path: &Path, error: &io::Error) -> Message {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => Message::new("error-io-not-found"),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Message::new("error-io-denied"),
        io::ErrorKind::StorageFull => Message::new("error-io-full"),
        io::ErrorKind::IsADirectory => Message::new("error-io-folder"),
        _ => Message::new("error-io-other").with("detail", error),
    };
    Message::new(key).with("file", path.display()).because(cause)
}
