//! Lessons: pages of text and tasks beside the real scenes. `docs/teacher/lessons.md` describes the file.

mod answer_key;
mod answers;
pub(crate) mod arrows;
mod code;
mod condition;
mod edition;
mod fresh;
mod fresh_words;
mod given;
mod joining;
mod progress;
pub(super) mod pupils_copy;
mod quantity;
pub(super) mod read;
mod summary;
mod task;
mod words;

use std::sync::{Arc, OnceLock};

pub use code::{CodeTask, Game};
pub use condition::Condition;
pub use given::{Given, LONGEST_ANSWER};
pub use progress::{Outcome, Progress, TaskRecord};
pub use quantity::Quantity;
pub use task::{Answer, Choice, Kind, Moment, Reply, Task};
pub use words::Words;

use super::Document;
use super::scene::Scene;

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// Names its progress. A bundled lesson's is the name of its file. Any other's comes from its title and its tasks.
    pub id: String,
    pub title: Words,
    /// The question that it opens with.
    pub hook: Words,
    /// For the teacher: aim, timing, answers and likely mistakes.
    pub notes: Words,
    /// The game that its code pages build.
    pub game: Option<Game>,
    /// The last one states the rule that the lesson found, if it gives one.
    pub pages: Vec<Page>,
    /// The file, unless it is bundled.
    pub(super) source: Option<String>,
    pub is_for_pupils: bool,
    /// Each task's page and fingerprint, unless it is bundled: a bundled task keeps its page from release to release.
    pub(super) fingerprints: Vec<(usize, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// Absent on the page that states the rule.
    pub title: Option<Words>,
    pub text: Words,
    /// Shared with the page before, if this one gives none.
    pub scene: Arc<Scene>,
    pub show: Vec<Layer>,
    /// Shown as well, once the task is done.
    pub reveal: Vec<Layer>,
    pub task: Option<Task>,
}

impl Page {
    /// The rule is stated, and turned into code, beside what the pupil has just done.
    pub fn keeps_figure_of(&self, before: &Self) -> bool {
        let asks_for_code = matches!(self.task, Some(Task { kind: Kind::Code(_), .. }));
        Arc::ptr_eq(&self.scene, &before.scene) && (self.title.is_none() || asks_for_code)
    }
}

/// Something that a page adds to the bare shapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Layer {
    /// The construction, up to the scene's step.
    Proof,
    Verdict,
    HitRegion,
    /// Where the scene's rule is wrong.
    Shading,
    Coordinates,
}

impl Layer {
    pub const ALL: [Self; 5] = [Self::Proof, Self::Verdict, Self::HitRegion, Self::Shading, Self::Coordinates];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

macro_rules! lessons {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../lessons/", $name, ".toml")))),*]
    };
}

pub(super) const BUNDLED: [(&str, &str); 18] = lessons![
    "01-coordinates",
    "02-strip",
    "03-triangle",
    "04-hit-region",
    "05-reflection",
    "06-inside",
    "07-counterexample",
    "08-walls",
    "09-states",
    "10-paddle",
    "11-speed",
    "12-sticky-paddle",
    "13-two-circles",
    "14-two-boxes",
    "15-fast-ball",
    "16-any-bounce",
    "build-flappy",
    "build-pong"
];

/// The lessons that come with the program, in order.
pub fn course() -> &'static [Arc<Lesson>] {
    static COURSE: OnceLock<Vec<Arc<Lesson>>> = OnceLock::new();
    COURSE.get_or_init(|| {
        let open = |(name, source): (&str, &str)| {
            let lesson = crate::document::reader::read_document(source.as_bytes(), |document| read::lesson(&document));
            Arc::new(Lesson {
                id: name.to_owned(),
                fingerprints: Vec::new(),
                ..lesson.expect("a bundled lesson is valid")
            })
        };
        BUNDLED.map(open).into()
    })
}

impl Lesson {
    /// Its place in the course, from 0.
    pub fn index(&self) -> Option<usize> {
        BUNDLED.iter().position(|(name, _)| *name == self.id)
    }

    /// What pupils know it by. A building course goes by its title.
    pub fn number(&self) -> Option<usize> {
        self.index().filter(|_| self.game.is_none()).map(|index| index + 1)
    }

    /// Its title, after its number if it has one.
    pub fn heading(&self, lang: crate::text::Lang) -> String {
        self.number().map_or(String::new(), |number| format!("{number}. ")) + self.title.get(lang)
    }

    /// Whether it has the title of `other`, and all of its tasks.
    pub fn includes(&self, other: &Self) -> bool {
        let has = |(_, print): &(usize, String)| self.fingerprints.iter().any(|(_, own)| own == print);
        self.id == other.id || self.title == other.title && other.fingerprints.iter().all(has)
    }

    fn fingerprint(&self, page: usize) -> Option<&str> {
        self.fingerprints.iter().find(|(own, _)| *own == page).map(|(_, print)| print.as_str())
    }

    /// Without the teacher's notes.
    pub fn for_pupils(self: &Arc<Self>) -> Arc<Self> {
        let shared = Document::Lesson(self.clone(), 0).write_to_share(false);
        match shared.and_then(|text| Document::skim(text.as_bytes())) {
            Ok((Document::Lesson(copy, _), _)) => copy,
            _ => self.clone(),
        }
    }

    pub fn task_count(&self) -> usize {
        self.pages.iter().filter(|page| page.task.is_some()).count()
    }
}
