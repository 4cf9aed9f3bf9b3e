//! What every pane is given: the session to show, and a way to ask for changes to it.

use std::cell::{Cell, RefCell};

use eframe::egui::Color32;

use super::theme;
use crate::figure::{Area, Palette, Tone};
use crate::picture::Look;
use crate::session::{Command, Screens, Session};
use crate::text::Lang;

pub struct View<'a> {
    pub session: &'a Session,
    pub screens: &'a Screens,
    pub lang: Lang,
    /// Whether "Hide answers" is covering verdicts and results.
    pub is_covered: bool,
    pub look: Look,
    /// The part of the Probe's plane that this frame shows, once its figure has been drawn.
    pub plane_on_screen: Cell<Option<Area>>,
    palette: Cell<Palette>,
    commands: RefCell<Vec<Command>>,
}

impl<'a> View<'a> {
    pub fn new(session: &'a Session) -> Self {
        Self {
            session,
            screens: session.shown(),
            lang: session.preferences.lang,
            is_covered: session.answers_are_covered(),
            look: session.look(),
            plane_on_screen: Cell::default(),
            palette: session.preferences.palette.into(),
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
        theme::colour(self.palette.get(), tone)
    }

    /// Paints in the dark theme's colours, unless high contrast has been asked for.
    pub fn in_the_dark(&self, paint: impl FnOnce()) {
        self.paint_in(
            if self.palette.get() == Palette::HighContrast { Palette::HighContrast } else { Palette::Dark },
            paint,
        );
    }

    /// For marks on a background that is not the theme's.
    pub fn paint_in(&self, palette: Palette, paint: impl FnOnce()) {
        let usual = self.palette.replace(palette);
        paint();
        self.palette.set(usual);
    }

    /// A message with no arguments.
    pub fn say(&self, key: &str) -> String {
        self.lang.format(key, &[])
    }
}
