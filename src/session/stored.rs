//! What is kept from one run to the next: settings, progress and the last scene.

use super::{Effect, Notice, Preferences, Session, Workbench};
use crate::lesson::Progress;
use crate::scene::{Problem, Scene};
use crate::text::Lang;

const SETTINGS: &str = "settings.toml";
pub const PROGRESS: &str = "progress.toml";
const LAST_SCENE: &str = "last-scene.toml";
pub const STORED: [&str; 3] = [LAST_SCENE, SETTINGS, PROGRESS];

/// What the store holds just now.
#[derive(Clone, Debug, Default)]
pub(super) struct Stored {
    preferences: Preferences,
    progress: Progress,
    scene: Option<Scene>,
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
        } else if name == LAST_SCENE {
            self.stored.scene = Some(Scene::read(bytes)?);
            (self.last_scene, self.notice) = (self.stored.scene.clone(), Some(Notice::LastScene));
        } else {
            self.course.progress = Progress::read(bytes)?;
            self.stored.progress = self.course.progress.clone();
        }
        Ok(())
    }

    /// Keeps the scene against a crash or a careless close. A long game takes a while to write, so this is for
    /// when things have come to rest. A screen that was only looked at replaces nothing.
    pub fn scene_to_store(&mut self) -> Option<Effect> {
        let (scene, untouched) =
            (self.bench.scene(), Workbench { exhibit: self.bench.exhibit, ..Workbench::default() });
        if scene == untouched.scene() || self.stored.scene.as_ref() == Some(&scene) {
            return None;
        }
        Some(Effect::Store { name: LAST_SCENE, text: self.stored.scene.insert(scene).write() })
    }

    /// The effects that bring settings and progress up to date.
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
