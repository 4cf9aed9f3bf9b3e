//! Feeds libFuzzer's inputs to the reader named in `FUZZ_READER`. `tests/fuzz/run` builds and starts it.

#![no_main]

mod promises;

use std::sync::LazyLock;

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const AWKWARD_NUMBERS: [&str; 14] = [
    "0",
    "1",
    "2",
    "3",
    "-1",
    "0.000001",
    "0.000002",
    "0.5",
    "50",
    "240",
    "999",
    "999999.999999",
    "1000000",
    "-1000000",
];

static PROMISE: LazyLock<promises::Promise> = LazyLock::new(|| {
    let wanted = std::env::var("FUZZ_READER").unwrap_or_default();
    promises::READERS.into_iter().find(|(name, _)| *name == wanted).expect("FUZZ_READER names a reader").1
});

fuzz_target!(|bytes: &[u8]| PROMISE(bytes));

// Random bytes seldom make another valid number, so half of the mutations swap one for an awkward one.
fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    let mut dice = ChaCha8Rng::seed_from_u64(seed.into());
    let is_numeral = |byte: &u8| byte.is_ascii_digit() || b".-".contains(byte);
    let mut runs: Vec<_> = bytes[..size].chunk_by(|a, b| is_numeral(a) == is_numeral(b)).collect();
    let number = runs.iter_mut().filter(|run| run.iter().any(u8::is_ascii_digit)).choose(&mut dice);
    let Some(number) = number.filter(|_| dice.random()) else { return fuzzer_mutate(bytes, size, most) };
    *number = AWKWARD_NUMBERS.choose(&mut dice).unwrap().as_bytes();
    let mut changed = runs.concat();
    changed.truncate(most);
    bytes[..changed.len()].copy_from_slice(&changed);
    changed.len()
});
