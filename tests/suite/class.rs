//! Marking a class, in the window and from the command line.

use std::path::Path;

use nearmiss::document::Document;
use nearmiss::document::lesson::Game;
use nearmiss::export::game::{GameFile, building_course};
use nearmiss::job;
use nearmiss::marking::{self, Column, HandIn, Mark, Marks, without_names};
use nearmiss::session::{ClassCommand, CodeCommand, Effect, LessonCommand, Session};
use nearmiss::text::Lang;

use crate::support::{assert_not_stored, finish_work, load, outcome, program, read_lesson};
use crate::user::User;

const SQUARE: &str = "def hits_rect(cx, cy, r, x, y, w, h):  # by Ana Ilić
    return x - r <= cx <= x + w + r and y - r <= cy <= y + h + r
";

const RIGHT: &str = "def hits_rect(cx, cy, r, x, y, w, h):
    return (cx - min(max(cx, x), x + w)) ** 2 + (cy - min(max(cy, y), y + h)) ** 2 <= r * r
";

fn lesson_file() -> String {
    format!(
        "format = 1\n[lesson]\ntitle = 'Homework'
[[page]]\ntitle = 'd'\n[page.probe]\ncircle = [95, 38, 13]\nsegment = [100, 50, 100, 70]
[page.task]\nkind = 'predict'\nquantity = 'd'\nprompt = 'How long is $d$?'\nanswer = 12
[[page]]\ntitle = 'Why'\n[page.task]\nkind = 'why'\nprompt = 'Why?'
[[page]]\ntitle = 'Code'\n[page.task]\nkind = 'code'\nprompt = 'Write it.'\ntest = 'rect'
stub = 'def hits_rect(cx, cy, r, x, y, w, h): pass'\nsolution = '''{RIGHT}'''"
    )
}

/// The file of a pupil who tries these numbers in turn, and then writes this code.
fn hand_in(name: &str, numbers: &[&str], code: &str) -> String {
    let mut session = Session::default();
    session.open_document(Document::Lesson(read_lesson(&lesson_file()), 0));
    let tries = numbers.iter().flat_map(|number| [LessonCommand::Type(0, (*number).into()), LessonCommand::Check]);
    let rest = [LessonCommand::TurnTo(1), LessonCommand::Write("Because <b>$5 **".into()), LessonCommand::TurnTo(2)];
    tries.chain(rest).chain([LessonCommand::Sign(name.into())]).for_each(|command| _ = session.apply(command.into()));
    session.apply(CodeCommand::Write(code.into()).into());
    finish_work(&mut session);
    session.course.progress.write()
}

fn files() -> Vec<(&'static str, Vec<u8>)> {
    let ana = hand_in("Ana Ilić", &["8", "12"], SQUARE);
    // This pupil has changed the code after it had passed, and so has a file that says it is solved.
    let forged = hand_in("=cmd|<script>", &["8"], RIGHT).replace("<= r * r", "<= r");
    vec![
        ("homework.toml", lesson_file().into()),
        ("ana (1).toml", ana.clone().into()),
        ("ana.toml", ana.clone().into()),
        ("bo.TOML", format!("\u{feff}{}", hand_in("Bo", &["12"], RIGHT).replace('\n', "\r\n")).into()),
        ("forged.toml", forged.into()),
        ("cut.toml", ana.as_bytes()[..ana.find("tasks").unwrap() + 9].into()),
        ("cy/flappy.py", SQUARE.into()),
        ("di.py", "def hits_rect(cx, cy, r, x, y, w, h):\n    while True: pass".into()),
        ("photo.jpg", vec![0xFF, 0xD8, 0]),
    ]
}

pub fn hand_ins() -> Vec<HandIn> {
    static FILES: std::sync::OnceLock<Vec<HandIn>> = std::sync::OnceLock::new();
    FILES.get_or_init(|| files().into_iter().map(|(name, bytes)| HandIn::new(name.into(), Ok(bytes))).collect()).clone()
}

fn report(folder: &Path, name: &str, lang: &str) -> String {
    outcome(program("class").arg(folder).arg("-o").arg(folder.join(name)).args(["--lang", lang])).unwrap();
    std::fs::read_to_string(folder.join(name)).unwrap()
}

fn cells(line: &str) -> Vec<String> {
    let (mut text, mut ends) = ([0; 2000], [0; 20]);
    let (.., count) = csv_core::Reader::new().read_record(format!("{line}\n").as_bytes(), &mut text, &mut ends);
    let starts = [0].into_iter().chain(ends);
    starts.zip(&ends[..count]).map(|(start, end)| String::from_utf8_lossy(&text[start..*end]).into_owned()).collect()
}

fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files().into_iter().chain([(".DS_Store", Vec::new())]) {
        std::fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

#[test]
fn the_mark_book_has_a_row_for_every_file_and_judges_the_code_afresh() {
    let folder = folder();
    let table = report(folder.path(), "marks.csv", "en");
    assert_eq!(report(folder.path(), "marks.csv", "en"), table);
    let rows = Vec::from_iter(table.lines().skip(1).map(cells));
    let marks = Vec::from_iter(rows.iter().map(|row| [0, 2, 4, 5, 6, 7].map(|index| row[index].as_str()).join(" ")));
    let expected = [
        "'=cmd|<script> 0 wrong written wrong ",
        "Ana Ilić 1 right written wrong ",
        "Bo 2 right written right ",
        "cy/flappy 0    wrong",
        "di 0    error",
    ];
    assert_eq!(marks[..5], expected);
    let notes = [
        ("ana (1).toml", "A copy of ana.toml"),
        ("cut.toml", "line"),
        ("homework.toml", "A lesson"),
        ("photo.jpg", "Not a"),
    ];
    assert_eq!(rows.len(), 9);
    for (row, (file, note)) in rows[5..].iter().zip(notes) {
        assert!(row[1] == file && row[3].contains(note), "{row:?}");
    }
    assert!(report(folder.path(), "marks.csv", "sv").starts_with("\u{feff}Namn;Fil;"));
}

#[test]
fn the_page_keeps_names_as_text_and_gives_no_solution_or_name_among_the_mistakes() {
    let page = report(folder().path(), "marks.html", "en");
    assert!(
        page.contains("=cmd|&lt;script&gt;") && page.contains("Because &lt;b&gt;$5 **") && !page.contains("<script")
    );
    assert_eq!(page.matches("class=\"feedback\"").count(), 5);
    let common = page.split("Commonest mistakes").nth(1).unwrap().split("</section>").next().unwrap();
    assert!(
        common.contains("2 of 5</b> • Homework, page 1 • How long is")
            && common.contains("Wrong answer: 8")
            && !common.contains("Ana"),
        "{common}"
    );
    let ana = page.split("<h1>Ana Ilić").nth(1).unwrap().split("</section>").next().unwrap();
    assert!(ana.contains("bounding box") && ana.contains("Try it with cx = ") && !ana.contains("min(max"), "{ana}");
}

#[test]
fn a_cell_opens_an_answer_or_code_and_nothing_of_the_pupils_is_stored() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::at(folder.path());
    user.send(ClassCommand::Add(hand_ins()));
    user.click("Ana Ilić, Homework, page 2").sees("Because <b>$5 **").click("Close");
    user.click("Ana Ilić, Homework, page 1").sees("Answer: 12").sees("Wrong tries: 8").click("Show the wrong answer");
    assert_eq!(user.attempt().typed[0], "8");
    user.rest()
        .click("Class")
        .click("Ana Ilić, Homework, page 3")
        .sees("by Ana")
        .sees("bounding box")
        .click("Step through")
        .sees("Line 2");
    user.click("See the proof").rest().click("Class").click("Commonest mistakes").does_not_see("Ana");
    user.click("Wrong at the corners")
        .sees("Your code says Hit")
        .does_not_see("Ana")
        .rest()
        .click("Back to the class")
        .click("Mark book");
    assert!(matches!(&user.effects()[..], [Effect::Save { name, .. }] if name == "marks.csv"));

    user.send(load("late.py", RIGHT)).sees("late, Circle and rectangle: right").rest();
    assert!(user.session().course.progress.is_empty());
    assert_not_stored(folder.path(), &["Ana", "Because", "x - r <=", "late"]);
    user.click("Close the class").does_not_see("Class\n");
    assert!(user.session().class.marks.is_none());
}

#[test]
fn code_is_projected_without_its_signatures_and_still_parses() {
    let source = "\"\"\"Ana Ilić's game.\"\"\"\ndef f(p):  # Ana\n    print('by Ana', f\"Ana has {p['x']} points\")\n    return p[\"x\"]\n";
    let shown = without_names(source);
    assert!(!shown.contains("Ana") && shown.contains("return p[\"x\"]") && shown.lines().count() == 4, "{shown}");
    assert!(nearmiss::python::Source::parse(&shown).is_ok(), "{shown}");
}

fn marks_of(files: &[(&str, String)]) -> Marks {
    let files = Vec::from_iter(files.iter().map(|(name, text)| HandIn::new(name.to_string(), Ok(text.clone().into()))));
    job::finish(marking::mark(&files, Vec::new(), |_| {}))
}

/// The finished game, with one piece of it changed.
fn built(game: Game, from: &str, to: &str) -> String {
    let file = GameFile::new(game, building_course(game), Lang::default(), |_, task| task.solution.clone());
    assert!(file.text.contains(from));
    file.text.replace(from, to)
}

#[test]
fn a_game_is_marked_on_every_function_of_its_course() {
    for (from, to, wrong_pages) in [
        ("GRAVITY = 0.5", "GRAVITY = 0.1", vec![]),
        (
            "def fall(y, speed, flapping):",
            "UP = -7\ndef up(): return UP\ndef fall(y, speed, flapping):\n    FLAP = up()",
            vec![],
        ),
        ("y = y + speed", "y = y - speed", vec![0]),
        ("y + R >= HEIGHT", "y >= HEIGHT", vec![6]),
    ] {
        let marks = marks_of(&[("olle.py", built(Game::Flappy, from, to))]);
        let wrong = marks.rows[0].cells.iter().filter(|(_, cell)| cell.mark != Mark::Right);
        assert_eq!(Vec::from_iter(wrong.map(|(column, _)| marks.page(*column).unwrap().1)), wrong_pages, "{to}");
        assert_eq!(marks.rows[0].cells.len(), 10);
    }
}

#[test]
fn different_slips_are_different_mistakes_and_a_stub_is_none() {
    let slips = [("y = y + dy", "y = y - dy"), ("y = y + dy", "y -= dy"), ("x = x + dx", "x = x - dx")];
    let mut files =
        Vec::from_iter(["a.py", "b.py", "c.py"].into_iter().zip(slips.map(|(from, to)| built(Game::Pong, from, to))));
    files.push(("d.py", built(Game::Pong, "x = x + dx\n    y = y + dy", "x = x  # ?\n    y = y")));
    let marks = marks_of(&files);
    let on_first_page = marks.common.iter().filter(|common| matches!(common.column, Column::Task { page: 0, .. }));
    assert_eq!(
        Vec::from_iter(on_first_page.map(|common| format!(
            "{} {}",
            common.pupils,
            common.sentence(&marks, Lang::default())
        ))),
        [
            "2 step(100, 50, 4, 3) gave (104, 47), but should give (104, 53).",
            "1 step(100, 50, 4, 3) gave (96, 53), but should give (104, 53)."
        ]
    );
}

#[test]
fn a_game_joins_its_pupils_row_only_where_that_is_certain() {
    let signed = |name: &str| format!("format = 3\nname = '{name}'");
    for (hand_in, game, is_joined) in [
        ("Petar/work.toml", "Petar/flappy.py", true),
        ("work.toml", "jovic_petar_flappy (1).py", true),
        ("7b/work.toml", "7b/flappy.py", false),
        ("work.toml", "petar.py", false),
        ("work.toml", "petar jovic and ana ilic.py", false),
    ] {
        let marks =
            marks_of(&[(hand_in, signed("Petar Jovic")), ("ana.toml", signed("Ana Ilic")), (game, RIGHT.into())]);
        assert_eq!(marks_of(&[(hand_in, signed("Petar")), ("petar jovic.py", RIGHT.into())]).rows.len(), 2);
        let petar = marks.rows.iter().find(|row| row.name == "Petar Jovic").unwrap();
        assert_eq!((petar.cells.len(), marks.rows.len()), if is_joined { (1, 2) } else { (0, 3) }, "{game}");
    }
}
