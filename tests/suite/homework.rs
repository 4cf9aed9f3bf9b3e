//! Homework in many styles. Brute force settles each label, and the judge must find the same with no help.

use nearmiss::collision::Verdict;
use nearmiss::geometry::Num;
use nearmiss::job;
use nearmiss::judge::{self, Finding, call};
use nearmiss::python::{Machine, Source};
use nearmiss::rule::program::{Function, Test};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/homework");

struct Homework {
    name: &'static str,
    text: String,
    test: Test,
    finding: &'static str,
    stated_call: &'static str,
}

fn homework() -> Vec<Homework> {
    let rows = include_str!("../fixtures/homework/labels.txt").lines().filter(|row| !row.starts_with('#'));
    let read = |row: &'static str| {
        let [name, test, finding, stated_call] = row.split(" | ").collect::<Vec<_>>()[..] else { panic!("{row}") };
        let text = std::fs::read_to_string(format!("{FOLDER}/{name}.py")).unwrap();
        Homework {
            name,
            text,
            test: Test::ALL.into_iter().find(|own| own.name() == test).unwrap(),
            finding,
            stated_call,
        }
    };
    rows.map(read).collect()
}

/// All but the mover's place. They are odd and even, thin and crossing, and each shape fits inside the other.
fn other_numbers(test: Test) -> &'static [&'static [i64]] {
    match test {
        Test::Vertical | Test::Horizontal => &[&[5, 100, 101, 108], &[2, 100, 98, 110], &[7, 103, 100, 101]],
        Test::Rect => &[&[5, 100, 103, 8, 4], &[2, 101, 100, 11, 13], &[7, 100, 100, 1, 3]],
        Test::Circles => &[&[2, 100, 103, 3], &[9, 101, 100, 1], &[3, 100, 100, 10]],
        Test::Boxes => &[&[3, 2, 100, 103, 8, 7], &[9, 8, 101, 100, 2, 3], &[11, 1, 100, 100, 1, 10]],
        Test::Pong => &[],
    }
}

/// With the mover at every whole place near the other shape.
fn brute_force(homework: &Homework, call: &str) -> Finding {
    let mut machine = Machine::load(&Source::parse(&homework.text).unwrap()).unwrap();
    let function = Function::prepare(&mut machine, homework.test, call).unwrap();
    let reach = 14 + function.fixed.iter().flatten().map(|size| size.to_f64() as i64).max().unwrap_or(0);
    let mut finding = Finding::Right;
    for others in other_numbers(homework.test) {
        for (x, y) in (100 - reach..115 + reach).flat_map(|x| (100 - reach..115 + reach).map(move |y| (x, y))) {
            let mut numbers = [Num::ZERO; 8];
            for ((number, free), fixed) in numbers.iter_mut().zip([x, y].iter().chain(*others)).zip(&function.fixed) {
                *number = fixed.unwrap_or(Num::whole(*free));
            }
            let verdict = homework.test.pair(numbers).unwrap().test().verdict();
            finding = finding.max(match function.run_on(&mut machine, &numbers) {
                Err(_) => Finding::Error,
                Ok(returned) if returned.truth == verdict.is_hit() => Finding::Right,
                Ok(_) if verdict == Verdict::Touch => Finding::TouchOnly,
                Ok(_) => Finding::Wrong,
            });
        }
    }
    finding
}

/// `fault` says what is amiss with one, if anything is.
fn check_each(fault: impl Fn(&Homework) -> Option<String>) {
    let faults: Vec<_> = homework().iter().filter_map(|own| Some(format!("{}: {}", own.name, fault(own)?))).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_file_has_a_label_that_brute_force_bears_out() {
    let files = std::fs::read_dir(FOLDER).unwrap().flatten();
    let programs = files.filter(|file| file.path().extension().is_some_and(|ending| ending == "py"));
    assert_eq!(programs.count(), homework().len());
    check_each(|homework| {
        let finding = brute_force(homework, homework.stated_call).name();
        (finding != homework.finding).then(|| finding.into())
    });
}

#[test]
fn the_judge_works_out_the_call_and_agrees_with_the_label() {
    check_each(|homework| {
        let report = job::finish(judge::judge(homework.text.as_str().into(), homework.test, None));
        (report.finding.name() != homework.finding).then(|| format!("{} by {:?}", report.finding.name(), report.call))
    });
}

#[test]
fn a_dropped_file_is_taken_for_its_own_test() {
    check_each(|homework| {
        let source = Source::parse(&homework.text).unwrap();
        let found = job::finish(call::likeliest_test(&source, &mut Machine::load(&source).unwrap()));
        (found.as_ref().map(|(test, _)| *test) != Some(homework.test)).then(|| format!("{found:?}"))
    });
}
