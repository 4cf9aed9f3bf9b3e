//! `nearmiss worksheet`: problems to print, and their key.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::flags::{choice, chosen, is_page, output};
use super::help;
use crate::export::{self, Sheets, Topic, WorksheetOptions};
use crate::platform::files;
use crate::text::{Lang, Message};

pub(super) fn command() -> Command {
    let seed = Arg::new("seed").long("seed").value_name("N").allow_negative_numbers(true).help(help("seed"));
    let topics = Arg::new("topics").long("topics").value_name(Topic::ALL.map(Topic::name).join(","));
    Command::new("worksheet")
        .about(help("worksheet"))
        .arg(output("OUT.html"))
        .arg(seed.value_parser(value_parser!(u32)).default_value(WorksheetOptions::default().seed.to_string()))
        .arg(topics.value_delimiter(',').action(ArgAction::Append).help(help("topics")))
        .arg(choice("sheets", &Sheets::ALL.map(Sheets::name)))
}

pub(super) fn run(matches: &ArgMatches, lang: Lang) -> Result<(), Message> {
    let options = WorksheetOptions {
        seed: *matches.get_one("seed").expect("it has a default"),
        topics: chosen(matches, "topics", &Topic::ALL, Topic::name)?,
        sheets: chosen(matches, "sheets", &Sheets::ALL, Sheets::name)?[0],
        lang,
    };
    let output = matches.get_one::<PathBuf>("output").expect("clap requires it");
    // A slip of the hand must not put a web page in the place of a lesson. A pipe has nothing to lose.
    if !is_page(output) && !files::is_stream(output) {
        return Err(Message::new("error-worksheet-format").with("file", output.display()));
    }
    files::write(output, export::worksheet(&options).as_bytes())
}
