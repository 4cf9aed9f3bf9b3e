//! A class's marks as CSV for the mark book, and as a page with each pupil's feedback.

mod page;

pub use page::page;

use crate::marking::{Cell, Mark, Marks};
use crate::say;
use crate::text::Lang;

/// With a byte-order mark, without which Excel garbles any name that is not ASCII.
pub fn csv(marks: &Marks, lang: Lang) -> Vec<u8> {
    let mut writer =
        csv_core::WriterBuilder::new().delimiter(if lang.has_decimal_comma() { b';' } else { b',' }).build();
    let heads = ["marks-name", "marks-file", "marks-right", "marks-note"].map(|key| say!(lang, key));
    let heads =
        Vec::from_iter(heads.into_iter().chain(marks.columns.iter().map(|column| marks.full_name(*column, lang))));
    let rows = marks.rows.iter().map(|row| {
        let right = if row.is_pupil() { row.count(Mark::Right).to_string() } else { String::new() };
        let cells = marks.columns.iter().map(|column| row.cells.get(column).map_or("", word).to_owned());
        Vec::from_iter([row.name.clone(), row.file.clone(), right, row.note(lang)].into_iter().chain(cells))
    });
    let mut out = Vec::from("\u{feff}");
    for row in [heads].into_iter().chain(rows) {
        let last = row.len() - 1;
        for (index, cell) in row.into_iter().map(as_text).enumerate() {
            // Room for every sign to be a quotation mark, and for what ends the cell.
            let mut written = vec![0; 2 * cell.len() + 8];
            let (.., own) = writer.field(cell.as_bytes(), &mut written);
            let (_, end) = if index < last {
                writer.delimiter(&mut written[own..])
            } else {
                writer.terminator(&mut written[own..])
            };
            out.extend(&written[..own + end]);
        }
    }
    out
}

/// Code has its finding.
fn word(cell: &Cell) -> &'static str {
    cell.report.as_ref().filter(|_| cell.mark != Mark::Shown).map_or(cell.mark.name(), |report| report.finding.name())
}

/// A spreadsheet would run a cell that starts like a formula.
fn as_text(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
