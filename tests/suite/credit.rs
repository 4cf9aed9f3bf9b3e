//! Credit belongs to the task as it was set, and travels as a file.

use eframe::egui::{Event, Key};
use nearmiss::document::Document;
use nearmiss::document::lesson::{Outcome, course};
use nearmiss::session::{Action, Command, Effect, Export, LessonCommand, Medium, Session, Sharing};
use nearmiss::text::Lang;

use crate::support::{assert_not_stored, load, read_lesson};
use crate::user::User;

/// A page for each offset, which asks for d under a radius of 65.
fn homework(prompt: &str, offsets: &[u32]) -> Command {
    let page = |offset: &u32| {
        format!(
            "[[page]]\ntitle = 'A page'\n[page.probe]\ncircle = [{}, 0, 65]\n[page.task]\nkind = 'predict'\n\
             quantity = 'd'\nprompt = '{prompt}'\nanswer = {}\n",
            200 - offset,
            (65 * 65 - offset * offset).isqrt()
        )
    };
    let text = format!("format = 1\n[lesson]\ntitle = 'Homework'\n{}", offsets.iter().map(page).collect::<String>());
    load("homework.toml", text)
}

fn solve_all(session: &mut Session) {
    let lesson = session.attempt().unwrap().lesson.clone();
    for (index, page) in lesson.pages.iter().enumerate() {
        let nearmiss::document::lesson::Kind::Predict { answer, .. } = &page.task.as_ref().unwrap().kind else {
            unreachable!()
        };
        for command in
            [LessonCommand::TurnTo(index), LessonCommand::Type(0, answer[0].to_string()), LessonCommand::Check]
        {
            session.apply(command.into());
        }
    }
}

fn scores(session: &Session) -> Vec<String> {
    let lines = session.course.progress.summary(Lang::default()).into_iter();
    let mut scores = Vec::from_iter(lines.map(|(_, line)| line.split(" •").next().unwrap().to_owned()));
    scores.sort();
    scores
}

#[test]
fn credit_follows_each_task_into_a_changed_lesson_and_no_further() {
    for (prompt, offsets, wanted) in [
        ("Find d.", &[25, 39][..], &["Solved 2 of 2"][..]),
        ("Find the leg d.", &[39, 25], &["Solved 2 of 2"]),
        ("Find d.", &[33, 25, 39], &["Solved 2 of 3"]),
        ("Find d.", &[25, 39, 25], &["Solved 2 of 3"]),
        ("Find d.", &[33], &["Solved 0 of 1", "Solved 2 of 2"]),
        ("Find d.", &[33, 16], &["Solved 0 of 2", "Solved 2 of 2"]),
        ("Find d.", &[25, 16], &["Solved 1 of 2", "Solved 2 of 2"]),
    ] {
        let mut session = Session::default();
        session.apply(homework("Find d.", &[25, 39]));
        solve_all(&mut session);
        session.apply(homework(prompt, offsets));
        assert_eq!(scores(&session), wanted, "{offsets:?}");
        assert_eq!(session.course.own_lessons().count(), wanted.len(), "{offsets:?}");
    }
}

#[test]
fn a_lessons_fingerprint_never_changes() {
    let lesson = read_lesson(include_str!("../fixtures/format-1/lesson.toml"));
    assert_eq!(lesson.id, "own: A smaller circle #7f0ac597");
}

#[test]
fn exploring_an_open_task_is_for_the_teacher_and_counts_as_shown() {
    let mut user = User::new();
    user.click("Lessons").click("3. ").click("Explore this").sees("Only just").click("All lessons");
    user.click("Teacher mode").click("3. ").click("Explore this").sees("d = 20");
    assert_eq!(user.session().course.progress.task(&course()[2], 0).outcome, Outcome::Shown);
}

#[test]
fn progress_is_carried_to_another_computer_and_never_mixed_with_another_pupils() {
    let solve = |user: &mut User, lesson: &str, answer: &str, name: &str| {
        user.click("Lessons")
            .click(lesson)
            .type_into("Answer", answer)
            .click("All lessons")
            .click("Summary to hand in");
        user.start_typing("Name", name).click("Save my work").click("Close");
        let Some(Effect::Save { name, bytes }) = user.effects().pop() else { panic!("nothing saved") };
        Command::Load { name, bytes }
    };
    let from_school = solve(&mut User::new(), "3. ", "20", "Åsa L/9");
    assert!(matches!(&from_school, Command::Load { name, .. } if name == "progress-Åsa-L-9.toml"));

    let mut at_home = User::new();
    solve(&mut at_home, "2. ", "80", "åsa l/9");
    assert_eq!(scores(at_home.send(from_school.clone()).session()), ["Solved 1 of 4"; 2]);

    let folder = tempfile::tempdir().unwrap();
    let mut shared = User::at(folder.path());
    solve(&mut shared, "3. ", "10", "Desk 4");
    shared.send(from_school).rest();
    let mut next = User::at(folder.path());
    next.click("Summary to hand in").sees("Åsa").sees("Solved 1 of 4 • wrong answers 0").click("Close");
    next.click("Menu").click("Earlier work").click("Progress in the lessons").sees("Solved 0 of 4 • wrong answers 1");
    next.click("Close").click("Reset for the next pupil").click("Erase progress").rest();
    assert_not_stored(folder.path(), &["Åsa", "Desk 4"]);
}

fn homework_with_notes() -> Command {
    let Command::Load { name, bytes } = homework("Find d.", &[25, 39]) else { unreachable!() };
    let text = String::from_utf8(bytes).unwrap().replace("[lesson]\n", "[lesson]\nnotes = 'It is 60.'\n");
    Command::Load { name, bytes: text.into() }
}

fn notes(session: &Session) -> Vec<bool> {
    session.course.own_lessons().map(|lesson| !lesson.notes.is_empty()).collect()
}

#[test]
fn a_draft_that_nobody_worked_on_makes_way_for_the_next() {
    let mut session = Session::default();
    [25, 39, 33].into_iter().for_each(|offset| _ = session.apply(homework("Find d.", &[offset])));
    assert_eq!((notes(&session).len(), scores(&session).len(), session.earlier_work.entries().len()), (1, 1, 2));
}

#[test]
fn a_teacher_who_tries_the_pupils_link_keeps_the_notes_and_the_source() {
    let mut session = Session::default();
    session.apply(homework_with_notes());
    let Some(Effect::CopyLink { fragment, .. }) = session.apply(Command::Share(Medium::Link, Sharing::default()))
    else {
        panic!()
    };
    session.apply(Command::OpenLink(format!("#{fragment}")));
    assert!(session.attempt().unwrap().lesson.notes.is_empty() && notes(&session) == [true]);
    assert!(
        matches!(session.apply(Action::Save.into()), Some(Effect::Save { name, .. }) if name == "lesson-for-pupils.toml")
    );
}

#[test]
fn a_reset_reaches_what_another_window_opened() {
    let folder = tempfile::tempdir().unwrap();
    let focus = |user: &mut User| _ = user.at_once([Event::WindowFocused(true)]).rest();
    let mut first = User::at(folder.path());
    first.click("Lessons").click("Teacher mode").press(Key::H).rest();
    let mut second = User::at(folder.path());
    second.send(homework_with_notes()).rest().sees("Teacher’s notes");
    focus(&mut first);
    first.send(Command::ResetForNextPupil).rest();
    focus(&mut second);
    assert_eq!(notes(second.does_not_see("Teacher’s notes").session()), [false]);
    assert_eq!((notes(User::at(folder.path()).session()), first.session().hides_answers), (vec![false], false));
}

#[test]
fn next_checks_a_typed_answer_before_it_turns_the_page() {
    for (typed, solved) in [("60", "Solved 1 of 2"), ("7", "Solved 0 of 2")] {
        let mut user = User::new();
        user.send(homework("Find d.", &[25, 39])).send(LessonCommand::Type(0, typed.into())).click("Next");
        assert_eq!((user.attempt().page_index, scores(user.session())), (0, vec![solved.into()]));
        assert_eq!(user.click("Next").attempt().page_index, 1);
    }
}

#[test]
fn the_frame_table_waits_until_a_task_is_done() {
    let mut session = Session::default();
    session.open_document(Document::Lesson(course()[6].clone(), 0));
    assert_eq!(session.apply(Command::Export(Export::Frames)), None);
    session.apply(LessonCommand::ShowAnswer.into());
    assert!(session.apply(Command::Export(Export::Frames)).is_some());
}
