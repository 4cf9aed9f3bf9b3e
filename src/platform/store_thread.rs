//! Uses the store on a thread of its own, since waiting for a disk would cost frames.

use std::path::PathBuf;
use std::sync::mpsc::{Sender, channel};
use std::thread::JoinHandle;

use super::store::Store;
use crate::session::{Command, Update};

/// Dropping it waits for what is still to be written.
pub struct StoreThread(Option<(Sender<Update>, JoinHandle<()>)>);

impl StoreThread {
    pub fn new(mut store: Store<PathBuf>, answer: impl Fn(Command) + Send + 'static) -> Self {
        let (sender, updates) = channel();
        let thread = std::thread::spawn(move || updates.iter().flat_map(|update| store.keep(update)).for_each(answer));
        Self(Some((sender, thread)))
    }

    pub fn keep(&self, update: Update) {
        if let Some((sender, _)) = &self.0 {
            _ = sender.send(update);
        }
    }
}

impl Drop for StoreThread {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            _ = thread.join();
        }
    }
}
