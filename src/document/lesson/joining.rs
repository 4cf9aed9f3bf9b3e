//! Joins the code of several pages into one program that says nothing twice, and takes such a program apart.

use std::collections::BTreeSet;

use ruff_python_ast::Stmt;
use ruff_text_size::Ranged;

use super::Lesson;
use crate::judge::listed::ended;
use crate::python::{Source, names_in, names_set_by};
use std::collections::BTreeMap;

pub(super) fn joined(given: &[&str], own: &[&str]) -> String {
    let (mut stated, mut defined) = (BTreeSet::new(), BTreeSet::new());
    let given = given.iter().map(|code| without(code, |_, text| !stated.insert(text.to_owned())));
    let mut pieces = vec![String::from_iter(given.map(|code| ended(&code)))];
    for code in own.iter().rev() {
        let mut here = Vec::new();
        let kept = without(code, |statement, _| {
            let name = statement.as_function_def_stmt().map(|function| function.name.to_string());
            here.extend(name.clone());
            name.is_some_and(|name| defined.contains(&name))
        });
        defined.extend(here);
        pieces.insert(1, kept);
    }
    let pieces = pieces.iter().map(|code| ended(code.trim_start_matches('\n'))).filter(|code| !code.is_empty());
    Vec::from_iter(pieces).join("\n\n")
}

/// Without the lines of some top-level statements. Code that does not parse stays as it is.
fn without(code: &str, mut is_dropped: impl FnMut(&Stmt, &str) -> bool) -> String {
    let Ok(source) = Source::parse(code) else { return code.to_owned() };
    let (mut dropped, mut kept) = (BTreeSet::new(), BTreeSet::new());
    for statement in source.statements() {
        let text = code.get(statement.start().to_usize()..statement.end().to_usize()).unwrap_or_default();
        let lines = source.line_of(statement.start())..=source.line_of(statement.end());
        if is_dropped(statement, text) { dropped.extend(lines) } else { kept.extend(lines) }
    }
    let lines = (1..).zip(code.split_inclusive('\n'));
    lines.filter(|(line, _)| !dropped.contains(line) || kept.contains(line)).map(|(_, text)| text).collect()
}

impl Lesson {
    /// The code of each page, if `file` has all the functions that the lesson asks for. A page gets its function, and
    /// whatever of the pupil's own that leans on. What the lesson gives is left out, so a changed `GRAVITY` is no fault.
    pub fn pages_in(&self, file: &Source) -> Option<Vec<Option<String>>> {
        let set_by = |code: &str| match Source::parse(code) {
            Ok(source) => BTreeSet::from_iter(source.statements().iter().flat_map(names_set_by).map(str::to_owned)),
            Err(_) => BTreeSet::new(),
        };
        let lessons_own =
            self.code_tasks().flat_map(|(_, task)| [&task.given, &task.stub]).flat_map(|code| set_by(code));
        let lessons_own = BTreeSet::from_iter(lessons_own.chain(["math", "pygame", "Rect"].map(str::to_owned)));
        let mut setters = BTreeMap::<_, Vec<usize>>::new();
        for (index, statement) in file.statements().iter().enumerate() {
            names_set_by(statement).into_iter().for_each(|name| setters.entry(name).or_default().push(index));
        }
        let mut pages = vec![None; self.pages.len()];
        for (page, task) in self.code_tasks() {
            let (mut waiting, mut taken, mut named) = (Vec::<usize>::new(), BTreeSet::new(), BTreeSet::new());
            for name in set_by(&task.stub) {
                waiting.extend(setters.get(name.as_str())?);
            }
            while let Some(index) = waiting.pop() {
                if taken.insert(index) {
                    let names = names_in(&file.statements()[index]).into_iter();
                    let names = names.filter(|name| !lessons_own.contains(*name) && named.insert(*name));
                    waiting.extend(names.filter_map(|name| setters.get(name)).flatten());
                }
            }
            let text = |index: usize| ended(&file.text()[file.statements()[index].range()]);
            pages[page] = Some(String::from_iter(taken.into_iter().map(text)));
        }
        Some(pages)
    }
}
