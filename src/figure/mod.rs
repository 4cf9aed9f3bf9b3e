//! Figures as data, and their layout into lines, areas and glyphs.
//!
//! A [`Figure`] holds marks in the scene's own units, with roles and no colours. [`draw`] turns it
//! into a [`Drawing`] in pixels, which a screen or a file paints without deciding anything more.

mod axes;
mod clip;
mod drawing;
mod fonts;
mod formula;
mod labels;
mod layout;
mod marks;
pub mod notation;
mod outline;
mod palette;
mod typeset;
mod viewport;

pub use drawing::{Drawing, Item, Paint};
pub use fonts::Face;
pub use formula::can_typeset;
pub use kurbo::{Point as Spot, Rect as Area, Vec2};
pub use layout::{Emphasis, Stage, draw};
pub use marks::{Dash, Figure, Label, Mark, Pattern, Placement, Shape, area, spot};
pub use outline::Outline;
pub use palette::{Palette, Rgb, Tone};
pub use typeset::{Block, Run, Stroke, Style, add_missing_glyphs, typeset};
pub use viewport::Viewport;
