//! Writes what the screen shows into other forms.

pub mod trace;
