//! Finds the areas in which a rule is wrong, by asking it along rows.
//!
//! A row is sampled coarsely and at the shapes' landmarks, and halved wherever the answers change. Two rows are
//! joined by straight lines once the row between them bears that out, so only curves and corners cost samples.

use std::cell::Cell;
use std::collections::BTreeSet;

pub use kurbo::Rect as Area;

use super::{Mistake, judge};
use crate::collision::{HitRegion, Shapes};
use crate::geometry::{Num, Point};
use crate::rule::{Answer, Rule};

type Spot = kurbo::Point;

/// The first samples cut the window into so many parts each way.
const PARTS: i64 = 14;
/// A rule that flickers from point to point gets a coarser picture, and not a longer wait.
const MOST_QUESTIONS: u32 = 200_000;

#[derive(Clone, Debug)]
pub struct Patch {
    pub mistake: Mistake,
    /// Its left and its right border, from the top down. They have their points at the same heights.
    pub borders: [Vec<Spot>; 2],
}

/// The mistake, and whether the rule finds anything. With both, a sliver between two right answers is noticed.
type Reading = (Option<Mistake>, bool);

/// In millionths.
#[derive(Clone)]
struct Row {
    y: i64,
    /// Each reading, with the x at which it starts.
    runs: Vec<(i64, Reading)>,
}

struct Scan<'a> {
    rule: &'a Rule,
    shapes: &'a Shapes,
    columns: Vec<i64>,
    tolerance: i64,
    asked: Cell<u32>,
}

pub(super) fn patches(rule: &Rule, shapes: &Shapes, window: Area, tolerance: f64) -> Vec<Patch> {
    let [xs, ys] = HitRegion::landmarks(shapes);
    let (columns, heights) = (samples(window.x0, window.x1, &xs), samples(window.y0, window.y1, &ys));
    let scan = Scan { rule, shapes, columns, tolerance: millionths(tolerance).max(2), asked: Cell::new(0) };
    let (mut patches, mut growing, mut above) = (Vec::<Patch>::new(), 0, None::<Row>);
    for row in scan.rows(heights) {
        // Across a landmark, a border may jump.
        let goes_on = |above: &Row| above.is_like(&row) && (row.y - above.y > 2 || above.runs == row.runs);
        if !above.as_ref().is_some_and(goes_on) {
            growing = patches.len();
            let tops = scan.wrong_runs(&row, above.as_ref().unwrap_or(&row).y);
            patches.extend(tops.map(|(mistake, ends)| Patch { mistake, borders: ends.map(|end| vec![end]) }));
        }
        patches[growing..].iter_mut().zip(scan.wrong_runs(&row, row.y)).for_each(|(patch, (_, ends))| patch.grow(ends));
        above = Some(row);
    }
    patches
}

/// The hit region with a margin, and its size.
pub(super) fn surroundings(shapes: &Shapes) -> (Area, f64) {
    let [(x0, x1), (y0, y1)] = HitRegion::landmarks(shapes).map(|all| (all[0].to_f64(), all[all.len() - 1].to_f64()));
    let size = (x1 - x0).max(y1 - y0).max(1e-3);
    (Area::new(x0, y0, x1, y1).inflate(size / 4.0, size / 4.0), size)
}

fn millionths(value: f64) -> i64 {
    Num::nearest(value, Num::unit(Num::PLACES)).clamp(-Num::LIMIT * 2, Num::LIMIT * 2).millionths()
}

fn spot(x: i64, y: i64) -> Spot {
    Spot::new(Num::from_millionths(x).to_f64(), Num::from_millionths(y).to_f64())
}

/// Never on a landmark or on a round number, where an error may have no area.
fn samples(low: f64, high: f64, landmarks: &[Num]) -> Vec<i64> {
    let (low, high) = (millionths(low), millionths(high));
    let beside = landmarks.iter().flat_map(|at| [at.millionths() - 1, at.millionths() + 1]);
    let even = (0..=PARTS).map(|part| (low + (high - low) * part / PARTS) | 1);
    let mut values: Vec<_> = beside.filter(|at| (low..=high).contains(at)).chain(even).collect();
    values.sort();
    values.dedup();
    values
}

impl Patch {
    fn grow(&mut self, ends: [Spot; 2]) {
        let is_upright =
            |side: usize| matches!(self.borders[side][..], [.., a, b] if a.x == b.x && b.x == ends[side].x);
        let replaced = usize::from(is_upright(0) && is_upright(1));
        for (border, end) in self.borders.iter_mut().zip(ends) {
            border.truncate(border.len() - replaced);
            border.push(end);
        }
    }
}

impl Row {
    fn is_like(&self, other: &Self) -> bool {
        self.runs.iter().map(|run| run.1).eq(other.runs.iter().map(|run| run.1))
    }
}

impl Scan<'_> {
    fn read(&self, x: i64, y: i64) -> (i64, Reading) {
        let at = Point::new(Num::from_millionths(x), Num::from_millionths(y));
        let (claim, mistake) = judge(self.rule, &self.shapes.with_mover_at(at));
        self.asked.update(|count| count + 1);
        (x, (mistake, claim != Answer::Clear))
    }

    fn is_fine_enough(&self, length: i64) -> bool {
        length <= self.tolerance || self.asked.get() > MOST_QUESTIONS
    }

    /// It also looks in the middle of each run of the rows `beside` it, and so follows a patch to its tip.
    fn row(&self, y: i64, beside: &[&Row]) -> Row {
        let middles = beside.iter().flat_map(|row| row.runs[1..].windows(2).map(|pair| pair[0].0.midpoint(pair[1].0)));
        let columns = BTreeSet::from_iter(middles.chain(self.columns.iter().copied()));
        let readings: Vec<_> = columns.into_iter().map(|x| self.read(x, y)).collect();
        let mut row = Row { y, runs: vec![readings[0]] };
        readings.windows(2).for_each(|pair| self.find_changes(pair[0], pair[1], &mut row));
        row
    }

    fn find_changes(&self, left: (i64, Reading), right: (i64, Reading), row: &mut Row) {
        if left.1 != right.1 && self.is_fine_enough(right.0 - left.0) {
            row.runs.push((left.0.midpoint(right.0), right.1));
        } else if left.1 != right.1 {
            let middle = self.read(left.0.midpoint(right.0), row.y);
            self.find_changes(left, middle, row);
            self.find_changes(middle, right, row);
        }
    }

    /// `row` with what it had overlooked and the row `beside` it has found.
    fn second_look(&self, row: &Row, beside: &Row) -> Option<Row> {
        let is_worth_it = beside.runs.len() > row.runs.len() && self.asked.get() < MOST_QUESTIONS;
        is_worth_it.then(|| self.row(row.y, &[row, beside])).filter(|again| again.runs.len() > row.runs.len())
    }

    /// From the top down, with as many between `heights` as the borders need.
    fn rows(&self, heights: Vec<i64>) -> Vec<Row> {
        let (mut done, mut waiting) =
            (Vec::<Row>::new(), Vec::from_iter(heights.iter().rev().map(|y| self.row(*y, &[]))));
        while let Some(bottom) = waiting.pop() {
            match done.last() {
                None => done.push(bottom),
                Some(top) if !self.is_fine_enough(bottom.y - top.y) => {
                    let middle = self.row(top.y.midpoint(bottom.y), &[top, &bottom]);
                    match self.is_straight([top, &middle, &bottom]) {
                        true => done.extend([middle, bottom]),
                        false => waiting.extend([bottom, middle]),
                    }
                }
                Some(top) if let Some(fuller) = self.second_look(top, &bottom) => {
                    done.pop();
                    waiting.extend([bottom, fuller]);
                }
                Some(top) => done.push(self.second_look(&bottom, top).unwrap_or(bottom)),
            }
        }
        done
    }

    fn is_straight(&self, rows @ [top, middle, bottom]: [&Row; 3]) -> bool {
        let keeps_its_line = |index: usize| {
            let [above, between, below] = rows.map(|row| row.runs[index].0 as f64);
            let slope = (below - above) / (bottom.y - top.y) as f64;
            (between - above.midpoint(below)).abs() <= self.tolerance as f64 * slope.hypot(1.0)
        };
        top.is_like(middle) && middle.is_like(bottom) && (0..top.runs.len()).all(keeps_its_line)
    }

    fn wrong_runs(&self, row: &Row, y: i64) -> impl Iterator<Item = (Mistake, [Spot; 2])> {
        let ends = row.runs.iter().skip(1).map(|run| run.0).chain(self.columns.last().copied());
        let runs = row.runs.iter().zip(ends);
        runs.filter_map(move |((from, (mistake, _)), to)| Some(((*mistake)?, [spot(*from, y), spot(to, y)])))
    }
}
