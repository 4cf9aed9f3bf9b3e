//! The work that files, links and prepared scenes have taken the place of.

use eframe::egui::{Ui, vec2};

use crate::document::Document;
use crate::document::scene::Scene;
use crate::figure::Tone;
use crate::proof::rule_name;
use crate::say;
use crate::session::{Command, Handle, fields};
use crate::ui::View;
use crate::ui::theme::{BODY, CONTROL, SMALL, TARGET};
use crate::ui::widgets::{Column, tile};

pub fn show(ui: &mut Ui, view: &View) {
    let width = ui.available_width();
    Column::new(width).text(&view.say("earlier-work-about"), BODY, Tone::Muted).gap(6.0).add_to(ui, view);
    for (name, document) in view.session.earlier_work.entries() {
        let ([title, about], mut text) = (describe(view, document), Column::new(width - 28.0));
        text.text(&title, CONTROL, Tone::Ink).text(&about, SMALL, Tone::Muted);
        let (_, room) = ui.allocate_space(vec2(width, (text.height + 18.0).max(TARGET).ceil() + 4.0));
        let rect = room.with_max_y(room.bottom() - 4.0);
        if tile(ui, view, rect, name, text.prose()) {
            view.send(Command::Reopen(name.clone()));
        }
        text.paint(ui, view, rect.left_center() + vec2(14.0, -text.height / 2.0));
    }
}

fn describe(view: &View, document: &Document) -> [String; 2] {
    let lang = view.lang;
    let scene = match document {
        Document::Scene(scene) => scene,
        Document::Lesson(lesson, _) => return [lesson.title.get(lang).to_owned(), String::new()],
        Document::Code(code) => {
            let lines = say!(
                lang,
                "earlier-lines",
                file = code.file.replace(['$', '*'], ""),
                lines = code.source.lines().count()
            );
            return [view.say("screen-my-code"), lines];
        }
        Document::Recording(recording) => return [recording.game.replace(['$', '*'], ""), String::new()],
        Document::Progress(progress) => return [view.say("earlier-progress"), progress.name.replace(['$', '*'], "")],
    };
    let (place, numbers) = match scene {
        Scene::Probe(probe) => {
            let numbers = fields(probe.shapes, Handle::MOVER);
            let numbers = numbers.into_iter().map(|(letter, value)| format!("${letter} = {}$", lang.number(value)));
            (
                format!("probe-{}", probe.kind().name()),
                Vec::from_iter(numbers).join(&format!("{} ", lang.list_separator())),
            )
        }
        game => (format!("screen-{}", game.kind()), say!(lang, "earlier-frames", frames = game.recorded_frames())),
    };
    let title = match scene.rule() {
        _ if scene.is_mystery() => format!("{} • {}", view.say(&place), view.say("guess-the-rule")),
        rule if rule.is_faulty() => format!("{} • {}", view.say(&place), rule_name(rule, lang)),
        _ => view.say(&place),
    };
    [title, numbers]
}
