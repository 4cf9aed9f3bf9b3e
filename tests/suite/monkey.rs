//! Random use of the real panes. `MONKEY_EVENTS=1000000 cargo test monkey -- --nocapture` is the long run.

use eframe::egui::epaint::{ClippedShape, Primitive};
use eframe::egui::{
    Context, Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, RawInput, Rect, Shape,
    TouchDeviceId, TouchId, TouchPhase, Vec2, pos2, vec2,
};
use nearmiss::document::Document;
use nearmiss::document::lesson::course;
use nearmiss::document::scene::ProbeKind;
use nearmiss::document::scene::gallery::symptoms;
use nearmiss::rule::Rule;
use nearmiss::rule::mistakes;
use nearmiss::rule::program::Test;
use nearmiss::session::CodeCommand;
use nearmiss::session::{Command, LessonCommand, Preferences, ProbeCommand, Screen, Session};
use nearmiss::text::Lang;
use nearmiss::ui::Window;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

#[global_allocator]
static MEMORY: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

const MOST_MEGABYTES: f32 = 100.0;
const SIZES: [[f32; 2]; 11] = [
    [1280.0, 720.0],
    [1280.0, 720.0],
    [1024.0, 600.0],
    [1024.0, 600.0],
    [390.0, 700.0],
    [3840.0, 2160.0],
    [900.0, 200.0],
    [60.0, 40.0],
    [640.0, 360.0],
    [1.0, 1.0],
    [0.0, 0.0],
];
const NUMBERS: [&str; 10] = ["0", "1", "-1", "0.000001", "1000000", "-1000000", "7.5", "33", "120", "999999.999999"];
const KEYS: &str =
    "Tab Tab Tab Enter Space Escape PageDown PageDown PageUp Left Right Up Down W S P R H F Z Y . , + - ? Backspace";

struct Monkey {
    dice: ChaCha8Rng,
    size: Vec2,
    pointer: Pos2,
}

impl Monkey {
    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.dice.random_range(0..items.len())].clone()
    }

    /// Often along the top or the bottom, where the controls are.
    fn somewhere(&mut self) -> Pos2 {
        let anywhere = self.dice.random_range(-0.02..1.02) * self.size.y;
        pos2(
            self.dice.random_range(-0.02..1.02) * self.size.x,
            self.pick(&[anywhere, anywhere, anywhere, anywhere, 98.0, self.size.y - 30.0]),
        )
    }

    fn events(&mut self) -> Vec<Event> {
        let (pressed, modifiers) =
            (self.dice.random(), self.pick(&[Modifiers::NONE, Modifiers::NONE, Modifiers::SHIFT, Modifiers::COMMAND]));
        let roll = self.dice.random_range(0..100);
        if roll < 45 {
            self.pointer = self.somewhere();
        }
        let pos = self.pointer;
        let button =
            |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
        match roll {
            0..25 => vec![Event::PointerMoved(pos), button(true), button(false)],
            25..40 => vec![Event::PointerMoved(pos)],
            40..45 => {
                let phase = self.pick(&[TouchPhase::Start, TouchPhase::Move, TouchPhase::End, TouchPhase::Cancel]);
                vec![Event::Touch {
                    device_id: TouchDeviceId(0),
                    id: TouchId(self.pick(&[1, 2])),
                    phase,
                    pos,
                    force: None,
                }]
            }
            45..55 => vec![button(pressed)],
            55..88 => {
                let key = Key::from_name(self.pick(&Vec::from_iter(KEYS.split(' ')))).unwrap();
                let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
                if roll < 80 { vec![event(true), event(false)] } else { vec![event(pressed)] }
            }
            88..93 => vec![Event::Text(self.pick(&NUMBERS).to_owned())],
            93..96 => {
                let (delta, phase) = (vec2(0.0, self.dice.random_range(-900.0..900.0)), TouchPhase::Move);
                vec![Event::MouseWheel {
                    unit: MouseWheelUnit::Point,
                    delta,
                    phase,
                    source: MouseWheelSource::Unknown,
                    modifiers,
                }]
            }
            96..98 => vec![Event::Zoom(self.pick(&[1e-4, 0.5, 2.0, 1e4]))],
            98 => vec![Event::WindowFocused(pressed)],
            _ => {
                self.size = self.pick(&SIZES).into();
                Vec::new()
            }
        }
    }

    /// What random clicks would seldom get to.
    fn command(&mut self, session: &Session) -> Option<Command> {
        let (probe, number) = (&session.shown().probe, self.pick(&NUMBERS).parse().unwrap());
        Some(match self.dice.random_range(0..220) {
            0..2 => Command::Show(self.pick(&Screen::ALL)),
            2 => Command::ShowLessons,
            3 => LessonCommand::Open(self.pick(course())).into(),
            4 => LessonCommand::ShowAnswer.into(),
            5 => {
                Command::Investigate { symptom: self.pick(&symptoms()), mystery: self.pick(&[None, Some(1), Some(2)]) }
            }
            6..8 => Command::SetRule(self.pick(&Vec::from_iter(Rule::known_for(session.screens.subject())))),
            8 => Command::Prefer(Preferences {
                lang: self.pick(&Vec::from_iter(Lang::all())),
                scale: 100,
                ..session.preferences
            }),
            9 => Command::ShowSheet(None),
            _ if session.shows_lessons() => return None,
            10..12 => ProbeCommand::Choose(self.pick(&Vec::from_iter(ProbeKind::all()))).into(),
            12..20 => ProbeCommand::Type(self.pick(&probe.fields()).0, number).into(),
            20 => Command::OpenInProbe,
            21 => Command::ShowMyCode,
            22 => CodeCommand::Choose(self.pick(&Test::ALL)).into(),
            23 => {
                let source = self.pick(mistakes::all()).program()?.source.to_string();
                let end = self.pick(&[source.len(), source.floor_char_boundary(source.len() * 2 / 3)]);
                Command::Load { name: "game.py".into(), bytes: source[..end].into() }
            }
            24 => Command::PlayWithCode,
            25 => Command::Load { name: "pong.nmrec".into(), bytes: crate::replay::PONG.into() },
            26 => nearmiss::session::ClassCommand::Add(vec![self.pick(&crate::class::hand_ins())]).into(),
            _ => return None,
        })
    }
}

fn run(seed: u64, events: u32) {
    let mut monkey = Monkey { dice: ChaCha8Rng::seed_from_u64(seed), size: SIZES[0].into(), pointer: Pos2::ZERO };
    let context = Context::default();
    let (mut window, mut time) = (Window::new(&context, Session::default()), 0.0);
    for count in 0..events {
        time += monkey.pick(&[0.016, 0.016, 0.05, 3.0]);
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, monkey.size));
        let input = RawInput { screen_rect, time: Some(time), events: monkey.events(), ..RawInput::default() };
        let mut commands = Vec::from_iter(monkey.command(&window.session));
        let mut output = context.run_ui(input, |ui| _ = window.show(ui, std::mem::take(&mut commands)));
        let shapes = std::mem::take(&mut output.shapes);
        output.drop_without_applying_deltas();

        let place = format!("event {count} of seed {seed}");
        for text in shapes
            .iter()
            .filter_map(|clipped| if let Shape::Text(text) = &clipped.shape { Some(text.galley.text()) } else { None })
        {
            // Our own numbers are runs of their own. The float rule's NaN is set letter by letter.
            assert!(!["NaN", "inf", "−inf"].contains(&text), "{text} at {place}");
        }
        if count % 8 == 0 {
            let is_finite = |shapes: Vec<ClippedShape>| {
                context.tessellate(shapes, 1.0).iter().all(|clipped| match &clipped.primitive {
                    Primitive::Mesh(mesh) => mesh.vertices.iter().all(|vertex| vertex.pos.is_finite()),
                    _ => true,
                })
            };
            assert!(
                is_finite(shapes.clone()),
                "{place}: {:?}",
                shapes.iter().find(|shape| !is_finite(vec![(*shape).clone()]))
            );
        }
        if count % 64 == 0 {
            let saved = window.session.document();
            assert_eq!(Document::read(saved.as_bytes()).map(|document| document.write()), Ok(saved), "{place}");
        }
        if count % 50_000 == 49_999 {
            // Only the long run gets here, and it has the allocator to itself.
            let megabytes = MEMORY.current_usage_as_mb();
            println!("{place}: {megabytes:.1} MB in use");
            assert!(megabytes < MOST_MEGABYTES, "{place}");
        }
    }
}

#[test]
fn random_use_breaks_nothing() {
    let events = std::env::var("MONKEY_EVENTS").map_or(16_000, |count| count.parse().unwrap());
    std::thread::scope(|scope| (0..2).for_each(|seed| _ = scope.spawn(move || run(seed, events / 2))));
}
