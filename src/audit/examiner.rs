//! Asks a rule about one place of the mover after another, as far as a budget of work allows.

use std::collections::HashMap;

use super::{Mistake, judge};
use crate::collision::Shapes;
use crate::geometry::{Num, Point};
use crate::job;
use crate::rule::{Answer, Rule};

/// For one map or one search, in the evaluator's steps. The presets are known to be quick, and have no limit.
const BUDGET: u64 = 40_000_000;
/// What a question takes beside the rule's own steps.
const OVERHEAD: u64 = 60;
/// So that a quick rule which flickers from point to point does not fill the memory with its answers.
const LEAST_CHARGE: u64 = 200;
const RECALLING: u64 = 15;
pub(super) const MOST_SPOTS: usize = 400;

/// The mistake, and whether the rule finds anything. With both, a sliver between two right answers is noticed.
pub(super) type Reading = (Option<Mistake>, bool);

pub(super) struct Examiner<'a> {
    pub rule: &'a Rule,
    pub shapes: Shapes,
    /// Whether each whole position answers for the pixel around it.
    pub is_whole: bool,
    /// The first places at which an own rule made a real error.
    pub wrong_spots: Vec<(Point, Mistake)>,
    known: HashMap<[i64; 2], Reading>,
    left: u64,
    /// What the known readings cost together.
    paid: u64,
}

impl<'a> Examiner<'a> {
    pub fn new(rule: &'a Rule, shapes: Shapes) -> Self {
        let is_whole = shapes.pair().is_some() && matches!(rule, Rule::Own(own) if own.wants_whole_numbers());
        Self { rule, shapes, is_whole, wrong_spots: Vec::new(), known: HashMap::new(), left: BUDGET, paid: 0 }
    }

    /// Goes on to other shapes, with what is left of the budget.
    pub fn turn_to(&mut self, shapes: Shapes) {
        if shapes != self.shapes {
            *self = Self { left: self.left, ..Self::new(self.rule, shapes) };
        }
    }

    /// Allows a little more, for finishing off what has been found.
    pub fn extend_budget(&mut self) {
        self.left = self.left.max(BUDGET / 8);
    }

    pub fn is_own(&self) -> bool {
        matches!(self.rule, Rule::Own(_))
    }

    /// Going by what the answers have cost so far.
    pub fn can_afford(&self, questions: usize) -> bool {
        (self.paid / self.known.len().max(1) as u64).saturating_mul(questions as u64) < self.left
    }

    /// The place that is asked about in the stead of `at`.
    pub fn snapped(&self, at: Point) -> Point {
        let whole = |value: Num| (value + Num::ONE / 2).floor();
        if self.is_whole { Point::new(whole(at.x), whole(at.y)) } else { at }
    }

    /// Absent once the budget is spent.
    pub async fn read(&mut self, at: Point) -> Option<Reading> {
        let (reading, steps) = self.read_now(self.snapped(at))?;
        job::spent(steps).await;
        Some(reading)
    }

    fn read_now(&mut self, at: Point) -> Option<(Reading, u64)> {
        let ask = || {
            let (claim, mistake) = judge(self.rule, &self.shapes.with_mover_at(at));
            (mistake, claim != Answer::Clear)
        };
        let Rule::Own(own) = self.rule else { return Some((ask(), OVERHEAD)) };
        if self.left == 0 {
            return None;
        }
        let key = [at.x, at.y].map(Num::millionths);
        if let Some(known) = self.known.get(&key) {
            self.left = self.left.saturating_sub(RECALLING);
            return Some((*known, RECALLING));
        }
        let before = own.effort();
        let reading = ask();
        let steps = own.effort().saturating_sub(before) + OVERHEAD;
        self.left = self.left.saturating_sub(steps.max(LEAST_CHARGE));
        self.paid += steps;
        self.known.insert(key, reading);
        if self.wrong_spots.len() < MOST_SPOTS {
            self.wrong_spots.extend(reading.0.filter(Mistake::is_error).map(|mistake| (at, mistake)));
        }
        Some((reading, steps))
    }
}
