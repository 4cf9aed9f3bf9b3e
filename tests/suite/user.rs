//! Someone at the real panes, who knows of them what a screen reader is told.

use std::path::{Path, PathBuf};

use eframe::egui::{
    Context, Event, Key, Modifiers, PointerButton, Pos2, Rect, Role, TouchDeviceId, TouchId, TouchPhase, Ui,
};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use nearmiss::collision::Shapes;
use nearmiss::figure::Spot;
use nearmiss::platform::store::Store;
use nearmiss::session::{Attempt, Command, Effect, Session};
use nearmiss::ui::Window;

pub struct User(pub Harness<'static, Option<Program>>);

/// The panes and the store, as a platform joins them.
pub struct Program {
    window: Window,
    store: Option<Store<PathBuf>>,
    answers: Vec<Command>,
    /// Everything else that has been asked of the machine.
    effects: Vec<Effect>,
    double_click_delay: f64,
}

impl Program {
    fn show(&mut self, ui: &mut Ui) {
        for effect in self.window.show(ui, self.answers.split_off(0)) {
            match (effect, &mut self.store) {
                (Effect::Store(update), Some(store)) => self.answers.extend(store.keep(update)),
                (Effect::Store(_), None) => {}
                (other, _) => self.effects.push(other),
            }
        }
    }
}

fn set_double_click_delay(context: &Context, seconds: f64) -> f64 {
    context.options_mut(|options| std::mem::replace(&mut options.input_options.max_double_click_delay, seconds))
}

pub fn pointer(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

pub fn key(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE }
}

pub fn touch(finger: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(finger), phase, pos, force: None }
}

impl User {
    pub fn with(session: Session, size: [f32; 2]) -> Self {
        Self::start(session, None, size)
    }

    /// Starts the program on what `folder` holds. Dropping the user kills it.
    pub fn at(folder: &Path) -> Self {
        let mut session = Session::default();
        let store = Store::open(folder.to_owned(), &mut session);
        Self::start(session, Some(store), [1280.0, 720.0])
    }

    fn start(session: Session, store: Option<Store<PathBuf>>, size: [f32; 2]) -> Self {
        let mut parts = Some((session, store));
        let show = move |ui: &mut Ui, program: &mut Option<Program>| match program {
            Some(program) => program.show(ui),
            // The fonts are in place from the next frame on.
            None => {
                *program = parts.take().map(|(session, store)| {
                    let window = Window::new(ui.ctx(), session);
                    // These clicks come within a few frames of each other, and are not meant as double.
                    let double_click_delay = set_double_click_delay(ui.ctx(), 0.0);
                    Program { window, store, answers: Vec::new(), effects: Vec::new(), double_click_delay }
                })
            }
        };
        // The harness puts a margin of 8 around what it shows.
        let mut user = Self(
            Harness::builder()
                .with_size(size.map(|side| side + 16.0))
                .with_step_dt(1.0 / 60.0)
                .build_ui_state(show, None),
        );
        user.wait(3);
        user
    }

    pub fn new() -> Self {
        Self::with(Session::default(), [1280.0, 720.0])
    }

    fn program(&mut self) -> &mut Program {
        self.0.state_mut().as_mut().unwrap()
    }

    pub fn window(&mut self) -> &mut Window {
        &mut self.program().window
    }

    /// As if the platform had sent it.
    pub fn send(&mut self, command: impl Into<Command>) -> &mut Self {
        self.program().answers.push(command.into());
        self.wait(2)
    }

    /// Those since the last call.
    pub fn effects(&mut self) -> Vec<Effect> {
        self.program().effects.split_off(0)
    }

    /// Long enough for the work to be stored.
    pub fn rest(&mut self) -> &mut Self {
        self.wait(32)
    }

    /// All in one frame, as a slow machine gathers them.
    pub fn at_once(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.0.input_mut().events.extend(events);
        self.wait(12)
    }

    pub fn double_click(&mut self, label: &str) -> &mut Self {
        let at = self.place_of(label);
        let delay = self.wait(40).program().double_click_delay;
        set_double_click_delay(&self.0.ctx, delay);
        self.click_at(at).click_at(at);
        set_double_click_delay(&self.0.ctx, 0.0);
        self
    }

    pub fn click_at(&mut self, at: Pos2) -> &mut Self {
        [Event::PointerMoved(at), pointer(at, true), pointer(at, false)]
            .into_iter()
            .for_each(|event| self.0.event(event));
        self.wait(4)
    }

    /// The middle of the button with the shortest name that begins so.
    #[track_caller]
    pub fn place_of(&self, label: &str) -> Pos2 {
        let name = |node: &egui_kittest::Node| node.accesskit_node().label().filter(|found| found.starts_with(label));
        let buttons = self.0.query_all_by_role(Role::Button).filter_map(|node| Some((name(&node)?.len(), node.rect())));
        buttons.min_by_key(|(length, _)| *length).unwrap_or_else(|| panic!("no {label}")).1.center()
    }

    pub fn slider(&self, label: &str) -> Rect {
        self.0.get_by_role_and_label(Role::Slider, label).rect()
    }

    pub fn session(&mut self) -> &mut Session {
        &mut self.window().session
    }

    pub fn wait(&mut self, frames: usize) -> &mut Self {
        self.0.run_steps(frames);
        // How many frames the judging of code takes depends on the machine.
        while self.0.state().as_ref().is_some_and(|program| program.window.session.is_working()) {
            self.0.run_steps(2);
        }
        self
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.click_at(self.place_of(label))
    }

    pub fn list_symptoms(&mut self) -> &mut Self {
        self.click("My code").click("Find my bug").click("Pick a symptom")
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.chord(Modifiers::NONE, key)
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.0.key_press_modifiers(modifiers, key);
        self.wait(2)
    }

    pub fn type_into(&mut self, field: &str, text: &str) -> &mut Self {
        self.start_typing(field, text).press(Key::Enter)
    }

    /// Stays in the box.
    pub fn start_typing(&mut self, field: &str, text: &str) -> &mut Self {
        self.0.get_by_role_and_label(Role::TextInput, field).click();
        self.wait(2).0.event(Event::Text(text.into()));
        self.wait(1)
    }

    pub fn focus_editor(&mut self) -> &mut Self {
        self.0.get_by_role_and_label(Role::MultilineTextInput, "Python code").focus();
        self.wait(2)
    }

    pub fn retype(&mut self, code: &str) -> &mut Self {
        self.0.get_by_role(Role::MultilineTextInput).focus();
        self.wait(2).chord(Modifiers::COMMAND, Key::A).at_once([Event::Paste(code.into())]).wait(2)
    }

    pub fn drag_between(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        for event in [
            Event::PointerMoved(from),
            pointer(from, true),
            Event::PointerMoved(from.lerp(to, 0.5)),
            Event::PointerMoved(to),
            pointer(to, false),
        ] {
            self.0.event(event);
            self.wait(1);
        }
        self.wait(1)
    }

    /// From one point of the Probe's plane to another.
    pub fn drag(&mut self, from: (f64, f64), to: (f64, f64)) -> &mut Self {
        let [from, to] = [from, to].map(|point| self.window().probe_position(Spot::from(point)).unwrap());
        self.drag_between(from, to)
    }

    pub fn everything_said(&self) -> String {
        let words = |node: egui_kittest::Node| [node.accesskit_node().label(), node.accesskit_node().value()];
        self.0.root().children_recursive().flat_map(words).flatten().collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.everything_said().contains(text), "no {text:?} in:\n{}", self.everything_said());
        self
    }

    #[track_caller]
    pub fn does_not_see(&mut self, text: &str) -> &mut Self {
        assert!(!self.everything_said().contains(text), "{text:?} in:\n{}", self.everything_said());
        self
    }

    pub fn attempt(&mut self) -> &Attempt {
        self.session().attempt().unwrap()
    }

    pub fn shapes(&mut self) -> Shapes {
        self.session().screens.probe.scene().shapes
    }
}
