//! Undo and redo, as snapshots.

const DEPTH: usize = 100;

#[derive(Clone, Debug)]
pub struct History<T> {
    earlier: Vec<T>,
    later: Vec<T>,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { earlier: Vec::new(), later: Vec::new() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Back,
    Forward,
}

impl Direction {
    /// The next index this way among `count`, staying put at either end.
    pub fn from(self, index: usize, count: usize) -> usize {
        match self {
            Self::Back => index.saturating_sub(1),
            Self::Forward => (index + 1).min(count.saturating_sub(1)),
        }
    }
}

impl<T> History<T> {
    /// Notes how things were just before a change.
    pub fn record(&mut self, before: T) {
        if self.earlier.len() == DEPTH {
            self.earlier.remove(0);
        }
        self.earlier.push(before);
        self.later.clear();
    }

    pub fn can_go(&self, direction: Direction) -> bool {
        !if direction == Direction::Back { &self.earlier } else { &self.later }.is_empty()
    }

    /// The snapshot to return to. `replaced` gives what that snapshot will replace.
    pub fn go(&mut self, direction: Direction, replaced: impl FnOnce(&T) -> T) -> Option<T> {
        let (from, to) = match direction {
            Direction::Back => (&mut self.earlier, &mut self.later),
            Direction::Forward => (&mut self.later, &mut self.earlier),
        };
        let snapshot = from.pop()?;
        to.push(replaced(&snapshot));
        Some(snapshot)
    }
}
