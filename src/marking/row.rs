//! One file of a class: whose it is, and how each of its answers fares.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Column, HandIn, is_text_file};
use crate::document::Document;
use crate::document::code::Code;
use crate::document::lesson;
use crate::document::lesson::{Given, Kind, Lesson, Outcome, Progress};
use crate::job;
use crate::judge::{self, Finding, Report};
use crate::python::Source;
use crate::text::{Lang, Message};

#[derive(Debug)]
pub enum Work {
    Progress(Progress),
    Code(Code),
    /// Not a pupil's, but the others are marked by it.
    Lesson(Arc<Lesson>),
    /// The row's note says why.
    Unmarked,
}

#[derive(Debug)]
pub struct Row {
    pub file: String,
    pub name: String,
    pub work: Work,
    pub notes: Vec<Message>,
    /// What has not been tried has none.
    pub cells: BTreeMap<Column, Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mark {
    Right,
    /// The answer was asked for.
    Shown,
    /// Words, which only the teacher can judge.
    Written,
    Wrong,
}

#[derive(Debug)]
pub struct Cell {
    pub mark: Mark,
    pub given: Given,
    pub hints: u32,
    /// Of code, as it has been judged here and now.
    pub report: Option<Report>,
    pub code: Option<Written>,
}

/// The code that a report is of.
#[derive(Clone, Debug)]
pub enum Written {
    File(Code),
    /// For each page of the column's lesson.
    Pages(Arc<[Option<String>]>),
}

impl Mark {
    pub const ALL: [Self; 4] = [Self::Right, Self::Shown, Self::Written, Self::Wrong];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn sign(self) -> char {
        ['✓', '○', '…', '✗'][self as usize]
    }
}

impl Row {
    /// `original` names an earlier file with the same bytes.
    pub(super) async fn read(HandIn { name: file, bytes }: &HandIn, original: Option<&str>) -> Self {
        let stem = file.trim_end_matches(".txt").rsplit_once('.').map_or(file.as_str(), |(stem, _)| stem);
        let (mut name, mut notes) = (stem.to_owned(), Vec::new());
        job::spent(bytes.as_ref().map_or(0, |bytes| bytes.len() as u64 * 10)).await;
        let read = bytes.clone().and_then(|bytes| Document::read_file(file, &bytes));
        let (work, note) = match (read.map(|(document, _)| document), original) {
            // Two pupils may have the same program, and each needs a mark.
            (Ok(Document::Code(code)), _) => {
                (Work::Code(code), original.map(|other| Message::new("marks-same-code").with("file", other)))
            }
            _ if bytes.as_ref().is_ok_and(|bytes| bytes.is_empty()) => {
                (Work::Unmarked, Some(Message::new("marks-empty")))
            }
            (_, Some(other)) => (Work::Unmarked, Some(Message::new("marks-copy").with("file", other))),
            (Ok(Document::Progress(progress)), _) if progress.name.trim().is_empty() => {
                (Work::Progress(progress), Some(Message::new("marks-no-name")))
            }
            (Ok(Document::Progress(progress)), _) => {
                name = Vec::from_iter(progress.name.split_whitespace()).join(" ");
                (Work::Progress(progress), None)
            }
            (Ok(Document::Lesson(lesson, _)), _) => (Work::Lesson(lesson), Some(Message::new("marks-lesson"))),
            (Err(cause), _) if bytes.is_err() || is_text_file(file) && !file.ends_with(".txt") => {
                (Work::Unmarked, Some(Message::new("marks-broken").because(cause)))
            }
            _ => (Work::Unmarked, Some(Message::new("marks-stray"))),
        };
        notes.extend(note);
        if !matches!(work, Work::Progress(_) | Work::Code(_)) {
            name.clone_from(file);
        }
        Self { file: file.clone(), name, work, notes, cells: BTreeMap::new() }
    }

    pub fn is_pupil(&self) -> bool {
        matches!(self.work, Work::Progress(_) | Work::Code(_))
    }

    pub fn count(&self, mark: Mark) -> usize {
        self.cells.values().filter(|cell| cell.mark == mark).count()
    }

    pub fn note(&self, lang: Lang) -> String {
        Vec::from_iter(self.notes.iter().map(|note| note.text(lang))).join(" ")
    }

    pub async fn mark(&mut self, lessons: &[Arc<Lesson>]) {
        let in_game_file;
        let progress = match &self.work {
            Work::Code(code) => {
                for report in judge::judge_all(code.source.clone()).await {
                    let (column, mark, code) =
                        (Column::Test(report.test), mark_of(&report), Some(Written::File(code.clone())));
                    self.cells
                        .insert(column, Cell { mark, given: Given::default(), hints: 0, report: Some(report), code });
                }
                in_game_file = built_in(code);
                &in_game_file
            }
            Work::Progress(progress) => progress,
            Work::Lesson(_) | Work::Unmarked => return,
        };
        for (index, lesson) in lessons.iter().enumerate().filter(|(_, lesson)| progress.has_record_of(lesson)) {
            let pages = progress.code(lesson);
            let reports = Lesson::judge_all_code(lesson.clone(), pages.clone()).await;
            let code = Written::Pages(pages.into());
            self.cells.extend(reports.into_iter().enumerate().filter_map(|(page, report)| {
                Some((Column::Task { lesson: index, page }, cell(progress, lesson, page, report, &code)?))
            }));
        }
        for (id, title) in progress.lessons(Lang::default()) {
            if lessons.iter().all(|lesson| lesson.id != id) {
                self.notes.push(Message::new("marks-unknown-lesson").with("title", title));
            }
        }
    }
}

/// A building course's game counts as that course's work.
fn built_in(code: &Code) -> Progress {
    let (mut progress, source) = (Progress::default(), Source::parse(&code.source));
    for lesson in lesson::course().iter().filter(|lesson| lesson.game.is_some()) {
        let pages = source.as_ref().ok().and_then(|source| lesson.pages_in(source));
        for (page, code) in pages.into_iter().flatten().enumerate() {
            code.into_iter().for_each(|code| progress.write_down(lesson, page, &code));
        }
    }
    progress
}

fn mark_of(report: &Report) -> Mark {
    if report.finding.passes() { Mark::Right } else { Mark::Wrong }
}

/// Code, a number and a choice are judged afresh, whatever the file says of them.
fn cell(progress: &Progress, lesson: &Lesson, page: usize, report: Option<Report>, code: &Written) -> Option<Cell> {
    let (task, record) = (lesson.pages[page].task.as_ref()?, progress.task(lesson, page));
    let given = progress.answer(lesson, page).cloned().unwrap_or_default();
    let is_refuted =
        task.read_answer(&given.text).is_some_and(|answer| task.judge(&lesson.pages[page].scene, &answer).is_err());
    let is_unwritten = |report: &Report| report.finding == Finding::Missing && given.text.trim().is_empty();
    let report = report.filter(|report| !is_unwritten(report));
    let mark = match (&task.kind, record.outcome, &report) {
        (Kind::Why, ..) if !given.text.trim().is_empty() => Mark::Written,
        (.., Some(report)) if !report.finding.passes() => Mark::Wrong,
        (_, Outcome::Shown, _) => Mark::Shown,
        (.., Some(report)) => mark_of(report),
        (Kind::Code(_) | Kind::Why, ..) => return None,
        (_, Outcome::Solved, _) if !is_refuted => Mark::Right,
        (_, Outcome::Open, _) if record.wrong_answers == 0 => return None,
        _ => Mark::Wrong,
    };
    Some(Cell { mark, given, hints: record.hints, code: report.as_ref().map(|_| code.clone()), report })
}
