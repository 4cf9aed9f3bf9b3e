//! The judge of the tests without motion, and the `judge` command.

use std::fs;

use nearmiss::collision::{Pair, Verdict};
use nearmiss::job::{self, Job};
use nearmiss::judge::{self, Example, Finding, Report};
use nearmiss::rule::Answer;
use nearmiss::rule::program::Test;
use nearmiss::text::Lang;
use serde_json::{Value, json};

use crate::support::{numbers, program};

const NEAREST: &str = "return (cx - max(x, min(cx, x + w))) ** 2 + (cy - max(y, min(cy, y + h))) ** 2 <= r * r";
const SQUARE: &str = "return x - r <= cx <= x + w + r and y - r <= cy <= y + h + r";

fn function(test: Test, body: &str) -> String {
    format!("def {}:\n    {}\n", test.usual_call(), body.replace('\n', "\n    "))
}

fn judged(test: Test, body: &str) -> Report {
    job::finish(judge::judge(function(test, body).into(), test, Some(test.usual_call())))
}

fn pair(example: &Example) -> Pair {
    let Example::Pair(pair) = example else { panic!("{example:?}") };
    *pair
}

fn words(report: &Report, lang: Lang) -> String {
    let all = [Some(&report.headline), Some(&report.about), report.hint.as_ref(), report.note.as_ref()];
    Vec::from_iter(all.into_iter().flatten().map(|message| message.text(lang))).join("\n")
}

#[test]
fn each_function_gets_its_finding_and_each_example_shows_its_case() {
    let bodies = fs::read_to_string("tests/fixtures/bodies.txt").unwrap().replace('\r', "");
    for entry in bodies.split("\n== ").skip(1) {
        let (heading, body) = entry.split_once('\n').unwrap();
        let labels: Vec<_> = heading.split(' ').collect();
        let report = judged(Test::ALL.into_iter().find(|test| test.name() == labels[0]).unwrap(), body);
        assert_eq!([report.finding.name(), report.mistake.unwrap_or("-")], labels[1..3], "{heading}");
        assert_eq!(report.cases.len(), 6, "{heading}");
        for case in &report.cases {
            let pair = pair(&case.example);
            let shown = match (report.rule.as_ref().unwrap().ask_hit(&pair), pair.verdict()) {
                (Answer::Failure(_), _) => Finding::Error,
                (answer, verdict) if (answer == Answer::Hit) == verdict.is_hit() => Finding::Right,
                (_, Verdict::Touch) => Finding::TouchOnly,
                _ => Finding::Wrong,
            };
            assert_eq!(shown, case.finding, "{heading}: {case:?}");
        }
        assert!(Lang::all().all(|lang| !words(&report, lang).contains('{')));
    }
}

#[test]
fn the_corner_bug_is_shown_on_the_probes_own_shapes() {
    let report = judged(Test::Rect, SQUARE);
    assert_eq!(Test::of(&pair(report.example().unwrap())).unwrap().1, numbers("110 60 50 150 100 140 110 0"));
    let failing = report.cases.iter().filter(|case| case.finding != Finding::Right).map(|case| case.name);
    assert_eq!(Vec::from_iter(failing), ["past-corner"]);
}

#[test]
fn the_usual_slips_get_their_sentence_and_line() {
    for (body, finding, line, said) in [
        (NEAREST, Finding::Right, None, "not a proof"),
        (&NEAREST.replace("<=", "<"), Finding::TouchOnly, None, "colliderect"),
        (&NEAREST.replace("return", "hit ="), Finding::Wrong, None, "a return is missing"),
        (&NEAREST.replace("**", "^"), Finding::Wrong, Some(2), "not a power"),
        ("return False", Finding::Wrong, None, "always says miss"),
        ("a = 1\nreturn radius", Finding::Error, Some(3), "NameError"),
        ("a = 1\nif cx = 1:\n    pass", Finding::Error, Some(3), "cannot read"),
        (&format!("while cx > 0: pass\n{NEAREST}"), Finding::Error, Some(2), "stopped"),
        (&format!("while w > 300: pass\n{NEAREST}"), Finding::Error, Some(2), "stopped"),
        (&format!("for i in range(w ** 5): pass\n{NEAREST}"), Finding::Right, None, "slow"),
    ] {
        let report = judged(Test::Rect, body);
        assert_eq!((report.finding, report.line), (finding, line), "{body}");
        assert!(words(&report, Lang::default()).contains(said), "{}", words(&report, Lang::default()));
    }
}

#[test]
fn decimals_are_a_note_only_where_they_are_to_blame() {
    for (body, note) in [
        (NEAREST, None),
        (&SQUARE.replace("<=", "<"), None),
        ("return x - r <= cx <= x + w + r and y <= cy <= y + h", None),
        (&format!("range(cx)\n{NEAREST}"), Some("TypeError")),
        (&format!("x, y, w, h = Rect(x, y, w, h)\n{NEAREST}"), Some("between whole positions")),
    ] {
        let report = judged(Test::Rect, body);
        assert_eq!(report.rule.as_ref().unwrap().program().unwrap().wants_whole_numbers, note.is_some(), "{body}");
        assert_eq!(report.note.is_some(), note.is_some(), "{body}");
        assert!(note.is_none_or(|note| words(&report, Lang::default()).contains(note)), "{body}");
    }
}

#[test]
fn code_is_asked_only_what_it_is_written_for() {
    let on_screen = format!("if cy - r < 0 or cy + r > HEIGHT:\n    return True\n{NEAREST}");
    for (body, fixing, finding) in [
        (on_screen.as_str(), "", Finding::Right),
        (&NEAREST.replace("r * r", "R * R"), "r = R; ", Finding::Right),
        (&NEAREST.replace("r * r", "R * R"), "", Finding::Wrong),
        (&format!("if cx - x > 250:\n    return False\n{NEAREST}"), "", Finding::Wrong),
        (&NEAREST.replace("cx", "600").replace("max(y,", "max(0,"), "cx = 600; y = 0; ", Finding::Right),
        (&NEAREST.replace("r * r", "300 * 300 + 0 * R"), "r = 300; ", Finding::Right),
        (SQUARE, "r = 12.5; w = 60; cx = 100; ", Finding::Wrong),
        (SQUARE, "r = 1000000; h = 1000000; x = -1000000; ", Finding::Wrong),
    ] {
        let source = format!("HEIGHT = 400\nR = 20\n{}", function(Test::Rect, body));
        let call = format!("{fixing}{}", Test::Rect.usual_call());
        let report = job::finish(judge::judge(source.into(), Test::Rect, Some(call)));
        assert_eq!(report.finding, finding, "{fixing}{body}");
        assert!(report.tried > 1000, "{fixing}{body}");
        for case in &report.cases {
            let answer = report.rule.as_ref().unwrap().ask_hit(&pair(&case.example));
            assert!(!matches!(answer, Answer::Failure(_)), "{fixing}{case:?}");
        }
    }
}

#[test]
fn it_works_in_slices_that_change_nothing() {
    let mut job = Job::new(judge::judge(function(Test::Rect, SQUARE).into(), Test::Rect, None));
    let (slices, report) = (1..).find_map(|slices| Some((slices, job.advance()?))).unwrap();
    assert!(slices > 20);
    assert_eq!(report, judged(Test::Rect, SQUARE));
}

#[test]
fn a_file_opens_on_its_first_failing_test() {
    let edge = function(Test::Vertical, "return True");
    for (source, test) in [
        (edge.clone() + &function(Test::Rect, SQUARE), Some(Test::Rect)),
        (edge + &function(Test::Rect, NEAREST), Some(Test::Vertical)),
        ("speed = 3".into(), None),
    ] {
        assert_eq!(job::finish(judge::likeliest_test(source.into())), test);
    }
}

/// The status and the lines of JSON, in a folder of small files.
fn command(arguments: &[&str]) -> (i32, Vec<Value>) {
    let folder = tempfile::tempdir().unwrap();
    for (name, source) in [
        ("right.py", function(Test::Rect, NEAREST)),
        ("square.py", function(Test::Rect, SQUARE)),
        ("two.py", function(Test::Rect, NEAREST) + &function(Test::Circles, "return 1 / 0")),
        ("empty.py", String::new()),
        ("broken.py", function(Test::Boxes, "return (")),
    ] {
        fs::write(folder.path().join(name), source).unwrap();
    }
    let output = program("judge --json").current_dir(&folder).args(arguments).output().unwrap();
    let lines = String::from_utf8(output.stdout).unwrap();
    (output.status.code().unwrap(), lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

#[test]
fn the_command_gives_a_line_for_each_file_and_test_and_a_status() {
    let call = "hits_rect(cx, cy, r, x, y, w, h)";
    for (arguments, status, findings) in [
        (&["right.py"][..], 0, "rect right"),
        (&["two.py", "square.py"], 1, "rect right, circles error, rect wrong"),
        (&["two.py", "--test", "RECT"], 0, "rect right"),
        (&["right.py", "--test", "pong"], 1, "pong missing"),
        (&["empty.py", "broken.py"], 1, "rect missing, boxes error"),
        (&["absent.py", "square.py"], 2, "rect wrong"),
        (&["right.py", "--call", call], 0, "rect right"),
        (&["right.py", "--call", "hits_rect(cy, cx, r, x, y, w, h)", "--test", "rect"], 1, "rect wrong"),
        (&["right.py", "--call", "hit(cx, cy, r)"], 2, ""),
        (&["right.py", "--call", "hit(", "--test", "rect"], 2, ""),
        (&["right.py", "--test", "rectangle"], 2, ""),
        (&["right.py", "--lang", "xx"], 2, ""),
        (&[], 2, ""),
    ] {
        let (own_status, lines) = command(arguments);
        let lines = lines.iter().map(|line| format!("{} {}", line["test"], line["finding"]).replace('"', ""));
        assert_eq!((own_status, Vec::from_iter(lines).join(", ").as_str()), (status, findings), "{arguments:?}");
    }
    let [wrong, right] = &command(&["square.py", "right.py"]).1[..] else { panic!() };
    assert_eq!(json!([wrong["file"], wrong["call"], wrong["mistake"]]), json!(["square.py", call, "bounding-box"]));
    assert_eq!(wrong["example"], json!({"cx": 110, "cy": 60, "r": 50, "x": 150, "y": 100, "w": 140, "h": 110}));
    assert_eq!((right.get("mistake"), right.get("example")), (None, None));
}
