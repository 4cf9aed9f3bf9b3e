//! What is kept between runs, and what a crash, a failing disk or a second window does to it.

use std::fs;
use std::path::Path;

use eframe::egui::{Event, Key, Modifiers};
use nearmiss::document::Document;
use nearmiss::document::lesson::{Progress, course};
use nearmiss::document::link;
use nearmiss::document::reader::LARGEST_FILE;
use nearmiss::document::scene::gallery::symptoms;
use nearmiss::document::scene::{ProbeKind, Scene};
use nearmiss::game::{Button, Input};
use nearmiss::platform::files;
use nearmiss::session::{Command, GameCommand, LessonCommand, Preferences, ProbeCommand, Screen, Session};
use nearmiss::text::Lang;

use crate::support::{against_segment, load, pong_scene, scene};
use crate::user::User;

impl User {
    fn take_a_hint(&mut self, lesson: usize) -> &mut Self {
        self.send(LessonCommand::Open(course()[lesson].clone())).send(LessonCommand::Hint)
    }

    fn hints_taken(&mut self) -> [u32; 3] {
        [0, 1, 2].map(|lesson| self.session().course.progress.task(&course()[lesson], 0).hints)
    }

    fn follow(&mut self, table: &str) -> &mut Self {
        self.send(Command::OpenLink(link::pack(&scene(table).write()).unwrap()))
    }

    /// Each scene and game, and the page in hand, as it reads.
    fn tour(&mut self) -> Vec<String> {
        let probes = ProbeKind::all().map(|kind| ProbeCommand::Choose(kind).into());
        let screens = [Command::Show(Screen::Flappy), Command::Show(Screen::Pong), Command::ShowLessons];
        let stops = [Command::Show(Screen::Probe)].into_iter().chain(probes).chain(screens);
        stops
            .map(|stop| format!("{} {:?}", self.send(stop).everything_said(), self.session().shown().probe.view()))
            .collect()
    }
}

#[test]
fn every_scene_both_games_and_the_page_in_hand_come_back_after_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::at(folder.path());
    for kind in ProbeKind::all() {
        user.send(ProbeCommand::Choose(kind)).press(Key::ArrowUp).press(Key::PageDown).press(Key::Plus);
    }
    user.click("Flappy")
        .chord(Modifiers::SHIFT, Key::Period)
        .click("Previous frame")
        .click("Pong")
        .click("Settings")
        .click("Tiny court");
    user.press(Key::Period).press(Key::Period).click("Lessons").click("4. ").drag((100.0, 140.0), (150.0, 110.0));
    user.click("Hint").sees("1 of 5").rest();

    let mut next = User::at(folder.path());
    assert_eq!(next.session().notice, None);
    next.sees("1 of 5");
    next.tour().into_iter().zip(user.tour()).for_each(|(after, before)| assert_eq!(after, before));
}

#[test]
fn looking_at_one_screen_or_opening_a_frame_replaces_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::at(folder.path());
    user.type_into("r", "41").click("Vertical edge").click("Rectangle").type_into("w", "77");
    user.click("Flappy").send(GameCommand::Seek(0)).send(GameCommand::RunTo(30)).click("Open in Probe").rest();

    let mut next = User::at(folder.path());
    next.click("Flappy").sees("Frame 30").click("Probe").send(ProbeCommand::Choose(ProbeKind::Vertical));
    assert_eq!(next.shapes(), against_segment("170 60 41", "200 100 200 180"));
}

#[test]
fn a_link_puts_the_work_that_was_there_aside_and_its_own_changes_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let (own, linked) = (against_segment("170 60 41", "200 100 200 180"), "[probe]\ncircle = [1, 2, 3]");
    let mut user = User::at(folder.path());
    // A link that was only looked at is nobody's work.
    user.type_into("r", "41").follow("[probe]\ncircle = [7, 7, 7]").sees("Earlier work").follow(linked);
    user.does_not_see("Earlier work").type_into("cx", "90").rest();

    let mut next = User::at(folder.path());
    assert_eq!(next.shapes(), against_segment("90 2 3", "200 100 200 180"));
    next.click("Menu").click("Earlier work").does_not_see("cx = 7").click("Vertical edge cx = 170").rest();
    assert_eq!(next.shapes(), own);

    let mut last = User::at(folder.path());
    assert_eq!(last.shapes(), own);
    last.follow(linked).type_into("cy", "5").rest();
    let mut after = User::at(folder.path());
    assert_eq!(after.press(Key::R).shapes(), against_segment("1 2 3", "200 100 200 180"));
    after.click("Menu").click("Earlier work").sees("cx = 90").sees("r = 41");
}

#[test]
fn only_the_latest_twenty_pieces_of_earlier_work_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::at(folder.path());
    for r in 1..=25 {
        user.send(ProbeCommand::Type("r", nearmiss::geometry::Num::whole(r))).follow("[probe]");
    }
    user.rest();
    let names = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    assert_eq!(names.filter(|name| name.starts_with("earlier-")).count(), 20);
    User::at(folder.path()).click("Menu").click("Earlier work").sees("r = 25,").sees("r = 6,").does_not_see("r = 5,");
}

#[test]
fn a_teachers_own_lesson_and_a_mystery_come_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::at(folder.path());
    user.send(Command::Investigate { symptom: symptoms()[3], mystery: Some(1) }).press(Key::H);
    user.send(load("own.toml", include_bytes!("../fixtures/format-1/lesson.toml")));
    user.start_typing("Answer", "7").0.event(Event::WindowFocused(false));
    user.wait(1);

    let mut next = User::at(folder.path());
    assert_eq!(next.attempt().typed[0], "7");
    next.click("All lessons").sees("A smaller circle").click("Probe").sees("Mystery rule").sees("What do you think?");
    next.sees("A circle right inside").does_not_see("Edges only");
}

#[test]
fn two_windows_keep_each_others_progress_settings_and_scenes() {
    let folder = tempfile::tempdir().unwrap();
    let [mut one, mut other] = [0, 1].map(|_| User::at(folder.path()));
    one.type_into("r", "41").rest().take_a_hint(0).click("Lessons").click("All lessons").click("Teacher mode");
    // Neither is told that it has come to the front.
    other.type_into("r", "42").rest().take_a_hint(1).click("Menu").click("Svenska");
    one.take_a_hint(2);
    let mut next = User::at(folder.path());
    assert_eq!([one.hints_taken(), next.hints_taken()], [[1, 1, 1]; 2]);
    assert_eq!((next.session().preferences.lang.code(), next.session().preferences.is_teacher), ("sv", true));
    assert_eq!(next.shapes(), against_segment("170 60 42", "200 100 200 180"));
    next.click("Meny").click("Tidigare arbete").sees("r = 41");

    one.send(Command::ResetForNextPupil);
    other.send(LessonCommand::Sign("Desk 5".into()));
    assert_eq!([other.hints_taken(), User::at(folder.path()).hints_taken()], [[0, 0, 0]; 2]);
}

#[test]
fn a_language_that_was_given_for_one_run_is_not_stored() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::at(folder.path());
    user.session().speak_for_now(Lang::from_tag("sv").unwrap());
    let larger = Preferences { scale: 150, ..user.session().preferences };
    user.send(Command::Prefer(larger));
    assert_eq!(User::at(folder.path()).session().preferences, Preferences { scale: 150, ..Preferences::default() });
}

#[test]
fn a_disk_that_refuses_is_reported_once_and_nothing_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::at(folder.path());
    user.type_into("r", "41").take_a_hint(0).rest();
    let paths = ["progress.toml", "scene-vertical.toml"].map(|name| folder.path().join(name));
    let writable = fs::metadata(&paths[0]).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    paths.iter().for_each(|path| fs::set_permissions(path, read_only.clone()).unwrap());
    user.send(LessonCommand::Open(course()[1].clone())).wait(2).sees("could not be saved").send(LessonCommand::Hint);
    user.take_a_hint(2).click("Probe").type_into("r", "42").rest().does_not_see("could not be saved");
    assert_eq!(User::at(folder.path()).hints_taken(), [1, 0, 0]);

    paths.iter().for_each(|path| fs::set_permissions(path, writable.clone()).unwrap());
    user.send(LessonCommand::Sign("Åsa".into())).click("Pong").rest();
    let mut next = User::at(folder.path());
    assert_eq!((next.hints_taken(), next.shapes()), ([1, 1, 1], against_segment("170 60 42", "200 100 200 180")));
}

#[test]
fn a_crash_in_the_middle_of_a_game_leaves_all_but_three_seconds() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::at(folder.path());
    user.follow("[pong]").press(Key::P).wait(500);
    assert!(user.session().screens.is_playing());
    let mut next = User::at(folder.path());
    assert!(next.session().screens.frame() + 180 >= user.session().screens.frame());
    let frame = next.session().screens.frame();
    next.click("Probe").click("Next").rest();
    User::at(folder.path()).click("Pong").sees(&format!("Frame {frame}"));
}

#[test]
fn the_longest_and_busiest_game_fits_in_a_file() {
    let mut game = pong_scene("");
    let mut dice = nearmiss::game::Dice::new(1, 0);
    let buttons = [Button::LeftUp, Button::LeftDown, Button::RightUp, Button::RightDown];
    let mut any = || buttons.into_iter().fold(Input::NONE, |input, button| input.with(button, dice.toss()));
    game.recording.inputs = (0..nearmiss::timeline::MOST_FRAMES).map(|_| any()).collect();
    let written = Scene::Pong(game.clone()).write();
    assert!(written.len() < LARGEST_FILE / 3);
    assert!(Scene::read(written.as_bytes()) == Ok(Scene::Pong(game)));
    let damaged = Scene::read(written.replace("packed_inputs = \"", "packed_inputs = \"A").as_bytes()).unwrap_err();
    assert!(damaged.cause.text(Lang::default()).contains("damaged"));
}

/// A limit on the size of files kills the program in the middle of its write, or fails that write as a full disk would.
#[cfg(unix)]
#[test]
fn a_save_that_is_cut_short_leaves_the_old_file() {
    for (prelude, exit_code) in [("", None), ("trap '' XFSZ;", Some(1))] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("sheet.html"), "old").unwrap();
        let script = format!(r#"{prelude} ulimit -c 0; ulimit -f 8; exec "$0" worksheet -o sheet.html"#);
        let mut shell = std::process::Command::new("sh");
        let output = shell.args(["-c", &script, env!("CARGO_BIN_EXE_nearmiss")]).current_dir(&folder).output().unwrap();
        assert_eq!(output.status.code(), exit_code);
        assert_eq!(fs::read(folder.path().join("sheet.html")).unwrap(), b"old");
    }
}

#[test]
fn a_failed_save_leaves_the_old_file_and_no_litter() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.toml");
    files::write(&path, b"old").unwrap();
    files::write(&path, b"new").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(files::write(&path, b"newer").unwrap_err().text(Lang::default()).contains("Permission is denied"));
    assert!(files::write(&folder.path().join("absent/game.toml"), b"").is_err());
    assert_eq!((fs::read(&path).unwrap(), fs::read_dir(&folder).unwrap().count()), (b"new".to_vec(), 1));
}

#[test]
fn every_unreadable_file_is_set_aside_and_reported() {
    let folder = tempfile::tempdir().unwrap();
    let stems = ["settings", "progress", "last-scene", "scene-pong", "page", "screen", "earlier-1", "lesson-1"];
    for stem in stems {
        fs::write(folder.path().join(format!("{stem}.toml")), "format = 9\nprecious = true").unwrap();
    }
    let mut user = User::at(folder.path());
    stems.into_iter().for_each(|stem| _ = user.sees(&format!("{stem}.unreadable-1.toml")));
    user.take_a_hint(0).send(LessonCommand::Sign("\"Å\"\n".into())).rest();
    for stem in stems {
        let aside = fs::read_to_string(folder.path().join(format!("{stem}.unreadable-1.toml"))).unwrap();
        assert_eq!(aside, "format = 9\nprecious = true");
    }
    let mut next = User::at(folder.path());
    assert_eq!((next.hints_taken(), next.session().notice.clone()), ([1, 0, 0], None));
    assert_eq!(next.session().course.progress.name, "\"Å\"\n");
}

fn copy_of(fixture: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for entry in fs::read_dir(Path::new("tests/fixtures").join(fixture)).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
    }
    folder
}

#[test]
fn the_folder_that_release_0_1_left_comes_back_whole() {
    let folder = copy_of("stored-0.1");
    let game = Scene::read(&fs::read(folder.path().join("last-scene.toml")).unwrap()).unwrap();
    for _ in 0..2 {
        let mut user = User::at(folder.path());
        user.click("Flappy");
        assert_eq!((user.session().screens.scene(), user.session().preferences.is_teacher), (game.clone(), true));
        user.send(load("own.toml", include_bytes!("../fixtures/format-1/lesson.toml")));
        user.click("All lessons").sees("Does the triangle work at any size? 1 of 2").click("Summary to hand in");
        assert_eq!(user.everything_said().matches("Solved 1 of").count(), 2);
        user.rest();
        assert!(!folder.path().join("last-scene.toml").exists());
    }
}

#[test]
fn a_game_that_release_0_1_stored_past_its_own_limit_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    let rows = (0..170_000).map(|row| format!("    [{0}, {0}, \"left-down\"],\n", 2 * row + 1));
    let text = format!("format = 1\n[pong]\ninputs = [\n{}]\n", rows.collect::<String>());
    assert!(text.len() > LARGEST_FILE);
    fs::write(folder.path().join("last-scene.toml"), text).unwrap();
    for _ in 0..2 {
        assert_eq!(User::at(folder.path()).rest().session().screens.scene().recorded_frames(), 339_999);
    }
}

#[test]
fn stored_files_of_format_1_open_whole() {
    let progress = Progress::read(include_bytes!("../fixtures/format-1/progress.toml")).unwrap();
    let summary = progress.summary(Lang::default());
    assert_eq!(
        summary[0],
        ("3. The triangle".into(), "Solved 1 of 4 • wrong answers 3 • hints 2 • answers shown 1".into())
    );
    assert_eq!((summary[1].0.as_str(), progress.page(&course()[2])), ("A smaller circle", 2));
    let mut session = Session::default();
    session.restore("settings.toml", include_bytes!("../fixtures/format-1/settings.toml")).unwrap();
    assert_eq!(
        (session.preferences.lang.code(), session.preferences.palette.name(), session.preferences.is_teacher),
        ("sr", "dark", true)
    );
    assert!(
        matches!(Document::read(include_bytes!("../fixtures/format-1/lesson.toml")), Ok(Document::Lesson(lesson, 0)) if lesson.task_count() == 2)
    );
}
