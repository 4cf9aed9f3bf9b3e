//! What a pupil has done, as it is kept between runs and handed in.

use std::collections::BTreeMap;

use super::given::Kept;
use super::{Lesson, edition};
use crate::document::reader::{Read, Table, Value, read_document};
use crate::document::scene;
use crate::document::writer::{Writer, quoted};
use crate::text::Lang;

/// Format 1 had no fingerprints, and format 2 no answers.
const FORMAT: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub name: String,
    /// By each lesson's id.
    pub(super) lessons: BTreeMap<String, LessonRecord>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct LessonRecord {
    /// Kept so that a teacher's own lesson can be summed up when its file is not open.
    pub task_count: u32,
    page: usize,
    /// By page.
    pub tasks: BTreeMap<usize, TaskRecord>,
    /// By page.
    pub answers: BTreeMap<usize, Kept>,
    /// By page, for a teacher's own lesson. Tasks with the same fingerprint share their credit.
    pub fingerprints: Option<BTreeMap<usize, String>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TaskRecord {
    pub outcome: Outcome,
    pub wrong_answers: u32,
    pub hints: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    #[default]
    Open,
    /// The answer was asked for.
    Shown,
    Solved,
}

impl Outcome {
    pub const ALL: [Self; 3] = [Self::Open, Self::Shown, Self::Solved];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl TaskRecord {
    /// Two records of one task. An ending in this one stands.
    fn joined(self, other: Self) -> Self {
        match (self.outcome, other.outcome) {
            (Outcome::Open, outcome) => Self {
                outcome,
                wrong_answers: self.wrong_answers.max(other.wrong_answers),
                hints: self.hints.max(other.hints),
            },
            (_, Outcome::Open) => other.joined(self),
            _ => self,
        }
    }
}

impl LessonRecord {
    pub fn prints(&self) -> impl Iterator<Item = &String> {
        self.fingerprints.iter().flat_map(BTreeMap::values)
    }

    pub fn page_of(&self, print: &str) -> Option<usize> {
        self.fingerprints.iter().flatten().find(|(_, own)| *own == print).map(|(page, _)| *page)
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
        self.places(lesson, page).find_map(|(record, page)| record.tasks.get(&page)).copied().unwrap_or_default()
    }

    /// Whether it has been opened, in this version or in one that shares a task with it.
    pub fn has_record_of(&self, lesson: &Lesson) -> bool {
        (0..lesson.pages.len()).any(|page| self.places(lesson, page).next().is_some())
    }

    /// The records that have this task, each with its page there. The lesson's own is the first.
    pub(super) fn places(&self, lesson: &Lesson, page: usize) -> impl Iterator<Item = (&LessonRecord, usize)> {
        let print = lesson.fingerprint(page);
        let elsewhere = self.lessons.values().filter_map(move |record| Some((record, record.page_of(print?)?)));
        self.lessons.get(&lesson.id).map(|record| (record, page)).into_iter().chain(elsewhere)
    }

    pub fn solved(&self, lesson: &Lesson) -> usize {
        (0..lesson.pages.len()).filter(|page| self.is_solved(lesson, *page)).count()
    }

    pub fn turn_to(&mut self, lesson: &Lesson, page: usize) {
        self.record(lesson).page = page;
    }

    /// Returns whether no task of it has been tried.
    pub fn forget_if_untouched(&mut self, lesson: &Lesson) -> bool {
        let is_untouched =
            self.lessons.get(&lesson.id).is_none_or(|record| record.tasks.is_empty() && record.answers.is_empty());
        self.lessons.retain(|id, _| !is_untouched || *id != lesson.id);
        is_untouched
    }

    /// A task's first ending stands: trying it again afterwards changes nothing.
    pub fn note(&mut self, lesson: &Lesson, page: usize, change: impl FnOnce(&mut TaskRecord)) {
        let task = self.record(lesson).tasks.entry(page).or_default();
        if task.outcome == Outcome::Open {
            change(task);
            self.share_credit();
        }
    }

    pub(super) fn record(&mut self, lesson: &Lesson) -> &mut LessonRecord {
        if !self.lessons.contains_key(&lesson.id) {
            let mut record = self.take_unfingerprinted(lesson).unwrap_or_default();
            record.fingerprints = lesson.index().is_none().then(|| lesson.fingerprints.iter().cloned().collect());
            self.lessons.insert(lesson.id.clone(), record);
            self.share_credit();
        }
        let record = self.lessons.entry(lesson.id.clone()).or_default();
        record.task_count = lesson.task_count() as u32;
        record
    }

    /// Format 1 knew a lesson only by its title, so its record goes to the first one that it fits.
    fn take_unfingerprinted(&mut self, lesson: &Lesson) -> Option<LessonRecord> {
        let id = edition::titled(lesson.title.get(Lang::default()));
        let record = self.lessons.get(&id).filter(|record| record.fingerprints.is_none())?;
        let has_task = |page: &usize| lesson.fingerprints.iter().any(|(found, _)| found == page);
        let fits = record.task_count as usize == lesson.task_count() && record.tasks.keys().all(has_task);
        if fits { self.lessons.remove(&id) } else { None }
    }

    fn share_credit(&mut self) {
        self.share(|record| &mut record.tasks, |known, task| known.joined(*task));
        self.share(|record| &mut record.answers, Kept::joined);
    }

    /// Gives all tasks of one fingerprint the same entry in this part of their records.
    fn share<T: Clone>(&mut self, part: fn(&mut LessonRecord) -> &mut BTreeMap<usize, T>, join: fn(&T, &T) -> T) {
        let mut shared: BTreeMap<String, T> = BTreeMap::new();
        for record in self.lessons.values_mut() {
            for (page, print) in record.fingerprints.clone().into_iter().flatten() {
                if let Some(own) = part(record).get(&page) {
                    shared.entry(print).and_modify(|known| *known = join(known, own)).or_insert_with(|| own.clone());
                }
            }
        }
        for record in self.lessons.values_mut() {
            let prints = record.fingerprints.clone().into_iter().flatten();
            part(record).extend(prints.filter_map(|(page, print)| Some((page, shared.get(&print)?.clone()))));
        }
    }

    /// Takes in what has happened elsewhere, where `before` has become `after`.
    pub fn take_changes(&mut self, before: &Self, after: &Self) {
        if before.name != after.name {
            self.name.clone_from(&after.name);
        }
        self.lessons.retain(|id, _| after.lessons.contains_key(id) || !before.lessons.contains_key(id));
        for (id, theirs) in after.lessons.iter().filter(|(id, theirs)| before.lessons.get(*id) != Some(theirs)) {
            let old = before.lessons.get(id);
            let blank = LessonRecord { tasks: BTreeMap::new(), answers: BTreeMap::new(), ..theirs.clone() };
            let ours = self.lessons.entry(id.clone()).or_insert(blank);
            if Some(&*ours) == old {
                *ours = theirs.clone();
            }
            ours.page = theirs.page;
            for (page, task) in &theirs.tasks {
                if old.and_then(|old| old.tasks.get(page)) != Some(task) {
                    ours.tasks.entry(*page).and_modify(|known| *known = known.joined(*task)).or_insert(*task);
                }
            }
            for (page, kept) in &theirs.answers {
                let old = old.and_then(|old| old.answers.get(page));
                if old != Some(kept) {
                    let changed = ours.answers.get(page).filter(|own| Some(*own) != old);
                    ours.answers.insert(*page, changed.map_or_else(|| kept.clone(), |own| own.joined(kept)));
                }
            }
        }
        self.share_credit();
    }

    pub fn read(bytes: &[u8]) -> Read<Self> {
        read_document(bytes, |document| Self::from_document(&document))
    }

    pub(in crate::document) fn from_document(document: &Table) -> Read<Self> {
        scene::check_format_up_to(document, FORMAT)?;
        document.allow_only(&["format", "name", "lesson"])?;
        let mut progress = Self { name: document.require("name")?.text()?.to_owned(), ..Self::default() };
        for entry in document.optional("lesson", Value::list)?.unwrap_or_default() {
            let entry = entry.table()?;
            progress.lessons.insert(entry.require("id")?.text()?.to_owned(), read_record(&entry)?);
        }
        Ok(progress)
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
            if let Some(prints) = &record.fingerprints {
                out.rows(
                    "fingerprints",
                    prints.iter().map(|(page, print)| format!("[{}, {}]", page + 1, quoted(print))),
                );
            }
            for (page, kept) in &record.answers {
                out.table("[lesson.answer]");
                out.position("page", Some(*page));
                kept.write(&mut out);
            }
        }
        out.finish()
    }
}

fn read_record(entry: &Table) -> Read<LessonRecord> {
    let (count, page) =
        (|value: Value| value.count(0, u32::MAX), |value: Value| Read::Ok(value.count(1, u32::MAX)? as usize - 1));
    let task = |row: Value| {
        let [at, outcome, wrong_answers, hints] = row.tuple(r#"[page, "outcome", wrong answers, hints]"#)?;
        let outcome = outcome.choice(&Outcome::ALL, Outcome::name)?;
        Ok((page(at)?, TaskRecord { outcome, wrong_answers: count(wrong_answers)?, hints: count(hints)? }))
    };
    let print = |row: Value| {
        let [at, print] = row.tuple(r#"[page, "fingerprint"]"#)?;
        Ok((page(at)?, print.text()?.to_owned()))
    };
    let answer = |entry: Value| {
        let entry = entry.table()?;
        Ok((page(entry.require("page")?)?, Kept::read(&entry)?))
    };
    entry.allow_only(&["id", "task_count", "page", "tasks", "fingerprints", "answer"])?;
    Ok(LessonRecord {
        answers: entry.optional("answer", Value::list)?.into_iter().flatten().map(answer).collect::<Read<_>>()?,
        task_count: count(entry.require("task_count")?)?,
        page: page(entry.require("page")?)?,
        tasks: entry.require("tasks")?.list()?.into_iter().map(task).collect::<Read<_>>()?,
        fingerprints: entry.optional("fingerprints", |rows| rows.list()?.into_iter().map(print).collect())?,
    })
}
