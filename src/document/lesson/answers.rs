//! The answers and the code that a pupil's progress holds.

use super::given::Kept;
use super::{Given, Lesson, Outcome, Progress};

impl Progress {
    pub fn answer(&self, lesson: &Lesson, page: usize) -> Option<&Given> {
        self.kept(lesson, page).map(|kept| &kept.given)
    }

    /// By page, as [`Lesson::judge_code`] and [`Lesson::program`] take it.
    pub fn code(&self, lesson: &Lesson) -> Vec<Option<String>> {
        let code = |page| lesson.code_task(page).and(self.answer(lesson, page)).map(|given| given.text.clone());
        (0..lesson.pages.len()).map(code).collect()
    }

    /// Whether another window or computer had other code or words for this task.
    pub fn has_other_version(&self, lesson: &Lesson, page: usize) -> bool {
        self.kept(lesson, page).is_some_and(|kept| !kept.versions.is_empty())
    }

    fn kept(&self, lesson: &Lesson, page: usize) -> Option<&Kept> {
        self.places(lesson, page).find_map(|(record, page)| record.answers.get(&page))
    }

    /// Keeps an answer that has been judged, unless the task has ended before.
    pub fn give(&mut self, lesson: &Lesson, page: usize, text: &str, is_wrong: bool) {
        if self.task(lesson, page).outcome == Outcome::Open {
            self.change_answer(lesson, page, |kept| kept.set(text, is_wrong));
        }
    }

    /// Keeps code or a written answer, which can always be improved.
    pub fn write_down(&mut self, lesson: &Lesson, page: usize, text: &str) {
        self.change_answer(lesson, page, |kept| kept.set(text, false));
    }

    /// Notes how what is written on the page has fared, if anything is.
    pub fn note_finding(&mut self, lesson: &Lesson, page: usize, passes: bool) {
        if self.kept(lesson, page).is_some_and(|kept| kept.fails == passes) {
            self.change_answer(lesson, page, |kept| kept.fails = !passes);
        }
    }

    /// The code pages that have no code, or none that passes.
    pub fn unfinished_code<'a>(&'a self, lesson: &'a Lesson) -> impl Iterator<Item = usize> + 'a {
        lesson.code_tasks().map(|(page, _)| page).filter(|page| self.kept(lesson, *page).is_none_or(|kept| kept.fails))
    }

    /// Code that has been broken since it was solved does not count.
    pub fn is_solved(&self, lesson: &Lesson, page: usize) -> bool {
        self.task(lesson, page).outcome == Outcome::Solved && self.kept(lesson, page).is_none_or(|kept| !kept.fails)
    }

    pub fn take_other_version(&mut self, lesson: &Lesson, page: usize) {
        if self.has_other_version(lesson, page) {
            self.change_answer(lesson, page, Kept::take_next_version);
        }
    }

    fn change_answer(&mut self, lesson: &Lesson, page: usize, change: impl FnOnce(&mut Kept)) {
        let kept = self.record(lesson).answers.entry(page).or_default();
        change(kept);
        let kept = kept.clone();
        for record in self.lessons.values_mut() {
            let page = lesson.fingerprint(page).and_then(|print| record.page_of(print));
            record.answers.extend(page.map(|page| (page, kept.clone())));
        }
    }
}
