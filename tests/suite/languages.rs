//! Every language has every word, and every theme can be read.

use std::collections::BTreeSet;
use std::fs;

use nearmiss::document::lesson::{Kind, Words, course};
use nearmiss::figure::{Palette, Tone};
use nearmiss::text::Lang;

use crate::proofs::assert_typesets;
use crate::support::nearmiss;
use crate::user::User;

/// Each message's key, with the variables that it uses.
fn messages(lang: Lang) -> BTreeSet<(String, BTreeSet<String>)> {
    let files = fs::read_dir(format!("assets/text/{}", lang.original().code())).unwrap();
    let source: String = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let joined = source.replace("\n    ", " ");
    let entries = joined.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(" ="));
    let variables =
        |text: &str| text.split("{ $").skip(1).map(|rest| rest.split(' ').next().unwrap().to_owned()).collect();
    entries.filter(|(key, _)| !key.starts_with("uses-")).map(|(key, text)| (key.to_owned(), variables(text))).collect()
}

#[test]
fn every_language_has_every_message_and_the_glyphs_for_it() {
    let english = messages(Lang::default());
    assert!(english.len() > 500);
    for lang in Lang::all() {
        assert_eq!(
            messages(lang).symmetric_difference(&english).collect::<Vec<_>>(),
            Vec::<&(_, _)>::new(),
            "{}",
            lang.code()
        );
        for (key, variables) in &english {
            assert_typesets(
                &lang.format(key, &variables.iter().map(|name| (name.as_str(), "1".to_owned())).collect::<Vec<_>>()),
            );
        }
    }
}

#[test]
fn every_text_of_the_course_is_in_every_language() {
    for lesson in course() {
        let mut texts: Vec<&Words> = vec![&lesson.title, &lesson.hook, &lesson.notes];
        for page in &lesson.pages {
            texts.extend(page.title.iter().chain([&page.text]));
            let Some(task) = &page.task else { continue };
            texts.extend(task.hints.iter().chain([&task.prompt, &task.done]));
            match &task.kind {
                Kind::Predict { wrong, .. } => texts.extend(wrong.iter().map(|(_, reply)| reply)),
                Kind::Drag { wrong, .. } => texts.extend(wrong.iter().map(|(_, reply)| reply)),
                Kind::Step { wrong, .. } => texts.extend(wrong.iter().map(|(_, reply)| reply)),
                Kind::Choose { choices, .. } => {
                    texts.extend(choices.iter().flat_map(|choice| [&choice.text, &choice.reply]))
                }
                Kind::Number { wrong, .. } => texts.extend(wrong.iter().map(|(_, reply)| reply)),
                Kind::Diagram | Kind::Why | Kind::Code(_) => {}
            }
        }
        assert!(
            lesson.game.is_some() || lesson.pages.last().unwrap().title.is_none(),
            "{} does not end with its rule",
            lesson.id
        );
        for (words, lang) in texts
            .into_iter()
            .filter(|words| !words.is_empty())
            .flat_map(|words| Lang::all().map(move |lang| (words, lang)))
        {
            assert_typesets(
                words.only(lang).unwrap_or_else(|| panic!("{} lacks {} for {words:?}", lesson.id, lang.code())),
            );
        }
    }
}

#[test]
fn the_language_switches_live_and_numbers_follow_it() {
    let mut user = User::new();
    user.type_into("cx", "170.5").click("Menu").click("Svenska").sees("29,5");
    user.type_into("cx", "169.5").sees("30,5").type_into("cx", "168,5").sees("31,5");
    assert!(
        nearmiss("explain --circle 60 170.5 50 --segment 100 200 180 200 --lang sr")
            .unwrap()
            .contains("O(60; 170,5) ↦ O′(170,5; 60)")
    );
}

#[test]
fn serbian_in_latin_letters_has_no_cyrillic_but_the_users_own() {
    let is_cyrillic = |letter: char| ('\u{400}'..'\u{500}').contains(&letter);
    let mut user = User::new();
    user.click("Menu").click("Srpski").click("Lekcije").sees("3. Trougao").click("1. ");
    assert!(!user.everything_said().contains(is_cyrillic), "{}", user.everything_said());
    let refusal = nearmiss("explain --circle три 0 1 --point 0 0 --lang sr-Latn").unwrap_err();
    assert!(refusal.contains("„три“ nije broj."), "{refusal}");
}

#[test]
fn a_first_start_follows_the_systems_language() {
    for (tags, code) in [
        (&["sr_RS.UTF-8"][..], "sr"),
        (&["fi-FI", "sv-FI"], "sv"),
        (&["sr-Latn-RS"], "sr-Latn"),
        (&["sr_RS.UTF-8@latin"], "sr-Latn"),
        (&["hr-HR"], "sr-Latn"),
        (&["bs"], "sr-Latn"),
        (&["nb", "da"], "en"),
        (&[], "en"),
    ] {
        assert_eq!(
            nearmiss::session::Session::speaking(tags.iter().map(|tag| tag.to_string())).preferences.lang.code(),
            code
        );
    }
}

#[test]
fn text_has_enough_contrast_in_every_theme() {
    use Tone::*;
    let on_cards = [Ink, Muted, Circle, Across, Bound, Miss, Touch, Overlap]
        .into_iter()
        .flat_map(|ink| [Paper, Inset, Lit].map(|ground| (ink, ground)));
    let washes = [
        (Miss, MissWash),
        (Touch, TouchWash),
        (Overlap, OverlapWash),
        (Circle, Chosen),
        (Muted, Desk),
        (Paper, Circle),
        (Paper, Overlap),
    ];
    let under_ink = [MissWash, TouchWash, OverlapWash, Chosen, Hairline, Sky].map(|ground| (Ink, ground));
    let pairs: Vec<_> = on_cards.chain(washes).chain(under_ink).collect();
    for (palette, least) in [(Palette::Light, 4.5), (Palette::Dark, 4.5), (Palette::HighContrast, 7.0)] {
        let luminance = |tone| {
            let linear = palette
                .rgb(tone)
                .map(|byte| f64::from(byte) / 255.0)
                .map(|c| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) });
            0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05
        };
        for (ink, ground) in &pairs {
            let ratio = luminance(*ink) / luminance(*ground);
            assert!(ratio.max(1.0 / ratio) >= least, "{ink:?} on {ground:?} in {palette:?}: {ratio}");
        }
    }
}
