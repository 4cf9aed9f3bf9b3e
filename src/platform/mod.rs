//! Everything that touches the machine: files, dialogs and the window.

pub mod files;
mod window;

pub use window::open_window;
