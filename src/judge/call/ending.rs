//! How a yes or a no is got from a function.

use super::trial::{CLOSE, SCENES};
use super::usage::{Flag, Step, Usage};
use super::words::Sense;
use super::writing::Writer;

const MOST_FLAGS: usize = 3;

#[derive(Clone, Copy)]
pub enum Ending<'a> {
    Result,
    Opposite,
    FirstItem,
    /// It returns something, which may be a zero vector, or `None`.
    Anything,
    Flag(Flag<'a>),
}

impl<'a> Ending<'a> {
    /// The likeliest first.
    pub fn all(usage: &Usage<'a>) -> Vec<Self> {
        match () {
            _ if !usage.returns_value && !usage.flags.is_empty() => {
                usage.flags.iter().rev().take(MOST_FLAGS).copied().map(Self::Flag).collect()
            }
            _ if usage.returns_tuple => vec![Self::FirstItem, Self::Result],
            _ if usage.says().contains(Sense::Miss) => vec![Self::Opposite, Self::Result],
            // A check of a whole game often says whether the game goes on.
            _ if usage.loops() => vec![Self::Result, Self::Opposite],
            _ if usage.returns_value && !usage.returns_truth => vec![Self::Result, Self::Anything],
            _ => vec![Self::Result],
        }
    }

    /// With more wrong answers than this, it is not how the function answers.
    pub fn most_wrong(self) -> usize {
        if matches!(self, Self::Result | Self::FirstItem) { SCENES } else { CLOSE }
    }

    /// The whole call.
    pub fn write(self, usage: &Usage, writer: &Writer, fixes: &[String]) -> String {
        let last = match self {
            Self::Result => writer.invocation(),
            Self::Opposite => format!("not {}", writer.invocation()),
            Self::FirstItem => format!("{}[0]", writer.invocation()),
            Self::Anything => format!("{} is not None", writer.invocation()),
            Self::Flag(flag) => raised(flag, usage, writer.clone()),
        };
        [fixes, &writer.settings(), &[last]].concat().join("; ")
    }
}

fn raised(Flag { owner, name, value }: Flag, usage: &Usage, mut writer: Writer) -> String {
    let (making, flag) = match owner.map(|owner| (owner, usage.nodes[owner].step)) {
        None => (String::new(), writer.global(name)),
        Some((_, Step::Global(global))) => (String::new(), format!("{}.{name}", writer.global(global))),
        Some((owner, _)) => {
            let making = format!("it = {}; ", writer.node(owner).unwrap_or_else(|| "SimpleNamespace()".into()));
            writer.give(owner, "it".into());
            (making, format!("it.{name}"))
        }
    };
    let (before, negation) = if value { ("False", "") } else { ("True", "not ") };
    format!("{making}{flag} = {before}; {}; {negation}{flag}", writer.invocation())
}
