//! Looking into a symptom from the gallery, openly or as a mystery.

use super::{Notice, Session, Sheet};
use crate::collision::Rule;
use crate::scene::gallery::Symptom;
use crate::text::Message;

/// A symptom from the gallery that is being looked into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub symptom: Symptom,
    rule: Rule,
    kind: &'static str,
}

impl Case {
    pub(super) fn new(symptom: Symptom) -> Self {
        let scene = symptom.scene();
        Self { symptom, rule: scene.rule(), kind: scene.kind() }
    }
}

impl Session {
    /// The case that the screen on show belongs to.
    pub fn case(&self) -> Option<&Case> {
        let shown = (self.bench.exhibit.name(), self.bench.rule());
        self.case.as_ref().filter(|case| !self.shows_lessons && (case.kind, case.rule) == shown)
    }

    /// Whether the rule on show must go unnamed.
    pub fn is_mystery(&self) -> bool {
        self.shown().is_mystery()
    }

    pub fn wrong_guesses(&self) -> &[Rule] {
        &self.wrong_guesses
    }

    /// `mystery` is the seed of its numbers.
    pub(super) fn investigate(&mut self, symptom: Symptom, mystery: Option<u32>) {
        self.open(mystery.map_or_else(|| symptom.scene(), |seed| symptom.mystery(seed)));
        self.case = Some(Case::new(symptom));
        self.bench.demonstrate();
    }

    pub(super) fn guess(&mut self, rule: Rule) {
        if rule == self.bench.rule() {
            self.bench.solve_mystery();
            self.wrong_guesses.clear();
            self.show_sheet(Some(Sheet::Cause));
        } else {
            self.wrong_guesses.push(rule);
            self.notify(Notice::Error(Message::new("notice-wrong-guess")));
        }
    }

    /// A case on another screen stays open. A later reset does not bring the faulty rule back.
    pub(super) fn close_case(&mut self) {
        self.case.take_if(|case| case.kind == self.bench.exhibit.name());
        self.bench.set_rule(Rule::Exact);
        self.bench.forget_start();
    }
}
