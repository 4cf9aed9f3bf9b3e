//! `page.toml`: the lesson's page in hand, as far as it has been worked.

use super::screen::{area, area_text};
use crate::lesson::{self, Kind, Outcome, arrows};
use crate::scene::reader::{Read, Value, read_document};
use crate::scene::writer::{Writer, list, quoted};
use crate::scene::{self, FORMAT, Scene, fingerprint};
use crate::session::{Course, ProbeCommand, Study};

/// Tells whether a later release, or a later copy of the file, still has the page that was worked on.
fn page_print(study: &Study) -> String {
    fingerprint(&study.page().scene.write())
}

pub(super) fn write(study: &Study) -> String {
    let mut out = Writer::new(FORMAT);
    out.text("lesson", &study.lesson.id);
    out.position("page", Some(study.page_index));
    out.text("fingerprint", &page_print(study));
    out.text("outcome", study.outcome.name());
    out.value("hints", study.hints_shown);
    out.value("wrong_answers", study.wrong_answers);
    out.value("typed", list(study.typed.iter().map(|text| quoted(text))));
    out.value("found", list(study.found.iter().map(|place| list([place.x, place.y]))));
    out.value("found_here", study.found_here());
    out.position("chosen", study.chosen);
    out.value("arrows", study.arrows_done);
    out.text("view", &area_text(study.bench.probe.view()));
    study.bench.scene().write_table(&mut out);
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
        let mut study = Study::new(lesson, page, None);
        if document.require("fingerprint")?.text()? == page_print(&study) {
            let count = |key, most: usize| Read::Ok(document.require(key)?.count(0, most as u32)? as usize);
            study.outcome = document.require("outcome")?.choice(&Outcome::ALL, Outcome::name)?;
            study.hints_shown = count("hints", usize::MAX)?;
            study.wrong_answers = count("wrong_answers", usize::MAX)? as u32;
            let [first, second] = document.require("typed")?.tuple(r#"["x", "y"]"#)?.map(Value::text);
            study.typed = [first?, second?].map(str::to_owned);
            study.found = document.require("found")?.list()?.into_iter().map(Value::point).collect::<Read<_>>()?;
            study.found_before = study.found.len() - count("found_here", study.found.len())?;
            study.chosen = scene::read_position(&document, "chosen", usize::MAX)?;
            let is_asked = study.open_task().is_some_and(|task| task.kind == Kind::Diagram);
            study.arrows_done = count("arrows", arrows::all().len() - usize::from(is_asked))?;
            let scene = Scene::from_table(&document)?.filter(|scene| scene.kind() == study.page().scene.kind());
            scene.into_iter().for_each(|scene| study.put_back(scene));
            study.bench.probe.apply(ProbeCommand::Look(area(document.require("view")?)?))?;
        }
        course.study = Some(study);
        Ok(())
    })
}
