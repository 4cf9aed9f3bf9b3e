//! Files made from what is on show, for slides, spreadsheets and the printer.

use super::{Effect, Session};
use crate::document::scene::{GameScene, Scene};
use crate::export::game::{GameFile, runnable};
use crate::export::trace::{self, Traced};
use crate::export::{self, PictureOptions, Sheets, WorksheetOptions};
use crate::say;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Picture,
    /// Every recorded frame of a game, as CSV.
    Frames,
    Worksheet,
    Notes,
    /// For all nine classes.
    Plan,
    /// A building course's game, as a PyGame file.
    Game,
    Summary,
    /// To open on another computer.
    Progress,
}

/// What has been picked on the export and worksheet sheets.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ExportChoices {
    pub picture: PictureOptions,
    pub worksheet: WorksheetOptions,
}

impl Session {
    /// Absent if nothing on show can be exported so.
    pub(super) fn export(&self, export: Export) -> Option<Effect> {
        let (lang, scene) = (self.preferences.lang, self.shown().scene());
        let (name, bytes) = match export {
            Export::Picture => {
                let options = self.picture_options();
                (format!("{}.{}", scene.kind(), options.format.extension()), export::picture(&scene, &options))
            }
            Export::Frames => (
                format!("{}.csv", scene.kind()),
                match &scene {
                    _ if !self.may_take_out() => return None,
                    Scene::Probe(_) => return None,
                    Scene::Flappy(game) => frames(game, lang)?,
                    Scene::Pong(game) => frames(game, lang)?,
                },
            ),
            Export::Worksheet => {
                let options = WorksheetOptions { lang, ..self.export_choices.worksheet.clone() };
                let contents = if options.sheets == Sheets::Both { "with-key" } else { options.sheets.name() };
                (format!("worksheet-{}-{contents}.html", options.seed), export::worksheet(&options).into_bytes())
            }
            Export::Notes => {
                let lesson = &self.attempt()?.lesson;
                let sections = [(say!(lang, "teacher-notes"), lesson.notes.get(lang))];
                ("notes.html".to_owned(), export::notes_page(lesson.title.get(lang), &sections, lang).into_bytes())
            }
            Export::Plan => (
                "plan.html".to_owned(),
                export::notes_page(&say!(lang, "plan"), &export::plan(lang), lang).into_bytes(),
            ),
            Export::Game => {
                let lesson = &self.attempt()?.lesson;
                let (game, codes) = (lesson.game?, self.course.progress.code(lesson));
                let file = GameFile::new(game, lesson, lang, |page, task| runnable(codes[page].as_deref(), task, lang));
                (format!("{}.py", game.name()), file.text.into_bytes())
            }
            Export::Progress => (self.course.progress.file_name(), self.course.progress.write().into_bytes()),
            Export::Summary => {
                let progress = &self.course.progress;
                let title = format!("Nearmiss • {}", progress.name.replace(['$', '*'], ""));
                ("summary.html".to_owned(), export::notes_page(&title, &progress.summary(lang), lang).into_bytes())
            }
        };
        Some(Effect::Save { name, bytes })
    }

    pub fn picture_options(&self) -> PictureOptions {
        let chosen = &self.export_choices.picture;
        let options = PictureOptions { palette: self.preferences.palette, look: self.look(), ..*chosen };
        if chosen.look.hides_answers { options.without_answers() } else { options }
    }
}

fn frames<G: Traced>(scene: &GameScene<G>, lang: Lang) -> Option<Vec<u8>> {
    let mut csv = Vec::new();
    trace::write(&scene.recording, scene.recording.inputs.len() as u32, &mut csv).ok()?;
    Some(trace::for_spreadsheet(csv, lang))
}
