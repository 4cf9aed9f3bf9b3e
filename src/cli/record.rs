//! `nearmiss record`: runs a PyGame game, and opens or writes what it drew.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use clap::{Arg, ArgMatches, Command, value_parser};
use signal_hook::consts::SIGINT;
use signal_hook::flag;

use super::flags::output;
use super::{Start, help};
use crate::document::Document;
use crate::document::recording::{MOST_FRAMES, Recording};
use crate::platform::files;
use crate::platform::recorder::{self, Options};
use crate::text::Message;

pub(super) fn command() -> Command {
    let path = |name: &'static str| Arg::new(name).value_parser(value_parser!(PathBuf));
    let frames = Arg::new("frames").long("frames").value_name("N").help(help("record-frames"));
    Command::new("record")
        .about(help("record"))
        .arg(path("game").value_name("GAME.py").required(true).help(help("record-game")))
        .arg(output("FILE").required(false).help(help("record-output")))
        .arg(frames.value_parser(value_parser!(u32).range(1..=MOST_FRAMES as i64)))
        .arg(path("python").long("python").value_name("PATH").help(help("record-python")))
}

/// Gives what the window is to open on, unless a file was asked for.
pub(super) fn run(matches: &ArgMatches) -> Result<Option<Start>, Message> {
    let [game, output, python] = ["game", "output", "python"].map(|name| matches.get_one::<PathBuf>(name));
    let game = game.expect("clap requires it");
    // Ctrl+C is meant for the game while that runs. Without these it ends both, and the file is still kept.
    let [interrupted, is_over] = [(); 2].map(|()| Arc::new(AtomicBool::new(false)));
    _ = flag::register_conditional_default(SIGINT, is_over.clone());
    _ = flag::register(SIGINT, interrupted.clone());

    let (frames, python) = (matches.get_one("frames").copied(), python.map(PathBuf::as_path));
    let options = Options { frames, python, interrupted: Some(&interrupted) };
    let bytes = match output {
        Some(output) if files::is_stream(output) => return recorder::record_to(game, output, options).map(|()| None),
        Some(output) => recorder::record_to(game, output, options).and_then(|()| files::read(output)),
        None => recorder::record(game, options),
    };
    is_over.store(true, Ordering::Relaxed);
    let recording = Recording::read(&bytes?).map_err(|problem| problem.cause)?;
    Ok(output
        .is_none()
        .then(|| Start::Document(Box::new(Document::Recording(Arc::new(recording))), Default::default())))
}
