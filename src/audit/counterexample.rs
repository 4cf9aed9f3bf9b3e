//! Shapes like the given ones that a rule gets plainly wrong, in round numbers.

use super::examiner::{Examiner, MOST_SPOTS};
use super::{Mistake, Patch, Scope, Stretch, scan, touches};
use crate::collision::{Pair, Shapes};
use crate::geometry::{Body, Num, Point};
use crate::job;
use crate::rule::Rule;
use crate::sorting::Sorting;

/// It moves the mover, and changes more only if it must. A convention will do only if no error is found.
pub fn counterexample(rule: &Rule, shapes: &Shapes) -> Option<Shapes> {
    job::finish(seek_counterexample(rule, shapes))
}

/// The same, a slice at a time.
pub async fn seek_counterexample(rule: &Rule, shapes: &Shapes) -> Option<Shapes> {
    if !rule.is_faulty() {
        return None;
    }
    let examiner = &mut Examiner::new(rule, *shapes);
    let Shapes::Pair(pair) = *shapes else {
        return match at_touches(examiner).await.first() {
            Some((found, _)) => Some(*found),
            None => in_an_area(examiner).await,
        };
    };
    let (r, bounds) = (pair.bodies[0].radius(), pair.bodies[1].bounds());
    let least_side = bounds.w.min(bounds.h);
    let others = [(least_side / 3).floor(), least_side / 4, Num::whole(10)];
    let is_whole = examiner.is_whole;
    let is_fair = |r: &Num| !is_whole || *r > Num::ZERO && r.floor() == *r;
    let mut tries =
        Vec::from_iter([r].into_iter().chain(others.into_iter().filter(is_fair)).map(|r| varied(pair, r, Num::ZERO)));
    tries.dedup();
    for shapes in tries {
        examiner.turn_to(shapes);
        if let Some(found) = in_an_area(examiner).await {
            return Some(found);
        }
    }
    among_touches(examiner, pair).await
}

/// With another radius if the mover has one, and with the obstacle moved.
fn varied(pair: Pair, r: Num, shift: Num) -> Shapes {
    let mut bodies = [pair.bodies[0], pair.bodies[1].shifted(Point::new(shift, shift))];
    if let Body::Circle(circle) = &mut bodies[0] {
        circle.r = r;
    }
    Shapes::Pair(Pair { bodies, ..pair })
}

/// A touch may be lost only to decimals. One that stops the program says most, but only a preset's steps show that.
async fn among_touches(examiner: &mut Examiner<'_>, pair: Pair) -> Option<Shapes> {
    let (r, tenth) = (pair.bodies[0].radius(), Num::unit(1));
    let (tries, enough) = (if examiner.is_whole { 1 } else { 400 }, if examiner.is_own() { 1 } else { 40 });
    let (mut lost, mut convention) = (Vec::new(), None);
    for index in 0..tries {
        examiner.turn_to(varied(pair, r + tenth * (index % 40), tenth * (index / 40)));
        for (found, mistake) in at_touches(examiner).await {
            if !mistake.is_error() {
                convention.get_or_insert(found);
                continue;
            }
            if examiner.rule.evidence(&found).breaks_down() {
                return Some(found);
            }
            lost.push(found);
            if lost.len() == enough {
                return Some(lost[0]);
            }
        }
    }
    lost.first().copied().or(convention)
}

/// The roundest place near `at` that has an error too, or else a convention too.
async fn rounded(examiner: &mut Examiner<'_>, at: Point, most_shift: Num, is_error: bool) -> Option<Shapes> {
    let at = examiner.snapped(at);
    let grids = [Num::whole(10), Num::whole(5), Num::ONE].into_iter().chain((1..=Num::PLACES).map(Num::unit));
    let places = grids.filter(|grid| *grid <= most_shift.max(Num::unit(Num::PLACES))).flat_map(|grid| {
        // A touch may lie off the grid in one direction.
        let [x, y] = [at.x, at.y].map(|value| Num::nearest(value.to_f64(), grid));
        [Point::new(x, y), Point::new(at.x, y), Point::new(x, at.y)]
    });
    for place in places.filter(|place| place.x.abs().max(place.y.abs()) <= Num::LIMIT) {
        if examiner.read(place).await?.0.is_some_and(|mistake| mistake.is_error() == is_error) {
            return Some(examiner.shapes.with_mover_at(place));
        }
    }
    None
}

/// One for each stretch, those on sides first.
async fn at_touches(examiner: &mut Examiner<'_>) -> Vec<(Shapes, Mistake)> {
    let mut stretches = touches::stretches(examiner).await;
    stretches.order_by_key(|stretch| stretch.ends[0] == stretch.ends[1]);
    let mut found = Vec::new();
    for Stretch { mistake, ends: [a, b] } in stretches {
        let (middle, length) = (Point::new((a.x + b.x) / 2, (a.y + b.y) / 2), (b.x - a.x).abs().max((b.y - a.y).abs()));
        let mut shapes = rounded(examiner, middle, length / 2, mistake.is_error()).await;
        // The middle of a slanting side need not be whole.
        if shapes.is_none() && examiner.is_whole {
            shapes = rounded(examiner, a, Num::ZERO, mistake.is_error()).await;
        }
        found.extend(shapes.map(|shapes| (shapes, mistake)));
    }
    found
}

async fn in_an_area(examiner: &mut Examiner<'_>) -> Option<Shapes> {
    let (window, size) = scan::surroundings(&examiner.shapes);
    for pass in scan::passes(examiner, Scope { window, tolerance: size / 200.0, is_hasty: false }) {
        let Some(patches) = scan::patches(examiner, window, pass).await else {
            scan::scatter(examiner, window, MOST_SPOTS).await;
            break;
        };
        for (at, room) in thickest_first(&patches, size) {
            if let Some(found) = rounded(examiner, at, room, true).await {
                return Some(found);
            }
        }
    }
    // A slow rule has no patches to choose from.
    let &(at, _) = examiner.wrong_spots.iter().find(|(at, _)| at.x.abs().max(at.y.abs()) <= Num::LIMIT)?;
    examiner.extend_budget();
    Some(rounded(examiner, at, Num::whole(10), true).await.unwrap_or(examiner.shapes.with_mover_at(at)))
}

/// The middle of each part of each patch, with the room that it has around it. Equals keep their order.
fn thickest_first(patches: &[Patch], size: f64) -> impl Iterator<Item = (Point, Num)> {
    let mut places = Vec::new();
    for [left, right] in patches.iter().map(|patch| &patch.borders) {
        for index in 1..left.len() {
            let [from, to] = [left, right].map(|border| border[index - 1].midpoint(border[index]));
            let room = (to.x - from.x).min(2.0 * (from.y - left[0].y).min(left[left.len() - 1].y - from.y));
            places.push((from.midpoint(to), room));
        }
    }
    places.order_by_key(|(_, room)| -(room / size * 40.0) as i64);
    let exact = |value: f64| Num::nearest(value, Num::unit(Num::PLACES));
    places.into_iter().map(move |(at, room)| (Point::new(exact(at.x), exact(at.y)), exact(room / 2.0)))
}
