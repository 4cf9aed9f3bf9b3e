//! A recording's format, its shapes' identity, and the audit of made-up scenes. Only the last test needs pygame.

use std::fmt::Write;

use nearmiss::audit::path;
use nearmiss::collision::Verdict;
use nearmiss::document::Document;
use nearmiss::document::recording::{Ending, Recording, ShapeId};
use nearmiss::recorded::{Choices, Follow, Kind, Role, audit};
use nearmiss::text::Lang;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{nearmiss, seeded};

const PONG: &str = include_str!("../fixtures/format-1/pong.nmrec");

/// Each is drawn by the line with its index.
const STAMPS: [&str; 6] = [
    "ellipse ffffff 20 20 0",
    "rect ffffff 10 100 0",
    "rect 808080 4 400 0",
    "rect ff0000 40 20 0",
    "rect 00ff00 50 150 0",
    "rect 804000 600 20 0",
];
const BALL: usize = 0;
const PADDLE: usize = 1;
const NET: usize = 2;
const BRICK: usize = 3;
const PIPE: usize = 4;
const GROUND: usize = 5;

/// In a window of 600 by 400.
fn recording(frames: impl IntoIterator<Item = Vec<(usize, i32, i32)>>, last_line: &str) -> Recording {
    let mut text = String::from("nearmiss-recording 1\ngame \"a.py\"\nwindow 600 400 000000\n");
    for (line, stamp) in STAMPS.iter().enumerate() {
        writeln!(text, "source [\"a.py\", {line}, \"draw()\"]\nstamp {line} {stamp}").unwrap();
    }
    for shapes in frames {
        let words: String = shapes.iter().map(|(stamp, x, y)| format!(" {stamp},{x},{y}")).collect();
        writeln!(text, "F{words}").unwrap();
    }
    Recording::read((text + last_line).as_bytes()).unwrap()
}

/// The ball's left side goes from `start`, by each step so many times, between paddles at 50 and 540.
fn rally(start: i32, legs: &[(i32, usize)], last_line: &str) -> Recording {
    let steps = legs.iter().flat_map(|(step, times)| vec![*step; *times]);
    let places = [0].into_iter().chain(steps).scan(start, |x, step| {
        *x += step;
        Some(*x)
    });
    recording(places.map(|x| vec![(NET, 298, 0), (PADDLE, 50, 150), (PADDLE, 540, 150), (BALL, x, 190)]), last_line)
}

fn found(recording: &Recording, choices: &Choices) -> String {
    let findings = audit(recording, choices).findings;
    findings.iter().map(|it| format!("{} {}", it.kind.name(), it.frame)).collect::<Vec<_>>().join(", ")
}

#[test]
fn the_fixture_opens_by_its_content_and_its_fault_is_proved() {
    let Ok((Document::Recording(pong), _)) = Document::read_file("renamed.py", PONG.as_bytes()) else { panic!() };
    assert_eq!((pong.frame_count(), &pong.ending), (420, &Ending::Stopped));
    let faults: Vec<_> = audit(&pong, &Choices::default()).findings.into_iter().filter(|it| it.is_fault()).collect();
    assert_eq!(faults.iter().map(|fault| fault.frame).collect::<Vec<_>>(), [194, 394]);
    let (fault, pair) = (&faults[0], faults[0].pair);
    assert!(fault.headline.text(Lang::default()).starts_with("Went through the rectangle of line 4"));
    assert!(fault.source.as_ref().unwrap().text.starts_with("pygame.draw.rect(win, WHITE, "));
    assert_eq!(pair.verdict(), Verdict::Overlap);
    assert_eq!(nearmiss::collision::Pair { travel: None, ..pair }.verdict(), Verdict::Miss);
}

#[test]
fn each_kind_is_told_from_its_innocent_twin() {
    let exited = "end exited \"\"\n";
    for (legs, last_line, expected) in [
        (&[(10, 12), (-10, 46), (10, 10)][..], "", "bounced 12, bounced 58"),
        (&[(10, 11), (-10, 10)], "", "bounced 11"),
        (&[(10, 9), (-10, 10)], "", "turned-in-the-open 9"),
        (&[(10, 12), (-10, 20), (10, 10)], "", "bounced 12, turned-in-the-open 32"),
        (&[(10, 12), (-10, 20), (4, 10)], "", "bounced 12"),
        (&[(10, 12), (-38, 13)], "", "bounced 12, passed-through 25"),
        (&[(10, 12), (-10, 52)], "", "bounced 12, ignored-overlap 60"),
        (&[(10, 13), (-3, 1), (3, 1), (-3, 1), (3, 1), (-3, 20)], "", "stuck 13"),
        (&[(10, 11)], exited, "ended-on-contact 11"),
        (&[(-10, 30)], exited, "ended-in-the-open 30"),
        (&[(10, 12), (-10, 41)], exited, "bounced 12"),
        (&[(10, 12), (-10, 41)], "wait\nend closed \"\"\n", "bounced 12, ended-in-the-open 53"),
        (&[(10, 12), (-10, 41)], "end closed \"\"\n", "bounced 12"),
        (&[(10, 12), (-10, 41), (0, 30)], "", "bounced 12, ended-in-the-open 53"),
        (&[(10, 12), (-10, 30), (0, 30), (-10, 9)], "", "bounced 12"),
        (&[(10, 12), (-10, 40), (170, 1), (10, 12)], "", "bounced 12"),
        (&[(-10, 40)], "", "ignored-overlap 36"),
        (&[(-10, 30)], "", ""),
    ] {
        assert_eq!(found(&rally(400, legs, last_line), &Choices::default()), expected, "{legs:?}");
    }
}

#[test]
fn what_never_works_is_an_obstacle_only_if_it_is_laid_out_as_one() {
    let bricks: Vec<_> = (0..8).map(|n| (BRICK, 60 + n % 4 * 45, 165 + n / 4 * 25)).collect();
    let paddles = [(PADDLE, 50, 20), (PADDLE, 540, 20)];
    let wall = [&bricks[..], &[(PADDLE, 20, 150), (PADDLE, 570, 150)]].concat();
    for (things, expected) in [
        (&[(PADDLE, 50, 150), (PADDLE, 540, 150)][..], true),
        (&wall, true),
        // A gauge, two goals, a net, and boxes with no paddle in play.
        (&[(PADDLE, 50, 150)], false),
        (&[(PADDLE, 0, 150), (PADDLE, 590, 150)], false),
        (&[(NET, 298, 0), paddles[0], paddles[1]], false),
        (&bricks, false),
    ] {
        let game = recording((0..85).map(|n| [things, &[(BALL, 400 - 5 * n, 190)]].concat()), "");
        assert_eq!(found(&game, &Choices::default()).contains("ignored-overlap"), expected, "{things:?}");
    }
}

#[test]
fn a_runner_ends_at_what_comes_and_not_at_its_floor_or_its_clock() {
    // The ball sits on the ground from 100 to 120, and a pipe comes from 600 at 10 px a frame.
    let scene = |n: i32, hangs: bool| {
        let upper = hangs.then_some((PIPE, 600 - 10 * n, 0));
        [(GROUND, 0, 380), (PIPE, 600 - 10 * n, 230)]
            .into_iter()
            .chain(upper)
            .chain([(BALL, 100, 360)])
            .collect::<Vec<_>>()
    };
    let [exited, lost] = ["end exited \"\"\n", "wait\nend closed \"\"\n"];
    for (last, hangs, last_line, expected) in [
        (47, false, exited, "ended-on-contact 47"),
        (47, false, lost, "ended-on-contact 47"),
        (47, false, "end closed \"\"\n", ""),
        (45, false, exited, "ended-in-the-open 45"),
        (30, false, exited, ""),
        (62, false, "", ""),
        (62, true, "", "ignored-overlap 50"),
    ] {
        let game = recording((0..=last).map(|n| scene(n, hangs)), last_line);
        assert_eq!(found(&game, &Choices::default()), expected, "{last} {last_line}");
    }
    let mut leaping: Vec<_> = (0..=47).map(|n| scene(n, false)).collect();
    leaping[47][2].2 -= 15;
    assert_eq!(found(&recording(leaping, exited), &Choices::default()), "ended-on-contact 47");
    let swept = (0..=45)
        .map(|n| scene(n, true))
        .chain((0..20).map(|n| scene(n, true)[..1].iter().copied().chain([(BALL, 100, 360)]).collect()));
    assert_eq!(found(&recording(swept, ""), &Choices::default()), "ended-in-the-open 45");
}

#[test]
fn a_bounce_that_is_drawn_oddly_is_no_fault() {
    let paddles = [(PADDLE, 30, 150), (PADDLE, 560, 150)];
    // It lands past the paddle's middle, a step from the wall.
    let fast = (0..24_i32).map(|n| (18 + 23 * (n - 12).abs(), 190));
    // At a third of a pixel a move, its turn across shows only later than its turn on the floor.
    let steep = (0..60_i32).map(|n| (100 + ((n - 30).abs() + 1) / 3, 380 - 10 * (n - 30).abs()));
    for (places, expected) in [(Vec::from_iter(fast), "bounced 12"), (Vec::from_iter(steep), "bounced 30")] {
        let game = recording(places.iter().map(|&(x, y)| [&paddles[..], &[(BALL, x, y)]].concat()), "");
        assert_eq!(found(&game, &Choices::default()), expected);
    }
}

#[test]
fn a_recording_reads_the_same_however_it_was_saved() {
    let facts = |text: &str| {
        let Ok((Document::Recording(game), _)) = Document::read_file("MY GAME.TXT", text.as_bytes()) else { panic!() };
        (game.frame_count(), game.ending.clone(), found(&game, &Choices::default()))
    };
    let windows = format!("\u{feff}{}", PONG.replace('\n', "\r\n"));
    for saved in [&windows, windows.trim_end(), &format!("\n{PONG}\n\n"), &PONG.replace('\n', " \n")] {
        assert_eq!(facts(saved), facts(PONG));
    }
}

#[test]
fn the_pupil_can_say_what_is_scenery_and_what_to_follow() {
    let game = rally(400, &[(10, 12), (-10, 52)], "");
    let saying = |id, role| Choices { roles: vec![(ShapeId(id), role)], ..Choices::default() };
    assert_eq!(found(&game, &saying(0, Role::Obstacle)), "bounced 12, ignored-overlap 35, ignored-overlap 60");
    assert!(!found(&game, &saying(1, Role::Scenery)).contains("ignored-overlap"));
    for (follow, id) in [(Follow::Likeliest, 3), (Follow::Line(2), 0), (Follow::Shape(ShapeId(2)), 2)] {
        assert_eq!(audit(&game, &Choices { follow, roles: Vec::new() }).followed_in(5), Some(ShapeId(id)));
    }
}

#[test]
fn faults_that_a_move_ball_can_have_go_by_the_same_names() {
    use path::Kind::*;
    let own = [Kind::PassedThrough, Kind::Stuck, Kind::IgnoredOverlap, Kind::TurnedInTheOpen].map(Kind::name);
    assert_eq!(own, [PassedThrough, Stuck, IgnoredOverlap, TurnedInTheOpen].map(path::Kind::name));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn bricks_keep_their_ids_as_their_list_shifts(removals in prop::collection::vec(any::<prop::sample::Index>(), 20), speed in 0..9) {
        let mut places: Vec<i32> = (0..60).collect();
        let mut frames = vec![places.clone()];
        for removal in removals {
            places.remove(removal.index(places.len()));
            frames.push(places.clone());
        }
        let drawn = |(frame, places): (i32, &Vec<i32>)| {
            places.iter().map(|n| (BRICK, n % 10 * 45 - frame * speed, n / 10 * 25)).collect()
        };
        let game = recording((0..).zip(&frames).map(drawn), "");
        for (frame, places) in frames.iter().enumerate() {
            prop_assert_eq!(&game.shapes(frame).map(|shape| shape.id.0 as i32).collect::<Vec<_>>(), places);
        }
    }

    #[test]
    fn a_file_that_is_cut_anywhere_keeps_its_whole_frames(length in 800..PONG.len() - 1) {
        let (game, (whole, _)) = (Recording::read(&PONG.as_bytes()[..length]).unwrap(), PONG[..length].rsplit_once('\n').unwrap());
        prop_assert_eq!(game.frame_count(), whole.matches("\nF").count());
        prop_assert_eq!(game.ending, Ending::Killed);
    }

    #[test]
    fn any_motion_is_audited_in_order_and_in_words(legs in prop::collection::vec((-60..60, 1..14_usize), 1..14), exits: bool) {
        let game = rally(300, &legs, if exits { "end exited \"\"\n" } else { "" });
        let findings = audit(&game, &Choices::default()).findings;
        prop_assert!(findings.is_sorted_by_key(|finding| finding.frame));
        for (finding, lang) in findings.iter().zip(Vec::from_iter(Lang::all()).into_iter().cycle()) {
            prop_assert!(finding.frame < game.frame_count());
            prop_assert!(!finding.headline.clone().then(finding.sentence.clone()).text(lang).contains('$'));
            let is_hit = finding.pair.verdict().is_hit();
            match finding.kind {
                Kind::PassedThrough | Kind::IgnoredOverlap => prop_assert!(is_hit),
                Kind::TurnedInTheOpen | Kind::EndedInTheOpen => prop_assert!(!is_hit),
                _ => {}
            }
        }
    }
}

#[test]
fn a_bad_recording_is_refused_with_its_cause() {
    let head = "nearmiss-recording 1\nwindow 9 9 000000\n";
    for (text, cause) in [
        ("nearmiss-recording 2\n".to_owned(), "newer Nearmiss"),
        (format!("{head}end stalled \"\"\n"), "showed no frame"),
        (head.to_owned(), "cut short"),
        (head[..12].to_owned(), "cut short"),
        (format!("{head}end crashed \"Traceback:\\n  File\\nNameError: x\"\n"), "first frame: NameError: x"),
        (format!("{head}F 0,1,1\n"), "line 3"),
        (format!("{head}F 99999999999\n"), "damaged"),
        (format!("{head}stamp 0 rect ffffff 1 1 0\n"), "damaged"),
        (format!("{head}{}", "F\n".repeat(250_001)), "at most 250000 frames"),
    ] {
        let refusal = Document::read_file("a.nmrec", text.as_bytes()).unwrap_err().text(Lang::default());
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn the_command_line_audits_and_says_what_is_missing() {
    let command = "audit tests/fixtures/format-1/pong.nmrec";
    let report: Value = serde_json::from_str(&nearmiss(&format!("{command} --json")).unwrap()).unwrap();
    assert_eq!((&report["frames"], &report["following"]["shape"]), (&json!(420), &json!("circle")));
    let is_planted = |it: &Value| it["frame"] == 194 && it["kind"] == "passed-through" && it["line"].is_u64();
    assert!(report["findings"].as_array().unwrap().iter().any(is_planted));
    assert!(nearmiss(command).unwrap().contains("194 ! Went through"));
    for (arguments, cause) in [
        (&*format!("{command} --follow 1"), "Line 1 drew nothing"),
        ("audit tests/fixtures/format-1/pong.toml", "is not a recording"),
        ("record tests/games/pong_plain.py --python no-such-python", "python.org"),
        ("record tests/games/pong_plain.py -o tests/games/no_such_game.py", "must not replace"),
        ("record no_such_game.py", "no_such_game.py"),
    ] {
        let refusal = nearmiss(arguments).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
#[ignore = "needs pygame and an X display"]
fn in_a_real_window_the_findings_are_the_same() {
    for fault in ["", "1"] {
        assert_eq!(crate::real_games::complaint("x11", "tests/games/pong_plain.py".as_ref(), fault), None);
    }
}

#[test]
fn a_recording_does_not_take_the_place_of_other_work() {
    let folder = tempfile::tempdir().unwrap();
    let lesson = folder.path().join("lesson.toml");
    std::fs::write(&lesson, "format = 1").unwrap();
    let refusal = crate::support::outcome(crate::support::program("record tests/games/pong_plain.py -o").arg(&lesson));
    assert!(refusal.unwrap_err().contains("must not replace") && std::fs::read(&lesson).unwrap() == b"format = 1");
}
