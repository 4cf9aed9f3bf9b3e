//! Colours for an editor. The parser's lexer does not tell where its tokens are, and half-typed code must not be parsed.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Keyword,
    Number,
    Text,
    Comment,
    /// The name after `def` or `class`.
    Definition,
}

const KEYWORDS: &str = "False None True and as assert async await break class continue def del elif else except \
    finally for from global if import in is lambda nonlocal not or pass raise return try while with yield";

/// Byte ranges, in order.
pub fn highlights(text: &str) -> Vec<(Range<usize>, Highlight)> {
    let mut found = Vec::new();
    let (mut at, mut previous) = (0, "");
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let word = &rest[..rest.find(|sign: char| !sign.is_alphanumeric() && sign != '_').unwrap_or(rest.len())];
        let is_prefix = word.len() <= 2 && word.chars().all(|letter| "rbfuRBFU".contains(letter));
        let (length, highlight) = if first == '#' {
            (rest.find(['\n', '\r']).unwrap_or(rest.len()), Some(Highlight::Comment))
        } else if is_prefix && rest[word.len()..].starts_with(['"', '\'']) {
            (word.len() + string_length(&rest[word.len()..]), Some(Highlight::Text))
        } else if rest.strip_prefix('.').unwrap_or(rest).starts_with(|sign: char| sign.is_ascii_digit()) {
            (number_length(rest), Some(Highlight::Number))
        } else if word.is_empty() {
            (first.len_utf8(), None)
        } else if KEYWORDS.split(' ').any(|keyword| keyword == word) {
            (word.len(), Some(Highlight::Keyword))
        } else {
            (word.len(), matches!(previous, "def" | "class").then_some(Highlight::Definition))
        };
        found.extend(highlight.map(|highlight| (at..at + length, highlight)));
        if first != ' ' {
            previous = word;
        }
        at += length;
    }
    found
}

fn string_length(text: &str) -> usize {
    let quote = &text[..if text.starts_with("\"\"\"") || text.starts_with("'''") { 3 } else { 1 }];
    let mut signs = text.char_indices().skip(quote.len());
    while let Some((at, sign)) = signs.next() {
        match sign {
            '\\' => drop(signs.next()),
            '\n' if quote.len() == 1 => return at,
            _ if text[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    text.len()
}

fn number_length(text: &str) -> usize {
    let is_part = |(at, sign): (usize, char)| {
        sign.is_ascii_alphanumeric() || "._".contains(sign) || ("+-".contains(sign) && text[..at].ends_with(['e', 'E']))
    };
    text.char_indices().find(|sign| !is_part(*sign)).map_or(text.len(), |(at, _)| at)
}
