//! Asks the function, keeps its answers, and counts what they cost.

use super::kind::Kind;
use super::scene::{EXACTLY, Scene, Space};
use crate::collision::Verdict;
use crate::job;
use crate::judge::Finding;
use crate::python::{Error, ErrorKind, Machine, Returned};
use crate::rule::program::Function;

/// For all that is asked of one function, in the evaluator's steps.
pub const MOST_STEPS: u64 = 40_000_000;
/// Our own work on a scene.
pub const STEPS_FOR_A_SCENE: u64 = 60;
/// A call that takes more has a loop in it.
const STEPS_WITHOUT_A_LOOP: u64 = 1_000;

/// One call on whole numbers.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub scene: Scene,
    pub kind: Kind,
    pub says_hit: bool,
    pub finding: Finding,
    /// An index into the examiner's errors.
    error: Option<usize>,
}

pub struct Examiner<'a> {
    pub space: Space,
    pub trials: Vec<Trial>,
    pub steps: u64,
    /// The steps of the longest call that came to an end.
    pub longest_call: u64,
    /// The function has been tried on sizes up to this.
    pub largest_size: i64,
    /// Whether it has run past its budget, as an error or through slowness. It is then asked no more.
    pub is_stopped: bool,
    pub only_returns_none: bool,
    errors: Vec<Error>,
    function: &'a Function,
    machine: &'a mut Machine,
}

impl<'a> Examiner<'a> {
    pub fn new(space: Space, function: &'a Function, machine: &'a mut Machine) -> Self {
        Self {
            space,
            trials: Vec::new(),
            steps: 0,
            longest_call: 0,
            largest_size: 0,
            is_stopped: false,
            only_returns_none: true,
            errors: Vec::new(),
            function,
            machine,
        }
    }

    pub fn can_ask(&self) -> bool {
        !self.is_stopped && self.steps < MOST_STEPS
    }

    pub fn verdict(&self, scene: &Scene, nudge: &Scene) -> Verdict {
        self.space.pair(scene, nudge).verdict()
    }

    pub fn kind(&self, scene: &Scene) -> Kind {
        Kind::of(self.space.test, scene, self.verdict(scene, EXACTLY))
    }

    /// A call that is not kept as a trial. Absent if no more can be afforded.
    pub async fn run(&mut self, scene: &Scene, nudge: &Scene) -> Option<Result<Returned, Error>> {
        if !self.can_ask() {
            return None;
        }
        let before = self.machine.steps();
        let result = self.function.run_on(self.machine, &self.space.numbers(scene, nudge));
        let steps = self.machine.steps().saturating_sub(before);
        self.steps += steps;
        job::spent(steps + STEPS_FOR_A_SCENE).await;
        if result.as_ref().is_err_and(|error| error.kind == ErrorKind::Budget) {
            self.is_stopped = true;
        } else {
            self.longest_call = self.longest_call.max(steps);
        }
        Some(result)
    }

    /// Absent if the function cannot afford the scene.
    pub async fn ask(&mut self, scene: Scene) -> Option<Trial> {
        let result = self.run(&scene, EXACTLY).await?;
        // Loops that came to an end on all the smaller shapes are slow, and not endless.
        if self.is_stopped && self.largest_size > 0 && self.longest_call > STEPS_WITHOUT_A_LOOP {
            return None;
        }
        let verdict = self.verdict(&scene, EXACTLY);
        let kind = Kind::of(self.space.test, &scene, verdict);
        let trial = match result {
            Ok(Returned { truth, is_none, .. }) => {
                self.only_returns_none &= is_none;
                Trial { scene, kind, says_hit: truth, finding: finding(truth, verdict), error: None }
            }
            Err(error) => {
                if self.errors.last() != Some(&error) {
                    self.errors.push(error);
                }
                Trial { scene, kind, says_hit: false, finding: Finding::Error, error: Some(self.errors.len() - 1) }
            }
        };
        self.trials.push(trial);
        Some(trial)
    }

    pub fn error(&self, trial: &Trial) -> Option<&Error> {
        self.errors.get(trial.error?)
    }

    pub fn trials_of(&self, kind: Kind) -> impl Iterator<Item = &Trial> {
        self.trials.iter().filter(move |trial| trial.kind == kind)
    }

    pub fn finding(&self, kind: Kind) -> Finding {
        self.trials_of(kind).map(|trial| trial.finding).max().unwrap_or(Finding::Right)
    }

    /// At most `count` of the trials that are `wanted`, spread over all sizes.
    pub fn sample(&self, count: usize, wanted: impl Fn(&Trial) -> bool) -> Vec<Trial> {
        let all = || self.trials.iter().filter(|trial| wanted(trial));
        all().step_by(all().count().div_ceil(count).max(1)).copied().collect()
    }
}

pub fn finding(says_hit: bool, verdict: Verdict) -> Finding {
    match verdict {
        _ if says_hit == verdict.is_hit() => Finding::Right,
        Verdict::Touch => Finding::TouchOnly,
        Verdict::Miss | Verdict::Overlap => Finding::Wrong,
    }
}
