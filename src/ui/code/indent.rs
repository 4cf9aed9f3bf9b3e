//! What Enter, Tab and Backspace do to Python's indents.

use std::ops::Range;

use crate::python::{self, Highlight};

const STEP: &str = "    ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Enter,
    Indent,
    Outdent,
    Backspace,
}

/// Changes `text`, and returns the new selection, in bytes. Absent if the key has only its usual meaning here.
pub fn press(stroke: Stroke, text: &mut String, selected: Range<usize>) -> Option<Range<usize>> {
    let line_start = text[..selected.start].rfind('\n').map_or(0, |at| at + 1);
    let before = text[line_start..selected.start].to_owned();
    let indent = &before[..before.len() - before.trim_start().len()];
    // Python refuses a mixture, so a file with tabs gets tabs.
    let step = if text.lines().any(|line| line.starts_with('\t')) { "\t" } else { STEP };
    let mut replace = |range: Range<usize>, new: &str| {
        text.replace_range(range.clone(), new);
        Some(range.start + new.len()..range.start + new.len())
    };
    match stroke {
        Stroke::Enter => {
            let comment = python::highlights(&before).into_iter().find(|(_, kind)| *kind == Highlight::Comment);
            let code = before[..comment.map_or(before.len(), |(place, _)| place.start)].trim();
            let ends_block =
                ["return", "pass", "break", "continue"].contains(&code.split(' ').next().unwrap_or_default());
            let is_open = code.matches(['(', '[', '{']).count() > code.matches([')', ']', '}']).count();
            let kept = if ends_block && !is_open { indent.strip_suffix(step).unwrap_or(indent) } else { indent };
            replace(selected, &format!("\n{kept}{}", if code.ends_with(':') || is_open { step } else { "" }))
        }
        Stroke::Backspace
            if selected.is_empty() && before == indent && before.ends_with(' ') && !before.contains('\t') =>
        {
            replace(
                selected.start
                    - ((before.chars().count() - 1) % STEP.len() + 1)
                        .min(before.len() - before.trim_end_matches(' ').len())..selected.end,
                "",
            )
        }
        Stroke::Backspace => None,
        Stroke::Indent if selected.is_empty() => replace(selected, step),
        Stroke::Indent | Stroke::Outdent => {
            Some(shift_lines(text, line_start, selected, step, stroke == Stroke::Indent))
        }
    }
}

fn shift_lines(text: &mut String, first: usize, selected: Range<usize>, step: &str, is_deeper: bool) -> Range<usize> {
    // A selection that ends at the start of a line does not hold that line.
    let last = if selected.is_empty() { selected.end } else { text.floor_char_boundary(selected.end - 1) };
    let end = text[last..].find('\n').map_or(text.len(), |at| last + at);
    let shifted = |line: &str| match is_deeper {
        true => format!("{step}{line}"),
        false => line.strip_prefix(step).unwrap_or(line.trim_start_matches(' ')).to_owned(),
    };
    let lines = Vec::from_iter(text[first..end].split('\n').map(shifted)).join("\n");
    text.replace_range(first..end, &lines);
    let caret = (selected.start + lines.len()).saturating_sub(end - first).max(first);
    if selected.is_empty() { caret..caret } else { first..first + lines.len() }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A selection stands between two bars.
    #[test]
    fn keys_keep_to_pythons_indents() {
        for (stroke, before, after) in [
            (Stroke::Enter, "def f():||", "def f():\n    ||"),
            (Stroke::Enter, "    if a:  # b||", "    if a:  # b\n        ||"),
            (Stroke::Enter, "if c == '#':||", "if c == '#':\n    ||"),
            (Stroke::Enter, "    a = 1||", "    a = 1\n    ||"),
            (Stroke::Enter, "        return a||", "        return a\n    ||"),
            (Stroke::Enter, "    return (a and||", "    return (a and\n        ||"),
            (Stroke::Enter, "a:\n\tif b:||", "a:\n\tif b:\n\t\t||"),
            (Stroke::Backspace, "        ||a", "    ||a"),
            (Stroke::Backspace, "      ||a", "    ||a"),
            (Stroke::Indent, "||ж", "    ||ж"),
            (Stroke::Indent, "a|a\nж|\nc", "|    aa\n    ж|\nc"),
            (Stroke::Indent, "|a\n|b", "|    a|\nb"),
            (Stroke::Outdent, "      ж||ж", "  ж||ж"),
            (Stroke::Outdent, " ||  ж", "||ж"),
        ] {
            let (start, end) = (before.find('|').unwrap(), before.rfind('|').unwrap() - 1);
            let mut text = before.replace('|', "");
            let selected = press(stroke, &mut text, start..end).unwrap();
            text.insert(selected.end, '|');
            text.insert(selected.start, '|');
            assert_eq!(text, after);
        }
        assert_eq!(press(Stroke::Backspace, &mut "a ".to_owned(), 2..2), None);
    }
}
