//! What a pupil has done, as it is kept between runs and handed in.

use std::collections::BTreeMap;

use super::{Lesson, course};
use crate::figure::notation::plain;
use crate::say;
use crate::scene::reader::{Read, read_document};
use crate::scene::writer::Writer;
use crate::scene::{self, FORMAT};
use crate::text::Lang;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub name: String,
    /// By each lesson's id.
    lessons: BTreeMap<String, LessonRecord>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct LessonRecord {
    /// Kept so that a teacher's own lesson can be summed up when its file is not open.
    task_count: u32,
    page: usize,
    /// By page.
    tasks: BTreeMap<usize, TaskRecord>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TaskRecord {
    pub outcome: Outcome,
    pub wrong_answers: u32,
    pub hints: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    #[default]
    Open,
    /// The answer was asked for.
    Shown,
    Solved,
}

impl Outcome {
    const ALL: [Self; 3] = [Self::Open, Self::Shown, Self::Solved];

    fn name(self) -> &'static str {
        ["open", "shown", "solved"][self as usize]
    }
}

impl Progress {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn page(&self, lesson: &Lesson) -> usize {
        self.lessons.get(&lesson.id).map_or(0, |record| record.page).min(lesson.pages.len() - 1)
    }

    pub fn task(&self, lesson: &Lesson, page: usize) -> TaskRecord {
        self.lessons.get(&lesson.id).and_then(|record| record.tasks.get(&page)).copied().unwrap_or_default()
    }

    pub fn solved(&self, lesson: &Lesson) -> usize {
        (0..lesson.pages.len()).filter(|page| self.task(lesson, *page).outcome == Outcome::Solved).count()
    }

    pub fn turn_to(&mut self, lesson: &Lesson, page: usize) {
        self.record(lesson).page = page;
    }

    /// A task's first ending stands: trying it again afterwards changes nothing.
    pub fn note(&mut self, lesson: &Lesson, page: usize, change: impl FnOnce(&mut TaskRecord)) {
        let task = self.record(lesson).tasks.entry(page).or_default();
        if task.outcome == Outcome::Open {
            change(task);
        }
    }

    fn record(&mut self, lesson: &Lesson) -> &mut LessonRecord {
        let record = self.lessons.entry(lesson.id.clone()).or_default();
        record.task_count = lesson.task_count() as u32;
        record
    }

    /// A title and a line of plain text for each lesson that has been opened.
    pub fn summary(&self, lang: Lang) -> Vec<(String, String)> {
        let line = |(id, record): (&String, &LessonRecord)| {
            let title = match course().iter().position(|lesson| lesson.id == *id) {
                Some(index) => format!("{}. {}", index + 1, course()[index].title.get(lang)),
                None => id.trim_start_matches("own: ").to_owned(),
            };
            let total = |count: fn(&TaskRecord) -> u32| record.tasks.values().map(count).fold(0, u32::saturating_add);
            let result = say!(
                lang,
                "summary-line",
                solved = total(|task| u32::from(task.outcome == Outcome::Solved)),
                tasks = record.task_count,
                wrong = total(|task| task.wrong_answers),
                hints = total(|task| task.hints),
                shown = total(|task| u32::from(task.outcome == Outcome::Shown)),
            );
            (plain(&title), result)
        };
        self.lessons.iter().map(line).collect()
    }

    pub fn read(bytes: &[u8]) -> Read<Self> {
        read_document(bytes, |document| {
            scene::check_format(&document)?;
            document.allow_only(&["format", "name", "lesson"])?;
            let mut progress = Self { name: document.require("name")?.text()?.to_owned(), ..Self::default() };
            for entry in document.optional("lesson", |value| value.list())?.unwrap_or_default() {
                let entry = entry.table()?;
                entry.allow_only(&["id", "task_count", "page", "tasks"])?;
                let (task_count, page) =
                    (entry.require("task_count")?.count(0, u32::MAX)?, entry.require("page")?.count(1, u32::MAX)?);
                let mut record = LessonRecord { task_count, page: page as usize - 1, tasks: BTreeMap::new() };
                for row in entry.require("tasks")?.list()? {
                    let [page, outcome, wrong_answers, hints] =
                        row.tuple(r#"[page, "outcome", wrong answers, hints]"#)?;
                    let outcome = outcome.choice(&Outcome::ALL, Outcome::name)?;
                    let task = TaskRecord {
                        outcome,
                        wrong_answers: wrong_answers.count(0, u32::MAX)?,
                        hints: hints.count(0, u32::MAX)?,
                    };
                    record.tasks.insert(page.count(1, u32::MAX)? as usize - 1, task);
                }
                progress.lessons.insert(entry.require("id")?.text()?.to_owned(), record);
            }
            Ok(progress)
        })
    }

    pub fn write(&self) -> String {
        let mut out = Writer::new(FORMAT);
        out.text("name", &self.name);
        for (id, record) in &self.lessons {
            out.table("[lesson]");
            out.text("id", id);
            out.value("task_count", record.task_count);
            out.position("page", Some(record.page));
            let row = |(page, task): (&usize, &TaskRecord)| {
                format!(r#"[{}, "{}", {}, {}]"#, page + 1, task.outcome.name(), task.wrong_answers, task.hints)
            };
            out.rows("tasks", record.tasks.iter().map(row));
        }
        out.finish()
    }
}
