//! Writes to the store on a thread of its own, since waiting for a disk would cost frames.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::mpsc::{Sender, channel};
use std::thread::JoinHandle;

use super::store::Store;
use crate::text::Message;

/// A name, and what to keep under it.
type Entry = (&'static str, String);

/// Dropping it waits for what is still to be written.
pub struct Scribe(Option<(Sender<Entry>, JoinHandle<()>)>);

impl Scribe {
    pub fn new(store: Store<PathBuf>, complain: impl Fn(Message) + Send + 'static) -> Self {
        let (sender, texts) = channel();
        let thread = std::thread::spawn(move || {
            let mut has_complained = false;
            while let Ok(first) = texts.recv() {
                let latest: BTreeMap<&str, String> = std::iter::once(first).chain(texts.try_iter()).collect();
                let failure =
                    latest.iter().fold(None, |failure, (name, text)| store.keep(name, text).err().or(failure));
                // A disk that stays full is reported once, and not at every click.
                let was_failing = std::mem::replace(&mut has_complained, failure.is_some());
                failure.filter(|_| !was_failing).into_iter().for_each(&complain);
            }
        });
        Self(Some((sender, thread)))
    }

    pub fn keep(&self, name: &'static str, text: String) {
        if let Some((sender, _)) = &self.0 {
            _ = sender.send((name, text));
        }
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            _ = thread.join();
        }
    }
}
