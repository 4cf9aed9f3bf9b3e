//! The bar along the top: the screens, and what belongs to none of them.

use eframe::egui::{Rect, Ui};

use super::sheets::share;
use super::widgets::{Bar, Button, Piece, choices, menu_heading, menu_item, set};
use super::{View, icon, paint};
use crate::figure::{Face, Palette, Style, Tone};
use crate::session::{Action, Command, Extra, Medium, Preferences, Screen, Sheet};
use crate::text::Lang;

pub fn show(ui: &mut Ui, view: &View, room: &mut Rect) {
    // Each arrangement moves more into the menu.
    let bar = Bar::fitting(5, room.width(), |tightness| {
        let mut screens: Vec<_> = (tightness < 4).then(|| wordmark(view)).into_iter().collect();
        let in_lessons = view.session.shows_lessons;
        screens.push(Button::new(view, "screen-lessons").quiet().on(in_lessons).sends(Command::ShowLessons).piece());
        screens.extend(Screen::ALL.map(|screen| {
            let tab = Button::new(view, &format!("screen-{}", screen.name())).quiet();
            tab.on(!in_lessons && view.screens.screen == screen).sends(Command::Show(screen)).piece()
        }));
        if tightness == 4 {
            screens = screens.into_iter().map(|tab| tab.narrower(16.0)).collect();
        }
        let mut entries = entries(view);
        let mut tools: Vec<_> =
            entries.drain(..[2, 2, 1, 0, 0][tightness]).map(|entry| entry.quiet().piece()).collect();
        let (menu, display) = (Button::new(view, "menu").quiet(), Button::new(view, "display").quiet());
        let has_display_button = tightness < 4;
        if tightness < 3 {
            let language = Button::new(view, "language-name").icon(icon::LANGUAGES).quiet();
            let language =
                if tightness == 0 { language } else { language.named(view.say("language")).icon_only(icon::LANGUAGES) };
            tools.push(language.piece_with_menu(220.0, |ui| languages(view).for_each(|choice| menu_item(ui, choice))));
        }
        if has_display_button {
            tools.push(display.icon_only(icon::A_LARGE_SMALL).piece_with_menu(400.0, |ui| display_settings(ui, view)));
        }
        let menu = if tightness == 0 { menu.icon(icon::MENU) } else { menu.icon_only(icon::MENU) };
        tools.push(menu.piece_with_menu(360.0, move |ui| {
            entries.into_iter().for_each(|entry| menu_item(ui, entry));
            if !has_display_button {
                display_settings(ui, view);
            }
        }));
        vec![screens, tools]
    });
    bar.along_top(ui, view, room, Tone::Paper);
}

fn wordmark<'a>(view: &'a View) -> Piece<'a> {
    let name = set("Nearmiss", Style::new(Face::Bold, 20.0));
    Piece::new(name.width.ceil() + 28.0, move |ui, rect| {
        paint::line(ui.painter(), view, rect.left_center() + [4.0, 0.0].into(), &name, Tone::Ink);
    })
}

/// The most wanted come first, and get a place on the bar if there is room.
fn entries<'a>(view: &'a View) -> Vec<Button<'a>> {
    let session = view.session;
    let mut entries = vec![
        Button::action(view, Action::HideAnswers).icon(icon::EYE_OFF).on(session.hides_answers),
        Button::new(view, "gallery-title").icon(icon::BUG).sends(Command::ShowSheet(Some(Sheet::Gallery))),
        Button::action(view, Action::Open).icon(icon::FOLDER_OPEN),
        Button::new(view, "earlier-work")
            .icon(icon::UNDO)
            .enabled(!session.earlier_work.entries().is_empty())
            .sends(Command::ShowSheet(Some(Sheet::EarlierWork))),
        Button::action(view, Action::Save).icon(icon::SAVE),
    ];
    let media = [Medium::Link].into_iter().chain(session.is_web_page.then_some(Medium::Page));
    entries.extend(media.map(|medium| share::button(view, medium).sends(Command::OfferToShare(medium))));
    entries.extend([
        Button::new(view, "export").icon(icon::DOWNLOAD).sends(Command::ShowSheet(Some(Sheet::Export))),
        Button::new(view, "worksheets").icon(icon::LAYERS).sends(Command::ShowSheet(Some(Sheet::Worksheet))),
        Button::action(view, Action::FullScreen).icon(icon::MAXIMIZE).on(session.shows(Extra::FullScreen)),
        Button::action(view, Action::Help).icon(icon::CIRCLE_HELP),
    ]);
    entries
}

fn languages<'a>(view: &'a View) -> impl Iterator<Item = Button<'a>> {
    Lang::all().map(move |lang| {
        let choice = Button::labelled(view, lang.code(), lang.format("language-name", &[])).on(lang == view.lang);
        choice.sends(Command::Prefer(Preferences { lang, ..view.session.preferences }))
    })
}

fn display_settings(ui: &mut Ui, view: &View) {
    let now = view.session.preferences;
    let choice = |key: &str, name: String, wanted: Preferences| {
        Button::labelled(view, key, name).on(wanted == now).sends(Command::Prefer(wanted))
    };
    menu_heading(ui, view, "language");
    choices(ui, languages(view));
    menu_heading(ui, view, "text-size");
    choices(
        ui,
        Preferences::SCALES.map(|scale| choice(&scale.to_string(), format!("{scale}%"), Preferences { scale, ..now })),
    );
    menu_heading(ui, view, "theme");
    let themed = |palette: Palette| {
        choice(palette.name(), view.say(&format!("theme-{}", palette.name())), Preferences { palette, ..now })
    };
    choices(ui, Palette::ALL.map(themed));
    ui.add_space(8.0);
    let calmer = Command::Prefer(Preferences { reduces_motion: !now.reduces_motion, ..now });
    choices(
        ui,
        [Button::new(view, "reduce-motion").on(now.reduces_motion).sends(calmer), super::lessons::teacher_switch(view)],
    );
}
