//! The bar along the top: the screens, and what belongs to none of them.

use eframe::egui::{Rect, Ui};

use super::sheets::share;
use super::widgets::{Bar, Button, Piece, choices, menu_heading, menu_item, set};
use super::{View, icon, paint};
use crate::figure::{Face, Palette, Style, Tone};
use crate::session::ClassCommand;
use crate::session::Tab;
use crate::session::{Action, Command, Extra, Medium, Preferences, Screen, Sheet};
use crate::text::Lang;

pub fn show(ui: &mut Ui, view: &View, room: &mut Rect) {
    // Each arrangement moves more into the menu.
    let bar = Bar::fitting(5, room.width(), |tightness| {
        let (mut tabs, mut entries) = (tabs(view), entries(view));
        let hide = (tightness < 2).then(|| entries.remove(0).quiet());
        let hide = hide.map(|hide| if tightness == 0 { hide } else { hide.icon_only(icon::EYE_OFF) }.piece());
        entries.splice(
            0..0,
            tabs.drain([6, 6, 5, 4, 3][tightness].min(tabs.len())..).map(|tab| tab.icon(icon::ARROW_RIGHT)),
        );
        let tabs = tabs.into_iter().map(|tab| tab.piece().narrower(if tightness < 3 { 0.0 } else { 16.0 }));
        // The sign for languages leads there those who cannot read this one.
        let menu = Button::new(view, "menu").quiet();
        let menu =
            if tightness < 2 { menu.icon(icon::LANGUAGES).icon_after(icon::MENU) } else { menu.icon_only(icon::MENU) };
        let menu = menu
            .piece_with_menu(if room.width() > 860.0 { 800.0 } else { 400.0 }, move |ui| contents(ui, view, entries));
        let wordmark = (tightness < 2).then(|| wordmark(view));
        vec![wordmark.into_iter().chain(tabs).collect(), hide.into_iter().chain([menu]).collect()]
    });
    bar.along_top(ui, view, room, Tone::Paper);
}

fn tabs<'a>(view: &'a View) -> Vec<Button<'a>> {
    let shown = view.session.tab;
    let tab = |name: &str, is_on: bool, command| {
        Button::new(view, &format!("screen-{name}")).quiet().on(is_on).sends(command)
    };
    let is_shown = |screen| shown == Tab::Screen && view.screens.screen == screen;
    let mut tabs = Vec::from(Screen::ALL.map(|screen| tab(screen.name(), is_shown(screen), Command::Show(screen))));
    tabs.push(tab("lessons", shown == Tab::Lessons, Command::ShowLessons));
    tabs.push(tab("my-code", matches!(shown, Tab::MyCode | Tab::Recording), Command::ShowMyCode));
    let class = ClassCommand::Show { common: view.session.class.shows_common };
    tabs.extend(view.session.class.is_open().then(|| tab("class", shown == Tab::Class, class.into())));
    tabs
}

fn contents(ui: &mut Ui, view: &View, entries: Vec<Button>) {
    ui.columns(if ui.available_width() > 600.0 { 2 } else { 1 }, |columns| {
        let last = columns.len() - 1;
        menu_heading(&mut columns[last], view, "language");
        choices(&mut columns[last], languages(view));
        entries.into_iter().for_each(|entry| menu_item(&mut columns[0], entry));
        display_settings(&mut columns[last], view);
    });
}

fn wordmark<'a>(view: &'a View) -> Piece<'a> {
    let name = set("Nearmiss", Style::new(Face::Bold, 20.0));
    Piece::new(name.width.ceil() + 28.0, move |ui, rect| {
        paint::line(ui.painter(), view, rect.left_center() + [4.0, 0.0].into(), &name, Tone::Ink);
    })
}

/// The first gets a place on the bar if there is room.
fn entries<'a>(view: &'a View) -> Vec<Button<'a>> {
    let session = view.session;
    let mut entries = vec![
        Button::action(view, Action::HideAnswers).icon(icon::EYE_OFF).on(session.hides_answers),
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
        Button::new(view, "mark-a-class").icon(icon::LIST).sends(ClassCommand::Choose),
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
