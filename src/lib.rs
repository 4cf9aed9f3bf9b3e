//! Nearmiss shows why two things in a game collide. `docs/contributor/architecture.md` maps these modules.

pub mod audit;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod collision;
pub mod document;
pub mod export;
pub mod figure;
pub mod game;
pub mod geometry;
pub mod job;
pub mod judge;
pub mod marking;
pub mod picture;
pub mod platform;
pub mod proof;
pub mod python;
pub mod recorded;
pub mod rule;
pub mod session;
mod sorting;
pub mod text;
pub mod timeline;
pub mod ui;
