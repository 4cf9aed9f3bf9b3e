//! The Lessons screen: the list, the lesson that is open, and the pupil's progress.

mod attempt;
mod building;
mod practice;
mod preview;
mod writing;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use attempt::Attempt;
pub use preview::{Preview, PreviewCommand, Steering};

use super::{CodeCommand, Direction, Pile, storage};
use crate::collision::Heading;
use crate::document::Document;
use crate::document::lesson::{self, Answer, Lesson, Progress, Reply, arrows};
use crate::text::{Lang, Message};

#[derive(Clone, Debug, PartialEq)]
pub enum LessonCommand {
    /// Opens a lesson where it was left.
    Open(Arc<Lesson>),
    ShowList,
    TurnTo(usize),
    Type(usize, String),
    /// The whole answer to a "why".
    Write(String),
    /// Swaps code or words for those that another window or computer had.
    OtherVersion,
    ShowEditor(bool),
    Preview(PreviewCommand),
    /// Judges what has been typed, dragged or stepped to.
    Check,
    Choose(usize),
    /// Answers the diagram's next arrow.
    Head(Heading),
    Hint,
    ShowAnswer,
    /// Sets the task again, with new numbers.
    TryAgain,
    Sign(String),
}

#[derive(Clone, Debug, Default)]
pub struct Course {
    pub attempt: Option<Attempt>,
    pub progress: Progress,
    /// Lessons opened from files and links.
    pub(super) own_lessons: Pile,
}

impl Course {
    /// The latest first.
    pub fn own_lessons(&self) -> impl Iterator<Item = &Arc<Lesson>> {
        self.own_lessons.entries().iter().filter_map(|(_, document)| match &**document {
            Document::Lesson(lesson, _) => Some(lesson),
            _ => None,
        })
    }

    /// The page in hand stays as it is, if that is the one that a file or link leads to.
    pub(super) fn open_linked(&mut self, lesson: Arc<Lesson>, page: usize) {
        // A teacher who tries the pupils' link keeps the notes.
        let is_fuller = |own: &Arc<Lesson>| own.id == lesson.id && !own.notes.is_empty();
        if !(lesson.is_for_pupils && self.own_lessons().any(is_fuller)) {
            self.list(lesson.clone());
        }
        match &self.attempt {
            Some(attempt) if attempt.page_index == page && attempt.lesson == lesson => {}
            _ => self.open(lesson, page),
        }
    }

    /// It takes the place of its earlier versions.
    fn list(&mut self, lesson: Arc<Lesson>) {
        if lesson.index().is_none() {
            self.own_lessons.add(storage::OWN_LESSON, Document::Lesson(lesson.clone(), 0));
            let is_earlier = |own: &Arc<Lesson>| !Arc::ptr_eq(own, &lesson) && lesson.includes(own);
            self.own_lessons.remove(|_, own| matches!(own, Document::Lesson(own, _) if is_earlier(own)));
        }
    }

    /// Of two windows' copies of a lesson, the later one stays.
    pub(super) fn relist(&mut self, name: String, document: Arc<Document>) {
        self.own_lessons.insert(name, document);
        let mut ids = BTreeSet::new();
        self.own_lessons.remove(|_, own| matches!(own, Document::Lesson(own, _) if !ids.insert(own.id.clone())));
    }

    /// Removes the other lessons of its title that nobody has worked on, or whose notes a pupils' copy would cost.
    pub(super) fn take_drafts_of(&mut self, lesson: &Lesson) -> Vec<Document> {
        let mut is_draft = |own: &Lesson| match lesson.includes(own) {
            true => lesson.is_for_pupils && !own.notes.is_empty(),
            false => own.title == lesson.title && self.progress.forget_if_untouched(own),
        };
        let drafts = self
            .own_lessons
            .remove(|_, own| matches!(own, Document::Lesson(own, _) if own.id != lesson.id && is_draft(own)));
        drafts.into_iter().map(Arc::unwrap_or_clone).collect()
    }

    pub(super) fn reset(&mut self) {
        (self.progress, self.attempt) = Default::default();
        let copies: Vec<_> = self.own_lessons().map(Lesson::for_pupils).collect();
        copies.into_iter().rev().for_each(|copy| self.list(copy));
    }

    fn open(&mut self, lesson: Arc<Lesson>, page: usize) {
        self.progress.turn_to(&lesson, page);
        let before = self.leave();
        let record = self.progress.task(&lesson, page);
        // Hints that have been paid for stay, until the task is done.
        let hints_shown = if record.outcome == lesson::Outcome::Open { record.hints as usize } else { 0 };
        self.attempt = Some(Attempt { hints_shown, ..Attempt::new(lesson, page, before.as_ref()) });
        self.follow_progress();
    }

    /// Shows a page that has been prepared elsewhere.
    pub(super) fn take_up(&mut self, attempt: Attempt) {
        self.leave();
        self.attempt = Some(attempt);
    }

    fn leave(&mut self) -> Option<Attempt> {
        let mut attempt = self.attempt.take()?;
        attempt.settle(&mut self.progress);
        Some(attempt)
    }

    /// For when the progress has been changed from outside the page in hand.
    pub(super) fn follow_progress(&mut self) {
        self.attempt.iter_mut().for_each(|attempt| attempt.follow(&self.progress));
    }

    pub(super) fn apply_to_code(&mut self, command: CodeCommand) -> Result<(), Message> {
        self.attempt.as_mut().map_or(Ok(()), |attempt| attempt.apply_to_code(command, &mut self.progress))
    }

    pub(super) fn work(&mut self) {
        self.attempt.iter_mut().for_each(|attempt| attempt.work(&mut self.progress));
    }

    /// Past a lesson's last page comes the next lesson, and before its first the list.
    pub(super) fn turn(&mut self, direction: Direction) {
        let Some(attempt) = &self.attempt else {
            let unfinished = lesson::course().iter().find(|lesson| self.progress.page(lesson) + 1 < lesson.pages.len());
            if let Some(lesson) = unfinished.filter(|_| direction == Direction::Forward) {
                self.open(lesson.clone(), self.progress.page(lesson));
            }
            return;
        };
        let (lesson, page) = (attempt.lesson.clone(), direction.from(attempt.page_index, attempt.lesson.pages.len()));
        let next_lesson = lesson.index().and_then(|index| lesson::course().get(index + 1));
        match (page != attempt.page_index, direction, next_lesson) {
            (true, ..) => self.open(lesson, page),
            (false, Direction::Forward, Some(next)) => self.open(next.clone(), 0),
            _ => _ = self.leave(),
        }
    }

    pub(super) fn apply(&mut self, command: LessonCommand, lang: Lang) -> Result<(), Message> {
        let progress = &mut self.progress;
        match (command, &mut self.attempt) {
            (LessonCommand::Open(lesson), _) => {
                // A lesson that was read to its end starts again.
                let page = Some(progress.page(&lesson)).filter(|page| page + 1 < lesson.pages.len());
                self.open(lesson, page.unwrap_or(0));
            }
            (LessonCommand::ShowList, _) => _ = self.leave(),
            (LessonCommand::Sign(name), _) => progress.name = name,
            (LessonCommand::Preview(command), _) => self.apply_to_preview(command),
            (_, None) => {}
            (LessonCommand::TurnTo(page), Some(attempt)) => {
                let lesson = attempt.lesson.clone();
                self.open(lesson.clone(), page.min(lesson.pages.len() - 1));
            }
            (LessonCommand::Type(index, text), Some(attempt)) => attempt.typed[index] = text,
            (LessonCommand::Write(words), Some(attempt)) => attempt.write_words(words, progress)?,
            (LessonCommand::OtherVersion, Some(attempt)) => {
                progress.take_other_version(&attempt.lesson, attempt.page_index);
                attempt.follow(progress);
            }
            (LessonCommand::ShowEditor(is_shown), Some(attempt)) => attempt.shows_editor = is_shown,
            (LessonCommand::TryAgain, Some(attempt)) if attempt.may_try_again() => {
                attempt.set_round(attempt.retry.as_ref().map_or(0, |(round, _)| round.wrapping_add(1)));
            }
            (LessonCommand::TryAgain, _) => {}
            (LessonCommand::Check, Some(attempt)) if attempt.asks_why() => attempt.check_words(progress),
            (LessonCommand::Check, Some(attempt)) => {
                if let Some(answer) = attempt.pending_answer(lang)? {
                    attempt.answer(&answer, progress);
                } else if attempt.is_asking() {
                    attempt.reply = Some(Reply::General("reply-empty-box"));
                }
            }
            (LessonCommand::Choose(choice), Some(attempt)) => attempt.answer(&Answer::Choice(choice), progress),
            (LessonCommand::Head(heading), Some(attempt)) => {
                // While a right answer plays out, the next question has not been seen.
                let is_asked = attempt.trial.is_none() || attempt.reply.is_some();
                if let Some(arrow) = arrows::all().get(attempt.arrows_done).filter(|_| is_asked) {
                    attempt.answer(&Answer::Arrow(*arrow, heading), progress);
                }
            }
            (LessonCommand::Hint, Some(attempt)) => attempt.show_hint(progress),
            (LessonCommand::ShowAnswer, Some(attempt)) => attempt.show_answer(progress),
        }
        Ok(())
    }

    pub(super) fn pass_time(&mut self, seconds: f64) {
        if let Some(attempt) = &mut self.attempt {
            attempt.pass_time(seconds, &mut self.progress);
        }
    }
}
