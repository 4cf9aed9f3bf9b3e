//! Everything that touches the machine: files, dialogs and the window.

pub mod files;
pub mod store;
mod window;

pub use window::open_window;
