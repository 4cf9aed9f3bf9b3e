//! The desktop window, and the effects that the session asks of the desktop.

use std::sync::mpsc::{Receiver, Sender, channel};

use eframe::egui;

use super::launch::Launch;
use super::store::Store;
use super::store_thread::StoreThread;
use super::watcher::Watcher;
use super::{dialogs, display, folder};
use crate::say;
use crate::session::{Command, Effect, Notice, Session, Start};
use crate::text::{Lang, Message};
use crate::ui::Window;

/// Nearmiss is hosted nowhere, so a link from the desktop is relative to a copy of the web page.
const PAGE_NAME: &str = "nearmiss.html";

/// Runs until the window is closed. An error is ready for standard error.
pub fn open_window(start: Result<Start, Message>, lang: Option<Lang>) -> Result<(), String> {
    let launch = Launch::settle();
    dialogs::listen_for_failures();
    run(start, lang).inspect_err(|sentence| launch.complain(sentence))
}

fn run(start: Result<Start, Message>, lang: Option<Lang>) -> Result<(), String> {
    let mut session = Session::speaking(sys_locale::get_locales());
    let start = display::check_libraries().and(start);
    let start = start.map_err(|refusal| refusal.text(lang.unwrap_or(session.preferences.lang)))?;
    let store = folder::of_user().map(|folder| Store::open(folder, &mut session));
    let watched = if let Start::Code(path, _) = &start { Some(path.clone()) } else { None };
    session.start_on(start);
    let lang = lang.unwrap_or(session.preferences.lang);
    session.speak_for_now(lang);
    let viewport =
        egui::ViewportBuilder::default().with_inner_size([1280.0, 720.0]).with_min_inner_size([390.0, 400.0]);
    let options = eframe::NativeOptions { viewport: viewport.with_app_id("nearmiss"), ..Default::default() };
    let create: eframe::AppCreator = Box::new(|creation| {
        let (answer, answers) = channel();
        let store_thread = store.map(|store| StoreThread::new(store, answering(&answer, &creation.egui_ctx)));
        let watcher = Watcher::new(answering(&answer, &creation.egui_ctx));
        watched.iter().for_each(|path| watcher.follow(path));
        Ok(Box::new(Desktop {
            window: Window::new(&creation.egui_ctx, session),
            store_thread,
            watcher,
            answer,
            answers,
        }))
    });
    eframe::run_native("Nearmiss", options, create).map_err(|error| match error {
        eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => say!(lang, "error-no-display"),
        _ => say!(lang, "error-no-graphics"),
    })
}

/// Lets another thread hand the session a command.
fn answering(answer: &Sender<Command>, context: &egui::Context) -> impl Fn(Command) + Send + Sync + use<> {
    let (answer, context) = (answer.clone(), context.clone());
    move |command| {
        if answer.send(command).is_ok() {
            context.request_repaint();
        }
    }
}

struct Desktop {
    window: Window,
    store_thread: Option<StoreThread>,
    watcher: Watcher,
    /// Dialogs run on their own threads, and send back what came of them.
    answer: Sender<Command>,
    answers: Receiver<Command>,
}

impl eframe::App for Desktop {
    /// A minimised or covered window is not drawn, and so would store nothing.
    fn logic(&mut self, context: &egui::Context, frame: &mut eframe::Frame) {
        if context.input(|input| input.viewport().visible() == Some(false)) {
            self.window.leave().into_iter().for_each(|effect| self.perform(effect, context, frame));
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        let paths = ui.input(|input| Vec::from_iter(input.raw.dropped_files.iter().map(|file| file.path().to_owned())));
        let dropped = (!paths.is_empty()).then(|| dialogs::load_dropped(&paths, &self.watcher));
        let answers = self.answers.try_iter().chain(dropped).collect();
        self.window.follow_size(ui.ctx());
        for effect in self.window.show(ui, answers) {
            self.perform(effect, ui.ctx(), frame);
        }
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        self.window.backdrop()
    }
}

impl Desktop {
    fn perform(&self, effect: Effect, context: &egui::Context, frame: &eframe::Frame) {
        let (answer, lang) = (answering(&self.answer, context), self.window.session.preferences.lang);
        match effect {
            Effect::Store(update) => {
                self.store_thread.iter().for_each(|store_thread| store_thread.keep(update.clone()))
            }
            Effect::Copy { text } => answer(copy(context, text, Message::new("notice-copied"))),
            Effect::CopyLink { fragment, about } => {
                let confirmation = Message::new("notice-link-copied-bare").then(about);
                answer(copy(context, format!("{PAGE_NAME}#{fragment}"), confirmation))
            }
            // Only the web page offers it.
            Effect::SavePage { .. } => {}
            Effect::Open => on_thread(dialogs::open(frame, lang, self.watcher.clone()), answer),
            Effect::Record => on_thread(dialogs::record(frame, lang, answering(&self.answer, context)), answer),
            Effect::OpenClass => on_thread(dialogs::open_class(frame), answer),
            Effect::Save { name, bytes } => {
                on_thread(dialogs::save(frame, lang, name, bytes, self.watcher.clone()), answer)
            }
        }
    }
}

fn on_thread(work: impl FnOnce() -> Option<Command> + Send + 'static, answer: impl Fn(Command) + Send + 'static) {
    std::thread::spawn(move || work().map(answer));
}

/// Returns the notice of what came of it.
fn copy(context: &egui::Context, text: String, confirmation: Message) -> Command {
    // Wayland takes text only through the window's own connection, and gives no answer.
    let copied = if display::is_wayland() {
        context.copy_text(text);
        Ok(())
    } else {
        arboard::Clipboard::new().and_then(|mut clipboard| clipboard.set_text(text))
    };
    Command::Notify(copied.map_or(Notice::Error(Message::new("error-clipboard")), |()| Notice::Done(confirmation)))
}
