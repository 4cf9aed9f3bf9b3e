//! Chance that a saved game can rely on.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The `index`th draw from `seed`, as a whole number from 0 to `most`.
///
/// A state holds only the index, so it stays small. The scaling is written here because `rand`
/// may change how it samples a range, and saved games must not change with it.
pub(super) fn draw(seed: u32, index: u32, most: i64) -> i64 {
    let mut generator = ChaCha8Rng::seed_from_u64(seed.into());
    generator.set_stream(index.into());
    ((i128::from(generator.next_u32()) * i128::from(most + 1)) >> 32) as i64
}
