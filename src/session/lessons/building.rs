//! Joins a page's preview to the pupil's code, and to the rest of the session.

use super::{Attempt, Course, Preview, PreviewCommand};
use crate::document::lesson::{Lesson, Outcome};
use crate::session::Session;

/// A building course shows its game, except where a test or a task has a figure of its own.
pub(super) fn preview_for(lesson: &Lesson, page: usize) -> Option<Preview> {
    let is_shown = match lesson.code_task(page) {
        Some(task) => task.test().is_none(),
        None => lesson.pages[page].task.is_none() && lesson.code_tasks().any(|(earlier, _)| earlier < page),
    };
    lesson.game.filter(|_| is_shown).map(Preview::new)
}

impl Attempt {
    /// Whether this is the last page, or one after all the code.
    pub fn has_whole_game(&self) -> bool {
        self.page_index + 1 == self.lesson.pages.len()
            || self.lesson.code_tasks().all(|(page, _)| page < self.page_index)
    }
}

impl Course {
    pub(super) fn apply_to_preview(&mut self, command: PreviewCommand) {
        if let Some(Attempt { lesson, page_index, preview: Some(preview), .. }) = &mut self.attempt {
            let mut codes = self.progress.code(lesson);
            codes.truncate(*page_index + 1);
            preview.apply(command, lesson, codes);
        }
    }
}

impl Session {
    /// The numbers of the earlier pages whose code is not right yet, if there are any.
    pub fn pages_still_to_do(&self) -> Option<String> {
        let attempt = self.attempt()?;
        let earlier = self.course.progress.unfinished_code(&attempt.lesson).filter(|page| *page < attempt.page_index);
        Some(Vec::from_iter(earlier.map(|page| (page + 1).to_string())).join(", ")).filter(|pages| !pages.is_empty())
    }

    pub fn preview(&self) -> Option<&Preview> {
        self.attempt()?.preview.as_ref()
    }

    pub(in crate::session) fn preview_mut(&mut self) -> Option<&mut Preview> {
        let is_shown = self.shows_lessons();
        self.course.attempt.as_mut().filter(|_| is_shown)?.preview.as_mut()
    }

    /// Judges the page's code for one slice. When it first passes, the game shows what it has gained.
    pub(in crate::session) fn work_on_lesson(&mut self) {
        let is_open = |course: &Course| {
            let outcome = |attempt: &Attempt| course.progress.task(&attempt.lesson, attempt.page_index).outcome;
            course.attempt.as_ref().map(outcome) == Some(Outcome::Open)
        };
        let was_open = is_open(&self.course);
        self.course.work();
        if was_open && !is_open(&self.course) && !self.preferences.reduces_motion {
            self.course.apply_to_preview(PreviewCommand::Restart);
        }
    }
}
