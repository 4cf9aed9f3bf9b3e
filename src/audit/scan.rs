//! Finds the areas in which a rule is wrong, by asking it along rows.
//!
//! A row is sampled coarsely and at the shapes' landmarks, and halved wherever the answers change. Two rows are
//! joined by straight lines once the row between them bears that out, so only curves and corners cost samples.

use std::collections::BTreeSet;

pub use kurbo::Rect as Area;

use super::Mistake;
use super::examiner::{Examiner, Reading};
use crate::collision::{HitRegion, Shapes};
use crate::geometry::{Num, Point};
use crate::sorting::Sorting;

type Spot = kurbo::Point;

/// How many answers show what a rule's answers cost.
const TRIAL: usize = 8;
const WITHIN_A_PIXEL: f64 = 0.4;

/// How far a map reaches, and how much trouble it is worth.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scope {
    pub window: Area,
    /// By how much a border may stray.
    pub tolerance: f64,
    /// Whether it may last a single frame.
    pub is_hasty: bool,
}

impl Scope {
    /// Rough, and over all that surrounds the shapes.
    pub fn overview(shapes: &Shapes) -> Self {
        let (window, size) = surroundings(shapes);
        Self { window, tolerance: size / 20.0, is_hasty: false }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Pass {
    /// The first samples cut the window into so many parts each way.
    parts: i64,
    tolerance: f64,
    /// Whether the borders follow the steps from pixel to pixel, and so never slant.
    is_stepped: bool,
}

#[derive(Clone, Debug)]
pub struct Patch {
    pub mistake: Mistake,
    /// Its left and its right border, from the top down. They have their points at the same heights.
    pub borders: [Vec<Spot>; 2],
}

/// In millionths.
#[derive(Clone)]
struct Row {
    y: i64,
    /// Each reading, with the x at which it starts.
    runs: Vec<(i64, Reading)>,
}

struct Scan<'a, 'rule> {
    examiner: &'a mut Examiner<'rule>,
    columns: Vec<i64>,
    tolerance: i64,
    is_stepped: bool,
}

/// A preset is scanned once. An own rule may be slow, and may be wrong on an island far from any landmark.
pub(super) fn passes(examiner: &Examiner, Scope { window, tolerance, is_hasty }: Scope) -> Vec<Pass> {
    let pass = |parts, tolerance| Pass { parts, tolerance, is_stepped: false };
    if !examiner.is_own() {
        // A preset's errors reach the landmarks, so those all but suffice.
        return vec![pass(if is_hasty { 2 } else { 14 }, tolerance)];
    }
    let coarse = pass(7, tolerance.max(window.size().max_side() / 200.0));
    let is_stepped = examiner.is_whole && tolerance < WITHIN_A_PIXEL;
    // An error may be one pixel wide, however far off the view is.
    let tolerance = if examiner.is_whole { tolerance.min(WITHIN_A_PIXEL) } else { tolerance };
    vec![coarse, pass(14, tolerance), Pass { is_stepped, ..pass(56, tolerance) }]
}

/// Absent if the budget does not last, since half a scan would join places that were never asked about.
pub(super) async fn patches(examiner: &mut Examiner<'_>, window: Area, pass: Pass) -> Option<Vec<Patch>> {
    let [xs, ys] = HitRegion::landmarks(&examiner.shapes);
    let columns = samples(window.x0, window.x1, pass.parts, &xs);
    let heights = samples(window.y0, window.y1, pass.parts, &ys);
    if examiner.is_own() {
        scatter(examiner, window, TRIAL).await;
        examiner.can_afford(columns.len() * heights.len()).then_some(())?;
    }
    let mut scan =
        Scan { examiner, columns, tolerance: millionths(pass.tolerance).max(2), is_stepped: pass.is_stepped };
    let (mut patches, mut growing, mut above) = (Vec::<Patch>::new(), 0, None::<Row>);
    for row in scan.rows(heights).await? {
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
    Some(patches)
}

/// Asks at places around the shapes that are evenly spread, however soon it has to stop.
pub(super) async fn scatter(examiner: &mut Examiner<'_>, window: Area, count: usize) -> Option<()> {
    // Steps by the inverse powers of the plastic number never fall into a pattern.
    const STEPS: [f64; 2] = [0.754_877_666, 0.569_840_291];
    let near = surroundings(&examiner.shapes).0.intersect(window);
    let area = if near.is_zero_area() { window } else { near };
    for index in 0..count {
        let [across, down] = STEPS.map(|step| (0.5 + step * index as f64).fract());
        let [x, y] = [area.x0 + across * area.width(), area.y0 + down * area.height()].map(millionths);
        examiner.read(place(x, y)).await?;
    }
    Some(())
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

fn place(x: i64, y: i64) -> Point {
    Point::new(Num::from_millionths(x), Num::from_millionths(y))
}

fn spot(x: i64, y: i64) -> Spot {
    Spot::new(Num::from_millionths(x).to_f64(), Num::from_millionths(y).to_f64())
}

/// Never on a landmark or on a round number, where an error may have no area.
fn samples(low: f64, high: f64, parts: i64, landmarks: &[Num]) -> Vec<i64> {
    let (low, high) = (millionths(low), millionths(high));
    let beside = landmarks.iter().flat_map(|at| [at.millionths() - 1, at.millionths() + 1]);
    let even = (0..=parts).map(|part| (low + (high - low) * part / parts) | 1);
    let mut values: Vec<_> = beside.filter(|at| (low..=high).contains(at)).chain(even).collect();
    values.order_by(Ord::cmp);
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

impl Scan<'_, '_> {
    async fn read(&mut self, x: i64, y: i64) -> Option<(i64, Reading)> {
        let (mistake, finds) = self.examiner.read(place(x, y)).await?;
        Some((x, (mistake.filter(Mistake::is_error), finds)))
    }

    /// It also looks in the middle of each run of the rows `beside` it, and so follows a patch to its tip.
    async fn row(&mut self, y: i64, beside: &[&Row]) -> Option<Row> {
        let middles = beside.iter().flat_map(|row| row.runs[1..].windows(2).map(|pair| pair[0].0.midpoint(pair[1].0)));
        let mut columns = BTreeSet::from_iter(middles.chain(self.columns.iter().copied())).into_iter();
        let mut left = self.read(columns.next()?, y).await?;
        let (mut runs, mut ahead) = (vec![left], Vec::new());
        for x in columns {
            ahead.push(self.read(x, y).await?);
            while let Some(&right) = ahead.last() {
                let middle = left.0.midpoint(right.0);
                if left.1 != right.1 && right.0 - left.0 > self.tolerance {
                    ahead.push(self.read(middle, y).await?);
                    continue;
                }
                runs.extend((left.1 != right.1).then_some((middle, right.1)));
                left = right;
                ahead.pop();
            }
        }
        Some(Row { y, runs })
    }

    /// `row` with what it had overlooked and the row `beside` it has found.
    async fn second_look(&mut self, row: &Row, beside: &Row) -> Option<Row> {
        if beside.runs.len() <= row.runs.len() {
            return None;
        }
        self.row(row.y, &[row, beside]).await.filter(|again| again.runs.len() > row.runs.len())
    }

    /// From the top down, with as many between `heights` as the borders need.
    async fn rows(&mut self, heights: Vec<i64>) -> Option<Vec<Row>> {
        let (mut done, mut waiting) = (Vec::<Row>::new(), Vec::new());
        for y in heights.into_iter().rev() {
            waiting.push(self.row(y, &[]).await?);
        }
        while let Some(bottom) = waiting.pop() {
            let Some(top) = done.last() else {
                done.push(bottom);
                continue;
            };
            if bottom.y - top.y > self.tolerance {
                let middle = self.row(top.y.midpoint(bottom.y), &[top, &bottom]).await?;
                match self.is_straight([top, &middle, &bottom]) {
                    true => done.extend([middle, bottom]),
                    false => waiting.extend([bottom, middle]),
                }
            } else if let Some(fuller) = self.second_look(top, &bottom).await {
                done.pop();
                waiting.extend([bottom, fuller]);
            } else {
                let fuller = self.second_look(&bottom, top).await;
                done.push(fuller.unwrap_or(bottom));
            }
        }
        Some(done)
    }

    fn is_straight(&self, rows @ [top, middle, bottom]: [&Row; 3]) -> bool {
        let keeps_its_line = |index: usize| {
            let [above, between, below] = rows.map(|row| row.runs[index].0 as f64);
            let slope = (below - above) / (bottom.y - top.y) as f64;
            let stray = (between - above.midpoint(below)).abs();
            match self.is_stepped {
                true => stray.max((below - above).abs()) <= self.tolerance as f64,
                false => stray <= self.tolerance as f64 * slope.hypot(1.0),
            }
        };
        top.is_like(middle) && middle.is_like(bottom) && (0..top.runs.len()).all(keeps_its_line)
    }

    fn wrong_runs(&self, row: &Row, y: i64) -> impl Iterator<Item = (Mistake, [Spot; 2])> {
        let ends = row.runs.iter().skip(1).map(|run| run.0).chain(self.columns.last().copied());
        let runs = row.runs.iter().zip(ends);
        runs.filter_map(move |((from, (mistake, _)), to)| Some(((*mistake)?, [spot(*from, y), spot(to, y)])))
    }
}
