//! The desktop window, and the effects that the session asks of the desktop.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use eframe::egui;

use super::scribe::Scribe;
use super::store::Store;
use super::{files, folder};
use crate::say;
use crate::session::{Command, Effect, Notice, Session, Start};
use crate::text::{Lang, Message};
use crate::ui::Window;

/// Nearmiss is hosted nowhere, so a link from the desktop is relative to a copy of the web page.
const PAGE_NAME: &str = "nearmiss.html";

/// Runs until the window is closed. An error is ready for standard error.
pub fn open_window(start: Start, lang: Option<Lang>) -> Result<(), String> {
    let mut session = Session::speaking(sys_locale::get_locales());
    let store = folder::of_user().map(|folder| Store::open(folder, &mut session));
    session.start_on(start);
    let lang = lang.unwrap_or(session.preferences.lang);
    session.speak_for_now(lang);
    let viewport =
        egui::ViewportBuilder::default().with_inner_size([1280.0, 720.0]).with_min_inner_size([390.0, 400.0]);
    let options = eframe::NativeOptions { viewport: viewport.with_app_id("nearmiss"), ..Default::default() };
    let create: eframe::AppCreator = Box::new(|creation| {
        let (answer, answers) = channel();
        let scribe = store.map(|store| Scribe::new(store, answering(&answer, &creation.egui_ctx)));
        Ok(Box::new(Desktop { window: Window::new(&creation.egui_ctx, session), scribe, answer, answers }))
    });
    eframe::run_native("Nearmiss", options, create).map_err(|error| {
        if matches!(error, eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_)) {
            return say!(lang, "error-no-display");
        }
        let sentence = say!(lang, "error-no-graphics");
        // Started by a double click, the program has no terminal to say it in.
        if !io::stderr().is_terminal() {
            rfd::MessageDialog::new().set_title("Nearmiss").set_description(&sentence).show();
        }
        sentence
    })
}

/// Lets another thread hand the session a command.
fn answering(answer: &Sender<Command>, context: &egui::Context) -> impl Fn(Command) + Send + use<> {
    let (answer, context) = (answer.clone(), context.clone());
    move |command| {
        if answer.send(command).is_ok() {
            context.request_repaint();
        }
    }
}

struct Desktop {
    window: Window,
    scribe: Option<Scribe>,
    /// Dialogs run on their own threads, and send back what came of them.
    answer: Sender<Command>,
    answers: Receiver<Command>,
}

impl eframe::App for Desktop {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let dropped = ui.input(|input| input.raw.dropped_files.first().map(|file| load(file.path())));
        let answers = self.answers.try_iter().chain(dropped).collect();
        for effect in self.window.show(ui, answers) {
            self.perform(effect, ui.ctx());
        }
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        self.window.backdrop()
    }
}

impl Desktop {
    fn perform(&self, effect: Effect, context: &egui::Context) {
        let (answer, lang) = (answering(&self.answer, context), self.window.session.preferences.lang);
        let on_thread =
            |work: Box<dyn FnOnce() -> Option<Command> + Send>| _ = std::thread::spawn(move || work().map(answer));
        match effect {
            Effect::Store(update) => self.scribe.iter().for_each(|scribe| scribe.keep(update.clone())),
            Effect::CopyLink { fragment, about } => {
                context.copy_text(format!("{PAGE_NAME}#{fragment}"));
                on_thread(Box::new(|| {
                    Some(Command::Notify(Notice::Done(Message::new("notice-link-copied-bare").then(about))))
                }));
            }
            // Only the web page offers it.
            Effect::SavePage { .. } => {}
            Effect::Open => on_thread(Box::new(move || ask(|| dialog("toml", lang).pick_file(), |path| load(&path)))),
            Effect::Save { name, bytes } => on_thread(Box::new(move || {
                let extension = name.rsplit('.').next().unwrap_or_default();
                ask(
                    || dialog(extension, lang).set_file_name(&name).save_file(),
                    |path| store(&with_ending(path, extension), &bytes),
                )
            })),
        }
    }
}

fn dialog(extension: &str, lang: Lang) -> rfd::FileDialog {
    rfd::FileDialog::new().add_filter(say!(lang, format!("file-kind-{extension}")), &[extension])
}

/// A dialog that cannot open looks like one that was cancelled, except that nobody cancels so fast.
fn ask(choose: impl FnOnce() -> Option<PathBuf>, act: impl FnOnce(PathBuf) -> Command) -> Option<Command> {
    let asked = Instant::now();
    let never_opened = || Command::Notify(Notice::Error(Message::new("error-no-dialog")));
    choose().map(act).or_else(|| (asked.elapsed() < Duration::from_millis(400)).then(never_opened))
}

/// Without its ending, a file would not be listed when it is to be opened. The dialog has not asked about
/// replacing a file of the longer name, so that is never done.
fn with_ending(path: PathBuf, extension: &str) -> PathBuf {
    Some(path.with_extension(extension)).filter(|longer| path.extension().is_none() && !longer.exists()).unwrap_or(path)
}

fn load(path: &Path) -> Command {
    match files::read(path) {
        Ok(bytes) => Command::Load { name: file_name(path), bytes },
        Err(message) => Command::Notify(Notice::Error(message)),
    }
}

fn store(path: &Path, bytes: &[u8]) -> Command {
    Command::Notify(match files::write(path, bytes) {
        Ok(()) => Notice::Done(Message::new("notice-saved").with("file", file_name(path))),
        Err(message) => Notice::Error(message),
    })
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
