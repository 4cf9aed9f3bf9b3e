//! What a key or the clicker does, which depends on the screen.

use super::{Action, Direction, Effect, Extra, LessonCommand, Session, Sheet, Study};
use crate::lesson::{Document, Kind};
use crate::text::Message;

impl Session {
    pub(super) fn act(&mut self, action: Action) -> Result<Option<Effect>, Message> {
        match action {
            Action::Step(Direction::Forward)
                if self.hides_answers
                    && self.answers_are_covered()
                    && (self.shows_lessons || !self.bench.has_more_to_build()) =>
            {
                self.reveal()?
            }
            Action::Step(direction) if self.shows_lessons => self.course.turn(direction),
            Action::HideAnswers => (self.hides_answers, self.revealed) = (!self.hides_answers, None),
            Action::Help => self.show_sheet((self.sheet != Some(Sheet::Help)).then_some(Sheet::Help)),
            Action::FullScreen => self.toggle(Extra::FullScreen),
            Action::Open | Action::Save => {
                self.pause();
                return if action == Action::Open { Ok(Some(Effect::Open)) } else { self.save().map(Some) };
            }
            other if self.shows_lessons => self.act_in_lesson(other)?,
            other => self.bench.act(other)?,
        }
        Ok(None)
    }

    pub(super) fn reveal(&mut self) -> Result<(), Message> {
        self.pause();
        self.revealed = Some(self.shown().frozen().shapes);
        if self.shows_lessons { self.apply_to_lesson(LessonCommand::ShowAnswer) } else { Ok(()) }
    }

    fn act_in_lesson(&mut self, action: Action) -> Result<(), Message> {
        let Some(study) = self.study() else { return Ok(()) };
        match action {
            Action::Reset => self.apply_to_lesson(LessonCommand::TurnTo(study.page_index)),
            Action::Zoom(_) | Action::Pan(..) | Action::Fit => self.shown_mut().act(action),
            _ if study.is_asking() => Ok(()),
            Action::Undo(_) => Ok(()),
            Action::PlayAgain | Action::Event(_) if !self.is_steerable() => Ok(()),
            Action::Nudge(..) => self.shown_mut().act(action).and_then(|()| self.check_drag()),
            _ => self.shown_mut().act(action),
        }
    }

    /// A drag task is judged whenever the shape comes to rest.
    pub(super) fn check_drag(&mut self) -> Result<(), Message> {
        let is_drag =
            self.study().and_then(Study::open_task).is_some_and(|task| matches!(task.kind, Kind::Drag { .. }));
        if is_drag { self.apply_to_lesson(LessonCommand::Check) } else { Ok(()) }
    }

    /// Nothing is written that would not open again.
    fn save(&self) -> Result<Effect, Message> {
        let document = self.shown_document();
        let (name, bytes) = (format!("{}.toml", document.kind()), document.write().into_bytes());
        Document::read(&bytes)
            .map_err(|problem| Message::new("error-cannot-write").with("file", &name).because(problem.cause))?;
        Ok(Effect::Save { name, bytes })
    }
}
