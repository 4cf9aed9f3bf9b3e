//! Finds the errors that have no area, by asking a rule at exact touches. No scan would land on one.

use super::{Mistake, mistake};
use crate::collision::{HitRegion, Shapes};
use crate::geometry::{Num, Point};
use crate::rule::Rule;

/// Each side is first asked about in so many parts.
const PARTS: i64 = 12;

/// A straight piece of the hit region's boundary on which the rule is wrong. Its ends may be one point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    pub mistake: Mistake,
    pub ends: [Point; 2],
}

pub(super) fn stretches(rule: &Rule, shapes: &Shapes) -> Vec<Stretch> {
    let at = |place: Point| mistake(rule, &shapes.with_mover_at(place));
    // Where an area is wrong too, this is only its border. But a contact is where a ball's every bounce happens.
    let alone = |place: Point| {
        let around = [(5, 2), (-5, -2), (2, -5), (-2, 5)]
            .map(|(x, y)| Point::new(Num::from_millionths(x), Num::from_millionths(y)));
        at(place).filter(|_| shapes.pair().is_none() || around.into_iter().all(|shift| at(place + shift).is_none()))
    };
    let mut found = Vec::new();
    for region in HitRegion::all(shapes) {
        region.sides().for_each(|side| along(side, &alone, &mut found));
        found
            .extend(region.arc_points().filter_map(|place| Some(Stretch { mistake: alone(place)?, ends: [place; 2] })));
    }
    found
}

/// Walks the points of a side that numbers can state, halving the way to each change.
fn along([from, to]: [Point; 2], judge: &impl Fn(Point) -> Option<Mistake>, found: &mut Vec<Stretch>) {
    let [across, down] = [to.x - from.x, to.y - from.y].map(Num::millionths);
    let count = gcd(across.abs(), down.abs()).max(1);
    let place =
        |n: i64| from + Point::new(Num::from_millionths(across / count * n), Num::from_millionths(down / count * n));
    let (mut start, mut last, mut kind) = (0, 0, judge(from));
    let mut stops: Vec<_> = (1..=PARTS).rev().map(|part| count * part / PARTS).collect();
    // A rule that flickers from point to point could be followed for ever.
    let mut halvings = 300;
    while let Some(&next) = stops.last() {
        let there = judge(place(next));
        if there != kind && next - last > 1 && halvings > 0 {
            stops.push(last.midpoint(next));
            halvings -= 1;
            continue;
        }
        if there != kind {
            found.extend(kind.map(|mistake| Stretch { mistake, ends: [place(start), place(last)] }));
            (start, kind) = (next, there);
        }
        last = next;
        stops.pop();
    }
    found.extend(kind.map(|mistake| Stretch { mistake, ends: [place(start), to] }));
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
