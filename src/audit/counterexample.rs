//! Shapes like the given ones that a rule gets plainly wrong, in round numbers.

use super::{mistake, scan, touches};
use crate::collision::{Pair, Shapes};
use crate::geometry::{Body, Num, Point};
use crate::rule::Rule;

/// It moves the mover, and changes more only if it must.
pub fn counterexample(rule: &Rule, shapes: &Shapes) -> Option<Shapes> {
    if !rule.is_faulty() {
        return None;
    }
    let Shapes::Pair(pair) = *shapes else {
        return at_a_touch(rule, shapes).next().or_else(|| in_an_area(rule, shapes));
    };
    let (r, bounds, tenth) = (pair.bodies[0].radius(), pair.bodies[1].bounds(), Num::unit(1));
    let varied = move |r: Num, shift: Num| {
        let mut bodies = [pair.bodies[0], pair.bodies[1].shifted(Point::new(shift, shift))];
        if let Body::Circle(circle) = &mut bodies[0] {
            circle.r = r;
        }
        Shapes::Pair(Pair { bodies, ..pair })
    };
    let radii = [r, (bounds.w.min(bounds.h) / 3).floor(), bounds.w.min(bounds.h) / 4, Num::whole(10)];
    radii.into_iter().find_map(|r| in_an_area(rule, &varied(r, Num::ZERO))).or_else(|| {
        // A touch may be lost only to decimals. One that stops the program says most.
        let decimals = (0..10).flat_map(|shift| (0..40).map(move |growth| varied(r + tenth * growth, tenth * shift)));
        let mut lost = decimals.flat_map(|shapes| at_a_touch(rule, &shapes)).peekable();
        let first = *lost.peek()?;
        Some(lost.take(40).find(|shapes| rule.evidence(shapes).breaks_down()).unwrap_or(first))
    })
}

/// The roundest place near `at` that is wrong too.
fn rounded(rule: &Rule, shapes: &Shapes, at: Point, most_shift: Num) -> Option<Shapes> {
    let grids = [Num::whole(10), Num::whole(5), Num::ONE].into_iter().chain((1..=Num::PLACES).map(Num::unit));
    let places = grids.filter(|grid| *grid <= most_shift.max(Num::unit(Num::PLACES))).map(|grid| {
        // A touch may lie off the grid in one direction.
        let [x, y] = [at.x, at.y].map(|value| Num::nearest(value.to_f64(), grid));
        [Point::new(x, y), Point::new(at.x, y), Point::new(x, at.y)]
    });
    let in_range = |place: &Point| place.x.abs().max(place.y.abs()) <= Num::LIMIT;
    places
        .flatten()
        .filter(in_range)
        .map(|place| shapes.with_mover_at(place))
        .find(|moved| mistake(rule, moved).is_some())
}

fn at_a_touch(rule: &Rule, shapes: &Shapes) -> impl Iterator<Item = Shapes> + use<> {
    let mut stretches = touches::stretches(rule, shapes);
    stretches.sort_by_key(|stretch| stretch.ends[0] == stretch.ends[1]);
    let middle = |[a, b]: [Point; 2]| {
        let length = (b.x - a.x).abs().max((b.y - a.y).abs());
        rounded(rule, shapes, Point::new((a.x + b.x) / 2, (a.y + b.y) / 2), length / 2)
    };
    Vec::from_iter(stretches.iter().filter_map(|stretch| middle(stretch.ends))).into_iter()
}

/// The middle of the thickest part of any patch, the first of its equals.
fn in_an_area(rule: &Rule, shapes: &Shapes) -> Option<Shapes> {
    let (window, size) = scan::surroundings(shapes);
    let patches = scan::patches(rule, shapes, window, size / 200.0);
    let mut places = Vec::new();
    for [left, right] in patches.iter().map(|patch| &patch.borders) {
        for index in 1..left.len() {
            let [from, to] = [left, right].map(|border| border[index - 1].midpoint(border[index]));
            let room = (to.x - from.x).min(2.0 * (from.y - left[0].y).min(left[left.len() - 1].y - from.y));
            places.push((from.midpoint(to), room));
        }
    }
    places.sort_by_key(|(_, room)| -(room / size * 40.0) as i64);
    let exact = |value: f64| Num::nearest(value, Num::unit(Num::PLACES));
    places
        .into_iter()
        .find_map(|(at, room)| rounded(rule, shapes, Point::new(exact(at.x), exact(at.y)), exact(room / 2.0)))
}
