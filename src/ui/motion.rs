//! The short motions that explain: the zoom to a contact, the slide to a limit, the fold.

use eframe::egui::{Id, Ui, emath::easing};

use super::View;

const SECONDS: f64 = 0.45;

/// How far a motion has come, from 0 to 1. It starts again whenever `subject` changes.
pub fn progress<T: Copy + PartialEq + Send + Sync + 'static>(ui: &Ui, view: &View, name: &str, subject: T) -> f64 {
    let (id, now) = (Id::unique(name), ui.input(|input| input.time));
    let started = ui.data_mut(|data| {
        let kept = data.get_temp_mut_or(id, (subject, f64::NEG_INFINITY));
        *kept = if kept.0 == subject { *kept } else { (subject, now) };
        kept.1
    });
    if view.look.reduces_motion || now - started >= SECONDS {
        return 1.0;
    }
    ui.ctx().request_repaint();
    easing::quadratic_in_out(((now - started) / SECONDS) as f32).into()
}
