//! The course, worked through in the real panes, and the files behind it.

use std::fs;

use eframe::egui::{Key, Role};
use egui_kittest::kittest::Queryable;
use nearmiss::collision::Heading;
use nearmiss::document::Document;
use nearmiss::document::lesson::{Answer, Kind, Outcome, Reply, course};
use nearmiss::figure::notation::plain;
use nearmiss::figure::spot;
use nearmiss::geometry::Num;
use nearmiss::picture::diagram::heading_name;
use nearmiss::say;
use nearmiss::session::{Attempt, Command, GameCommand, Handle, LessonCommand, Notice, Session};
use nearmiss::text::Lang;

use crate::support::{finish_work, load};
use crate::user::User;

impl User {
    fn give(&mut self, answer: &Answer, lang: Lang) {
        match answer {
            Answer::Numbers(numbers) => {
                let names: &[_] = if numbers.len() == 1 { &["answer"] } else { &["answer-x", "answer-y"] };
                for (name, number) in names.iter().zip(numbers) {
                    self.type_into(&say!(lang, *name), &lang.number(number));
                }
            }
            Answer::Shapes(shapes) => {
                let now = self.attempt().screens.probe.scene().shapes;
                let from = Handle::all(&now)[0].position(&now);
                self.drag(from.into(), (from + spot(shapes.mover() - now.mover()).to_vec2()).into());
            }
            Answer::Choice(index) => {
                self.0.query_all_by_role(Role::RadioButton).nth(*index).unwrap().click_accesskit();
                self.wait(3);
            }
            Answer::Frame(frame) => {
                self.session().apply(GameCommand::Seek(frame - 1).into());
                self.wait(1).press(Key::Period).click(&say!(lang, "this-frame"));
            }
            Answer::Arrow(_, heading) => {
                self.click(&heading_name(*heading, lang));
                self.session().apply(Command::PassTime(2.0));
                self.wait(2);
            }
        }
    }
}

fn wrong_answer(attempt: &Attempt, right: &Answer) -> Answer {
    match (&attempt.page().task.as_ref().unwrap().kind, right) {
        (Kind::Predict { wrong, .. }, _) => Answer::Numbers(wrong[0].0.clone()),
        (Kind::Number { answer, .. }, _) => Answer::Numbers(vec![*answer + Num::ONE]),
        (_, Answer::Shapes(_)) => {
            let start = attempt.screens.probe.scene().shapes;
            Answer::Shapes(
                start.with_mover_at(start.mover() - nearmiss::geometry::Point::new(Num::whole(9), Num::ZERO)),
            )
        }
        (_, Answer::Choice(index)) => Answer::Choice(usize::from(*index == 0)),
        (_, Answer::Frame(frame)) => Answer::Frame(frame - 1),
        (_, Answer::Arrow(arrow, _)) => Answer::Arrow(*arrow, Heading { up: !arrow.from.up, left: !arrow.from.left }),
        _ => unreachable!(),
    }
}

/// The harness fails on a missing glyph, and the catalogues on a missing message.
#[test]
fn every_task_refuses_a_wrong_answer_and_takes_the_right_one_in_every_language() {
    for lang in Lang::all() {
        let mut user = User::with(Session::speaking([lang.code().to_owned()]), [1280.0, 900.0]);
        user.click(&say!(lang, "screen-lessons")).click("1. ");
        for lesson in course() {
            for (index, page) in lesson.pages.iter().enumerate() {
                let place = format!("{} page {} in {}", lesson.id, index + 1, lang.code());
                assert_eq!((user.attempt().lesson.id.clone(), user.attempt().page_index), (lesson.id.clone(), index));
                user.sees(&plain(page.text.get(lang).lines().next().unwrap_or_default()));
                if let Some((task, code)) = page.task.as_ref().zip(lesson.code_task(index)) {
                    for hint in &task.hints {
                        user.send(LessonCommand::Hint).sees(&plain(hint.get(lang)));
                    }
                    user.retype(&code.solution).sees(&plain(task.done.get(lang)));
                    user.click(&say!(lang, "action-next"));
                    continue;
                }
                if let Some(task) = &page.task {
                    let solution = task.solution(&page.scene);
                    let wrong = wrong_answer(user.attempt(), &solution[0]);
                    user.give(&wrong, lang);
                    let reply = user.attempt().reply.clone().unwrap_or_else(|| panic!("no refusal on {place}"));
                    assert!(
                        matches!(reply, Reply::Written(_))
                            || !matches!(task.kind, Kind::Predict { .. } | Kind::Choose { .. }),
                        "{place}"
                    );
                    user.sees(&plain(&reply.text(lang)));
                    for hint in &task.hints {
                        user.does_not_see(&plain(hint.get(lang)))
                            .click(&say!(lang, "hint"))
                            .sees(&plain(hint.get(lang)));
                    }
                    solution.iter().for_each(|answer| user.give(answer, lang));
                    assert_eq!(user.attempt().outcome, Outcome::Solved, "{place}");
                    user.sees(&plain(task.done.get(lang)));
                }
                user.press(Key::PageDown);
            }
            assert_eq!(user.session().course.progress.solved(lesson), lesson.task_count());
        }
        user.click(&say!(lang, "summary")).sees(&plain(course()[2].title.get(lang)));
    }
}

#[test]
fn a_prediction_is_not_drawn_until_it_is_made_and_its_scene_holds_still() {
    let mut user = User::new();
    user.click("Lessons")
        .click("3. ")
        .does_not_see("20")
        .drag((185.0, 80.0), (175.0, 80.0))
        .press(Key::ArrowLeft)
        .sees("r = 25; 15");
    user.type_into("Answer", "10")
        .sees("Pythagoras subtracts their squares")
        .type_into("Answer", "20,0")
        .sees("d = 20");
    user.click("Probe").click("Lessons").sees("Right.").click("Explore this in Probe").sees("Pythagoras in triangle");
}

#[test]
fn with_answers_hidden_the_clicker_shows_the_answer_before_it_turns_the_page() {
    let mut user = User::new();
    user.click("Lessons")
        .click("Teacher mode")
        .click("3. ")
        .press(Key::H)
        .press(Key::PageDown)
        .sees("d = 20")
        .sees("Only just");
    user.press(Key::PageDown).sees("The upper limit").click("Teacher’s notes").sees("Likely mistakes");
    assert_eq!(user.session().course.progress.task(&course()[2], 0).outcome, Outcome::Shown);
}

/// The complete example in the docs.
fn example() -> String {
    let docs = include_str!("../../docs/teacher/lessons.md");
    docs.split("```toml\n").nth(1).unwrap().split("```").next().unwrap().to_owned()
}

#[test]
fn a_teachers_own_lesson_opens_in_any_language_and_is_saved_at_its_page() {
    let mut session = Session::speaking(["sv-SE".to_owned()]);
    session.apply(load("own.toml", format!("\u{feff}{}", example().replace('\n', "\r\n"))));
    assert_eq!(session.attempt().unwrap().lesson.title.get(session.preferences.lang), "A smaller circle");
    for page in [1, 2] {
        session.apply(LessonCommand::TurnTo(page).into());
        let saved = session.document();
        session.apply(LessonCommand::ShowList.into());
        session.apply(load("own.toml", saved));
        assert_eq!((session.attempt().map(|attempt| attempt.page_index), &session.notice), (Some(page), &None));
    }
}

#[test]
fn a_mistake_in_a_lesson_is_named_with_its_line() {
    for (right, mistaken, cause) in [
        ("answer = 12", "answer = 13", "The scene gives 12."),
        ("answer = 8", "answer = 12.0", "it is the right one"),
        ("quantity = \"d\"", "quantity = \"left-face\"", "has no “left-face”"),
        ("hints =", "hnits =", "Did you mean “hints”?"),
        ("answer = [[95, 35]]", "answer = [[95, 60]]", "does not meet the conditions"),
        ("kind = \"drag\"", "kind = \"diagram\"", "no key"),
        ("How long is $d$?", "How long is $d?", "no closing dollar"),
        ("How long is $d$?", "How long is $√(d$?", "cannot be typeset"),
    ] {
        let text = example().replacen(right, mistaken, 1);
        let problem = Document::read(text.as_bytes()).unwrap_err();
        assert!(problem.cause.text(Lang::default()).contains(cause), "{mistaken}: {problem:?}");
        assert!(
            cause == "no key" || text.lines().nth(problem.line.unwrap() - 1).unwrap().contains(mistaken),
            "{mistaken}: {problem:?}"
        );
    }
    for (name, right, mistaken, cause) in [
        ("08-walls", "answer = 3", "answer = 1", "gives choice 3"),
        ("12-sticky-paddle", "answer = 2\n", "answer = 1\n", "gives choice 2"),
        ("07-counterexample", "answer = 80", "answer = 79", "gives 80"),
    ] {
        let text = fs::read_to_string(format!("lessons/{name}.toml")).unwrap().replacen(right, mistaken, 1);
        assert!(Document::read(text.as_bytes()).unwrap_err().cause.text(Lang::default()).contains(cause), "{name}");
    }
}

#[test]
fn an_answer_off_the_figure_is_noted_and_the_example_has_none() {
    let notes = |text: String| Document::read_with_notes(text.as_bytes()).unwrap().1;
    assert_eq!(notes(example()), []);
    let noted = notes(example().replace("[[95, 35]]", "[[95, 20]]"));
    assert!(noted[0].cause.text(Lang::default()).contains("lies outside the figure"));
}

#[test]
fn a_long_lesson_opens_before_it_has_been_checked_and_its_fault_is_then_named() {
    let page = |page: usize| {
        let formulas = String::from_iter((0..150).map(|index| format!("$x^({page}{index}) + y^2$ ")));
        format!("[[page]]\ntitle = 'A'\ntext = '{formulas}'\n[page.probe]\n")
    };
    let file = |pages| {
        format!(
            "format = 1\n[lesson]\ntitle = 'B'\n{}[[page]]\ntitle = '$x^$'",
            String::from_iter((0..pages).map(page))
        )
    };
    for (pages, opens) in [(1, false), (39, true)] {
        let mut session = Session::default();
        session.apply(load("long.toml", file(pages)));
        assert_eq!((session.attempt().is_some(), session.notice.is_none()), (opens, opens));
        finish_work(&mut session);
        let refusal = Document::read(file(pages).as_bytes()).unwrap_err();
        assert_eq!(refusal.line, Some(4 * pages + 5));
        assert_eq!(session.notice, Some(Notice::Error(refusal.in_file("long.toml"))));
    }
}
