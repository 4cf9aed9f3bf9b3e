//! The wrong answers and mistakes that most of a class have in common. Nothing here names a pupil.

use std::collections::BTreeMap;

use super::Cell;
use super::{Column, Marks, Row};
use crate::document::lesson::{Lesson, Page};
use crate::judge::{Finding, Report};
use crate::python::{self, Highlight};
use crate::say;
use crate::sorting::Sorting;
use crate::text::Lang;
use std::collections::BTreeSet;
use std::sync::Arc;

/// Of each kind. More would not be gone through in a lesson.
const MOST: usize = 15;

#[derive(Debug)]
pub struct Common {
    pub column: Column,
    pub pupils: usize,
    /// The row that it is shown from.
    pub row: usize,
    /// Absent for a mistake in code.
    pub answer: Option<String>,
}

pub(super) fn in_rows(rows: &[Row], lessons: &[Arc<Lesson>]) -> Vec<Common> {
    let mut found = BTreeMap::new();
    for (row, Row { cells, .. }) in rows.iter().enumerate() {
        for (&column, cell) in cells {
            let failing =
                cell.report.iter().filter(|report| !report.finding.passes() && !is_stub(column, cell, lessons));
            // Code is alike if the same would be said of it.
            let mistakes = failing.map(|report| (mistake_in(report, Lang::default()), None));
            let answers =
                BTreeSet::from_iter(&cell.given.wrong).into_iter().map(|text| (text.clone(), Some(text.clone())));
            for (key, answer) in mistakes.chain(answers) {
                found.entry((column, key)).or_insert(Common { column, pupils: 0, row, answer }).pupils += 1;
            }
        }
    }
    let mut found = Vec::from_iter(found.into_values());
    found.order_by_key(|common| std::cmp::Reverse(common.pupils));
    let (code, answers): (Vec<_>, Vec<_>) = found.into_iter().partition(|common| common.answer.is_none());
    code.into_iter().take(MOST).chain(answers.into_iter().take(MOST)).collect()
}

/// Code that has not been begun has no mistake to learn from.
fn is_stub(column: Column, cell: &Cell, lessons: &[Arc<Lesson>]) -> bool {
    let Column::Task { lesson, page } = column else { return false };
    let signs = |code: &str| String::from_iter(without_names(code).split_whitespace());
    lessons[lesson].code_task(page).is_some_and(|task| signs(&task.stub) == signs(&cell.given.text))
}

fn mistake_in(report: &Report, lang: Lang) -> String {
    let (headline, about) = (report.headline.text(lang), report.about.text(lang));
    match report.finding {
        _ if report.mistake.is_some() => format!("{headline}. {about}"),
        // Of listed calls, the first that fails tells one mistake from another.
        Finding::Wrong if report.cases.is_empty() => about.lines().next().unwrap_or_default().to_owned(),
        // What is said of an error may quote the code.
        _ => headline,
    }
}

impl Common {
    /// The message that heads its kind.
    pub fn heading(&self) -> &'static str {
        if self.answer.is_some() { "marks-in-answers" } else { "marks-in-code" }
    }

    /// Where it was made, and what was asked there, as prose with its formulas.
    pub fn place(&self, marks: &Marks, lang: Lang) -> String {
        let asked = marks.page(self.column).and_then(|(lesson, page)| match &lesson.pages[page] {
            Page { task: Some(task), .. } if self.answer.is_some() => Some(&task.prompt),
            page => page.title.as_ref(),
        });
        let place = marks.full_name(self.column, lang).replace(['$', '`', '*'], "");
        place + &asked.map(|words| format!(" • {}", words.get(lang))).unwrap_or_default()
    }

    /// In plain text.
    pub fn sentence(&self, marks: &Marks, lang: Lang) -> String {
        match (&self.answer, &marks.rows[self.row].cells[&self.column].report) {
            (Some(answer), _) => {
                say!(lang, "marks-answered-wrongly", answer = marks.answer_in_words(self.column, answer, lang))
            }
            (_, report) => report.as_ref().map(|report| mistake_in(report, lang)).unwrap_or_default(),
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
