//! The picture that the export sheet would save, drawn by the same code.

use std::sync::Arc;

use eframe::egui::{Color32, ColorImage, Rect, Role, Stroke, StrokeKind, TextureHandle, TextureOptions, Ui, pos2};

use crate::document::scene::Scene;
use crate::export::{self, PictureOptions};
use crate::figure::Tone;
use crate::ui::View;
use crate::ui::widgets::describe;

/// Width over height.
pub const SHAPE: f32 = 16.0 / 9.0;

/// Drawing it takes many frames' time, so it is kept until something in it changes.
pub fn show(ui: &Ui, view: &View, rect: Rect, scene: Scene, options: PictureOptions) {
    type Drawn = Arc<((Scene, PictureOptions, f32), TextureHandle)>;
    // In steps, so that resizing the window seldom draws it anew.
    let width = ((rect.width() * ui.pixels_per_point() / 160.0).ceil() * 160.0).clamp(160.0, 1280.0);
    let (id, subject) = (ui.scope_id().with("preview"), (scene, options, width));
    let kept = ui.data(|data| data.get_temp::<Drawn>(id)).filter(|drawn| drawn.0 == subject);
    let drawn = kept.unwrap_or_else(|| {
        let (size, rgb) = export::preview(&subject.0, &subject.1, width.into());
        let texture = ui.ctx().load_texture("preview", ColorImage::from_rgb(size, &rgb), TextureOptions::LINEAR);
        let drawn = Arc::new((subject, texture));
        ui.data_mut(|data| data.insert_temp::<Drawn>(id, drawn.clone()));
        drawn
    });
    ui.painter().image(drawn.1.id(), rect, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
    ui.painter().rect_stroke(rect, 0.0, Stroke::new(1.0, view.colour(Tone::Border)), StrokeKind::Inside);
    describe(ui, rect, "preview", Role::Image, || view.say("export-preview"));
}
