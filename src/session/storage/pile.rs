//! The latest few documents of a kind. Each is stored under a name of its own, so windows can add to one pile.

use std::sync::Arc;

use crate::document::Document;
use crate::document::scene::fingerprint;

/// When it is full, the oldest goes.
const MOST: usize = 20;

#[derive(Clone, Debug, Default)]
pub struct Pile {
    /// The newest first.
    entries: Vec<(String, Arc<Document>)>,
}

impl Pile {
    /// A name that sorts after all of `taken`.
    pub fn next_name<'a>(prefix: &str, taken: impl IntoIterator<Item = &'a String>, text: &str) -> String {
        let number = |name: &String| name.strip_prefix(prefix)?.split('-').next()?.parse::<u32>().ok();
        let last = taken.into_iter().filter_map(number).max().unwrap_or(0);
        format!("{prefix}{:08}-{}.toml", last.saturating_add(1), fingerprint(text))
    }

    pub fn entries(&self) -> &[(String, Arc<Document>)] {
        &self.entries
    }

    pub(in crate::session) fn add(&mut self, prefix: &str, document: Document) {
        let name = Self::next_name(prefix, self.entries.iter().map(|(name, _)| name), &document.write());
        self.insert(name, document.into());
    }

    pub(in crate::session) fn insert(&mut self, name: String, document: Arc<Document>) {
        self.entries.retain(|(_, known)| *known != document);
        self.entries.insert(self.entries.partition_point(|(newer, _)| *newer > name), (name, document));
        self.entries.truncate(MOST);
    }

    pub(in crate::session) fn remove(
        &mut self,
        mut is_unwanted: impl FnMut(&str, &Document) -> bool,
    ) -> Vec<Arc<Document>> {
        let removed = self.entries.extract_if(.., |(name, document)| is_unwanted(name, document));
        removed.map(|(_, document)| document).collect()
    }
}
