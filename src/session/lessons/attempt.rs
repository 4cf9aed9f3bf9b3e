//! One page of a lesson being worked through, on screens of its own.

use std::cell::OnceCell;
use std::sync::Arc;

use crate::collision::Heading;
use crate::document::lesson::{Answer, Kind, Layer, Lesson, Outcome, Page, Progress, Reply, Task, arrows};
use crate::document::scene::{ProbeKind, Scene};
use crate::figure::spot;
use crate::geometry::Point;
use crate::session::{GameCommand, MyCode, ProbeCommand, Screens};
use crate::text::{Lang, Message};

/// How long a pupil's arrow takes to play out.
const TRIAL_SECONDS: f64 = 1.3;

#[derive(Clone, Debug)]
pub struct Attempt {
    pub lesson: Arc<Lesson>,
    pub page_index: usize,
    pub screens: Screens,
    pub outcome: Outcome,
    /// The reply to the last answer, if that was wrong.
    pub reply: Option<Reply>,
    pub hints_shown: usize,
    pub wrong_answers: u32,
    /// What stands in the boxes of a prediction.
    pub typed: [String; 2],
    /// The places that a drag task has accepted. They stay for as long as the scene does.
    pub found: Vec<Point>,
    /// How many of those were found on earlier pages.
    pub(in crate::session) found_before: usize,
    /// Giving it again counts as no new mistake.
    pub(super) last_wrong: Option<Answer>,
    pub chosen: Option<usize>,
    /// How many of the diagram's arrows are filled in.
    pub arrows_done: usize,
    /// The pupil's heading for the next arrow, and how far it has played out, from 0 to 1.
    pub trial: Option<(Heading, f64)>,
    /// The answer to a "why".
    pub words: String,
    pub code: Option<MyCode>,
    /// The game so far, if that is the page's stage.
    pub preview: Option<super::Preview>,
    /// Whether the editor has its turn, where there is no room for it beside the text.
    pub shows_editor: bool,
    /// The page with new numbers that stands in for the lesson's own, and the round that it is of.
    pub(in crate::session) retry: Option<(u32, Page)>,
    /// Finding that out may mean playing its game.
    pub(super) has_new_numbers: OnceCell<bool>,
}

impl Attempt {
    pub(in crate::session) fn new(lesson: Arc<Lesson>, page_index: usize, before: Option<&Self>) -> Self {
        let page = &lesson.pages[page_index];
        let continues =
            before.filter(|before| before.page_index < page_index && Arc::ptr_eq(&before.page().scene, &page.scene));
        let mut screens = Screens::default();
        match continues {
            Some(before) if page.keeps_figure_of(before.page()) => screens = before.screens.clone(),
            _ => screens.open(Scene::clone(&page.scene)),
        }
        screens.pace_for_lesson();
        // A place that was given, and not searched for, is not worth keeping.
        let was_given = |before: &&Self| matches!(&before.page().task, Some(Task { kind: Kind::Drag { until, .. }, .. }) if until.is_empty());
        let found = continues.filter(|before| !was_given(before)).map_or(Vec::new(), |before| before.found.clone());
        Self {
            page_index,
            screens,
            outcome: Outcome::Open,
            reply: None,
            hints_shown: 0,
            wrong_answers: 0,
            typed: Default::default(),
            found_before: found.len(),
            found,
            last_wrong: None,
            chosen: None,
            arrows_done: 0,
            trial: None,
            words: String::new(),
            code: None,
            preview: super::building::preview_for(&lesson, page_index),
            shows_editor: false,
            retry: None,
            has_new_numbers: OnceCell::new(),
            lesson,
        }
    }

    /// Puts its scene back as it was left.
    pub(in crate::session) fn put_back(&mut self, scene: Scene) {
        self.screens.open(scene);
        self.screens.pace_for_lesson();
    }

    pub fn page(&self) -> &Page {
        self.retry.as_ref().map_or(&self.lesson.pages[self.page_index], |(_, page)| page)
    }

    /// Those on the stage.
    pub fn shown(&self) -> &Screens {
        self.tested_code().map_or(&self.screens, |code| &code.screens)
    }

    pub(in crate::session) fn shown_mut(&mut self) -> &mut Screens {
        self.code.as_mut().filter(|code| code.code.test.is_some()).map_or(&mut self.screens, |code| &mut code.screens)
    }

    /// The page's task, until it is done.
    pub fn open_task(&self) -> Option<&Task> {
        self.page().task.as_ref().filter(|_| self.outcome == Outcome::Open)
    }

    pub fn shows(&self, layer: Layer) -> bool {
        let page = self.page();
        page.show.contains(&layer) || self.open_task().is_none() && page.reveal.contains(&layer)
    }

    /// Whether the page shows a verdict or a proof of its own, and does not only repeat the last page's.
    pub(in crate::session) fn states_results(&self) -> bool {
        self.page().title.is_some() && (self.shows(Layer::Verdict) || self.shows(Layer::Proof))
    }

    /// While a question is open, its scene holds still and its answer is not drawn.
    pub fn is_asking(&self) -> bool {
        self.open_task().is_some_and(|task| {
            matches!(task.kind, Kind::Predict { .. } | Kind::Number { .. } | Kind::Choose { .. } | Kind::Diagram)
        })
    }

    /// How many places this page's drag task has accepted.
    pub fn found_here(&self) -> usize {
        self.found.len() - self.found_before
    }

    pub fn is_moving(&self) -> bool {
        self.trial.is_some_and(|(_, share)| share < 1.0) || self.preview.as_ref().is_some_and(|game| game.is_playing)
    }

    /// What the pupil has typed, dragged or stepped to.
    pub(in crate::session) fn pending_answer(&self, lang: Lang) -> Result<Option<Answer>, Message> {
        Ok(match self.open_task().map(|task| &task.kind) {
            Some(kind) if kind.boxes() > 0 => {
                let typed = &self.typed[..kind.boxes()];
                let number = |text: &String| lang.read_number(text).map(|typed| typed.value);
                let is_complete = typed.iter().all(|text| !text.trim().is_empty());
                is_complete.then(|| typed.iter().map(number).collect()).transpose()?.map(Answer::Numbers)
            }
            Some(Kind::Drag { .. }) => Some(Answer::Shapes(self.screens.probe.scene().shapes)),
            Some(Kind::Step { .. }) => Some(Answer::Frame(self.screens.frame())),
            _ => None,
        })
    }

    pub(in crate::session) fn type_in(&mut self, answer: &Answer, lang: Lang) {
        if let Answer::Numbers(numbers) = answer {
            self.typed.iter_mut().zip(numbers).for_each(|(text, number)| *text = lang.number(number));
        }
    }

    /// Whether the boxes hold an answer that has not been judged.
    pub(in crate::session) fn has_unchecked_answer(&self, lang: Lang) -> bool {
        self.outcome == Outcome::Open && !self.words.trim().is_empty()
            || matches!(self.pending_answer(lang), Ok(Some(answer @ Answer::Numbers(_))) if self.last_wrong.as_ref() != Some(&answer))
    }

    pub(in crate::session) fn answer(&mut self, answer: &Answer, progress: &mut Progress) {
        let (lesson, page_index) = (self.lesson.clone(), self.page_index);
        let Some(task) = &self.open_task().filter(|task| !matches!(task.kind, Kind::Why | Kind::Code(_))).cloned()
        else {
            return;
        };
        self.act_out(task, answer);
        self.reply = task.judge(&self.page().scene, answer).err();
        if !matches!(answer, Answer::Shapes(_)) {
            progress.give(&lesson, page_index, &answer.written(), self.reply.is_some());
        }
        let is_done = match (answer, &task.kind) {
            // A drag is a search, so a place that is not the one costs nothing.
            (Answer::Shapes(_), _) if self.reply.is_some() => false,
            _ if self.reply.is_some() && self.last_wrong.replace(answer.clone()).as_ref() == Some(answer) => false,
            _ if self.reply.is_some() => {
                self.wrong_answers = self.wrong_answers.saturating_add(1);
                progress.note(&lesson, page_index, |task| task.wrong_answers = task.wrong_answers.saturating_add(1));
                false
            }
            (Answer::Shapes(shapes), Kind::Drag { answer: places, .. }) => {
                // Places count as different once their dots can be told apart.
                let least = self.screens.probe.view().size().min_side() / 40.0;
                if self.found[self.found_before..]
                    .iter()
                    .any(|found| spot(*found).distance(spot(shapes.mover())) < least)
                {
                    self.reply = Some(Reply::General("reply-found-already"));
                } else {
                    self.found.push(shapes.mover());
                    let places = self.found[self.found_before..].iter();
                    let written = places.map(|place| Answer::Shapes(shapes.with_mover_at(*place)).written());
                    progress.give(&lesson, page_index, &Vec::from_iter(written).join("; "), false);
                }
                self.found_here() >= places.len()
            }
            // The next arrow is asked for once this one has played out.
            (Answer::Arrow(..), _) => false,
            _ => true,
        };
        if is_done {
            self.finish(Outcome::Solved, progress);
        }
        self.bring_guess_into_view();
    }

    pub(in crate::session) fn show_answer(&mut self, progress: &mut Progress) {
        let Some(task) = self.open_task().cloned() else { return };
        self.found.truncate(self.found_before);
        for answer in task.solution(&self.page().scene) {
            self.act_out(&task, &answer);
            self.found.extend(if let Answer::Shapes(shapes) = answer { Some(shapes.mover()) } else { None });
        }
        self.finish(Outcome::Shown, progress);
    }

    pub(in crate::session) fn show_hint(&mut self, progress: &mut Progress) {
        if self.open_task().is_some_and(|task| self.hints_shown < task.hints.len()) {
            self.hints_shown += 1;
            progress.note(&self.lesson, self.page_index, |task| task.hints = task.hints.max(self.hints_shown as u32));
        }
    }

    pub(in crate::session) fn pass_time(&mut self, seconds: f64, progress: &mut Progress) {
        let Some((_, share)) = &mut self.trial else { return };
        *share = (*share + seconds / TRIAL_SECONDS).min(1.0);
        if *share == 1.0 && self.reply.is_none() {
            (self.trial, self.arrows_done) = (None, self.arrows_done + 1);
            if self.arrows_done == arrows::all().len() {
                self.finish(Outcome::Solved, progress);
            }
        }
    }

    /// Makes the screen show an answer, right or wrong.
    fn act_out(&mut self, task: &Task, answer: &Answer) {
        match (answer, &task.kind) {
            (Answer::Shapes(shapes), _) => self.screens.probe.place(*shapes),
            (Answer::Frame(frame), _) => self.screens.game(GameCommand::RunTo(*frame)),
            (Answer::Arrow(_, heading), _) => self.trial = Some((*heading, 0.0)),
            (Answer::Choice(chosen), Kind::Choose { choices, .. }) => {
                self.chosen = Some(*chosen);
                if let Some(rule) = choices.get(*chosen).and_then(|choice| choice.rule.clone()) {
                    self.screens.set_rule(rule);
                    self.screens.demonstrate();
                }
            }
            _ => {}
        }
    }

    pub(super) fn finish(&mut self, outcome: Outcome, progress: &mut Progress) {
        (self.outcome, self.reply, self.trial) = (outcome, None, None);
        progress.note(&self.lesson, self.page_index, |task| task.outcome = outcome);
        match self.page().task.as_ref().map(|task| &task.kind) {
            Some(Kind::Diagram) => self.screens.game(GameCommand::Play(true)),
            Some(Kind::Predict { quantity, .. }) if quantity.looks_ahead() => {
                self.screens.game(GameCommand::RunTo(self.screens.frame() + 1))
            }
            Some(Kind::Code(_) | Kind::Why) => {}
            _ if self.shows(Layer::Proof)
                && self.screens.probe.scene().kind() == ProbeKind::Horizontal
                && self.screens.probe.scene().step == 0 =>
            {
                _ = self.screens.probe.apply(ProbeCommand::PlayFold);
            }
            _ => {}
        }
    }
}
