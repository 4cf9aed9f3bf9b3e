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

    /// Whether it says hit inside a box and not above or below it, or else the reverse, as for the gap between pipes.
    pub async fn sees_box(&mut self, function: &Function, is_solid: bool) -> bool {
        let along =
            [(60, !is_solid), (140, is_solid), (200, is_solid), (300, !is_solid)].map(|(y, is_hit)| ([110, y], is_hit));
        let beside = if is_solid { [20, 140] } else { [-500, 60] };
        for (at, is_hit) in along.into_iter().chain([(beside, false)]) {
            if self.says(function, at, [100, 130]).await != Some(is_hit) {
                return false;
            }
        }
        true
    }

    /// How far a small shape can go each way before a plain miss becomes a hit, as it does at a floor or a ceiling.
    pub async fn screen_ends(&mut self, function: &Function) -> [Option<i64>; 2] {
        const MIDDLE: i64 = 180;
        let mut ends = [None; 2];
        for (end, step) in ends.iter_mut().zip([-20, 20]) {
            for at in (0..=11).map(|count| MIDDLE + count * step) {
                let answer = self.says(function, [at; 2], [at - 7 * step; 2]).await;
                if answer != Some(false) {
                    *end = (answer.is_some() && at != MIDDLE).then_some(at - step);
                    break;
                }
            }
        }
        ends
    }

    /// Of a small shape, and one that is a hundred across.
    async fn says(&mut self, function: &Function, [a, b]: [i64; 2], [x, y]: [i64; 2]) -> Option<bool> {
        let mut numbers = match self.test {
            Test::Boxes => [a, b, 10, 10, x, y, 100, 100],
            Test::Vertical => [a, b, 10, x, y, y + 100, 0, 0],
            Test::Horizontal => [a, b, 10, y, x, x + 100, 0, 0],
            _ => [a, b, 10, x, y, 100, 100, 0],
        }
        .map(Num::whole);
        fix(&mut numbers, &function.fixed);
        Some(self.ask(function, numbers).await.ok()?.truth)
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
    let is_lacking = matches!(error.name, "AttributeError" | "KeyError" | "IndexError");
    error.line.is_none() || is_lacking && !error.cause.is("python-not-in-math")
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
