//! Which shape to follow: the ball or the bird, and not a paddle, a pipe, an eye or a cloud.

use std::collections::BTreeMap;

use super::Follow;
use super::hull::Hull;
use super::survey::{Life, Survey, is_visible};
use crate::document::recording::Recording;

pub fn followed<'s, 'a>(recording: &Recording, survey: &'s Survey<'a>, follow: Follow) -> Option<&'s Life<'a>> {
    let is_offered = |life: &&Life| match follow {
        Follow::Line(line) => recording.source(life.shape).line == line,
        _ => is_visible(recording, life.shape, life.first),
    };
    if let Follow::Shape(id) = follow {
        return survey.lives.get(id.0 as usize);
    }
    // A restart makes a new bird, so those that start out alike are weighed together.
    let mut families: BTreeMap<usize, Vec<&Life>> = BTreeMap::new();
    for life in survey.lives.iter().filter(is_offered) {
        families.entry(life.shape.stamp.number).or_default().push(life);
    }
    // How many frames before each have had motion. What stands still on a menu is not playing.
    let mut busy = vec![0];
    for frame in &survey.frames {
        busy.push(busy[busy.len() - 1] + usize::from(frame.has_motion));
    }
    let best = families.values().map(|family| {
        let crowd = crowd(family);
        let scores = family.iter().map(|life| (score(recording, life, &busy, crowd > 1.2 || family.len() > 2), *life));
        let total: f64 = scores.clone().map(|(score, _)| score).sum();
        (total / crowd, scores.max_by(|a, b| a.0.total_cmp(&b.0)))
    });
    best.max_by(|a, b| a.0.total_cmp(&b.0))?.1.map(|(_, life)| life)
}

/// How many of them are on show at a time, when any is. They come in the order of their first frames.
fn crowd(family: &[&Life]) -> f64 {
    let (mut covered, mut reached) = (0, 0);
    for life in family {
        covered += (life.last + 1).saturating_sub(reached.max(life.first));
        reached = reached.max(life.last + 1);
    }
    family.iter().map(|life| life.frames() as f64).sum::<f64>() / covered as f64
}

fn score(recording: &Recording, life: &Life, busy: &[usize], has_peers: bool) -> f64 {
    let window = recording.window(life.first);
    let [w, h] = life.shape.stamp.size.map(f64::from);
    let is_compact = w.max(h) < 2.2 * w.min(h) && w.max(h) < f64::from(window.width.min(window.height)) / 3.0;
    let is_free = life.travel.iter().all(|travel| f64::from(*travel) > 2.0 * w.max(h));
    let starts_inside = |axis| {
        [-1.0, 1.0].iter().all(|sign| Hull::around(life.shape).room(window.bounds().into(), axis, *sign) > w.max(h))
    };
    let motion = match life.drift {
        _ if life.moves == 0 => {
            let off_centre = (f64::from(life.shape.at[1]) + h / 2.0) / f64::from(window.height) - 0.5;
            (if has_peers || life.shape.is_hollow() { 0.02 } else { 0.15 }) / (1.0 + 4.0 * off_centre.abs())
        }
        // A player who has gone only one way so far did not come in from an edge, as a falling block does.
        Some(axis) if !is_free && !has_peers && starts_inside(axis) => 0.04,
        Some(_) if !is_free || (has_peers && life.turns == [0; 2]) => 0.02,
        _ if is_free => 1.5,
        _ => 1.0,
    };
    let played = (busy[life.last + 1] - busy[life.first]) as f64 + 0.01 * life.frames() as f64;
    let frames = if life.moves == 0 { played } else { 0.3 * life.frames() as f64 + f64::from(life.moves) };
    let looks = if is_compact { libm::pow(w * h, 0.15) } else { 0.02 };
    frames * motion * looks * if life.shape.is_round() { 1.1 } else { 1.0 }
}
