//! The command line. No subcommand needs a display.

mod audit;
mod class;
mod explain;
mod export;
mod flags;
mod judge;
mod record;
mod starter;
mod worksheet;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, Command, value_parser};

use crate::document::Checking;
use crate::document::Document;
use crate::document::link;
use crate::document::reader;
use crate::document::scene::{GameScene, Scene};
use crate::export::trace::{self, Traced};
use crate::platform::files;
use crate::platform::hand_ins;
use crate::say;
use crate::session::Start;
use crate::text::{Lang, Message};
use crate::timeline::MOST_FRAMES;

/// How far a trace goes if it is not told, and the file has recorded less: ten seconds.
const DEFAULT_TRACE: u32 = 600;

/// What is left to do once the arguments have been dealt with.
pub enum Outcome {
    Done,
    /// All has been said, and the exit status is part of the answer.
    Exit(u8),
    /// On a file that may have been refused, and with the language, if one was asked for.
    OpenWindow(Result<Start, Message>, Option<Lang>),
}

pub enum Failure {
    /// Bad arguments, which clap reports itself.
    Usage(clap::Error),
    /// Ready for standard error.
    Refused(String),
}

pub fn run(arguments: impl IntoIterator<Item = OsString>, out: &mut impl Write) -> Result<Outcome, Failure> {
    let matches = match command().try_get_matches_from(explain::protect_negatives(arguments)) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => return Err(Failure::Usage(error)),
        Err(help) => return finish(write!(out, "{help}"), out, Lang::default()),
    };
    let refusal = |lang: Lang| move |message: Message| Failure::Refused(message.text(lang));
    let lang = matches.get_one::<String>("lang").map_or(Ok(Lang::default()), |code| {
        Lang::from_tag(code).map_or_else(|| reader::choose(code, &Vec::from_iter(Lang::all()), Lang::code), Ok)
    });
    if let Some(("judge", matches)) = matches.subcommand() {
        return judge::run(matches, lang.map_err(|message| judge::bad_usage(message.text(Lang::default())))?, out);
    }
    let lang = lang.map_err(refusal(Lang::default()))?;
    let written = match matches.subcommand() {
        Some(("explain", matches)) => explain::run(matches, lang).map(|text| out.write_all(text.as_bytes())),
        Some(("audit", matches)) => audit::run(matches, lang).map(|text| out.write_all(text.as_bytes())),
        Some(("record", own)) => match record::run(own).map_err(refusal(lang))? {
            Some(start) => return Ok(Outcome::OpenWindow(Ok(start), matches.contains_id("lang").then_some(lang))),
            None => Ok(Ok(())),
        },
        Some(("class", matches)) => class::run(matches, lang).map(|text| out.write_all(text.as_bytes())),
        Some(("trace", matches)) => run_trace(matches, lang, out),
        Some(("export", matches)) => export::run(matches, lang).map(Ok),
        Some(("worksheet", matches)) => worksheet::run(matches, lang).map(Ok),
        Some(("starter", matches)) => starter::run(matches, lang).map(Ok),
        Some(("check", matches)) => Ok(run_check(matches, lang, out)?),
        _ => {
            let start = matches.get_one::<PathBuf>("file").map_or(Ok(Start::Fresh), |argument| start(argument));
            return Ok(Outcome::OpenWindow(start, matches.contains_id("lang").then_some(lang)));
        }
    };
    finish(written.map_err(refusal(lang))?, out, lang)
}

/// Short output meets a full disk only when it is flushed.
fn finish(written: io::Result<()>, out: &mut impl Write, lang: Lang) -> Result<Outcome, Failure> {
    match written.and_then(|()| out.flush()) {
        // The reader has all that it wanted, as `head` has.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Refused(say!(lang, "error-output", detail = error)))
        }
        _ => Ok(Outcome::Done),
    }
}

fn help(key: &str) -> String {
    say!(Lang::default(), format!("cli-{key}"))
}

fn command() -> Command {
    let file = || Arg::new("file").value_name("FILE").value_parser(value_parser!(PathBuf)).help(help("file"));
    let frames = Arg::new("frames").long("frames").value_name("N").help(help("frames"));
    let frames = frames.allow_negative_numbers(true).value_parser(value_parser!(u32).range(..=i64::from(MOST_FRAMES)));
    let codes: Vec<_> = Lang::all().map(Lang::code).collect();
    Command::new("nearmiss")
        .version(env!("CARGO_PKG_VERSION"))
        .about(help("about"))
        .arg(file().value_name("FILE|LINK").help(help("file-or-link")))
        .arg(Arg::new("lang").long("lang").value_name(codes.join("|")).global(true).help(help("lang")))
        .subcommand(explain::command())
        .subcommand(export::command(file()))
        .subcommand(worksheet::command())
        .subcommand(class::command())
        .subcommand(starter::command())
        .subcommand(judge::command())
        .subcommand(record::command())
        .subcommand(audit::command(file()))
        .subcommand(Command::new("trace").about(help("trace")).arg(file().required(true)).arg(frames))
        .subcommand(Command::new("check").about(help("check")).arg(file().required(true).num_args(1..)))
}

fn start(argument: &Path) -> Result<Start, Message> {
    match argument.to_str() {
        Some(text) if link::is_link(text) && !argument.exists() => Ok(Start::Link(text.to_owned())),
        _ if argument.is_dir() => hand_ins::gather(&[argument.to_owned()], None).map(Start::Class),
        _ => Ok(match read_file(argument)? {
            (Document::Code(code), _) => Start::Code(argument.to_owned(), code),
            (document, checking) => Start::Document(Box::new(document), checking),
        }),
    }
}

fn read_file(path: &Path) -> Result<(Document, Checking), Message> {
    Document::read_file(&path.display().to_string(), &files::read(path)?)
}

/// With the notes on it.
fn open_document(path: &Path) -> Result<(Document, Vec<Message>), Message> {
    let (document, checking) = read_file(path)?;
    Ok((document, checking.finish()?))
}

/// A lesson stands for the scene of the page that it opens on. Notes go to standard error.
fn open(path: &Path, lang: Lang) -> Result<Scene, Message> {
    let (document, notes) = open_document(path)?;
    notes.iter().for_each(|note| _ = writeln!(io::stderr(), "{}", note.text(lang)));
    Ok(match document {
        Document::Scene(scene) => scene,
        Document::Lesson(lesson, page) => Scene::clone(&lesson.pages[page].scene),
        Document::Recording(_) => return Err(Message::new("error-recording-has-no-scene").with("file", path.display())),
        Document::Code(_) => return Err(Message::new("error-code-has-no-scene").with("file", path.display())),
        Document::Progress(_) => return Err(Message::new("error-progress-has-no-scene").with("file", path.display())),
    })
}

fn run_trace(matches: &ArgMatches, lang: Lang, out: &mut impl Write) -> Result<io::Result<()>, Message> {
    fn write<G: Traced>(scene: &GameScene<G>, frames: Option<u32>, out: &mut impl Write) -> io::Result<()> {
        let recorded = scene.recording.inputs.len() as u32;
        trace::write(&scene.recording, frames.unwrap_or(recorded.max(DEFAULT_TRACE)), out)
    }
    let path = matches.get_one::<PathBuf>("file").expect("clap requires it");
    let frames = matches.get_one("frames").copied();
    match open(path, lang)? {
        Scene::Flappy(scene) => Ok(write(&scene, frames, out)),
        Scene::Pong(scene) => Ok(write(&scene, frames, out)),
        Scene::Probe(_) => Err(Message::new("error-not-a-game").with("file", path.display())),
    }
}

/// Goes through every file, so that one run shows all that is wrong.
fn run_check(matches: &ArgMatches, lang: Lang, out: &mut impl Write) -> Result<io::Result<()>, Failure> {
    let (mut written, mut refusals) = (Ok(()), Vec::new());
    for path in matches.get_many::<PathBuf>("file").into_iter().flatten() {
        match open_document(path) {
            Ok((_, notes)) => {
                let valid = say!(lang, "cli-file-is-valid", file = path.display());
                let lines: Vec<_> = notes.iter().map(|note| note.text(lang)).chain([valid]).collect();
                written = written.and(writeln!(out, "{}", lines.join("\n")));
            }
            Err(message) => refusals.push(message.text(lang)),
        }
    }
    if refusals.is_empty() { Ok(written) } else { Err(Failure::Refused(refusals.join("\n"))) }
}
