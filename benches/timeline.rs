//! Long games: seeking, editing the first frame, opening, tracing, and the memory that history takes.

mod support;

use std::hint::black_box;
use std::time::{Duration, Instant};

use nearmiss::document::scene::{GameScene, Scene};
use nearmiss::export::trace::{self, Traced};
use nearmiss::rule::Rule;
use nearmiss::session::{GameCommand, Playback, Session};
use nearmiss::timeline::Recording;
use support::{HOUR, report};

#[global_allocator]
static MEMORY: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

fn time(runs: u32, mut work: impl FnMut(u32)) -> Vec<Duration> {
    let timed = |run| {
        let start = Instant::now();
        work(run);
        start.elapsed()
    };
    (0..runs).map(timed).collect()
}

fn measure<G: Traced>(name: &str, record: impl Fn(u32) -> Recording<G>, to_scene: fn(GameScene<G>) -> Scene) {
    let scene = |frames| GameScene::from(record(frames));
    let hour = scene(HOUR);
    let before = MEMORY.current_usage();
    let mut playback = Playback::new(hour.clone());
    report(&format!("{name}: seek"), time(2000, |run| playback.apply(GameCommand::Seek(run * 7919 % HOUR))));
    // The input stays as it is, so that all of the hour has to be played again and none is cut short by a crash.
    let button = G::BUTTONS[0];
    let held = playback.timeline.input_at(1).holds(button);
    let edits = time(110, |_| playback.apply(GameCommand::Edit { frames: 1..=1, button, held, starts_stroke: true }));
    assert_eq!(playback.timeline.last_frame(), HOUR);
    report(&format!("{name}: edit frame 1"), edits);
    println!("{name}: history with every undo step full: {:.1} MB", (MEMORY.current_usage() - before) as f64 / 1e6);

    for (length, scene) in [("6 min", scene(HOUR / 10)), ("1 h", hour)] {
        let frames = scene.recording.frame;
        let traces =
            time(5, |_| trace::write(&scene.recording, frames, &mut Vec::new()).expect("memory takes any write"));
        report(&format!("{name}: trace {length}"), traces);
        let file = to_scene(scene).write();
        let open = |_| black_box(Session::default()).open(Scene::read(file.as_bytes()).expect("it was just written"));
        report(&format!("{name}: open {length} ({} kB)", file.len() / 1000), time(5, open));
    }
}

fn main() {
    measure("Flappy", |frames| support::flappy(frames, Rule::EXACT), Scene::Flappy);
    measure("Flappy with a ghost", |frames| support::flappy(frames, support::preset("no-d")), Scene::Flappy);
    measure("Pong", |frames| support::pong(frames, Rule::EXACT), Scene::Pong);
    measure("Pong with a ghost", |frames| support::pong(frames, support::preset("flip-on-overlap")), Scene::Pong);
}
