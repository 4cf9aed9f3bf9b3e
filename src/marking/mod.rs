//! Marks a class: a row for each pupil or stray file, against a column for each task or test.

mod common;
mod owners;
mod row;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use common::{Common, without_names};
pub use row::{Cell, Mark, Row, Work, Written};

use crate::document::code::is_python_file;
use crate::document::lesson::{self, Lesson};
use crate::figure::notation::plain;
use crate::rule::program::Test;
use crate::say;
use crate::sorting::Sorting;
use crate::text::{Lang, Message};

pub const MOST_FILES: usize = 2000;

/// A file, or why it could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    /// With the folders under the one that was given, since those may be all that names its pupil.
    pub name: String,
    pub bytes: Result<Arc<[u8]>, Message>,
}

impl HandIn {
    /// Only so much is kept of a file that cannot be a hand-in as tells it from a copy.
    pub fn new(name: String, bytes: Result<Vec<u8>, Message>) -> Self {
        let most = if is_text_file(&name) { usize::MAX } else { 1 << 16 };
        Self { bytes: bytes.map(|bytes| bytes[..most.min(bytes.len())].into()), name }
    }
}

/// Also as a mail program or Notepad renames one.
fn is_text_file(name: &str) -> bool {
    is_python_file(name) || [".toml", ".txt"].iter().any(|ending| name.to_lowercase().contains(ending))
}

/// What systems and Python leave in a folder, and nobody means to hand in.
pub fn is_clutter(name: &str) -> bool {
    name.starts_with('.')
        || ["__pycache__", "__macosx", "venv", "thumbs.db", "desktop.ini"].contains(&&*name.to_lowercase())
}

/// What a cell is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Column {
    /// A page of the lesson with this index in `Marks::lessons`.
    Task { lesson: usize, page: usize },
    /// A function in a `.py` file.
    Test(Test),
}

#[derive(Debug)]
pub struct Marks {
    pub lessons: Vec<Arc<Lesson>>,
    /// Every task of each lesson that somebody has worked on, and each test that somebody has a function for.
    pub columns: Vec<Column>,
    /// The pupils by name, and then the files that could not be marked.
    pub rows: Vec<Row>,
    /// How many were read.
    pub files: usize,
    /// Those in code and then those in answers, the commonest first.
    pub common: Vec<Common>,
}

/// The rows as they are read, before any code is judged, and the lessons that they are marked by.
pub struct Pile {
    pub lessons: Vec<Arc<Lesson>>,
    pub rows: Vec<Row>,
}

impl Pile {
    /// The teacher's `own` lessons go before any of the same name among the files.
    pub async fn read(files: &[HandIn], own: Vec<Arc<Lesson>>) -> Self {
        let mut pile = Self { lessons: [lesson::course(), &own].concat(), rows: Vec::new() };
        let mut files = Vec::from_iter(files);
        // Of two copies, the one that has not been renamed is the original.
        files.order_by_key(|file| (file.name.len(), &file.name));
        for (index, file) in files.iter().enumerate() {
            let original = files[..index].iter().find(|other| other.bytes.is_ok() && other.bytes == file.bytes);
            let row = Row::read(file, original.map(|other| other.name.as_str())).await;
            match &row.work {
                Work::Lesson(lesson) if pile.lessons.iter().any(|known| known.id == lesson.id) => {}
                Work::Lesson(lesson) => pile.lessons.push(lesson.clone()),
                _ => {}
            }
            pile.rows.push(row);
        }
        pile
    }

    /// Once each row has been marked.
    pub fn into_marks(self) -> Marks {
        let (lessons, files) = (self.lessons, self.rows.len());
        let mut rows = owners::join(self.rows);
        rows.order_by_key(|row| (!row.is_pupil(), row.name.to_lowercase(), row.file.clone()));
        let is_same_pupil =
            |one: &Row, other: &Row| other.is_pupil() && one.name.to_lowercase() == other.name.to_lowercase();
        for rows in rows.chunk_by_mut(is_same_pupil).filter(|rows| rows.len() > 1) {
            rows.iter_mut().for_each(|row| row.notes.push(Message::new("marks-same-name").with("file", &row.file)));
        }
        let mut columns = BTreeSet::from_iter(rows.iter().flat_map(|row| row.cells.keys().copied()));
        for (index, lesson) in lessons.iter().enumerate() {
            let tasks = (0..lesson.pages.len()).filter(|page| lesson.pages[*page].task.is_some());
            let tasks = Vec::from_iter(tasks.map(|page| Column::Task { lesson: index, page }));
            if tasks.iter().any(|task| columns.contains(task)) {
                columns.extend(tasks);
            }
        }
        Marks { common: common::in_rows(&rows, &lessons), files, columns: Vec::from_iter(columns), lessons, rows }
    }
}

/// Tells `on_the_way` how many files have been marked.
pub async fn mark(files: &[HandIn], own_lessons: Vec<Arc<Lesson>>, on_the_way: impl Fn(usize)) -> Marks {
    let mut pile = Pile::read(files, own_lessons).await;
    for (done, row) in pile.rows.iter_mut().enumerate() {
        on_the_way(done);
        row.mark(&pile.lessons).await;
    }
    pile.into_marks()
}

impl Marks {
    pub fn pupils(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.is_pupil())
    }

    pub fn page(&self, column: Column) -> Option<(&Arc<Lesson>, usize)> {
        if let Column::Task { lesson, page } = column { Some((&self.lessons[lesson], page)) } else { None }
    }

    /// The columns of each lesson, and then those of the tests.
    pub fn groups(&self) -> impl Iterator<Item = &[Column]> {
        let lesson = |column: &Column| if let Column::Task { lesson, .. } = column { Some(*lesson) } else { None };
        self.columns.chunk_by(move |one, other| lesson(one) == lesson(other))
    }

    /// In plain text, as are the names below.
    pub fn group_name(&self, column: Column, lang: Lang) -> String {
        let Some((lesson, _)) = self.page(column) else { return say!(lang, "marks-python-files") };
        plain(&lesson.heading(lang))
    }

    /// What heads it under its group's name.
    pub fn short_name(&self, column: Column) -> String {
        match column {
            Column::Task { page, .. } => (page + 1).to_string(),
            Column::Test(test) => test.name().to_owned(),
        }
    }

    pub fn full_name(&self, column: Column, lang: Lang) -> String {
        match column {
            Column::Task { page, .. } => {
                say!(lang, "marks-page", lesson = self.group_name(column, lang), page = page + 1)
            }
            Column::Test(test) => say!(lang, format!("test-{}", test.name())),
        }
    }

    /// What there is to say of one cell.
    pub fn sentences(&self, column: Column, cell: &Cell, lang: Lang) -> Vec<String> {
        let in_words = |answer: &String| self.answer_in_words(column, answer, lang);
        let mut sentences = match &cell.report {
            Some(report) => Vec::from_iter(
                [&report.headline, &report.about].into_iter().chain(&report.note).map(|said| said.text(lang)),
            ),
            None if cell.mark == Mark::Written => vec![cell.given.text.clone()],
            None if cell.mark == Mark::Shown || cell.given.text.is_empty() => Vec::new(),
            None if cell.mark == Mark::Wrong => {
                vec![say!(lang, "marks-answered-wrongly", answer = in_words(&cell.given.text))]
            }
            None => vec![say!(lang, "marks-answered", answer = in_words(&cell.given.text))],
        };
        let others = cell.given.wrong.iter().filter(|wrong| cell.mark == Mark::Shown || **wrong != cell.given.text);
        let others = Vec::from_iter(others.map(in_words));
        sentences.extend((!others.is_empty()).then(|| say!(lang, "marks-tried", answers = others.join(" • "))));
        sentences.extend((cell.hints > 0).then(|| say!(lang, "marks-hints", hints = cell.hints)));
        sentences.extend((cell.mark == Mark::Shown).then(|| say!(lang, "marks-was-shown")));
        sentences
    }

    /// An answer as the pupil would know it again: a choice by its words, and a number in the reader's way.
    pub fn answer_in_words(&self, column: Column, answer: &str, lang: Lang) -> String {
        let task = self.page(column).and_then(|(lesson, page)| lesson.pages[page].task.as_ref());
        match task.and_then(|task| Some((&task.kind, task.read_answer(answer)?))) {
            Some((lesson::Kind::Choose { choices, .. }, lesson::Answer::Choice(index))) => {
                plain(choices[index].text.get(lang))
            }
            Some((_, lesson::Answer::Numbers(numbers))) => {
                let text = Vec::from_iter(numbers.iter().map(|number| lang.number(number)))
                    .join(&format!("{} ", lang.list_separator()));
                if numbers.len() > 1 { format!("({text})") } else { text }
            }
            _ => answer.to_owned(),
        }
    }
}
