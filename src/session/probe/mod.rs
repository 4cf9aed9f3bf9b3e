//! The Probe: its scenes, and everything that can be done to them.

pub(super) mod fields;
mod findings;
mod handles;
mod scene_state;
mod search;
mod snap;

use std::rc::Rc;

pub use findings::Ruling;
pub use handles::Handle;

use super::{Direction, History};
use crate::audit::{ErrorMap, Mistake};
use crate::collision::{Heading, Shapes};
use crate::document::scene::{ProbeKind, ProbeScene};
use crate::figure::{Area, Vec2, Viewport};
use crate::geometry::{Num, Point, Side};
use crate::proof;
use crate::rule::{Rule, Subject};
use crate::text::Message;
use findings::Findings;
use scene_state::SceneState;

const FOLD_SECONDS: f64 = 0.9;

#[derive(Clone, Debug, PartialEq)]
pub enum ProbeCommand {
    Choose(ProbeKind),
    Select(Handle),
    /// Moves the selected handle from where the drag began. `scale` is the view's.
    Drag {
        shift: Vec2,
        scale: f64,
    },
    Release,
    /// Puts back what the drag has moved.
    CancelDrag,
    Nudge(i64, i64),
    Type(&'static str, Num),
    Head(Heading),
    GoToStep(usize),
    /// Opens one of the rectangle's edges, or returns to the whole rectangle.
    OpenEdge(Option<Side>),
    /// Returns to step 1 and hides each mark until its step, or shows them all again.
    BuildUp(bool),
    ScrubFold(f64),
    PlayFold,
    Snap(bool),
    HitRegion(bool),
    Look(Area),
    Zoom(f64),
    Fit,
    Counterexample,
}

#[derive(Clone, Debug)]
pub struct Probe {
    /// One for each kind of scene that has been on show.
    scenes: Vec<SceneState>,
    current: usize,
    pub selected: Handle,
    pub snaps: bool,
    pub shows_hit_region: bool,
    pub is_building: bool,
    /// How far the horizontal edge is folded over, from 0 to 1.
    pub fold: f64,
    pub is_folding: bool,
    /// The scene as it was when the drag began.
    drag: Option<ProbeScene>,
    /// The shapes as they were typed, with ends or sizes that may run backwards.
    typed: Option<Shapes>,
    findings: Findings,
    pub history: History<ProbeScene>,
}

impl Default for Probe {
    fn default() -> Self {
        Self {
            scenes: vec![SceneState::new(ProbeKind::Vertical.first_scene())],
            current: 0,
            selected: Handle::MOVER,
            snaps: true,
            shows_hit_region: false,
            is_building: false,
            fold: 1.0,
            is_folding: false,
            drag: None,
            typed: None,
            findings: Findings::default(),
            history: History::default(),
        }
    }
}

impl Probe {
    pub fn scene(&self) -> &ProbeScene {
        &self.scenes[self.current].scene
    }

    pub fn view(&self) -> Area {
        self.scenes[self.current].view
    }

    pub fn ruling(&self) -> Rc<Ruling> {
        self.findings.ruling(self.scene())
    }

    /// The kinds of mistake that the rule makes with these shapes, wherever the mover is.
    pub fn mistakes(&self) -> Rc<Vec<Mistake>> {
        self.findings.kinds(self.scene(), self.is_dragging())
    }

    /// For an own rule this and the mistakes are the best so far, and `work` improves them.
    pub fn errors(&self, viewport: &Viewport) -> Rc<ErrorMap> {
        self.findings.map(self.scene(), viewport, self.is_dragging())
    }

    /// Whether anything that was asked for about the scene on show is unfinished.
    pub fn is_working(&self) -> bool {
        self.findings.is_working(self.scene())
    }

    /// Does one slice of that.
    pub fn work(&self) {
        self.findings.work(self.scene());
    }

    /// Whether nothing has ever been done to it.
    pub fn is_new(&self) -> bool {
        self.scenes.len() == 1
            && !self.is_dragging()
            && *self.scene() == ProbeKind::Vertical.first_scene()
            && ![Direction::Back, Direction::Forward].into_iter().any(|way| self.history.can_go(way))
    }

    pub fn has_hit_region(&self) -> bool {
        self.shows_hit_region != self.scene().starts_with_hit_region()
    }

    /// The numbers for the boxes. Each keeps what was typed into it, until the shapes change in another way.
    pub fn fields(&self) -> Vec<(&'static str, Num)> {
        fields::fields(self.as_typed(), self.selected)
    }

    fn as_typed(&self) -> Shapes {
        self.typed.filter(|typed| fields::in_order(*typed) == self.scene().shapes).unwrap_or(self.scene().shapes)
    }

    pub(super) fn is_typed_backwards(&self) -> bool {
        self.as_typed() != self.scene().shapes
    }

    /// Each kind of scene that has been on show, with the part of it that is in view.
    pub(super) fn views(&self) -> impl Iterator<Item = (ProbeKind, Area)> {
        self.scenes.iter().map(|state| (state.scene.kind(), state.view))
    }

    /// The scene of this kind as built in, as opened, and as it is now.
    pub(super) fn versions(&self, kind: ProbeKind) -> [ProbeScene; 3] {
        let (home, state) = (kind.first_scene(), self.scenes.iter().find(|state| state.scene.kind() == kind));
        let [start, now] = state.map_or([&home; 2], |state| [&state.start, &state.scene]).map(ProbeScene::clone);
        [home, start, now]
    }

    pub(super) fn put_back(&mut self, scene: ProbeScene, is_start: bool) {
        self.show(scene.kind());
        let state = self.state();
        if is_start {
            state.start = scene;
        } else {
            *state = SceneState { start: state.start.clone(), ..SceneState::new(scene) };
        }
        self.keep_selection_valid();
    }

    pub(super) fn solve_mystery(&mut self) {
        let SceneState { scene, start, .. } = self.state();
        start.is_mystery &= start.rule != scene.rule;
        scene.is_mystery = false;
    }

    fn state(&mut self) -> &mut SceneState {
        &mut self.scenes[self.current]
    }

    /// Replaces the scene of the same kind. Undo brings that one back.
    pub fn open(&mut self, scene: ProbeScene) {
        self.show(scene.kind());
        self.record();
        *self.state() = SceneState::new(scene);
        self.keep_selection_valid();
        self.is_building = false;
    }

    pub fn apply(&mut self, command: ProbeCommand) -> Result<(), Message> {
        let shapes = self.scene().shapes;
        match command {
            ProbeCommand::Choose(kind) => self.show(kind),
            ProbeCommand::Select(handle) => {
                self.selected = handle;
                self.keep_selection_valid();
            }
            ProbeCommand::Drag { shift, scale } => self.drag(shift, scale),
            ProbeCommand::Release => self.release(),
            ProbeCommand::CancelDrag => self.drag.take().into_iter().for_each(|start| self.place(start.shapes)),
            ProbeCommand::Nudge(x, y) => {
                self.change(self.selected.moved(&shapes, Point::whole(x, y)))?;
                self.selected = self.selected.after_move(&shapes, Point::whole(x, y));
            }
            ProbeCommand::Type(letter, value) => {
                let typed = fields::with_field(self.as_typed(), self.selected, letter, value);
                self.change(fields::in_order(typed))?;
                self.typed = Some(typed);
                self.state().keep_in_view();
            }
            ProbeCommand::Head(heading) => {
                if let Shapes::Ball(court, _) = shapes {
                    self.change(Shapes::Ball(court, heading))?;
                }
            }
            ProbeCommand::GoToStep(step) => self.go_to(self.scene().side, step),
            ProbeCommand::OpenEdge(side) => self.go_to(side, self.scene().side.map_or(0, |left| 1 + left as usize)),
            ProbeCommand::BuildUp(is_building) => {
                self.is_building = is_building;
                if is_building {
                    self.go_to(self.scene().side, 0);
                }
            }
            ProbeCommand::ScrubFold(fold) => self.start_fold(fold.clamp(0.0, 1.0), false),
            ProbeCommand::PlayFold => self.start_fold(0.0, true),
            ProbeCommand::Snap(snaps) => self.snaps = snaps,
            ProbeCommand::HitRegion(shown) => self.shows_hit_region = shown != self.scene().starts_with_hit_region(),
            ProbeCommand::Look(view) => self.state().look(view),
            ProbeCommand::Zoom(factor) => self.state().zoom(factor),
            ProbeCommand::Fit => self.state().fit(),
            ProbeCommand::Counterexample => {
                let rule = self.scene().rule.clone();
                let found =
                    self.findings.counterexample(self.scene()).ok_or(Message::new("error-no-counterexample"))?;
                self.change(found)?;
                self.go_to(None, proof::faulty_step(&rule.evidence(&found)));
                self.state().keep_in_view();
            }
        }
        Ok(())
    }

    /// Puts the shapes somewhere, as a drag would have.
    pub fn place(&mut self, shapes: Shapes) {
        let scene = &mut self.state().scene;
        scene.shapes = shapes;
        // Sides that become parallel share an axis, so a pair's proof can get shorter.
        scene.step = scene.step.min(scene.step_count() - 1);
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    pub fn set_rule(&mut self, rule: Rule) {
        if rule != self.scene().rule && rule.applies_to(Subject::of(&self.scene().shapes)) {
            self.record();
            self.state().scene = ProbeScene { rule, is_mystery: false, ..self.scene().clone() };
        }
    }

    /// With no undo step, since the rule is not the Probe's to change back.
    pub(super) fn judge_by(&mut self, rule: Rule) {
        let scene = &mut self.state().scene;
        scene.rule = if rule.applies_to(Subject::of(&scene.shapes)) { rule } else { Rule::default() };
    }

    /// Past either end of an edge's own proof lies the rectangle's again.
    pub fn step(&mut self, direction: Direction) {
        let ProbeScene { side, step, .. } = *self.scene();
        match (direction.from(step, self.scene().step_count()), side) {
            (next, Some(side)) if next == step => self.go_to(None, 1 + side as usize),
            (next, _) => self.go_to(side, next),
        }
    }

    pub fn undo(&mut self, direction: Direction) {
        self.release();
        let replaced = |wanted: &ProbeScene| {
            self.scenes
                .iter()
                .map(|state| &state.scene)
                .find(|scene| scene.kind() == wanted.kind())
                .unwrap_or(wanted)
                .clone()
        };
        if let Some(scene) = self.history.go(direction, replaced) {
            self.show(scene.kind());
            self.state().scene = scene;
            self.keep_selection_valid();
            self.state().keep_in_view();
        }
    }

    /// Returns to the scene as it was opened, and from there to the Probe's own first scene.
    pub fn reset(&mut self) {
        let state = &self.scenes[self.current];

        self.open(if state.is_untouched() { self.scene().kind().first_scene() } else { state.start.clone() });
    }

    pub(super) fn forget_start(&mut self) {
        self.state().start = self.scene().kind().first_scene();
    }

    pub fn pass_time(&mut self, seconds: f64) {
        if self.is_folding {
            self.fold = (self.fold + seconds / FOLD_SECONDS).min(1.0);
            self.is_folding = self.fold < 1.0;
        }
    }

    fn show(&mut self, kind: ProbeKind) {
        self.release();
        if kind != self.scene().kind() {
            self.current = self.scenes.iter().position(|state| state.scene.kind() == kind).unwrap_or_else(|| {
                self.scenes.push(SceneState::new(kind.first_scene()));
                self.scenes.len() - 1
            });
            self.selected = Handle::MOVER;
        }
        (self.fold, self.is_folding) = (1.0, false);
    }

    /// Another polygon may have fewer corners.
    fn keep_selection_valid(&mut self) {
        if !Handle::all(&self.scene().shapes).contains(&self.selected) {
            self.selected = Handle::MOVER;
        }
    }

    fn go_to(&mut self, side: Option<Side>, step: usize) {
        let scene = &mut self.state().scene;
        scene.side = side.filter(|_| scene.kind() == ProbeKind::Rect);
        scene.step = step.min(scene.step_count() - 1);
        (self.fold, self.is_folding) = (1.0, false);
    }

    fn start_fold(&mut self, fold: f64, plays: bool) {
        self.state().scene.step = 0;
        (self.fold, self.is_folding) = (fold, plays);
    }

    fn record(&mut self) {
        self.typed = None;
        self.history.record(self.scene().clone());
    }

    fn change(&mut self, shapes: Shapes) -> Result<(), Message> {
        fields::check(shapes)?;
        if shapes != self.scene().shapes {
            self.record();
            self.place(shapes);
        }
        Ok(())
    }

    fn drag(&mut self, shift: Vec2, scale: f64) {
        let start = self.drag.get_or_insert_with(|| self.scenes[self.current].scene.clone()).shapes;
        let shapes = snap::dragged(self.selected, &start, shift, scale, self.snaps);
        if fields::check(shapes).is_ok() {
            self.place(shapes);
        }
    }

    /// One drag is one undo step.
    fn release(&mut self) {
        if let Some(start) = self.drag.take().filter(|start| start.shapes != self.scene().shapes) {
            self.history.record(start);
        }
    }
}
