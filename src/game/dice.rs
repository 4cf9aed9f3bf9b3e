//! Chance that a saved game or a worksheet can rely on: a seed gives the same numbers next year.

use std::ops::RangeInclusive;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub struct Dice(ChaCha8Rng);

impl Dice {
    /// A game takes a new `stream` for each roll, so that its state holds only a count.
    pub fn new(seed: u32, stream: u64) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed.into());
        generator.set_stream(stream);
        Self(generator)
    }

    /// Scaled here, because `rand` may change how it samples a range.
    pub fn roll(&mut self, range: RangeInclusive<i64>) -> i64 {
        range.start() + ((i64::from(self.0.next_u32()) * (range.end() - range.start() + 1)) >> 32)
    }

    pub fn toss(&mut self) -> bool {
        self.roll(0..=1) == 1
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll(0..=choices.len() as i64 - 1) as usize]
    }

    pub fn shuffled<T, const N: usize>(&mut self, mut items: [T; N]) -> [T; N] {
        for last in (1..N).rev() {
            items.swap(last, self.roll(0..=last as i64) as usize);
        }
        items
    }
}
