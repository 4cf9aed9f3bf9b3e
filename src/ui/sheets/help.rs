//! The help sheet, made from the table of keys.

use eframe::egui::{Role, Ui, pos2, vec2};

use crate::figure::{Tone, typeset};
use crate::game::Button;
use crate::session::{BINDINGS, Scope, game_keys};
use crate::ui::theme::{BODY, CONTROL, STRONG};
use crate::ui::widgets::{Column, describe};
use crate::ui::{View, keys, paint};

pub fn show(ui: &mut Ui, view: &View) {
    let two_columns = ui.available_width() > 700.0;
    ui.columns(if two_columns { 2 } else { 1 }, |columns| {
        let last = columns.len() - 1;
        section(&mut columns[0], view, Scope::Everywhere, "help-everywhere");
        section(&mut columns[0], view, Scope::Probe, "help-probe");
        section(&mut columns[last], view, Scope::Games, "help-games");
        let mut tips = Column::new(columns[last].available_width());
        for tip in ["help-dragging", "help-stepping"] {
            tips.gap(10.0).text(&view.say(tip), BODY, Tone::Muted);
        }
        tips.add_to(&mut columns[last], view);
    });
}

fn section(ui: &mut Ui, view: &View, scope: Scope, title: &str) {
    Column::new(ui.available_width()).gap(6.0).text(&view.say(title), STRONG, Tone::Ink).add_to(ui, view);
    let mut rows: Vec<(String, Vec<&str>)> = Vec::new();
    if scope == Scope::Games {
        rows.extend(
            Button::ALL.map(|button| (view.say(&format!("button-{}", button.name())), game_keys(button).to_vec())),
        );
    }
    for binding in BINDINGS.iter().filter(|binding| binding.scope == scope) {
        let name = view.say(binding.action.message());
        match rows.last_mut() {
            // The four arrows share a line, and their Shift or Ctrl is written once.
            Some((last, keys)) if *last == name => {
                keys.extend(binding.keys.iter().map(|key| key.trim_start_matches("Shift+").trim_start_matches("Ctrl+")))
            }
            _ => rows.push((name, binding.keys.to_vec())),
        }
    }
    for (name, keys) in rows {
        let (width, keys) = (ui.available_width(), keys::written(&keys, view, ui.ctx()));
        let blocks = [typeset(&name, BODY, width * 0.52), typeset(&keys, CONTROL, width * 0.44)];
        let (_, rect) = ui.allocate_space(vec2(width, blocks[0].height().max(blocks[1].height())));
        paint::block(ui.painter(), view, rect.min, &blocks[0], Tone::Ink);
        paint::block(ui.painter(), view, pos2(rect.left() + width * 0.54, rect.top()), &blocks[1], Tone::Circle);
        describe(ui, rect, &name, Role::Label, || format!("{name}: {keys}"));
    }
}
