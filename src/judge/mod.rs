//! Judges a pupil's function: works out how to call it, searches where bugs live, and names the likely mistake.

mod report;

pub use report::{Case, Example, Finding, Rally, Report};
