//! Nearmiss shows why two things in a game collide. `docs/architecture.md` maps these modules.

pub mod collision;
pub mod explain;
pub mod figure;
pub mod game;
pub mod geometry;
pub mod text;
pub mod timeline;
