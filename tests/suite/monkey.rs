//! Random use of the real panes. `MONKEY_EVENTS=1000000 cargo test monkey -- --nocapture` is the long run.

use std::collections::BTreeSet;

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
use nearmiss::session::{ClassCommand, CodeCommand, Direction, ReplayCommand, Tab};
use nearmiss::session::{Command, LessonCommand, Preferences, ProbeCommand, Screen, Session};
use nearmiss::text::Lang;
use nearmiss::ui::Window;
use rand::seq::IndexedRandom;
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
const CODE: [&str; 10] = [
    "(",
    "'",
    "#",
    " - r",
    "not ",
    "é√",
    "**9**9",
    "\r\n\twhile True: pass\n",
    "\nreturn [0] * 10**9\n",
    "\nimport os\n",
];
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
            88..91 => vec![Event::Text(self.pick(&NUMBERS).to_owned())],
            91 => vec![Event::Text(self.pick(&CODE).to_owned())],
            92 => vec![Event::Paste(self.pick(&CODE).to_owned())],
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
            27..30 if session.attempt().is_some() => LessonCommand::TurnTo(self.dice.random_range(0..8)).into(),
            30 => LessonCommand::Open(self.pick(&course()[course().len() - 2..])).into(),
            31..34 if let Some(attempt) = session.attempt() => {
                let task = attempt.lesson.code_task(attempt.page_index)?;
                CodeCommand::Write(self.pick(&[&task.solution, &task.stub, &task.given]).clone()).into()
            }
            34..38 if session.shown_code().is_some() => CodeCommand::Step(Direction::Forward).into(),
            38..44 if let (Tab::Class, Some(marks)) = (session.tab, &session.class.marks) => {
                let (row, column) =
                    (self.dice.random_range(0..marks.rows.len()), *marks.columns.choose(&mut self.dice)?);
                self.pick(&[
                    ClassCommand::OpenCell(row, column),
                    ClassCommand::OpenCommon(row),
                    ClassCommand::Show { common: true },
                ])
                .into()
            }
            44 => Command::Prefer(Preferences { is_teacher: self.dice.random(), ..session.preferences }),
            45..48 if session.shown_replay().is_some() => {
                ReplayCommand::OpenFinding(self.dice.random_range(0..4)).into()
            }
            // These are the ways out of a lesson, too.
            _ if session.shows_lessons() && self.dice.random_bool(0.7) => return None,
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
            26 => {
                ClassCommand::Add(vec![self.pick(&crate::class::hand_ins()), crate::class::hand_ins().remove(0)]).into()
            }
            _ => return None,
        })
    }
}

fn screen_of(session: &Session) -> String {
    let beside = match (session.shown_code(), session.preview()) {
        (Some(code), _) if code.stepping.is_some() => " stepping",
        (_, Some(_)) => " building",
        (Some(_), _) => " code",
        _ => "",
    };
    match session.tab {
        Tab::Screen => session.screens.screen.name().to_owned(),
        tab => format!("{tab:?}{beside}"),
    }
}

/// Gives the screens that it has been to.
fn run(seed: u64, events: u32) -> BTreeSet<String> {
    let mut seen = BTreeSet::new();
    let mut monkey = Monkey { dice: ChaCha8Rng::seed_from_u64(seed), size: SIZES[0].into(), pointer: Pos2::ZERO };
    let context = Context::default();
    let (mut window, mut time) = (Window::new(&context, Session::default()), 0.0);
    for count in 0..events {
        time += monkey.pick(&[0.016, 0.016, 0.05, 3.0]);
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, monkey.size));
        let input = RawInput { screen_rect, time: Some(time), events: monkey.events(), ..RawInput::default() };
        let (mut commands, code) =
            (Vec::from_iter(monkey.command(&window.session)), window.session.my_code.code.clone());
        let only_types = commands.is_empty() && matches!(input.events[..], [Event::Text(_)]);
        let mut output = context.run_ui(input, |ui| _ = window.show(ui, std::mem::take(&mut commands)));
        let shapes = std::mem::take(&mut output.shapes);
        output.drop_without_applying_deltas();

        seen.insert(screen_of(&window.session));
        seen.extend((only_types && code != window.session.my_code.code).then(|| "typing".to_owned()));
        let place = format!("event {count} of seed {seed}");
        for text in shapes
            .iter()
            .filter_map(|clipped| if let Shape::Text(text) = &clipped.shape { Some(text.galley.text()) } else { None })
        {
            // Our own numbers are runs of their own. The float rule's NaN is set letter by letter.
            assert!(!["NaN", "inf", "−inf"].contains(&text), "{text} at {place}");
        }
        if count % 8 == 0 {
            assert_eq!(crate::readers::promises::first_unbounded(&context, &shapes), None, "{place}");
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
    seen
}

#[test]
fn random_use_breaks_nothing() {
    let events = std::env::var("MONKEY_EVENTS").map_or(16_000, |count| count.parse().unwrap());
    let runs = [0, 1].map(|seed| std::thread::spawn(move || run(seed, events / 2)));
    let seen = BTreeSet::from_iter(runs.into_iter().flat_map(|run| run.join().unwrap()));
    let screens = "probe,flappy,pong,Lessons,Lessons building,Lessons code,Lessons stepping,MyCode code,MyCode stepping,\
        Recording,Class,Class code,typing";
    assert!(screens.split(',').all(|screen| seen.contains(screen)), "{seen:?}");
}
