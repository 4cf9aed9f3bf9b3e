//! Finds the user's own Python, and runs a game in it under the recorder.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::files;
use crate::document::code::is_python_file;
use crate::document::recording::Recording;
use crate::document::recording::{ENDING, RECORDER, RECORDER_NAME};
use crate::text::Message;

/// Any Python can run it, and says with it what it lacks.
const QUESTION: &str = "import sys
if sys.version_info < (3, 9): sys.exit(41)
import importlib.util
sys.exit(43 if importlib.util.find_spec('pygame') else 42)";
/// How long a game has to end by itself, once it has been interrupted.
const GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    /// Stops the game after so many.
    pub frames: Option<u32>,
    pub python: Option<&'a Path>,
    /// Ends the game when it is set.
    pub interrupted: Option<&'a AtomicBool>,
}

/// How far a Python gets, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fitness {
    Absent,
    TooOld,
    NoPygame,
    Fit,
}

/// Waits until the game has ended, however it does, and gives the recording's bytes.
pub fn record(game: &Path, options: Options) -> Result<Vec<u8>, Message> {
    let folder = tempfile::tempdir().map_err(failed)?;
    let output = folder.path().join("game").with_extension(ENDING);
    record_to(game, &output, options)?;
    files::read(&output)
}

/// The file grows as the game runs, so that it holds the frames so far whatever happens.
pub fn record_to(game: &Path, output: &Path, options: Options) -> Result<(), Message> {
    files::read(game)?;
    let holds_other_work = || {
        let is_other = |bytes: Vec<u8>| !bytes.is_empty() && !Recording::is_one(&bytes);
        !files::has_ending(output, ENDING) && !files::is_stream(output) && files::read(output).is_ok_and(is_other)
    };
    if is_python_file(&files::name(output))
        || holds_other_work()
        || output.canonicalize().is_ok_and(|it| game.canonicalize().ok() == Some(it))
    {
        return Err(Message::new("error-recording-over-code").with("file", output.display()));
    }
    let python = find_python(game, options.python)?;
    files::write(output, b"")?;
    let folder = tempfile::tempdir().map_err(failed)?;
    let recorder = folder.path().join(RECORDER_NAME);
    files::write(&recorder, RECORDER.as_bytes())?;

    let mut destination = OsString::from("--output=");
    destination.push(output);
    let mut command = Command::new(python);
    command.arg(recorder).arg(destination).arg("--tethered").env("PYGAME_HIDE_SUPPORT_PROMPT", "1");
    command.args(options.frames.map(|frames| format!("--frames={frames}"))).arg("--").arg(game);
    command.spawn().and_then(|child| wait(child, options.interrupted)).map_err(failed)?;
    match output.metadata() {
        Ok(file) if file.is_file() && file.len() == 0 => Err(Message::new("error-recorder-silent")),
        _ => Ok(()),
    }
}

fn wait(mut child: Child, interrupted: Option<&AtomicBool>) -> io::Result<()> {
    let mut since: Option<Instant> = None;
    while child.try_wait()?.is_none() {
        if interrupted.is_some_and(|flag| flag.load(Ordering::Relaxed))
            && since.get_or_insert_with(Instant::now).elapsed() > GRACE
        {
            child.kill()?;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    Ok(())
}

fn find_python(game: &Path, given: Option<&Path>) -> Result<PathBuf, Message> {
    let mut best = None;
    for python in given.map_or_else(|| usual_pythons(game), |given| vec![given.to_owned()]) {
        match fitness(&python) {
            Fitness::Fit => return Ok(python),
            found if best.as_ref().is_none_or(|(known, _)| found > *known) => best = Some((found, python)),
            _ => {}
        }
    }
    let (key, python) = match best {
        Some((Fitness::NoPygame, python)) => ("error-no-pygame", python),
        Some((Fitness::TooOld, python)) => ("error-old-python", python),
        Some((_, python)) if given.is_some() => ("error-not-python", python),
        _ => return Err(Message::new("error-no-python")),
    };
    Err(Message::new(key).with("python", python.display()))
}

/// The game's own environment, as PyCharm and VS Code make it, then those on the path, and then Thonny's.
fn usual_pythons(game: &Path) -> Vec<PathBuf> {
    let (inside, names) = match cfg!(windows) {
        true => ("Scripts/python.exe", ["python", "py"]),
        false => ("bin/python", ["python3", "python"]),
    };
    let own = [".venv", "venv"].map(|folder| game.with_file_name(folder).join(inside));
    let thonny = dirs::data_local_dir().filter(|_| cfg!(windows)).map(|data| data.join("Programs/Thonny/python.exe"));
    own.into_iter().chain(names.map(PathBuf::from)).chain(thonny).collect()
}

fn fitness(python: &Path) -> Fitness {
    let mut command = Command::new(python);
    command.args(["-c", QUESTION]).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    match command.status().ok().and_then(|status| status.code()) {
        Some(41) => Fitness::TooOld,
        Some(42) => Fitness::NoPygame,
        Some(43) => Fitness::Fit,
        _ => Fitness::Absent,
    }
}

fn failed(error: io::Error) -> Message {
    Message::new("error-recorder-failed").with("detail", error)
}
