//! `nearmiss export`: a scene as a picture.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::{help, open};
use crate::document::reader::choose;
use crate::export::{self, Format, Part, PictureOptions};
use crate::figure::Palette;
use crate::picture::Look;
use crate::platform::files;
use crate::text::{Lang, Message};

pub(super) fn command(file: Arg) -> Command {
    let switch = |name: &'static str| Arg::new(name).long(name).action(ArgAction::SetTrue).help(help(name));
    Command::new("export")
        .about(help("export"))
        .arg(file.required(true))
        .arg(output("OUT.svg|OUT.png"))
        .arg(choice("part", &Part::ALL.map(Part::name)))
        .arg(choice("theme", &Palette::ALL.map(Palette::name)))
        .args(["no-formulas", "no-answers", "build-up", "coordinates"].map(switch))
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
    let blame = |cause| Message::new("error-in-flag").with("flag", flag).because(cause);
    matches
        .get_many::<String>(flag)
        .into_iter()
        .flatten()
        .map(|typed| choose(typed, choices, name).map_err(blame))
        .collect()
}

pub(super) fn run(matches: &ArgMatches, lang: Lang) -> Result<(), Message> {
    let [file, output] = ["file", "output"].map(|name| matches.get_one::<PathBuf>(name).expect("clap requires it"));
    let extension = output.extension().unwrap_or_default().to_string_lossy();
    let format = choose(&extension, &Format::ALL, Format::extension)
        .map_err(|_| Message::new("error-picture-format").with("file", output.display()))?;
    let (scene, part) = (open(file, lang)?, chosen(matches, "part", &Part::ALL, Part::name)?[0]);
    if !Part::all_for(&scene).contains(&part) {
        let names: Vec<_> = Part::all_for(&scene).iter().map(|part| part.name()).collect();
        return Err(Message::new("error-no-such-part").with("part", part.name()).with("names", names.join(", ")));
    }
    let [building, coordinates, hides_answers] =
        ["build-up", "coordinates", "no-answers"].map(|flag| matches.get_flag(flag));
    let options = PictureOptions {
        format,
        part,
        formulas: !matches.get_flag("no-formulas"),
        palette: chosen(matches, "theme", &Palette::ALL, Palette::name)?[0],
        look: Look { lang, hides_answers, errors: !hides_answers, building, coordinates, ..Look::default() },
        on_screen: None,
    };
    files::write(output, &export::picture(&scene, &options))
}
