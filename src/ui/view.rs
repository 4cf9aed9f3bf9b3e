//! What every pane is given: the session to show, and a way to ask for changes to it.

use std::cell::{Cell, RefCell};

use eframe::egui::Color32;

use super::theme;
use crate::figure::{Area, Emphasis, Tone};
use crate::session::{Command, Session, Workbench};
use crate::text::Lang;

pub struct View<'a> {
    pub session: &'a Session,
    pub bench: &'a Workbench,
    pub lang: Lang,
    /// Whether "Hide answers" is covering verdicts and results.
    pub is_covered: bool,
    /// The part of the Probe's plane that this frame shows, once its figure has been drawn.
    pub plane_on_screen: Cell<Option<Area>>,
    commands: RefCell<Vec<Command>>,
}

impl<'a> View<'a> {
    pub fn new(session: &'a Session) -> Self {
        Self {
            session,
            bench: session.shown(),
            lang: session.preferences.lang,
            is_covered: session.answers_are_covered(),
            plane_on_screen: Cell::default(),
            commands: RefCell::default(),
        }
    }

    pub fn send(&self, command: impl Into<Command>) {
        self.commands.borrow_mut().push(command.into());
    }

    pub fn copy(&self, text: String) {
        self.send(Command::Copy(text));
    }

    pub fn into_commands(self) -> Vec<Command> {
        self.commands.into_inner()
    }

    pub fn colour(&self, tone: Tone) -> Color32 {
        theme::colour(self.session.preferences.palette, tone)
    }

    /// A message with no arguments.
    pub fn say(&self, key: &str) -> String {
        self.lang.format(key, &[])
    }

    pub fn emphasis(&self, step: Option<usize>) -> Emphasis {
        Emphasis { step, building: false, hides_answers: self.is_covered }
    }
}
