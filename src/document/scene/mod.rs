//! The scene file: one Probe scene or one game, as TOML. `docs/teacher/files.md` describes it.

mod court;
mod flappy;
pub mod gallery;
mod invented;
mod mystery;
mod pair;
mod pong;
mod probe;
mod recording;

pub use court::court_fault;
pub use flappy::flappy_fault;
pub use pair::{body, polygon_fault, shapes, with_mover};
pub use pong::pong_fault;
pub use probe::{ProbeKind, ProbeScene, circle};
pub use recording::{GameScene, Selection};

use super::code;
use super::reader::{self, Problem, Read, Table};
use super::writer::Writer;
use crate::game::Game;
use crate::game::flappy::Flappy;
use crate::game::pong::Pong;
use crate::proof;
use crate::rule::program::Program;
use crate::rule::{Preset, Rule, Subject};
use crate::text::{Lang, Message};

pub const FORMAT: u32 = 1;
/// The tables that hold a scene.
pub const KINDS: [&str; 3] = ["probe", "flappy", "pong"];

#[derive(Clone, Debug, PartialEq)]
pub enum Scene {
    Probe(ProbeScene),
    Flappy(GameScene<Flappy>),
    Pong(GameScene<Pong>),
}

/// What is wrong with some settings, and the keys that are to blame, the likeliest first.
pub struct Fault {
    pub keys: Vec<&'static str>,
    pub cause: Message,
}

impl Fault {
    fn new(keys: &[&'static str], cause: &str) -> Self {
        Self { keys: keys.to_vec(), cause: Message::new(cause) }
    }

    fn not_positive(key: &'static str) -> Self {
        Self { keys: vec![key], cause: Message::new("error-not-positive").with("key", key) }
    }

    fn in_table(self, table: &Table) -> Problem {
        table.problem(&self.keys, self.cause)
    }
}

impl Scene {
    pub fn read(bytes: &[u8]) -> Read<Self> {
        reader::read_document(bytes, |document| Self::from_document(&document))
    }

    pub fn from_document(document: &Table) -> Read<Self> {
        check_format(document)?;
        document.allow_only(&[&["format"], KINDS.as_slice()].concat())?;
        Self::from_table(document)?.ok_or_else(|| document.problem(&[], Message::new("error-no-scene")))
    }

    /// The scene in one of `table`'s own tables, if it has any.
    pub fn from_table(table: &Table) -> Read<Option<Self>> {
        let mut present = KINDS.into_iter().filter_map(|kind| Some((kind, table.get(kind)?)));
        let Some((kind, value)) = present.next() else { return Ok(None) };
        if let Some((_, second)) = present.next() {
            return Err(second.problem(Message::new("error-two-scenes")));
        }
        let table = value.table()?;
        Ok(Some(match kind {
            "probe" => {
                let scene = probe::read(&table)?;
                table.amend_rounding(|note| proof::rounding_note(note, &scene.shapes));
                Self::Probe(scene)
            }
            "flappy" => Self::Flappy(flappy::read(&table)?),
            _ => Self::Pong(pong::read(&table)?),
        }))
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Self::Probe(_) => "probe",
            Self::Flappy(_) => "flappy",
            Self::Pong(_) => "pong",
        }
    }

    pub fn rule(&self) -> &Rule {
        match self {
            Self::Probe(scene) => &scene.rule,
            Self::Flappy(scene) => &scene.recording.game.rule,
            Self::Pong(scene) => &scene.recording.game.rule,
        }
    }

    /// Whether its rule is still to be guessed.
    pub fn is_mystery(&self) -> bool {
        match self {
            Self::Probe(scene) => scene.is_mystery,
            Self::Flappy(scene) => scene.is_mystery,
            Self::Pong(scene) => scene.is_mystery,
        }
    }

    pub fn rule_warning(&self, lang: Lang) -> String {
        proof::rule_warning(self.rule(), self.is_mystery(), lang)
    }

    pub fn into_mystery(self) -> Self {
        match self {
            Self::Probe(scene) => Self::Probe(ProbeScene { is_mystery: true, ..scene }),
            Self::Flappy(scene) => Self::Flappy(GameScene { is_mystery: true, ..scene }),
            Self::Pong(scene) => Self::Pong(GameScene { is_mystery: true, ..scene }),
        }
    }

    /// Whether the two differ only in the step or frame on show.
    pub fn is_same_work(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Probe(one), Self::Probe(other)) => one.shapes == other.shapes && one.rule == other.rule,
            (Self::Flappy(one), Self::Flappy(other)) => one.is_same_run(other),
            (Self::Pong(one), Self::Pong(other)) => one.is_same_run(other),
            _ => false,
        }
    }

    pub fn subject(&self) -> Subject {
        match self {
            Self::Probe(scene) => Subject::of(&scene.shapes),
            Self::Flappy(_) => Flappy::SUBJECT,
            Self::Pong(_) => Pong::SUBJECT,
        }
    }

    pub fn recorded_frames(&self) -> usize {
        match self {
            Self::Probe(_) => 0,
            Self::Flappy(scene) => scene.recording.inputs.len(),
            Self::Pong(scene) => scene.recording.inputs.len(),
        }
    }

    /// A rule that is chosen is no mystery.
    pub fn with_rule(&self, rule: Rule) -> Self {
        let mut changed = self.clone();
        let (old_rule, is_mystery) = match &mut changed {
            Self::Probe(scene) => (&mut scene.rule, &mut scene.is_mystery),
            Self::Flappy(scene) => (&mut scene.recording.game.rule, &mut scene.is_mystery),
            Self::Pong(scene) => (&mut scene.recording.game.rule, &mut scene.is_mystery),
        };
        (*old_rule, *is_mystery) = (rule, false);
        changed
    }

    /// Every setting is written out, so that new defaults never change a saved scene.
    pub fn write(&self) -> String {
        let mut out = Writer::new(FORMAT);
        self.write_table(&mut out);
        out.finish()
    }

    pub fn write_table(&self, out: &mut Writer) {
        let mut rest = Writer::default();
        match self {
            Self::Probe(scene) => probe::write(scene, &mut rest),
            Self::Flappy(scene) => flappy::write(scene, &mut rest),
            Self::Pong(scene) => pong::write(scene, &mut rest),
        }
        let rest = rest.finish();
        out.table(self.kind());
        match self.is_mystery() {
            true => out.text("mystery", &mystery::token(self.rule(), &rest)),
            false => out.text("rule", self.rule().name()),
        }
        if let Some(program) = self.rule().program().filter(|_| self.rule().is_own_code()) {
            code::write_rule(program, out);
        }
        out.lines(&rest);
    }
}

/// Eight characters that stand for a text. Stored files hold them, so they never change.
pub fn fingerprint(text: &str) -> String {
    format!("{:08x}", crc32fast::hash(text.as_bytes()))
}

pub fn check_format(document: &Table) -> Read<()> {
    check_format_up_to(document, FORMAT)
}

pub fn check_format_up_to(document: &Table, newest: u32) -> Read<()> {
    let value = document.get("format").ok_or_else(|| document.problem(&[], Message::new("error-no-format")))?;
    match value.count(1, u32::MAX)? {
        format if format <= newest => Ok(()),
        format => Err(value.problem(Message::new("error-newer-format").with("format", format))),
    }
}

/// The rule of this name, if it can judge `subject`.
pub fn rule_for(name: &str, subject: Subject) -> Result<Rule, Message> {
    let rule = Rule::Preset(reader::choose(name, &Preset::ALL, |preset| preset.name)?);
    let names: Vec<_> = Rule::all_for(subject).map(|rule| rule.name()).collect();
    let refusal =
        || Message::new("error-rule-does-not-apply").with("rule", rule.name()).with("names", names.join(", "));
    if rule.applies_to(subject) { Ok(rule) } else { Err(refusal()) }
}

fn read_rule(table: &Table, subject: Subject) -> Read<Rule> {
    match (table.get("mystery"), table.get("rule")) {
        (Some(token), None) => return mystery::read(token, subject),
        (Some(_), Some(_)) => return Err(table.clash("mystery", "rule")),
        _ => {}
    }
    let rule = table.optional("rule", |value| match value.text()?.to_lowercase() {
        name if name == Program::OWN => code::read_rule(table),
        name if let Some(known) = Rule::known_for(subject).find(|rule| rule.name() == name) => Ok(known),
        _ => rule_for(value.text()?, subject).map_err(|cause| value.problem(cause)),
    })?;
    match (rule.unwrap_or_default(), code::RULE_KEYS.into_iter().find(|key| table.get(key).is_some())) {
        (rule, _) if !rule.applies_to(subject) => {
            Err(table.problem(&["test"], Message::new("error-code-for-other-shapes")))
        }
        (rule, Some(key)) if !rule.is_own_code() => {
            Err(table.problem(&[key], Message::new("error-code-without-rule").with("key", key)))
        }
        (rule, _) => Ok(rule),
    }
}

/// A position that the file counts from 1.
pub fn read_position(table: &Table, key: &str, most: usize) -> Read<Option<usize>> {
    table.optional(key, |value| Ok(value.count(1, most as u32)? as usize - 1))
}
