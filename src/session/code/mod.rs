//! My code: a pupil's Python, what the judge has found in it, and the scene in which that is shown.

mod opening;
mod page;
mod stepping;

use std::cell::RefCell;
use std::rc::Rc;

pub use page::CodePage;
pub use stepping::Stepping;

use super::{Action, Direction, Probe, ProbeCommand, Screens};
use crate::audit::{self, Mistake};
use crate::collision::{Heading, Shapes};
use crate::document::code::{Code, stub};
use crate::document::scene::{ProbeKind, ProbeScene};
use crate::geometry::{Form, Num};
use crate::job::Job;
use crate::judge::pong::Path;
use crate::judge::{self, Example, Finding, Rally, Report};
use crate::picture;
use crate::python::LARGEST_SOURCE;
use crate::rule::Rule;
use crate::rule::program::{Program, Test};
use crate::text::Message;

#[derive(Clone, Debug, PartialEq)]
pub enum CodeCommand {
    /// The editor's whole text.
    Write(String),
    /// Absent to have it worked out.
    Call(Option<String>),
    Choose(Test),
    /// Adds the stub of the chosen test, below what is there.
    AddStub,
    ShowCase(usize),
    AnotherFailure,
    Step(Direction),
    StopStepping,
}

#[derive(Clone, Debug)]
pub struct MyCode {
    pub code: Code,
    /// The lesson's page that it is written on.
    pub page: Option<Rc<CodePage>>,
    /// Only the Probe is used. It holds the shapes on show, under the function as its rule.
    pub screens: Screens,
    /// The latest. While `is_judging`, it is of the code as it was.
    pub report: Option<Rc<Report>>,
    /// The case that the scene on show was taken from.
    pub case: Option<usize>,
    pub stepping: Option<Stepping>,
    /// The start of Pong's path, and where that leads.
    pub rally: Option<(Rally, Rc<Path>)>,
    /// The text of the file, when it was last read or written.
    on_disk: Option<std::sync::Arc<str>>,
    /// The shapes that `case`, `stepping` and `rally` are about.
    followed: Shapes,
    is_stale: bool,
    judging: Option<Rc<RefCell<Job<Report>>>>,
}

impl Default for MyCode {
    fn default() -> Self {
        Self::new(Code::default())
    }
}

impl MyCode {
    pub fn new(code: Code) -> Self {
        let (page, screens, report, case, stepping, rally, on_disk, judging) = Default::default();
        let followed = first_shapes(code.test.unwrap_or_default());
        let mut my_code =
            Self { code, page, screens, report, case, stepping, rally, on_disk, followed, is_stale: true, judging };
        my_code.show_shapes(followed);
        my_code
    }

    pub fn test(&self) -> Test {
        self.code.test.unwrap_or_default()
    }

    pub fn probe(&self) -> &Probe {
        &self.screens.probe
    }

    pub fn is_judging(&self) -> bool {
        self.is_stale || self.judging.is_some()
    }

    /// The function, if the code as it stands has one that can be called.
    pub fn rule(&self) -> Option<&Rule> {
        self.report.as_ref().filter(|_| !self.is_judging())?.rule.as_ref()
    }

    /// By the latest report, so that a control does not blink at each key.
    pub fn has_function(&self) -> bool {
        self.report.as_ref().is_some_and(|report| report.rule.is_some() || self.page.is_some() && report.call.is_some())
    }

    pub fn program(&self) -> Option<&Program> {
        self.rule()?.program()
    }

    /// Whether the code is written for sizes of its own, which then cannot be dragged.
    pub fn has_fixed_sizes(&self) -> bool {
        self.report.as_ref().is_some_and(|report| report.fixed.iter().any(Option::is_some))
    }

    pub(super) fn apply(&mut self, command: CodeCommand) -> Result<(), Message> {
        match command {
            CodeCommand::Write(text) if text.len() > LARGEST_SOURCE => {
                return Err(Message::new("error-code-too-long").with("kilobytes", LARGEST_SOURCE / 1000));
            }
            CodeCommand::Write(text) => self.change(Code { source: text.into(), ..self.code.clone() }),
            CodeCommand::Call(call) => self.change(Code { call, ..self.code.clone() }),
            CodeCommand::Choose(test) if Some(test) == self.code.test => {}
            CodeCommand::Choose(test) => {
                let source = if self.code.is_blank() { stub(test).into() } else { self.code.source.clone() };
                self.change(Code { source, test: Some(test), call: None, ..self.code.clone() });
            }
            CodeCommand::AddStub => {
                self.apply(CodeCommand::Write(format!("{}\n\n\n{}", self.code.source.trim_end(), stub(self.test()))))?
            }
            CodeCommand::ShowCase(index) => self.show_case(index),
            CodeCommand::AnotherFailure => self.next_failure().into_iter().for_each(|index| self.show_case(index)),
            CodeCommand::Step(direction) => self.step(direction),
            CodeCommand::StopStepping => self.stepping = None,
        }
        Ok(())
    }

    fn change(&mut self, code: Code) {
        self.is_stale |= code != self.code;
        (self.code, self.stepping) = (code, None);
    }

    /// Judges to the end, for what cannot go on without the report.
    pub(super) fn settle(&mut self) {
        while self.is_judging() {
            self.work();
        }
    }

    /// Judges for one slice.
    pub(super) fn work(&mut self) {
        if std::mem::take(&mut self.is_stale) {
            let Code { source, test, call, .. } = self.code.clone();
            let page = self.page.clone();
            let judging = Job::new(async move {
                if let Some(page) = page {
                    return page.judge(&source).await;
                }
                let test = if test.is_some() { test } else { judge::likeliest_test(source.clone()).await };
                judge::judge(source, test.unwrap_or_default(), call.filter(|call| !call.trim().is_empty())).await
            });
            self.judging = Some(Rc::new(judging.into()));
        }
        if let Some(report) = self.judging.as_ref().and_then(|job| job.borrow_mut().advance()) {
            self.judging = None;
            self.take(report);
        }
    }

    /// The scene stays as it is for as long as it has something to show.
    fn take(&mut self, report: Report) {
        let before = self.report.replace(Rc::new(report.clone()));
        // Listed calls have no figure.
        if self.page.is_some() && self.code.test.is_none() {
            return;
        }
        let is_same_test = before.as_ref().is_some_and(|before| before.test == report.test);
        // A file that does not parse has yet to say what it is for.
        self.code.test = self.code.test.or(report.call.as_ref().map(|_| report.test));
        if !is_same_test {
            (self.rally, self.case) = (None, None);
            self.show_shapes(first_shapes(report.test));
        }
        self.screens.probe.judge_by(self.rule_for_shapes());
        self.follow_rally();
        let fits = is_same_test && before.is_some_and(|before| before.fixed == report.fixed);
        let is_telling = report.finding == Finding::Right || self.finding_here() >= report.finding;
        let is_pong = report.test == Test::Pong;
        let stays =
            if self.is_untouched() && !is_pong { true } else { fits && is_telling && self.rally.is_some() == is_pong };
        if !stays {
            self.show_case(report.worst.unwrap_or(0));
        }
    }

    /// A `move_ball` is judged by its path, and is never asked about a ball that stands still.
    fn rule_for_shapes(&self) -> Rule {
        self.report
            .as_ref()
            .filter(|report| report.test != Test::Pong)
            .and_then(|report| report.rule.clone())
            .unwrap_or_default()
    }

    fn finding_here(&self) -> Finding {
        let ProbeScene { shapes, rule, .. } = self.probe().scene();
        match (&self.rally, audit::mistake(rule, shapes)) {
            (Some((_, path)), _) if path.error.is_some() => Finding::Error,
            (Some((_, path)), _) if path.fault.is_some() => Finding::Wrong,
            (Some(_), _) | (_, None) => Finding::Right,
            (_, Some(Mistake::Convention)) => Finding::TouchOnly,
            (_, Some(Mistake::Failure)) => Finding::Error,
            _ => Finding::Wrong,
        }
    }

    /// The next case that fails, if there is one other than the one on show.
    pub fn next_failure(&self) -> Option<usize> {
        let (cases, first) = (&self.report.as_ref()?.cases, self.case.map_or(0, |case| case + 1));
        let mut others = (first..cases.len()).chain(0..self.case.unwrap_or(0).min(cases.len()));
        others.find(|index| !cases[*index].finding.passes())
    }

    fn show_case(&mut self, index: usize) {
        let Some(example) = self.report.as_ref().and_then(|report| Some(report.cases.get(index)?.example)) else {
            return;
        };
        match example {
            Example::Pair(pair) => self.show_shapes(Shapes::Pair(pair)),
            Example::Rally(rally) => {
                let heading = Heading { up: rally.velocity.y < Num::ZERO, left: rally.velocity.x < Num::ZERO };
                self.show_shapes(Shapes::Ball(rally.court, heading));
                self.rally = Some((rally, self.path_of(&rally)));
                if let Some((_, path)) = &self.rally {
                    _ = self.screens.probe.apply(ProbeCommand::Look(picture::code::path_extent(&rally.court, path)));
                }
            }
        }
        self.case = Some(index);
        self.step_afresh();
    }

    fn show_shapes(&mut self, shapes: Shapes) {
        self.followed = shapes;
        self.screens.probe.open(ProbeScene::judged_by(shapes, self.rule_for_shapes()));
        _ = self.screens.probe.apply(ProbeCommand::Look(picture::code::extent(&shapes)));
    }

    fn path_of(&self, rally: &Rally) -> Rc<Path> {
        let program = self.report.as_ref().and_then(|report| report.rule.as_ref()?.program());
        let unmoved = || Path { frames: Vec::new(), fault: None, error: None };
        Rc::new(program.map_or_else(unmoved, |program| judge::pong::follow(program, rally)))
    }

    fn follow_rally(&mut self) {
        if let (Some((rally, _)), Shapes::Ball(court, _)) = (&self.rally, self.probe().scene().shapes) {
            let rally = Rally { court, ..*rally };
            self.rally = Some((rally, self.path_of(&rally)));
        }
    }

    /// For when the shapes on show may have been moved.
    pub(super) fn follow_shapes(&mut self) {
        let shapes = self.probe().scene().shapes;
        if std::mem::replace(&mut self.followed, shapes) != shapes {
            self.case = None;
            self.follow_rally();
            self.step_afresh();
        }
    }

    /// The editor has an undo of its own, and a reset would lose the code.
    pub(super) fn act(&mut self, action: Action) -> Result<(), Message> {
        match action {
            Action::Fit => self.screens.probe.apply(ProbeCommand::Look(picture::code::extent(&self.followed))),
            Action::Undo(_) | Action::Reset => Ok(()),
            _ => self.screens.act(action).map(|()| self.follow_shapes()),
        }
    }

    pub(super) fn step(&mut self, direction: Direction) {
        self.settle();
        match (&mut self.stepping, direction) {
            (Some(Stepping { index: 0, .. }), Direction::Back) => self.stepping = None,
            (Some(stepping), _) => stepping.index = direction.from(stepping.index, stepping.trace.steps.len()),
            (None, Direction::Forward) => self.stepping = Stepping::of(self, 0),
            (None, Direction::Back) => {}
        }
    }

    fn step_afresh(&mut self) {
        self.stepping = self.stepping.as_ref().and_then(|stepping| Stepping::of(self, stepping.index));
    }
}

fn first_shapes(test: Test) -> Shapes {
    let pair = |form| ProbeKind::Pair(crate::collision::Pairing { forms: [form; 2], moves: false });
    let kind = match test {
        Test::Vertical => ProbeKind::Vertical,
        Test::Horizontal => ProbeKind::Horizontal,
        Test::Rect => ProbeKind::Rect,
        Test::Circles => pair(Form::Circle),
        Test::Boxes => pair(Form::Rect),
        Test::Pong => ProbeKind::Ball,
    };
    kind.first_shapes()
}
