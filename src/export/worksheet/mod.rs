//! Worksheets: two versions of the same problems from a seed, and a worked key to each.

mod circle;
mod court;
mod sheet;
mod sketch;

use super::canvas::Canvas;
use super::page::Page;
use crate::game::Dice;
use crate::geometry::{Num, Point};
use crate::proof::Step;
use crate::say;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    Verdicts,
    Reflection,
    Contact,
    States,
}

impl Topic {
    pub const ALL: [Self; 4] = [Self::Verdicts, Self::Reflection, Self::Contact, Self::States];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn title(self, lang: Lang) -> String {
        say!(lang, format!("topic-{}", self.name()))
    }

    fn problems(self, dice: &mut Dice, lang: Lang) -> Vec<Problem> {
        match self {
            Self::Verdicts => circle::verdicts(dice, lang),
            Self::Reflection => circle::reflections(dice, lang),
            Self::Contact => vec![circle::slide(dice, lang), court::paddle_range(dice, lang)],
            Self::States => court::traces(dice, lang),
        }
    }

    /// Version A and version B, which share no problem. Neither depends on the other topics chosen.
    fn versions(self, seed: u32, lang: Lang) -> [Vec<Problem>; 2] {
        let mut dice = Dice::new(seed, self as u64);
        let first = self.problems(&mut dice, lang);
        loop {
            let second = self.problems(&mut dice, lang);
            if second.iter().all(|problem| first.iter().all(|other| other.question != problem.question)) {
                return [first, second];
            }
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Sheets {
    #[default]
    Both,
    Problems,
    Key,
}

impl Sheets {
    pub const ALL: [Self; 3] = [Self::Both, Self::Problems, Self::Key];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorksheetOptions {
    pub seed: u32,
    /// They come in the order of [`Topic::ALL`]. An empty list means all.
    pub topics: Vec<Topic>,
    pub sheets: Sheets,
    pub lang: Lang,
}

impl Default for WorksheetOptions {
    fn default() -> Self {
        Self { seed: 1, topics: Topic::ALL.into(), sheets: Sheets::Both, lang: Lang::default() }
    }
}

/// All text is prose, in [`notation`](crate::figure::notation).
struct Problem {
    question: String,
    /// Shows only what the question gives.
    figure: Canvas,
    answer: String,
    steps: Vec<Step>,
    worked_figure: Canvas,
    /// A heading, a row that is given, and then the rows for the pupil to fill in.
    table: Vec<[String; 5]>,
}

fn named(name: &str, point: Point, lang: Lang) -> String {
    format!("${name}{}$", lang.pair(point))
}

fn pair(point: Point, lang: Lang) -> String {
    named("", point, lang)
}

fn equation(letter: &str, value: Num, lang: Lang) -> String {
    format!("${letter} = {}$", lang.number(value))
}

/// A topic's problems in one version.
type Chapter = (Topic, Vec<Problem>);

pub fn worksheet(options: &WorksheetOptions) -> String {
    let WorksheetOptions { seed, ref topics, sheets, lang } = *options;
    let mut versions: [(char, Vec<Chapter>); 2] = ['A', 'B'].map(|letter| (letter, Vec::new()));
    for topic in Topic::ALL.into_iter().filter(|topic| topics.is_empty() || topics.contains(topic)) {
        for ((_, chapters), problems) in versions.iter_mut().zip(topic.versions(seed, lang)) {
            chapters.push((topic, problems));
        }
    }
    let (mut page, mut body) = (Page::new(lang), String::new());
    for side in [Sheets::Problems, Sheets::Key].into_iter().filter(|side| [Sheets::Both, *side].contains(&sheets)) {
        for (letter, chapters) in &versions {
            body +=
                &sheet::Sheet { page: &mut page, letter: *letter, seed, is_key: side == Sheets::Key }.write(chapters);
        }
    }
    page.finish(&say!(lang, if sheets == Sheets::Key { "worksheet-key" } else { "worksheet-title" }), &body)
}
