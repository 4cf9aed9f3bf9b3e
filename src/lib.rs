//! Nearmiss shows why two things in a game collide. `docs/architecture.md` maps these modules.

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod collision;
pub mod explain;
pub mod export;
pub mod figure;
pub mod game;
pub mod geometry;
pub mod lesson;
pub mod platform;
pub mod scene;
pub mod session;
pub mod text;
pub mod timeline;
pub mod ui;
