//! A pupil's answers and code in the progress file: through a crash, a second window, and a trip home.

use nearmiss::document::Document;
use nearmiss::document::lesson::{LONGEST_ANSWER, Outcome, Progress, course};
use nearmiss::session::{CodeCommand, Command, LessonCommand, Session};
use proptest::prelude::*;

use crate::support::{assert_not_stored, load, read_lesson, seeded};
use crate::tasks::{FALL, LESSON};
use crate::user::User;

fn open(text: &str) -> Command {
    load("file.toml", text)
}

fn editor(session: &Session) -> String {
    session.shown_code().unwrap().code.source.to_string()
}

#[test]
fn code_survives_a_crash_and_a_second_window_and_goes_with_a_reset() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = User::at(folder.path());
    first.send(open(LESSON)).send(CodeCommand::Write("# begun".into())).rest();
    let mut second = User::at(folder.path());
    assert_eq!(editor(second.session()), "# begun");
    first.send(CodeCommand::Write("# more".into())).send(CodeCommand::Write(FALL.into()));
    second.send(CodeCommand::Write("# elsewhere".into())).wait(3);
    assert_eq!(editor(second.session()), FALL);
    assert_eq!(editor(second.click("Other version").session()), "# elsewhere");
    drop((first, second));

    let mut next = User::at(folder.path());
    assert_eq!(editor(next.session()), "# elsewhere");
    assert_eq!(editor(next.click("Other version").session()), FALL);
    next.send(Command::ResetForNextPupil).rest();
    assert_not_stored(folder.path(), &["elsewhere", "return [y"]);
}

#[test]
fn the_further_work_leads_whichever_way_the_file_travels() {
    let lesson = read_lesson(LESSON);
    let mut school = Progress::default();
    school.write_down(&lesson, 0, "# first try");
    school.give(&lesson, 3, "1", true);
    let mut home = school.clone();
    school.give(&lesson, 3, "2", true);
    school.give(&lesson, 3, "3", true);
    home.write_down(&lesson, 0, FALL);
    home.give(&lesson, 3, "81.7", false);
    for (here, file) in [(&school, &home), (&home, &school)] {
        let mut session = Session::default();
        session.course.progress = here.clone();
        session.apply(open(&file.write()));
        let [code, number] = [0, 3].map(|page| session.course.progress.answer(&lesson, page).unwrap());
        assert_eq!((&*code.text, &*number.text, number.wrong.len()), (FALL, "81.7", 3));
    }
}

#[test]
fn a_mended_lesson_keeps_the_code_and_its_teacher_finds_it() {
    let moved = LESSON.replacen(
        "[[page]]\ntitle = \"A vertical",
        "[[page]]\ntitle = \"Pause\"\n[[page]]\ntitle = \"A vertical",
        1,
    );
    let (lesson, mended) = (read_lesson(LESSON), read_lesson(&moved.replace("nearest", "near")));
    let mut progress = Progress::default();
    progress.write_down(&lesson, 1, "# one");
    assert!(lesson.id != mended.id && progress.has_record_of(&mended) && !progress.has_record_of(&course()[0]));
    assert_eq!(progress.code(&mended)[..3], [None, None, Some("# one".into())]);
    progress.write_down(&mended, 2, "# two");
    progress.note(&mended, 2, |task| task.hints = 1);
    assert!(progress.answer(&lesson, 1).unwrap().text == "# two" && !progress.has_other_version(&lesson, 1));
}

#[test]
fn progress_in_format_2_opens_whole() {
    let old = "format = 2\nname = \"Ana\"\n[[lesson]]\nid = \"03-triangle\"\ntask_count = 1\npage = 2\ntasks = [[1, \"solved\", 2, 1]]";
    let (progress, lesson) = (Progress::read(old.as_bytes()).unwrap(), &course()[2]);
    assert_eq!(
        (progress.task(lesson, 0).outcome, progress.page(lesson), progress.answer(lesson, 0)),
        (Outcome::Solved, 1, None)
    );
    assert!(progress.summary(Default::default())[0].1.starts_with(&format!("Solved 1 of {}", lesson.task_count())));
}

#[test]
fn an_answer_that_is_too_long_is_refused_and_the_last_one_stays() {
    let mut session = Session::default();
    session.apply(open(LESSON));
    for text in [FALL.to_owned(), "#".repeat(LONGEST_ANSWER + 1)] {
        session.apply(CodeCommand::Write(text).into());
    }
    assert!(session.notice.is_some() && editor(&session) == FALL);
    session.apply(LessonCommand::TurnTo(0).into());
    assert_eq!(editor(&session), FALL);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn whatever_is_typed_is_read_back(texts in prop::collection::vec("(\\PC|['\"\\\\\n\r\t\u{0}\u{a0}−]){0,30}", 1..4)) {
        let mut progress = Progress::default();
        for (lesson, text) in course().iter().zip(&texts) {
            progress.write_down(lesson, 1, text);
            texts.iter().for_each(|text| progress.give(lesson, 0, text, true));
        }
        prop_assert_eq!(Document::read(progress.write().as_bytes()), Ok(Document::Progress(progress)));
    }
}

#[test]
fn code_that_passes_leads_whatever_was_typed_elsewhere_and_broken_code_is_not_counted() {
    let lesson = read_lesson(LESSON);
    let work = |texts: &[&str]| {
        let mut user = User::new();
        user.send(open(LESSON));
        texts.iter().for_each(|text| _ = user.send(CodeCommand::Write(text.to_string())));
        user
    };
    let solved = work(&[FALL]).session().course.progress.write();
    let mut stranger = work(&["#", "# a", "# ab", "# abc"]);
    assert_eq!(stranger.send(open(&solved)).session().course.progress.code(&lesson)[0].as_deref(), Some(FALL));

    let mut broken = work(&[FALL, "def fall("]);
    let progress = Progress::read(broken.session().course.progress.write().as_bytes()).unwrap();
    assert!(progress.solved(&lesson) == 0 && progress.summary(Default::default())[0].1.starts_with("Solved 0"));
    assert_eq!(broken.send(LessonCommand::TurnTo(1)).session().pages_still_to_do().as_deref(), Some("1"));
    broken.send(LessonCommand::TurnTo(0)).send(CodeCommand::Write(FALL.into()));
    assert_eq!(broken.session().course.progress.solved(&lesson), 1);
}

#[test]
fn in_teacher_mode_one_hand_in_is_marked_and_not_kept() {
    let mut progress = Progress::default();
    progress.write_down(&course()[0], 3, "# by Ana");
    progress.name = "Ana".into();
    let mut user = User::new();
    user.click("Lessons").click("Teacher mode").send(open(&progress.write())).sees("Ana, 1. Where things are, page 4");
    assert!(user.session().course.progress.is_empty());
}
