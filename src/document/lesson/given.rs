//! What a pupil actually answered, and how two copies of that are joined without losing either.

use super::read::MOST_FRAMES;
use super::{Answer, Kind, Task};
use crate::document::reader::{Read, Table, Value};
use crate::document::writer::{Writer, list, quoted};
use crate::geometry::Num;

/// In bytes, of the code or the written answer of one task. A progress file full of them still opens.
pub const LONGEST_ANSWER: usize = 20_000;
const MOST_WRONG: usize = 20;
const MOST_VERSIONS: usize = 3;

/// Numbers are written as files have them: `12.5`, or `3, 4` for a point. A choice counts from 1, a drag's places have
/// `; ` between them, and an arrow reads `top up-left: down-left`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Given {
    /// The latest answer, up to the one that ended the task. Code and a written answer are as they were last typed.
    pub text: String,
    /// Each once, in the order in which they were tried.
    pub wrong: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Kept {
    pub given: Given,
    /// How often the text has changed. Of two copies that are as right, the one with more work in it leads.
    edits: u32,
    /// Whether it is code that did not pass when it was last judged, or words that have been wiped.
    pub fails: bool,
    /// What another window or computer had in the text's place, the latest first.
    pub versions: Vec<String>,
}

impl Kept {
    pub fn set(&mut self, text: &str, is_wrong: bool) {
        if self.given.text != text {
            (self.given.text, self.edits) = (text.to_owned(), self.edits.saturating_add(1));
        }
        extend(&mut self.given.wrong, is_wrong.then(|| text.to_owned()), MOST_WRONG);
    }

    /// The text goes to the back of the versions, and the first of those takes its place.
    pub fn take_next_version(&mut self) {
        if !self.versions.is_empty() {
            let next = self.versions.remove(0);
            self.versions.push(self.given.text.clone());
            self.set(&next, false);
        }
    }

    /// For two copies of which neither is known to come from the other.
    pub fn joined(&self, other: &Self) -> Self {
        if self == other {
            return self.clone();
        }
        let is_wrong = |text: &String| self.given.wrong.contains(text) || other.given.wrong.contains(text);
        let [ours, theirs] =
            [self, other].map(|kept| (!is_wrong(&kept.given.text) && !kept.fails, kept.edits, &kept.given.text));
        let (mut joined, behind) = if ours >= theirs { (self.clone(), other) } else { (other.clone(), self) };
        extend(&mut joined.given.wrong, behind.given.wrong.iter().cloned(), MOST_WRONG);
        let texts = [&behind.given.text].into_iter().chain(&joined.versions).chain(&behind.versions);
        let adds_to_it = |text: &&String| !joined.given.text.starts_with(text.trim_end()) && !is_wrong(text);
        let mut versions = Vec::new();
        extend(&mut versions, texts.filter(adds_to_it).cloned(), MOST_VERSIONS);
        Self { versions, ..joined }
    }

    pub fn read(table: &Table) -> Read<Self> {
        table.allow_only(&["page", "text", "wrong", "edits", "fails", "versions"])?;
        let texts = |key| {
            let items = table.optional(key, Value::list)?.unwrap_or_default();
            items.into_iter().map(|item| item.text().map(str::to_owned)).collect::<Read<Vec<_>>>()
        };
        Ok(Self {
            given: Given { text: table.require("text")?.text()?.to_owned(), wrong: texts("wrong")? },
            edits: table.optional("edits", |edits| edits.count(0, u32::MAX))?.unwrap_or_default(),
            fails: table.optional("fails", Value::flag)?.unwrap_or_default(),
            versions: texts("versions")?,
        })
    }

    pub fn write(&self, out: &mut Writer) {
        out.text("text", &self.given.text);
        out.value("edits", self.edits);
        if self.fails {
            out.value("fails", true);
        }
        for (key, texts) in [("wrong", &self.given.wrong), ("versions", &self.versions)] {
            if !texts.is_empty() {
                out.value(key, list(texts.iter().map(|text| quoted(text))));
            }
        }
    }
}

fn extend(texts: &mut Vec<String>, more: impl IntoIterator<Item = String>, most: usize) {
    for text in more {
        if texts.len() < most && !texts.contains(&text) {
            texts.push(text);
        }
    }
}

impl Answer {
    /// As [`Given`] holds it.
    pub fn written(&self) -> String {
        match self {
            Self::Numbers(numbers) => Vec::from_iter(numbers.iter().map(ToString::to_string)).join(", "),
            Self::Shapes(shapes) => format!("{}, {}", shapes.mover().x, shapes.mover().y),
            Self::Choice(index) => index.saturating_add(1).to_string(),
            Self::Frame(frame) => frame.to_string(),
            Self::Arrow(arrow, heading) => {
                format!("{} {}: {}", arrow.surface.name(), arrow.from.name(), heading.name())
            }
        }
    }
}

impl Task {
    /// A number, a choice or a frame, from the way that [`Given`] holds it.
    pub fn read_answer(&self, text: &str) -> Option<Answer> {
        match &self.kind {
            Kind::Choose { choices, .. } => {
                text.parse::<usize>().ok()?.checked_sub(1).filter(|index| *index < choices.len()).map(Answer::Choice)
            }
            Kind::Step { .. } => text.parse().ok().filter(|frame| *frame <= MOST_FRAMES).map(Answer::Frame),
            kind => {
                let numbers: Vec<Num> = text.split(", ").map(|number| number.parse().ok()).collect::<Option<_>>()?;
                (numbers.len() == kind.boxes()).then_some(Answer::Numbers(numbers))
            }
        }
    }
}
