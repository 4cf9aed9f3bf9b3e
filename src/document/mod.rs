//! Any file that Nearmiss opens: a scene, a lesson, a bookmark into the course, or a pupil's progress or code.

mod checks;
pub mod code;
pub mod lesson;
pub mod link;
pub mod reader;
pub mod recording;
pub mod scene;
mod syntax;
pub mod writer;

use std::sync::Arc;

use crate::job;
use crate::text::Message;
pub use checks::{Checking, Checks};
use code::Code;
use lesson::{BUNDLED, Lesson, Progress, course, pupils_copy, read};
use reader::{LARGEST_FILE, Problem, Read, Table, read_document};
use recording::Recording;
use scene::Scene;
use writer::Writer;

#[derive(Clone, Debug, PartialEq)]
pub enum Document {
    Scene(Scene),
    /// With the page to open on, from 0.
    Lesson(Arc<Lesson>, usize),
    Progress(Progress),
    Code(Code),
    Recording(Arc<Recording>),
}

impl Document {
    pub fn read(bytes: &[u8]) -> Read<Self> {
        Self::read_with_notes(bytes).map(|(document, _)| document)
    }

    /// With what its author should know: that a number was rounded, say, or that a sign cannot be drawn.
    pub fn read_with_notes(bytes: &[u8]) -> Read<(Self, Vec<Problem>)> {
        let (document, checks) = Self::skim(bytes)?;
        Ok((document, job::finish(checks.run())?))
    }

    /// Python is known by its file's name, and all else by what it holds.
    pub fn read_file(name: &str, bytes: &[u8]) -> Result<(Self, Checking), Message> {
        let read = match code::is_python_file(name) && !Recording::is_one(bytes) {
            true => Code::of_file(name, bytes).map(|code| (Self::Code(code), Checks::default())),
            false => Self::skim(bytes),
        };
        let ((document, checks), name) = (read.map_err(|problem| problem.in_file(name))?, name.to_owned());
        let checking = Checking::start(async move {
            let notes = checks.run().await.map_err(|problem| problem.in_file(&name))?;
            Ok(notes.into_iter().map(|note| note.in_file(&name)).collect())
        });
        Ok((document, checking?))
    }

    /// Leaves what is slow: typesetting a lesson's formulas, and playing its games and its code for their answers.
    pub fn skim(bytes: &[u8]) -> Read<(Self, Checks)> {
        if Recording::is_one(bytes) {
            return Ok((Self::Recording(Arc::new(Recording::read(bytes)?)), Checks::default()));
        }
        read_document(bytes, |document| {
            if document.get("name").is_some() && scene::KINDS.iter().all(|kind| document.get(kind).is_none()) {
                return Progress::from_document(&document)
                    .map(|progress| (Self::Progress(progress), Checks::default()));
            }
            scene::check_format(&document)?;
            if let Some(code) = document.get("code") {
                document.allow_only(&["format", "code"])?;
                return Ok((Self::Code(Code::read(&code.table()?)?), Checks::default()));
            }
            let lesson = if let Some(name) = document.get("course_lesson") {
                document.allow_only(&["format", "course_lesson", "start_page"])?;
                let indices: Vec<_> = (0..BUNDLED.len()).collect();
                course()[name.choice(&indices, |index| BUNDLED[index].0)?].clone()
            } else if let Some(packed) = document.get("packed_lesson") {
                document.allow_only(&["format", "packed_lesson", "start_page"])?;
                let source = packed.unpacked(LARGEST_FILE)?;
                let read = read_document(&source, |inner| Ok((own_lesson(&inner)?, inner.take_checks())));
                let (lesson, checks) = read.map_err(|problem| packed.problem(problem.cause))?;
                packed.check_later(async { checks.run().await.map(|_| Vec::new()).map_err(|problem| problem.cause) });
                lesson
            } else if document.get("lesson").or(document.get("page")).is_some() {
                own_lesson(&document)?
            } else {
                return Scene::from_document(&document).map(|scene| (Self::Scene(scene), document.take_checks()));
            };
            let page = scene::read_position(&document, "start_page", lesson.pages.len())?;
            Ok((Self::Lesson(lesson, page.unwrap_or(0)), document.take_checks()))
        })
    }

    /// As a file holds it. A pupil's copy of a lesson is packed, so that its answers cannot be read off.
    pub fn write(&self) -> String {
        match self {
            Self::Scene(scene) => scene.write(),
            Self::Progress(progress) => progress.write(),
            Self::Code(code) => code.write(),
            Self::Recording(recording) => recording.text().to_owned(),
            Self::Lesson(lesson, page) => {
                let mut out = Writer::new(scene::FORMAT);
                match &lesson.source {
                    Some(source) if !lesson.is_for_pupils => return from_page(source, *page),
                    Some(source) => out.text("packed_lesson", &link::squeeze(source.as_bytes(), 6)),
                    None => out.text("course_lesson", &lesson.id),
                }
                out.position("start_page", Some(*page));
                out.finish()
            }
        }
    }

    /// As a link holds it, which packs it anyway. Without the teacher's notes, unless they are wanted.
    pub fn write_to_share(&self, with_notes: bool) -> Read<String> {
        match self {
            Self::Lesson(lesson, page) if !with_notes && let Some(source) = &lesson.source => {
                Ok(from_page(&pupils_copy::of(source)?, *page))
            }
            _ => Ok(self.write()),
        }
    }

    /// A name for its file, without the ending.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Scene(scene) => scene.kind(),
            Self::Lesson(..) => "lesson",
            Self::Progress(_) => "progress",
            Self::Code(_) => "code",
            Self::Recording(_) => "recording",
        }
    }
}

fn own_lesson(document: &Table) -> Read<Arc<Lesson>> {
    Ok(Arc::new(Lesson { source: Some(without_start_page(document)), ..read::lesson(document)? }))
}

fn from_page(source: &str, page: usize) -> String {
    format!("start_page = {}\n{source}", page + 1)
}

/// A teacher's file is kept as it was written, comments and all.
fn without_start_page(document: &Table) -> String {
    let skipped = document.get("start_page").and_then(|value| value.line());
    let lines = document.source().trim_start_matches('\u{feff}').split_inclusive('\n');
    (1..).zip(lines).filter(|(number, _)| Some(*number) != skipped).map(|(_, line)| line).collect()
}
