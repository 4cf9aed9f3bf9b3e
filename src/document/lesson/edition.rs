//! What tells one task from another, and one version of a teacher's lesson from the next.
//!
//! Stored progress holds these fingerprints, so what goes into them never changes.

use std::fmt::Write;

use super::{Kind, Page, Task, Words};
use crate::document::scene::{ProbeScene, Scene, fingerprint};
use crate::text::Lang;

const PREFIX: &str = "own: ";

/// The lesson's id, and each task's page and fingerprint.
pub(super) fn of(title: &Words, pages: &[Page]) -> (String, Vec<(usize, String)>) {
    let (title, mut tasks) = (title.get(Lang::default()), Vec::<(usize, String)>::new());
    for (index, page) in pages.iter().enumerate() {
        let Some(task) = &page.task else { continue };
        let mut print = fingerprint(&format!("{title}\n{}", as_set(task, &page.scene)));
        // A task that is set twice has to be done twice.
        while tasks.iter().any(|(_, earlier)| *earlier == print) {
            print = fingerprint(&print);
        }
        tasks.push((index, print));
    }
    let whole: String = tasks.iter().map(|(page, print)| format!("{page}:{print} ")).collect();
    (format!("{} #{}", titled(title), fingerprint(&whole)), tasks)
}

/// The id under which format 1 kept every lesson of this title.
pub(super) fn titled(title: &str) -> String {
    format!("{PREFIX}{title}")
}

pub(super) fn title_in(id: &str, has_fingerprint: bool) -> &str {
    let id = id.strip_prefix(PREFIX).unwrap_or(id);
    id.rsplit_once(" #").filter(|_| has_fingerprint).map_or(id, |(title, _)| title)
}

/// The scene and what is asked of it. Only a choice and a why have their words counted, so a mended typo
/// costs nobody any other task.
fn as_set(task: &Task, scene: &Scene) -> String {
    let mut text = match scene {
        Scene::Probe(probe) => Scene::Probe(ProbeScene { step: 0, ..probe.clone() }).write(),
        _ => scene.write(),
    };
    _ = match &task.kind {
        Kind::Predict { quantity, .. } => write!(text, "predict {}", quantity.name()),
        Kind::Drag { until, answer, .. } => {
            let conditions: Vec<_> = until.iter().map(|condition| condition.name()).collect();
            let places = answer.iter().filter(|_| until.is_empty()).map(|place| format!("{} {},", place.x, place.y));
            write!(text, "drag {} {} {}", answer.len(), conditions.join(","), places.collect::<String>())
        }
        Kind::Choose { choices, answer } => {
            let words = choices.iter().map(|choice| &choice.text).chain([&task.prompt]);
            write!(text, "choose {answer} {}", Vec::from_iter(words.map(|words| words.get(Lang::default()))).join("\n"))
        }
        Kind::Step { until, .. } => write!(text, "step {}", until.name()),
        Kind::Diagram => write!(text, "diagram"),
        Kind::Number { answer, .. } => write!(text, "number {answer}"),
        Kind::Why => return format!("why {}", task.prompt.get(Lang::default())),
        // A pupil keeps their code when the teacher mends the solution or adds a call.
        Kind::Code(code) => {
            let heading = code.stub.lines().rfind(|line| line.starts_with("def ")).unwrap_or(&code.stub);
            return format!("code {}", heading.split('(').next().unwrap_or_default());
        }
    };
    text
}
