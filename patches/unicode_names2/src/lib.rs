//! Stands in for the crate of this name, whose table of every character's name would add 618 kB to the page.

/// Knows no names, so the Python parser refuses `"\N{…}"`.
pub fn character(_name: &str) -> Option<char> {
    None
}
