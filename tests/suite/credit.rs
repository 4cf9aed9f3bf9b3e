//! Credit belongs to the task as it was set, and travels as a file.

use nearmiss::document::Document;
use nearmiss::document::lesson::{Outcome, course};
use nearmiss::session::{Command, Effect, LessonCommand, Session};
use nearmiss::text::Lang;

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
    Command::Load { name: "homework.toml".into(), bytes: text.into() }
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
    let Ok(Document::Lesson(lesson, _)) = Document::read(include_bytes!("../fixtures/format-1/lesson.toml")) else {
        panic!("no lesson")
    };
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
        user.start_typing("Name", name).click("Save progress").click("Close");
        let Some(Effect::Save { name, bytes }) = user.effects().pop() else { panic!("nothing saved") };
        Command::Load { name, bytes }
    };
    let from_school = solve(&mut User::new(), "3. ", "20", "Åsa L/9");
    assert!(matches!(&from_school, Command::Load { name, .. } if name == "progress-Åsa-L-9.toml"));

    let mut at_home = User::new();
    solve(&mut at_home, "2. ", "80", "åsa l/9");
    assert_eq!(scores(at_home.send(from_school.clone()).session()), ["Solved 1 of 3"; 2]);

    let folder = tempfile::tempdir().unwrap();
    let mut shared = User::at(folder.path());
    solve(&mut shared, "3. ", "10", "Desk 4");
    shared.send(from_school).rest();
    let mut next = User::at(folder.path());
    next.click("Summary to hand in").sees("Åsa").sees("Solved 1 of 3 • wrong answers 0").click("Close");
    next.click("Menu").click("Earlier work").click("Progress in the lessons").sees("Solved 0 of 3 • wrong answers 1");
    next.click("Close").click("Reset for the next pupil").click("Erase progress").rest();
    for entry in std::fs::read_dir(&folder).unwrap() {
        let text = std::fs::read_to_string(entry.unwrap().path()).unwrap();
        assert!(!text.contains("Åsa") && !text.contains("Desk 4"), "{text}");
    }
}
