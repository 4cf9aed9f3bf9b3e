//! The fuzzer's promises, on the inputs that it starts from and on slightly damaged files.

#[path = "../fuzz/promises.rs"]
pub mod promises;

use std::fs;

use nearmiss::session::{Command, GameCommand, Notice, Screen, Session};
use nearmiss::text::Lang;
use proptest::prelude::*;

use crate::support::*;

fn cases(reader: &str) -> impl Iterator<Item = Vec<u8>> + use<> {
    let mut paths: Vec<_> =
        fs::read_dir(format!("tests/fuzz/cases/{reader}")).unwrap().map(|file| file.unwrap().path()).collect();
    paths.sort();
    paths.into_iter().map(|path| fs::read(path).unwrap())
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn readers_keep_their_promises_on_damaged_input(at: prop::sample::Index, junk in prop::sample::select(&["", "0", "-", "9999", "e9", ".", "]", "\n", "\"", "é"]), cut in 0..4_usize) {
        for (reader, promise) in promises::READERS {
            for mut bytes in cases(reader) {
                let start = at.index(bytes.len());
                bytes.splice(start..bytes.len().min(start + cut), junk.bytes());
                promise(&bytes);
            }
        }
    }
}

#[test]
fn readers_keep_their_promises_on_every_kept_case() {
    for (reader, promise) in promises::READERS {
        cases(reader).for_each(|bytes| promise(&bytes));
    }
}

#[test]
fn a_frame_beyond_the_largest_number_stays_in_its_game() {
    let mut session = Session::default();
    session.open(scene("[pong]\nrule = 'textbook'\nheading = 'up-right'\nspeed = 1000000"));
    session.apply(GameCommand::RunTo(1).into());
    session.apply(Command::OpenInProbe);
    assert!(
        matches!(&session.notice, Some(Notice::Error(message)) if message.text(Lang::default()).contains("±1000000"))
    );
    assert_eq!(session.screens.screen, Screen::Pong);
}
