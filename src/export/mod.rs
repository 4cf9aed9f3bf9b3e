//! Writes what the screen shows into other forms. `docs/teacher/export.md` describes them.

mod canvas;
mod caption;
pub mod class;
pub mod game;
mod glyphs;
mod illustration;
mod page;
mod picture;
mod plan;
mod png;
mod svg;
pub mod trace;
mod worksheet;

pub use page::notes_page;
pub use picture::{Format, Part, PictureOptions, picture, preview};
pub use plan::plan;
pub use worksheet::{Sheets, Topic, WorksheetOptions, worksheet};
