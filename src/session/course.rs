//! The Lessons screen: the list, the lesson that is open, and the pupil's progress.

use std::sync::Arc;

use super::{Direction, Pile, Study, storage};
use crate::collision::Heading;
use crate::lesson::{self, Answer, Document, Lesson, Progress, Reply, arrows};
use crate::text::{Lang, Message};

#[derive(Clone, Debug, PartialEq)]
pub enum LessonCommand {
    /// Opens a lesson where it was left.
    Open(Arc<Lesson>),
    ShowList,
    TurnTo(usize),
    Type(usize, String),
    /// Judges what has been typed, dragged or stepped to.
    Check,
    Choose(usize),
    /// Answers the diagram's next arrow.
    Head(Heading),
    Hint,
    ShowAnswer,
    Sign(String),
}

#[derive(Clone, Debug, Default)]
pub struct Course {
    pub study: Option<Study>,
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
        self.list(lesson.clone());
        match &self.study {
            Some(study) if study.page_index == page && study.lesson == lesson => {}
            _ => self.open(lesson, page),
        }
    }

    /// It takes the place of its earlier versions.
    fn list(&mut self, lesson: Arc<Lesson>) {
        if lesson.index().is_none() {
            self.own_lessons.remove(|_, own| matches!(own, Document::Lesson(own, _) if lesson.includes(own)));
            self.own_lessons.add(storage::OWN_LESSON, Document::Lesson(lesson, 0));
        }
    }

    pub(super) fn reset(&mut self) {
        (self.progress, self.study) = Default::default();
        let copies: Vec<_> = self.own_lessons().map(Lesson::for_pupils).collect();
        copies.into_iter().rev().for_each(|copy| self.list(copy));
    }

    fn open(&mut self, lesson: Arc<Lesson>, page: usize) {
        self.progress.turn_to(&lesson, page);
        self.study = Some(Study::new(lesson, page, self.study.as_ref()));
    }

    /// Past a lesson's last page comes the next lesson, and before its first the list.
    pub(super) fn turn(&mut self, direction: Direction) {
        let Some(study) = &self.study else {
            let unfinished = lesson::course().iter().find(|lesson| self.progress.page(lesson) + 1 < lesson.pages.len());
            if let Some(lesson) = unfinished.filter(|_| direction == Direction::Forward) {
                self.open(lesson.clone(), self.progress.page(lesson));
            }
            return;
        };
        let (lesson, page) = (study.lesson.clone(), direction.from(study.page_index, study.lesson.pages.len()));
        let next_lesson = lesson.index().and_then(|index| lesson::course().get(index + 1));
        match (page != study.page_index, direction, next_lesson) {
            (true, ..) => self.open(lesson, page),
            (false, Direction::Forward, Some(next)) => self.open(next.clone(), 0),
            _ => self.study = None,
        }
    }

    pub(super) fn apply(&mut self, command: LessonCommand, lang: Lang) -> Result<(), Message> {
        let progress = &mut self.progress;
        match (command, &mut self.study) {
            (LessonCommand::Open(lesson), _) => {
                // A lesson that was read to its end starts again.
                let page = Some(progress.page(&lesson)).filter(|page| page + 1 < lesson.pages.len());
                self.open(lesson, page.unwrap_or(0));
            }
            (LessonCommand::ShowList, _) => self.study = None,
            (LessonCommand::Sign(name), _) => progress.name = name,
            (_, None) => {}
            (LessonCommand::TurnTo(page), Some(study)) => {
                let lesson = study.lesson.clone();
                self.open(lesson.clone(), page.min(lesson.pages.len() - 1));
            }
            (LessonCommand::Type(index, text), Some(study)) => study.typed[index] = text,
            (LessonCommand::Check, Some(study)) => {
                if let Some(answer) = study.pending_answer(lang)? {
                    study.answer(&answer, progress);
                } else if study.is_asking() {
                    study.reply = Some(Reply::General("reply-empty-box"));
                }
            }
            (LessonCommand::Choose(choice), Some(study)) => study.answer(&Answer::Choice(choice), progress),
            (LessonCommand::Head(heading), Some(study)) => {
                // While a right answer plays out, the next question has not been seen.
                let is_asked = study.trial.is_none() || study.reply.is_some();
                if let Some(arrow) = arrows::all().get(study.arrows_done).filter(|_| is_asked) {
                    study.answer(&Answer::Arrow(*arrow, heading), progress);
                }
            }
            (LessonCommand::Hint, Some(study)) => study.show_hint(progress),
            (LessonCommand::ShowAnswer, Some(study)) => study.show_answer(progress),
        }
        Ok(())
    }

    pub(super) fn pass_time(&mut self, seconds: f64) {
        if let Some(study) = &mut self.study {
            study.pass_time(seconds, &mut self.progress);
        }
    }
}
