//! The program in a web page, and the effects that the session asks of the browser.

mod canvas;
mod exit;
mod host;
mod inbox;
mod mirror;
mod storage;

use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use eframe::egui::{self, OutputCommand, ViewportCommand};

use super::store::Store;
use crate::document::lesson::Progress;
use crate::document::recording::RECORDER_NAME;
use crate::session::{Command, Effect, GameCommand, ProbeCommand, Session, Start, Update};
use crate::text::Message;
use crate::ui::Window;
pub use canvas::run_in_page;
use inbox::Inbox;
use storage::LocalStorage;

struct Page {
    window: Window,
    store: Store<LocalStorage>,
    inbox: Inbox,
    answers: Receiver<Command>,
}

impl Page {
    fn new(context: &egui::Context) -> Self {
        let (answer, answers) = channel();
        let inbox = Inbox::new(answer, context.clone());
        let mut session = Session::speaking(host::languages());
        session.is_web_page = true;
        let store = Store::open(LocalStorage, &mut session);
        session.start_on(host::take_link().map_or(Start::Fresh, Start::Link));
        let mut window = Window::new(context, session);
        // A browser is slow to get to its second frame, so the first waits a little for the findings.
        window.work(25);
        Self { window, store, inbox, answers }
    }

    /// Carries on with the same session on another canvas.
    fn moved_to(self, context: &egui::Context) -> Self {
        let inbox = self.inbox.waking(context.clone());
        // Whoever was playing or dragging has had to let go.
        inbox.send(GameCommand::Play(false).into());
        inbox.send(ProbeCommand::Release.into());
        Self { window: Window::new(context, self.window.session), inbox, ..self }
    }

    fn show(&mut self, ui: &mut egui::Ui) {
        self.window.follow_size(ui.ctx());
        for effect in self.window.show(ui, self.answers.try_iter().collect()) {
            self.perform(effect);
        }
        if host::is_framed() {
            host::set_at_exit(exit::has_focus(ui, self.window.session.preferences.lang));
        }
    }

    /// For when there may be no other frame.
    fn store_work(&mut self) {
        for effect in self.window.leave() {
            self.perform(effect);
        }
    }

    fn perform(&mut self, effect: Effect) {
        let downloaded = |name: String| Message::new("notice-downloaded").with("file", name);
        match effect {
            Effect::Open => host::choose_file(false),
            // Only the desktop offers it.
            Effect::Record => {}
            Effect::OpenClass => host::choose_file(true),
            Effect::Save { name, bytes } => {
                host::download(&name, &bytes);
                // The recorder comes with a notice of its own, on how to run it.
                if name != RECORDER_NAME {
                    self.inbox.confirm(downloaded(name));
                }
            }
            Effect::SavePage { name, fragment, about } => {
                host::download_page(&name, &fragment);
                self.inbox.confirm(downloaded(name).then(about));
            }
            Effect::Copy { text } => self.copy(&text, Message::new("notice-copied")),
            Effect::CopyLink { fragment, about } => {
                let address = host::address();
                let key = if address.starts_with("http") { "notice-link-copied" } else { "notice-link-copied-local" };
                self.copy(&format!("{address}#{fragment}"), Message::new(key).then(about));
            }
            Effect::Store(update) => {
                // Firefox puts the question to the user, so it waits until there is progress to lose.
                if matches!(&update, Update::Progress(progress) if *progress != Progress::default()) {
                    host::ask_for_lasting_storage();
                }
                self.store.keep(update).into_iter().for_each(|answer| self.inbox.send(answer));
            }
        }
    }

    fn copy(&self, text: &str, confirmation: Message) {
        let (inbox, copying) = (self.inbox.clone(), host::copy(text));
        wasm_bindgen_futures::spawn_local(async move {
            if copying.await.is_ok_and(|is_copied| is_copied.is_truthy()) {
                inbox.confirm(confirmation);
            } else {
                inbox.report(Message::new("error-browser-clipboard"));
            }
        });
    }

    /// Hands the page the parts of a frame's output that eframe drops, or cannot always deliver.
    fn pass_on(&self, context: &egui::Context, output: &mut egui::FullOutput) {
        output.platform_output.commands.retain(|command| {
            let OutputCommand::CopyText(text) = command else { return true };
            _ = host::copy(text);
            false
        });
        for command in output.viewport_output.values().flat_map(|viewport| &viewport.commands) {
            if let ViewportCommand::Fullscreen(is_wanted) = command {
                host::set_full_screen(*is_wanted);
            }
        }
        let delay = output.viewport_output.values().map(|viewport| viewport.repaint_delay).min();
        host::drew(delay.filter(|delay| *delay < Duration::MAX).map(|delay| delay.as_secs_f64()));
        let session = &self.window.session;
        if session.is_working() {
            host::work_soon();
        }
        let tree = &output.platform_output.accesskit_update;
        if let Some(tree) = tree {
            mirror::mirror(tree, session.preferences.lang);
        }
        // Nobody can listen to sixty descriptions a second, so none is made during a game or a drag.
        if session.is_moving() && session.shown_replay().is_some()
            || session.shown().is_playing()
            || session.shown().probe.is_dragging()
        {
            context.disable_accesskit();
        } else if tree.is_none() {
            context.enable_accesskit();
            context.request_repaint();
        }
    }
}
