//! `nearmiss class`: marks for a folder of hand-ins and `.py` files.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::Mutex;

use clap::{Arg, ArgMatches, Command, value_parser};

use super::flags::{is_page, output};
use super::help;
use crate::export::class;
use crate::job;
use crate::marking::Pile;
use crate::platform::{files, hand_ins};
use crate::say;
use crate::text::{Lang, Message};

const BAR: usize = 30;

pub(super) fn command() -> Command {
    let paths = Arg::new("path").value_name("PATH").value_parser(value_parser!(PathBuf)).help(help("class-path"));
    Command::new("class")
        .about(help("class"))
        .arg(paths.required(true).num_args(1..))
        .arg(output("REPORT.html|REPORT.csv"))
}

/// Returns a line for each file that has a note, and the count of pupils.
pub(super) fn run(matches: &ArgMatches, lang: Lang) -> Result<String, Message> {
    let output = matches.get_one::<PathBuf>("output").expect("clap requires it");
    let is_page = is_page(output);
    if !is_page && !files::has_ending(output, "csv") && !files::is_stream(output) {
        return Err(Message::new("error-class-format").with("file", output.display()));
    }
    let paths = Vec::from_iter(matches.get_many::<PathBuf>("path").into_iter().flatten().cloned());
    let mut pile = job::finish(Pile::read(&hand_ins::gather(&paths, Some(output))?, Vec::new()));
    mark_on_every_core(&mut pile);
    let marks = pile.into_marks();
    files::write(output, &if is_page { class::page(&marks, lang).into_bytes() } else { class::csv(&marks, lang) })?;
    let notes =
        marks.rows.iter().filter(|row| !row.notes.is_empty()).map(|row| format!("{}: {}\n", row.file, row.note(lang)));
    let summary =
        notes.collect::<String>() + &say!(lang, "marks-count", pupils = marks.pupils().count(), files = marks.files);
    Ok(if files::is_stream(output) { String::new() } else { summary + "\n" })
}

fn mark_on_every_core(Pile { lessons, rows }: &mut Pile) {
    let (total, shows_bar) = (rows.len(), io::stderr().is_terminal());
    let waiting = Mutex::new(rows.iter_mut().enumerate());
    let next = || {
        let (done, row) = waiting.lock().ok()?.next()?;
        if shows_bar {
            _ = write!(io::stderr(), "\r[{:<BAR$}] {done}/{total}", "#".repeat(BAR * done / total));
        }
        Some(row)
    };
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| std::iter::from_fn(&next).for_each(|row| job::finish(row.mark(lessons))));
        }
    });
    if shows_bar {
        _ = write!(io::stderr(), "\r{:1$}\r", "", BAR + 14);
    }
}
