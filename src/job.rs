//! Long work that can be done a slice at a time, so that no frame waits for it. The slicing never changes a result.

use std::cell::Cell;
use std::fmt;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// About a tenth of a millisecond, in the evaluator's steps.
pub const SLICE: u64 = 20_000;

thread_local!(static SPENT: Cell<u64> = const { Cell::new(0) });

pub struct Job<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Job<T> {
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Does one slice. It must not be called again once it has given the result.
    pub fn advance(&mut self) -> Option<T> {
        advance(self.0.as_mut())
    }
}

impl<T> fmt::Debug for Job<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Job")
    }
}

fn advance<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Does all of it now.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = advance(work.as_mut()) {
            return result;
        }
    }
}

/// Counts work that has been done, and ends as many slices as that fills. A count of slices thus measures work.
pub async fn spent(steps: u64) {
    let total = SPENT.get() + steps;
    SPENT.set(total % SLICE);
    let mut filled = 0..total / SLICE;
    std::future::poll_fn(|_| if filled.next().is_some() { Poll::Pending } else { Poll::Ready(()) }).await
}
