//! The bundled typefaces, and how wide a word is in each.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::{FontRef, MetadataProvider};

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

    /// Where a sign that a face lacks is looked for, in order. One that these lack too is drawn as a box.
    pub const STAND_INS: [Self; 2] = [Self::Regular, Self::MathUpright];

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
        self.measure(word).0
    }

    pub fn covers(self, word: &str) -> bool {
        self.measure(word).1
    }

    /// The face to draw `sign` in.
    pub(super) fn or_stand_in(self, sign: &str) -> Self {
        [self].into_iter().chain(Self::STAND_INS).find(|face| face.covers(sign)).unwrap_or(Self::Regular)
    }

    fn measure(self, word: &str) -> (f32, bool) {
        const MOST_REMEMBERED: usize = 4096;
        const MISSING: u32 = 0;
        thread_local! {
            static MEASURES: RefCell<[HashMap<String, (f32, bool)>; Face::ALL.len()]> = RefCell::default();
        }
        MEASURES.with_borrow_mut(|measures| {
            let measures = &mut measures[self as usize];
            if let Some(measure) = measures.get(word) {
                return *measure;
            }
            if measures.len() >= MOST_REMEMBERED {
                measures.clear();
            }
            let glyphs = self.shape(word);
            let measure =
                (glyphs.iter().map(|(_, advance)| advance).sum(), glyphs.iter().all(|(id, _)| *id != MISSING));
            *measures.entry(word.to_owned()).or_insert(measure)
        })
    }

    /// Whether the face has a glyph of its own for `sign`. It is far quicker than shaping.
    pub(super) fn maps(self, sign: char) -> bool {
        static MAPS: LazyLock<[Charmap<'static>; Face::ALL.len()]> =
            LazyLock::new(|| Face::ALL.map(|face| face.font().charmap()));
        MAPS[self as usize].map(sign).is_some()
    }

    pub fn font(self) -> FontRef<'static> {
        FontRef::new(self.bytes()).expect("a bundled font parses")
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
