//! What is on show: which screens and code, whether their answers are covered, and how they look.

use super::{Attempt, Extra, MyCode, Screen, Screens, Session, Tab};
use crate::document::Document;
use crate::document::lesson::Layer;
use crate::picture::Look;

impl Session {
    pub fn shows_lessons(&self) -> bool {
        self.tab == Tab::Lessons
    }

    /// The lesson page on show, if one is.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.course.attempt.as_ref().filter(|_| self.shows_lessons())
    }

    /// The screens on show: a lesson's, My code's, or else the program's own.
    pub fn shown(&self) -> &Screens {
        match self.attempt() {
            Some(attempt) => attempt.shown(),
            None => self.shown_code().map_or(&self.screens, |code| &code.screens),
        }
    }

    pub(super) fn shown_mut(&mut self) -> &mut Screens {
        match &mut self.course.attempt {
            Some(attempt) if self.tab == Tab::Lessons => attempt.shown_mut(),
            _ if self.tab == Tab::MyCode => &mut self.my_code.screens,
            _ if let (Tab::Class, Some(code)) = (self.tab, &mut self.class.code) => &mut code.screens,
            _ => &mut self.screens,
        }
    }

    /// The code on show: a lesson's, a pupil's, or My code.
    pub fn shown_code(&self) -> Option<&MyCode> {
        match self.tab {
            Tab::Screen | Tab::Recording => None,
            Tab::Lessons => self.course.attempt.as_ref()?.code.as_ref(),
            Tab::MyCode => Some(&self.my_code),
            Tab::Class => self.class.code.as_ref(),
        }
    }

    pub(super) fn shown_code_mut(&mut self) -> Option<&mut MyCode> {
        match self.tab {
            Tab::Lessons => self.course.attempt.as_mut()?.code.as_mut(),
            Tab::Screen | Tab::Recording => None,
            Tab::MyCode => Some(&mut self.my_code),
            Tab::Class => self.class.code.as_mut(),
        }
    }

    /// Whatever is on show, as a file holds it.
    pub fn document(&self) -> String {
        self.shown_document().write()
    }

    pub(super) fn shown_document(&self) -> Document {
        match self.attempt() {
            Some(attempt) => Document::Lesson(attempt.lesson.clone(), attempt.page_index),
            None if self.tab == Tab::MyCode => Document::Code(self.my_code.code.clone()),
            None => Document::Scene(self.screens.scene()),
        }
    }

    /// Whether keys and fingers may play the game on show. A lesson's task needs its recording as it is.
    pub fn is_steerable(&self) -> bool {
        self.tab == Tab::Screen
            || self.attempt().is_some_and(|attempt| attempt.page().task.is_none() && attempt.preview.is_none())
    }

    /// Whether the scene on show may be taken to where its answer would be seen.
    pub fn may_take_out(&self) -> bool {
        self.preferences.is_teacher
            || self.attempt().is_none_or(|attempt| attempt.open_task().is_none() || attempt.asks_why())
    }

    pub fn is_moving(&self) -> bool {
        self.shown().is_moving()
            || self.shown_replay().is_some_and(|replay| replay.is_playing)
            || self.attempt().is_some_and(Attempt::is_moving)
    }

    /// Whether code is being judged or shaded, or a file checked. Such work is done between frames, by [`Session::work`].
    pub fn is_working(&self) -> bool {
        self.shown_code().is_some_and(MyCode::is_judging)
            || self.shown().probe.is_working()
            || self.class.progress().is_some()
            || self.checking.is_going()
    }

    /// Does one short slice of it.
    pub fn work(&mut self) {
        match self.shown_code().is_some_and(MyCode::is_judging) {
            true if self.shows_lessons() => self.work_on_lesson(),
            true => self.shown_code_mut().into_iter().for_each(MyCode::work),
            false if self.shown().probe.is_working() => self.shown().probe.work(),
            false if self.class.progress().is_some() => self.class.work(),
            false => self.check_file(),
        }
    }

    pub fn shows(&self, extra: Extra) -> bool {
        self.extras.contains(&extra)
    }

    /// Whether verdicts and results are covered just now.
    pub fn answers_are_covered(&self) -> bool {
        let is_hidden = || self.hides_answers && self.revealed != Some(self.shown().frozen().shapes);
        match self.attempt() {
            Some(attempt) if attempt.page().task.is_some() => {
                attempt.is_asking() || self.hides_answers && attempt.open_task().is_some()
            }
            Some(attempt) => attempt.states_results() && is_hidden(),
            None => !self.shows_lessons() && is_hidden(),
        }
    }

    /// How the scene on show is drawn, on the screen and in a picture of it.
    pub fn look(&self) -> Look {
        let (probe, hides_answers) = (&self.shown().probe, self.answers_are_covered());
        let look = Look {
            lang: self.preferences.lang,
            hides_answers,
            building: probe.is_building,
            errors: !hides_answers,
            hit_region: Some(probe.has_hit_region() && !hides_answers),
            coordinates: self.shows(Extra::Coordinates) && self.screens.screen == Screen::Pong,
            fold: probe.fold,
            view: Some(probe.view()),
            is_playing: self.shown().is_playing(),
            magnifies: !self.shows_lessons() && !hides_answers,
            reduces_motion: self.preferences.reduces_motion,
            ..Look::default()
        };
        let Some(attempt) = self.attempt().filter(|attempt| attempt.tested_code().is_none()) else { return look };
        // While a question is asked, the checks and the shading are what it is asked about.
        let is_telling = hides_answers && !attempt.is_asking();
        Look {
            proof: attempt.shows(Layer::Proof) && !(is_telling && attempt.screens.screen == Screen::Pong),
            building: true,
            errors: attempt.shows(Layer::Shading) && !is_telling,
            hit_region: Some(attempt.shows(Layer::HitRegion)),
            coordinates: attempt.shows(Layer::Coordinates),
            found: attempt.found.clone(),
            guess: attempt.guess(),
            ..look
        }
    }
}
