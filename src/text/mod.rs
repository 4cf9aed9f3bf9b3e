//! Every word that a user reads comes from a Fluent catalogue in `assets/text`.

mod message;
mod numbers;
mod typed;

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub use message::Message;
pub use typed::Typed;

macro_rules! catalogues {
    ($($code:literal),*) => {
        &[$(($code, concat!(
            include_str!(concat!("../../assets/text/", $code, "/app.ftl")),
            include_str!(concat!("../../assets/text/", $code, "/course.ftl")),
            include_str!(concat!("../../assets/text/", $code, "/export.ftl")),
            include_str!(concat!("../../assets/text/", $code, "/sharing.ftl")),
            include_str!(concat!("../../assets/text/", $code, "/shapes.ftl")),
        ))),*]
    };
}

/// Each language's code and messages. The first stands in for gaps in the others.
const CATALOGUES: &[(&str, &str)] = catalogues!["en", "sr", "sv"];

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
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGUES.len()).map(Self)
    }

    pub fn code(self) -> &'static str {
        CATALOGUES[self.0].0
    }

    /// The language of a tag such as `sv`, `sv-FI` or `sr_RS.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        Self::all().find(|lang| lang.code().eq_ignore_ascii_case(code))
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
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; CATALOGUES.len()] =
            [const { OnceLock::new() }; CATALOGUES.len()];
        BUNDLES[self.0].get_or_init(|| {
            let (code, source) = CATALOGUES[self.0];
            let mut bundle = FluentBundle::new_concurrent(vec![code.parse().expect("a language code")]);
            // The isolation marks have no glyphs, and every language here runs left to right.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(source.to_owned()).expect("a bundled catalogue parses");
            bundle.add_resource(resource).expect("a bundled catalogue names each message once");
            bundle
        })
    }
}
