//! When the work is stored: once it has come to rest, and now and then if it never does.

use crate::session::{Effect, Session};

const REST_SECONDS: f64 = 0.4;
/// How much of a game that never rests a crash can cost.
const MOST_SECONDS_UNSTORED: f64 = 3.0;

/// When the work may first and last have changed since it was stored.
#[derive(Clone, Debug)]
pub(super) struct Autosave(Option<[f64; 2]>);

/// What a session starts on may have come from a link.
impl Default for Autosave {
    fn default() -> Self {
        Self(Some([0.0; 2]))
    }
}

impl Session {
    /// What is due to be stored at `now`, and in how many seconds to ask again.
    pub fn autosave(&mut self, now: f64, may_have_changed: bool) -> (Option<Effect>, Option<f64>) {
        let Autosave(changes) = &mut self.stored.autosave;
        if may_have_changed {
            *changes = Some([changes.map_or(now, |[first, _]| first), now]);
        }
        let wait = changes.map(|[first, last]| (last + REST_SECONDS).min(first + MOST_SECONDS_UNSTORED) - now);
        match changes.take_if(|_| wait.is_some_and(|wait| wait <= 0.0)) {
            Some(_) => (self.work_to_store(), None),
            None => (None, wait),
        }
    }
}
