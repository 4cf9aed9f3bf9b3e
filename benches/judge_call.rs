//! Nanoseconds for a call of `hits_rect` in the evaluator. `judge.py` runs it, and sends the source and the arguments.

use std::hint::black_box;
use std::io;
use std::time::Instant;

use nearmiss::python::{Argument, Machine, Source};
use nearmiss::rule::program::{Function, Test};

const REPEATS: usize = 200;

fn main() {
    if !std::env::args().any(|argument| argument == "--from-standard-input") {
        return println!("benches/judge.py runs this one.");
    }
    let (source, scenes): (String, Vec<[i64; 7]>) = serde_json::from_reader(io::stdin()).unwrap();
    let scenes: Vec<_> = scenes.iter().map(|scene| scene.map(Argument::Int)).collect();
    let mut machine = Machine::load(&Source::parse(&source).unwrap()).unwrap();
    let function = Function::prepare(&mut machine, Test::Rect, &Test::Rect.usual_call()).unwrap();
    let mut hits = 0;
    let pass = |_| {
        let start = Instant::now();
        hits = scenes.iter().filter(|scene| function.run(&mut machine, black_box(&scene[..])).unwrap().truth).count();
        start.elapsed()
    };
    let quickest = (0..REPEATS).map(pass).min().unwrap();
    println!("{} {hits}", quickest.as_secs_f64() * 1e9 / scenes.len() as f64);
}
