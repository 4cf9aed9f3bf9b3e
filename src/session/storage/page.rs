//! `page.toml`: the lesson's page in hand, as far as it has been worked.

use super::screen::{area, area_text};
use crate::document::lesson::{self, Kind, Outcome, arrows};
use crate::document::reader::{Read, Value, read_document};
use crate::document::scene::{self, FORMAT, Scene, fingerprint};
use crate::document::writer::{Writer, list, quoted};
use crate::session::{Attempt, Course, ProbeCommand};

/// Tells whether a later release, or a later copy of the file, still has the page that was worked on.
fn page_print(attempt: &Attempt) -> String {
    fingerprint(&attempt.page().scene.write())
}

pub(super) fn write(attempt: &Attempt) -> String {
    let mut out = Writer::new(FORMAT);
    out.text("lesson", &attempt.lesson.id);
    out.position("page", Some(attempt.page_index));
    attempt.retry.iter().for_each(|(round, _)| out.value("round", round));
    out.text("fingerprint", &page_print(attempt));
    out.text("outcome", attempt.outcome.name());
    out.value("hints", attempt.hints_shown);
    out.value("wrong_answers", attempt.wrong_answers);
    out.value("typed", list(attempt.typed.iter().map(|text| quoted(text))));
    out.value("found", list(attempt.found.iter().map(|place| list([place.x, place.y]))));
    out.value("found_here", attempt.found_here());
    out.position("chosen", attempt.chosen);
    out.value("arrows", attempt.arrows_done);
    out.text("view", &area_text(attempt.screens.probe.view()));
    attempt.screens.scene().write_table(&mut out);
    out.finish()
}

/// If its lesson is gone, the list is shown.
pub(super) fn restore(course: &mut Course, bytes: &[u8]) -> Read<()> {
    read_document(bytes, |document| {
        scene::check_format(&document)?;
        let id = document.require("lesson")?.text()?;
        let found = course.own_lessons().chain(lesson::course()).find(|lesson| lesson.id == id).cloned();
        let Some(lesson) = found else { return Ok(()) };
        let page = (document.require("page")?.count(1, u32::MAX)? as usize).min(lesson.pages.len()) - 1;
        let mut attempt = Attempt::new(lesson, page, None);
        if let Some(round) = document.optional("round", |round| round.count(0, u32::MAX))? {
            attempt.set_round(round);
        }
        if document.require("fingerprint")?.text()? == page_print(&attempt) {
            let count = |key, most: usize| Read::Ok(document.require(key)?.count(0, most as u32)? as usize);
            attempt.outcome = document.require("outcome")?.choice(&Outcome::ALL, Outcome::name)?;
            attempt.hints_shown = count("hints", usize::MAX)?;
            attempt.wrong_answers = count("wrong_answers", usize::MAX)? as u32;
            let [first, second] = document.require("typed")?.tuple(r#"["x", "y"]"#)?.map(Value::text);
            attempt.typed = [first?, second?].map(str::to_owned);
            attempt.found = document.require("found")?.list()?.into_iter().map(Value::point).collect::<Read<_>>()?;
            attempt.found_before = attempt.found.len() - count("found_here", attempt.found.len())?;
            attempt.chosen = scene::read_position(&document, "chosen", usize::MAX)?;
            let is_asked = attempt.open_task().is_some_and(|task| task.kind == Kind::Diagram);
            attempt.arrows_done = count("arrows", arrows::all().len() - usize::from(is_asked))?;
            let scene = Scene::from_table(&document)?.filter(|scene| scene.kind() == attempt.page().scene.kind());
            scene.into_iter().for_each(|scene| attempt.put_back(scene));
            attempt.screens.probe.apply(ProbeCommand::Look(area(document.require("view")?)?))?;
        }
        attempt.follow(&course.progress);
        course.attempt = Some(attempt);
        Ok(())
    })
}
