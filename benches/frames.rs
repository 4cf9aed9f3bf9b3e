//! CPU for one frame of each screen at 1280×720: update, layout and tessellation.

mod support;

use std::hint::black_box;
use std::time::{Duration, Instant};

use eframe::egui::{Context, Event, PointerButton, Pos2, RawInput, Rect, Vec2, vec2};
use nearmiss::collision::Shapes;
use nearmiss::document::lesson::{Progress, course};
use nearmiss::document::scene::{self, GameScene, ProbeKind, ProbeScene, Scene};
use nearmiss::game::flappy::Flappy;
use nearmiss::geometry::{Form, Num, Polygon};
use nearmiss::marking::HandIn;
use nearmiss::rule::Rule;
use nearmiss::session::{ClassCommand, Command, GameCommand, Handle, LessonCommand, Screen, Session, Sheet};
use nearmiss::timeline::Recording;
use nearmiss::ui::Window;

/// As in the program.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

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

    /// Sweeps the pointer across the window.
    fn point(&mut self, frame: u32) -> Duration {
        self.frame(vec![Event::PointerMoved(Pos2::new((frame * 7 % 1280) as f32, 300.0))])
    }

    fn report(mut self, name: &str, times: Vec<Duration>) {
        support::report(name, times);
        self.rest(name);
    }

    fn rest(&mut self, name: &str) {
        self.window.session.apply(GameCommand::Play(false).into());
        (0..90).for_each(|_| _ = self.frame(Vec::new()));
        assert!(!self.context.has_requested_repaint(), "{name} repaints while idle");
    }
}

fn drag(name: &str, shapes: Shapes, rule: Rule) {
    drag_by(Handle::MOVER, name, shapes, rule);
}

fn drag_by(handle: Handle, name: &str, shapes: Shapes, rule: Rule) {
    let mut bench = Bench::new(Scene::Probe(ProbeScene::judged_by(shapes, rule.clone())));
    let start = bench.window.probe_position(handle.position(&shapes)).expect("the Probe is on show");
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
    assert_ne!(bench.window.session.screens.probe.scene().shapes, shapes, "the drag has to take hold");
    bench.frame(vec![button(false), Event::PointerGone]);
    bench.report(&format!("Probe, dragging: {name}, {}", rule.name()), times);
}

/// Plays the last frames of a recording.
fn play<G>(name: &str, mut recording: Recording<G>, scene: fn(GameScene<G>) -> Scene) {
    recording.frame -= FRAMES;
    let mut bench = Bench::new(scene(GameScene::from(recording)));
    bench.window.session.apply(GameCommand::Play(true).into());
    let times = (0..FRAMES).map(|_| bench.frame(Vec::new())).collect();
    assert!(bench.window.session.screens.is_playing(), "the game has to keep going");
    bench.report(name, times);
}

/// Sweeps the pointer across whatever `commands` bring up.
fn point_at(commands: impl IntoIterator<Item = Command>, frames: u32) -> (Bench, Vec<Duration>) {
    let mut bench = Bench::new(Scene::Probe(ProbeKind::Vertical.first_scene()));
    commands.into_iter().for_each(|command| _ = bench.window.session.apply(command));
    let times = (0..frames).map(|frame| bench.point(frame)).collect();
    bench.frame(vec![Event::PointerGone]);
    (bench, times)
}

fn slowest_lesson_page() {
    let pages = course().iter().flat_map(|lesson| (0..lesson.pages.len()).map(move |page| (lesson, page)));
    let measured = pages.map(|(lesson, page)| {
        let commands = [LessonCommand::Open(lesson.clone()), LessonCommand::TurnTo(page), LessonCommand::ShowAnswer];
        let (mut bench, times) = point_at([Command::ShowLessons].into_iter().chain(commands.map(Command::from)), 200);
        bench.rest(&lesson.id);
        (format!("Lessons, the slowest page: {}, {}", lesson.id, page + 1), times)
    });
    let (name, times) = measured.max_by_key(|(_, times)| times.iter().sum::<Duration>()).expect("there are lessons");
    support::report(&name, times);
}

/// With as many corners as a scene may have, and no two sides parallel.
fn largest_polygons() -> Shapes {
    let bodies = [(100.0, 0.0), (260.0, 0.2)].map(|(x, turn)| {
        let corner = |n: usize| vec2(x, 150.0) + 90.0 * Vec2::angled(turn + n as f32 * 0.51);
        let numbers = (0..Polygon::MOST_CORNERS).flat_map(|n| <[f32; 2]>::from(corner(n)));
        let numbers: Vec<_> = numbers.map(|value| Num::nearest(value.into(), Num::ONE)).collect();
        scene::body(Form::Polygon, &numbers).expect("it is convex")
    });
    scene::shapes(&bodies, None, None).expect("they are a pair")
}

/// As many pipes as fit on the screen, with gaps that the bird cannot miss.
fn densest_course() -> Recording<Flappy> {
    let keys =
        format!("format = 1\n[flappy]\nspacing = 8\npipe_width = 4\ngap = 380\nsink = 0.001\nframe = {}", 2 * FRAMES);
    let Ok(Scene::Flappy(scene)) = Scene::read(keys.as_bytes()) else { unreachable!() };
    scene.recording
}

/// The frame that opens a file, the longest frame of the work that follows, and the frames of pointing at the result.
fn open(name: &str, command: Command) {
    let mut bench = Bench::new(Scene::Probe(ProbeKind::Vertical.first_scene()));
    let start = Instant::now();
    bench.window.session.apply(command);
    bench.frame(Vec::new());
    let (first, mut longest) = (start.elapsed(), Duration::ZERO);
    while bench.window.session.is_working() {
        longest = longest.max(bench.frame(Vec::new()));
    }
    assert_eq!(bench.window.session.notice, None);
    println!(
        "{name}: on show after {first:.1?}, at rest after {:.1?}, longest frame between {longest:.1?}",
        start.elapsed()
    );
    let times = (0..FRAMES).map(|frame| bench.point(frame)).collect();
    bench.frame(vec![Event::PointerGone]);
    bench.report(name, times);
}

fn file(name: &str, text: impl Into<Vec<u8>>) -> Command {
    Command::Load { name: name.into(), bytes: text.into() }
}

/// Just under 4 MB of formulas that all differ, and that share no layout.
fn longest_lesson() -> String {
    let mut formulas = (100_000..).map(|number| format!("$√(r^2 − {number})$ "));
    let mut text = || format!("'{}'", String::from_iter(formulas.by_ref().take(215)));
    let mut page = || {
        let hints = Vec::from_iter((0..12).map(|_| text())).join(", ");
        let [en, sr, sv, de, fr, es, prompt] = [(); 7].map(|()| text());
        let words = format!("text = {{ en = {en}, sr = {sr}, sv = {sv}, de = {de}, fr = {fr}, es = {es} }}");
        format!(
            "[[page]]\ntitle = 'A'\n{words}\n[page.probe]\n[page.task]\nkind = 'why'\nprompt = {prompt}\nhints = [{hints}]\n"
        )
    };
    format!("format = 1\n[lesson]\ntitle = 'Long'\n{}", String::from_iter((0..40).map(|_| page())))
}

/// Each has done both building courses, with a slip of their own on some pages.
fn class_of(pupils: usize) -> Command {
    let hand_in = |pupil: usize| {
        let mut progress = Progress::default();
        progress.name = format!("Pupil {pupil}");
        for lesson in course().iter().filter(|lesson| lesson.game.is_some()) {
            for (page, task) in lesson.code_tasks() {
                let slip = if (pupil + page).is_multiple_of(4) { " - " } else { " + " };
                progress.write_down(lesson, page, &format!("{}# {pupil}", task.solution.replacen(" + ", slip, 1)));
            }
        }
        HandIn::new(format!("{pupil}.toml"), Ok(progress.write().into()))
    };
    ClassCommand::Add((0..pupils).map(hand_in).collect()).into()
}

fn main() {
    open("A lesson of 4 MB", file("long.toml", longest_lesson()));
    open("My code", file("flappy.py", include_str!("../assets/python/mistakes/corners-only.py")));
    open("A recording", file("pong.nmrec", include_str!("../tests/fixtures/format-1/pong.nmrec")));
    [30, 300].into_iter().for_each(|pupils| open(&format!("A class of {pupils}"), class_of(pupils)));
    for (name, command) in [
        ("Lessons, the list", Command::ShowLessons),
        ("Help", Command::ShowSheet(Some(Sheet::Help))),
        ("Symptoms", Command::ShowSheet(Some(Sheet::Gallery))),
        ("Export", Command::ShowSheet(Some(Sheet::Export))),
    ] {
        let (bench, times) = point_at([command], FRAMES);
        bench.report(name, times);
    }
    for screen in [Screen::Flappy, Screen::Pong] {
        let (bench, times) = point_at([Command::Show(screen), GameCommand::RunTo(30).into()], FRAMES);
        bench.report(&format!("{screen:?}, paused"), times);
    }
    slowest_lesson_page();
    for kind in ProbeKind::all() {
        drag(&kind.name(), kind.first_shapes(), Rule::EXACT);
    }
    drag("the largest polygons", largest_polygons(), Rule::EXACT);
    drag("rect", ProbeKind::Rect.first_shapes(), support::preset("left-edge"));
    drag("rect", ProbeKind::Rect.first_shapes(), support::preset("float"));
    drag("rect", ProbeKind::Rect.first_shapes(), nearmiss::rule::mistakes::all()[0].clone());
    // These change the shading itself, which is then found anew in every frame.
    for (handle, kind, rule) in [
        (Handle::Radius(0), ProbeKind::Rect, "bounding-box"),
        (Handle::Radius(0), ProbeKind::Rect, "left-edge"),
        (Handle::Radius(0), ProbeKind::Rect, "float"),
        (Handle::Body(1), ProbeKind::Ball, "flip-on-overlap"),
    ] {
        drag_by(handle, &format!("{handle:?} of {}", kind.name()), kind.first_shapes(), support::preset(rule));
    }
    play("Flappy, playing", support::flappy(FRAMES, Rule::EXACT), Scene::Flappy);
    play("Flappy, playing among 100 pipes", densest_course(), Scene::Flappy);
    play("Flappy, playing after an hour", support::flappy(support::HOUR, Rule::EXACT), Scene::Flappy);
    play("Pong, playing", support::pong(FRAMES, Rule::EXACT), Scene::Pong);
    play(
        "Pong, playing after an hour, with a ghost",
        support::pong(support::HOUR, support::preset("flip-on-overlap")),
        Scene::Pong,
    );
}
