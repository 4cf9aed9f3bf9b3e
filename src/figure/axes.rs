//! The numbers along the left and bottom of a view, and the arrows that say y points down.

use super::labels::Labeller;
use super::{Face, Spot, Style, Tone, Vec2, Viewport};
use crate::geometry::Num;
use crate::text::Lang;

const NUMBERS: Style = Style::new(Face::Regular, 14.0);
const NAMES: Style = Style::new(Face::Regular, 18.0);

pub(super) fn number(labeller: &mut Labeller, viewport: &Viewport, lang: Lang) {
    let (frame, visible) = (viewport.frame, viewport.visible());
    let (rightwards, upwards) = (Vec2::new(1.0, 0.0), Vec2::new(0.0, -1.0));
    labeller.pin("$y↓$", NAMES, Tone::Muted, Spot::new(frame.x0 + 8.0, frame.y1 - 6.0), rightwards + upwards);
    labeller.pin("$x →$", NAMES, Tone::Muted, Spot::new(frame.x1 - 10.0, frame.y1 - 4.0), upwards - rightwards);

    let written = |value: f64| lang.number(Num::from_millionths((value * 1e6).round() as i64));
    for x in viewport.grid_lines(visible.x0, visible.x1) {
        let foot = Spot::new(viewport.to_screen(Spot::new(x, 0.0)).x, frame.y1 - 4.0);
        labeller.pin(&written(x), NUMBERS, Tone::Muted, foot, upwards);
    }
    for y in viewport.grid_lines(visible.y0, visible.y1) {
        let side = Spot::new(frame.x0 + 8.0, viewport.to_screen(Spot::new(0.0, y)).y);
        labeller.pin(&written(y), NUMBERS, Tone::Muted, side, rightwards);
    }
}
