//! What a key or the clicker does, which depends on the screen.

use super::ClassCommand;
use super::Screen;
use super::{Action, Attempt, Direction, Effect, Extra, LessonCommand, Session, Sheet};
use super::{PreviewCommand, Tab};
use crate::document::Document;
use crate::document::lesson::Kind;
use crate::text::Message;

impl Session {
    pub(super) fn act(&mut self, action: Action) -> Result<Option<Effect>, Message> {
        match action {
            // It would show the next page's.
            Action::Step(_) if self.sheet == Some(Sheet::Solution) => self.sheet = None,
            Action::Step(Direction::Forward)
                if self.attempt().is_some_and(|attempt| attempt.has_unchecked_answer(self.preferences.lang)) =>
            {
                self.apply_to_lesson(LessonCommand::Check)?
            }
            Action::Step(Direction::Forward) if self.next_reveals() => self.reveal()?,
            Action::Step(direction) if self.shows_lessons() => self.course.turn(direction),
            Action::Step(direction) if let Some(code) = self.shown_code_mut() => code.step(direction),
            Action::Open if self.tab == Tab::Class => return self.apply_to_class(ClassCommand::Choose),
            Action::Save if self.tab == Tab::Class => return self.apply_to_class(ClassCommand::SaveTable),
            Action::Save if let Some(replay) = self.shown_replay() => return Ok(Some(replay.save())),
            Action::Step(_) if let Some(replay) = self.shown_replay_mut() => replay.act(action),
            Action::HideAnswers => (self.hides_answers, self.revealed) = (!self.hides_answers, None),
            Action::Help => self.show_sheet((self.sheet != Some(Sheet::Help)).then_some(Sheet::Help)),
            Action::FullScreen => self.toggle(Extra::FullScreen),
            Action::Open | Action::Save => {
                self.pause();
                return if action == Action::Open { Ok(Some(Effect::Open)) } else { self.save().map(Some) };
            }
            other if self.shows_lessons() => self.act_in_lesson(other)?,
            other if let Some(code) = self.shown_code_mut() => code.act(other)?,
            other if let Some(replay) = self.shown_replay_mut() => replay.act(other),
            _ if self.tab == Tab::Class => {}
            other => self.screens.act(other)?,
        }
        Ok(None)
    }

    /// The screen whose keys are in force.
    pub fn keys_of(&self) -> Screen {
        if self.tab == Tab::Recording { Screen::Pong } else { self.shown().screen }
    }

    /// Whether the clicker's next press uncovers an answer.
    pub fn next_reveals(&self) -> bool {
        self.hides_answers && self.answers_are_covered() && (self.shows_lessons() || !self.shown().has_more_to_build())
    }

    pub(super) fn reveal(&mut self) -> Result<(), Message> {
        self.pause();
        self.revealed = Some(self.shown().frozen().shapes);
        if self.shows_lessons() { self.apply_to_lesson(LessonCommand::ShowAnswer) } else { Ok(()) }
    }

    fn act_in_lesson(&mut self, action: Action) -> Result<(), Message> {
        let Some(attempt) = self.attempt() else { return Ok(()) };
        match action {
            Action::Reset => self.apply_to_lesson(LessonCommand::TurnTo(attempt.page_index)),
            Action::PlayPause if attempt.preview.is_some() => {
                self.apply_to_lesson(LessonCommand::Preview(PreviewCommand::PlayPause))
            }
            Action::PlayAgain if attempt.preview.is_some() => {
                self.apply_to_lesson(LessonCommand::Preview(PreviewCommand::Restart))
            }
            _ if attempt.preview.is_some() => Ok(()),
            _ if attempt.tested_code().is_some() => self.shown_code_mut().map_or(Ok(()), |code| code.act(action)),
            Action::Zoom(_) | Action::Pan(..) | Action::Fit => self.shown_mut().act(action),
            _ if attempt.is_asking() => Ok(()),
            Action::Undo(_) => Ok(()),
            Action::PlayAgain | Action::Event(_) if !self.is_steerable() => Ok(()),
            Action::Nudge(..) => self.shown_mut().act(action).and_then(|()| self.check_drag()),
            _ => self.shown_mut().act(action),
        }
    }

    /// A drag task is judged whenever the shape comes to rest.
    pub(super) fn check_drag(&mut self) -> Result<(), Message> {
        let is_drag =
            self.attempt().and_then(Attempt::open_task).is_some_and(|task| matches!(task.kind, Kind::Drag { .. }));
        if is_drag { self.apply_to_lesson(LessonCommand::Check) } else { Ok(()) }
    }

    /// Nothing is written that would not open again.
    fn save(&self) -> Result<Effect, Message> {
        if self.tab == Tab::MyCode {
            return Ok(self.save_code());
        }
        let document = self.shown_document();
        // It cannot be edited, so it is not offered in the place of its source.
        let is_for_pupils = matches!(&document, Document::Lesson(lesson, _) if lesson.is_for_pupils);
        let name = format!("{}{}.toml", document.kind(), if is_for_pupils { "-for-pupils" } else { "" });
        let bytes = document.write().into_bytes();
        Document::skim(&bytes)
            .map_err(|problem| Message::new("error-cannot-write").with("file", &name).because(problem.cause))?;
        Ok(Effect::Save { name, bytes })
    }
}
