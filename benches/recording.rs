//! Opening and auditing long recordings of 50 shapes that all move.

use std::fmt::Write;
use std::time::Instant;

use nearmiss::document::recording::Recording;
use nearmiss::recorded::{Choices, audit};

/// Balls that bounce about the window. With `is_uneven`, a frame is now and then twice as long.
fn balls(frames: i32, is_uneven: bool) -> String {
    let mut text = String::from("nearmiss-recording 1\nwindow 800 600 000000\nsource [\"a.py\", 1, \"\"]\n");
    text += "stamp 0 ellipse ffffff 12 12 0\n";
    let fold = |distance: i32, room: i32| (distance % (2 * room) - room).abs();
    let place = |ball: i32, frame: i32| {
        let time = frame + if is_uneven { frame / 3 } else { 0 };
        [fold(ball * 97 + time * (2 + ball % 7), 788), fold(ball * 53 + time * (2 + ball % 5), 588)]
    };
    for frame in 0..frames {
        text += "F";
        for ball in 0..50 {
            let ([x, y], [old_x, old_y]) = (place(ball, frame), place(ball, frame - 1));
            _ = if frame == 0 { write!(text, " 0,{x},{y}") } else { write!(text, " {},{}", x - old_x, y - old_y) };
        }
        text += "\n";
    }
    text
}

fn main() {
    for (name, frames, is_uneven) in
        [("10 min", 36_000, false), ("10 min, uneven", 36_000, true), ("1 h", 216_000, false)]
    {
        let (text, start) = (balls(frames, is_uneven), Instant::now());
        let recording = Recording::read(text.as_bytes()).expect("it is well formed");
        let opened = start.elapsed();
        let findings = audit(&recording, &Choices::default()).findings.len();
        let (megabytes, audited) = (text.len() / 1_000_000, start.elapsed() - opened);
        println!("{name}, {megabytes} MB: open {opened:.0?}, audit {audited:.0?}, {findings} findings");
    }
}
