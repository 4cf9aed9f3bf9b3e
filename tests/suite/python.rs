//! The Python that is shown and copied, run against the Rust verdicts.

use std::process::Command;

use nearmiss::collision::{BallTest, Bounce, Court, Flip, Heading, Method, Pair, Shapes};
use nearmiss::document::scene::ProbeKind;
use nearmiss::document::writer;
use nearmiss::geometry::{Axis, Body, Num, Side};
use nearmiss::job;
use nearmiss::judge::{self, Finding};
use nearmiss::proof::{
    self,
    python::{self, Standing},
};
use nearmiss::rule::program::Test;
use nearmiss::rule::{Answer, Evidence, Preset, Rule, Subject, mistakes};
use nearmiss::text::Lang;

use proptest::prelude::*;

use crate::support::*;

fn run(program: &str) -> String {
    let script = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&script, program).unwrap();
    let output = Command::new(PYTHON).arg(script.path()).output().expect("these tests need Python 3");
    assert!(output.status.success(), "{}\n{program}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().replace('\r', "")
}

/// Each case is a statement that prints one line, with the line that it should print. They replace the example.
fn assert_prints(program: &str, cases: &[(String, String)]) {
    let (program, _) = program.split_once("if __name__").unwrap();
    let printed = run(&cases.iter().fold(program.to_owned(), |script, (case, _)| script + case + "\n"));
    assert_eq!(printed.lines().count(), cases.len());
    for (line, (case, expected)) in printed.lines().zip(cases) {
        assert_eq!(line, expected, "{case}\n{program}");
    }
}

fn circle_cases(shapes: &[Shapes], rule: &Rule) -> Vec<(String, String)> {
    let calls = |shapes: &Shapes| {
        let (circle, rect) = circle_and_obstacle(shapes);
        let (names, numbers): (&[_], _) = match shapes.pair().unwrap().as_edge() {
            Some((_, edge)) if edge.axis == Axis::Vertical => (&["hits_vertical"], vec![edge.at, edge.from, edge.to]),
            Some((_, edge)) => (&["hits_horizontal", "hits_horizontal_direct"], vec![edge.at, edge.from, edge.to]),
            _ => (&["hits_rect"], vec![rect.x, rect.y, rect.w, rect.h]),
        };
        let arguments = writer::list([circle.centre.x, circle.centre.y, circle.r].iter().chain(&numbers));
        let hit = u8::from(rule.ask_hit(shapes.pair().unwrap()) == Answer::Hit);
        names.iter().map(move |name| (format!("print(int({name}(*{arguments})))"), hit.to_string())).collect::<Vec<_>>()
    };
    shapes.iter().filter(|shapes| rule.applies_to(Subject::of(shapes))).flat_map(calls).collect()
}

const CIRCLE_FUNCTIONS: &[&str] = &["hits_rect", "hits_horizontal_direct"];

#[test]
fn the_circle_tests_agree_on_whole_numbers_under_every_rule() {
    let is_whole = |shapes: &Shapes| {
        let (circle, rect) = circle_and_obstacle(shapes);
        [circle.centre.x, circle.centre.y, circle.r, rect.x, rect.y, rect.w, rect.h]
            .iter()
            .all(|number| number.to_whole().is_some())
    };
    let shapes: Vec<_> = samples(circle_shapes(), 20_000).into_iter().filter(is_whole).collect();
    assert!(shapes.len() > 1000);
    for rule in Rule::all_for(Subject::Rect) {
        assert_prints(&python::program(CIRCLE_FUNCTIONS, &shapes[0], rule.steps()), &circle_cases(&shapes, &rule));
        assert_prints(&python::corrected_program(&shapes[0], &rule, None), &circle_cases(&shapes, &Rule::EXACT));
    }
}

#[test]
fn on_decimals_the_float_code_errs_as_the_rule_does_and_its_correction_does_not() {
    let mut shapes = samples(circle_shapes(), 4000);
    // In floats, x + w falls short of 290.3 and goes past 0.3.
    for (circle, rect) in [("340.3 150 50", "150.1 100 140.2 110"), ("0.3 0.5 0", "0.1 0 0.2 1")] {
        shapes.push(against_rect(circle, rect));
    }
    assert!(fools(&shapes[4000], &preset("float")));
    assert_prints(
        &python::program(CIRCLE_FUNCTIONS, &shapes[0], preset("float").steps()),
        &circle_cases(&shapes, &preset("float")),
    );
    assert_prints(&python::corrected_program(&shapes[0], &preset("float"), None), &circle_cases(&shapes, &Rule::EXACT));
}

#[test]
fn a_copied_program_prints_the_verdict_of_its_own_scene() {
    let decimal_touch = (against_segment("64.4 5 10", "54.4 0 54.4 10"), Rule::EXACT);
    let pairs = samples(pair_on_grid(100_000, 0, 0), 60).into_iter().map(|pair| (Shapes::Pair(pair), Rule::EXACT));
    for (shapes, rule) in samples(with_a_rule(any_shapes()), 90).into_iter().chain(pairs).chain([decimal_touch]) {
        let says = |rule: &Rule| match rule.evidence(&shapes) {
            Evidence::Ball(_) => "Frame 5: at (".to_owned(),
            evidence => format!("Hit: {}\n", if evidence.verdict().is_hit() { "True" } else { "False" }),
        };
        let shown = proof::functions(&shapes, Some(Side::Top));
        let corrected = rule.is_faulty().then(|| (python::corrected_program(&shapes, &rule, None), Rule::EXACT));
        for (program, rule) in [(python::program(shown, &shapes, rule.steps()), rule)].into_iter().chain(corrected) {
            assert!(run(&program).contains(&says(&rule)), "{}{program}", says(&rule));
        }
    }
}

#[test]
fn a_ball_scene_is_copied_with_its_own_court_and_its_bounce() {
    let keys = "court = [240, 160]\nball_size = 20\npaddle_size = [10, 50]\nleft_paddle = [20, 50]\nball = [30, 40]";
    let probe = probe_scene(&format!("{keys}\nheading = 'up-left'"));
    for rule in Rule::all_for(Subject::Pong).chain(mistakes_about(Subject::Pong)) {
        let printed = run(&python::corrected_program(&probe.shapes, &rule, Some(Num::ONE * 9 / 4)));
        assert!(printed.lines().all(|line| line.ends_with("moving by (2.25, -2.25)")), "{rule:?}\n{printed}");
    }
    let printed = run(&python::program(&[], &probe.shapes, &Preset::EXACT));
    assert!(printed.starts_with("Frame 1: at (31, 39), moving by (1, -1)\n"), "{printed}");
}

fn mistakes_about(subject: Subject) -> impl Iterator<Item = Rule> {
    mistakes::all().iter().filter(move |rule| rule.applies_to(subject)).cloned()
}

#[test]
fn a_mended_mistake_agrees_with_the_exact_test_and_prints_its_scene() {
    let pairs = samples(pair_on_grid(1_000_000, 0, 0), 4000).into_iter();
    let edges = samples(prop::array::uniform8(0..12_i64), 600)
        .into_iter()
        .zip([Test::Vertical, Test::Horizontal].into_iter().cycle());
    let pairs = Vec::from_iter(pairs.chain(edges.filter_map(|(numbers, test)| test.pair(numbers.map(Num::whole)))));
    for rule in mistakes::all() {
        for (test, _) in rule.program().unwrap().calls.iter().filter(|(test, _)| *test != Test::Pong) {
            let own = Vec::from_iter(pairs.iter().filter(|pair| Test::of(pair).is_some_and(|(own, _)| own == *test)));
            let hits = |pair: &Pair| if pair.test().verdict().is_hit() { "True" } else { "False" };
            let cases = own.iter().map(|pair| {
                let arguments = writer::list(&Test::of(pair).unwrap().1[..test.names().len()]);
                (format!("print({}(*{arguments}))", test.function()), hits(pair).to_owned())
            });
            let (shapes, cases) = (Shapes::Pair(*own[0]), Vec::from_iter(cases));
            let program = python::corrected_program(&shapes, rule, None);
            assert!(cases.len() > 50 && program.starts_with("\"\"\"Mended"), "{rule:?}");
            assert_eq!(run(&program), format!("Hit: {}\n", hits(own[0])));
            assert_prints(&program, &cases);
        }
    }
}

/// A pair's bodies as the arguments of `function`.
fn pair_arguments(function: &str, pair @ Pair { travel, .. }: Pair) -> String {
    let [first, second] = match pair.test().method {
        Method::Sweep(sweep) => [Body::Circle(sweep.circle), sweep.obstacle],
        _ => pair.bodies,
    };
    let corners = |body: Body| Vec::from_iter(body.corners().iter().map(|at| format!("({}, {})", at.x, at.y)));
    let list = |body| writer::list(corners(body));
    let ends = |body| format!("{}, {}", corners(body)[0], corners(body).last().unwrap());
    let disc = |body: Body| format!("{}, {}", corners(body)[0], body.radius());
    let rect = |body: Body| writer::list([body.bounds().x, body.bounds().y, body.bounds().w, body.bounds().h]);
    match function {
        "hits_circle" => [disc(first), disc(second)],
        "hits_box" => [rect(first), rect(second)],
        "hits_nearest" => [disc(first), rect(second)],
        "hits_slanted" => [disc(first), ends(second)],
        "hits_segment" => [ends(first), ends(second)],
        "segment_hits_box" => [ends(first), rect(second)],
        "in_polygon" => [corners(first).concat(), list(second)],
        "hits_polygon" => [format!("{}, {}", list(first), first.radius()), list(second)],
        _ => [format!("{}, {}", disc(first), corners(Body::Point(travel.unwrap()))[0]), list(second)],
    }
    .join(", ")
}

#[test]
fn every_pair_agrees_on_whole_numbers() {
    let mut programs = std::collections::BTreeMap::new();
    for pair in samples(pair_on_grid(1_000_000, 0, 0), 8000) {
        let functions = proof::functions(&Shapes::Pair(pair), None);
        let (name, (_, cases)) = (functions[0], programs.entry(functions).or_insert((pair, Vec::new())));
        let arguments = pair_arguments(name, pair);
        cases.push((format!("print(int({name}({arguments})))"), u8::from(pair.test().verdict().is_hit()).to_string()));
        if let Method::Sweep(sweep) = pair.test().method
            && let Some(t) = sweep.first_contact()
        {
            cases.push((format!("print(abs(first_contact({arguments}) - {}) < 1e-4)", t.to_f64()), "True".into()));
            // With no radius, a corner has no one normal.
            if let Some(bounce) = Bounce::of(&pair, &sweep).filter(|_| sweep.circle.r > Num::ZERO) {
                let [x, y] = bounce.velocity.map(|part| part.to_f64());
                cases.push((format!("print(math.dist(reflected({arguments}), ({x}, {y})) < 1e-2)"), "True".into()));
            }
        }
    }
    assert_eq!(programs.len(), 9);
    for (functions, (pair, cases)) in programs {
        assert_prints(&python::program(functions, &Shapes::Pair(pair), Rule::EXACT.steps()), &cases);
    }
}

/// Prints what `call` gives, in each cramped court that a game could start from.
fn ball_cases(call: impl Fn(&Court, Heading) -> (String, String)) -> Vec<(String, String)> {
    let starts = samples(cramped_court(), 6000).into_iter().filter(|(court, _)| court.check_start().is_ok());
    let case = |(court, heading): (Court, Heading)| {
        let ([left, right], size, (dx, dy)) = (court.paddles, court.paddle_size, heading.signs());
        let values = writer::list([court.ball_size, size.x, size.y, court.ball.x, court.ball.y]);
        let paddles = format!("[({}, {}), ({}, {})]", left.x, left.y, right.x, right.y);
        let (call, printed) = call(&court, heading);
        (
            format!("X, Y, dx, dy = 24, 12, {dx}, {dy}; s, w, h, x, y = {values}; paddles = {paddles}; print(*{call})"),
            printed,
        )
    };
    starts.map(case).collect()
}

#[test]
fn the_checks_on_a_ball_agree_under_every_rule() {
    for rule in Rule::all_for(Subject::Ball).map(|rule| rule.steps()) {
        let own = rule.python.lines().filter(|line| !line.starts_with("from ball"));
        let program = include_str!("../../assets/python/ball.py").lines().chain(own).chain(["if __name__"]);
        let cases = ball_cases(|court, heading| {
            let test = (rule.bounce)(court, heading);
            let ((dx, dy), scores) =
                (test.leaving.signs(), test.fired().any(|check| check.effect() == Some(Flip::Goal)));
            ("map(int, bounce(x, y, dx, dy, paddles))".into(), format!("{dx} {dy} {}", u8::from(scores)))
        });
        assert_prints(&Vec::from_iter(program).join("\n"), &cases);
    }
}

#[test]
fn the_move_ball_that_is_copied_bounces_as_the_probe_says() {
    let program = python::program(&[], &ProbeKind::Ball.first_shapes(), &Preset::EXACT);
    let cases = ball_cases(|court, heading| {
        let call = "move_ball(x, y, dx, dy, s, Y, [Rect(x=px, y=py, w=w, h=h) for px, py in paddles])";
        let (dx, dy) = BallTest::run(court, heading).leaving.signs();
        // A wedged ball has no right way up.
        if court.ball_is_wedged() {
            (format!("{call}[2:3]"), dx.to_string())
        } else {
            (format!("{call}[2:]"), format!("{dx} {dy}"))
        }
    });
    assert_prints(&format!("from types import SimpleNamespace as Rect\n{program}"), &cases);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_step_has_its_line_of_python((shapes, rule) in with_a_rule(any_shapes())) {
        let proof = proof::proof(&rule.evidence(&shapes), None, Lang::default());
        let listing = python::listing(proof::functions(&shapes, None), rule.steps());
        for step in &proof.steps {
            prop_assert!(listing.iter().any(|line| line.belongs_to(step.code)), "{}", step.code);
        }
    }
}

#[test]
fn each_faulty_rule_shows_a_faulty_line_and_only_faulty_rules_do() {
    for kind in [ProbeKind::Vertical, ProbeKind::Rect, ProbeKind::Ball] {
        let shapes = kind.first_shapes();
        let subject = if kind == ProbeKind::Ball { Subject::Pong } else { Subject::of(&shapes) };
        for rule in Rule::all_for(subject).chain(mistakes_about(subject)) {
            let lines = python::why(&rule, &shapes);
            let count = |standing| lines.iter().filter(|line| line.standing == standing).count();
            assert_eq!(count(Standing::Faulty) > 0, rule.is_faulty(), "{rule:?}");
            assert!(subject != Subject::Pong || count(Standing::Correction) <= 4, "{rule:?} is rewritten");
        }
    }
}

#[test]
fn all_that_is_handed_out_as_right_passes_the_judge() {
    let mut programs = std::collections::BTreeSet::new();
    for shapes in ProbeKind::all().map(ProbeKind::first_shapes) {
        programs.insert(python::program(proof::functions(&shapes, None), &shapes, &Preset::EXACT));
        let subject = if shapes.pair().is_some() { Subject::of(&shapes) } else { Subject::Pong };
        let faulty = Rule::all_for(subject).filter(Rule::is_faulty).chain(mistakes_about(subject));
        programs.extend(faulty.map(|rule| python::corrected_program(&shapes, &rule, None)));
    }
    let mut judged = std::collections::HashSet::new();
    for program in programs {
        let functions = program.split_once("if __name__").unwrap().0.to_owned();
        for test in Test::ALL.into_iter().filter(|test| program.contains(&format!("def {}(", test.function()))) {
            if judged.insert((test, functions.clone())) {
                let report = job::finish(judge::judge(program.as_str().into(), test, None));
                assert_eq!(
                    report.finding,
                    Finding::Right,
                    "{test:?}: {}\n{program}",
                    report.about.text(Lang::default())
                );
            }
        }
    }
    assert!(Test::ALL.iter().all(|test| judged.iter().any(|(own, _)| own == test)));
}

#[test]
fn each_python_mistake_is_found_and_named_in_every_test_that_it_has() {
    for program in mistakes::all().iter().filter_map(Rule::program) {
        for (test, call) in &program.calls {
            let report = job::finish(judge::judge(program.source.clone(), *test, Some(call.clone())));
            assert_eq!((report.finding, report.mistake), (Finding::Wrong, Some(program.name)), "{test:?}");
        }
    }
}
