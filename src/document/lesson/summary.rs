//! A pupil's progress in words, to hand in.

use std::collections::BTreeMap;

use super::progress::LessonRecord;
use super::{Outcome, Progress, TaskRecord, course, edition};
use crate::figure::notation::plain;
use crate::say;
use crate::text::Lang;

impl Progress {
    pub fn file_name(&self) -> String {
        let words = self.name.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
        Vec::from_iter(["progress"].into_iter().chain(words)).join("-") + ".toml"
    }

    /// A title and a line of plain text for each lesson that has been opened.
    pub fn summary(&self, lang: Lang) -> Vec<(String, String)> {
        let mut times_named = BTreeMap::new();
        let line = |(id, record): (&String, &LessonRecord)| {
            let bundled = course().iter().find(|lesson| lesson.id == *id);
            // A bundled lesson may have gained a task since it was last opened.
            let task_count = bundled.map_or(record.task_count as usize, |lesson| lesson.task_count());
            let title = plain(&match bundled {
                Some(lesson) => lesson.heading(lang),
                None => edition::title_in(id, record.fingerprints.is_some()).to_owned(),
            });
            let times = *times_named.entry(title.clone()).and_modify(|times| *times += 1).or_insert(1);
            let total = |count: fn(&TaskRecord) -> u32| record.tasks.values().map(count).fold(0, u32::saturating_add);
            let is_broken = |page| record.answers.get(page).is_some_and(|kept| kept.fails);
            let solved =
                record.tasks.iter().filter(|(page, task)| task.outcome == Outcome::Solved && !is_broken(*page));
            let result = say!(
                lang,
                "summary-line",
                solved = solved.count(),
                // Format 1 could mix two lessons of one title.
                tasks = record.tasks.len().max(task_count),
                wrong = total(|task| task.wrong_answers),
                hints = total(|task| task.hints),
                shown = total(|task| u32::from(task.outcome == Outcome::Shown)),
            );
            (if times > 1 { format!("{title} ({times})") } else { title }, result)
        };
        self.latest_editions().map(line).collect()
    }

    /// The id of each lesson that has been opened, with its title in plain text. A teacher's lesson is there in its
    /// latest version.
    pub fn lessons(&self, lang: Lang) -> Vec<(&str, String)> {
        let title = |id: &str, record: &LessonRecord| match course().iter().find(|lesson| lesson.id == id) {
            Some(lesson) => plain(lesson.title.get(lang)),
            None => plain(edition::title_in(id, record.fingerprints.is_some())),
        };
        self.latest_editions().map(|(id, record)| (id.as_str(), title(id, record))).collect()
    }

    /// Leaves out a lesson whose tasks are all in a longer version of it, or in one that only moved them.
    fn latest_editions(&self) -> impl Iterator<Item = (&String, &LessonRecord)> {
        let mut longest = BTreeMap::new();
        for (id, record) in &self.lessons {
            for print in record.prints() {
                let best = longest.entry(print).or_insert((record.task_count, id));
                *best = (record.task_count, id).max(*best);
            }
        }
        self.lessons.iter().filter(move |(id, record)| {
            record.prints().next().is_none() || record.prints().any(|print| longest[print].1 == *id)
        })
    }
}
