//! Tries a call on a few dozen scenes, half of them hits, and counts how often it differs from the exact test.

use crate::collision::Verdict;
use crate::game::Dice;
use crate::geometry::Num;
use crate::job;
use crate::python::{Argument, Error, ErrorKind, Machine, Returned};
use crate::rule::program::{Function, Numbers, Test, argument};

pub const SCENES: usize = 4 * ROUNDS;
/// A function that is wrong no more often than this is about these shapes.
pub const CLOSE: usize = SCENES * 3 / 10;
const ROUNDS: usize = 16;
/// For one search, however many functions the file has.
const MOST_CALLS: u32 = 1500;
const MOST_STEPS: u64 = 30_000_000;
/// What it takes to prepare a call, and to make a round of scenes, in the evaluator's steps.
const PREPARING: u64 = 5000;

type Scene = (Numbers, bool);

pub struct Trials<'m> {
    pub machine: &'m mut Machine,
    pub test: Test,
    /// The scenes made so far, for each set of fixed sizes.
    scenes: Vec<(Vec<Option<Num>>, Vec<Scene>)>,
    calls: u32,
    steps: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Failures count too.
    pub wrong: usize,
    pub failed: usize,
}

impl<'m> Trials<'m> {
    pub fn new(machine: &'m mut Machine, test: Test) -> Self {
        Self { machine, test, scenes: Vec::new(), calls: 0, steps: 0 }
    }

    /// Absent too once the search has had its share of work.
    pub async fn prepare(&mut self, call: &str) -> Option<Function> {
        if self.calls >= MOST_CALLS || self.steps >= MOST_STEPS {
            return None;
        }
        self.calls += 1;
        job::spent(PREPARING).await;
        let function = Function::prepare(self.machine, self.test, call).ok()?;
        function.fixed.iter().flatten().all(|size| *size > Num::ZERO && *size <= Num::whole(5000)).then_some(function)
    }

    pub async fn run(&mut self, function: &Function, arguments: &[Argument]) -> Result<Returned, Error> {
        let before = self.machine.steps();
        let returned = function.run(self.machine, arguments);
        let steps = self.machine.steps() - before;
        self.steps += steps;
        job::spent(steps).await;
        returned
    }

    async fn ask(&mut self, function: &Function, numbers: Numbers) -> Result<Returned, Error> {
        self.run(function, &numbers.map(argument)[..function.fixed.len()]).await
    }

    /// Gives up as soon as it is wrong more often than is allowed.
    pub async fn score(&mut self, function: &Function, most_wrong: usize) -> Option<Score> {
        let mut score = Score::default();
        for index in 0..SCENES {
            let (numbers, is_hit) = self.scene(&function.fixed, index).await;
            match self.ask(function, numbers).await {
                Ok(returned) => score.wrong += usize::from(returned.truth != is_hit),
                Err(error) if is_fault_of_call(&error) => return None,
                // It would only run as long again.
                Err(error) if error.kind == ErrorKind::Budget => (score.wrong, score.failed) = (SCENES, SCENES),
                Err(_) => (score.wrong, score.failed) = (score.wrong + 1, score.failed + 1),
            }
            if score.wrong > most_wrong {
                return None;
            } else if score.failed == SCENES || self.steps >= MOST_STEPS {
                score.wrong = score.wrong * SCENES / (index + 1).max(score.failed);
                break;
            }
        }
        Some(score)
    }

    /// Whether it takes the box for the opening between two pipes: a hit above it and below, but not in it or beside it.
    pub async fn sees_opening(&mut self, function: &Function) -> bool {
        let (sizes, mut is_opening) = (if self.test == Test::Rect { [2, 5, 6, 2] } else { [2, 6, 7, 3] }, true);
        for (x, y, is_hit) in [(110, 50, true), (110, 330, true), (110, 150, false), (-500, 50, false)] {
            let mut numbers = [x, y, 100, 100, 100, 100, 0, 0].map(Num::whole);
            sizes.into_iter().zip([10, 100, 150, 10]).for_each(|(at, size)| numbers[at] = Num::whole(size));
            fix(&mut numbers, &function.fixed);
            is_opening = is_opening && self.ask(function, numbers).await.is_ok_and(|returned| returned.truth == is_hit);
        }
        is_opening
    }

    async fn scene(&mut self, fixed: &[Option<Num>], index: usize) -> Scene {
        let at = self.scenes.iter().position(|(own, _)| own == fixed).unwrap_or_else(|| {
            self.scenes.push((fixed.to_vec(), Vec::new()));
            self.scenes.len() - 1
        });
        let scenes = &mut self.scenes[at].1;
        while scenes.len() <= index {
            scenes.extend(round(self.test, fixed, scenes.len() as u64));
            job::spent(PREPARING).await;
        }
        scenes[index]
    }
}

/// It fails before it gets into the code, or hands over something that lacks a part.
fn is_fault_of_call(error: &Error) -> bool {
    error.line.is_none() || matches!(error.name, "AttributeError" | "KeyError" | "IndexError")
}

fn fix(numbers: &mut Numbers, fixed: &[Option<Num>]) {
    numbers.iter_mut().zip(fixed).for_each(|(number, fixed)| *number = fixed.unwrap_or(*number));
}

/// A miss and a hit that are about a pixel apart, then a plain miss and a plain hit. All fit in a small window.
fn round(test: Test, fixed: &[Option<Num>], stream: u64) -> [Scene; 4] {
    let mut dice = Dice::new(0, stream);
    let (small, place, size) = (8..=30, 130..=160, 12..=70);
    let ranges = match test {
        Test::Vertical | Test::Horizontal => vec![small, place.clone(), place, 175..=220],
        Test::Circles => vec![small.clone(), place.clone(), place, small],
        Test::Boxes => vec![small.clone(), small, place.clone(), place, size.clone(), size],
        Test::Rect | Test::Pong => vec![small, place.clone(), place, size.clone(), size],
    };
    let mut numbers = [Num::ZERO; 8];
    numbers[2..].iter_mut().zip(ranges).for_each(|(number, range)| *number = Num::whole(dice.roll(range)));
    fix(&mut numbers, fixed);

    let [_, _, a, b, c, d, e, f] = numbers.map(|number| number.to_f64() as i64);
    let (low, high, reach) = match test {
        Test::Vertical => ([b, c], [b, d], a),
        Test::Horizontal => ([c, b], [d, b], a),
        Test::Circles => ([b, c], [b, c], a + d),
        Test::Boxes => ([c - a + 1, d - b + 1], [c + e - 1, d + f - 1], 0),
        Test::Rect | Test::Pong => ([b, c], [b + d, c + e], a),
    };
    let placed = |at: [i64; 2]| std::array::from_fn(|index| at.get(index).map_or(numbers[index], |at| Num::whole(*at)));
    let verdict = |at| test.pair(placed(at)).map_or(Verdict::Miss, |pair| pair.test().verdict());
    let mut within =
        |margin: i64| [0, 1].map(|axis| dice.roll(low[axis] - margin..=high[axis].max(low[axis]) + margin));
    let between = |from: [i64; 2], to: [i64; 2]| [0, 1].map(|axis| (from[axis] + to[axis]) / 2);

    let inside = within(0);
    let outside = (0..30).map(|_| within(reach + 25)).find(|at| verdict(*at) == Verdict::Miss);
    let outside = outside.unwrap_or([high[0] + reach + 25, high[1]]);
    let (mut hit, mut miss, mut touch) = (inside, outside, None);
    for step in 0..12 {
        // A touch proves nothing, so both ends close in on it.
        let middle = touch.map_or(between(hit, miss), |touch| between(touch, [hit, miss][step % 2]));
        match verdict(middle) {
            Verdict::Overlap => hit = middle,
            Verdict::Miss => miss = middle,
            Verdict::Touch => touch = touch.or(Some(middle)),
        }
    }
    [(miss, false), (hit, true), (outside, false), (between(inside, hit), true)]
        .map(|(at, is_hit)| (placed(at), is_hit))
}
