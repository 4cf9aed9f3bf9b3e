//! Turns a test's evidence into the steps of a proof and a figure. It decides nothing itself.

mod ball;
pub(crate) mod ball_figure;
mod comparison;
mod edge;
mod edge_figure;
mod edge_view;
pub mod flappy;
mod float_edge;
mod fold;
pub(crate) mod pair;
pub(crate) mod pong;
pub mod python;
mod rect;

pub use edge_figure::{SLIDE, disc, square};

use crate::collision::{Approach, HitRegion, Pair, RectTest, Shapes, Verdict};
use crate::figure::{Area, Figure, Outline, Shape, Tone, notation, spot};
use crate::geometry::{Axis, Side};
use crate::rule::{Answer, Evidence, Preset, Rule};
use crate::say;
use crate::text::{Lang, Message};
use edge_view::EdgeView;

/// All text in a proof is prose, in [`notation`].
#[derive(Clone, Debug)]
pub struct Proof {
    pub verdict: Verdict,
    pub headline: String,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, Default)]
pub struct Step {
    pub title: String,
    /// Stands for the title while answers are hidden, if that tells how the test came out.
    pub question: Option<String>,
    /// A check as a question, for a list that gives each one's answer beside it.
    pub asks: Option<String>,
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

/// What one rule made of the check on which two rules differ.
pub struct Decision {
    pub verdict: Verdict,
    pub headline: String,
    pub step: Step,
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

pub fn rule_name(rule: &Rule, lang: Lang) -> String {
    match rule {
        Rule::Own(own) if own.program().is_none() => own.name().to_owned(),
        _ => say!(lang, format!("rule-{}", rule.name())),
    }
}

/// The note that a number of these shapes was rounded, with a warning if that could decide their verdict.
pub fn rounding_note(note: Message, shapes: &Shapes) -> Message {
    if shapes.is_close_call() { Message::new("note-rounding-decides").because(note) } else { note }
}

/// Says why, if the rule gave no answer.
pub fn failure(answer: &Answer, lang: Lang) -> Option<String> {
    let Answer::Failure(cause) = answer else { return None };
    Some(Message::new("faulty-fails").because(cause.clone()).text(lang))
}

/// The sentence that names a faulty rule, as far as it may be named.
pub fn rule_warning(rule: &Rule, is_mystery: bool, lang: Lang) -> String {
    match is_mystery {
        true => say!(lang, "faulty-mystery"),
        false if rule.is_own_code() => say!(lang, "code-decides"),
        false => say!(lang, "faulty-rule", rule = rule_name(rule, lang)),
    }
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

impl Focus {
    /// The hit region, if it is asked for.
    pub fn region_of(self, pair: &Pair) -> Figure {
        if self.hit_region { hit_region(pair) } else { Figure::default() }
    }
}

/// Where the mover's anchor can be for a hit.
pub fn hit_region(pair: &Pair) -> Figure {
    let (HitRegion { corners, r }, mut figure) = (HitRegion::of(pair), Figure::default());
    let outline = Outline::around_all(corners.into_iter().map(spot).collect(), r.to_f64());
    figure.mark(Shape::Convex(outline), Tone::Overlap).dashed().fill(Tone::Overlap, 0.045);
    if pair.bodies[0].corners().len() > 1 {
        figure.mark(Shape::Dot(spot(pair.bodies[0].anchor())), Tone::Overlap).width(8.0);
    }
    figure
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

/// It takes no words to tell, and is the same under every rule.
pub fn step_count(shapes: &Shapes) -> usize {
    match shapes {
        Shapes::Ball(..) => 6,
        Shapes::Pair(pair) => match pair.approach {
            Approach::Edge(Axis::Horizontal) => 7,
            Approach::Edge(Axis::Vertical) | Approach::FourEdges => 5,
            Approach::General => pair::step_count(&pair.test()),
        },
    }
}

/// The Python functions that make the test, or that of one of a rectangle's edges. The outermost comes first.
pub fn functions(shapes: &Shapes, side: Option<Side>) -> &'static [&'static str] {
    let Shapes::Pair(pair) = shapes else { return &["bounce"] };
    match (pair.approach, side) {
        (Approach::General, _) => pair::functions(&pair.test()),
        (Approach::FourEdges, None) => &["hits_rect"],
        (Approach::Edge(Axis::Vertical), _) | (_, Some(Side::Left | Side::Right)) => &["hits_vertical"],
        _ => &["hits_horizontal", "hits_horizontal_direct"],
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
    match evidence {
        Evidence::Edge(test) => edge_figure::ROOT + usize::from(test.edge.axis == Axis::Horizontal),
        // The check that the exact rule settles it with is the one that was skipped or botched.
        Evidence::Rect(test) => rect::deciding_step(&Preset::EXACT.of_rect(&RectTest::run(test.circle, test.rect))),
        _ => opening_step(evidence),
    }
}

pub fn figure(evidence: &Evidence, focus: Focus, lang: Lang) -> Figure {
    match evidence {
        Evidence::Edge(test) if test.edge.axis == Axis::Horizontal => fold::figure(test, focus, lang),
        Evidence::Edge(test) => {
            let view = EdgeView { shows_line: focus.step == edge_figure::STRIP, ..EdgeView::in_place(test, lang) };
            let mut figure = edge_figure::figure(&view);
            figure.lay_over(focus.region_of(&Pair::circle_and_edge(test.circle, test.edge)));
            figure
        }
        Evidence::Rect(test) => rect::figure(test, focus, Tone::Ink, lang),
        Evidence::Ball(test) => ball_figure::figure(test, focus.step, lang),
        Evidence::Pair(test) => pair::figure(test, focus, lang),
    }
}

/// The part of the plane that holds the shapes and the whole construction.
pub fn extent(shapes: &Shapes) -> Area {
    let (content, margin) = match &Rule::EXACT.evidence(shapes) {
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
