//! Reading and writing users' files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::document::recording::LARGEST_RECORDING;
use crate::text::Message;

/// Stops just past the largest size limit, so that the reader can refuse a huge file without loading it.
pub fn read(path: &Path) -> Result<Vec<u8>, Message> {
    read_at_most(path, LARGEST_RECORDING + 1)
}

pub(super) fn read_at_most(path: &Path, most_bytes: usize) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    let reading = File::open(path).and_then(|file| file.take(most_bytes as u64).read_to_end(&mut bytes));
    reading.map(|_| bytes).map_err(|error| failure("error-cannot-read", path, &error))
}

/// Replaces a file whole or not at all. A stream is written into.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    let written = if is_standard_output(path) {
        io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())
    } else if is_stream(path) {
        File::options().write(true).open(path).and_then(|mut stream| stream.write_all(bytes))
    } else {
        replace(path, bytes)
    };
    written.map_err(|error| failure("error-cannot-write", path, &error))
}

/// A pipe, a device, or whatever standard output has been sent to.
pub fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir()) || is_standard_output(path)
}

#[cfg(unix)]
fn is_standard_output(path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let identity = |path: &Path| fs::metadata(path).ok().map(|found| (found.dev(), found.ino()));
    identity(path).is_some_and(|own| Some(own) == identity(Path::new("/dev/stdout")))
}

#[cfg(not(unix))]
fn is_standard_output(_: &Path) -> bool {
    false
}

pub fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

/// Where to save, by a dialog that may add no ending. Without its ending a file is not listed when it is to be
/// opened. The dialog has not asked about replacing a file of the longer name, so it is shown again with that name.
pub fn place_to_save(suggested: &Path, mut choose: impl FnMut(&Path) -> Option<PathBuf>) -> Option<PathBuf> {
    let ending = suggested.extension()?.to_string_lossy();
    let mut path = choose(suggested)?;
    while !has_ending(&path, &ending) && path.add_extension(&*ending) {
        if path.exists() {
            path = choose(&path)?;
        }
    }
    Some(path)
}

/// Writes under a temporary name and then renames, so that a failure leaves the old file whole.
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

pub(super) fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
