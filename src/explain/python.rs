//! The Python shown beside a proof, taken from the files in `assets/python`.
//!
//! A comment such as `# @strip` ties a line to a step, and is never shown. A faulty rule's file
//! holds only the functions that it changes.

use crate::collision::Rule;

const CIRCLE: &str = include_str!("../../assets/python/circle.py");
const BALL: &str = include_str!("../../assets/python/ball.py");
const SHAPES: &str = include_str!("../../assets/python/shapes.py");
const DECIMALS: &str = include_str!("../../assets/python/decimals.py");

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

fn changes(rule: Rule) -> &'static str {
    match rule {
        Rule::Exact => "",
        Rule::BoundingBox => include_str!("../../assets/python/bounding_box.py"),
        Rule::NoD => include_str!("../../assets/python/no_d.py"),
        Rule::LeftEdge => include_str!("../../assets/python/left_edge.py"),
        Rule::EdgesOnly => include_str!("../../assets/python/edges_only.py"),
        Rule::Float => include_str!("../../assets/python/floats.py"),
        Rule::Textbook => include_str!("../../assets/python/textbook.py"),
        Rule::FlipOnOverlap => include_str!("../../assets/python/flip_on_overlap.py"),
        Rule::FlipBoth => include_str!("../../assets/python/flip_both.py"),
    }
}

/// What mends `rule`, where the exact files alone would not.
fn remedy(rule: Rule) -> &'static str {
    if rule == Rule::Float { DECIMALS } else { "" }
}

/// A file's functions, each with its name.
fn functions(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    file.split("\n\n\n").filter_map(|block| Some((block.strip_prefix("def ")?.split('(').next()?, block.trim_end())))
}

fn function(name: &str, changes: &'static str) -> &'static str {
    [changes, CIRCLE, BALL, SHAPES]
        .into_iter()
        .flat_map(functions)
        .find(|(found, _)| *found == name)
        .map_or("", |(_, body)| body)
}

/// The functions that mending `rule` changes or adds.
pub fn changed_functions(rule: Rule) -> Vec<&'static str> {
    let file = if remedy(rule).is_empty() { changes(rule) } else { remedy(rule) };
    functions(file).map(|(name, _)| name).filter(|name| !name.ends_with("_direct")).collect()
}

/// The named functions under `rule`, each faulty line followed by what corrects it.
pub fn listing(names: &[&str], rule: Rule) -> Vec<Line> {
    let mut listing = Vec::new();
    for name in names {
        let [theirs, sound] =
            [changes(rule), remedy(rule)].map(|file| function(name, file).lines().map(Untagged).collect::<Vec<_>>());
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

/// A file that runs on its own: the named functions as `rule` has them, and all that they call.
pub fn program(names: &[&str], rule: Rule) -> String {
    assemble(names, changes(rule))
}

/// The same, with `rule`'s mistake mended.
pub fn corrected_program(names: &[&str], rule: Rule) -> String {
    assemble(names, remedy(rule))
}

fn assemble(names: &[&str], changes: &'static str) -> String {
    let base = [BALL, SHAPES]
        .into_iter()
        .find(|file| functions(file).any(|(name, _)| names.contains(&name)))
        .unwrap_or(CIRCLE);
    let mut needed: Vec<&str> = names.to_vec();
    let mut index = 0;
    while let Some(body) = needed.get(index).map(|name| function(name, changes)) {
        for (name, _) in functions(base).chain(functions(changes)) {
            if body.contains(&format!("{name}(")) && !needed.contains(&name) {
                needed.push(name);
            }
        }
        index += 1;
    }
    let mut lines: Vec<&str> = base.split("\n\n\n").next().unwrap_or_default().lines().collect();
    // The first line says what the code is, and a faulty rule's says that it is faulty.
    lines[0] = changes.lines().next().unwrap_or(lines[0]);
    for name in needed {
        lines.extend(["", ""].into_iter().chain(function(name, changes).lines().map(code)));
    }
    lines.join("\n") + "\n"
}
