//! The Python shown beside a proof, taken from the files in `assets/python`.
//!
//! A comment such as `# @strip` ties a line to a step, and is never shown. A faulty rule's file
//! holds only the functions that it changes.

mod example;

use crate::collision::Shapes;
use crate::geometry::Num;
use crate::rule::{Preset, Subject};
use example::Example;

const CIRCLE: &str = include_str!("../../../assets/python/circle.py");
const BALL: &str = include_str!("../../../assets/python/ball.py");
const SHAPES: &str = include_str!("../../../assets/python/shapes.py");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Sound,
    Faulty,
    /// What should be there, in place of the faulty lines above it.
    Correction,
}

#[derive(Clone, Copy, Debug)]
pub struct Line {
    source: &'static str,
    pub standing: Standing,
}

impl Line {
    /// As it is shown: without the tags, and without the types, for which there is no room.
    pub fn text(&self) -> String {
        let code = code(self.source);
        match code.split_once(") ->") {
            Some((head, _)) => {
                let names = head.split(", ").map(|parameter| parameter.split(':').next().unwrap_or(parameter));
                format!("{}):", names.collect::<Vec<_>>().join(", "))
            }
            None => code.to_owned(),
        }
    }

    pub fn is_tagged(&self) -> bool {
        code(self.source) != self.source
    }

    pub fn belongs_to(&self, tag: &str) -> bool {
        self.standing != Standing::Correction && self.source.split(" @").skip(1).any(|found| found.trim() == tag)
    }
}

fn code(line: &str) -> &str {
    line.split("  # @").next().unwrap_or(line)
}

/// A file's functions, each with its name. Its lines may end in either way, as Git checks them out.
fn functions(file: &str) -> impl Iterator<Item = (&str, &str)> {
    file.match_indices("\ndef ").filter_map(|(at, _)| {
        let body = up_to_a_function(&file[at + 1..]);
        Some((body.strip_prefix("def ")?.split('(').next()?, body))
    })
}

fn up_to_a_function(text: &str) -> &str {
    text.split("\ndef ").next().unwrap_or(text).trim_end()
}

fn function(name: &str, changes: &'static str) -> &'static str {
    [changes, CIRCLE, BALL, SHAPES]
        .into_iter()
        .flat_map(functions)
        .find(|(found, _)| *found == name)
        .map_or("", |(_, body)| body)
}

/// The functions that mending `rule` changes or adds.
pub fn changed_functions(rule: &Preset) -> Vec<&'static str> {
    let file = if rule.remedy.is_empty() { rule.python } else { rule.remedy };
    functions(file).map(|(name, _)| name).filter(|name| !name.ends_with("_direct")).collect()
}

/// The named functions under `rule`, each faulty line followed by what corrects it.
pub fn listing(names: &[&str], rule: &Preset) -> Vec<Line> {
    let mut listing = Vec::new();
    for name in names {
        let [theirs, sound] =
            [rule.python, rule.remedy].map(|file| function(name, file).lines().map(Untagged).collect::<Vec<_>>());
        listing.extend(diff::slice(&theirs, &sound).into_iter().map(|change| match change {
            diff::Result::Both(line, _) => Line { source: line.0, standing: Standing::Sound },
            diff::Result::Left(line) => Line { source: line.0, standing: Standing::Faulty },
            diff::Result::Right(line) => Line { source: line.0, standing: Standing::Correction },
        }));
    }
    listing
}

struct Untagged(&'static str);

impl PartialEq for Untagged {
    fn eq(&self, other: &Self) -> bool {
        code(self.0) == code(other.0)
    }
}

/// A file that runs on its own: the named functions as `rule` has them, all that they call, and `shapes` as an example.
pub fn program(names: &[&str], shapes: &Shapes, rule: &Preset) -> String {
    assemble(names, rule.python, &Example::of(shapes, rule, None))
}

/// Every function of the game that `rule` belongs to, with its mistake mended. `speed` is the ball's, if it has one.
pub fn corrected_program(shapes: &Shapes, rule: &Preset, speed: Option<Num>) -> String {
    let names: Vec<_> = functions(base(shapes)).map(|(name, _)| name).collect();
    assemble(&names, rule.remedy, &Example::of(shapes, rule, speed))
}

fn base(shapes: &Shapes) -> &'static str {
    match Subject::of(shapes) {
        Subject::Ball => BALL,
        Subject::Pair => SHAPES,
        _ => CIRCLE,
    }
}

fn assemble(names: &[&str], changes: &'static str, example: &Example) -> String {
    let (base, mut needed) = (base(example.shapes), names.to_vec());
    needed.extend(example.functions.iter().filter(|name| !names.contains(name)));
    let mut index = 0;
    while let Some(body) = needed.get(index).map(|name| function(name, changes)) {
        for (name, _) in functions(base).chain(functions(changes)) {
            if body.contains(&format!("{name}(")) && !needed.contains(&name) {
                needed.push(name);
            }
        }
        index += 1;
    }
    let mut lines: Vec<&str> = up_to_a_function(base).lines().collect();
    // The first line says what the code is, and a faulty rule's says that it is faulty.
    lines[0] = changes.lines().next().unwrap_or(lines[0]);
    let sizes = example.court_sizes();
    if let Some((line, sizes)) =
        lines.iter_mut().find(|line| line.starts_with(example::COURT_SIZES)).zip(sizes.as_ref())
    {
        *line = sizes;
    }
    for name in needed {
        lines.extend(["", ""].into_iter().chain(function(name, changes).lines().map(code)));
    }
    format!("{}\n\n\n{}", lines.join("\n"), example.main())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn functions_are_found_with_either_line_ending() {
        for file in [CIRCLE, BALL, SHAPES] {
            let [unix, windows] = ["\n", "\r\n"].map(|end| {
                let file: String = file.lines().flat_map(|line| [line, end]).collect();
                let bodies = functions(&file).map(|(_, body)| body).chain([up_to_a_function(&file)]);
                Vec::from_iter(bodies.map(|body| Vec::from_iter(body.lines().map(str::to_owned))))
            });
            assert_eq!(windows.len(), 1 + file.lines().filter(|line| line.starts_with("def ")).count());
            assert_eq!(unix, windows);
        }
    }
}
