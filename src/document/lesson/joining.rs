//! Joins the code of several pages into one program that says nothing twice.

use std::collections::BTreeSet;

use ruff_python_ast::Stmt;
use ruff_text_size::Ranged;

use crate::judge::listed::ended;
use crate::python::Source;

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
