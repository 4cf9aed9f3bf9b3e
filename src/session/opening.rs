//! Opening a scene, a lesson or a pupil's progress, without losing the work that was in its place.

use std::sync::Arc;

use super::ClassCommand;
use super::Tab;
use super::{Notice, Session, Sheet, storage};
use crate::document::Checking;
use crate::document::Document;
use crate::document::lesson::Progress;
use crate::document::scene::Scene;
use crate::marking::HandIn;
use crate::text::Message;

impl Session {
    pub fn open(&mut self, scene: Scene) {
        self.put_aside_for(&scene);
        self.show_tab(Tab::Screen);
        self.forget_investigation_of(scene.kind());
        self.screens.open(scene);
    }

    /// Keeps what `scene` would replace, if that has been worked on.
    pub(super) fn put_aside_for(&mut self, scene: &Scene) {
        let (there, opened) = self.screens.place_for(scene);
        if !there.is_same_work(&opened) && !there.is_same_work(scene) {
            self.put_aside(Document::Scene(there));
        }
    }

    pub fn open_document(&mut self, document: Document) {
        match document {
            Document::Scene(scene) => self.open(scene),
            Document::Lesson(lesson, page) => {
                self.show_tab(Tab::Lessons);
                self.course.take_drafts_of(&lesson).into_iter().for_each(|draft| self.put_aside(draft));
                self.course.open_linked(lesson, page);
            }
            // A teacher's computer keeps nothing of a pupil's.
            Document::Progress(progress) if self.preferences.is_teacher => {
                let hand_in = HandIn::new(progress.file_name(), Ok(progress.write().into()));
                self.apply(ClassCommand::Add(vec![hand_in]).into());
            }
            Document::Progress(progress) => self.open_progress(progress),
            Document::Code(code) => self.open_code(code),
            Document::Recording(recording) => self.open_recording(recording),
        }
    }

    pub(super) fn open_noted(&mut self, document: Document, checking: Checking) {
        self.open_document(document);
        self.checking = checking;
        self.check_file();
    }

    /// Checks the latest file for one slice. One that is found wrong only now stays open, with the cause on show.
    pub(super) fn check_file(&mut self) {
        if let Err(fault) = self.checking.advance() {
            self.notify(Notice::Error(fault));
        }
        if let Checking::Done(notes) = &mut self.checking {
            // A notice has room for only a few. `check` prints them all.
            std::mem::take(notes).into_iter().take(2).for_each(|note| self.notify(Notice::Done(note)));
        }
    }

    /// It stays work, and so is put aside in its turn.
    pub(super) fn resume(&mut self, scene: Scene) {
        self.open(scene);
        self.screens.forget_start();
    }

    pub(super) fn reopen(&mut self, name: &str) {
        for document in self.earlier_work.remove(|found, _| found == name) {
            match Arc::unwrap_or_clone(document) {
                Document::Scene(scene) => self.resume(scene),
                Document::Progress(progress) => self.open_progress(progress),
                other => self.open_document(other),
            }
        }
    }

    /// One pupil's progress is joined, and another's is kept apart.
    fn open_progress(&mut self, progress: Progress) {
        let [here, theirs] = [&self.course.progress, &progress].map(|progress| progress.name.trim().to_lowercase());
        self.notify(Notice::Done(Message::new("notice-progress-opened")));
        if here.is_empty() || theirs.is_empty() || here == theirs {
            self.course.progress.take_changes(&Progress::default(), &progress);
        } else {
            let replaced = std::mem::replace(&mut self.course.progress, progress);
            self.put_aside(Document::Progress(replaced));
        }
        self.show_sheet(Some(Sheet::Summary));
        (self.tab, self.course.attempt) = (Tab::Lessons, None);
    }

    /// Leaves nothing of the last pupil's answers, and nothing of the teacher's.
    pub(super) fn reset_for_next_pupil(&mut self) {
        (self.sheet, self.preferences.is_teacher, self.hides_answers) = (None, false, false);
        self.earlier_work.remove(|_, document| match document {
            Document::Scene(scene) => scene.rule().is_own_code(),
            other => matches!(other, Document::Progress(_) | Document::Code(_)),
        });
        (self.my_code, self.class, self.replay, self.checking) = Default::default();
        self.tab = if matches!(self.tab, Tab::Class | Tab::Recording) { Tab::Lessons } else { self.tab };
        self.screens.forget_own_code();
        let has_notes =
            |document: &Document| matches!(document, Document::Lesson(lesson, _) if !lesson.notes.is_empty());
        for draft in self.earlier_work.remove(|_, document| has_notes(document)) {
            let Document::Lesson(lesson, _) = &*draft else { continue };
            self.earlier_work.add(storage::EARLIER, Document::Lesson(lesson.for_pupils(), 0));
        }
        self.screens.best_scores = [0; 2];
        self.course.reset();
    }

    pub fn has_something_to_reset(&self) -> bool {
        let has_notes = self.course.own_lessons().any(|lesson| !lesson.notes.is_empty());
        has_notes
            || self.class.is_open()
            || self.preferences.is_teacher
            || !self.my_code.code.is_blank()
            || !self.course.progress.is_empty()
    }

    pub(super) fn leave_teacher_mode(&mut self) {
        self.preferences.is_teacher = false;
        self.sheet.take_if(|sheet| *sheet == Sheet::Notes);
    }

    pub(super) fn put_aside(&mut self, document: Document) {
        self.earlier_work.add(storage::EARLIER, document);
        self.notify(Notice::Done(Message::new("notice-put-aside")));
    }
}
