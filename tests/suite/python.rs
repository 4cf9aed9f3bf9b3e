//! The Python that is shown and copied, run against the Rust verdicts.

use std::process::Command;

use nearmiss::collision::{Flip, Rule, Shapes, Subject};
use nearmiss::explain::python::{self, Standing};
use nearmiss::game::pong::{Player, Pong};
use nearmiss::game::{Event, Game, Input};
use nearmiss::geometry::{Axis, Num};
use nearmiss::text::Lang;
use nearmiss::{explain, scene};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::support::*;

fn samples<T: std::fmt::Debug>(strategy: impl Strategy<Value = T>, count: usize) -> Vec<T> {
    let mut runner = TestRunner::new(seeded(1));
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

/// Each case is a statement that prints one line, with the line that it should print.
fn assert_prints(program: &str, cases: &[(String, String)]) {
    let script = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&script, cases.iter().fold(program.to_owned(), |script, (case, _)| script + case + "\n")).unwrap();
    let output = Command::new(if cfg!(windows) { "python" } else { "python3" })
        .arg(script.path())
        .output()
        .expect("these tests need Python 3");
    let printed = String::from_utf8(output.stdout).unwrap();
    assert_eq!(printed.lines().count(), cases.len(), "{}", String::from_utf8_lossy(&output.stderr));
    for (line, (case, expected)) in printed.lines().zip(cases) {
        assert_eq!(line, expected, "{case}\n{program}");
    }
}

fn circle_cases(shapes: &[Shapes], rule: Rule) -> Vec<(String, String)> {
    let calls = |shapes: &Shapes| {
        let (circle, rect) = shapes.circle_and_obstacle().unwrap();
        let (names, numbers): (&[_], _) = match shapes {
            Shapes::Edge(_, edge) if edge.axis == Axis::Vertical => {
                (&["hits_vertical"], vec![edge.at, edge.from, edge.to])
            }
            Shapes::Edge(_, edge) => {
                (&["hits_horizontal", "hits_horizontal_direct"], vec![edge.at, edge.from, edge.to])
            }
            _ => (&["hits_rect"], vec![rect.x, rect.y, rect.w, rect.h]),
        };
        let arguments = scene::writer::list([circle.centre.x, circle.centre.y, circle.r].iter().chain(&numbers));
        let hit = u8::from(shapes.test(rule).verdict().is_hit());
        names.iter().map(move |name| (format!("print(int({name}(*{arguments})))"), hit.to_string())).collect::<Vec<_>>()
    };
    shapes.iter().filter(|shapes| rule.applies_to(shapes.subject())).flat_map(calls).collect()
}

const CIRCLE_FUNCTIONS: &[&str] = &["hits_rect", "hits_horizontal_direct"];

#[test]
fn the_circle_tests_agree_on_whole_numbers_under_every_rule() {
    let is_whole = |shapes: &Shapes| {
        let (circle, rect) = shapes.circle_and_obstacle().unwrap();
        [circle.centre.x, circle.centre.y, circle.r, rect.x, rect.y, rect.w, rect.h]
            .iter()
            .all(|number| number.to_whole().is_some())
    };
    let shapes: Vec<_> = samples(circle_shapes(), 20_000).into_iter().filter(is_whole).collect();
    assert!(shapes.len() > 1000);
    for rule in Rule::all_for(Subject::Rect) {
        assert_prints(&python::program(CIRCLE_FUNCTIONS, rule), &circle_cases(&shapes, rule));
    }
}

#[test]
fn on_decimals_the_float_code_errs_as_the_rule_does_and_its_correction_does_not() {
    let shapes = samples(circle_shapes(), 4000);
    assert!(shapes.iter().any(|shapes| shapes.fools(Rule::Float)));
    // The rule is given its edges exactly, where Python would round x + w as well.
    let edges: Vec<_> = shapes.iter().copied().filter(|shapes| shapes.subject() == Subject::Edge).collect();
    assert_prints(&python::program(CIRCLE_FUNCTIONS, Rule::Float), &circle_cases(&edges, Rule::Float));
    assert_prints(&python::corrected_program(CIRCLE_FUNCTIONS, Rule::Float), &circle_cases(&shapes, Rule::Exact));
}

#[test]
fn a_frame_of_pong_agrees_under_every_rule() {
    let starts = samples((cramped_court(), 1..7_i64), 4000);
    for rule in Rule::all_for(Subject::Ball) {
        let case = |((court, heading), speed): &(_, i64)| {
            let game = Pong {
                court: *court,
                heading: *heading,
                speed: Num::whole(*speed),
                players: [Player::Human; 2],
                rule,
                ..Pong::default()
            };
            game.check().ok()?;
            let mut state = game.start();
            game.tick(&mut state, Input::NONE);
            let ([left, right], (dx, dy), size) = (court.paddles, heading.signs(), court.paddle_size);
            let call = format!(
                "X, Y, s, w, h = 24, 12, {}, {}, {}; paddles = [({}, {}), ({}, {})]; at = move({}, {}, {dx}, {dy}, {speed}, paddles); \
                 print(*at, *map(int, bounce(*at, {dx}, {dy}, paddles)))",
                court.ball_size, size.x, size.y, left.x, left.y, right.x, right.y, court.ball.x, court.ball.y
            );
            let scores = state.events.has(Event::LeftGoal) || state.events.has(Event::RightGoal);
            let bounces = game.test(&state).fired().any(|check| check.effect() != Some(Flip::Goal));
            let (ball, (dx, dy)) = (state.court.ball, state.heading.signs());
            Some(((call, format!("{} {} {dx} {dy} {}", ball.x, ball.y, u8::from(scores))), bounces))
        };
        let (cases, bounces): (Vec<_>, Vec<bool>) = starts.iter().filter_map(case).unzip();
        assert!(bounces.iter().filter(|bounced| **bounced).count() > 100);
        assert_prints(&python::program(&["bounce", "move"], rule), &cases);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_step_has_its_line_of_python((shapes, rule) in with_a_rule(any_shapes())) {
        let proof = explain::proof(&shapes.test(rule), None, Lang::default());
        let listing = python::listing(proof.functions, rule);
        for step in &proof.steps {
            prop_assert!(listing.iter().any(|line| line.belongs_to(step.code)), "{}", step.code);
        }
    }
}

#[test]
fn each_faulty_rule_shows_a_faulty_line_and_only_faulty_rules_do() {
    for rule in Rule::ALL {
        let listing = python::listing(&[python::changed_functions(rule), vec!["hits_horizontal"]].concat(), rule);
        assert_eq!(listing.iter().any(|line| line.standing == Standing::Faulty), rule.is_faulty(), "{rule:?}");
    }
}
