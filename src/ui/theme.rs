//! Fonts, sizes, and egui's own style, set from the palette.

use std::sync::{Arc, LazyLock};

use eframe::egui::{self, Color32, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle};

use crate::figure::{Face, Palette, Style, Tone};
use crate::session::Preferences;

pub const BODY: Style = Style::new(Face::Regular, 17.0);
pub const STRONG: Style = Style::new(Face::Bold, 17.0);
pub const CONTROL: Style = Style::new(Face::Medium, 17.0);
pub const SMALL: Style = Style::new(Face::Regular, 15.0);
pub const FORMULA: Style = Style::new(Face::Regular, 18.5);
pub const HEADING: Style = Style::new(Face::Bold, 24.0);

/// The height of a control, and the least width of one.
pub const TARGET: f32 = 44.0;
pub const LEAST_TEXT: f32 = 12.0;
/// Between cards, and between a card and the window's edge.
pub const GUTTER: f32 = 12.0;
/// Between a card's edge and its text.
pub const PADDING: f32 = 16.0;
pub const CARD_ROUNDING: f32 = 12.0;
pub const CONTROL_ROUNDING: f32 = 9.0;

pub fn colour(palette: Palette, tone: Tone) -> Color32 {
    let [red, green, blue] = palette.rgb(tone);
    Color32::from_rgb(red, green, blue)
}

pub fn font(face: Face, size: f32) -> FontId {
    static FAMILIES: LazyLock<[FontFamily; Face::ALL.len()]> = LazyLock::new(|| {
        Face::ALL.map(|face| match face {
            Face::Regular => FontFamily::Proportional,
            Face::Code => FontFamily::Monospace,
            other => FontFamily::Name(format!("{other:?}").into()),
        })
    });
    FontId::new(size, FAMILIES[face as usize].clone())
}

pub fn install_fonts(context: &egui::Context) {
    let mut fonts = FontDefinitions::empty();
    for face in Face::ALL {
        let name = |face: Face| format!("{face:?}");
        let stand_ins = Face::STAND_INS.into_iter().filter(|other| *other != face);
        fonts.font_data.insert(name(face), Arc::new(FontData::from_static(face.bytes())));
        fonts.families.insert(font(face, 1.0).family, [face].into_iter().chain(stand_ins).map(name).collect());
    }
    context.set_fonts(fonts);
    // The program's own scale setting takes the place of egui's.
    context.options_mut(|options| options.zoom_with_keyboard = false);
}

pub fn apply(context: &egui::Context, preferences: Preferences) {
    let tone = |tone| colour(preferences.palette, tone);
    context.set_theme(if preferences.palette == Palette::Dark { egui::Theme::Dark } else { egui::Theme::Light });
    context.all_styles_mut(|style| {
        for text_style in [TextStyle::Body, TextStyle::Button] {
            style.text_styles.insert(text_style, font(BODY.face, BODY.size));
        }
        style.animation_time = if preferences.reduces_motion { 0.0 } else { 0.1 };
        style.scroll_animation = egui::style::ScrollAnimation::none();
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = egui::vec2(8.0, 4.0);
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        style.spacing.scroll.floating_allocated_width = 0.0;
        style.spacing.scroll.floating_width = 6.0;
        style.spacing.scroll.dormant_handle_opacity = 0.9;
        style.spacing.scroll.dormant_background_opacity = 0.0;
        style.spacing.scroll.foreground_color = true;
        let visuals = &mut style.visuals;
        // Hinting slows the first frame, and each new digit in a drag.
        visuals.text_options.font_hinting = false;
        visuals.widgets.inactive.fg_stroke.color = tone(Tone::Border);
        visuals.override_text_color = Some(tone(Tone::Ink));
        visuals.window_fill = tone(Tone::Paper);
        visuals.window_stroke = Stroke::new(1.0, tone(Tone::Border));
        visuals.menu_corner_radius = CARD_ROUNDING.into();
        visuals.selection.bg_fill = tone(Tone::Chosen);
        visuals.selection.stroke = Stroke::new(1.0, tone(Tone::Ink));
        visuals.text_cursor.stroke = Stroke::new(2.0, tone(Tone::Circle));
        // A blinking cursor would repaint an idle window.
        visuals.text_cursor.blink = false;
    });
}
