//! The building courses: their slips, the game beside their pages, and the file that they end with.

use std::fs;
use std::sync::Arc;

use eframe::egui::Key;
use nearmiss::document::Document;
use nearmiss::document::lesson::{Game, Lesson, Outcome, course};
use nearmiss::export::game::GameFile;
use nearmiss::job;
use nearmiss::picture::built::{Frame, Sky};
use nearmiss::python::{Global, Machine, Source};
use nearmiss::session::{CodeCommand, Command, Export, LessonCommand, PreviewCommand, Session};

use crate::support::{load, nearmiss, outcome, program, saved};
use crate::user::User;

/// A page from 1, a piece of its solution, and something else in its place.
type Change = (usize, &'static str, &'static str);

/// Every page has one.
const FLAPPY_SLIPS: &[Change] = &[
    (1, "speed = FLAP", "speed = speed + FLAP"),
    (1, "y + speed", "y - speed"),
    (2, "x - SPEED", "x + SPEED"),
    (3, "first_x + PIPE_W", "first_x"),
    (3, "if last_x", "if first_x"),
    (3, "if first_x", "elif first_x"),
    (4, "r**2", "r^2"),
    (4, "abs(cx - x)", "cx - x"),
    (5, "(cy, cx", "(cx, cy"),
    (6, "r, x + w, y", "r, w, y"),
    (6, " or inside", ""),
    (7, "y + R >=", "y >="),
    (7, "y - R <=", "y <="),
    (7, "gap + OPENING", "gap"),
    (7, "HEIGHT - top", "OPENING"),
];
const PONG_SLIPS: &[Change] = &[
    (1, "y + dy", "y - dy"),
    (2, "y <= 0", "y == 0"),
    (2, "-abs(dy)", "-dy"),
    (2, "y + s", "y"),
    (3, "x + s", "x"),
    (3, ">= X", "== X"),
    (4, "p.y - s", "p.y"),
    (4, "p.x - s", "p.x"),
    (4, "p.x + p.w", "p.x + p.h"),
    (5, "return abs(dx)", "return -dx"),
    (5, "-abs(dx)", "-dx"),
    (6, "dy / parts", "dy"),
    (6, "int(abs(dx) + abs(dy)) + 1", "1"),
];
const COURSES: [(Game, &[Change]); 2] = [(Game::Flappy, FLAPPY_SLIPS), (Game::Pong, PONG_SLIPS)];

fn building(game: Game) -> &'static Arc<Lesson> {
    course().iter().find(|lesson| lesson.game == Some(game)).unwrap()
}

fn changed(game: Game, (page, right, other): Change) -> String {
    let solution = &building(game).code_task(page - 1).unwrap().solution;
    assert!(solution.contains(right), "{right}");
    solution.replacen(right, other, 1)
}

fn passes(game: Game, change: Change) -> bool {
    let codes = [vec![None; change.0 - 1], vec![Some(changed(game, change))]].concat();
    job::finish(Lesson::judge_code(building(game).clone(), change.0 - 1, codes)).finding.passes()
}

/// On this page, from 1, with the solutions up to it.
fn solved_up_to(game: Game, last: usize) -> Session {
    let (mut session, lesson) = (Session::default(), building(game));
    for (page, task) in lesson.code_tasks().filter(|(page, _)| *page < last) {
        session.course.progress.write_down(lesson, page, &task.solution);
    }
    session.apply(Command::ShowLessons);
    session.apply(LessonCommand::Open(lesson.clone()).into());
    session.apply(LessonCommand::TurnTo(last - 1).into());
    session
}

/// Every frame, until it stops by itself.
fn watch(session: &mut Session) -> Vec<Frame> {
    session.apply(LessonCommand::Preview(PreviewCommand::Restart).into());
    let mut frames = Vec::new();
    while session.is_moving() {
        session.apply(Command::PassTime(1.0 / 60.0));
        frames.push(session.preview().unwrap().frame.clone());
    }
    frames
}

fn sky(frame: &Frame) -> &Sky {
    let Frame::Flappy(sky) = frame else { panic!("{frame:?}") };
    sky
}

#[test]
fn every_bundled_solution_passes_and_no_stub_does() {
    for lesson in course() {
        assert!(lesson.code_tasks().next().is_some(), "{}", lesson.id);
        let read = Document::read(&fs::read(format!("lessons/{}.toml", lesson.id)).unwrap());
        assert!(read.is_ok(), "{}: {read:?}", lesson.id);
    }
}

#[test]
fn the_usual_slips_are_caught_and_other_right_answers_are_not() {
    for (game, slips) in COURSES {
        slips.iter().for_each(|slip| assert!(!passes(game, *slip), "{slip:?}"));
    }
    for (game, change) in [
        (Game::Flappy, (3, "last_x <", "last_x <=")),
        (Game::Flappy, (3, "PIPE_W <", "PIPE_W <=")),
        (Game::Flappy, (4, "math.sqrt(r**2 - (cx - x) ** 2)", "(r * r - (x - cx) ** 2) ** 0.5")),
        (Game::Flappy, (6, "x <= cx <= x + w", "x < cx < x + w")),
        (Game::Flappy, (7, "y + R >=", "y + R >")),
        (Game::Flappy, (7, "HEIGHT - top", "HEIGHT")),
        (Game::Pong, (2, "y + s >= Y", "y >= Y - s and dy > 0")),
        (Game::Pong, (4, "p.y - s <= y <= p.y + p.h", "y + s >= p.top and y <= p.bottom")),
        (Game::Pong, (6, "int(abs(dx) + abs(dy)) + 1", "50")),
    ] {
        assert!(passes(game, change), "{change:?}");
    }
}

#[test]
fn flappy_gains_an_ability_at_each_page() {
    let [falling, moving, endless, whole] = [1, 2, 3, 8].map(|page| watch(&mut solved_up_to(Game::Flappy, page)));
    let (first, last) = (sky(&falling[0]), sky(falling.last().unwrap()));
    assert!(falling.iter().any(|frame| sky(frame).velocity < 0.0) && first.openings == last.openings);
    assert_eq!(sky(moving.last().unwrap()).score, 1);
    for frames in [endless, whole] {
        let last = sky(frames.last().unwrap());
        assert!(last.score > 7 && last.openings.len() <= 3 && !last.has_crashed, "{last:?}");
    }
}

#[test]
fn pong_gains_an_ability_at_each_page() {
    let abilities = [1, 2, 3, 4, 5].map(|page| {
        let (mut stays_in, mut scores, mut glows_ever, mut places) = (true, false, false, Vec::new());
        for frame in watch(&mut solved_up_to(Game::Pong, page)) {
            let Frame::Pong { court, score, glows } = frame else { panic!() };
            stays_in &= (-10.0..400.0).contains(&court.ball.y.to_f64());
            (scores, glows_ever) = (scores || score != [0, 0], glows_ever || glows != [false; 2]);
            places.push(court.ball.x.to_f64());
        }
        let returns = places.windows(3).any(|x| x[1] < x[0] && x[1] < x[2] && x[2] < 100.0);
        [stays_in, scores, glows_ever, returns].iter().take_while(|has| **has).count()
    });
    assert_eq!(abilities, [0, 1, 2, 3, 4]);
}

#[test]
fn code_that_stops_the_game_is_named_with_its_page_and_line() {
    for (code, words) in [
        ("def move_pipes(pipes):\n    return 1 / 0", "page 2. Line 2"),
        ("  def move_pipes(pipes):\n    while True: pass", "page 2. Line 2"),
        ("def move_pipes(pipes):\n    return (", "page 2. Line 2"),
        ("def move_pipes(pipes):\n    pass", "cannot use"),
        ("def move_pipes(pipes):\n    return [[float('nan'), 1]]", "cannot use"),
        ("def other(pipes):\n    return pipes", "cannot use"),
        ("WIDTH = 0", "cannot use"),
    ] {
        let mut session = solved_up_to(Game::Flappy, 2);
        session.apply(Command::Code(CodeCommand::Write(code.into())));
        assert!(watch(&mut session).len() <= 1, "{code}");
        User::with(session, [1280.0, 720.0]).sees(words);
    }
}

#[test]
fn the_file_has_a_stub_for_code_that_is_missing_or_would_not_run() {
    let (mut session, lesson) = (solved_up_to(Game::Flappy, 1), building(Game::Flappy));
    session.course.progress.write_down(lesson, 1, "def move_pipes(pipes:\n    oops");
    session.course.progress.write_down(lesson, 3, "    def hits_vertical(*all):\n        return Vector2(1, 1)");
    let file = saved(session.apply(Command::Export(Export::Game))).1;
    for piece in
        ["speed = FLAP", "#     oops\n", "\ndef hits_vertical(*all):\n    return", "from pygame import Vector2"]
    {
        assert!(file.contains(piece), "no {piece} in {file}");
    }
    assert!([1, 2, 6].iter().all(|page| file.contains(&lesson.code_task(*page).unwrap().stub)), "{file}");
    assert!(Source::parse(&file).is_ok());
}

#[test]
fn a_teachers_own_course_borrows_the_rest_of_the_game() {
    let text = "format = 1\n[lesson]\ntitle = 'Moon'\ngame = 'flappy'\n[[page]]\ntitle = 'Sink'\n[page.task]\nkind = 'code'\n\
        prompt = 'Sink.'\nstub = 'def fall(y, v, f): return y + 1, 0'\nsolution = 'def fall(y, v, f): return y + 2, 0'\n\
        calls = ['fall(1, 0, False)']";
    let mut session = Session::default();
    session.apply(load("moon.toml", text));
    assert_eq!(sky(&watch(&mut session)[9]).bird.y, 210.0);
    let file = saved(session.apply(Command::Export(Export::Game))).1;
    assert_eq!(file.matches("def fall(").count(), 1);
    assert_eq!(Machine::load(&Source::parse(&file).unwrap()).unwrap().global("OPENING"), Global::Number(140.0));
}

#[test]
fn a_weak_pupil_slips_takes_every_hint_and_ends_with_the_teachers_game() {
    for (game, slips) in COURSES {
        let (mut user, lesson) = (User::with(Session::default(), [1280.0, 900.0]), building(game));
        user.click("Lessons").click(&lesson.heading(Default::default()));
        for (page, task) in lesson.code_tasks() {
            user.retype(&changed(game, *slips.iter().find(|slip| slip.0 == page + 1).unwrap()));
            assert_eq!(user.attempt().outcome, Outcome::Open);
            for _ in &lesson.pages[page].task.as_ref().unwrap().hints {
                user.send(LessonCommand::Hint);
            }
            assert!(!user.session().is_moving());
            user.does_not_see(task.solution.trim()).retype(&task.solution);
            assert_eq!(user.session().is_moving(), task.test().is_none());
            user.click("Next");
        }
        assert_eq!(user.session().course.progress.solved(lesson), lesson.task_count());

        user.does_not_see("Still to do").click("Play").sees("takes over");
        user.press(if game == Game::Flappy { Key::Space } else { Key::ArrowUp }).does_not_see("takes over").wait(100);
        match user.session().preview().unwrap().frame.clone() {
            Frame::Flappy(_) => user.sees("Crash!"),
            Frame::Pong { .. } => user.click("Pause"),
        };
        assert!(!user.session().is_moving());

        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.py");
        nearmiss(&format!("starter {} --solution -o {}", game.name(), path.display())).unwrap();
        assert_eq!(saved(user.click("Get the PyGame game").effects().pop()).1, fs::read_to_string(path).unwrap());
    }
}

#[test]
fn starter_refuses_another_game_and_another_kind_of_file() {
    assert!(nearmiss("starter flapy -o game.py").unwrap_err().contains("Did you mean “flappy”?"));
    assert!(nearmiss("starter pong -o game.toml").unwrap_err().contains("has to end in .py"));
}

#[test]
fn teacher_mode_shows_and_prints_the_plan() {
    let mut user = User::new();
    user.click("Lessons").does_not_see("Plan for").click("Teacher mode").click("Plan for nine classes");
    let page = saved(user.sees("Week 3, class 9").click("Save a page to print").effects().pop()).1;
    assert_eq!(page.matches("<h2>").count(), 9);
}

#[test]
fn a_starter_replaces_another_but_never_a_pupils_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("flappy.py");
    let write = |more: &[&str]| outcome(program("starter flappy -o").arg(&path).args(more)).is_ok();
    assert!(write(&["--lang", "sv"]) && write(&["--solution"]));
    let own = fs::read_to_string(&path).unwrap().replace("GRAVITY = 0.5", "GRAVITY = 0.2");
    fs::write(&path, &own).unwrap();
    assert!(!write(&[]) && fs::read_to_string(&path).unwrap() == own);
}

#[test]
fn the_saved_game_imports_what_the_evaluator_lends() {
    for (code, imports) in [
        ("def f(r): return sqrt(r) + pi", "from math import pi\nfrom math import sqrt\n"),
        ("def f(r): return math.sqrt(pow(r, 2))  # no Rect", ""),
        ("def dist(a): return Vector2(a)\nx = dist(1)", "from pygame import Vector2\n"),
    ] {
        assert_eq!(nearmiss::python::missing_imports(&Source::parse(code).unwrap()), imports);
    }
    let lesson = building(Game::Flappy);
    let file = GameFile::new(Game::Flappy, lesson, Default::default(), |_, task| task.solution.replace("math.", ""));
    assert!(file.text.contains("\nfrom math import sqrt\n"));
}
