//! The bundled typefaces, and how wide a word is in each.

use std::cell::RefCell;
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Medium,
    Bold,
    Code,
    MathUpright,
    MathItalic,
    Icons,
}

impl Face {
    pub const ALL: [Self; 7] =
        [Self::Regular, Self::Medium, Self::Bold, Self::Code, Self::MathUpright, Self::MathItalic, Self::Icons];

    pub fn bytes(self) -> &'static [u8] {
        static FILES: [&[u8]; Face::ALL.len()] = [
            include_bytes!("../../assets/fonts/Inter-Regular.otf"),
            include_bytes!("../../assets/fonts/Inter-Medium.otf"),
            include_bytes!("../../assets/fonts/Inter-Bold.otf"),
            include_bytes!("../../assets/fonts/JetBrainsMono-Regular.ttf"),
            include_bytes!("../../assets/fonts/KaTeX_Main-Regular.ttf"),
            include_bytes!("../../assets/fonts/KaTeX_Math-Italic.ttf"),
            include_bytes!("../../assets/fonts/Lucide.ttf"),
        ];
        FILES[self as usize]
    }

    /// The width of `word`, kerned, as a multiple of the font size.
    pub fn width(self, word: &str) -> f32 {
        const MOST_REMEMBERED: usize = 4096;
        thread_local! {
            static WIDTHS: RefCell<[HashMap<String, f32>; Face::ALL.len()]> = RefCell::default();
        }
        WIDTHS.with_borrow_mut(|widths| {
            let widths = &mut widths[self as usize];
            if let Some(width) = widths.get(word) {
                return *width;
            }
            if widths.len() >= MOST_REMEMBERED {
                widths.clear();
            }
            *widths.entry(word.to_owned()).or_insert(self.shape(word).iter().map(|(_, advance)| advance).sum())
        })
    }

    /// The glyphs of `word`, each with its advance as a multiple of the font size.
    pub fn shape(self, word: &str) -> Vec<(u32, f32)> {
        thread_local! {
            static FONTS: [harfrust::Font; Face::ALL.len()] = Face::ALL.map(|face| {
                harfrust::Font::new(harfrust::font::Blob::from(face.bytes()), 0).expect("a bundled font parses")
            });
        }
        FONTS.with(|fonts| {
            let font = &fonts[self as usize];
            let mut buffer = harfrust::Buffer::new();
            buffer.push_str(word);
            buffer.guess_segment_properties();
            if harfrust::shape(&harfrust::ShaperFont::new(font), &mut buffer, harfrust::ShapeOptions::new()).is_err() {
                return Vec::new();
            }
            let em = f32::from(font.units_per_em());
            let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
            glyphs.map(|(glyph, position)| (glyph.glyph_id, position.x_advance as f32 / em)).collect()
        })
    }
}
