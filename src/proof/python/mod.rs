//! The Python shown beside a proof, taken from the files in `assets/python`.
//!
//! A comment such as `# @strip` ties a line to a step, and is never shown. A preset's file holds only the functions
//! that it changes. A `move_ball`, and a mistake that is written in Python, is a whole file: see `mend`.

mod example;
mod mend;

use crate::collision::Shapes;
use crate::geometry::Num;
use crate::rule::program::Test;
use crate::rule::{Preset, Rule, Subject, mistakes};
use example::Example;

const CIRCLE: &str = include_str!("../../../assets/python/circle.py");
const BALL: &str = include_str!("../../../assets/python/ball.py");
const SHAPES: &str = include_str!("../../../assets/python/shapes.py");
const MOVE_BALL: &str = include_str!("../../../assets/python/pong/move_exact.py");
const PRESETS_MOVE_BALL: [(&str, &str); 3] = [
    ("textbook", include_str!("../../../assets/python/pong/move_textbook.py")),
    ("flip-on-overlap", include_str!("../../../assets/python/pong/move_flip_on_overlap.py")),
    ("flip-both", include_str!("../../../assets/python/pong/move_flip_both.py")),
];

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
    /// Spaces that go before it.
    indent: usize,
    pub standing: Standing,
}

impl Line {
    fn new(source: &'static str, standing: Standing) -> Self {
        Self { source, indent: 0, standing }
    }

    fn code(&self) -> String {
        " ".repeat(self.indent) + code(self.source)
    }

    /// As it is shown: without the tags, and without the types, for which there is no room.
    pub fn text(&self) -> String {
        let code = self.code();
        match code.split_once(") ->") {
            Some((head, _)) => {
                let names = head.split(", ").map(|parameter| parameter.split(':').next().unwrap_or(parameter));
                format!("{}):", names.collect::<Vec<_>>().join(", "))
            }
            None => code,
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
fn changed_functions(rule: &Preset) -> Vec<&'static str> {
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
            diff::Result::Both(line, _) => Line::new(line.0, Standing::Sound),
            diff::Result::Left(line) => Line::new(line.0, Standing::Faulty),
            diff::Result::Right(line) => Line::new(line.0, Standing::Correction),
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

/// The functions that hold `rule`'s mistake about such shapes, each faulty line followed by what corrects it.
pub fn why(rule: &Rule, shapes: &Shapes) -> Vec<Line> {
    let shapes = &fitted(shapes, rule);
    let Some(file) = marked_file(rule, shapes) else { return listing(&changed_functions(rule.steps()), rule.steps()) };
    let called = needed(&[Example::of_file(shapes, None).functions[0]], &[file]);
    let bodies = called.into_iter().map(|name| mend::lines(function(name, file)));
    bodies.filter(|lines| lines.iter().any(|line| line.standing == Standing::Faulty)).flatten().collect()
}

/// A file that runs on its own: the named functions as `rule` has them, all that they call, and `shapes` as an example.
/// For a ball it is a `move_ball`, since the equalities that are shown hold only at whole speeds and positions.
pub fn program(names: &[&str], shapes: &Shapes, rule: &'static Preset) -> String {
    match marked_file(&Rule::Preset(rule), shapes) {
        Some(file) => whole_file(file, false, shapes, None),
        None => assemble(names, rule.python, &Example::of(shapes, rule)),
    }
}

/// Every function of the game that `rule` belongs to, with its mistake mended. `speed` is the ball's, if it has one.
pub fn corrected_program(shapes: &Shapes, rule: &Rule, speed: Option<Num>) -> String {
    let shapes = &fitted(shapes, rule);
    if let Some(file) = marked_file(rule, shapes) {
        return whole_file(file, true, shapes, speed);
    }
    let names: Vec<_> = functions(base(shapes)).map(|(name, _)| name).collect();
    assemble(&names, rule.steps().remedy, &Example::of(shapes, rule.steps()))
}

/// To a program that tests only rectangles, an edge is a flat one.
fn fitted(shapes: &Shapes, rule: &Rule) -> Shapes {
    match shapes.pair().and_then(|pair| pair.as_edge()) {
        Some((circle, edge)) if rule.program().is_some() && !rule.applies_to(Subject::Edge) => {
            Shapes::rect(circle, edge.to_rect())
        }
        _ => *shapes,
    }
}

/// The whole file that `rule` is about such shapes, if it has one. Any mistake is marked in it.
fn marked_file(rule: &Rule, shapes: &Shapes) -> Option<&'static str> {
    let test = shapes.pair().map_or(Some(Test::Pong), |pair| Test::of(pair).map(|(test, _)| test))?;
    let of_mistake = rule.program().and_then(|program| program.call(test)).and(mistakes::source(rule.name()));
    let of_preset = PRESETS_MOVE_BALL.iter().find(|(name, _)| *name == rule.name()).map_or(MOVE_BALL, |(_, file)| file);
    of_mistake.or((test == Test::Pong).then_some(of_preset))
}

fn whole_file(file: &'static str, is_mended: bool, shapes: &Shapes, speed: Option<Num>) -> String {
    format!("{}\n\n{}", mend::text(file, is_mended), Example::of_file(shapes, speed).main())
}

fn base(shapes: &Shapes) -> &'static str {
    if Subject::of(shapes) == Subject::Pair { SHAPES } else { CIRCLE }
}

/// The named functions, and all that they call. The first of `files` to have a function gives its body.
fn needed<'a>(names: &[&'a str], files: &[&'static str]) -> Vec<&'a str> {
    let (mut needed, mut index) = (names.to_vec(), 0);
    while let Some(body) = needed.get(index).map(|name| function(name, files[0])) {
        for (name, _) in files.iter().copied().flat_map(functions) {
            if body.contains(&format!("{name}(")) && !needed.contains(&name) {
                needed.push(name);
            }
        }
        index += 1;
    }
    needed
}

fn assemble(names: &[&str], changes: &'static str, example: &Example) -> String {
    let (base, mut named) = (base(example.shapes), names.to_vec());
    named.extend(example.functions.iter().filter(|name| !names.contains(name)));
    let mut lines: Vec<&str> = up_to_a_function(base).lines().collect();
    // The first line says what the code is, and a faulty rule's says that it is faulty.
    lines[0] = changes.lines().next().unwrap_or(lines[0]);
    for name in needed(&named, &[changes, base]) {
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
