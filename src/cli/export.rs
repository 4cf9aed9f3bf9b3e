//! `nearmiss export`: a scene as a picture.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command};

use super::flags::{choice, chosen, output, switch};
use super::{help, open};
use crate::document::reader::choose;
use crate::export::{self, Format, Part, PictureOptions};
use crate::figure::Palette;
use crate::picture::Look;
use crate::platform::files;
use crate::text::{Lang, Message};

pub(super) fn command(file: Arg) -> Command {
    Command::new("export")
        .about(help("export"))
        .arg(file.required(true))
        .arg(output("OUT.svg|OUT.png"))
        .arg(choice("part", &Part::ALL.map(Part::name)))
        .arg(choice("theme", &Palette::ALL.map(Palette::name)))
        .args(["no-formulas", "no-answers", "build-up", "coordinates"].map(|flag| switch(flag, flag)))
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
