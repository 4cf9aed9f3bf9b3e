//! Finds the errors that have no area, by asking a rule at exact touches. No scan would land on one.

use super::Mistake;
use super::examiner::Examiner;
use crate::collision::HitRegion;
use crate::geometry::{Num, Point};
use crate::job;

/// Each side is first asked about in so many parts.
const PARTS: i64 = 12;
/// About what it takes to list the points of a region's arcs, in the evaluator's steps.
const LISTING: u64 = 10_000;

/// A straight piece of the hit region's boundary on which the rule is wrong. Its ends may be one point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    pub mistake: Mistake,
    pub ends: [Point; 2],
}

/// Those that are found before the budget is spent.
pub(super) async fn stretches(examiner: &mut Examiner<'_>) -> Vec<Stretch> {
    let mut found = Vec::new();
    for region in HitRegion::all(&examiner.shapes) {
        around(&region, examiner, &mut found).await;
    }
    found
}

async fn around(region: &HitRegion, examiner: &mut Examiner<'_>, found: &mut Vec<Stretch>) -> Option<()> {
    for side in region.sides() {
        if side.iter().all(|end| examiner.snapped(*end) == *end) {
            along(side, examiner, found).await?;
        }
    }
    job::spent(LISTING).await;
    for place in region.arc_points() {
        if examiner.snapped(place) == place {
            found.extend(alone(place, examiner).await?.map(|mistake| Stretch { mistake, ends: [place; 2] }));
        }
    }
    Some(())
}

/// The mistake at `place`, unless it is only the border of a wrong area. Absent once the budget is spent.
async fn alone(place: Point, examiner: &mut Examiner<'_>) -> Option<Option<Mistake>> {
    let (mistake, _) = examiner.read(place).await?;
    // A contact is where a ball's every bounce happens, so there it always counts.
    if mistake.is_some() && examiner.shapes.pair().is_some() {
        let (a, b) = if examiner.is_whole { (Num::ONE, Num::ZERO) } else { [5, 2].map(Num::from_millionths).into() };
        for (x, y) in [(a, b), (-a, -b), (b, -a), (-b, a)] {
            if examiner.read(place + Point::new(x, y)).await?.0.is_some_and(|beside| beside.is_error()) {
                return Some(None);
            }
        }
    }
    Some(mistake)
}

/// Walks the points of a side that the rule's numbers can state, halving the way to each change.
async fn along([from, to]: [Point; 2], examiner: &mut Examiner<'_>, found: &mut Vec<Stretch>) -> Option<()> {
    let [across, down] = [to.x - from.x, to.y - from.y].map(Num::millionths);
    let unit = if examiner.is_whole { Num::ONE.millionths() } else { 1 };
    let count = (num_integer::gcd(across, down) / unit).max(1);
    let place =
        |n: i64| from + Point::new(Num::from_millionths(across / count * n), Num::from_millionths(down / count * n));
    let (mut start, mut last, mut kind) = (0, 0, alone(from, examiner).await?);
    let mut stops: Vec<_> = (1..=PARTS).rev().map(|part| count * part / PARTS).collect();
    // A rule that flickers from point to point could be followed for ever.
    let mut halvings = 300;
    while let Some(&next) = stops.last() {
        let there = alone(place(next), examiner).await?;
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
    Some(())
}
