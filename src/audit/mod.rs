//! The one meaning of "wrong": a rule's answer against the exact one. It learns of a rule only by asking it.

mod counterexample;
mod examiner;
pub mod path;
mod scan;
mod touches;

pub use counterexample::{counterexample, seek_counterexample};
pub use scan::{Area, Patch, Scope};
pub use touches::Stretch;

use crate::collision::{BallTest, Court, Heading, Pair, Shapes, Surface, Verdict};
use crate::geometry::{Body, Num};
use crate::job;
use crate::rule::{Answer, Move, Rule};
use examiner::{Examiner, MOST_SPOTS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mistake {
    FalseHit,
    MissedHit,
    /// The ball turns, stops or scores where it should not, or not as it should.
    WrongBounce,
    Failure,
    /// The other answer where shapes only touch, from a rule that may choose there.
    Convention,
}

impl Mistake {
    pub fn is_error(&self) -> bool {
        *self != Self::Convention
    }
}

/// Every place of the mover at which a rule is wrong.
#[derive(Clone, Debug, Default)]
pub struct ErrorMap {
    pub patches: Vec<Patch>,
    pub stretches: Vec<Stretch>,
}

impl ErrorMap {
    /// As far as `window` reaches, with borders that stray by no more than `tolerance`.
    pub fn of(rule: &Rule, shapes: &Shapes, window: Area, tolerance: f64) -> Self {
        Self::within(rule, shapes, Scope { window, tolerance, is_hasty: false })
    }

    pub fn overview(rule: &Rule, shapes: &Shapes) -> Self {
        Self::within(rule, shapes, Scope::overview(shapes))
    }

    fn within(rule: &Rule, shapes: &Shapes, scope: Scope) -> Self {
        let mut best = Self::default();
        job::finish(Self::sharpen(rule, shapes, scope, |map| best = map));
        best
    }

    /// Hands `show` one map or more, each better than the last. A rule that is too slow for even the coarsest gets
    /// dots at the places where it was asked and was wrong.
    pub async fn sharpen(rule: &Rule, shapes: &Shapes, scope: Scope, mut show: impl FnMut(Self)) {
        if !rule.is_faulty() {
            return show(Self::default());
        }
        let (examiner, window) = (&mut Examiner::new(rule, *shapes), scope.window);
        let mut passes = scan::passes(examiner, scope).into_iter();
        let Some(first) = passes.next() else { return };
        let Some(patches) = scan::patches(examiner, window, first).await else {
            scan::scatter(examiner, window, MOST_SPOTS).await;
            let dots = examiner.wrong_spots.iter().map(|&(at, mistake)| Stretch { mistake, ends: [at; 2] });
            return show(Self { patches: Vec::new(), stretches: dots.collect() });
        };
        let stretches = touches::stretches(examiner).await;
        show(Self { patches, stretches: stretches.clone() });
        for pass in passes {
            let Some(patches) = scan::patches(examiner, window, pass).await else { return };
            show(Self { patches, stretches: stretches.clone() });
        }
    }

    /// Each kind that it holds, once.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let all =
            self.patches.iter().map(|patch| patch.mistake).chain(self.stretches.iter().map(|stretch| stretch.mistake));
        Vec::from_iter(std::collections::BTreeSet::from_iter(all))
    }
}

/// A rule's answer beside the exact answer to the same question.
pub fn compare(claim: &Answer, truth: &Answer) -> Option<Mistake> {
    match claim {
        _ if claim == truth => None,
        Answer::Clear => Some(Mistake::MissedHit),
        Answer::Hit => Some(Mistake::FalseHit),
        Answer::Move(_) => Some(Mistake::WrongBounce),
        Answer::Failure(_) => Some(Mistake::Failure),
    }
}

/// What `rule` answers about shapes that stand still, and what is wrong with that.
pub fn judge(rule: &Rule, shapes: &Shapes) -> (Answer, Option<Mistake>) {
    let (claim, truth) = match shapes {
        Shapes::Pair(pair) => (rule.ask_hit(pair), Rule::EXACT.ask_hit(pair)),
        Shapes::Ball(court, heading) => {
            let claim = rule.ask_move(court, *heading, Num::ZERO);
            let truth = truth_for_ball(rule, court, *heading).unwrap_or_else(|| claim.clone());
            (claim, truth)
        }
    };
    let mistake = match compare(&claim, &truth) {
        Some(Mistake::FalseHit | Mistake::MissedHit) if may_choose(rule, shapes) => Some(Mistake::Convention),
        other => other,
    };
    (claim, mistake)
}

fn may_choose(rule: &Rule, shapes: &Shapes) -> bool {
    // Segments that cross have no inside to share, so their verdict is a touch. To miss that is no convention.
    let is_on_the_brink = |pair: &Pair| pair.bodies.iter().any(Body::has_inside) || shapes.is_close_call();
    matches!(rule, Rule::Own(own) if own.chooses_at_touches())
        && shapes.verdict() == Verdict::Touch
        && shapes.pair().is_some_and(is_on_the_brink)
}

pub fn mistake(rule: &Rule, shapes: &Shapes) -> Option<Mistake> {
    judge(rule, shapes).1
}

/// Absent where the rule never lets the ball get to, since nothing that it would do there can be wrong.
fn truth_for_ball(rule: &Rule, court: &Court, heading: Heading) -> Option<Answer> {
    let checks = BallTest::run(court, heading).checks;
    let sunk = || checks.iter().filter(|check| check.verdict == Verdict::Overlap).map(|check| check.surface);
    let Some(sunk_in) = sunk().next() else { return Some(Rule::EXACT.ask_move(court, heading, Num::ZERO)) };
    let back_out = |(court, heading): (Court, _), surface: Surface| (court.at_contact(surface), surface.ahead(heading));
    let (outside, inwards) = sunk().fold((*court, heading), back_out);
    if matches!(rule.ask_move(&outside, inwards, Num::ONE), Answer::Move(Move { ball, .. }) if ball == outside.ball) {
        return None;
    }
    let (before, inwards) = back_out((*court, heading), sunk_in);
    Some(match (sunk_in, Rule::EXACT.ask_move(&before, heading, Num::ZERO)) {
        // A goal that is called late is still a goal.
        (Surface::Goal(_), Answer::Move(scores)) => Answer::Move(Move { ball: court.ball, ..scores }),
        // It should have been stopped at the surface.
        _ => Answer::Move(Move::of(&BallTest::run(&before, inwards))),
    })
}
