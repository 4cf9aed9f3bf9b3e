//! Proofs and figures for any two bodies. Each method of testing them has a file here.

mod axes;
mod bodies;
mod bounce;
mod distance;
mod intervals;
pub(crate) mod letters;
mod nearest;
mod shadows;
mod sides;
mod sweep;
mod turn;

pub use bodies::{bare, extent as bounds, outlines, tones};

use super::comparison::Term;
use super::{Focus, Proof, Step};
use crate::collision::{Method, Pair, PairTest, Verdict};
use crate::figure::{Area, Figure};
use crate::geometry::{Real, Rounded};
use crate::say;
use crate::text::Lang;

/// What a method's working has to give, to be shown.
trait Explained {
    fn steps(&self, pair: &Pair, lang: Lang) -> Vec<Step>;

    fn step_count(&self) -> usize;

    /// The Python functions that make the test, the outermost first.
    fn functions(&self, pair: &Pair) -> &'static [&'static str];

    /// The message that says why, where there is more to say than the verdict's own definition.
    fn reason(&self) -> Option<&'static str>;

    /// The step that says most.
    fn opening_step(&self) -> usize;

    /// The bodies, with the construction for this step.
    fn figure(&self, pair: &Pair, step: usize, lang: Lang) -> Figure;

    fn extent(&self, pair: &Pair) -> Area {
        bodies::extent(pair)
    }
}

fn explained(test: &PairTest) -> &dyn Explained {
    match &test.method {
        Method::Edge(_) | Method::Rect(_) => {
            unreachable!("a preset may amend these, so they have evidence of their own")
        }
        Method::Distance(test) => test,
        Method::Intervals(test) => test,
        Method::Nearest(test) => test.as_ref(),
        Method::Turn(test) => test,
        Method::Sides(test) => test,
        Method::Axes(test) => test,
        Method::Sweep(test) => test,
    }
}

pub(super) fn proof(test: &PairTest, lang: Lang) -> Proof {
    let (method, verdict) = (explained(test), test.verdict());
    let key = method.reason().map_or_else(|| format!("pair-{}", verdict.name()), str::to_owned);
    Proof { verdict, headline: say!(lang, key), steps: method.steps(&test.pair, lang) }
}

pub(super) fn functions(test: &PairTest) -> &'static [&'static str] {
    explained(test).functions(&test.pair)
}

pub(super) fn step_count(test: &PairTest) -> usize {
    explained(test).step_count()
}

pub(super) fn opening_step(test: &PairTest) -> usize {
    explained(test).opening_step()
}

pub(super) fn figure(test: &PairTest, focus: Focus, lang: Lang) -> Figure {
    let mut figure = explained(test).figure(&test.pair, focus.step, lang);
    figure.lay_over(focus.region_of(&test.pair));
    figure
}

pub(super) fn extent(test: &PairTest) -> Area {
    explained(test).extent(&test.pair)
}

/// Of checks that must all pass, the first that comes out worst.
fn deciding(verdicts: impl IntoIterator<Item = Verdict>) -> usize {
    verdicts.into_iter().enumerate().min_by_key(|(_, verdict)| *verdict).map_or(0, |(index, _)| index)
}

/// Lengths in their roles' colours, each with enough digits to be compared with the others.
fn terms<const N: usize>(lengths: [(&str, &Real); N], lang: Lang) -> [Term<Real>; N] {
    let shown = Real::round_together(lengths.map(|(_, length)| length));
    std::array::from_fn(|index| {
        let (role, mark) = (lengths[index].0, if shown[index].is_exact { "" } else { "≈" });
        Term(shown[index].value.clone(), format!("[{role} {mark}{}]", lang.number(&shown[index])))
    })
}

/// "= 40", or "≈ 39.23".
fn equals(length: &Rounded, lang: Lang) -> String {
    format!("{} {}", if length.is_exact { '=' } else { '≈' }, lang.number(length))
}

fn rounded(length: &Real) -> Rounded {
    let [shown, _] = Real::round_together([length, &Real::ZERO]);
    shown
}

/// The sign between a distance and the reach that it is held against.
fn reach_sign(verdict: Verdict) -> char {
    if verdict.is_hit() { '≤' } else { '>' }
}
