//! How someone likes the program to look and speak.

use crate::document::reader::{Read, Value, read_document};
use crate::document::scene::{self, FORMAT};
use crate::document::writer::Writer;
use crate::figure::Palette;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub lang: Lang,
    pub palette: Palette,
    /// Of text and lines together, in percent.
    pub scale: u32,
    pub reduces_motion: bool,
    /// Shows each lesson's notes, and offers every answer.
    pub is_teacher: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            lang: Lang::default(),
            palette: Palette::default(),
            scale: 100,
            reduces_motion: false,
            is_teacher: false,
        }
    }
}

impl Preferences {
    pub const SCALES: [u32; 5] = [100, 125, 150, 175, 200];

    /// What the file leaves out stays as it is.
    pub fn updated_from(mut self, bytes: &[u8]) -> Read<Self> {
        read_document(bytes, |document| {
            scene::check_format(&document)?;
            document.allow_only(&["format", "language", "theme", "scale", "reduce_motion", "teacher"])?;
            document
                .update("language", &mut self.lang, |value| value.choice(&Vec::from_iter(Lang::all()), Lang::code))?;
            document.update("theme", &mut self.palette, |value| value.choice(&Palette::ALL, Palette::name))?;
            document.update("scale", &mut self.scale, |value| value.count(100, 200))?;
            document.update("reduce_motion", &mut self.reduces_motion, Value::flag)?;
            document.update("teacher", &mut self.is_teacher, Value::flag)?;
            Ok(self)
        })
    }

    /// With whatever has changed from `before` to `after`.
    pub fn with_changes(self, before: Self, after: Self) -> Self {
        fn latest<T: PartialEq>([own, before, after]: [T; 3]) -> T {
            if before == after { own } else { after }
        }
        let all = [self, before, after];
        Self {
            lang: latest(all.map(|one| one.lang)),
            palette: latest(all.map(|one| one.palette)),
            scale: latest(all.map(|one| one.scale)),
            reduces_motion: latest(all.map(|one| one.reduces_motion)),
            is_teacher: latest(all.map(|one| one.is_teacher)),
        }
    }

    pub fn write(&self) -> String {
        let mut out = Writer::new(FORMAT);
        out.text("language", self.lang.code());
        out.text("theme", self.palette.name());
        out.value("scale", self.scale);
        out.value("reduce_motion", self.reduces_motion);
        out.value("teacher", self.is_teacher);
        out.finish()
    }
}
