//! The plan for the whole unit, which teacher mode shows and prints.

use crate::say;
use crate::text::Lang;

const CLASSES: usize = 9;
const CLASSES_IN_A_WEEK: usize = 3;

/// Each heading, with its prose. The introduction has no heading.
pub fn plan(lang: Lang) -> Vec<(String, String)> {
    let classes = (1..=CLASSES).map(|number| {
        let (week, title) = (number.div_ceil(CLASSES_IN_A_WEEK), say!(lang, format!("plan-{number}-title")));
        (say!(lang, "plan-class", week = week, number = number, title = title), say!(lang, format!("plan-{number}")))
    });
    [(String::new(), say!(lang, "plan-about"))].into_iter().chain(classes).collect()
}
