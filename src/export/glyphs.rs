//! The outlines of the bundled typefaces, so that a file needs no font.

use kurbo::BezPath;
use skrifa::instance::Size;
use skrifa::outline::OutlinePen;
use skrifa::{GlyphId, MetadataProvider};

use crate::figure::Face;

/// The font size at which outlines and advances are given.
pub const EM: f32 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    face: Face,
    id: u32,
}

/// The visible glyphs of `text`, each with its distance from the start.
pub fn spell(text: &str, face: Face) -> Vec<(Glyph, f64)> {
    let mut end = 0.0;
    let placed = face.shape(text).into_iter().map(|(id, advance)| {
        let start = end;
        end += f64::from(advance * EM);
        (Glyph { face, id }, start)
    });
    let space = face.font().charmap().map(' ');
    placed.filter(|(glyph, _)| Some(GlyphId::new(glyph.id)) != space).collect()
}

impl Glyph {
    /// With its baseline at y = 0, and y pointing down.
    pub fn outline(self) -> BezPath {
        let mut pen = Tracer::default();
        if let Some(glyph) = self.face.font().outline_glyphs().get(GlyphId::new(self.id)) {
            glyph.draw(Size::new(EM), &mut pen).expect("a bundled glyph is whole");
        }
        pen.0
    }
}

#[derive(Default)]
struct Tracer(BezPath);

impl OutlinePen for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, -y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, -y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, -y1), (x, -y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, -y1), (x2, -y2), (x, -y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
