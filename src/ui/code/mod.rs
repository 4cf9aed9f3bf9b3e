//! My code: the editor and the judge's findings, beside the figure that shows them.

mod call;
mod editor;
pub(super) mod figure;
pub(super) mod findings;
mod indent;

use eframe::egui::{Align2, Context, Rect, Ui, vec2};

pub use editor::Editor;

use super::layout::{is_side_by_side, on_whole_points};
use super::theme::{self, GUTTER, PADDING, STRONG, TARGET};
use super::view::View;
use super::widgets::{
    Bar, Button, Piece, card, card_edge, explained_menu_item, line_below, menu_item, set, take_bottom, take_top,
};
use super::{Surfaces, icon, paint};
use crate::figure::Tone;
use crate::rule::program::Test;
use crate::say;
use crate::session::ReplayCommand;
use crate::session::{Action, CodeCommand, Command, Direction, MyCode, Sheet};
use crate::session::{ClassCommand, Tab};

/// Whether the keyboard is in the editor or the call.
pub fn is_typing(context: &Context) -> bool {
    context.memory(|memory| memory.has_focus(editor::id()) || memory.has_focus(call::id()))
}

pub fn show(ui: &mut Ui, view: &View, room: &mut Rect, my_code: &MyCode, surfaces: &mut Surfaces) {
    bar(view, my_code, room.width()).along_bottom(ui, view, room);
    let gutter = if room.height() < 500.0 || room.width() < 500.0 { GUTTER / 2.0 } else { GUTTER };
    let mut column = room.shrink(gutter);
    // A lesson's listed calls have no figure.
    let stage = if my_code.page.is_some() && my_code.code.test.is_none() {
        None
    } else if is_side_by_side(*room) {
        let stage = column.with_min_x(column.center().x + gutter / 2.0);
        column.max.x = stage.left() - gutter;
        Some(stage)
    } else {
        // A phone's keyboard leaves room only for what is typed, and what is said of it.
        let height = (column.height() * 0.36).min(column.width());
        (column.height() > 420.0 || !is_typing(ui.ctx()))
            .then(|| take_top(&mut column, height + gutter).with_max_y(column.top() - gutter))
    };
    let findings = findings::Findings::of(ui, view, my_code, column.width());
    // It keeps one height while there is room, so that the editor holds still under the typing.
    let (least, most) =
        ((column.height() * 0.42).min(244.0), column.height() * if column.height() > 480.0 { 0.56 } else { 0.42 });
    let below =
        take_bottom(&mut column, findings.height().min(most).max(least) + gutter).with_min_y(column.bottom() + gutter);
    editor_card(ui, view, on_whole_points(column), my_code, &mut surfaces.editor);
    findings.show(ui, view, on_whole_points(below), my_code);
    if let Some(stage) = stage {
        figure::show(ui, view, on_whole_points(stage), my_code, &mut surfaces.probe);
    }
}

fn editor_card(ui: &mut Ui, view: &View, rect: Rect, my_code: &MyCode, editor: &mut Editor) {
    let mut room = rect;
    card(ui, view, rect);
    // The menu has Open and Save too.
    if rect.height() > 200.0 {
        file_header(ui, view, take_top(&mut room, TARGET + 4.0), &my_code.code.file);
    }
    let call = (room.height() > 160.0 && my_code.page.is_none())
        .then(|| take_bottom(&mut room, call::height(view, my_code, rect.width())));
    editor.show(ui, view, room, my_code);
    if let Some(rect) = call {
        call::show(ui, view, rect, my_code);
    }
    card_edge(ui, view, rect);
}

fn file_header(ui: &Ui, view: &View, rect: Rect, file: &str) {
    line_below(ui, view, rect);
    let mut room = rect.shrink2(vec2(4.0, 0.0));
    let actions = [(Action::Save, icon::SAVE), (Action::Open, icon::FOLDER_OPEN)];
    for (action, glyph) in actions.into_iter().filter(|_| view.session.tab == Tab::MyCode) {
        let button = Button::action(view, action).quiet();
        let button = if rect.width() > 450.0 { button.icon(glyph) } else { button.icon_only(glyph) };
        room.max.x = button.show_in(ui, room, Align2::RIGHT_CENTER).rect.left();
    }
    let (font, place) = (theme::font(STRONG.face, STRONG.size), rect.left_center() + vec2(PADDING, 0.0));
    ui.painter_at(room).text(place, Align2::LEFT_CENTER, file, font, view.colour(Tone::Ink));
}

fn bar<'a>(view: &'a View, my_code: &'a MyCode, width: f32) -> Bar<'a> {
    let (test, stepping, can_run) = (my_code.test(), my_code.stepping.as_ref(), my_code.has_function());
    Bar::fitting(5, width, |tightness| {
        let short = |button: Button<'a>, from, glyph| if tightness >= from { button.icon_only(glyph) } else { button };
        let next = Button::action(view, Action::Step(Direction::Forward)).named(view.say(if stepping.is_some() {
            "next-line"
        } else {
            "step-through"
        }));
        let next = next
            .icon_after(icon::CHEVRON_RIGHT)
            .enabled(can_run && !stepping.is_some_and(|stepping| stepping.is_at_end()));
        // It holds its place and width, since it is pressed again and again.
        let next_width = ["next-line", "step-through"]
            .map(|key| next.clone().named(view.say(key)).width())
            .into_iter()
            .fold(0.0, f32::max);
        let next = short(if stepping.is_some() { next.primary() } else { next }, 3, icon::CHEVRON_RIGHT).piece();
        let back = Button::action(view, Action::Step(Direction::Back))
            .icon_only(icon::CHEVRON_LEFT)
            .enabled(stepping.is_some());
        let mut steps = vec![back.piece(), next.wide(if tightness < 3 { next_width } else { 0.0 })];
        let mut tools = Vec::new();
        if let Some(stepping) = stepping {
            let counter = say!(view.lang, "step-of", step = stepping.index + 1, steps = stepping.trace.steps.len());
            steps.extend((tightness < 2).then(|| label(view, &counter)));
            steps.push(
                Button::new(view, "stop-stepping").icon_only(icon::CLOSE).sends(CodeCommand::StopStepping).piece(),
            );
        } else if view.session.tab == Tab::MyCode {
            let ways = short(Button::new(view, "find-my-bug").icon(icon::BUG), 2, icon::BUG);
            tools.push(ways.piece_with_menu(380.0, |ui| other_ways_in(ui, view)));
        }
        if view.session.tab == Tab::Class {
            let back = Button::new(view, "back-to-class").icon(icon::ARROW_LEFT);
            return vec![
                steps,
                vec![
                    short(back, 4, icon::ARROW_LEFT)
                        .sends(ClassCommand::Show { common: view.session.class.shows_common })
                        .piece(),
                ],
            ];
        }
        tools.push(test_picker(view, test, tightness == 4));
        if my_code.next_failure().is_some() && tightness == 0 && !view.is_covered && !my_code.code.is_blank() {
            tools.insert(0, Button::new(view, "another-failure").sends(CodeCommand::AnotherFailure).piece());
        }
        if matches!(test, Test::Rect | Test::Pong) {
            let play = Button::new(view, if test == Test::Pong { "play-pong-with-it" } else { "play-flappy-with-it" });
            let play = play.icon(icon::PLAY).enabled(can_run).sends(Command::PlayWithCode);
            tools.push(short(if stepping.is_none() { play.primary() } else { play }, 3, icon::PLAY).piece());
        }
        vec![steps, tools]
    })
}

/// For a bug that is not in one function.
fn other_ways_in(ui: &mut Ui, view: &View) {
    let record = if view.session.is_web_page { "download-recorder" } else { "record-my-game" };
    let ways = [("pick-a-symptom", Command::ShowSheet(Some(Sheet::Gallery))), (record, ReplayCommand::Record.into())];
    for (key, command) in ways {
        explained_menu_item(ui, view, Button::new(view, key).sends(command), &view.say(&format!("{key}-about")));
    }
    if view.session.replay.is_some() {
        menu_item(ui, Button::new(view, "back-to-recording").sends(ReplayCommand::Show(true)));
    }
}

fn label<'a>(view: &'a View, text: &str) -> Piece<'a> {
    let text = set(text, theme::BODY);
    Piece::new((text.width + 16.0).max(130.0), move |ui, rect| {
        paint::centred(ui.painter(), view, rect.center(), &text, Tone::Ink)
    })
}

fn test_picker<'a>(view: &'a View, current: Test, is_small: bool) -> Piece<'a> {
    let name = move |test: Test| view.say(&format!("test-{}", test.name()));
    let button = Button::labelled(view, "test", name(current)).dropdown();
    if is_small { button.icon_only(icon::LIST) } else { button }.piece_with_menu(320.0, move |ui| {
        for test in Test::ALL {
            menu_item(
                ui,
                Button::labelled(view, test.name(), name(test)).on(test == current).sends(CodeCommand::Choose(test)),
            );
        }
    })
}
