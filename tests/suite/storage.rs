//! What is kept between runs, and what a crash, a failing disk or a second window does to it.

use std::fs;
use std::path::Path;

use eframe::egui::{Context, Event, Pos2, RawInput, Rect, vec2};
use nearmiss::lesson::{Document, Progress, course};
use nearmiss::platform::files;
use nearmiss::platform::store::Store;
use nearmiss::scene::Scene;
use nearmiss::session::{
    Command, Effect, Exhibit, GameCommand, LessonCommand, Notice, Preferences, ProbeCommand, Session,
};
use nearmiss::text::Lang;
use nearmiss::ui::Window;

use crate::user::User;

/// The real panes and the real store, as the platform joins them.
struct Program {
    context: Context,
    window: Window,
    store: Store<std::path::PathBuf>,
    time: f64,
}

impl Program {
    fn start(folder: &Path) -> Self {
        let (context, mut session) = (Context::default(), Session::default());
        let store = Store::open(folder.to_owned(), &mut session);
        Self { window: Window::new(&context, session), context, store, time: 0.0 }
    }

    fn frame(&mut self, events: Vec<Event>, mut commands: Vec<Command>) {
        self.time += 0.1;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)));
        let (input, mut effects) =
            (RawInput { screen_rect, time: Some(self.time), events, ..RawInput::default() }, Vec::new());
        let output = self.context.run_ui(input, |ui| effects.extend(self.window.show(ui, commands.split_off(0))));
        output.drop_without_applying_deltas();
        for effect in effects {
            let answer = match effect {
                Effect::Store { name, text } => self.store.keep(name, &text),
                Effect::RereadProgress => self.store.reread_progress(),
                _ => unreachable!(),
            };
            answer.into_iter().for_each(|answer| self.frame(Vec::new(), vec![answer]));
        }
    }

    /// Comes to the front, and asks for a lesson's first hint.
    fn take_a_hint(&mut self, lesson: usize) {
        self.frame(vec![Event::WindowFocused(true)], Vec::new());
        self.frame(Vec::new(), vec![LessonCommand::Open(course()[lesson].clone()).into(), LessonCommand::Hint.into()]);
    }

    fn hints_taken(&self) -> [u32; 3] {
        [0, 1, 2].map(|lesson| self.window.session.course.progress.task(&course()[lesson], 0).hints)
    }
}

#[test]
fn two_windows_keep_each_others_progress() {
    let folder = tempfile::tempdir().unwrap();
    let [mut one, mut other] = [0, 1].map(|_| Program::start(folder.path()));
    one.take_a_hint(0);
    other.take_a_hint(1);
    one.take_a_hint(2);
    assert_eq!([one.hints_taken(), Program::start(folder.path()).hints_taken()], [[1, 1, 1]; 2]);
}

#[test]
fn a_disk_that_refuses_is_reported_once_and_nothing_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let (mut program, path) = (Program::start(folder.path()), folder.path().join("progress.toml"));
    program.take_a_hint(0);
    let writable = fs::metadata(&path).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&path, read_only).unwrap();
    program.take_a_hint(1);
    assert!(matches!(program.window.session.notice, Some(Notice::Error(_))));
    program.take_a_hint(2);
    assert_eq!((&program.window.session.notice, Program::start(folder.path()).hints_taken()), (&None, [1, 0, 0]));

    fs::set_permissions(&path, writable).unwrap();
    program.take_a_hint(0);
    program.frame(Vec::new(), vec![LessonCommand::Sign("Åsa".into()).into()]);
    assert_eq!(Program::start(folder.path()).hints_taken(), [1, 1, 1]);
}

#[test]
fn a_crash_in_the_middle_of_a_long_game_leaves_most_of_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut program = Program::start(folder.path());
    program.window.session.open(crate::support::scene("[pong]"));
    program.frame(Vec::new(), vec![GameCommand::Play(true).into()]);
    (0..160).for_each(|_| program.frame(Vec::new(), Vec::new()));
    assert!(program.window.session.bench.is_playing());
    let offered = Program::start(folder.path()).window.session.last_scene;
    assert!(offered.as_ref().map_or(0, Scene::recorded_frames) > program.window.session.bench.frame() as usize * 3 / 4);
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
fn the_next_start_offers_the_last_scene_that_was_worked_on() {
    let mut session = Session::default();
    assert_eq!(session.scene_to_store(), None);
    session.apply(ProbeCommand::Nudge(3, 0).into());
    let Some(Effect::Store { name, text }) = session.scene_to_store() else { panic!("nothing kept") };
    session.apply(Command::Show(Exhibit::Pong));
    assert_eq!(session.scene_to_store(), None);

    let mut next = Session::default();
    next.restore(name, text.as_bytes()).unwrap();
    User::with(next, [1280.0, 720.0]).sees("Touch.").click("Reopen the last scene").sees("Overlap.").sees("173");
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
fn progress_and_settings_come_back_and_an_unreadable_file_is_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    let run = |commands: Vec<Command>| {
        let mut session = Session::default();
        let mut store = Store::open(folder.path().to_owned(), &mut session);
        let at_start = session.clone();
        commands.into_iter().for_each(|command| _ = session.apply(command));
        for effect in session.changes_to_store() {
            let Effect::Store { name, text } = effect else { unreachable!() };
            assert_eq!(store.keep(name, &text), None);
        }
        at_start
    };
    let (lesson, larger) = (&course()[2], Preferences { scale: 150, ..Preferences::default() });
    let solve = [
        LessonCommand::Open(lesson.clone()),
        LessonCommand::Type(0, "40".into()),
        LessonCommand::Check,
        LessonCommand::Sign("\"Å\"\n".into()),
    ];
    run(solve.clone().map(Command::from).into_iter().chain([Command::Prefer(larger)]).collect());
    let second = run(Vec::new());
    assert_eq!(
        (second.course.progress.solved(lesson), second.preferences, second.course.progress.name.as_str()),
        (1, larger, "\"Å\"\n")
    );

    fs::write(folder.path().join("progress.toml"), "format = 9\nprecious = true").unwrap();
    let third = run(solve.map(Command::from).into());
    assert!(
        matches!(&third.notice, Some(Notice::Error(message)) if message.text(Lang::default()).contains("set aside"))
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("progress.unreadable-1.toml")).unwrap(),
        "format = 9\nprecious = true"
    );

    run(vec![LessonCommand::ForgetProgress.into()]);
    assert!(run(Vec::new()).course.progress.is_empty());
}

#[test]
fn stored_files_of_format_1_open_whole() {
    let progress = Progress::read(include_bytes!("../fixtures/format-1/progress.toml")).unwrap();
    let summary = progress.summary(Lang::default());
    assert_eq!(
        summary[0],
        ("3. The triangle".into(), "Solved 1 of 3 • wrong answers 3 • hints 2 • answers shown 1".into())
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
