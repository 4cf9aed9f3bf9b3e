//! Everything that touches the machine: files, dialogs, and the window or the web page.

#[cfg(not(target_arch = "wasm32"))]
mod dialogs;
#[cfg(not(target_arch = "wasm32"))]
mod display;
#[cfg(not(target_arch = "wasm32"))]
pub mod files;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
#[cfg(not(target_arch = "wasm32"))]
pub mod hand_ins;
#[cfg(not(target_arch = "wasm32"))]
mod launch;
#[cfg(not(target_arch = "wasm32"))]
pub mod recorder;
pub mod store;
#[cfg(not(target_arch = "wasm32"))]
mod store_thread;
#[cfg(not(target_arch = "wasm32"))]
mod watcher;
#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(not(target_arch = "wasm32"))]
mod window;

#[cfg(target_arch = "wasm32")]
pub use web::run_in_page;
#[cfg(not(target_arch = "wasm32"))]
pub use window::open_window;
