//! `nearmiss explain`: the worked steps for two shapes.

use std::ffi::OsString;

use clap::{Arg, ArgAction, ArgMatches, Command};

use super::flags::{in_flag, switch};
use super::help;
use crate::collision::Bounce;
use crate::collision::Method;
use crate::document::scene;
use crate::figure::notation::plain;
use crate::geometry::{Form, Num, Point};
use crate::proof::{self, Proof};
use crate::rule::{Allowance, Evidence, Subject};
use crate::say;
use crate::text::{Lang, Message};

pub(super) fn command() -> Command {
    let shape = |name: &'static str, numbers: &[&'static str]| {
        // Hyphens are let through for −0,5, which clap does not take for a number.
        let flag = Arg::new(name).long(name).action(ArgAction::Append).allow_hyphen_values(true);
        flag.value_names(numbers).num_args(numbers.len()).help(help(name))
    };
    Command::new("explain")
        .about(help("explain"))
        .arg(shape("circle", &["CX", "CY", "R"]))
        .arg(shape("segment", &["X1", "Y1", "X2", "Y2"]))
        .arg(shape("rect", &["X", "Y", "W", "H"]))
        .arg(shape("point", &["X", "Y"]))
        // With no fixed count, hyphens cannot be let through: the next flag would be taken for a number.
        .arg(shape("polygon", &["X Y"]).num_args(1..).allow_hyphen_values(false))
        .arg(shape("move", &["DX", "DY"]).action(ArgAction::Set))
        .arg(Arg::new("mover").long("mover").value_name("circle|rect").help(help("mover")))
        .arg(Arg::new("method").long("method").value_name("NAME").help(help("method")))
        .arg(Arg::new("rule").long("rule").value_name("NAME").default_value("exact").help(help("rule")))
        .arg(switch("json", "json"))
}

/// Writes each negative number after `--polygon` with a true minus sign, so that clap cannot take it for a flag.
pub(super) fn protect_negatives(arguments: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    let mut in_polygon = false;
    let protect = |argument: OsString| match argument.to_str().and_then(|text| text.strip_prefix('-')) {
        Some(size) if in_polygon && size.starts_with(|c: char| c.is_ascii_digit() || c == '.' || c == ',') => {
            format!("−{size}").into()
        }
        Some(flag) => {
            in_polygon = flag == "-polygon";
            argument
        }
        None => argument,
    };
    arguments.into_iter().map(protect).collect()
}

pub(super) fn run(matches: &ArgMatches, lang: Lang) -> Result<String, Message> {
    let (mut bodies, mut notes) = (Vec::new(), Vec::new());
    for form in Form::ALL {
        for numbers in given(matches, form.name(), lang, &mut notes)? {
            bodies.push(scene::body(form, &numbers)?);
        }
    }
    let travel = given(matches, "move", lang, &mut notes)?.first().map(|numbers| Point::new(numbers[0], numbers[1]));
    let shapes = scene::shapes(&bodies, travel, matches.get_one::<String>("method").map(String::as_str))?;
    let shapes = matches.get_one::<String>("mover").map_or(Ok(shapes), |mover| scene::with_mover(shapes, mover))?;
    let rule = scene::rule_for(matches.get_one::<String>("rule").expect("it has a default"), Subject::of(&shapes))?;
    let evidence = rule.evidence(&shapes);
    let proof = proof::proof(&evidence, None, lang);
    let exact = shapes.verdict();
    let steps = steps(&evidence, &proof, lang);
    let last_note = notes.pop().map(|note| proof::rounding_note(note, &shapes));
    let notes: Vec<_> = notes.iter().chain(&last_note).map(|note| note.text(lang)).collect();
    if matches.get_flag("json") {
        let mut object = serde_json::json!({
            "verdict": proof.verdict.name(),
            "hit": proof.verdict.is_hit(),
            "rule": rule.name(),
            "exact_verdict": exact.name(),
            "summary": plain(&proof.headline),
            "steps": steps.iter().map(|lines| lines.join("\n")).collect::<Vec<_>>(),
        });
        if let Some(d) = d(&evidence) {
            object["d"] = d.into();
        }
        if let Some((t, bounce)) = first_contact(&evidence) {
            object["t"] = t.into();
            if let Some(Bounce { anchor, normal, velocity, .. }) = bounce {
                for (key, vector) in [("contact", anchor), ("normal", normal), ("velocity", velocity)] {
                    object[key] = Vec::from(vector.map(|part| part.to_f64())).into();
                }
            }
        }
        if !notes.is_empty() {
            object["notes"] = notes.into();
        }
        return Ok(format!("{object}\n"));
    }
    let mut text = String::new();
    for (number, lines) in (1..).zip(steps) {
        text += &format!("{number}. {}\n", lines.join("\n   "));
    }
    text.extend(notes.iter().map(|note| format!("\n{note}")));
    if rule.is_faulty() {
        text += &format!(
            "\n{}",
            say!(lang, "cli-faulty-rule", rule = rule.name(), verdict = proof::verdict_name(exact, lang))
        );
    }
    let verdict = proof::verdict_name(proof.verdict, lang).to_lowercase();
    Ok(format!("{text}\n{}\n", say!(lang, "cli-verdict", verdict = verdict, summary = plain(&proof.headline))))
}

/// The numbers of each use of a shape's flag. Any rounding is added to `notes`.
fn given(matches: &ArgMatches, flag: &str, lang: Lang, notes: &mut Vec<Message>) -> Result<Vec<Vec<Num>>, Message> {
    let mut number = |text: &String| {
        let typed = lang.read_number(text).map_err(|cause| in_flag(flag, cause))?;
        notes.extend(typed.note);
        Ok(typed.value)
    };
    matches.get_occurrences(flag).into_iter().flatten().map(|numbers| numbers.map(&mut number).collect()).collect()
}

/// Each step's lines. Under a rectangle's deciding edge stands that edge's own proof.
fn steps(evidence: &Evidence, proof: &Proof, lang: Lang) -> Vec<Vec<String>> {
    let deciding = proof::opening_step(evidence);
    let lines = |(index, step): (usize, &proof::Step)| {
        let mut lines = step.plain_lines(lang);
        if index == deciding && step.opens.is_some() {
            let inner = proof::proof(evidence, step.opens, lang).steps;
            lines.extend(inner.iter().flat_map(|step| step.plain_lines(lang)).map(|line| format!("    {line}")));
        }
        lines
    };
    proof.steps.iter().enumerate().map(lines).collect()
}

fn d(evidence: &Evidence) -> Option<f64> {
    let Evidence::Edge(test) = evidence else { return None };
    match test.allowance {
        Allowance::Floats(work) => work.place.map(|_| work.d),
        _ => test.d().map(|d| d.to_f64()),
    }
}

fn first_contact(evidence: &Evidence) -> Option<(f64, Option<Bounce>)> {
    let Evidence::Pair(test) = evidence else { return None };
    let Method::Sweep(sweep) = &test.method else { return None };
    sweep.first_contact().map(|t| (t.to_f64(), Bounce::of(&test.pair, sweep)))
}
