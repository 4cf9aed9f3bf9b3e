//! `nearmiss starter`: a building course's game as a PyGame file, with its stubs or its solutions.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command};

use super::export::output;
use super::help;
use crate::document::lesson::Game;
use crate::document::reader::choose;
use crate::export::game::{GameFile, building_course};
use crate::platform::files;
use crate::text::{Lang, Message};

pub(super) fn command() -> Command {
    Command::new("starter")
        .about(help("starter"))
        .arg(Arg::new("game").value_name(Game::ALL.map(Game::name).join("|")).required(true).help(help("game")))
        .arg(Arg::new("solution").long("solution").action(ArgAction::SetTrue).help(help("solution")))
        .arg(output("FILE.py"))
}

pub(super) fn run(matches: &ArgMatches, lang: Lang) -> Result<(), Message> {
    let game = choose(matches.get_one::<String>("game").expect("clap requires it"), &Game::ALL, Game::name)?;
    let output = matches.get_one::<PathBuf>("output").expect("clap requires it");
    if !files::has_ending(output, "py") && !files::is_stream(output) {
        return Err(Message::new("error-starter-format").with("file", output.display()));
    }
    let is_solved = matches.get_flag("solution");
    let file = GameFile::new(game, building_course(game), lang, |_, code| {
        if is_solved { code.solution.clone() } else { code.stub.clone() }
    });
    files::write(output, file.text.as_bytes())
}
