//! Someone at the real panes, who knows of them what a screen reader is told.

use std::cell::RefCell;
use std::rc::Rc;

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use nearmiss::collision::Shapes;
use nearmiss::figure::Spot;
use nearmiss::session::{Effect, Session};
use nearmiss::ui::Window;

pub struct User(pub Harness<'static, Option<Window>>, Rc<RefCell<Vec<Effect>>>);

impl User {
    pub fn with(session: Session, size: [f32; 2]) -> Self {
        let mut session = Some(session);
        let effects = Rc::new(RefCell::new(Vec::new()));
        let asked = effects.clone();
        let show = move |ui: &mut eframe::egui::Ui, window: &mut Option<Window>| match window {
            Some(window) => asked.borrow_mut().extend(window.show(ui, Vec::new())),
            // The fonts are in place from the next frame on.
            None => *window = session.take().map(|session| Window::new(ui.ctx(), session)),
        };
        // The harness puts a margin of 8 around what it shows.
        let mut user = Self(
            Harness::builder()
                .with_size(size.map(|side| side + 16.0))
                .with_step_dt(1.0 / 60.0)
                .build_ui_state(show, None),
            effects,
        );
        user.wait(3);
        user
    }

    pub fn new() -> Self {
        Self::with(Session::default(), [1280.0, 720.0])
    }

    pub fn window(&mut self) -> &mut Window {
        self.0.state_mut().as_mut().unwrap()
    }

    pub fn session(&mut self) -> &mut Session {
        &mut self.window().session
    }

    /// What has been asked of the machine since the last look.
    pub fn effects(&self) -> Vec<Effect> {
        self.1.take()
    }

    pub fn wait(&mut self, frames: usize) -> &mut Self {
        self.0.run_steps(frames);
        self
    }

    pub fn click(&mut self, label: &str) -> &mut Self {
        let matches =
            |node: &egui_kittest::Node| node.accesskit_node().label().is_some_and(|found| found.starts_with(label));
        let buttons = self.0.query_all_by_role(Role::Button).filter(matches);
        buttons
            .min_by_key(|node| node.accesskit_node().label().map(|found| found.len()))
            .unwrap_or_else(|| panic!("no {label}"))
            .click();
        self.wait(4)
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.chord(Modifiers::NONE, key)
    }

    pub fn chord(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.0.key_press_modifiers(modifiers, key);
        self.wait(2)
    }

    pub fn type_into(&mut self, field: &str, text: &str) -> &mut Self {
        self.0.get_by_role_and_label(Role::TextInput, field).click();
        self.wait(2).0.event(Event::Text(text.into()));
        self.wait(1).press(Key::Enter)
    }

    pub fn drag_between(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        for event in [
            Event::PointerMoved(from),
            button(from, true),
            Event::PointerMoved(from.lerp(to, 0.5)),
            Event::PointerMoved(to),
            button(to, false),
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

    pub fn shapes(&mut self) -> Shapes {
        self.session().bench.probe.scene().shapes
    }
}
