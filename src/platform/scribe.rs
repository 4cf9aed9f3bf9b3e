//! Uses the store on a thread of its own, since waiting for a disk would cost frames.

use std::path::PathBuf;
use std::sync::mpsc::{Sender, channel};
use std::thread::JoinHandle;

use super::store::Store;
use crate::session::Command;

type Errand = Box<dyn FnOnce(&mut Store<PathBuf>) -> Option<Command> + Send>;

/// Dropping it waits for what is still to be written.
pub struct Scribe(Option<(Sender<Errand>, JoinHandle<()>)>);

impl Scribe {
    pub fn new(mut store: Store<PathBuf>, answer: impl Fn(Command) + Send + 'static) -> Self {
        let (sender, errands) = channel::<Errand>();
        let thread =
            std::thread::spawn(move || errands.iter().filter_map(|errand| errand(&mut store)).for_each(answer));
        Self(Some((sender, thread)))
    }

    pub fn run(&self, errand: impl FnOnce(&mut Store<PathBuf>) -> Option<Command> + Send + 'static) {
        if let Some((sender, _)) = &self.0 {
            _ = sender.send(Box::new(errand));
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
