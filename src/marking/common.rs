//! The wrong answers and mistakes that most of a class have in common. Nothing here names a pupil.

use std::collections::BTreeMap;

use super::{Column, Marks, Row};
use crate::figure::notation::plain;
use crate::python::{self, Highlight};
use crate::say;
use crate::text::Lang;

/// More than a lesson's worth would not be gone through.
const MOST: usize = 30;

#[derive(Debug)]
pub struct Common {
    pub column: Column,
    pub pupils: usize,
    /// The row that it is shown from.
    pub row: usize,
    /// Absent for a mistake in code.
    pub answer: Option<String>,
}

pub(super) fn in_rows(rows: &[Row]) -> Vec<Common> {
    let mut found = BTreeMap::new();
    for (row, column, cell) in rows
        .iter()
        .enumerate()
        .flat_map(|(index, row)| row.cells.iter().map(move |(column, cell)| (index, *column, cell)))
    {
        let failing = cell.report.iter().filter(|report| !report.finding.passes());
        // Code is alike if the same would be said of it.
        let mistakes = failing
            .map(|report| (report.mistake.map_or_else(|| report.headline.text(Lang::default()), str::to_owned), None));
        let mut answers = Vec::from_iter(cell.given.wrong.iter().map(|answer| (answer.clone(), Some(answer.clone()))));
        answers.sort();
        answers.dedup();
        for (key, answer) in mistakes.chain(answers) {
            found.entry((column, key)).or_insert(Common { column, pupils: 0, row, answer }).pupils += 1;
        }
    }
    let mut found = Vec::from_iter(found.into_values());
    found.sort_by_key(|common| std::cmp::Reverse(common.pupils));
    found.truncate(MOST);
    found
}

impl Common {
    /// Where it was made, and what was asked there, in plain text.
    pub fn place(&self, marks: &Marks, lang: Lang) -> String {
        let task = marks.page(self.column).and_then(|(lesson, page)| lesson.pages[page].task.as_ref());
        let asked = task.filter(|_| self.answer.is_some()).map(|task| format!(" • {}", plain(task.prompt.get(lang))));
        marks.full_name(self.column, lang) + &asked.unwrap_or_default()
    }

    /// In plain text.
    pub fn sentence(&self, marks: &Marks, lang: Lang) -> String {
        match (&self.answer, &marks.rows[self.row].cells[&self.column].report) {
            (Some(answer), _) => {
                say!(lang, "marks-answered", answer = marks.answer_in_words(self.column, answer, lang))
            }
            // What is said of an error may quote the code.
            (_, Some(report)) if report.mistake.is_some() => {
                format!("{}. {}", report.headline.text(lang), report.about.text(lang))
            }
            (_, report) => report.as_ref().map(|report| report.headline.text(lang)).unwrap_or_default(),
        }
    }
}

/// Code without the comments and sentences in which a pupil would sign it.
pub fn without_names(source: &str) -> String {
    let (mut out, mut done) = (String::new(), 0);
    for (range, highlight) in python::highlights(source) {
        let text = &source[range.clone()];
        let is_sentence = highlight == Highlight::Text && text.contains(char::is_whitespace);
        if highlight == Highlight::Comment || is_sentence {
            // A piece of an f-string has no quotes of its own.
            let is_whole = is_sentence
                && text.ends_with(['"', '\''])
                && text.trim_start_matches(char::is_alphabetic).starts_with(['"', '\'']);
            out.extend([
                &source[done..range.start],
                if is_whole {
                    "\"…\""
                } else if is_sentence {
                    blank_piece(text)
                } else {
                    ""
                },
            ]);
            done = range.end;
        }
    }
    out + &source[done..]
}

fn blank_piece(text: &str) -> &str {
    if text.contains(['"', '\'']) { text } else { "…" }
}
