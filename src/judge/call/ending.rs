//! How a yes or a no is got from a function.

use super::trial::{CLOSE, SCENES};
use super::usage::{Flag, Id, Step, Usage};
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
    /// It returns this text for a miss.
    OtherThan(&'a str),
    /// It changes a speed.
    Bounce,
}

impl<'a> Ending<'a> {
    /// The likeliest first.
    pub fn all(usage: &Usage<'a>) -> Vec<Self> {
        match () {
            _ if !usage.returns_value && !usage.flags.is_empty() => {
                usage.flags.iter().rev().take(MOST_FLAGS).copied().map(Self::Flag).collect()
            }
            _ if !usage.returns_value && !usage.bounced().is_empty() => vec![Self::Bounce],
            _ if !usage.texts.is_empty() && !usage.returns_truth => {
                let texts = usage.texts.iter().rev().take(MOST_FLAGS).copied().map(Self::OtherThan);
                [Self::Result].into_iter().chain(texts).collect()
            }
            _ if usage.returns_tuple => vec![Self::FirstItem, Self::Result],
            _ if usage.says.contains(Sense::Miss) => vec![Self::Opposite, Self::Result],
            // A check of a whole game often says whether the game goes on.
            _ if usage.loops() => vec![Self::Result, Self::Opposite],
            _ if usage.returns_value && !usage.returns_truth => vec![Self::Result, Self::Anything],
            _ => vec![Self::Result],
        }
    }

    /// With more wrong answers than this, it is not how the function answers.
    pub fn most_wrong(self) -> usize {
        match self {
            Self::Result | Self::FirstItem => SCENES,
            // There are good reasons not to bounce at a hit.
            Self::Bounce => 0,
            _ => CLOSE,
        }
    }

    /// The whole call.
    pub fn write(self, usage: &Usage, writer: &Writer, fixes: &[String]) -> String {
        let last = match self {
            Self::Result => writer.invocation(),
            Self::Opposite => format!("not {}", writer.invocation()),
            Self::FirstItem => format!("{}[0]", writer.invocation()),
            Self::Anything => format!("{} is not None", writer.invocation()),
            Self::Flag(flag) => raised(flag, usage, writer.clone()),
            Self::OtherThan(text) => format!("{} != {text:?}", writer.invocation()),
            Self::Bounce => bounced(usage, writer.clone()),
        };
        [fixes, &writer.settings(), &[last]].concat().join("; ")
    }
}

fn raised(Flag { owner, name, value }: Flag, usage: &Usage, mut writer: Writer) -> String {
    let (making, flag) = (hold(owner, usage, &mut writer), place(owner, name, usage, &writer));
    let (before, negation) = if value { ("False", "") } else { ("True", "not ") };
    format!("{making}{flag} = {before}; {}; {negation}{flag}", writer.invocation())
}

/// Any other speed is 1, so a swap shows too.
fn bounced(usage: &Usage, mut writer: Writer) -> String {
    let speeds = Vec::from_iter(usage.bounced().into_iter().map(|id| &usage.nodes[id]));
    let making = hold(speeds.first().and_then(|speed| speed.parent), usage, &mut writer);
    let places = speeds.iter().filter_map(|speed| Some(place(speed.parent, speed.step.name()?, usage, &writer)));
    let (before, changes): (String, Vec<_>) =
        places.map(|place| (format!("{place} = 2;  "), format!("{place} != 2"))).unzip();
    format!("{making}{before}{}; {}", writer.invocation(), changes.join(" or "))
}

/// The statement that keeps an argument in `it`, to be looked at afterwards.
fn hold(owner: Option<Id>, usage: &Usage, writer: &mut Writer) -> String {
    let Some(owner) = owner.filter(|owner| !matches!(usage.nodes[*owner].step, Step::Global(_))) else {
        return String::new();
    };
    let making = format!("it = {}; ", writer.node(owner).unwrap_or_else(|| "SimpleNamespace()".into()));
    writer.give(owner, "it".into());
    making
}

fn place(owner: Option<Id>, name: &str, usage: &Usage, writer: &Writer) -> String {
    match owner.map(|owner| usage.nodes[owner].step) {
        None => writer.global(name),
        Some(Step::Global(global)) => format!("{}.{name}", writer.global(global)),
        Some(_) => format!("it.{name}"),
    }
}
