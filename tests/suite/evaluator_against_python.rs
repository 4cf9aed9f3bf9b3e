//! The evaluator does what CPython and pygame do, or else says that it does not run the code.

use std::process::Command;

use nearmiss::python::{Error, ErrorKind, Machine, Source, trace};
use nearmiss::text::Lang;
use serde_json::Value;

use crate::support::PYTHON;

/// Gives the messages of the refusals. With a `count`, the file is a grammar.
fn compare(python: &str, file: &str, count: Option<usize>) -> Vec<String> {
    let count = count.map(|usual| std::env::var("PROGRAMS").unwrap_or(usual.to_string()));
    let mut oracle = Command::new(python);
    let output = oracle.arg("tests/fixtures/evaluator/oracle.py").arg(format!("tests/fixtures/evaluator/{file}"));
    let output = output.args(count).output().expect("these tests need Python 3");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let cases: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
    let (mut refusals, mut differences) = (Vec::new(), Vec::new());
    for case in &cases {
        let [program, value, printed] = ["program", "value", "printed"].map(|key| case[key].as_str().unwrap());
        let source = Source::parse(program).unwrap_or_else(|error| panic!("{program}\n{error:?}"));
        let traced = trace(&source, "f()", &[], &[]);
        if let Some(refusal) = traced.result.as_ref().err().filter(|error| error.kind != ErrorKind::Raised) {
            refusals.push(refusal.message().text(Lang::default()));
            continue;
        }
        // A trace is compiled differently, so a plain run is checked as well.
        let mut machine = Machine::load(&source).unwrap();
        let call = machine.prepare(&format!("repr(f()) == {}", case["literal"].as_str().unwrap_or("0")), &[]).unwrap();
        let plain = machine.run(call, &[]).map(|returned| if returned.truth { value } else { "another" }.to_owned());
        let ours = [traced.result, plain].map(|result| result.unwrap_or_else(|error| described(&error)));
        if ours != [value; 2] || traced.printed != printed {
            differences.push(format!("{program}\nPython: {value} {printed:?}\nOurs: {ours:?} {:?}", traced.printed));
        }
    }
    differences.sort_by_key(String::len);
    assert!(
        differences.is_empty(),
        "{} differ\n{}",
        differences.len(),
        differences[..differences.len().min(12)].join("\n\n")
    );
    assert!(refusals.len() * 25 < cases.len(), "{refusals:#?}");
    refusals
}

/// Also puts it into every language, which fails on a missing message.
fn described(error: &Error) -> String {
    assert!(Lang::all().all(|lang| error.message().text(lang).contains(error.name)));
    format!("{} at {}", error.name, error.line.unwrap_or(0))
}

#[test]
fn the_examples_run_as_in_python() {
    assert_eq!(compare(PYTHON, "language.examples", None), [""; 0]);
}

#[test]
fn generated_programs_run_as_in_python() {
    compare(PYTHON, "language.grammar", Some(1_500));
}

#[test]
#[ignore = "needs PYGAME_PYTHON to name a Python that has pygame-ce, as .ci/run does"]
fn rects_and_vectors_behave_as_in_pygame() {
    let python = std::env::var("PYGAME_PYTHON").unwrap();
    assert_eq!(compare(&python, "pygame.examples", None), [""; 0]);
    compare(&python, "pygame.grammar", Some(10_000));
}
