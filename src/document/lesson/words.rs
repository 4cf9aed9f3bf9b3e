//! A lesson's prose, in one language or several.

use toml::de::DeValue;

use crate::document::reader::{Read, Table, Value};
use crate::figure::notation::{self, Span};
use crate::figure::{add_missing_glyphs, can_typeset};
use crate::job;
use crate::text::{Lang, Message, in_latin_letters};

const LONGEST_TEXT: usize = 4000;
/// This also bounds how deeply a formula can nest.
const LONGEST_FORMULA: usize = 160;
const MOST_SIGNS_NAMED: usize = 8;
/// What typesetting costs, in the evaluator's steps.
const STEPS_FOR_A_SIGN: u64 = 600;

/// Each text with its language's code, which is empty if none was given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words(Vec<(String, String)>);

impl Words {
    /// In `lang` if it is there, and otherwise in English or whatever language it has.
    pub fn get(&self, lang: Lang) -> &str {
        let in_other_script =
            || Lang::all().filter(|other| other.original() == lang).find_map(|other| self.only(other));
        let found = self.only(lang).or_else(in_other_script).or_else(|| self.only(Lang::default()));
        found.or(self.0.first().map(|(_, text)| text.as_str())).unwrap_or_default()
    }

    pub fn only(&self, lang: Lang) -> Option<&str> {
        self.0.iter().find(|(code, _)| code.eq_ignore_ascii_case(lang.code())).map(|(_, text)| text.as_str())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// From the catalogues.
    pub(super) fn said(say: impl Fn(Lang) -> String) -> Self {
        Self(Lang::all().map(|lang| (lang.code().to_owned(), say(lang))).collect())
    }

    pub(super) fn read(value: Value) -> Read<Self> {
        let Ok(table) = value.table() else { return Ok(Self(vec![(String::new(), prose(value)?)])) };
        let mut words =
            Self(table.values().map(|text| Ok((text.key.to_lowercase(), prose(text)?))).collect::<Read<_>>()?);
        if let (Some(cyrillic), None) = (words.only(Lang::SERBIAN), words.only(Lang::LATIN_SERBIAN)) {
            words.0.push((Lang::LATIN_SERBIAN.code().to_owned(), in_latin_letters(cyrillic)));
        }
        Ok(words)
    }

    pub(super) fn optional(table: &Table, key: &str) -> Read<Self> {
        table.optional(key, Self::read).map(Option::unwrap_or_default)
    }
}

/// Lines run together, and an empty line starts a paragraph.
fn prose(value: Value) -> Read<String> {
    let restored = with_backslashes(value.as_written());
    if restored.is_some() {
        value.note(Message::new("error-backslash"));
    }
    let refuse = |cause| Err(value.problem(cause));
    let lines = Vec::from_iter(restored.as_deref().unwrap_or(value.text()?).lines());
    let stretches = Vec::from_iter(lines.split(|line| is_fence(line)));
    if stretches.len() % 2 == 0 {
        return refuse(Message::new("error-lone-fence"));
    }
    let set = |(index, lines): (usize, &[&str])| if index % 2 == 0 { paragraphs(lines) } else { vec![code(lines)] };
    let text = Vec::from_iter(stretches.into_iter().enumerate().flat_map(set)).join("\n");
    if text.chars().count() > LONGEST_TEXT {
        return refuse(Message::new("error-text-too-long").with("most", LONGEST_TEXT));
    }
    if text.split('\n').any(has_lone_dollar) {
        return refuse(Message::new("error-lone-dollar"));
    }
    let is_too_long = |span: &Span| matches!(span, Span::Formula(formula) if formula.chars().count() > LONGEST_FORMULA);
    if notation::spans(&text).iter().any(is_too_long) {
        return refuse(Message::new("error-formula-too-long").with("most", LONGEST_FORMULA));
    }
    value.check_later(check_signs(text.clone()));
    Ok(text)
}

/// Typesets each formula, and names the signs that no font has.
async fn check_signs(text: String) -> Result<Vec<Message>, Message> {
    let (mut notes, mut missing) = (Vec::new(), Vec::new());
    for span in notation::spans(&text) {
        if let Span::Formula(formula) = span {
            if !can_typeset(formula) {
                let fault = Message::new("error-bad-formula").with("text", formula);
                // Format 1 has always let any LaTeX through. What cannot be typeset is shown as it was written.
                if notation::is_latex(formula) { notes.push(fault) } else { return Err(fault) }
            }
            job::spent(STEPS_FOR_A_SIGN * formula.len() as u64).await;
        }
        add_missing_glyphs(span, &mut missing);
    }
    if !missing.is_empty() {
        notes.push(Message::new("note-missing-glyphs").naming(missing.into_iter().take(MOST_SIGNS_NAMED)));
    }
    job::spent(STEPS_FOR_A_SIGN / 50 * text.len() as u64).await;
    Ok(notes)
}

/// Three backticks, perhaps with the name of a language.
fn is_fence(line: &str) -> bool {
    line.trim().strip_prefix("```").is_some_and(|name| name.chars().all(|sign| sign.is_ascii_alphanumeric()))
}

fn paragraphs(lines: &[&str]) -> Vec<String> {
    let source = with_single_dollars(&lines.join("\n")).replace('\t', " ");
    let lines = Vec::from_iter(source.lines().map(str::trim));
    lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()).map(|lines| lines.join(" ")).collect()
}

/// Without the indentation that all its lines share.
fn code(lines: &[&str]) -> String {
    let indentation = |line: &&str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let margin = lines.iter().filter(|line| !line.trim().is_empty()).map(indentation).min().unwrap_or_default();
    notation::code_block(&Vec::from_iter(lines.iter().map(|line| line.get(margin..).unwrap_or_default())).join("\n"))
}

fn has_lone_dollar(paragraph: &str) -> bool {
    let in_code =
        |span| if let Span::Code(code) | Span::CodeBlock(code) = span { code.matches('$').count() } else { 0 };
    (paragraph.matches('$').count() - notation::spans(paragraph).into_iter().map(in_code).sum::<usize>()) % 2 == 1
}

/// The text that was meant, if TOML has taken the start of a LaTeX command for an escape, as in "$d \neq 5$".
fn with_backslashes(written: &str) -> Option<String> {
    if !written.starts_with('"') || !written.contains('\\') || written.len() > LONGEST_TEXT * 10 {
        return None;
    }
    let written = &written.replace("$$", "$");
    let restore = |formula: &str| {
        let mut stretches = formula.split('\\');
        let mut out = stretches.next().unwrap_or_default().to_owned();
        let mut is_escaped = false;
        for stretch in stretches {
            let was_eaten = !is_escaped
                && stretch.starts_with(['b', 'e', 'f', 'n', 'r', 't'])
                && notation::starts_with_command(stretch);
            out.extend([if was_eaten { r"\\" } else { r"\" }, stretch]);
            is_escaped = stretch.is_empty() && !is_escaped;
        }
        out
    };
    let pieces =
        notation::pieces(written).map(|(piece, is_formula)| if is_formula { restore(piece) } else { piece.to_owned() });
    let meant = Some(pieces.collect::<Vec<_>>().join("$")).filter(|meant| meant != written)?;
    Some(DeValue::parse(&meant).ok()?.get_ref().as_str()?.to_owned())
}

/// LaTeX has three more ways to set off a formula.
fn with_single_dollars(text: &str) -> String {
    let mut text = text.to_owned();
    for (open, close) in [("$$", "$$"), (r"\(", r"\)"), (r"\[", r"\]")] {
        let (mut out, mut rest) = (String::new(), text.as_str());
        while let Some((prose, after)) = rest.split_once(open)
            && let Some((formula, after)) = after.split_once(close).filter(|(formula, _)| !formula.contains('$'))
        {
            out.extend([prose, "$", formula.trim(), "$"]);
            rest = after;
        }
        text = out + rest;
    }
    text
}
