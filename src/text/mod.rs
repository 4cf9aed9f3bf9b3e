//! Every word that a user reads comes from a Fluent catalogue in `assets/text`.

mod latin;
mod message;
mod numbers;
mod typed;

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub use latin::in_latin_letters;
pub use message::Message;
pub use typed::Typed;

macro_rules! catalogues {
    ($($code:literal),*) => {
        &[$(($code, concat!(
            include_str!(concat!("../../assets/text/", $code, "/app.ftl")),
            include_str!(concat!("../../assets/text/", $code, "/course.ftl")),
            include_str!(concat!("../../assets/text/", $code, "/building.ftl")),
            include_str!(concat!("../../assets/text/", $code, "/export.ftl")),
            include_str!(concat!("../../assets/text/", $code, "/sharing.ftl")),
            include_str!(concat!("../../assets/text/", $code, "/shapes.ftl")),
            include_str!(concat!("../../assets/text/", $code, "/python.ftl")),
            include_str!(concat!("../../assets/text/", $code, "/judge.ftl")),
            include_str!(concat!("../../assets/text/", $code, "/mistakes.ftl")),
            include_str!(concat!("../../assets/text/", $code, "/code.ftl")),
            include_str!(concat!("../../assets/text/", $code, "/recording.ftl")),
            include_str!(concat!("../../assets/text/", $code, "/class.ftl")),
        ))),*]
    };
}

/// Each language's code and messages. The first stands in for gaps in the others.
static CATALOGUES: &[(&str, &str)] = catalogues!["en", "sr", "sv"];
/// In the order of the menu. One without a catalogue is Serbian in Latin letters.
const CODES: [&str; 4] = ["en", "sr", "sr-Latn", "sv"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Lang(usize);

/// Looks up a message and fills in its named arguments: `say!(lang, "step-of", step = 1, steps = 5)`.
#[macro_export]
macro_rules! say {
    ($lang:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $lang.format(&$key, &[$((stringify!($name), $value.to_string())),*])
    };
}

impl Lang {
    pub const SERBIAN: Self = Self(1);
    pub const LATIN_SERBIAN: Self = Self(2);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..CODES.len()).map(Self)
    }

    pub fn code(self) -> &'static str {
        CODES[self.0]
    }

    /// The language that this one is transliterated from, or else itself.
    pub fn original(self) -> Self {
        if self == Self::LATIN_SERBIAN { Self::SERBIAN } else { self }
    }

    /// The language of a tag such as `sv`, `sv-FI`, `sr-Latn-RS` or `sr_RS.UTF-8@latin`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let parts: Vec<_> = tag.split(['-', '_', '.', '@']).collect();
        match parts[0] {
            "sr" if parts.contains(&"latn") || parts.contains(&"latin") => Some(Self::LATIN_SERBIAN),
            // Readers of Croatian and Bosnian follow it better than they do English.
            "hr" | "bs" => Some(if parts.contains(&"cyrl") { Self::SERBIAN } else { Self::LATIN_SERBIAN }),
            code => Self::all().find(|lang| lang.code() == code),
        }
    }

    pub fn format(self, key: &str, arguments: &[(&str, String)]) -> String {
        let found = [self, Self::default()].into_iter().find_map(|lang| {
            let bundle = lang.bundle();
            Some((bundle, bundle.get_message(key)?.value()?))
        });
        debug_assert!(found.is_some(), "no message {key}");
        let Some((bundle, pattern)) = found else { return key.to_owned() };
        let arguments: FluentArgs = arguments.iter().map(|(name, value)| (*name, value.as_str())).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        text.into_owned()
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; CODES.len()] =
            [const { OnceLock::new() }; CODES.len()];
        BUNDLES[self.0].get_or_init(|| self.bundle_of(self.catalogue()))
    }

    fn catalogue(self) -> String {
        let found = CATALOGUES.iter().find(|(code, _)| *code == self.original().code());
        let (_, source) = found.expect("each language has a catalogue");
        if self == Self::LATIN_SERBIAN { in_latin_letters(source) } else { source.to_string() }
    }

    fn bundle_of(self, catalogue: String) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(vec![self.code().parse().expect("a language code")]);
        // The isolation marks have no glyphs, and every language here runs left to right.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(catalogue).expect("a bundled catalogue parses");
        bundle.add_resource(resource).expect("a bundled catalogue names each message once");
        bundle
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_catalogue_says_the_same_with_either_line_ending() {
        for lang in Lang::all() {
            let catalogue = lang.catalogue();
            let bundles =
                ["\n", "\r\n"].map(|end| lang.bundle_of(catalogue.lines().flat_map(|line| [line, end]).collect()));
            let entries = catalogue.lines().filter(|line| line.starts_with(char::is_alphabetic));
            for (key, _) in entries.filter_map(|line| line.split_once(" =")) {
                let [unix, windows] = bundles.each_ref().map(|bundle| {
                    bundle.format_pattern(bundle.get_message(key).unwrap().value().unwrap(), None, &mut Vec::new())
                });
                assert_eq!(unix, windows, "{key}");
            }
        }
    }
}
