//! A lesson's prose, in one language or several.

use crate::figure::{can_typeset, notation};
use crate::scene::reader::{Read, Table, Value};
use crate::text::{Lang, Message};

const LONGEST_TEXT: usize = 4000;
/// This also bounds how deeply a formula can nest.
const LONGEST_FORMULA: usize = 160;

/// Each text with its language's code, which is empty if none was given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words(Vec<(String, String)>);

impl Words {
    /// In `lang` if it is there, and otherwise in English or whatever language it has.
    pub fn get(&self, lang: Lang) -> &str {
        let found = self.only(lang).or(self.only(Lang::default()));
        found.or(self.0.first().map(|(_, text)| text.as_str())).unwrap_or_default()
    }

    pub fn only(&self, lang: Lang) -> Option<&str> {
        self.0.iter().find(|(code, _)| code == lang.code()).map(|(_, text)| text.as_str())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn read(value: Value) -> Read<Self> {
        let Ok(table) = value.table() else { return Ok(Self(vec![(String::new(), prose(value)?)])) };
        table.values().map(|text| Ok((text.key.to_lowercase(), prose(text)?))).collect::<Read<_>>().map(Self)
    }

    pub(super) fn optional(table: &Table, key: &str) -> Read<Self> {
        table.optional(key, Self::read).map(Option::unwrap_or_default)
    }
}

/// Lines run together, and an empty line starts a paragraph.
fn prose(value: Value) -> Read<String> {
    let lines: Vec<_> = value.text()?.trim().lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    let text = paragraphs.map(|lines| lines.join(" ")).collect::<Vec<_>>().join("\n");
    let refuse = |cause| Err(value.problem(cause));
    if text.chars().count() > LONGEST_TEXT {
        return refuse(Message::new("error-text-too-long").with("most", LONGEST_TEXT));
    }
    if text.split('\n').any(|paragraph| paragraph.matches('$').count() % 2 == 1) {
        return refuse(Message::new("error-lone-dollar"));
    }
    for (formula, _) in notation::pieces(&text).filter(|(_, is_formula)| *is_formula) {
        if formula.chars().count() > LONGEST_FORMULA {
            return refuse(Message::new("error-formula-too-long").with("most", LONGEST_FORMULA));
        }
        if !can_typeset(formula) {
            return refuse(Message::new("error-bad-formula").with("text", formula));
        }
    }
    Ok(text)
}
