//! What follows a prediction that went wrong: it is drawn, and the task can be set again.

use super::Attempt;
use crate::document::lesson::{Answer, Kind, Outcome};
use crate::document::scene::Scene;
use crate::geometry::Point;
use crate::picture::Guess;
use crate::session::ProbeCommand;
use crate::text::Lang;

impl Attempt {
    /// Whether an answer has been shown, and the task can be set again with other numbers.
    pub fn may_try_again(&self) -> bool {
        let has_been_shown = self.outcome == Outcome::Shown || self.retry.is_some() && self.outcome == Outcome::Solved;
        has_been_shown
            && *self.has_new_numbers.get_or_init(|| self.lesson.pages[self.page_index].with_new_numbers(0).is_some())
    }

    /// It is for practice: the task's first ending stands.
    pub(in crate::session) fn set_round(&mut self, round: u32) {
        if let Some(page) = self.lesson.pages[self.page_index].with_new_numbers(round) {
            *self = Self::new(self.lesson.clone(), self.page_index, None);
            self.put_back(Scene::clone(&page.scene));
            self.retry = Some((round, page));
        }
    }

    /// The prediction that has just been refused.
    pub fn guess(&self) -> Option<Guess> {
        match (&self.open_task()?.kind, self.last_wrong.as_ref()?) {
            (Kind::Predict { quantity, .. }, Answer::Numbers(numbers)) => {
                Some(Guess { quantity: *quantity, value: Point::new(*numbers.first()?, *numbers.last()?) })
            }
            _ => None,
        }
    }

    /// Widens the view to take in the guess, unless that would leave the shapes too small to read.
    pub(super) fn bring_guess_into_view(&mut self) {
        let (probe, Some(guess)) = (&self.screens.probe, self.guess()) else { return };
        let (view, figure) = (probe.view(), guess.among(&probe.scene().shapes, probe.scene().side, Lang::default()));
        let bounds = figure.bounds_within(view.inflate(view.width(), view.height()));
        if let Some(bounds) = bounds.filter(|bounds| !view.contains_rect(*bounds)) {
            let margin = view.size().min_side() / 20.0;
            _ = self.screens.probe.apply(ProbeCommand::Look(view.union(bounds.inflate(margin, margin))));
        }
    }
}
