//! A sentence that is chosen now and put into the reader's language later.

use super::Lang;
use crate::geometry::NumberError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    key: String,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Argument {
    Text(String),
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

    pub fn because(mut self, cause: Self) -> Self {
        self.arguments.push(("cause", Argument::Message(cause)));
        self
    }

    /// This sentence, and then another.
    pub fn then(self, next: Self) -> Self {
        Self { key: "two-sentences".into(), arguments: vec![("first", Argument::Message(self))] }.because(next)
    }

    pub fn bad_number(typed: &str, error: NumberError) -> Self {
        let key = match error {
            NumberError::NotANumber => "error-not-a-number",
            NumberError::TooManyPlaces => "error-too-many-places",
            NumberError::TooLarge => "error-too-large",
            NumberError::AmbiguousComma => "error-ambiguous-comma",
        };
        Self::new(key).with("text", excerpt(typed))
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
