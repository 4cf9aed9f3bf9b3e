//! How formulas are written in the source, the catalogues and the lessons.
//!
//! Prose holds formulas between dollar signs, and strong words between double stars. A formula
//! reads much as it prints: `d = √(r² − [across (c_x − x)]²)`. `_` lowers the next character,
//! `^(…)` raises, `"…"` stands upright, and `[role …]` gives a quantity its colour. The circle's and
//! the ball's letters, and d, get theirs unasked. LaTeX's commands and braces may stand among all this.
//!
//! Code stands between backticks. A block of it is a paragraph of its own, as [`code_block`] writes it.

use std::fmt::Write;

use super::Tone;

/// Commands whose argument is a word, and so is left as it is written.
const WORDY: [&str; 13] = [
    "text",
    "textrm",
    "textit",
    "textbf",
    "textsf",
    "texttt",
    "mbox",
    "mathrm",
    "operatorname",
    "color",
    "textcolor",
    "begin",
    "end",
];

const BLOCK: &str = "```\u{2028}";
const CODE_LINE_END: &str = "\u{2028}";

/// Splits prose that has no code at its dollar signs, into pieces that say whether they are formulas.
pub fn pieces(prose: &str) -> impl Iterator<Item = (&str, bool)> {
    prose.split('$').zip([false, true].into_iter().cycle())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span<'a> {
    Words(&'a str),
    Formula(&'a str),
    Code(&'a str),
    /// [`code_lines`] takes it apart.
    CodeBlock(&'a str),
}

/// Whichever of a formula and code begins first holds the other's signs as they are. A lone backtick is only itself.
pub fn spans(prose: &str) -> Vec<Span<'_>> {
    let (mut spans, mut done, mut next) = (Vec::new(), 0, 0);
    while let Some(start) = prose[next..].find(['$', '`']).map(|found| next + found) {
        let rest = &prose[start..];
        let line = rest.split('\n').next().unwrap_or_default();
        let ticks = line.len() - line.trim_start_matches('`').len();
        let (span, length) = match (ticks, line[ticks..].split_once('`')) {
            (0, _) => {
                let formula = rest[1..].split('$').next().unwrap_or_default();
                (Span::Formula(formula), rest.len().min(formula.len() + 2))
            }
            (1, Some((code, _))) => (Span::Code(code), code.len() + 2),
            _ if line.starts_with(BLOCK) => (Span::CodeBlock(&line[BLOCK.len()..]), line.len()),
            _ => {
                next = start + ticks;
                continue;
            }
        };
        spans.extend([Span::Words(&prose[done..start]), span]);
        (done, next) = (start + length, start + length);
    }
    spans.push(Span::Words(&prose[done..]));
    spans
}

/// Code as one paragraph, which keeps its lines and their indentation.
pub fn code_block(code: &str) -> String {
    let lines = code.trim_end().lines().map(|line| line.trim_end().replace('\t', "    "));
    BLOCK.to_owned() + &Vec::from_iter(lines).join(CODE_LINE_END)
}

pub fn code_lines(block: &str) -> impl Iterator<Item = &str> {
    block.split(CODE_LINE_END)
}

/// Prose as plain text, for a terminal or a screen reader.
pub fn plain(prose: &str) -> String {
    let plain = |span| match span {
        Span::Words(words) => words.replace("**", ""),
        Span::Formula(formula) => plain_formula(formula),
        Span::Code(code) => code.to_owned(),
        Span::CodeBlock(block) => block.replace(CODE_LINE_END, "\n"),
    };
    spans(prose).into_iter().map(plain).collect()
}

pub fn is_latex(formula: &str) -> bool {
    formula.contains(['\\', '{', '}'])
}

/// Whether the letters that `text` starts with would be a command after a backslash.
pub fn starts_with_command(text: &str) -> bool {
    let parsed = ratex_parser::parser::parse(&format!(r"\{}", letters(text)));
    !parsed.is_err_and(|error| error.to_string().contains("Undefined control sequence"))
}

fn letters(text: &str) -> &str {
    text.split(|sign: char| !sign.is_ascii_alphabetic()).next().unwrap_or_default()
}

/// The role that the text after a square bracket starts with, and what follows it. In `[0, 1]` there is none.
fn role(text: &str) -> Option<(&str, &str)> {
    let is_name = |name: &str| name.len() > 1 && name.chars().all(|sign| sign.is_ascii_lowercase() || sign == '-');
    text.split_once(' ').filter(|(name, _)| is_name(name))
}

/// The braces that `text` starts with and all that they hold, or nothing.
fn group(text: &str) -> &str {
    let mut depth = 0;
    let end = text.find(|sign| {
        depth += i32::from(sign == '{') - i32::from(sign == '}');
        depth <= 0
    });
    end.filter(|_| text.starts_with('{')).map_or("", |end| &text[..=end])
}

/// LaTeX is left as it is, since those who listen to mathematics know it.
fn plain_formula(formula: &str) -> String {
    let (is_latex, mut brackets) = (is_latex(formula), Vec::new());
    let mut text = String::new();
    let mut rest = formula.chars();
    while let Some(symbol) = rest.next() {
        match symbol {
            '[' => match brackets.push_mut(role(rest.as_str())) {
                Some((_, after)) => rest = after.chars(),
                None => text.push('['),
            },
            ']' if brackets.pop().flatten().is_some() => {}
            '"' => {}
            '_' if !is_latex => match rest.next() {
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
    if formula.contains(r"\left") || formula.contains(r"\begin") {
        return vec![formula];
    }
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0);
    for (index, symbol) in formula.char_indices() {
        match symbol {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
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
    let mut tex = String::new();
    // For each open round bracket, whether it only groups and so is not printed. For each square one, whether it
    // opens a role.
    let (mut brackets, mut roles) = (Vec::new(), Vec::new());
    let (mut rest, mut upright) = (formula, false);
    while let Some(symbol) = rest.chars().next() {
        rest = &rest[symbol.len_utf8()..];
        let next = rest.chars().next();
        let joins_next = next.is_some_and(|next| next != ' ');
        match symbol {
            '\\' => {
                let name = Some(letters(rest)).filter(|name| !name.is_empty());
                let name = name.unwrap_or(&rest[..next.map_or(0, char::len_utf8)]);
                let argument = if WORDY.contains(&name) { group(&rest[name.len()..]) } else { "" };
                tex.extend([r"\", name, argument]);
                rest = &rest[name.len() + argument.len()..];
            }
            '[' => match role(rest) {
                Some((name, after)) => {
                    rest = after;
                    roles.push(true);
                    open_role(
                        &mut tex,
                        Tone::ALL.iter().copied().find(|tone| tone.name() == name).unwrap_or(Tone::Ink),
                    );
                }
                None => {
                    roles.push(false);
                    tex.push('[');
                }
            },
            ']' => tex.push(if roles.pop() == Some(true) { '}' } else { ']' }),
            '_' if !group(rest).is_empty() && !group(rest).contains('\\') => {
                tex.extend(["_", group(rest)]);
                rest = &rest[group(rest).len()..];
            }
            '√' | '^' if next == Some('(') => {
                rest = &rest[1..];
                brackets.push(true);
                tex.push_str(if symbol == '√' { r"\sqrt{" } else { "^{" });
            }
            '√' => {
                let number = rest.split(|sign: char| !sign.is_ascii_digit() && sign != '.').next().unwrap_or_default();
                tex.push_str(r"\sqrt ");
                // A letter or a group is taken by TeX itself.
                if !next.is_some_and(|next| next.is_alphabetic() || next == '{') {
                    tex.extend(["{", number, "}"]);
                    rest = &rest[number.len()..];
                }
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
            'r' | 'd' | 'c' | 'b' | 'O' if !roles.contains(&true) && !upright && !tex.ends_with('_') => {
                let suffix = &rest[..suffix_length(rest)];
                // In braces, it can be a command's argument or an exponent.
                tex.push('{');
                open_role(&mut tex, if symbol == 'd' { Tone::Bound } else { Tone::Circle });
                _ = write!(tex, "{symbol}{}}}}}", suffix.replace('′', "'"));
                rest = &rest[suffix.len()..];
            }
            ',' if next.is_some_and(|next| next.is_ascii_digit()) => tex.push_str("{,}"),
            '−' if joins_next => tex.push_str("{-}"),
            '−' => tex.push('-'),
            '²' => tex.push_str("^2"),
            '′' => tex.push('\''),
            '×' => tex.push_str(r"\times "),
            '·' => tex.push_str(r"\cdot "),
            '%' | '#' => tex.extend(['\\', symbol]),
            '&' if !formula.contains(r"\begin") => tex.push_str(r"\&"),
            other => tex.push(other),
        }
    }
    tex
}

/// Of the prime or the plain subscript that `text` starts with, which takes its letter's colour.
fn suffix_length(text: &str) -> usize {
    match text.strip_prefix('_').map(|script| (script.chars().next(), group(script))) {
        Some((Some('\\'), _)) => 0,
        Some((first, "")) => 1 + first.map_or(0, char::len_utf8),
        Some((_, group)) => 1 + group.len(),
        None if text.starts_with('′') => '′'.len_utf8(),
        None => 0,
    }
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
