//! Typesets one formula, at a font size of 1 and with its baseline at y = 0.

use kurbo::{BezPath, PathEl};
use ratex_layout::{LayoutOptions, layout, to_display_list};
use ratex_types::display_item::DisplayItem;
use ratex_types::math_style::MathStyle;
use ratex_types::path_command::PathCommand;

use super::notation::{is_latex, role_of, to_tex};
use super::typeset::{FORMULA_SCALE, Memory};
use super::{Block, Face, Run, Stroke, Tone};

/// In ems. LaTeX can ask for a space of any size.
const LARGEST: f32 = 120.0;
/// Others, such as `alignat`, can ask the parser for any amount of memory.
const ENVIRONMENTS: [&str; 9] =
    ["cases", "matrix", "pmatrix", "bmatrix", "vmatrix", "smallmatrix", "array", "aligned", "gathered"];
const RULE_WIDTH: f32 = 0.055;

/// Every digit is as wide as every other, so formulas that differ only in digits share one layout.
/// During a drag, that is nearly all of them.
pub(super) fn typeset_formula(formula: &str) -> Option<Block> {
    thread_local! {
        static TEMPLATES: Memory<String, Option<Block>> = Memory::default();
    }
    // Scripts and fractions are set in an order of their own, so their digits stay. The rest become eights.
    if formula.contains('^') || is_latex(formula) {
        return TEMPLATES.with(|memory| memory.recall(formula.to_owned(), |formula| lay_out(formula)));
    }
    let (mut digits, mut before) = (Vec::new(), ' ');
    let template: String = (formula.chars())
        .map(|symbol| {
            let is_on_line = symbol.is_ascii_digit() && before != '_';
            before = symbol;
            if is_on_line {
                digits.push(symbol);
            }
            if is_on_line { '8' } else { symbol }
        })
        .collect();
    let mut block = TEMPLATES.with(|memory| memory.recall(template, |template| lay_out(template)))?;
    let mut digits = digits.into_iter();
    for run in block.runs.iter_mut().filter(|run| run.size > 0.99 && run.text.contains('8')) {
        run.text = run.text.chars().map(|c| if c == '8' { digits.next().unwrap_or(c) } else { c }).collect();
    }
    Some(block)
}

pub fn can_typeset(formula: &str) -> bool {
    typeset_formula(formula).is_some()
}

fn lay_out(formula: &str) -> Option<Block> {
    let is_known = |rest: &str| ENVIRONMENTS.iter().any(|name| rest.starts_with(&format!("{{{name}}}")));
    if !formula.split(r"\begin").skip(1).all(is_known) {
        return None;
    }
    let nodes = ratex_parser::parser::parse(&to_tex(formula)).ok()?;
    let list = to_display_list(&layout(&nodes, &LayoutOptions { style: MathStyle::Text, ..Default::default() }));
    let baseline = list.height;
    let mut block =
        Block { width: list.width as f32, ascent: list.height as f32, descent: list.depth as f32, ..Block::default() };
    // Where each radical sign that still awaits its bar begins, and how far down it reaches.
    let mut radical_signs = Vec::new();
    let mut borrowed_end = 0.0;
    for item in &list.items {
        match item {
            DisplayItem::GlyphPath { x, y, scale, font, char_code, color } => {
                let symbol = char::from_u32(*char_code)?;
                let (x, y, size) = (*x as f32, (y - baseline) as f32, *scale as f32);
                let face = if font.contains("Italic") { Face::MathItalic } else { Face::MathUpright };
                let text = symbol.to_string();
                let run = Run { face: face.or_stand_in(&text), text, size, x, y, tone: role_of(color.b) };
                let metrics = || ratex_font::get_char_metrics(ratex_font::FontId::parse(font)?, *char_code);
                if symbol == '√' {
                    // The largest sign stands for any taller one too.
                    let foot = y + metrics()?.depth as f32 * size;
                    radical_signs.push((x, if font.starts_with("Size4") { foot.max(block.descent) } else { foot }));
                } else if font.starts_with("Size") {
                    block.runs.push(enlarged(run, metrics()?));
                } else if run.face == Face::Regular {
                    push_borrowed(&mut block.runs, run, &mut borrowed_end);
                } else {
                    push_glyph(&mut block.runs, run);
                }
            }
            DisplayItem::Line { x, y, width, color, .. } => {
                let (left, right, top) = (*x as f32, (x + width) as f32, (y - baseline) as f32);
                // Sign and bar are one stroke, so that they meet at every size.
                let mut points = radical_signs.pop().map_or(Vec::new(), |(start, foot)| {
                    let at = |across: f32, up: f32| [start + (left - start) * across, foot - (foot - top) * up];
                    vec![at(0.1, 0.42), at(0.26, 0.5), at(0.52, 0.03)]
                });
                points.extend([[left, top], [right, top]]);
                block.strokes.push(Stroke { points, width: RULE_WIDTH, tone: role_of(color.b) });
            }
            DisplayItem::Rect { x, y, width, height, color } if width.min(*height) < 0.1 => {
                let (top, side) = (y - baseline, width.min(*height) / 2.0);
                let points = [[x + side, top + side], [x + width - side, top + height - side]];
                let points = points.map(|point| point.map(|part| part as f32)).into();
                block.strokes.push(Stroke { points, width: RULE_WIDTH, tone: role_of(color.b) });
            }
            DisplayItem::Rect { .. } => return None,
            DisplayItem::Path { x, y, commands, color, .. } => {
                block.strokes.extend(traced(commands, [*x, y - baseline], role_of(color.b))?);
            }
        }
    }
    let is_near = |place: &f32| place.abs() < LARGEST;
    let fits = [block.width, block.ascent, block.descent].iter().all(is_near)
        && block.runs.iter().all(|run| is_near(&run.x) && is_near(&run.y))
        && block.strokes.iter().flat_map(|stroke| stroke.points.iter().flatten()).all(is_near);
    (fits && radical_signs.is_empty()).then_some(block)
}

/// A large bracket or operator, as the ordinary one scaled up about the middle of its place.
fn enlarged(run: Run, metrics: ratex_font::CharMetrics) -> Run {
    /// How far above the baseline an ordinary bracket has its middle.
    const AXIS: f32 = 0.25;
    let [width, height, depth] = [metrics.width, metrics.height, metrics.depth].map(|length| length as f32 * run.size);
    let size = height + depth;
    let (x, y) =
        (run.x + (width - run.face.width(&run.text) * size) / 2.0, run.y + (depth - height) / 2.0 + AXIS * size);
    Run { x, y, size, ..run }
}

/// The outline of an arrow or an accent. They are so thin that a line along it fills them.
fn traced(commands: &[PathCommand], [left, top]: [f64; 2], tone: Option<Tone>) -> Option<Vec<Stroke>> {
    let at = |x: f64, y: f64| kurbo::Point::new(left + x, top + y);
    let path: BezPath = (commands.iter())
        .map(|command| match *command {
            PathCommand::MoveTo { x, y } => PathEl::MoveTo(at(x, y)),
            PathCommand::LineTo { x, y } => PathEl::LineTo(at(x, y)),
            PathCommand::QuadTo { x1, y1, x, y } => PathEl::QuadTo(at(x1, y1), at(x, y)),
            PathCommand::CubicTo { x1, y1, x2, y2, x, y } => PathEl::CurveTo(at(x1, y1), at(x2, y2), at(x, y)),
            PathCommand::Close => PathEl::ClosePath,
        })
        .collect();
    if !path.is_finite() || path.control_box().size().max_side() > LARGEST.into() {
        return None;
    }
    let mut strokes: Vec<Stroke> = Vec::new();
    kurbo::flatten(path, 0.01, |element| {
        if let PathEl::MoveTo(_) = element {
            strokes.push(Stroke { points: Vec::new(), width: RULE_WIDTH * 0.6, tone });
        }
        let Some(Stroke { points, .. }) = strokes.last_mut() else { return };
        points.extend(element.end_point().map(|end| [end.x as f32, end.y as f32]).or(points.first().copied()));
    });
    Some(strokes)
}

/// The typesetter only guesses how wide a letter of the prose face is, so a word of them is spaced by that face.
/// `end` is where it thinks that the last such letter ended.
fn push_borrowed(runs: &mut Vec<Run>, glyph: Run, end: &mut f32) {
    let alone = ratex_parser::parser::parse(&format!(r"\text{{{}}}", glyph.text)).unwrap_or_default();
    let width = layout(&alone, &LayoutOptions::default()).width as f32 * glyph.size;
    let gap = glyph.x - std::mem::replace(end, glyph.x + width);
    match runs.last_mut().filter(|last| (last.face, last.y) == (glyph.face, glyph.y) && gap.abs() < 0.4) {
        Some(last) => last.text.extend([if gap > 0.1 { " " } else { "" }, &glyph.text]),
        None => runs.push(Run { size: glyph.size / FORMULA_SCALE, ..glyph }),
    }
}

/// Joins the digits of a number into one run, which a screen then spaces evenly.
fn push_glyph(runs: &mut Vec<Run>, glyph: Run) {
    let is_numeral = |run: &Run| run.text.chars().all(|c| c.is_ascii_digit() || c == '.' || c == ',');
    let continues = |last: &&mut Run| {
        let end = last.x + last.face.width(&last.text) * last.size;
        is_numeral(last)
            && (last.y, last.size, last.tone) == (glyph.y, glyph.size, glyph.tone)
            && (end - glyph.x).abs() < 0.01
    };
    match runs.last_mut().filter(|_| is_numeral(&glyph)).filter(continues) {
        Some(last) => last.text.push_str(&glyph.text),
        None => runs.push(glyph),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_layout_shows_the_same_glyphs_as_a_fresh_one() {
        let glyphs = |block: Block| block.runs.into_iter().map(|run| (run.text, run.tone)).collect::<Vec<_>>();
        for formula in [
            "y_1 − d = 108 − [bound 40.85] ≤ ≈−3,25",
            "√([circle 50]² − [across 38]²) ≠ 18",
            "−1.48·10^(−18) < 0",
            "O_2′(18, 28) ↦ A_8",
        ] {
            assert_eq!(glyphs(typeset_formula(formula).unwrap()), glyphs(lay_out(formula).unwrap()), "{formula}");
        }
    }
}
