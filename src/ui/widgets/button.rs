//! A button with a label, an icon or both.

use std::rc::Rc;

use eframe::egui::{CursorIcon, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::{Piece, fitted, focus_ring, set};
use crate::figure::{Block, Face, Style, Tone, notation};
use crate::session::{Action, Command};
use crate::ui::theme::{CONTROL, CONTROL_ROUNDING, TARGET};
use crate::ui::{View, icon, keys, paint};

const ICON: Style = Style::new(Face::Icons, 19.0);
const ICON_ROOM: f32 = 26.0;
const SIDE_ROOM: f32 = 13.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Outlined,
    Primary,
    Quiet,
    /// A row of a menu.
    Listed,
}

#[derive(Clone)]
pub struct Button<'a> {
    view: &'a View<'a>,
    /// Tells it from its neighbours, whatever it says just now.
    key: String,
    name: String,
    shows_name: bool,
    icons: [Option<char>; 2],
    look: Look,
    is_on: Option<bool>,
    is_enabled: bool,
    keys: &'static [&'static str],
    command: Option<Command>,
}

impl<'a> Button<'a> {
    /// Labelled with the message `key`.
    pub fn new(view: &'a View, key: &str) -> Self {
        Self::labelled(view, key, view.say(key))
    }

    pub fn labelled(view: &'a View, key: &str, name: String) -> Self {
        let (key, icons, look) = (key.to_owned(), [None; 2], Look::Outlined);
        Self { view, key, name, shows_name: true, icons, look, is_on: None, is_enabled: true, keys: &[], command: None }
    }

    pub fn action(view: &'a View, action: Action) -> Self {
        Self { keys: action.keys(), ..Self::new(view, action.message()).sends(action) }
    }

    pub fn sends(self, command: impl Into<Command>) -> Self {
        Self { command: Some(command.into()), ..self }
    }

    /// For one of several choices. The one that is lit has nothing left to do.
    pub fn chooses(self, is_on: bool, command: impl Into<Command>) -> Self {
        Self { command: (!is_on).then(|| command.into()), ..self.on(is_on) }
    }

    pub fn named(self, name: String) -> Self {
        Self { name, ..self }
    }

    pub fn icon(self, icon: char) -> Self {
        Self { icons: [Some(icon), self.icons[1]], ..self }
    }

    pub fn icon_after(self, icon: char) -> Self {
        Self { icons: [self.icons[0], Some(icon)], ..self }
    }

    pub fn icon_only(self, icon: char) -> Self {
        Self { shows_name: false, icons: [Some(icon), None], ..self }
    }

    /// Shows nothing of its own, for the caller to paint on.
    pub fn blank(self) -> Self {
        Self { shows_name: false, ..self }
    }

    pub fn dropdown(self) -> Self {
        self.icon_after(icon::CHEVRON_DOWN)
    }

    pub fn primary(self) -> Self {
        Self { look: Look::Primary, ..self }
    }

    pub fn quiet(self) -> Self {
        Self { look: Look::Quiet, ..self }
    }

    pub(super) fn listed(self) -> Self {
        Self { look: Look::Listed, shows_name: true, ..self }
    }

    pub fn on(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn width(&self) -> f32 {
        if self.shows_name {
            (set(&self.name, CONTROL).width + self.icon_room() + 2.0 * SIDE_ROOM).ceil().max(TARGET)
        } else {
            TARGET
        }
    }

    fn icon_room(&self) -> f32 {
        self.icons.iter().flatten().count() as f32 * ICON_ROOM
    }

    /// For a bar.
    pub fn piece(self) -> Piece<'a> {
        Piece::new(self.width(), move |ui, rect| _ = self.show(ui, rect))
    }

    /// For a bar, with a menu that it opens.
    pub fn piece_with_menu(self, width: f32, contents: impl FnOnce(&mut Ui) + 'a) -> Piece<'a> {
        Piece::new(self.width(), move |ui, rect| super::menu(self.view, &self.show(ui, rect), width, contents))
    }

    /// At its own size, in this corner of `room`.
    pub fn show_in(&self, ui: &Ui, room: Rect, corner: eframe::egui::Align2) -> Response {
        self.show(ui, corner.align_size_within_rect(vec2(self.width().min(room.width()), TARGET), room))
    }

    pub fn show(&self, ui: &Ui, rect: Rect) -> Response {
        let sense = if self.is_enabled { Sense::click() } else { Sense::hover() };
        let mut response = ui.interact(rect, ui.scope_id().with(&self.key), sense);
        response.widget_info(|| match self.is_on {
            Some(is_on) => WidgetInfo::selected(Role::Button, self.is_enabled, is_on, notation::plain(&self.name)),
            None => WidgetInfo::labeled(Role::Button, self.is_enabled, notation::plain(&self.name)),
        });
        self.paint(ui, &response);
        if let Some(command) = self.command.as_ref().filter(|_| response.clicked()) {
            self.view.send(command.clone());
        }
        if self.is_enabled {
            response = response.on_hover_cursor(CursorIcon::PointingHand);
        }
        if !self.shows_name && self.icons[0].is_some() || !self.keys.is_empty() {
            response = response.on_hover_ui(|ui| {
                _ = ui.label(format!("{}   {}", self.name, keys::written(self.keys, self.view, ui.ctx())).trim_end())
            });
        }
        response
    }

    fn paint(&self, ui: &Ui, response: &Response) {
        let (view, rect, painter) = (self.view, response.rect, ui.painter());
        let (is_on, is_hovered) = (self.is_on == Some(true), response.hovered() && self.is_enabled);
        let (fill, edge, ink) = match self.look {
            Look::Primary if self.is_enabled => (Some(Tone::Circle), None, Tone::Paper),
            _ if !self.is_enabled => {
                (Some(Tone::Paper), Some(Tone::Hairline).filter(|_| self.look != Look::Listed), Tone::Border)
            }
            Look::Outlined if is_on => (Some(Tone::Chosen), Some(Tone::Circle), Tone::Circle),
            _ if is_on => (Some(Tone::Chosen), None, Tone::Circle),
            Look::Quiet => (None, None, Tone::Muted),
            Look::Listed => (None, None, Tone::Ink),
            _ => (Some(Tone::Paper), Some(Tone::Border), Tone::Ink),
        };
        let stroke = edge.map_or(Stroke::NONE, |tone| Stroke::new(1.0, view.colour(tone)));
        painter.rect(
            rect,
            CONTROL_ROUNDING,
            fill.map(|tone| view.colour(tone)).unwrap_or_default(),
            stroke,
            StrokeKind::Inside,
        );
        if is_hovered {
            let shade = if response.is_pointer_button_down_on() { 0.16 } else { 0.06 };
            painter.rect_filled(rect, CONTROL_ROUNDING, view.colour(Tone::Ink).gamma_multiply(shade));
        }
        focus_ring(ui, view, response, CONTROL_ROUNDING);

        let label: Rc<Block> =
            fitted(if self.shows_name { &self.name } else { "" }, CONTROL, rect.width() - self.icon_room() - 10.0);
        let width = label.width + self.icon_room();
        let mut left = if self.look == Look::Listed { rect.left() + SIDE_ROOM } else { rect.center().x - width / 2.0 };
        let middle = if self.look == Look::Listed { rect.top() + TARGET / 2.0 } else { rect.center().y };
        let glyph = |icon: char, centre: f32| {
            // The icons stand on their baseline and fill their square.
            let block = set(&icon.to_string(), ICON);
            paint::block(
                painter,
                view,
                pos2(centre - block.width / 2.0, middle + ICON.size / 2.0 - block.ascent),
                &block,
                ink,
            );
        };
        if let Some(icon) = self.icons[0] {
            glyph(icon, left + ICON_ROOM / 2.0 - if self.shows_name { 4.0 } else { 0.0 });
            left += ICON_ROOM;
        }
        paint::line(painter, view, pos2(left, middle), &label, ink);
        if let Some(icon) = self.icons[1] {
            let end = if self.look == Look::Listed { rect.right() - ICON_ROOM - SIDE_ROOM } else { left + label.width };
            glyph(icon, end + ICON_ROOM / 2.0 + 4.0);
        }
    }
}
