//! How someone likes the program to look and speak.

use crate::figure::Palette;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub lang: Lang,
    pub palette: Palette,
    /// Of text and lines together, in percent.
    pub scale: u32,
    pub reduces_motion: bool,
}

impl Preferences {
    pub const SCALES: [u32; 5] = [100, 125, 150, 175, 200];
}

impl Default for Preferences {
    fn default() -> Self {
        Self { lang: Lang::default(), palette: Palette::default(), scale: 100, reduces_motion: false }
    }
}
