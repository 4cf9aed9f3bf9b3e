//! The column beside a slide's figure: one step in words and formulas, and then the verdict.

use std::rc::Rc;

use kurbo::Line;

use super::PictureOptions;
use super::canvas::Canvas;
use crate::collision::Verdict;
use crate::figure::{Area, Block, Face, Spot, Style, Tone, Vec2, typeset};
use crate::proof::{Proof, Step, verdict_name, verdict_tones, yes_or_no};
use crate::say;
use crate::text::Lang;

pub const MARGIN: f64 = 22.0;
/// The first at which the column fits is used.
const SIZES: [f32; 5] = [19.0, 17.0, 15.0, 13.0, 11.0];

pub struct Caption {
    /// Which frame and which step this is.
    pub place: String,
    pub step: Step,
    pub verdict: Verdict,
    pub headline: String,
    /// What the exact rule finds, if the verdict is a faulty rule's.
    pub exact: Option<(Verdict, String)>,
}

impl Caption {
    pub fn new(place: String, Proof { verdict, headline, mut steps, .. }: Proof, step: usize) -> Self {
        Self { place, step: steps.swap_remove(step), verdict, headline, exact: None }
    }
}

/// Paragraphs, one under another, each with its distance from the top.
struct Column {
    width: f32,
    size: f32,
    height: f64,
    paragraphs: Vec<(f64, Rc<Block>, Tone)>,
}

impl Column {
    fn new(area: Area, size: f32) -> Self {
        Self { width: (area.width() - 2.0 * MARGIN) as f32, size, height: MARGIN, paragraphs: Vec::new() }
    }

    fn add(&mut self, prose: &str, face: Face, scale: f32, tone: Tone) {
        if !prose.is_empty() {
            let block = typeset(prose, Style::new(face, self.size * scale), self.width);
            let top = self.height;
            self.height += f64::from(block.height() + self.size * 0.55);
            self.paragraphs.push((top, block, tone));
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Area) {
        for (top, block, tone) in &self.paragraphs {
            canvas.text(block, area.origin() + Vec2::new(MARGIN, *top), *tone);
        }
    }
}

pub fn exact_heading(verdict: Verdict, lang: Lang) -> String {
    say!(lang, "export-exact-verdict", verdict = verdict_name(verdict, lang))
}

/// From the top down, each verdict with its heading and its reason.
fn outcomes(caption: &Caption, lang: Lang) -> Vec<(Verdict, String, &str)> {
    let name = verdict_name(caption.verdict, lang);
    match &caption.exact {
        None => vec![(caption.verdict, name, &caption.headline)],
        Some((exact, reason)) => vec![
            (caption.verdict, say!(lang, "export-faulty-verdict", verdict = name), &caption.headline),
            (*exact, exact_heading(*exact, lang), reason),
        ],
    }
}

pub fn draw(canvas: &mut Canvas, area: Area, caption: &Caption, options: &PictureOptions) {
    canvas.fill(area, Tone::Inset);
    let mut footer = Area { y0: area.y1, ..area };
    for (verdict, heading, reason) in
        outcomes(caption, options.look.lang).into_iter().rev().filter(|_| !options.look.hides_answers)
    {
        let ((ink, wash), is_alone) = (verdict_tones(verdict), caption.exact.is_none());
        let mut outcome = Column::new(area, SIZES[usize::from(!is_alone)]);
        outcome.height = MARGIN * if is_alone { 0.7 } else { 0.4 };
        outcome.add(&heading, Face::Bold, 1.15, ink);
        outcome.add(&reason.replacen(". ", ".\n", usize::from(is_alone)), Face::Regular, 1.0, Tone::Ink);
        footer =
            Area { y0: footer.y0 - outcome.height - if is_alone { MARGIN * 0.3 } else { 0.0 }, y1: footer.y0, ..area };
        canvas.fill(footer, wash);
        outcome.draw(canvas, footer);
        canvas.stroke(Line::new(footer.origin(), Spot::new(footer.x1, footer.y0)), 1.0, Tone::Hairline);
    }
    let set = |size| step_column(Column::new(area, size), caption, options);
    let fitting = SIZES.into_iter().map(set).find(|column| area.y0 + column.height <= footer.y0);
    fitting.unwrap_or_else(|| set(SIZES[SIZES.len() - 1])).draw(canvas, area);
    canvas.stroke(Line::new(area.origin(), Spot::new(area.x0, area.y1)), 1.0, Tone::Hairline);
}

/// Without answers, only the question is left, as on the screen.
fn step_column(mut column: Column, Caption { place, step, .. }: &Caption, options: &PictureOptions) -> Column {
    column.add(place, Face::Regular, 0.85, Tone::Muted);
    column.add(step.heading(options.look.hides_answers), Face::Bold, 1.1, Tone::Ink);
    if options.look.hides_answers {
        return column;
    }
    column.add(&step.detail, Face::Regular, 1.0, Tone::Ink);
    for formula in step.working.iter().flat_map(|working| [&working.letters, &working.numbers]) {
        column.add(formula, Face::Regular, 1.1, Tone::Ink);
    }
    if let Some(answer) = step.answer {
        column.add(&yes_or_no(answer, options.look.lang), Face::Bold, 1.0, Tone::Ink);
    }
    column
}
