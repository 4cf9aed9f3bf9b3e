//! A sentence that is chosen now and put into the reader's language later.

use super::Lang;
use crate::geometry::{Num, NumberError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    key: String,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Argument {
    Text(String),
    Number(Num),
    Message(Message),
}

impl Message {
    pub fn new(key: impl Into<String>) -> Self {
        Self { key: key.into(), arguments: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.arguments.push((name, Argument::Text(value.to_string())));
        self
    }

    /// The number is written as the reader's language writes it.
    pub fn with_number(mut self, name: &'static str, value: Num) -> Self {
        self.arguments.push((name, Argument::Number(value)));
        self
    }

    /// With as much of a user's text as it takes to know it by.
    pub fn quoting(self, typed: &str) -> Self {
        self.with("text", excerpt(typed))
    }

    /// With each sign's code point, since the sign itself may not show.
    pub fn naming(self, signs: impl IntoIterator<Item = char>) -> Self {
        let name = |sign: char| format!("{} (U+{:04X})", excerpt(&sign.to_string()), u32::from(sign));
        self.with("signs", signs.into_iter().map(name).collect::<Vec<_>>().join(", "))
    }

    pub fn is(&self, key: &str) -> bool {
        self.key == key
    }

    pub fn because(mut self, cause: Self) -> Self {
        self.arguments.push(("cause", Argument::Message(cause)));
        self
    }

    /// This sentence, and then another.
    pub fn then(self, next: Self) -> Self {
        Self { key: "two-sentences".into(), arguments: vec![("first", Argument::Message(self))] }.because(next)
    }

    /// The same, with the other in a paragraph of its own.
    pub fn above(self, next: Self) -> Self {
        Self { key: "two-paragraphs".into(), ..self.then(next) }
    }

    /// The line of code that it names.
    pub fn line(&self) -> Option<u32> {
        self.arguments.iter().find_map(|(name, argument)| match argument {
            Argument::Text(line) if *name == "line" => line.parse().ok(),
            Argument::Message(message) => message.line(),
            _ => None,
        })
    }

    /// For code whose first lines are not on show. One that is about those says so, and gives only its cause.
    pub fn counting_lines_after(mut self, hidden: u32) -> Self {
        let mut is_hidden = false;
        for (name, argument) in &mut self.arguments {
            match argument {
                Argument::Message(message) => *message = message.clone().counting_lines_after(hidden),
                Argument::Text(text) if *name == "line" => match text.parse::<u32>() {
                    Ok(line) if line > hidden => *text = (line - hidden).to_string(),
                    _ => is_hidden = hidden > 0,
                },
                _ => {}
            }
        }
        match self.arguments.iter().find(|(name, _)| *name == "cause") {
            _ if !is_hidden => self,
            Some((_, Argument::Message(cause))) => Self::new("listed-in-earlier-code").then(cause.clone()),
            _ => Self::new("listed-in-earlier-code"),
        }
    }

    pub fn bad_number(typed: &str, error: NumberError) -> Self {
        let key = match error {
            NumberError::NotANumber => "error-not-a-number",
            NumberError::TooLarge => "error-too-large",
        };
        Self::new(key).quoting(typed)
    }

    /// Says that `typed` is none of `names`, and offers the nearest if one is near.
    pub fn unknown_name<'a>(key: &str, typed: &str, names: impl IntoIterator<Item = &'a str>) -> Self {
        let (typed, names) = (excerpt(typed), Vec::from_iter(names));
        let distance = |name: &str| strsim::damerau_levenshtein(name, &typed.to_lowercase());
        let nearest =
            names.iter().min_by_key(|name| distance(name)).filter(|name| distance(name) <= 1 + name.len() / 4);
        let advice = match nearest {
            Some(name) => Self::new("error-did-you-mean").with("name", name),
            None => Self::new("error-choose-from").with("names", names.join(", ")),
        };
        Self::new(key).with("text", typed).because(advice)
    }

    pub fn text(&self, lang: Lang) -> String {
        let arguments = self.arguments.iter().map(|(name, argument)| match argument {
            Argument::Text(text) => (*name, text.clone()),
            Argument::Number(number) => (*name, lang.number(number)),
            Argument::Message(message) => (*name, message.text(lang)),
        });
        lang.format(&self.key, &arguments.collect::<Vec<_>>())
    }
}

/// Enough of a user's text to know it by, on one line.
fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown: String = text.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if text.chars().nth(LONGEST).is_some() { shown + "…" } else { shown }
}
