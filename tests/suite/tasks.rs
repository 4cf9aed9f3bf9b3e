//! Tasks that ask for code, a number or a reason; wrong predictions drawn; and tasks set again.

use std::sync::Arc;

use eframe::egui::{Event, Key, Modifiers, Role};
use egui_kittest::kittest::Queryable;
use nearmiss::document::Document;
use nearmiss::document::lesson::{Answer, Kind, Lesson, Outcome, course};
use nearmiss::document::scene::Scene;
use nearmiss::export::notes_page;
use nearmiss::figure::notation::plain;
use nearmiss::figure::{Face, Style, typeset};
use nearmiss::job;
use nearmiss::judge::listed::{Exercise, Standard};
use nearmiss::judge::{Finding, Report};
use nearmiss::rule::program::Test;
use nearmiss::session::{CodeCommand, Command, LessonCommand, Session};
use nearmiss::text::Lang;

use crate::support::{course_pages, read_lesson};
use crate::user::User;

pub const LESSON: &str = include_str!("../fixtures/richer-lesson.toml");
pub const FALL: &str = "def fall(y, speed):\n    return [y + speed + GRAVITY, speed + GRAVITY]";

fn on_page(page: usize, size: [f32; 2]) -> User {
    let mut session = Session::default();
    session.open_document(Document::Lesson(read_lesson(LESSON), page));
    User::with(session, size)
}

fn judged(lesson: &Arc<Lesson>, page: usize, code: &[&str]) -> Report {
    let code = code.iter().map(|code| Some(code.to_string()).filter(|code| !code.is_empty()));
    job::finish(Lesson::judge_code(lesson.clone(), page, code.collect()))
}

fn about(report: &Report) -> String {
    report.about.text(Lang::default())
}

#[test]
fn values_agree_as_a_pupil_would_have_them() {
    for (wanted, given, agree) in [
        ("1", "1.0", true),
        ("0.3", "0.1 + 0.2", true),
        ("0.3", "0.300001", false),
        ("(1, [2, -3])", "[1.0, (2, -3.0)]", true),
        ("(1,)", "[1]", true),
        ("(1, 2)", "(1, 2, 3)", false),
        ("True", "1", true),
        ("False", "None", false),
        ("'1'", "1", false),
        ("{'a': 1, 'b': 2}", "{'b': 2.0, 'a': 1}", true),
        ("{'a': 1, 'b': 2}", "{'a': 2, 'b': 1}", false),
        ("2**60", "2**60 + 1", false),
        ("list(range(500))", "list(range(499)) + [0]", false),
        ("-0.0", "0", true),
    ] {
        let [solution, code] = [wanted, given].map(|value| format!("def f():\n    return {value}\n"));
        let exercise = Exercise { scope: String::new(), solution, standard: Standard::Calls(vec!["f()".into()]) };
        let finding = job::finish(exercise.judge(&code)).finding;
        assert_eq!(finding, if agree { Finding::Right } else { Finding::Wrong }, "{wanted} and {given}");
    }
}

#[test]
fn a_failure_names_the_call_and_counts_lines_from_the_editors_first() {
    let lesson = read_lesson(LESSON);
    let swap = |body: &str| format!("# swap\ndef hits_horizontal(cx, cy, r, y, x1, x2):\n    {body}");
    for (page, code, line, said) in [
        (
            0,
            "def fall(y, v):\n    return y + v, v".into(),
            None,
            "fall(200, 2) gave (202, 2), but should give (202.5, 2.5).",
        ),
        (0, "def fall(y, v):\n    return y / 0".into(), Some(2), "fall(200, 2) could not finish."),
        (0, "def fall(y, v):\n    while True:\n        pass".into(), None, "could not finish."),
        (0, "# nothing".into(), None, "no code"),
        (2, swap("return oops"), Some(3), "ine 3"),
        (2, swap("return (1"), Some(3), "ine 3"),
        (2, swap("return hits_vertical(cy, cx, None, y, x1, x2)"), None, "an earlier page"),
    ] {
        let code: String = code;
        let report = judged(&lesson, page, &[&["", ""][..page], &[&code]].concat());
        assert!(!report.finding.passes() && about(&report).contains(said), "{code}: {}", about(&report));
        assert!(report.line == line || code.contains("while"), "{code}: {:?}", report.line);
    }
}

#[test]
fn an_earlier_page_lends_the_pupils_code_where_it_passes_and_else_the_solution() {
    let lesson = read_lesson(LESSON);
    let (vertical, swap) = (&lesson.code_task(1).unwrap().solution, &lesson.code_task(2).unwrap().solution);
    let (with_helper, uses_helper) =
        (format!("{vertical}upright = hits_vertical"), swap.replace("hits_vertical", "upright"));
    let wrong = "def hits_vertical(cx, cy, r, x, y1, y2):\n    return True\nupright = hits_vertical";
    for (earlier, code, finding) in [
        ("", swap, Finding::Right),
        (wrong, swap, Finding::Right),
        ("def (", swap, Finding::Right),
        (&with_helper, &uses_helper, Finding::Right),
        (wrong, &uses_helper, Finding::Error),
    ] {
        assert_eq!(judged(&lesson, 2, &["", earlier, code]).finding, finding, "{earlier}\n{code}");
    }
}

#[test]
fn only_the_named_cases_of_pong_have_to_pass() {
    let walls = "def move_ball(x, y, dx, dy, s, Y, paddles):\n    x, y = x + dx, y + dy\n    if y <= 0:\n        dy = abs(dy)\n    \
                 if y + s >= Y:\n        dy = -abs(dy)\n    return x, y, dx, dy\n";
    let judge = |cases: &[&str], code: &str| {
        let standard = Standard::Test(Test::Pong, cases.iter().map(|name| name.to_string()).collect());
        job::finish(Exercise { scope: "A = 1\n".into(), solution: walls.into(), standard }.judge(code))
    };
    assert_eq!((judge(&["walls"], walls).finding, judge(&["walls"], walls).cases.len()), (Finding::Right, 1));
    assert_eq!([judge(&["walls", "faces"], walls).finding, judge(&[], walls).finding], [Finding::Wrong; 2]);
    assert_eq!(judge(&["walls"], &walls.replace("y + s", "y")).finding, Finding::Wrong);
    assert_eq!(judge(&["walls"], &walls.replace("-abs(dy)", "oops")).line, Some(6));
}

#[test]
fn a_program_has_each_constant_and_function_once_and_never_a_solution() {
    let again = "def fall(y, speed):\n    return 0\n\ndef hits_horizontal():\n    pass";
    let program = read_lesson(LESSON).program(&[Some(format!("import math\n{FALL}")), None, Some(again.into())], 2);
    let stub = "def hits_vertical(cx, cy, r, x, y1, y2):\n    return False";
    assert_eq!(program, format!("GRAVITY = 0.5\n\n\nimport math\n\n\n{stub}\n\n\n{again}\n"));
}

#[test]
fn a_mistake_in_a_richer_task_is_named() {
    for (right, mistaken, cause) in [
        ("<= r**2", "<= r", "The solution does not pass."),
        ("speed + GRAVITY", "speed + GRAVITI", "GRAVITI"),
        ("    return y, speed", "    return y + speed + 0.5, speed + 0.5", "The stub passes"),
        ("test = \"vertical\"", "", "needs “test”"),
        ("test = \"vertical\"", "test = \"vertical\"\ncalls = [\"1\"]", "“calls”"),
        ("test = \"vertical\"", "test = \"vertical\"\ntests = \"walls\"", "walls"),
        ("answer = 40.8", "answer = 81.75", "it is the right one"),
        ("```\nSo", "So", "no closing line"),
    ] {
        let said =
            Document::read(LESSON.replacen(right, mistaken, 1).as_bytes()).unwrap_err().cause.text(Lang::default());
        assert!(said.contains(cause), "{mistaken}: {said}");
    }
    let example =
        include_str!("../../docs/teacher/lessons.md").split("```toml\n").nth(2).unwrap().split("\n```").next().unwrap();
    assert_eq!(read_lesson(example).code_tasks().count(), 2);
}

#[test]
fn code_in_a_text_stays_as_it_was_written() {
    let lesson = read_lesson(LESSON);
    let text = lesson.pages[0].text.get(Lang::default());
    let block = "if flapping:\n    speed = -6  # costs $0\n\ny = y + speed";
    assert_eq!(
        plain(text),
        format!("Squaring is v**2, and this is bold. A $ is only a sign here:\n{block}\nSo d = 3 follows.")
    );
    let set = typeset(text, Style::new(Face::Regular, 17.0), 400.0);
    let run = |text: &str| set.runs.iter().find(|run| run.text.starts_with(text)).unwrap();
    assert_eq!([run("v**2").face, run("this").face, run("speed").face], [Face::Code, Face::Bold, Face::Code]);
    assert!(run("speed").x > run("if").x + 30.0);
    assert!(typeset(text, Style::new(Face::Regular, 17.0), 150.0).width <= 150.5);
    let page = notes_page("`a < b`", &[("", text)], Lang::default());
    assert!(page.contains("<code>a &lt; b</code>") && page.contains(block) && page.contains("<b>this</b>"));
    assert_eq!(plain("``Quotes'' and a lone `"), "``Quotes'' and a lone `");
}

#[test]
fn a_pupil_writes_code_and_sees_a_solution_only_on_asking() {
    let mut user = on_page(0, [1280.0, 720.0]);
    user.sees("Your turn").sees("GRAVITY = 0.5").does_not_see("Show the answer");
    user.focus_editor().chord(Modifiers::COMMAND, Key::A).at_once([Event::Paste(FALL.replace("[y", "[1 + y"))]);
    user.sees("Wrong in 3 of 3 calls").click("Step through").sees("Line 2").sees("GRAVITY\u{a0}=\u{a0}0.5");
    user.send(CodeCommand::Write(FALL.into())).sees("Down it goes.").does_not_see("faster");
    user.send(CodeCommand::Write("def fall(".into())).does_not_see("Down it goes.");
    user.press(Key::PageDown).focus_editor().chord(Modifiers::COMMAND, Key::Z).does_not_see("def fall");
    user.send(CodeCommand::Write("def hits_vertical(cx, cy, r, x, y1, y2):\n    return abs(cx - x) <= r".into()));
    user.does_not_see("nearest = max").does_not_see("See the proof").does_not_see("Explore this");
    user.click("Show the answer")
        .sees("nearest = max")
        .press(Key::PageDown)
        .does_not_see("nearest = max")
        .sees("abs(cx - x) <= r");
    let (lesson, progress) = (read_lesson(LESSON), &user.session().course.progress);
    assert_eq!([0, 1].map(|page| progress.task(&lesson, page).outcome), [Outcome::Solved, Outcome::Shown]);
    assert!(!progress.write().contains("nearest"));

    for way_out in [Command::OpenInProbe, Command::Explore] {
        user.send(Command::ShowLessons).send(LessonCommand::TurnTo(2)).send(way_out);
        assert!(!user.session().shows_lessons() && !user.session().document().contains("nearest"));
    }
    let copy = Document::Lesson(lesson.for_pupils(), 0).write();
    assert!(!copy.contains("nearest") && read_lesson(&copy).pages == lesson.pages);
}

#[test]
fn code_that_is_typed_as_the_page_turns_earns_its_credit() {
    let (mut session, lesson) = (Session::default(), read_lesson(LESSON));
    session.open_document(Document::Lesson(lesson.clone(), 0));
    session.apply(CodeCommand::Write(FALL.into()).into());
    session.apply(LessonCommand::TurnTo(1).into());
    assert_eq!(session.course.progress.task(&lesson, 0).outcome, Outcome::Solved);
}

#[test]
fn on_a_phone_the_text_and_the_editor_take_turns() {
    let mut user = on_page(0, [390.0, 750.0]);
    user.sees("Return the new y").does_not_see("Your turn").click("Code").sees("Your turn");
    user.send(CodeCommand::Write(FALL.into())).sees("Every call").click("Task").sees("Down it goes.");
}

#[test]
fn a_number_and_a_reason_are_taken_and_kept() {
    let mut user = on_page(3, [1280.0, 720.0]);
    user.type_into("Answer", "40.84").sees("half of it").type_into("Answer", "81.5").sees("Not quite");
    user.type_into("Answer", "81.68")
        .sees("Right.")
        .press(Key::PageDown)
        .click("Done")
        .sees("Write your answer first.");
    user.0.get_by_role(Role::MultilineTextInput).focus();
    user.wait(2).at_once([Event::Text("It is a mirror.".into())]).does_not_see("A reflection keeps");
    user.click("Done").sees("A reflection keeps");
    let (lesson, progress) = (read_lesson(LESSON), &user.session().course.progress);
    let [number, why] = [3, 4].map(|page| progress.answer(&lesson, page).unwrap());
    assert_eq!((&*number.text, &number.wrong[..]), ("81.68", &["40.84".to_owned(), "81.5".to_owned()][..]));
    assert_eq!((&*why.text, progress.solved(&lesson)), ("It is a mirror.", 2));
}

#[test]
fn every_wrong_prediction_is_drawn_and_every_shown_one_can_be_tried_again() {
    let mut user = User::new();
    for (lesson, index) in course_pages() {
        let Some(Kind::Predict { answer, wrong, .. }) = lesson.pages[index].task.as_ref().map(|task| &task.kind) else {
            continue;
        };
        let answer_with = |user: &mut User, numbers: &[_]| {
            for (index, number) in numbers.iter().enumerate() {
                user.send(LessonCommand::Type(index, Lang::default().number(number)));
            }
            user.send(LessonCommand::Check);
        };
        user.session().open_document(Document::Lesson(lesson.clone(), index));
        answer_with(&mut user, &wrong[0].0);
        let written = Answer::Numbers(wrong[0].0.clone()).written().replace('-', "−");
        // Flappy's picture is not described by its labels.
        if !matches!(*lesson.pages[index].scene, Scene::Flappy(_)) {
            user.sees(&if answer.len() > 1 { format!("({written})?") } else { format!("{written}?") });
        }
        user.send(LessonCommand::ShowAnswer);
        assert_eq!(user.session().look().guess, None);
        for _ in 0..2 {
            user.click("Try again with new numbers").sees("With new numbers");
            let page = user.attempt().page().clone();
            let Kind::Predict { answer: new, .. } = page.task.unwrap().kind else { unreachable!() };
            answer_with(&mut user, answer);
            user.sees("Not quite.");
            answer_with(&mut user, &new);
            user.sees("Right.");
        }
        assert_eq!(user.session().course.progress.task(lesson, index).outcome, Outcome::Shown);
        assert_eq!(user.session().course.progress.answer(lesson, index).unwrap().wrong.len(), 1);
    }
}

#[test]
fn new_numbers_make_a_scene_that_can_be_saved() {
    for (page, round) in
        course().iter().flat_map(|lesson| &lesson.pages).flat_map(|page| (0..7).map(move |round| (page, round)))
    {
        if let Some(page) = page.with_new_numbers(round) {
            assert_eq!(Scene::read(page.scene.write().as_bytes()).as_ref(), Ok(&*page.scene));
        }
    }
}

#[test]
fn a_solution_keeps_what_it_leans_on_when_the_pupil_did_without() {
    let page = |name: &str, body: &str, before: &str| {
        format!(
            "[[page]]\ntitle = 'A'\n[page.task]\nkind = 'code'\nprompt = 'B'\ncalls = ['{name}(4)']\n\
             stub = 'def {name}(x): pass'\nsolution = \"{before}def {name}(x): return {body}\"\n"
        )
    };
    let pages = [page("f", "x**HALF", "HALF = 0.5\\n"), page("g", "x**HALF + 1", ""), page("h", "g(x)", "")];
    let lesson = read_lesson(&format!("format = 1\n[lesson]\ntitle = 'C'\ngame = 'pong'\n{}", pages.concat()));
    let first = "def f(x): return x**0.5";
    assert_eq!(judged(&lesson, 1, &[first, "def g(x): return f(x) + 1"]).finding, Finding::Right);
    assert_eq!(judged(&lesson, 2, &[first, "", "def h(x): return g(x)"]).finding, Finding::Right);
    // The pupil's own game would lack the constant.
    assert_eq!(judged(&lesson, 1, &[first, "def g(x): return x**HALF + 1"]).finding, Finding::Error);
}

#[test]
fn a_task_with_new_numbers_is_there_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::at(folder.path());
    user.click("Lessons").click("3. ").send(LessonCommand::ShowAnswer).click("Try again").rest();
    let page = user.attempt().page().clone();
    drop(user);
    assert_eq!(User::at(folder.path()).sees("With new numbers").attempt().page(), &page);
}
