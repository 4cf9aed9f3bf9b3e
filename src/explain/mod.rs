//! Turns a test's evidence into the steps of a proof and a figure. It decides nothing itself.

mod ball;
mod ball_figure;
mod comparison;
pub mod counting;
pub mod diagram;
pub mod disagreement;
mod edge;
mod edge_figure;
mod edge_view;
pub mod flappy;
pub mod flappy_art;
mod float_edge;
mod fold;
pub mod pair;
pub mod pong;
pub mod python;
mod rect;
pub mod sketches;

use crate::collision::{Evidence, RectTest, Rule, Shapes, Verdict};
use crate::figure::{Area, Figure, Tone, notation};
use crate::geometry::{Axis, Side};
use crate::say;
use crate::text::{Lang, Message};
use edge_view::EdgeView;

/// All text in a proof is prose, in [`notation`].
#[derive(Clone, Debug)]
pub struct Proof {
    pub verdict: Verdict,
    pub headline: String,
    pub steps: Vec<Step>,
    pub rule: Rule,
    /// The Python functions that make this test.
    pub functions: &'static [&'static str],
}

#[derive(Clone, Debug, Default)]
pub struct Step {
    pub title: String,
    /// Stands for the title while answers are hidden, if that tells how the test came out.
    pub question: Option<String>,
    /// The step in words.
    pub detail: String,
    pub working: Vec<Working>,
    /// What the step found, in one short formula.
    pub summary: String,
    pub answer: Option<bool>,
    /// Tags this step's lines of Python.
    pub code: &'static str,
    /// The edge whose own proof this step stands for.
    pub opens: Option<Side>,
    /// Whether a faulty rule goes wrong here.
    pub is_faulty: bool,
}

/// One formula: in letters, and then in this scene's numbers. Either may be empty.
#[derive(Clone, Debug)]
pub struct Working {
    pub letters: String,
    pub numbers: String,
}

impl Working {
    fn new(letters: impl AsRef<str>, numbers: impl AsRef<str>) -> Self {
        Self { letters: math(letters), numbers: math(numbers) }
    }
}

fn math(formula: impl AsRef<str>) -> String {
    if formula.as_ref().is_empty() { String::new() } else { format!("${}$", formula.as_ref()) }
}

impl Step {
    /// The title, or what stands for it while answers are hidden.
    pub fn heading(&self, hides_answers: bool) -> &str {
        self.question.as_ref().filter(|_| hides_answers).unwrap_or(&self.title)
    }

    /// The whole step in plain lines, for a terminal or a screen reader.
    pub fn plain_lines(&self, lang: Lang) -> Vec<String> {
        let answer = self.answer.map(|answer| yes_or_no(answer, lang));
        let formulas = self.working.iter().flat_map(|working| [&working.letters, &working.numbers]);
        let lines = [&self.title, &self.detail].into_iter().chain(formulas).chain(&answer);
        lines.filter(|line| !line.is_empty()).map(|line| notation::plain(line)).collect()
    }
}

pub fn yes_or_no(answer: bool, lang: Lang) -> String {
    say!(lang, if answer { "yes" } else { "no" })
}

pub fn verdict_name(verdict: Verdict, lang: Lang) -> String {
    say!(lang, format!("verdict-{}", verdict.name()))
}

/// Its ink, and the wash behind that.
pub fn verdict_tones(verdict: Verdict) -> (Tone, Tone) {
    match verdict {
        Verdict::Miss => (Tone::Miss, Tone::MissWash),
        Verdict::Touch => (Tone::Touch, Tone::TouchWash),
        Verdict::Overlap => (Tone::Overlap, Tone::OverlapWash),
    }
}

pub fn rule_name(rule: Rule, lang: Lang) -> String {
    say!(lang, format!("rule-{}", rule.name()))
}

/// The note that a number of these shapes was rounded, with a warning if that could decide their verdict.
pub fn rounding_note(note: Message, shapes: &Shapes) -> Message {
    if shapes.is_close_call() { Message::new("note-rounding-decides").because(note) } else { note }
}

/// The sentence that names a faulty rule, as far as it may be named.
pub fn rule_warning(rule: Rule, is_mystery: bool, lang: Lang) -> String {
    if is_mystery { say!(lang, "faulty-mystery") } else { say!(lang, "faulty-rule", rule = rule_name(rule, lang)) }
}

/// Which part of the evidence is on show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Focus {
    /// The edge of a rectangle whose own proof is open.
    pub side: Option<Side>,
    pub step: usize,
    /// How far a horizontal edge is folded over, from 0 to 1.
    pub fold: f64,
    pub hit_region: bool,
}

pub fn proof(evidence: &Evidence, side: Option<Side>, lang: Lang) -> Proof {
    match (evidence, side) {
        (Evidence::Edge(test), _) if test.edge.axis == Axis::Horizontal => fold::proof(test, lang),
        (Evidence::Edge(test), _) => edge::proof(&EdgeView::in_place(test, lang)),
        (Evidence::Rect(test), Some(side)) => rect::edge_proof(test, side, lang),
        (Evidence::Rect(test), None) => rect::proof(test, lang),
        (Evidence::Ball(test), _) => ball::proof(test, lang),
        (Evidence::Pair(test), _) => pair::proof(test, lang),
    }
}

pub fn step_count(evidence: &Evidence, side: Option<Side>) -> usize {
    match evidence {
        Evidence::Pair(test) => pair::step_count(test),
        _ => proof(evidence, side, Lang::default()).steps.len(),
    }
}

/// The step that says most: the triangle, the fold, or the check that decides.
pub fn opening_step(evidence: &Evidence) -> usize {
    match evidence {
        Evidence::Edge(test) if test.edge.axis == Axis::Horizontal => fold::FOLD,
        Evidence::Edge(_) => edge_figure::ROOT,
        Evidence::Rect(test) => rect::deciding_step(test),
        Evidence::Ball(test) => ball::deciding_check(test),
        Evidence::Pair(test) => pair::opening_step(test),
    }
}

/// The step at which a faulty rule goes wrong on these shapes.
pub fn faulty_step(evidence: &Evidence) -> usize {
    let steps = proof(evidence, None, Lang::default()).steps;
    let deciding = match evidence {
        // The check that the exact rule settles it with is the one that was skipped or botched.
        Evidence::Rect(test) => rect::deciding_step(&RectTest::run(test.circle, test.rect, Rule::Exact)),
        _ => opening_step(evidence),
    };
    if steps[deciding].is_faulty { deciding } else { steps.iter().position(|step| step.is_faulty).unwrap_or(deciding) }
}

pub fn figure(evidence: &Evidence, focus: Focus, lang: Lang) -> Figure {
    match evidence {
        Evidence::Edge(test) if test.edge.axis == Axis::Horizontal => fold::figure(test, focus, lang),
        Evidence::Edge(test) => {
            let view = EdgeView { shows_line: focus.step == edge_figure::STRIP, ..EdgeView::in_place(test, lang) };
            let mut figure = edge_figure::figure(&view);
            figure.lay_over(edge_figure::hit_region(test.circle, test.edge.to_rect(), focus));
            figure
        }
        Evidence::Rect(test) => rect::figure(test, focus, Tone::Ink, lang),
        Evidence::Ball(test) => ball_figure::figure(test, focus.step, lang),
        Evidence::Pair(test) => pair::figure(test, focus, lang),
    }
}

/// The part of the plane that holds the shapes and the whole construction.
pub fn extent(evidence: &Evidence) -> Area {
    let (content, margin) = match evidence {
        Evidence::Edge(test) if test.edge.axis == Axis::Horizontal => (fold::extent(test), 0.06),
        Evidence::Edge(test) => (edge_figure::extent(test), 0.06),
        Evidence::Rect(test) => (rect::extent(test), 0.08),
        Evidence::Ball(test) => (ball_figure::extent(&test.court), 0.1),
        Evidence::Pair(test) => (pair::extent(test), 0.12),
    };
    let size = content.width().max(content.height());
    let margin = if size > 0.0 { size * margin } else { 5.0 };
    content.inflate(margin, margin)
}
