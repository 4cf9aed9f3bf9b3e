//! The Probe: its scenes, and everything that can be done to them.

use super::slot::Slot;
use super::{Direction, Handle, History, fields, snap};
use crate::collision::{Evidence, Heading, Rule, Shapes};
use crate::explain::{self, Focus, disagreement};
use crate::figure::{Area, Vec2};
use crate::geometry::{Num, Point, Side};
use crate::scene::{ProbeKind, ProbeScene};
use crate::text::Message;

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
    slots: Vec<Slot>,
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
    pub history: History<ProbeScene>,
}

impl Default for Probe {
    fn default() -> Self {
        Self {
            slots: vec![Slot::new(ProbeKind::Vertical.first_scene())],
            current: 0,
            selected: Handle::Circle,
            snaps: true,
            shows_hit_region: false,
            is_building: false,
            fold: 1.0,
            is_folding: false,
            drag: None,
            typed: None,
            history: History::default(),
        }
    }
}

impl Probe {
    pub fn scene(&self) -> &ProbeScene {
        &self.slots[self.current].scene
    }

    pub fn view(&self) -> Area {
        self.slots[self.current].view
    }

    pub fn evidence(&self) -> Evidence {
        self.scene().shapes.test(self.scene().rule)
    }

    pub fn focus(&self) -> Focus {
        let scene = self.scene();
        // A rectangle's rounded region is the point of that scene, so it starts out shown there.
        let hit_region = self.shows_hit_region != (self.scene().kind() == ProbeKind::Rect);
        Focus { side: scene.side, step: scene.step, fold: self.fold, hit_region }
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
        self.slots.iter().map(|slot| (slot.scene.kind(), slot.view))
    }

    /// The scene of this kind as built in, as opened, and as it is now.
    pub(super) fn versions(&self, kind: ProbeKind) -> [ProbeScene; 3] {
        let (home, slot) = (kind.first_scene(), self.slots.iter().find(|slot| slot.scene.kind() == kind));
        slot.map_or([home; 3], |slot| [home, slot.start, slot.scene])
    }

    pub(super) fn put_back(&mut self, scene: ProbeScene, is_start: bool) {
        self.show(scene.kind());
        let slot = self.slot();
        *slot = if is_start { Slot { start: scene, ..*slot } } else { Slot { start: slot.start, ..Slot::new(scene) } };
        self.keep_selection_valid();
    }

    pub(super) fn solve_mystery(&mut self) {
        let Slot { scene, start, .. } = self.slot();
        start.is_mystery &= start.rule != scene.rule;
        scene.is_mystery = false;
    }

    fn slot(&mut self) -> &mut Slot {
        &mut self.slots[self.current]
    }

    /// Replaces the scene of the same kind. Undo brings that one back.
    pub fn open(&mut self, scene: ProbeScene) {
        self.show(scene.kind());
        self.record();
        *self.slot() = Slot::new(scene);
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
                self.slot().keep_in_view();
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
            ProbeCommand::HitRegion(shown) => self.shows_hit_region = shown != (self.scene().kind() == ProbeKind::Rect),
            ProbeCommand::Look(view) => self.slot().look(view),
            ProbeCommand::Zoom(factor) => self.slot().zoom(factor),
            ProbeCommand::Fit => self.slot().fit(),
            ProbeCommand::Counterexample => {
                let rule = self.scene().rule;
                let found =
                    disagreement::counterexample(shapes, rule).ok_or(Message::new("error-no-counterexample"))?;
                self.change(found)?;
                self.go_to(None, explain::faulty_step(&found.test(rule)));
                self.slot().keep_in_view();
            }
        }
        Ok(())
    }

    /// Puts the shapes somewhere, as a drag would have.
    pub fn place(&mut self, shapes: Shapes) {
        let scene = &mut self.slot().scene;
        scene.shapes = shapes;
        // Sides that become parallel share an axis, so a pair's proof can get shorter.
        if let Shapes::Pair(_) = shapes {
            scene.step = scene.step.min(scene.step_count() - 1);
        }
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    pub fn set_rule(&mut self, rule: Rule) {
        if rule != self.scene().rule && rule.applies_to(self.scene().shapes.subject()) {
            self.record();
            self.slot().scene = ProbeScene { rule, is_mystery: false, ..*self.scene() };
        }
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
            self.slots.iter().map(|slot| slot.scene).find(|scene| scene.kind() == wanted.kind()).unwrap_or(*wanted)
        };
        if let Some(scene) = self.history.go(direction, replaced) {
            self.show(scene.kind());
            self.slot().scene = scene;
            self.keep_selection_valid();
            self.slot().keep_in_view();
        }
    }

    /// Returns to the scene as it was opened, and from there to the Probe's own first scene.
    pub fn reset(&mut self) {
        let slot = &self.slots[self.current];

        self.open(if slot.is_untouched() { self.scene().kind().first_scene() } else { slot.start });
    }

    pub(super) fn forget_start(&mut self) {
        self.slot().start = self.scene().kind().first_scene();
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
            self.current = self.slots.iter().position(|slot| slot.scene.kind() == kind).unwrap_or_else(|| {
                self.slots.push(Slot::new(kind.first_scene()));
                self.slots.len() - 1
            });
            self.selected = Handle::all(&self.scene().shapes)[0];
        }
        (self.fold, self.is_folding) = (1.0, false);
    }

    /// Another polygon may have fewer corners.
    fn keep_selection_valid(&mut self) {
        let handles = Handle::all(&self.scene().shapes);
        if !handles.contains(&self.selected) {
            self.selected = handles[0];
        }
    }

    fn go_to(&mut self, side: Option<Side>, step: usize) {
        let scene = &mut self.slot().scene;
        scene.side = side.filter(|_| matches!(scene.shapes, Shapes::Rect(..)));
        scene.step = step.min(scene.step_count() - 1);
        (self.fold, self.is_folding) = (1.0, false);
    }

    fn start_fold(&mut self, fold: f64, plays: bool) {
        self.slot().scene.step = 0;
        (self.fold, self.is_folding) = (fold, plays);
    }

    fn record(&mut self) {
        self.typed = None;
        self.history.record(*self.scene());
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
        let start = self.drag.get_or_insert(self.slots[self.current].scene).shapes;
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
