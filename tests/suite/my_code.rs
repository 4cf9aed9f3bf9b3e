//! Journeys through My code: typing, dropping, stepping, playing, and never losing the code.

use eframe::egui::{Event, Key, Modifiers};
use nearmiss::document::Document;
use nearmiss::document::scene::Scene;
use nearmiss::game::pong::Pong;
use nearmiss::game::{Game, Input};
use nearmiss::rule::Answer;
use nearmiss::rule::program::{Program, Test};
use nearmiss::session::{CodeCommand, Command, Effect, GameCommand, Preferences, Session};
use nearmiss::text::Lang;
use nearmiss::timeline::{Recording, Timeline};

use crate::support::*;
use crate::user::User;

const SQUARE: &str = "def hits_rect(cx, cy, r, x, y, w, h):
    beside = x - r <= cx <= x + w + r
    level = y - r <= cy <= y + h + r
    return beside and level
";

const RIGHT: &str = "def hits_rect(cx, cy, r, x, y, w, h):
    a, b = cx - min(max(cx, x), x + w), cy - min(max(cy, y), y + h)
    return a * a + b * b <= r * r
";

const WHOLE_GAME: &str = "\u{feff}import pygame, random, sys\r
pygame.init()\r
screen = pygame.display.set_mode((640, 480))\r
RADIUS = 20\r
\r
def crashed(bird_x, bird_y, pipe):\r
\treturn pipe.colliderect(pygame.Rect(bird_x - RADIUS, bird_y - RADIUS, 2 * RADIUS, 2 * RADIUS))\r
\r
y = 240\r
while True:\r
\tfor event in pygame.event.get():\r
\t\tif event.type == pygame.QUIT:\r
\t\t\tsys.exit()\r
\ty += 1\r
\tpygame.draw.circle(screen, 'yellow', (100, y), RADIUS)\r
";

fn with_code(source: &str) -> User {
    let mut user = User::new();
    user.send(load("flappy.py", source));
    user
}

fn source(user: &mut User) -> String {
    user.session().my_code.code.source.to_string()
}

#[test]
fn a_function_is_typed_with_automatic_indents_and_judged_as_it_stands() {
    let mut user = User::new();
    user.click("My code").sees("Write the function").sees("def hits_rect(").focus_editor();
    user.chord(Modifiers::COMMAND, Key::A);
    for line in SQUARE.lines() {
        user.at_once([Event::Text(line.trim().into())]).press(Key::Enter);
    }
    assert_eq!(source(&mut user), SQUARE);
    user.sees("bounding box").sees("Past a corner: wrong").sees("Centre inside: right");
    user.sees("Your code says Hit. In fact Miss.").at_once([Event::Text("if".into())]).sees("SyntaxError");
    user.wait(70).press(Key::Backspace).press(Key::Backspace).sees("bounding box");
    user.wait(70).chord(Modifiers::COMMAND, Key::Z).sees("SyntaxError");
}

#[test]
fn a_whole_game_is_dropped_and_its_corner_bug_shows_in_every_language() {
    for lang in Lang::all() {
        let mut user = User::new();
        user.send(Command::Prefer(Preferences { lang, ..Preferences::default() })).send(load("Flappy.PY", WHOLE_GAME));
        user.sees(&lang.format("rule-bounding-box-behaves", &[]));
        let probe = user.session().my_code.probe();
        assert_eq!((&probe.ruling().answer, probe.scene().shapes.verdict().is_hit()), (&Answer::Hit, false));
        assert!(!probe.mistakes().is_empty());
    }
}

#[test]
fn a_call_is_stepped_with_its_numbers_put_in_and_follows_the_shapes() {
    let mut user = with_code(SQUARE);
    let (circle, rect) = circle_and_obstacle(&user.session().my_code.probe().scene().shapes);
    let beside = |cx| format!("{} <= {cx} <= {}", rect.x - circle.r, rect.right() + circle.r);
    user.click("Step through").sees("Line 2").sees(&format!("{} → True", beside(circle.centre.x)));
    user.press(Key::ArrowRight).sees(&beside(circle.centre.x + nearmiss::geometry::Num::ONE));
    user.press(Key::PageDown)
        .sees("Line 3")
        .press(Key::PageDown)
        .sees("The call returns")
        .press(Key::PageUp)
        .sees("Line 3");
    user.click("Back to the findings")
        .sees("bounding box")
        .click("See the proof")
        .sees("Your code decides")
        .sees("Centre inside?");
    user.click("Back to the code").sees("bounding box");
}

#[test]
fn the_call_can_be_changed_and_is_worked_out_again_when_emptied() {
    let mut user = with_code(RIGHT);
    user.does_not_see(": wrong")
        .send(CodeCommand::Call(Some("hits_rect(cx, cy, r, x, y, h, w)".into())))
        .sees(": wrong");
    user.send(CodeCommand::Call(Some(" ".into()))).does_not_see(": wrong");
    assert_eq!(user.session().my_code.code.call, None);
}

#[test]
fn flappy_is_played_by_the_function_which_travels_with_the_saved_game() {
    let flight = "bird_y = 290\npipes = [[640, 100]]\ninputs = [[21, 90, 'flap']]";
    let run = |source: &str| {
        let keys = format!("rule = 'my-code'\ntest = 'rect'\nsource = '''{source}'''\n{flight}");
        let scene = Scene::Flappy(flappy_scene(&keys));
        assert_eq!(Scene::read(scene.write().as_bytes()), Ok(scene));
        Timeline::replay(flappy_scene(&keys).recording).parting()
    };
    let preset = Timeline::replay(flappy_scene(&format!("rule = 'bounding-box'\n{flight}")).recording).parting();
    assert!(preset.is_some());
    assert_eq!(
        [SQUARE, RIGHT, &RIGHT.replace("<=", "<"), "def hits_rect(*_): 1 / 0"].map(run),
        [preset, None, None, Some(0)]
    );

    let mut user = with_code(WHOLE_GAME);
    user.click("Play Flappy with it").sees("Your code decides").does_not_see("Faulty rule");
    assert_eq!(user.session().screens.flappy.timeline.game().radius, numbers::<1>("20")[0]);
    let mut classmate = User::new();
    classmate.send(load("game.toml", user.session().document())).click("Back to the code").sees("bounding box");
}

#[test]
fn a_right_pong_may_part_from_the_ghost_and_a_wrong_one_is_caught_at_its_frame() {
    let run = |walls: &str| {
        let source =
            format!("def move_ball(x, y, dx, dy, s, Y, paddles):\n x += dx\n y += dy\n {walls}\n return x, y, dx, dy");
        let rule = Program::new(Program::OWN, source, vec![(Test::Pong, Test::Pong.usual_call())]).into_rule();
        let game = Pong { rule, ..pong_scene("ball = [60, 20]\nheading = 'up-right'\nspeed = 3").recording.game };
        Timeline::replay(Recording { game, inputs: vec![Input::NONE; 30], frame: 30 })
    };
    let mirrors = run("if y < 0: y, dy = -y, -dy");
    assert_eq!(mirrors.parting(), None);
    assert_ne!(mirrors.ghost().unwrap().1.court.ball, mirrors.state().court.ball);
    assert!(mirrors.events().iter().any(|(_, events)| events.names() == "top"));

    let mut early = run("if y < 12: dy = abs(dy)");
    assert_eq!(
        (early.parting(), early.path_fault().map(|fault| fault.kind.name())),
        (Some(3), Some("turned-in-the-open"))
    );
    early.seek(1);
    (0..5).for_each(|_| early.play(Input::NONE));
    assert_eq!((early.parting(), early.game().rule().name()), (Some(3), "my-code"));
}

#[test]
fn pong_is_judged_by_its_path_and_played() {
    let mut user = User::new();
    user.click("My code").click("Circle and rectangle").click("Pong’s ball").sees("def move_ball(");
    user.send(CodeCommand::Write(
        "def move_ball(x, y, dx, dy, s, Y, paddles):\n    return x + dx, y + dy, dx, -dy\n".into(),
    ));
    user.sees("Walls: wrong")
        .click("Step through")
        .sees("Line 2")
        .click("Play Pong with it")
        .send(GameCommand::RunTo(9));
    user.click("Go to the first mistake").sees("Your code decides. Its first mistake is at frame 1");
}

#[test]
fn what_was_typed_outlasts_a_crash_another_test_and_another_file() {
    let folder = tempfile::tempdir().unwrap();
    User::at(folder.path()).click("My code").send(CodeCommand::Write(SQUARE.into())).rest();
    let mut user = User::at(folder.path());
    user.sees("bounding box").send(CodeCommand::Choose(Test::Circles)).press(Key::R).chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(source(&mut user), SQUARE);
    user.click("Add it for me").sees("def hits_circle(").send(CodeCommand::Write(SQUARE.into()));
    user.send(load("other.py", RIGHT)).click("Menu").click("Earlier work").click("My code my_code.py");
    assert_eq!(source(&mut user), SQUARE);
    user.focus_editor().chord(Modifiers::COMMAND, Key::S);
    assert_eq!(user.effects(), [Effect::Save { name: "my_code.py".into(), bytes: SQUARE.into() }]);

    user.send(CodeCommand::Choose(Test::Rect)).click("Play Flappy with it").send(Command::ResetForNextPupil).rest();
    assert_not_stored(folder.path(), &["beside", "min(max"]);
}

#[test]
fn a_file_that_is_saved_elsewhere_is_judged_again_and_keeps_what_was_typed_here() {
    let reread = |name: &str, source: &str| Command::Reread { name: name.into(), bytes: source.into() };
    let mut user = with_code(SQUARE);
    user.send(reread("other.py", RIGHT)).sees("bounding box").send(reread("flappy.py", RIGHT)).does_not_see(": wrong");
    assert!(user.session().earlier_work.entries().is_empty());
    user.send(CodeCommand::Write("# mine".into())).send(reread("flappy.py", RIGHT));
    assert_eq!(source(&mut user), "# mine");
    user.send(reread("flappy.py", SQUARE)).sees("bounding box");
    assert!(matches!(&*user.session().earlier_work.entries()[0].1, Document::Code(code) if &*code.source == "# mine"));
}

#[test]
fn a_file_that_cannot_be_taken_says_why_and_leaves_the_code_alone() {
    let mut user = with_code(SQUARE);
    user.send(load("old.py", b"# f\xe5gel")).sees("old.py").sees("UTF-8");
    user.send(CodeCommand::Write("#".repeat(200_001))).sees("The limit is 200 kB");
    assert_eq!(source(&mut user), SQUARE);
}

#[test]
fn any_text_is_stored_as_it_was_typed() {
    for text in ["'''\"\"\"\\n \\", "\n\n\tж “q” ‘r’\u{a0}\u{0}\u{7f}", "a = \"x\"\nb = '\\d'\n", ""] {
        let mut session = Session::default();
        [Command::ShowMyCode, CodeCommand::Write(text.into()).into()]
            .into_iter()
            .for_each(|command| _ = session.apply(command));
        let Ok(Document::Code(code)) = Document::read(session.document().as_bytes()) else { panic!("{text:?}") };
        assert_eq!(&*code.source, text);
    }
}

#[test]
fn hidden_answers_cover_the_findings_too() {
    with_code(SQUARE)
        .press(Key::H)
        .does_not_see("bounding box")
        .does_not_see("In fact")
        .press(Key::PageDown)
        .sees("bounding box");
}

#[test]
fn globals_that_are_spelt_like_the_tests_own_names_are_set_for_the_call() {
    let source = "x, y = 100, 240\ndef crashed(pipe, r):\n    return pipe.left - r <= x <= pipe.right + r and pipe.top - r <= y <= pipe.bottom + r";
    with_code(source).sees("bounding box").sees("my.y = 250");
}
