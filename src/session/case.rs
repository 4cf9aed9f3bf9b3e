//! Looking into a symptom from the gallery, openly or as a mystery.

use super::{Exhibit, Notice, Session, Sheet};
use crate::collision::Rule;
use crate::scene::gallery::Symptom;
use crate::text::Message;

/// A symptom from the gallery that is being looked into.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub symptom: Symptom,
    pub rule: Rule,
    exhibit: Exhibit,
    /// Whether the rule's name is still to be guessed.
    pub is_mystery: bool,
    pub wrong_guesses: Vec<Rule>,
}

impl Session {
    /// The case that the screen on show belongs to.
    pub fn case(&self) -> Option<&Case> {
        self.case
            .as_ref()
            .filter(|case| !self.shows_lessons && case.exhibit == self.bench.exhibit && case.rule == self.bench.rule())
    }

    /// Whether the rule on show must go unnamed. That holds in the Probe too, if a frame is opened there.
    pub fn is_mystery(&self) -> bool {
        self.case.as_ref().is_some_and(|case| !self.shows_lessons && case.is_mystery && case.rule == self.bench.rule())
    }

    pub fn wrong_guesses(&self) -> &[Rule] {
        self.case.as_ref().map_or(&[], |case| &case.wrong_guesses)
    }

    pub(super) fn investigate(&mut self, symptom: Symptom, is_mystery: bool) {
        self.open(symptom.scene());
        let (rule, exhibit) = (self.bench.rule(), self.bench.exhibit);
        self.case = Some(Case { symptom, rule, exhibit, is_mystery, wrong_guesses: Vec::new() });
        self.bench.demonstrate();
    }

    pub(super) fn guess(&mut self, rule: Rule) {
        let Some(case) = &mut self.case else { return };
        if rule == case.rule {
            case.is_mystery = false;
            self.show_sheet(Some(Sheet::Cause));
        } else {
            case.wrong_guesses.push(rule);
            self.notice = Some(Notice::Error(Message::new("notice-wrong-guess")));
        }
    }

    /// A case on another screen stays open, and a mystery there stays one.
    pub(super) fn close_case(&mut self) {
        self.case.take_if(|case| case.exhibit == self.bench.exhibit);
        self.bench.return_to_exact();
    }
}
