//! The class's table, its commonest mistakes, and a sheet of feedback for each pupil.

use html_escape::encode_text;

use crate::document::lesson;
use crate::export::page::Page;
use crate::judge::{Example, Report};
use crate::marking::{Cell, Column, Mark, Marks, Row};
use crate::rule::program::Test;
use crate::say;
use crate::text::Lang;

pub fn page(marks: &Marks, lang: Lang) -> String {
    let (mut page, title) = (Page::new(lang), say!(lang, "marks-title"));
    let key =
        Mark::ALL.map(|mark| format!("{} {}", mark.sign(), say!(lang, format!("mark-{}", mark.name())))).join(" • ");
    let mut body =
        format!("<section class=\"class\">{}{}<p>{key}</p></section>\n", heading(&title), table(marks, lang));
    let mut mistakes = String::new();
    for kind in marks.common.chunk_by(|one, next| one.heading() == next.heading()) {
        mistakes += &format!("<h2>{}</h2>", say!(lang, kind[0].heading()));
        for common in kind {
            let count = say!(lang, "marks-how-many", count = common.pupils, pupils = marks.pupils().count());
            let (place, sentence) = (page.prose(&common.place(marks, lang)), paragraph(&common.sentence(marks, lang)));
            mistakes += &format!("<article class=\"remark\"><p><b>{count}</b> • {place}</p>{sentence}</article>");
        }
    }
    if !mistakes.is_empty() {
        body += &format!("<section class=\"common\">{}{mistakes}</section>\n", heading(&say!(lang, "marks-common")));
    }
    for (index, row) in marks.rows.iter().enumerate().filter(|(_, row)| row.is_pupil()) {
        body += &feedback(&mut page, marks, index, row);
    }
    page.finish(&title, &body)
}

fn heading(text: &str) -> String {
    format!("<header><h1>{}</h1></header>", encode_text(text))
}

fn paragraph(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("<p>{}</p>", encode_text(text).replace('\n', "<br>")) }
}

fn anchor(marks: &Marks, row: usize, column: Column) -> String {
    format!("r{row}c{}", marks.columns.binary_search(&column).unwrap_or_default())
}

/// On paper it has only each lesson's total, since a column for each task would not fit.
fn table(marks: &Marks, lang: Lang) -> String {
    let groups = marks.groups().map(|group| {
        let name = encode_text(&marks.group_name(group[0], lang)).into_owned();
        format!("<th class=\"task\" colspan=\"{}\">{name}</th><th class=\"total\">{name}</th>", group.len())
    });
    let pages = marks.columns.iter().map(|column| format!("<th>{}</th>", marks.short_name(*column)));
    let (name, right) = (say!(lang, "marks-name"), say!(lang, "marks-right"));
    let mut rows = format!("<tr><th>{name}</th><th>{right}</th>{}</tr>\n", String::from_iter(groups));
    rows += &format!("<tr class=\"task\"><th></th><th></th>{}</tr>\n", String::from_iter(pages));
    for (index, row) in marks.rows.iter().enumerate() {
        let name = encode_text(&row.name);
        if row.is_pupil() {
            rows += &format!("<tr><td><a href=\"#r{index}\">{name}</a></td><td>{}</td>", row.count(Mark::Right));
            for group in marks.groups() {
                rows.extend(group.iter().map(|column| match row.cells.get(column).map(|cell| cell.mark) {
                    Some(mark) => format!(
                        "<td class=\"task {}\"><a href=\"#{}\">{}</a></td>",
                        mark.name(),
                        anchor(marks, index, *column),
                        mark.sign()
                    ),
                    None => "<td class=\"task\"></td>".to_owned(),
                }));
                rows += &format!("<td class=\"total\">{}</td>", right_in(row, group));
            }
            rows += "</tr>\n";
        }
        if !row.notes.is_empty() {
            let (name, span) = (if row.is_pupil() { "".into() } else { name }, marks.columns.len() + 1);
            rows += &format!(
                "<tr><td>{name}</td><td class=\"note\" colspan=\"{span}\">{}</td></tr>\n",
                encode_text(&row.note(lang))
            );
        }
    }
    format!("<div class=\"wide\"><table>\n{rows}</table></div>")
}

fn right_in(row: &Row, group: &[Column]) -> usize {
    group.iter().filter(|column| row.cells.get(column).is_some_and(|cell| cell.mark == Mark::Right)).count()
}

/// It says what to look at again, and gives no answer away. On paper, what is right is only summed up.
fn feedback(page: &mut Page, marks: &Marks, index: usize, row: &Row) -> String {
    let (lang, mut out, mut all_right) = (page.lang, String::new(), Vec::new());
    for group in marks.groups().filter(|group| group.iter().any(|column| row.cells.contains_key(column))) {
        let tried = Vec::from_iter(group.iter().filter_map(|column| Some((*column, row.cells.get(column)?))));
        let tasks = if marks.page(group[0]).is_some() { group.len() } else { tried.len() };
        let score = say!(lang, "marks-score", right = right_in(row, group), tasks = tasks);
        let (name, is_all_right) = (marks.group_name(group[0], lang), right_in(row, group) == tasks);
        let class = if is_all_right { "done" } else { "to-do" };
        out += &format!("<div class=\"{class}\"><h2>{} • {score}</h2>", encode_text(&name));
        all_right.extend(is_all_right.then_some(name));
        for (column, cell) in tried {
            let is_plain = cell.mark == Mark::Right && cell.report.as_ref().is_none_or(|report| report.note.is_none());
            let asked = match marks.page(column) {
                Some((lesson, at)) if !is_plain => {
                    let lesson::Page { title, task, .. } = &lesson.pages[at];
                    // A code task's prompt only says which lines to change.
                    let asked =
                        if cell.report.is_some() { title.as_ref() } else { task.as_ref().map(|task| &task.prompt) };
                    page.prose(asked.map_or("", |words| words.get(lang)))
                }
                Some(_) => String::new(),
                None => encode_text(&marks.full_name(column, lang)).into_owned(),
            };
            let number = marks.page(column).map(|(_, at)| (at + 1).to_string()).unwrap_or_default();
            let said = if is_plain { String::new() } else { remarks(marks, column, cell, lang) };
            let (id, sign, class) =
                (anchor(marks, index, column), cell.mark.sign(), if is_plain { "brief" } else { "remark" });
            let answer = if is_plain && cell.report.is_none() {
                marks.answer_in_words(column, &cell.given.text, lang)
            } else {
                String::new()
            };
            out += &format!(
                "<article id=\"{id}\" class=\"{class}\"><p><b>{sign} {number}</b> {asked}{}</p>{said}</article>",
                encode_text(&answer)
            );
        }
        let untried = group.iter().filter(|column| !row.cells.contains_key(column) && marks.page(**column).is_some());
        let pages = Vec::from_iter(untried.map(|column| marks.short_name(*column))).join(", ");
        out.extend((!pages.is_empty()).then(|| paragraph(&say!(lang, "marks-not-tried", pages = pages))));
        out += "</div>";
    }
    let all_right = (!all_right.is_empty()).then(|| say!(lang, "marks-all-right", lessons = all_right.join(" • ")));
    let (name, all_right) = (heading(&row.name), paragraph(&all_right.unwrap_or_default()));
    format!(
        "<section id=\"r{index}\" class=\"feedback\">{name}{all_right}<div class=\"lessons\">{out}</div></section>\n"
    )
}

fn remarks(marks: &Marks, column: Column, cell: &Cell, lang: Lang) -> String {
    let code = Some(&cell.given.text).filter(|code| cell.report.is_some() && !code.is_empty());
    let code = code.map(|code| format!("<code class=\"block\">{}</code>", encode_text(code.trim_end())));
    let example = cell.report.as_ref().and_then(|report| example(report, lang));
    let hint =
        cell.report.as_ref().and_then(|report| Some(say!(lang, "code-hint", hint = report.hint.as_ref()?.text(lang))));
    let sentences = marks.sentences(column, cell, lang).into_iter().chain(example).chain(hint);
    code.unwrap_or_default() + &String::from_iter(sentences.map(|sentence| paragraph(&sentence)))
}

fn example(report: &Report, lang: Lang) -> Option<String> {
    let Example::Pair(pair) = report.example().filter(|_| !report.finding.passes())? else { return None };
    let (test, numbers) = Test::of(pair)?;
    let values = test.names().iter().zip(numbers).map(|(name, value)| format!("{name} = {value}"));
    Some(say!(lang, "marks-try", values = Vec::from_iter(values).join(", ")))
}
