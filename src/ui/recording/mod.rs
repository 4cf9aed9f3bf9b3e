//! A recording of a pupil's real game, beside what its audit has found.

mod findings;
mod stage;

use eframe::egui::{Rect, Ui, pos2};

use super::games::scrubber::{MARK_SPACING, diamond};
use super::games::transport::{frame_counter, speed_name, speeds};
use super::icon;
use super::layout::stage_and_text;
use super::view::View;
use super::widgets::{Bar, Button, Piece, choices, slider};
use crate::session::{Action, Direction, GameCommand, Replay};

pub fn show(ui: &mut Ui, view: &View, room: &mut Rect, replay: &Replay) {
    bar(view, replay, room.width()).along_bottom(ui, view, room);
    let [stage, text] = stage_and_text(*room, 0.355);
    stage::show(ui, view, stage, replay);
    findings::show(ui, view, text, replay);
}

fn bar<'a>(view: &'a View, replay: &'a Replay, width: f32) -> Bar<'a> {
    Bar::fitting(2, width, |tightness| {
        let step = |direction, glyph, is_possible| {
            Button::action(view, Action::Frame(direction)).icon_only(glyph).enabled(is_possible)
        };
        let (name, glyph) = if replay.is_playing { ("pause", icon::PAUSE) } else { ("play", icon::PLAY) };
        let steps = [
            step(Direction::Back, icon::CHEVRON_LEFT, replay.frame > 0),
            Button::action(view, Action::PlayPause).icon_only(glyph).named(view.say(name)).primary(),
            step(Direction::Forward, icon::CHEVRON_RIGHT, replay.frame < replay.last_frame()),
        ];
        let finding = |direction, key| {
            let is_possible = replay.next_finding(direction).is_some() && !view.is_covered;
            Button::action(view, Action::Event(direction)).named(view.say(key)).enabled(is_possible)
        };
        let next = finding(Direction::Forward, "recorded-next");
        let speed = Button::labelled(view, "speed", speed_name(view, replay.speed)).dropdown();
        let tools = vec![
            speed.piece_with_menu(350.0, |ui| _ = choices(ui, speeds(view, replay.speed)).then(|| ui.close())),
            finding(Direction::Back, "recorded-previous").icon_only(icon::SKIP_BACK).piece(),
            if tightness == 0 { next.icon_after(icon::SKIP_FORWARD) } else { next.icon_only(icon::SKIP_FORWARD) }
                .piece(),
        ];
        let line =
            Piece::new(if width < 600.0 { width * 0.5 } else { 150.0 }, |ui, rect| scrubber(ui, view, rect, replay));
        let time = vec![frame_counter(view, replay.frame as u32, replay.last_frame() as u32), line.growing()];
        let steps = steps.map(Button::piece).into();
        if width < 600.0 { vec![time, steps, tools] } else { vec![steps, time, tools] }
    })
}

/// The faults are marked over the bounces.
fn scrubber(ui: &Ui, view: &View, rect: Rect, replay: &Replay) {
    let last = replay.last_frame().max(1) as f64;
    for is_fault in [false, true].into_iter().filter(|_| !view.is_covered) {
        let mut marked = f32::NEG_INFINITY;
        for finding in replay.audit.findings.iter().filter(|finding| finding.is_fault() == is_fault) {
            let x = rect.left() + 12.0 + (rect.width() - 24.0) * (finding.frame as f64 / last) as f32;
            if x >= marked + MARK_SPACING {
                marked = x;
                diamond(ui, view, pos2(x, rect.top() + 8.0), findings::tone(finding));
            }
        }
    }
    if let Some(share) = slider(ui, view, rect, "timeline", replay.frame as f64 / last) {
        view.send(GameCommand::Seek((share * last).round() as u32));
    }
}
