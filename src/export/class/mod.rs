//! A class's marks as CSV for the mark book, and as a page with each pupil's feedback.

mod page;

pub use page::page;

use crate::marking::{Cell, Mark, Marks};
use crate::say;
use crate::text::Lang;

/// With a byte-order mark, without which Excel garbles any name that is not ASCII.
pub fn csv(marks: &Marks, lang: Lang) -> Vec<u8> {
    let mut out = csv::WriterBuilder::new()
        .delimiter(if lang.has_decimal_comma() { b';' } else { b',' })
        .from_writer(Vec::from("\u{feff}"));
    let heads = ["marks-name", "marks-file", "marks-right", "marks-note"].map(|key| say!(lang, key));
    let heads =
        Vec::from_iter(heads.into_iter().chain(marks.columns.iter().map(|column| marks.full_name(*column, lang))));
    let rows = marks.rows.iter().map(|row| {
        let right = if row.is_pupil() { row.count(Mark::Right).to_string() } else { String::new() };
        let cells = marks.columns.iter().map(|column| row.cells.get(column).map_or("", word).to_owned());
        Vec::from_iter([row.name.clone(), row.file.clone(), right, row.note(lang)].into_iter().chain(cells))
    });
    for row in [heads].into_iter().chain(rows) {
        out.write_record(row.into_iter().map(as_text)).expect("the rows are of one length, and go to memory");
    }
    out.into_inner().expect("it goes to memory")
}

/// Code has its finding.
fn word(cell: &Cell) -> &'static str {
    cell.report.as_ref().filter(|_| cell.mark != Mark::Shown).map_or(cell.mark.name(), |report| report.finding.name())
}

/// A spreadsheet would run a cell that starts like a formula.
fn as_text(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
