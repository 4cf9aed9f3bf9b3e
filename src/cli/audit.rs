//! `nearmiss audit`: the bounces and faults in a recording, in words or as JSON.

use std::collections::BTreeSet;
use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command, value_parser};
use serde_json::json;

use super::flags::switch;
use super::{help, open_document};
use crate::document::Document;
use crate::document::recording::{Ending, Recording, Shape};
use crate::recorded::{Audit, Choices, Finding, Follow, Other, audit};
use crate::say;
use crate::text::{Lang, Message};

pub(super) fn command(file: Arg) -> Command {
    let follow = Arg::new("follow").long("follow").value_name("LINE").value_parser(value_parser!(u32));
    Command::new("audit")
        .about(help("audit"))
        .arg(file.required(true).help(help("audit-file")))
        .arg(follow.help(help("audit-follow")))
        .arg(switch("json", "audit-json"))
}

pub(super) fn run(matches: &ArgMatches, lang: Lang) -> Result<String, Message> {
    let path = matches.get_one::<PathBuf>("file").expect("clap requires it");
    let (Document::Recording(recording), _) = open_document(path)? else {
        return Err(Message::new("error-not-a-recording").with("file", path.display()));
    };
    let line = matches.get_one("follow").copied();
    let audit = audit(&recording, &Choices { follow: line.map_or(Follow::Likeliest, Follow::Line), roles: Vec::new() });
    let followed = audit.following.and_then(|(id, frame)| recording.shape(frame, id));
    if let (Some(line), None) = (line, followed) {
        let lines = BTreeSet::from_iter(recording.sources().iter().map(|source| source.line));
        let lines: Vec<_> = lines.iter().map(u32::to_string).collect();
        return Err(Message::new("error-line-draws-nothing").with("line", line).with("lines", lines.join(", ")));
    }
    Ok(match matches.get_flag("json") {
        true => as_json(&recording, &audit, followed),
        false => in_words(&recording, &audit, followed, lang),
    })
}

fn as_json(recording: &Recording, audit: &Audit, followed: Option<Shape>) -> String {
    let following = followed.map(|shape| {
        let source = recording.source(shape);
        json!({"shape": shape.noun(), "line": source.line, "file": source.file})
    });
    let describe = |finding: &Finding| {
        json!({
            "frame": finding.frame,
            "kind": finding.kind.name(),
            "fault": finding.is_fault(),
            "line": finding.source.as_ref().map(|source| source.line),
            "file": finding.source.as_ref().map(|source| &source.file),
            "edge": if let Other::Edge(side) = finding.other { Some(side.name()) } else { None },
            "mistake": finding.mistake,
        })
    };
    let findings: Vec<_> = audit.findings.iter().map(describe).collect();
    let (frames, ending) = (recording.frame_count(), recording.ending.name());
    let mut all = json!({"frames": frames, "ending": ending, "following": following, "findings": findings});
    if let Ending::Crashed(report) = &recording.ending {
        all["traceback"] = json!(report);
    }
    format!("{all}\n")
}

fn in_words(recording: &Recording, audit: &Audit, followed: Option<Shape>, lang: Lang) -> String {
    let following = match followed {
        Some(shape) => Message::new("audit-following").because(recording.name(shape)),
        None => Message::new("audit-nothing-to-follow"),
    };
    let about = Message::new("audit-frames").with("game", &recording.game).with("frames", recording.frame_count());
    let mut lines = vec![about.then(following).text(lang)];
    for finding in &audit.findings {
        let mark = if finding.is_fault() { '!' } else { ' ' };
        lines.push(format!("{:>6} {mark} {}", finding.frame, finding.headline.text(lang)));
        let details = finding.advice.iter().flat_map(|advice| [&finding.sentence, advice]);
        lines.extend(details.map(|detail| format!("{:9}{}", "", detail.text(lang))));
    }
    lines.push(recording.ending.message().text(lang));
    if let Ending::Crashed(report) = &recording.ending {
        lines.extend(report.lines().map(|line| line.replace(char::is_control, " ")));
    }
    let faults = audit.findings.iter().filter(|finding| finding.is_fault()).count();
    lines.push(say!(lang, "audit-faults", count = faults));
    lines.join("\n") + "\n"
}
