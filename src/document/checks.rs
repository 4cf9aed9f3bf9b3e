//! What is slow to check in a file, kept apart from reading it so that a long lesson can open first.

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;

use super::reader::{Problem, Read};
use crate::job::Job;
use crate::sorting::Sorting;
use crate::text::Message;

const MOST_NOTES: usize = 100;
/// How many slices a file may keep its reader waiting: about a sixth of a second.
const HEAD_START: u32 = 1500;

/// Refuses the file, or else gives notes on it.
type Check = Pin<Box<dyn Future<Output = Read<Vec<Problem>>>>>;
/// The same in whole sentences.
type Notes = Result<Vec<Message>, Message>;

#[derive(Default)]
pub struct Checks {
    pub(super) notes: Vec<Problem>,
    slow: Vec<Check>,
}

impl Checks {
    pub(super) fn note(&mut self, note: Problem) {
        if self.notes.len() < MOST_NOTES {
            self.notes.push(note);
        }
    }

    pub(super) fn add(&mut self, check: impl Future<Output = Read<Vec<Problem>>> + 'static) {
        self.slow.push(Box::pin(check));
    }

    /// Gives all the notes, in the order of their lines.
    pub async fn run(mut self) -> Read<Vec<Problem>> {
        for check in std::mem::take(&mut self.slow) {
            check.await?.into_iter().for_each(|note| self.note(note));
        }
        self.notes.order_by_key(|note| note.line);
        Ok(self.notes)
    }
}

/// The checks of a file that has been opened.
#[derive(Clone, Debug)]
pub enum Checking {
    Done(Vec<Message>),
    Going(Rc<RefCell<Job<Notes>>>),
}

impl Default for Checking {
    fn default() -> Self {
        Self::Done(Vec::new())
    }
}

impl Checking {
    /// Goes as far as can be waited for, which for most files is to the end.
    pub fn start(work: impl Future<Output = Notes> + 'static) -> Result<Self, Message> {
        let mut checking = Self::Going(Rc::new(Job::new(work).into()));
        (0..HEAD_START).try_for_each(|_| checking.advance())?;
        Ok(checking)
    }

    pub fn is_going(&self) -> bool {
        matches!(self, Self::Going(_))
    }

    /// Does one slice, if any is left.
    pub fn advance(&mut self) -> Result<(), Message> {
        let Self::Going(job) = self else { return Ok(()) };
        let Some(outcome) = job.borrow_mut().advance() else { return Ok(()) };
        *self = Self::default();
        outcome.map(|notes| *self = Self::Done(notes))
    }

    /// Gives the notes.
    pub fn finish(mut self) -> Notes {
        loop {
            match self {
                Self::Done(notes) => return Ok(notes),
                Self::Going(_) => self.advance()?,
            }
        }
    }
}
