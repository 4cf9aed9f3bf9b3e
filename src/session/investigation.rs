//! Looking into a symptom from the gallery, openly or as a mystery.

use super::Replay;
use super::Tab;
use super::{Notice, Screen, Session, Sheet};
use crate::collision::Shapes;
use crate::document::scene::gallery::Symptom;
use crate::rule::Rule;
use crate::text::Message;

/// A symptom from the gallery that is being looked into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Investigation {
    pub symptom: Symptom,
    rule: Rule,
    kind: &'static str,
}

impl Investigation {
    pub(super) fn new(symptom: Symptom) -> Self {
        let (rule, kind) = symptom.rule_and_kind();
        Self { symptom, rule, kind }
    }
}

impl Session {
    /// The investigation that the screen on show belongs to.
    pub fn investigation(&self) -> Option<&Investigation> {
        let shown = (self.screens.screen.name(), self.screens.rule());
        self.investigation
            .as_ref()
            .filter(|investigation| self.tab == Tab::Screen && (investigation.kind, &investigation.rule) == shown)
    }

    /// Whether the rule on show must go unnamed.
    pub fn is_mystery(&self) -> bool {
        self.shown().is_mystery()
    }

    /// The mistake on show whose cause and cure may be told, with shapes that it is about.
    pub fn cause(&self) -> Option<(Rule, Shapes)> {
        let (rule, can_tell) = (self.shown().rule(), || self.shown().rule().has_cause() && !self.is_mystery());
        self.shown_replay()
            .map_or_else(|| can_tell().then(|| (rule.clone(), self.shown().frozen().shapes)), Replay::mistake)
    }

    pub fn wrong_guesses(&self) -> &[Rule] {
        &self.wrong_guesses
    }

    /// `mystery` is the seed of its numbers.
    pub(super) fn investigate(&mut self, symptom: Symptom, mystery: Option<u32>) {
        self.open(mystery.map_or_else(|| symptom.scene(), |seed| symptom.mystery(seed)));
        self.investigation = Some(Investigation::new(symptom));
        self.screens.demonstrate();
    }

    pub(super) fn guess(&mut self, rule: Rule) {
        if rule == *self.screens.rule() {
            self.screens.solve_mystery();
            self.wrong_guesses.clear();
            self.show_sheet(Some(Sheet::Cause));
        } else {
            self.wrong_guesses.push(rule);
            self.notify(Notice::Error(Message::new("notice-wrong-guess")));
        }
    }

    /// One on another screen stays open.
    pub(super) fn forget_investigation_of(&mut self, kind: &str) {
        self.investigation.take_if(|investigation| investigation.kind == kind);
        self.wrong_guesses.clear();
    }

    /// A later reset does not bring the faulty rule back, and playing again leaves the symptom's scene.
    pub(super) fn close_investigation(&mut self) {
        match self.investigation().map(|_| self.screens.screen) {
            Some(Screen::Flappy) => self.screens.flappy.is_left_over = true,
            Some(Screen::Pong) => self.screens.pong.is_left_over = true,
            _ => {}
        }
        self.forget_investigation_of(self.screens.screen.name());
        self.screens.set_rule(Rule::EXACT);
        self.screens.forget_start();
    }
}
