//! Short ways to write shapes, games and files, random ones for the properties, and the real program.

use std::path::Path;
use std::sync::Arc;
use std::{fs, process};

use nearmiss::audit;
use nearmiss::collision::{Court, Heading, Pair, Pairing, Shapes};
use nearmiss::document::Document;
use nearmiss::document::lesson::{Lesson, course};
use nearmiss::document::scene::{self, GameScene, ProbeKind, ProbeScene, Scene};
use nearmiss::game::flappy::Flappy;
use nearmiss::game::pong::{Player, Pong};
use nearmiss::game::{Button, Input};
use nearmiss::geometry::{Axis, Body, Circle, Edge, Form, Num, Point, Polygon, Rect};
use nearmiss::rule::{Rule, Subject, mistakes};
use nearmiss::session::{Command, Effect, Session};
use nearmiss::timeline::{Recording, Timeline};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn samples<T: std::fmt::Debug>(strategy: impl Strategy<Value = T>, count: usize) -> Vec<T> {
    let mut runner = TestRunner::new(seeded(1));
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

pub fn numbers<const N: usize>(text: &str) -> [Num; N] {
    text.split(' ').map(|number| number.parse().unwrap()).collect::<Vec<_>>().try_into().unwrap()
}

pub fn against_segment(circle: &str, segment: &str) -> Shapes {
    let (circle, segment) = (scene::circle(numbers(circle)), scene::body(Form::Segment, &numbers::<4>(segment)));
    scene::shapes(&[Body::Circle(circle.unwrap()), segment.unwrap()], None, None).unwrap()
}

pub fn against_rect(circle: &str, rect: &str) -> Shapes {
    let [x, y, w, h] = numbers(rect);
    Shapes::rect(scene::circle(numbers(circle)).unwrap(), Rect::new(x, y, w, h))
}

pub fn circle_and_obstacle(shapes: &Shapes) -> (Circle, Rect) {
    let [Body::Circle(circle), obstacle] = shapes.pair().unwrap().bodies else { panic!("{shapes:?}") };
    (circle, obstacle.bounds())
}

pub fn preset(name: &str) -> Rule {
    Rule::all().find(|rule| rule.name() == name).unwrap()
}

pub fn rules_and_mistakes() -> impl Iterator<Item = Rule> {
    Rule::all().chain(mistakes::all().iter().cloned())
}

pub fn every_pair() -> impl Iterator<Item = Shapes> {
    Pairing::all().map(|pairing| ProbeKind::Pair(pairing).first_shapes())
}

pub fn fools(shapes: &Shapes, rule: &Rule) -> bool {
    audit::mistake(rule, shapes).is_some()
}

pub fn scene(table: &str) -> Scene {
    Scene::read(format!("format = 1\n{table}").as_bytes()).unwrap()
}

pub fn probe_scene(keys: &str) -> ProbeScene {
    let Scene::Probe(scene) = scene(&format!("[probe]\n{keys}")) else { unreachable!() };
    scene
}

pub fn flappy_scene(keys: &str) -> GameScene<Flappy> {
    let Scene::Flappy(scene) = scene(&format!("[flappy]\n{keys}")) else { unreachable!() };
    scene
}

/// Two people, who stand still unless `keys` gives them inputs.
pub fn pong_scene(keys: &str) -> GameScene<Pong> {
    let Scene::Pong(scene) = scene(&format!("[pong]\nplayers = ['human', 'human']\n{keys}")) else { unreachable!() };
    scene
}

pub fn pong_run(keys: &str, frames: u32) -> Timeline<Pong> {
    Timeline::replay(pong_scene(&format!("{keys}\nframe = {frames}")).recording)
}

/// A small grid, on which touches are common, scaled and shifted to anywhere in the number range.
pub fn circle_and_rect() -> impl Strategy<Value = (Circle, Rect)> {
    let unit = prop::sample::select(vec![1, 7, 100_000, 1_000_000, 1_100_003, 10_000_000_000_i64]);
    let shift = prop_oneof![Just(0), -700_000_000_000..700_000_000_000_i64];
    let radius = prop::sample::select(vec![0, 1, 2, 5, 5, 5, 10, 10, 13_i64]);
    (unit, shift, radius, prop::array::uniform6(-12..=12_i64), -1..=1_i64).prop_map(|(unit, shift, r, cells, nudge)| {
        let [cx, cy, x, y, w, h] = cells.map(|cell| Num::from_millionths(cell * unit));
        let (shift, nudge) = (Num::from_millionths(shift), Num::from_millionths(nudge * (cells[0] % 2)));
        (
            Circle::new(cx + shift + nudge, cy - shift, Num::from_millionths(r * unit)),
            Rect::new(x + shift, y - shift, w, h),
        )
    })
}

pub fn circle_shapes() -> impl Strategy<Value = Shapes> {
    (circle_and_rect(), 0..3).prop_map(|((circle, rect), kind)| match kind {
        0 => Shapes::edge(circle, Edge::new(Axis::Vertical, rect.x, rect.y, rect.bottom())),
        1 => Shapes::edge(circle, Edge::new(Axis::Horizontal, rect.y, rect.x, rect.right())),
        _ => Shapes::rect(circle, rect),
    })
}

/// A cramped court in whole numbers, so that corners, ends and wedges all come up. The ball may be anywhere.
pub fn cramped_court() -> impl Strategy<Value = (Court, Heading)> {
    (1..=3_i64, 1..=3_i64, 1..=6_i64, prop::array::uniform4(0..=6_i64), -1..=24_i64, -1..=12_i64, 0..4_usize).prop_map(
        |(s, w, h, [left_x, left_y, right_x, right_y], x, y, heading)| {
            let paddles = [Point::whole(left_x, left_y), Point::whole(21 - right_x, right_y)];
            let (size, ball, paddle_size) = (Point::whole(24, 12), Point::whole(x, y), Point::whole(w, h));
            (Court { size, ball, ball_size: Num::whole(s), paddle_size, paddles }, Heading::ALL[heading])
        },
    )
}

/// Every kind of pair, on a grid so small that touches, points in line and shapes with no area are common.
/// A cell is `unit` millionths wide, and each coordinate may be off by `nudge` of them.
pub fn pair_on_grid(unit: i64, shift: i64, nudge: i64) -> impl Strategy<Value = Pair> {
    let length = move |cells: i64| Num::from_millionths(cells * unit);
    let point = move || {
        let off = move || prop_oneof![6 => Just(0), 1 => -nudge..=nudge];
        (prop_oneof![-2..=2_i64, -5..=5_i64], prop_oneof![Just(0), -5..=5_i64], off(), off()).prop_map(
            move |(x, y, dx, dy)| {
                Point::new(length(x) + Num::from_millionths(shift + dx), length(y) + Num::from_millionths(dy - shift))
            },
        )
    };
    let body = move |form| {
        (prop::collection::vec(point(), 12), 0..=5_i64).prop_map(move |(points, r)| match form {
            Form::Point => Body::Point(points[0]),
            Form::Circle => Body::Circle(Circle { centre: points[0], r: length(r) }),
            Form::Segment => Body::Segment([points[0], points[1]]),
            Form::Rect => Body::Rect(Rect::spanning(points[0], points[1])),
            Form::Polygon => Body::Polygon(convex_from(&points[..3 + (r * r / 3) as usize])),
        })
    };
    prop::sample::select(Vec::from_iter(Pairing::all())).prop_flat_map(move |Pairing { forms, moves }| {
        (body(forms[0]), body(forms[1]), point()).prop_map(move |(first, second, end)| {
            if moves { Pair::moving([first, second], end - first.anchor()) } else { Pair::new([first, second], None) }
                .unwrap()
        })
    })
}

/// The first three points, and each later one that fits in somewhere as a corner.
fn convex_from(points: &[Point]) -> Polygon {
    points[3..].iter().fold(Polygon::new(&points[..3]).unwrap(), |polygon, point| {
        let corners = polygon.corners();
        let with_it = |at| Polygon::new(&[&corners[..at], &[*point], &corners[at..]].concat()).ok();
        (0..corners.len()).find_map(with_it).unwrap_or(polygon)
    })
}

/// The same, from the smallest numbers to the largest that a file can hold.
pub fn any_pair() -> impl Strategy<Value = Pair> {
    let unit = prop::sample::select(vec![1, 7, 1_000_000, 1_100_003, 99_999_999_999_i64]);
    (unit, -1..=1_i64).prop_flat_map(|(unit, side)| pair_on_grid(unit, side * (999_999_999_999 - 5 * unit), 1))
}

pub fn any_shapes() -> impl Strategy<Value = Shapes> {
    prop_oneof![3 => circle_shapes(), 4 => any_pair().prop_map(Shapes::Pair), 1 => cramped_court().prop_map(|(court, heading)| Shapes::Ball(court, heading))]
}

pub fn with_a_rule(shapes: impl Strategy<Value = Shapes>) -> impl Strategy<Value = (Shapes, Rule)> {
    shapes.prop_flat_map(|shapes| {
        (Just(shapes), prop::sample::select(Rule::all_for(Subject::of(&shapes)).collect::<Vec<_>>()))
    })
}

/// Stretches of held buttons.
pub fn inputs(buttons: &'static [Button], stretches: usize) -> impl Strategy<Value = Vec<Input>> {
    prop::collection::vec((any::<u8>(), 1..9_usize), stretches).prop_map(move |stretches| {
        let input = |bits: u8| {
            buttons.iter().zip(0..).fold(Input::NONE, |input, (button, bit)| input.with(*button, bits >> bit & 1 == 1))
        };
        stretches.into_iter().flat_map(|(bits, frames)| vec![input(bits); frames]).collect()
    })
}

pub fn pong_recording() -> impl Strategy<Value = Recording<Pong>> {
    use nearmiss::game::Game;
    let speed = || {
        prop_oneof![
            (1..6_i64).prop_map(Num::whole),
            (1..40_000_000_i64).prop_map(Num::from_millionths),
            Just(Num::LIMIT)
        ]
    };
    let start = cramped_court().prop_filter("a valid start", |(court, _)| court.check_start().is_ok());
    (start, speed(), speed(), 0..3_i64, prop::sample::select(&Player::ALL), any::<u32>(), inputs(Pong::BUTTONS, 60))
        .prop_map(|((court, heading), speed, paddle_speed, speed_up, right, seed, inputs)| {
            let (speed_up, players) = (Num::ONE / 4 * speed_up, [Player::Human, right]);
            Recording {
                game: Pong { court, heading, speed, speed_up, paddle_speed, players, seed, ..Pong::default() },
                inputs,
                frame: 0,
            }
        })
}

/// The real program, in English and with no display.
pub fn program(arguments: &str) -> process::Command {
    let mut command = process::Command::new(env!("CARGO_BIN_EXE_nearmiss"));
    command
        .args(arguments.split_whitespace())
        .env("LANGUAGE", "en")
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    command
}

pub fn nearmiss(arguments: &str) -> Result<String, String> {
    outcome(&mut program(arguments))
}

/// What it printed, or what it wrote to standard error if it failed.
pub fn outcome(command: &mut process::Command) -> Result<String, String> {
    let output = command.output().unwrap();
    let [printed, complaint] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!complaint.contains("panicked"), "{complaint}");
    if output.status.success() { Ok(printed) } else { Err(complaint) }
}

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

pub fn load(name: &str, bytes: impl Into<Vec<u8>>) -> Command {
    Command::Load { name: name.into(), bytes: bytes.into() }
}

/// The file's name and its text.
#[track_caller]
pub fn saved(effect: Option<Effect>) -> (String, String) {
    let Some(Effect::Save { name, bytes }) = effect else { panic!("{effect:?} saves nothing") };
    (name, String::from_utf8(bytes).unwrap())
}

#[track_caller]
pub fn assert_not_stored(folder: &Path, words: &[&str]) {
    assert!(fs::read_dir(folder).unwrap().next().is_some(), "nothing at all was stored");
    for file in fs::read_dir(folder).unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        assert!(!words.iter().any(|word| text.contains(word)), "{text}");
    }
}

pub fn read_lesson(text: &str) -> Arc<Lesson> {
    let Document::Lesson(lesson, _) = Document::read(text.as_bytes()).unwrap() else { panic!("no lesson") };
    lesson
}

pub fn course_pages() -> impl Iterator<Item = (&'static Arc<Lesson>, usize)> {
    course().iter().flat_map(|lesson| (0..lesson.pages.len()).map(move |page| (lesson, page)))
}

pub fn finish_work(session: &mut Session) {
    while session.is_working() {
        session.work();
    }
}
