//! How the page tells the program what has happened between frames.

use std::sync::mpsc::Sender;

use eframe::egui::Context;
use wasm_bindgen::prelude::*;

use super::host;
use crate::document::reader::LARGEST_FILE;
use crate::document::recording::LARGEST_RECORDING;
use crate::marking::{self, HandIn};
use crate::session::ClassCommand;
use crate::session::{Command, Notice};
use crate::text::Message;

#[wasm_bindgen]
#[derive(Clone)]
pub struct Inbox {
    answer: Sender<Command>,
    context: Context,
}

impl Inbox {
    pub fn new(answer: Sender<Command>, context: Context) -> Self {
        Self { answer, context }
    }

    /// The same inbox, for the context of another canvas.
    pub fn waking(&self, context: Context) -> Self {
        Self::new(self.answer.clone(), context)
    }

    pub fn send(&self, command: Command) {
        if self.answer.send(command).is_ok() {
            self.ask_for_frame();
        }
    }

    fn ask_for_frame(&self) {
        self.context.request_repaint();
        host::wake();
    }

    pub fn report(&self, error: Message) {
        self.send(Command::Notify(Notice::Error(error)));
    }

    pub fn confirm(&self, message: Message) {
        self.send(Command::Notify(Notice::Done(message)));
    }
}

#[wasm_bindgen]
impl Inbox {
    /// Just past the size limit, so that a huge file is refused without being loaded.
    #[wasm_bindgen(js_name = mostBytes)]
    pub fn most_bytes(&self) -> usize {
        LARGEST_RECORDING + 1
    }

    #[wasm_bindgen(js_name = fileRead)]
    pub fn file_read(&self, name: String, bytes: Vec<u8>) {
        self.send(Command::Load { name, bytes });
    }

    #[wasm_bindgen(js_name = fileRefused)]
    pub fn file_refused(&self, name: String) {
        self.report(Message::new("error-cannot-read").with("file", name).because(Message::new("error-browser-file")));
    }

    /// `sizes` cuts `bytes` into the files, and is negative for one that could not be read.
    #[wasm_bindgen(js_name = classRead)]
    pub fn class_read(&self, names: Vec<String>, sizes: Vec<i32>, bytes: Vec<u8>) {
        let mut bytes = bytes.as_slice();
        let files = names.into_iter().zip(sizes).map(|(name, size)| {
            let own = usize::try_from(size).ok().and_then(|size| bytes.split_off(..size));
            HandIn::new(name, own.map(<[u8]>::to_vec).ok_or_else(|| Message::new("error-browser-file")))
        });
        self.send(ClassCommand::Add(files.collect()).into());
    }

    #[wasm_bindgen(js_name = mostHandInBytes)]
    pub fn most_hand_in_bytes(&self) -> usize {
        LARGEST_FILE + 1
    }

    #[wasm_bindgen(js_name = isClutter)]
    pub fn is_clutter(&self, name: &str) -> bool {
        marking::is_clutter(name)
    }

    #[wasm_bindgen(js_name = mostFiles)]
    pub fn most_files(&self) -> usize {
        marking::MOST_FILES + 1
    }

    #[wasm_bindgen(js_name = linkFollowed)]
    pub fn link_followed(&self, link: String) {
        self.send(Command::OpenLink(link));
    }

    /// eframe looks at the focus in every frame.
    #[wasm_bindgen(js_name = focusMoved)]
    pub fn focus_moved(&self) {
        self.ask_for_frame();
    }

    #[wasm_bindgen(js_name = fullScreenChanged)]
    pub fn full_screen_changed(&self, is_full_screen: bool) {
        self.send(Command::SetFullScreen(is_full_screen));
    }

    #[wasm_bindgen(js_name = fullScreenRefused)]
    pub fn full_screen_refused(&self) {
        self.full_screen_changed(false);
        self.report(Message::new("error-browser-full-screen"));
    }
}
