//! CPU for one frame of each screen at 1280×720: update, layout and tessellation.

mod support;

use std::hint::black_box;
use std::time::{Duration, Instant};

use eframe::egui::{Context, Event, PointerButton, Pos2, RawInput, Rect, Vec2, vec2};
use nearmiss::collision::Rule;
use nearmiss::scene::{GameScene, ProbeKind, ProbeScene, Scene, Selection};
use nearmiss::session::{Command, GameCommand, Handle, Session};
use nearmiss::timeline::Recording;
use nearmiss::ui::Window;

const FRAMES: u32 = 1500;

struct Bench {
    context: Context,
    window: Window,
    frame: u32,
}

impl Bench {
    fn new(scene: Scene) -> Self {
        let (context, mut session) = (Context::default(), Session::default());
        session.open(scene);
        let mut bench = Self { window: Window::new(&context, session), context, frame: 0 };
        (0..5).for_each(|_| _ = bench.frame(Vec::new()));
        bench
    }

    fn frame(&mut self, events: Vec<Event>) -> Duration {
        self.frame += 1;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)));
        let input = RawInput { screen_rect, time: Some(f64::from(self.frame) / 60.0), events, ..RawInput::default() };
        let start = Instant::now();
        let mut output = self.context.run_ui(input, |ui| _ = self.window.show(ui, Vec::new()));
        black_box(self.context.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        output.drop_without_applying_deltas();
        start.elapsed()
    }

    fn report(mut self, name: &str, times: Vec<Duration>) {
        support::report(name, times);
        self.window.session.apply(GameCommand::Play(false).into());
        (0..90).for_each(|_| _ = self.frame(Vec::new()));
        assert!(!self.context.has_requested_repaint(), "{name} repaints while idle");
    }
}

fn drag(kind: ProbeKind, rule: Rule) {
    let shapes = kind.first_scene().shapes;
    let mut bench = Bench::new(Scene::Probe(ProbeScene::judged_by(shapes, rule)));
    let start = bench.window.probe_position(Handle::all(&shapes)[0].position(&shapes)).expect("the Probe is on show");
    let button = |pressed| Event::PointerButton {
        pos: start,
        button: PointerButton::Primary,
        pressed,
        modifiers: Default::default(),
    };
    bench.frame(vec![Event::PointerMoved(start)]);
    bench.frame(vec![button(true)]);
    // A path that does not repeat, so that the numbers keep changing.
    let wander = |frame: f32| {
        start + vec2(60.0, 110.0) + Vec2::angled(frame * 0.05) * vec2(110.0, 130.0) * (frame * 0.013).cos()
    };
    let times = (0..FRAMES).map(|frame| bench.frame(vec![Event::PointerMoved(wander(frame as f32))])).collect();
    assert_ne!(bench.window.session.bench.probe.scene().shapes, shapes, "the drag has to take hold");
    bench.frame(vec![button(false), Event::PointerGone]);
    bench.report(&format!("Probe, dragging: {}, {}", kind.name(), rule.name()), times);
}

/// Plays the last frames of a recording.
fn play<G>(name: &str, mut recording: Recording<G>, scene: fn(GameScene<G>) -> Scene) {
    recording.frame -= FRAMES;
    let mut bench = Bench::new(scene(GameScene { recording, selection: Selection::default() }));
    bench.window.session.apply(GameCommand::Play(true).into());
    let times = (0..FRAMES).map(|_| bench.frame(Vec::new())).collect();
    assert!(bench.window.session.bench.is_playing(), "the game has to keep going");
    bench.report(name, times);
}

fn hover_over_lessons() {
    let mut bench = Bench::new(Scene::Probe(ProbeKind::Vertical.first_scene()));
    bench.window.session.apply(Command::ShowLessons);
    let times = (0..FRAMES)
        .map(|frame| bench.frame(vec![Event::PointerMoved(Pos2::new((frame % 1280) as f32, 300.0))]))
        .collect();
    bench.report("Lessons, pointing at the list", times);
}

fn main() {
    hover_over_lessons();
    for kind in ProbeKind::all() {
        drag(kind, Rule::Exact);
    }
    drag(ProbeKind::Rect, Rule::LeftEdge);
    drag(ProbeKind::Rect, Rule::Float);
    play("Flappy, playing", support::flappy(FRAMES, Rule::Exact), Scene::Flappy);
    play("Flappy, playing after an hour", support::flappy(support::HOUR, Rule::Exact), Scene::Flappy);
    play("Pong, playing", support::pong(FRAMES, Rule::Exact), Scene::Pong);
    play("Pong, playing after an hour, with a ghost", support::pong(support::HOUR, Rule::FlipOnOverlap), Scene::Pong);
}
