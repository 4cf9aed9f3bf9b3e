//! Opening and saving on the desktop. A dialog blocks, so each is handed back as work for another thread.

use std::cell::Cell;
use std::path::{Path, PathBuf};

use rfd::FileDialog;

use super::files;
use super::hand_ins;
use super::recorder;
use super::watcher::Watcher;
use crate::document::code::is_python_file;
use crate::document::recording::ENDING;
use crate::say;
use crate::session::ClassCommand;
use crate::session::{Command, Notice};
use crate::text::{Lang, Message};

pub fn open(parent: &eframe::Frame, lang: Lang, watcher: Watcher) -> impl FnOnce() -> Option<Command> + Send + use<> {
    // Linux's dialogs tell capitals apart, and Notepad adds its own ending.
    let endings = ["toml", "py", "pyw", "nmrec", "txt"].map(|ending| [ending.to_owned(), ending.to_uppercase()]);
    let dialog = FileDialog::new().set_parent(parent).add_filter(say!(lang, "file-kind-any"), endings.as_flattened());
    move || ask(|| dialog.pick_file(), |path| load(&path, &watcher))
}

pub fn open_class(parent: &eframe::Frame) -> impl FnOnce() -> Option<Command> + Send + use<> {
    let dialog = FileDialog::new().set_parent(parent);
    move || ask(|| dialog.pick_files(), |paths| load_class(&paths))
}

/// `tell` is told when the game starts.
pub fn record<T: Fn(Command) + Send>(
    parent: &eframe::Frame,
    lang: Lang,
    tell: T,
) -> impl FnOnce() -> Option<Command> + Send + use<T> {
    let dialog = dialog(parent, "py", lang).set_title(say!(lang, "record-my-game"));
    move || {
        ask(
            || dialog.pick_file(),
            |game| {
                let name = files::name(&game);
                tell(Command::Notify(Notice::Done(Message::new("recorder-running").with("file", &name))));
                match recorder::record(&game, Default::default()) {
                    Ok(bytes) => Command::Load { name: files::name(&game.with_extension(ENDING)), bytes },
                    Err(message) => report(message),
                }
            },
        )
    }
}

pub fn save(
    parent: &eframe::Frame,
    lang: Lang,
    name: String,
    bytes: Vec<u8>,
    watcher: Watcher,
) -> impl FnOnce() -> Option<Command> + Send + use<> {
    let dialog = dialog(parent, name.rsplit('.').next().unwrap_or_default(), lang);
    let choose = move |suggested: &Path| {
        let dialog = dialog.clone().set_file_name(files::name(suggested));
        suggested
            .parent()
            .filter(|folder| folder.is_dir())
            .into_iter()
            .fold(dialog, FileDialog::set_directory)
            .save_file()
    };
    move || ask(|| files::place_to_save(Path::new(&name), choose), |path| store(&path, bytes, &watcher))
}

/// Without a parent, it could get lost behind the window.
fn dialog(parent: &eframe::Frame, ending: &str, lang: Lang) -> FileDialog {
    FileDialog::new().set_parent(parent).add_filter(say!(lang, format!("file-kind-{ending}")), &[ending])
}

/// rfd answers a dialog that cannot open as it does a cancelled one, and tells them apart only in its log.
struct Failures;

thread_local!(static HAS_FAILED: Cell<bool> = const { Cell::new(false) });

impl log::Log for Failures {
    fn enabled(&self, about: &log::Metadata) -> bool {
        about.target().starts_with("rfd")
    }

    /// The portal's error is followed by a warning when zenity is tried in its place.
    fn log(&self, record: &log::Record) {
        HAS_FAILED.set(self.enabled(record.metadata()) && record.level() == log::Level::Error);
    }

    fn flush(&self) {}
}

pub fn listen_for_failures() {
    _ = log::set_logger(&Failures).map(|()| log::set_max_level(log::LevelFilter::Warn));
}

fn ask<T>(choose: impl FnOnce() -> Option<T>, act: impl FnOnce(T) -> Command) -> Option<Command> {
    let never_opened = || report(Message::new("error-no-dialog"));
    choose().map(act).or_else(|| HAS_FAILED.get().then(never_opened))
}

/// A folder, or more than one file, is a class.
pub fn load_dropped(paths: &[PathBuf], watcher: &Watcher) -> Command {
    match paths {
        [path] if !path.is_dir() => load(path, watcher),
        _ => load_class(paths),
    }
}

fn load_class(paths: &[PathBuf]) -> Command {
    hand_ins::gather(paths, None).map_or_else(report, |files| ClassCommand::Add(files).into())
}

fn load(path: &Path, watcher: &Watcher) -> Command {
    match files::read(path) {
        Ok(bytes) => {
            watcher.follow(path);
            Command::Load { name: files::name(path), bytes }
        }
        Err(message) => report(message),
    }
}

fn store(path: &Path, bytes: Vec<u8>, watcher: &Watcher) -> Command {
    let name = files::name(path);
    match files::write(path, &bytes) {
        Ok(()) if is_python_file(&name) => {
            watcher.follow(path);
            Command::SavedCode { name, bytes }
        }
        Ok(()) => Command::Notify(Notice::Done(Message::new("notice-saved").with("file", name))),
        Err(message) => report(message),
    }
}

fn report(error: Message) -> Command {
    Command::Notify(Notice::Error(error))
}
