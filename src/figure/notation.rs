//! How formulas are written in the source, the catalogues and the lessons.
//!
//! Prose holds formulas between dollar signs, and strong words between double stars. A formula
//! reads much as it prints: `d = √(r² − [across (c_x − x)]²)`. `_` lowers the next character,
//! `^(…)` raises, `"…"` stands upright, and `[role …]` gives a quantity its colour. The circle's and
//! the ball's letters, and d, get theirs unasked.

use std::fmt::Write;

use super::Tone;

/// Splits prose at its dollar signs, into pieces that say whether they are formulas.
pub fn pieces(prose: &str) -> impl Iterator<Item = (&str, bool)> {
    prose.split('$').zip([false, true].into_iter().cycle())
}

/// Prose as plain text, for a terminal or a screen reader.
pub fn plain(prose: &str) -> String {
    pieces(prose)
        .map(|(piece, is_formula)| if is_formula { plain_formula(piece) } else { piece.replace("**", "") })
        .collect()
}

fn plain_formula(formula: &str) -> String {
    let mut text = String::new();
    let mut rest = formula.chars();
    while let Some(symbol) = rest.next() {
        match symbol {
            '[' => _ = rest.find(|c| *c == ' '),
            ']' | '"' => {}
            '_' => match rest.next() {
                Some('1') => text.push('₁'),
                Some('2') => text.push('₂'),
                letter => text.extend(letter),
            },
            other => text.push(other),
        }
    }
    text
}

/// The places outside all brackets where a long formula may break: before each relation.
pub(super) fn parts(formula: &str) -> Vec<&str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0);
    for (index, symbol) in formula.char_indices() {
        match symbol {
            '(' | '[' => depth += 1,
            ')' | ']' => depth -= 1,
            '=' | '≈' | '≠' | '<' | '>' | '≤' | '≥' | '↦'
                if depth == 0 && index > start && formula[index + symbol.len_utf8()..].starts_with(' ') =>
            {
                parts.push(&formula[start..index]);
                start = index;
            }
            _ => {}
        }
    }
    parts.push(&formula[start..]);
    parts
}

/// The same formula in TeX. A role travels through the typesetter as the blue of a colour.
pub(super) fn to_tex(formula: &str) -> String {
    let symbols: Vec<char> = formula.chars().collect();
    let mut tex = String::new();
    // For each open bracket, whether it only groups and so is not printed.
    let mut brackets = Vec::new();
    let (mut roles_open, mut upright, mut index) = (0, false, 0);
    while let Some(&symbol) = symbols.get(index) {
        let before = index.checked_sub(1).map(|at| symbols[at]);
        index += 1;
        let next = symbols.get(index).copied();
        let joins_next = next.is_some_and(|next| next != ' ');
        match symbol {
            '[' => {
                let name: String = symbols[index..].iter().take_while(|c| **c != ' ').collect();
                index += name.chars().count() + 1;
                roles_open += 1;
                open_role(&mut tex, Tone::ALL.iter().copied().find(|tone| tone.name() == name).unwrap_or(Tone::Ink));
            }
            ']' => {
                roles_open -= 1;
                tex.push('}');
            }
            '√' | '^' if next == Some('(') => {
                index += 1;
                brackets.push(true);
                tex.push_str(if symbol == '√' { r"\sqrt{" } else { "^{" });
            }
            '(' => {
                brackets.push(false);
                tex.push('(');
            }
            ')' => tex.push(if brackets.pop() == Some(true) { '}' } else { ')' }),
            '"' => {
                upright = !upright;
                tex.push_str(if upright { r"\mathrm{" } else { "}" });
            }
            'r' | 'd' | 'c' | 'b' | 'O' if roles_open == 0 && !upright && before != Some('_') => {
                open_role(&mut tex, if symbol == 'd' { Tone::Bound } else { Tone::Circle });
                let suffix = match next {
                    Some('_') => 2,
                    Some('′') => 1,
                    _ => 0,
                };
                let end = (index + suffix).min(symbols.len());
                tex.extend(symbols[index - 1..end].iter().map(|c| if *c == '′' { '\'' } else { *c }));
                tex.push('}');
                index = end;
            }
            ',' if next.is_some_and(|next| next.is_ascii_digit()) => tex.push_str("{,}"),
            '−' if joins_next => tex.push_str("{-}"),
            '−' => tex.push('-'),
            '²' => tex.push_str("^2"),
            '′' => tex.push('\''),
            '×' => tex.push_str(r"\times "),
            '·' => tex.push_str(r"\cdot "),
            // TeX's own commands are not part of the notation.
            '\\' | '{' | '}' | '%' | '&' | '#' => tex.push(' '),
            other => tex.push(other),
        }
    }
    tex
}

fn open_role(tex: &mut String, tone: Tone) {
    // For each \textcolor, the parser would compile two regular expressions.
    _ = write!(tex, r"\htmlStyle{{color:#0000{:02x}}}{{", tone as u8 + 1);
}

/// The role that [`to_tex`] wrote as this much blue.
pub(super) fn role_of(blue: f32) -> Option<Tone> {
    Tone::ALL.get(((blue * 255.0).round() as usize).checked_sub(1)?).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_text_drops_the_markup() {
        let prose = "**So** $d = √(r² − [across (c_x − x)]²)$ above $y_1$, never $\"NaN\"$.";
        assert_eq!(plain(prose), "So d = √(r² − (cx − x)²) above y₁, never NaN.");
    }

    #[test]
    fn a_formula_breaks_only_before_its_outer_relations() {
        assert_eq!(parts("≈1 ≤ [bound a = b] < ≈3"), ["≈1 ", "≤ [bound a = b] ", "< ≈3"]);
    }
}
