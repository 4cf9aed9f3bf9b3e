//! Typesets one formula, at a font size of 1 and with its baseline at y = 0.

use ratex_layout::{LayoutOptions, layout, to_display_list};
use ratex_types::display_item::DisplayItem;
use ratex_types::math_style::MathStyle;

use super::notation::{role_of, to_tex};
use super::typeset::Memory;
use super::{Block, Face, Run, Stroke};

/// Every digit is as wide as every other, so formulas that differ only in digits share one layout.
/// During a drag, that is nearly all of them.
pub(super) fn typeset_formula(formula: &str) -> Option<Block> {
    thread_local! {
        static TEMPLATES: Memory<String, Option<Block>> = Memory::default();
    }
    // Scripts are set in an order of their own, so their digits stay. The rest become eights.
    let mut digits = Vec::new();
    let (mut before, mut raised) = (' ', false);
    let template: String = (formula.chars())
        .map(|symbol| {
            raised = symbol == '^' || raised && symbol != ')';
            let is_on_line = symbol.is_ascii_digit() && before != '_' && !raised;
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

/// Whether a formula parses, and the formula faces have all of its signs.
pub fn can_typeset(formula: &str) -> bool {
    let has_glyphs = |run: &Run| run.face.shape(&run.text).iter().all(|(glyph, _)| *glyph != 0);
    typeset_formula(formula).is_some_and(|block| block.runs.iter().all(has_glyphs))
}

fn lay_out(formula: &str) -> Option<Block> {
    let nodes = ratex_parser::parser::parse(&to_tex(formula)).ok()?;
    let list = to_display_list(&layout(&nodes, &LayoutOptions { style: MathStyle::Text, ..Default::default() }));
    let baseline = list.height;
    let mut block =
        Block { width: list.width as f32, ascent: list.height as f32, descent: list.depth as f32, ..Block::default() };
    let mut radical_sign = None;
    for item in &list.items {
        match item {
            DisplayItem::GlyphPath { x, y, scale, font, char_code, color } => {
                let symbol = char::from_u32(*char_code)?;
                let (x, y, size) = (*x as f32, (y - baseline) as f32, *scale as f32);
                if symbol == '√' {
                    let metrics = ratex_font::get_char_metrics(ratex_font::FontId::parse(font)?, *char_code)?;
                    radical_sign = Some((x, y + metrics.depth as f32 * size));
                } else {
                    let face = if font == "Math-Italic" { Face::MathItalic } else { Face::MathUpright };
                    push_glyph(&mut block.runs, Run { text: symbol.into(), face, size, x, y, tone: role_of(color.b) });
                }
            }
            DisplayItem::Line { x, y, width, color, .. } => {
                let (left, right, top) = (*x as f32, (x + width) as f32, (y - baseline) as f32);
                // Sign and bar are one stroke, so that they meet at every size.
                let mut points = radical_sign.take().map_or(Vec::new(), |(start, foot)| {
                    let at = |across: f32, up: f32| [start + (left - start) * across, foot - (foot - top) * up];
                    vec![at(0.1, 0.42), at(0.26, 0.5), at(0.52, 0.03)]
                });
                points.extend([[left, top], [right, top]]);
                block.strokes.push(Stroke { points, width: 0.055, tone: role_of(color.b) });
            }
            DisplayItem::Rect { .. } | DisplayItem::Path { .. } => return None,
        }
    }
    Some(block)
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
