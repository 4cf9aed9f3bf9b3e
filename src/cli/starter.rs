//! `nearmiss starter`: a building course's game as a PyGame file, with its stubs or its solutions.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command};

use super::flags::{output, switch};
use super::help;
use crate::document::lesson::{CodeTask, Game};
use crate::document::reader::choose;
use crate::export::game::{GameFile, building_course};
use crate::platform::files;
use crate::text::{Lang, Message};

pub(super) fn command() -> Command {
    Command::new("starter")
        .about(help("starter"))
        .arg(Arg::new("game").value_name(Game::ALL.map(Game::name).join("|")).required(true).help(help("game")))
        .arg(switch("solution", "solution"))
        .arg(output("FILE.py"))
}

pub(super) fn run(matches: &ArgMatches, lang: Lang) -> Result<(), Message> {
    let game = choose(matches.get_one::<String>("game").expect("clap requires it"), &Game::ALL, Game::name)?;
    let output = matches.get_one::<PathBuf>("output").expect("clap requires it");
    if !files::has_ending(output, "py") && !files::is_stream(output) {
        return Err(Message::new("error-starter-format").with("file", output.display()));
    }
    // A pupil saves their own game under the very name that a starter is likely to be given.
    if !files::is_stream(output) && output.is_file() && !is_a_starter(&files::read(output)?) {
        return Err(Message::new("error-starter-would-replace").with("file", output.display()));
    }
    files::write(output, starter(game, matches.get_flag("solution"), lang).as_bytes())
}

fn starter(game: Game, is_solved: bool, lang: Lang) -> String {
    let code_of = |_, code: &CodeTask| if is_solved { code.solution.clone() } else { code.stub.clone() };
    GameFile::new(game, building_course(game), lang, code_of).text
}

/// Whether nothing would be lost with it.
fn is_a_starter(bytes: &[u8]) -> bool {
    let is_in =
        |game, lang| [false, true].into_iter().any(|is_solved| starter(game, is_solved, lang).as_bytes() == bytes);
    bytes.is_empty() || Lang::all().any(|lang| Game::ALL.into_iter().any(|game| is_in(game, lang)))
}
