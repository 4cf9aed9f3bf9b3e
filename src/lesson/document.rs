//! Any file that Nearmiss opens: a scene, a lesson, or a bookmark into the course.

use std::sync::Arc;

use super::{BUNDLED, Lesson, course, read};
use crate::scene::reader::{Problem, Read, Table, read_document};
use crate::scene::writer::Writer;
use crate::scene::{self, Scene};

#[derive(Clone, Debug, PartialEq)]
pub enum Document {
    Scene(Scene),
    /// With the page to open on, from 0.
    Lesson(Arc<Lesson>, usize),
}

impl Document {
    pub fn read(bytes: &[u8]) -> Read<Self> {
        Self::read_with_notes(bytes).map(|(document, _)| document)
    }

    /// With what its author should know: that a number was rounded, say, or that a sign cannot be drawn.
    pub fn read_with_notes(bytes: &[u8]) -> Read<(Self, Vec<Problem>)> {
        read_document(bytes, |document| {
            scene::check_format(&document)?;
            let lesson = if let Some(name) = document.get("course_lesson") {
                document.allow_only(&["format", "course_lesson", "start_page"])?;
                let indices: Vec<_> = (0..BUNDLED.len()).collect();
                course()[name.choice(&indices, |index| BUNDLED[index].0)?].clone()
            } else if document.get("lesson").or(document.get("page")).is_some() {
                Arc::new(Lesson { source: Some(without_start_page(&document)), ..read::lesson(&document)? })
            } else {
                return Scene::from_document(&document).map(|scene| (Self::Scene(scene), document.notes()));
            };
            let page = scene::read_position(&document, "start_page", lesson.pages.len())?;
            Ok((Self::Lesson(lesson, page.unwrap_or(0)), document.notes()))
        })
    }

    pub fn write(&self) -> String {
        match self {
            Self::Scene(scene) => scene.write(),
            Self::Lesson(lesson, page) => match &lesson.source {
                Some(source) => format!("start_page = {}\n{source}", page + 1),
                None => {
                    let mut out = Writer::new(scene::FORMAT);
                    out.text("course_lesson", &lesson.id);
                    out.position("start_page", Some(*page));
                    out.finish()
                }
            },
        }
    }

    /// A name for its file, without the ending.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Scene(scene) => scene.kind(),
            Self::Lesson(..) => "lesson",
        }
    }
}

/// A teacher's file is kept as it was written, comments and all.
fn without_start_page(document: &Table) -> String {
    let skipped = document.get("start_page").and_then(|value| value.line());
    let lines = document.source().trim_start_matches('\u{feff}').split_inclusive('\n');
    (1..).zip(lines).filter(|(number, _)| Some(*number) != skipped).map(|(_, line)| line).collect()
}
