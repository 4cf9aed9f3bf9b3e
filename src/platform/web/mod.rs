//! The program in a web page, and the effects that the session asks of the browser.

mod host;
mod inbox;
mod mirror;
mod storage;

use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use eframe::egui::{self, ViewportCommand};

use super::store::Store;
use crate::session::{Command, Effect, Session, Start};
use crate::text::Message;
use crate::ui::Window;
use inbox::Inbox;
use storage::LocalStorage;

/// Returns at once; the browser then drives the program.
pub fn run_in_page() {
    let create: eframe::AppCreator = Box::new(|creation| Ok(Box::new(Page::new(&creation.egui_ctx))));
    wasm_bindgen_futures::spawn_local(async {
        let options = eframe::WebOptions { dithering: false, ..Default::default() };
        if let Err(error) = eframe::WebRunner::new().start(host::canvas(), options, create).await {
            host::failed(error);
        }
    });
}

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
        session.start_on(host::starting_link().map_or(Start::Fresh, Start::Link));
        host::started(inbox.clone());
        Self { window: Window::new(context, session), store, inbox, answers }
    }

    fn perform(&mut self, effect: Effect) {
        let downloaded = |name: String| Message::new("notice-downloaded").with("file", name);
        match effect {
            Effect::Open => host::choose_file(),
            Effect::Save { name, bytes } => {
                host::download(&name, &bytes);
                self.inbox.confirm(downloaded(name));
            }
            Effect::SavePage { name, fragment, about } => {
                host::download_page(&name, &fragment);
                self.inbox.confirm(downloaded(name).then(about));
            }
            Effect::CopyLink { fragment, .. } => host::copy_link(&format!("{}#{fragment}", host::address())),
            Effect::Store(update) => self.store.keep(update).into_iter().for_each(|answer| self.inbox.send(answer)),
        }
    }
}

impl eframe::App for Page {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        for effect in self.window.show(ui, self.answers.try_iter().collect()) {
            self.perform(effect);
        }
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        self.window.backdrop()
    }

    /// eframe calls this when the page is left or closed.
    fn save(&mut self, _: &mut dyn eframe::Storage) {
        for effect in self.window.leave() {
            self.perform(effect);
        }
    }

    fn output_hook(&mut self, context: &egui::Context, output: &mut egui::FullOutput) {
        for command in output.viewport_output.values().flat_map(|viewport| &viewport.commands) {
            if let ViewportCommand::Fullscreen(is_wanted) = command {
                host::set_full_screen(*is_wanted);
            }
        }
        let delay = output.viewport_output.values().map(|viewport| viewport.repaint_delay).min();
        host::drew(delay.filter(|delay| *delay < Duration::MAX).map(|delay| delay.as_secs_f64()));
        let session = &self.window.session;
        let tree = &output.platform_output.accesskit_update;
        if let Some(tree) = tree {
            mirror::mirror(tree, session.preferences.lang);
        }
        // Nobody can listen to sixty descriptions a second, so none is made during a game or a drag.
        if session.shown().is_playing() || session.shown().probe.is_dragging() {
            context.disable_accesskit();
        } else if tree.is_none() {
            context.enable_accesskit();
            context.request_repaint();
        }
    }
}
