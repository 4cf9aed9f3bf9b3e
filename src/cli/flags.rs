//! The flags that several subcommands take, and the reading of them.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, value_parser};

use super::help;
use crate::document::reader::choose;
use crate::platform::files;
use crate::text::Message;

pub(super) fn switch(flag: &'static str, help_key: &str) -> Arg {
    Arg::new(flag).long(flag).action(ArgAction::SetTrue).help(help(help_key))
}

pub(super) fn output(form: &'static str) -> Arg {
    let flag = Arg::new("output").short('o').long("output").value_name(form).required(true);
    flag.value_parser(value_parser!(PathBuf)).help(help("output"))
}

/// A flag that takes one of `names`. The first is its default.
pub(super) fn choice(flag: &'static str, names: &[&'static str]) -> Arg {
    Arg::new(flag).long(flag).value_name(names.join("|")).default_value(names[0]).help(help(flag))
}

pub(super) fn chosen<T: Copy>(
    matches: &ArgMatches,
    flag: &str,
    choices: &[T],
    name: fn(T) -> &'static str,
) -> Result<Vec<T>, Message> {
    let blame = |cause| in_flag(flag, cause);
    matches
        .get_many::<String>(flag)
        .into_iter()
        .flatten()
        .map(|typed| choose(typed, choices, name).map_err(blame))
        .collect()
}

pub(super) fn in_flag(flag: &str, cause: Message) -> Message {
    Message::new("error-in-flag").with("flag", flag).because(cause)
}

pub(super) fn is_page(output: &Path) -> bool {
    ["html", "htm"].iter().any(|ending| files::has_ending(output, ending))
}
