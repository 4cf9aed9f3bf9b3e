//! Links: what goes in comes out, and whatever else is refused with a reason.

use std::time::{Duration, Instant};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use eframe::egui::Event;
use miniz_oxide::deflate::compress_to_vec_zlib;
use nearmiss::cli::{self, Outcome};
use nearmiss::document::link::{self, LARGEST_DOCUMENT, LONGEST_FRAGMENT};
use nearmiss::session::{Command, Effect, Medium, Notice, Session, Start};
use nearmiss::text::{Lang, Message};
use proptest::prelude::*;
use rand::{Rng, SeedableRng};

use crate::support::*;
use crate::user::User;

/// People have links like this one in their notes. It must open for ever: never change it.
const PINNED: &str = "nearmiss.html#v1.eNpLyy_KTSxRsFUw5OKKLijKT0qN5SoqzUkFiiilViQmlyhxJWcWJYMFos1M9Ex0FEx1FAwNYrmKU9NzU_NAWqNNweIGQCkwAyxbkloAlDLlAgBjyhoe";
const PINNED_DOCUMENT: &str = include_str!("../fixtures/format-1/probe-edge.toml");

fn refusal(link: &str) -> String {
    link::unpack(link).unwrap_err().text(Lang::default())
}

fn started_on(link: &str) -> Session {
    let Ok(Outcome::OpenWindow(start, None)) = cli::run(["nearmiss", link].map(Into::into), &mut Vec::new()) else {
        panic!("no window for {link}")
    };
    let mut session = Session::default();
    session.start_on(start.unwrap());
    session
}

#[test]
fn the_pinned_link_opens_as_an_argument_and_when_pasted() {
    assert_eq!(started_on(PINNED).document(), PINNED_DOCUMENT);
    let mut user = User::new();
    user.0.event(Event::Paste(PINNED.to_owned()));
    assert_eq!(user.wait(2).session().document(), PINNED_DOCUMENT);
}

#[test]
fn a_copied_link_holds_the_game_or_the_lesson_page() {
    let lesson_page = "format = 1\ncourse_lesson = \"03-triangle\"\nstart_page = 2\n";
    for document in [include_str!("../fixtures/format-1/pong.toml"), lesson_page] {
        let mut sender = Session::default();
        sender.apply(load("sent.toml", document));
        let share = Command::Share(Medium::Link, sender.most_sharing());
        let Some(Effect::CopyLink { fragment, .. }) = sender.apply(share) else { panic!("no link") };
        let mut receiver = Session::default();
        receiver.start_on(Start::Link(fragment));
        assert_eq!(receiver.document(), document);
    }
}

#[test]
fn a_bad_link_gets_a_message_and_the_start_screen() {
    for link in [&PINNED[..50], &format!("#{}", link::pack("format = 1\n[nothing]").unwrap())] {
        let session = started_on(link);
        assert!(matches!(session.notice, Some(Notice::Error(_))), "{link}");
        assert_eq!(session.document(), Session::default().document());
    }
}

#[test]
fn any_address_will_do_and_lines_may_be_broken() {
    let (_, fragment) = PINNED.split_once('#').unwrap();
    let (head, tail) = fragment.split_at(30);
    for link in [
        fragment.to_owned(),
        format!("#{fragment}"),
        format!("https://school.example/a.html?class=7#{fragment}"),
        format!(" file:///C:/C# notes/nearmiss.html#{head}\r\n {tail}\n"),
    ] {
        assert_eq!(link::unpack(&link).unwrap(), PINNED_DOCUMENT.as_bytes(), "{link}");
    }
}

#[test]
fn a_link_that_is_cut_short_anywhere_is_damaged() {
    for length in 0..PINNED.len() {
        assert!(refusal(&PINNED[..length]).contains("damaged"), "{length}");
    }
}

#[test]
fn a_changed_character_never_gives_another_document() {
    for index in 0..PINNED.len() {
        for wrong in ["A", "z", "_", "%", "ж"] {
            let link = [&PINNED[..index], wrong, &PINNED[index + 1..]].concat();
            assert!(link::unpack(&link).ok().is_none_or(|bytes| bytes == PINNED_DOCUMENT.as_bytes()), "{link}");
        }
    }
}

#[test]
fn a_later_version_asks_for_a_newer_program() {
    assert!(refusal(&PINNED.replace("#v1.", "#v2.")).contains("newer"));
}

#[test]
fn oversized_links_are_refused_quickly() {
    let long = format!("#v1.{}", "A".repeat(50 * LONGEST_FRAGMENT));
    let swelling = format!("#v1.{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&vec![b' '; 32 << 20], 6)));
    assert!(swelling.len() < LONGEST_FRAGMENT);
    let started = Instant::now();
    assert!(refusal(&long).contains("too large") && refusal(&swelling).contains("too large"));
    assert!(started.elapsed() < Duration::from_secs(1));
}

#[test]
fn nothing_is_packed_that_would_not_unpack() {
    let largest = " ".repeat(LARGEST_DOCUMENT);
    assert_eq!(link::unpack(&link::pack(&largest).unwrap()).unwrap(), largest.as_bytes());
    let mut noise = vec![0; LONGEST_FRAGMENT];
    rand_chacha::ChaCha8Rng::seed_from_u64(1).fill_bytes(&mut noise);
    for document in [largest + " ", URL_SAFE_NO_PAD.encode(noise)] {
        assert_eq!(link::pack(&document), Err(Message::new("error-too-large-to-share")));
    }
}

#[test]
fn other_text_is_not_taken_for_a_link() {
    assert!(link::is_link(PINNED) && link::is_link("#v2.?"));
    for text in ["v1.toml", "lesson#2.toml", "https://school.example/#video.1", "170", ""] {
        assert!(!link::is_link(text), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_text_comes_back_and_travels_as_plain_characters(characters in any::<Vec<char>>()) {
        let document = format!("</script><!-- {}", String::from_iter(characters));
        let fragment = link::pack(&document).unwrap();
        prop_assert!(fragment.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c)));
        prop_assert_eq!(link::unpack(&fragment).unwrap(), document.as_bytes());
    }
}
