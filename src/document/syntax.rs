//! TOML as people type it: what is put right unasked, and what a mistake is called.

use std::borrow::Cow;

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use crate::text::Message;

const CURLY_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];
/// The headers that a lesson repeats.
const LISTS: [&str; 3] = ["page", "page.task.wrong", "page.task.choice"];

/// With a plain space or hyphen for each typographic one outside texts and comments. Valid TOML has none there.
pub(super) fn straightened(source: &str) -> Cow<'_, str> {
    let plain = |sign: char| match sign {
        '−' | '–' => Some('-'),
        _ => (!sign.is_ascii() && sign.is_whitespace()).then_some(' '),
    };
    if source.is_ascii() {
        return source.into();
    }
    let (mut out, mut copied) = (String::new(), 0);
    for (start, word) in bare_words(source) {
        for (at, sign) in word.char_indices() {
            let Some(plain) = plain(sign) else { continue };
            out += &source[copied..start + at];
            out.push(plain);
            copied = start + at + sign.len_utf8();
        }
    }
    if copied == 0 { source.into() } else { (out + &source[copied..]).into() }
}

/// Keys, numbers and whatever else stands outside quotes, each with its place.
fn bare_words(source: &str) -> impl Iterator<Item = (usize, &str)> {
    let words = Source::new(source).lex().filter(|token| token.kind() == TokenKind::Atom);
    words.map(|token| (token.span().start(), &source[token.span().start()..token.span().end()]))
}

/// Says what the parser's `error` comes from, in the user's language where the cause is a common one.
pub(super) fn diagnosis(source: &str, error: &toml::de::Error) -> Message {
    let span = error.span().unwrap_or_default();
    let (before, after) = source.split_at_checked(span.start).unwrap_or_default();
    let start = before.rfind('\n').map_or(0, |end| end + 1);
    let line = source[start..].lines().next().unwrap_or_default();
    let in_line = bare_words(source).filter(|(at, _)| (start..start + line.len()).contains(at));
    let stray = in_line.flat_map(|(_, word)| word.chars()).find(|sign| !sign.is_ascii() && !sign.is_alphabetic());
    let is_unclosed = after.lines().next().is_none_or(str::is_empty);
    let closing_quote = line.chars().rfind(|sign| is_unclosed && CURLY_QUOTES.contains(sign));
    let is_digit = |sign: char| sign.is_ascii_digit();

    if let Some(sign) = stray.or(closing_quote) {
        let key = if CURLY_QUOTES.contains(&sign) { "error-curly-quote" } else { "error-stray-sign" };
        Message::new(key).naming([sign])
    } else if before.trim_end_matches(['u', 'U', 'x']).ends_with('\\') {
        Message::new("error-backslash")
    } else if error.message().starts_with("duplicate key") {
        let header = line.trim().strip_prefix('[').and_then(|rest| rest.trim_start_matches('[').split(']').next());
        let key = || Message::new("error-key-twice").with("key", source.get(span).unwrap_or_default());
        header.and_then(single_brackets).unwrap_or_else(key)
    } else if before.ends_with(is_digit) && after.strip_prefix(',').is_some_and(|rest| rest.starts_with(is_digit)) {
        Message::new("error-bare-comma")
    } else {
        Message::new("error-syntax").with("detail", error.message())
    }
}

/// The advice for a header that should have had double brackets, if `name` is or ends such a one.
pub(super) fn single_brackets(name: &str) -> Option<Message> {
    let last = name.rsplit('.').next()?.trim().to_lowercase();
    let list = LISTS.into_iter().find(|list| list.rsplit('.').next() == Some(&last))?;
    Some(Message::new("error-single-brackets").with("name", list))
}
