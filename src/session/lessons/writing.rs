//! The tasks whose answer is written: code, and a "why". The progress holds the text, from the first key on.

use super::Attempt;
use crate::document::lesson::{Kind, LONGEST_ANSWER, Outcome, Progress, Reply};
use crate::session::{CodeCommand, MyCode};
use crate::text::Message;

impl Attempt {
    pub fn asks_why(&self) -> bool {
        self.page().task.as_ref().is_some_and(|task| task.kind == Kind::Why)
    }

    pub fn is_written(&self) -> bool {
        self.asks_why() || self.code.is_some()
    }

    /// The code, if its figure is the page's stage.
    pub fn tested_code(&self) -> Option<&MyCode> {
        self.code.as_ref().filter(|code| code.code.test.is_some())
    }

    /// Shows what the progress holds, which a file or another window may have changed.
    pub(in crate::session) fn follow(&mut self, progress: &Progress) {
        if let Some(given) = progress.answer(&self.lesson, self.page_index).filter(|_| self.asks_why()) {
            self.words.clone_from(&given.text);
        }
        if self.lesson.code_task(self.page_index).is_some() {
            let code = self.code.get_or_insert_with(|| MyCode::for_page(&self.lesson, self.page_index));
            code.take_pages(progress.code(&self.lesson));
        }
    }

    pub(super) fn write_words(&mut self, words: String, progress: &mut Progress) -> Result<(), Message> {
        if self.asks_why() {
            self.write_down(&words, progress)?;
            progress.note_finding(&self.lesson, self.page_index, !words.trim().is_empty());
            // Turning the page without a press of "Done" costs nothing.
            if !words.trim().is_empty() {
                progress.note(&self.lesson, self.page_index, |task| task.outcome = Outcome::Solved);
            }
            (self.words, self.reply) = (words, None);
        }
        Ok(())
    }

    pub(super) fn check_words(&mut self, progress: &mut Progress) {
        match self.words.trim() {
            "" => self.reply = Some(Reply::General("reply-empty-words")),
            _ => self.finish(Outcome::Solved, progress),
        }
    }

    pub(super) fn apply_to_code(&mut self, command: CodeCommand, progress: &mut Progress) -> Result<(), Message> {
        match (command, &mut self.code) {
            (_, None) | (CodeCommand::Call(_) | CodeCommand::Choose(_), _) => {}
            (CodeCommand::Write(text), _) => {
                self.write_down(&text, progress)?;
                self.follow(progress);
            }
            (command, Some(code)) => code.apply(command)?,
        }
        self.take_finding(progress);
        Ok(())
    }

    fn write_down(&self, text: &str, progress: &mut Progress) -> Result<(), Message> {
        if text.len() > LONGEST_ANSWER {
            return Err(Message::new("error-answer-too-long").with("kilobytes", LONGEST_ANSWER / 1000));
        }
        progress.write_down(&self.lesson, self.page_index, text);
        Ok(())
    }

    /// Judges its code for one slice.
    pub(in crate::session) fn work(&mut self, progress: &mut Progress) {
        self.code.iter_mut().for_each(MyCode::work);
        self.take_finding(progress);
    }

    /// Code that was typed just before the page is left is still judged.
    pub(super) fn settle(&mut self, progress: &mut Progress) {
        let is_written = progress.answer(&self.lesson, self.page_index).is_some();
        while is_written && self.code.as_ref().is_some_and(MyCode::is_judging) {
            self.work(progress);
        }
    }

    /// The page is done for as long as its code passes.
    fn take_finding(&mut self, progress: &mut Progress) {
        let report = self.code.as_ref().filter(|code| !code.is_judging()).and_then(|code| code.report.as_ref());
        let Some(passes) = report.map(|report| report.finding.passes()) else { return };
        progress.note_finding(&self.lesson, self.page_index, passes);
        match (passes, self.outcome) {
            (true, Outcome::Open | Outcome::Shown) => self.finish(Outcome::Solved, progress),
            (false, Outcome::Solved) => self.outcome = Outcome::Open,
            _ => {}
        }
    }
}
