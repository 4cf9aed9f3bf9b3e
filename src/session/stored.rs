//! What is kept from one run to the next: settings and progress.

use super::{Effect, Preferences, Session};
use crate::lesson::Progress;
use crate::scene::Problem;
use crate::text::Lang;

const SETTINGS: &str = "settings.toml";
const PROGRESS: &str = "progress.toml";
pub const STORED: [&str; 2] = [SETTINGS, PROGRESS];

/// What the store holds just now.
#[derive(Clone, Debug, Default)]
pub(super) struct Stored {
    preferences: Preferences,
    progress: Progress,
}

impl Session {
    /// For a first start, in the system's language if there are words for it.
    pub fn speaking(tags: impl IntoIterator<Item = String>) -> Self {
        let mut session = Self::default();
        session.preferences.lang = tags.into_iter().find_map(|tag| Lang::from_tag(&tag)).unwrap_or_default();
        session.stored.preferences = session.preferences;
        session
    }

    /// Takes in what was stored under one of the names in [`STORED`].
    pub fn restore(&mut self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        if name == SETTINGS {
            self.preferences = self.preferences.updated_from(bytes)?;
            self.stored.preferences = self.preferences;
        } else {
            self.course.progress = Progress::read(bytes)?;
            self.stored.progress = self.course.progress.clone();
        }
        Ok(())
    }

    /// The effects that bring the store up to date.
    pub fn changes_to_store(&mut self) -> Vec<Effect> {
        let mut effects = Vec::new();
        if self.stored.preferences != self.preferences {
            self.stored.preferences = self.preferences;
            effects.push(Effect::Store { name: SETTINGS, text: self.preferences.write() });
        }
        if self.stored.progress != self.course.progress {
            self.stored.progress = self.course.progress.clone();
            effects.push(Effect::Store { name: PROGRESS, text: self.course.progress.write() });
        }
        effects
    }
}
