//! What the desktop makes of a file dialog's answers.

use std::fs;
use std::path::Path;

use nearmiss::platform::files::place_to_save;
use nearmiss::session::{Action, Command, Effect, Export, Screen, Session};
use nearmiss::text::Lang;

#[test]
fn a_saved_file_gets_its_ending_and_replaces_nothing_unasked() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.toml"), "").unwrap();
    for (typed, offered, place) in [
        (&["new"][..], &["pong.toml"][..], Some("new.toml")),
        (&["week 1.2"], &["pong.toml"], Some("week 1.2.toml")),
        (&["old.toml"], &["pong.toml"], Some("old.toml")),
        (&["NEW.TOML"], &["pong.toml"], Some("NEW.TOML")),
        (&["old", "old.toml"], &["pong.toml", "old.toml"], Some("old.toml")),
        (&["old", "other"], &["pong.toml", "old.toml"], Some("other.toml")),
        (&["old"], &["pong.toml", "old.toml"], None),
    ] {
        let (mut answers, mut suggestions) = (typed.iter(), Vec::new());
        let chosen = place_to_save(Path::new("pong.toml"), |suggested| {
            suggestions.push(suggested.file_name().unwrap().to_str().unwrap().to_owned());
            answers.next().map(|name| folder.path().join(name))
        });
        assert_eq!(suggestions, offered);
        assert_eq!(chosen, place.map(|name| folder.path().join(name)));
    }
}

#[test]
fn every_kind_of_saved_file_has_a_name_for_the_dialogs_filter() {
    let mut session = Session::default();
    session.apply(Command::Show(Screen::Pong));
    let exports = [Export::Picture, Export::Frames, Export::Worksheet, Export::Summary].map(Command::Export);
    for command in exports.into_iter().chain([Action::Save.into()]) {
        let Some(Effect::Save { name, .. }) = session.apply(command) else { panic!("nothing saved") };
        let label = Lang::default().format(&format!("file-kind-{}", name.rsplit('.').next().unwrap()), &[]);
        assert!(!label.contains("file-kind"), "{name}");
    }
}
