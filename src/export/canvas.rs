//! Turns drawings and set text into coloured paths. SVG and PNG are both written from these.

use kurbo::{BezPath, Circle, PathEl, Shape, Size};

use super::glyphs::{self, EM, Glyph};
use crate::figure::{self, Area, Block, Figure, Item, Paint, Palette, Rgb, Spot, Stage, Tone, Vec2, Viewport};
use crate::picture::Panel;

/// How far a curve may stray from the shape that it stands for, in points.
const TOLERANCE: f64 = 0.02;
const HALO_WIDTH: f64 = 4.5;

pub struct Canvas {
    pub size: Size,
    pub operations: Vec<Operation>,
    palette: Palette,
}

pub enum Operation {
    Path(BezPath, Brush),
    /// Glyphs and brush are in the font's units, which `scale` turns into points.
    Glyphs {
        glyphs: Vec<(Glyph, f64)>,
        origin: Spot,
        scale: f64,
        brush: Brush,
    },
    Clip(Area),
    EndClip,
}

#[derive(Clone, Copy)]
pub struct Brush {
    pub rgb: Rgb,
    pub opacity: f32,
    /// Without a pen, the path is filled.
    pub pen: Option<Pen>,
}

/// Its corners are round and its ends are flat.
#[derive(Clone, Copy)]
pub struct Pen {
    pub width: f64,
    pub dash: Option<[f64; 2]>,
}

impl Pen {
    fn solid(width: f64) -> Self {
        Self { width, dash: None }
    }
}

impl Canvas {
    pub fn new(size: Size, palette: Palette) -> Self {
        Self { size, operations: Vec::new(), palette }
    }

    pub fn fill(&mut self, shape: impl Shape, paint: impl Into<Paint>) {
        self.path(shape.into_path(TOLERANCE), paint.into(), None);
    }

    pub fn stroke(&mut self, shape: impl Shape, width: f64, tone: Tone) {
        self.path(shape.into_path(TOLERANCE), tone.into(), Some(Pen::solid(width)));
    }

    pub fn panel(&mut self, Panel { figure, stage, is_inset }: &Panel) {
        if *is_inset {
            self.fill(stage.viewport.frame, Tone::Paper);
        }
        self.figure(figure, stage);
        if *is_inset {
            self.stroke(stage.viewport.frame.to_rounded_rect(3.0), 1.5, Tone::Muted);
        }
    }

    /// A figure that has numbers along its axes has a grid too, as on the screen.
    pub fn figure(&mut self, figure: &Figure, stage: &Stage) {
        self.operations.push(Operation::Clip(stage.viewport.frame));
        if stage.axes.is_some() {
            self.grid(&stage.viewport);
        }
        for item in figure::draw(figure, stage).items {
            match item {
                Item::Line { points, width, dash, paint } => {
                    self.path(polyline(&points).collect(), paint, Some(Pen { width, dash }))
                }
                Item::Convex { points, paint } => self.path(polygon(&points).collect(), paint, None),
                // One path, so that no seam shows where two pieces meet.
                Item::Tiles { pieces, paint } => {
                    self.path(pieces.iter().flat_map(|piece| polygon(piece)).collect(), paint, None)
                }
                Item::Disc { centre, radius, paint } => self.fill(Circle::new(centre, radius), paint),
                Item::Text { area, block, tone, halo } => {
                    if halo {
                        self.runs(&block, area.origin(), Some(HALO_WIDTH), |_| Tone::Paper);
                    }
                    self.text(&block, area.origin(), tone);
                }
            }
        }
        self.operations.push(Operation::EndClip);
    }

    pub fn text(&mut self, block: &Block, top_left: Spot, tone: Tone) {
        self.runs(block, top_left, None, |own| own.unwrap_or(tone));
        for stroke in &block.strokes {
            let points: Vec<_> = stroke.points.iter().map(|point| within(block, top_left, *point)).collect();
            self.stroke(BezPath::from_iter(polyline(&points)), stroke.width.into(), stroke.tone.unwrap_or(tone));
        }
    }

    /// Text with its left end at `left`, centred on that height.
    pub fn line_of_text(&mut self, block: &Block, left: Spot, tone: Tone) {
        self.text(block, left - Vec2::new(0.0, f64::from(block.height()) / 2.0), tone);
    }

    fn runs(&mut self, block: &Block, top_left: Spot, outline: Option<f64>, tone: impl Fn(Option<Tone>) -> Tone) {
        for run in &block.runs {
            let (origin, scale) = (within(block, top_left, [run.x, run.y]), f64::from(run.size / EM));
            let brush = self.brush(tone(run.tone).into(), outline.map(|width| Pen::solid(width / scale)));
            let glyphs = glyphs::spell(&run.text, run.face);
            self.operations.push(Operation::Glyphs { glyphs, origin, scale, brush });
        }
    }

    fn grid(&mut self, viewport: &Viewport) {
        let Area { x0, y0, x1, y1 } = viewport.visible();
        let upright = viewport.grid_lines(x0, x1).map(|x| [(x, y0), (x, y1)]);
        let level = viewport.grid_lines(y0, y1).map(|y| [(x0, y), (x1, y)]);
        let lines = upright.chain(level).map(|ends| ends.map(|end| viewport.to_screen(end.into())));
        let path: BezPath = lines.flat_map(|[from, to]| [PathEl::MoveTo(from), PathEl::LineTo(to)]).collect();
        self.stroke(path, 1.0, Tone::Grid);
    }

    fn path(&mut self, path: BezPath, paint: Paint, pen: Option<Pen>) {
        if !path.is_empty() && paint.opacity > 0.0 {
            self.operations.push(Operation::Path(path, self.brush(paint, pen)));
        }
    }

    fn brush(&self, paint: Paint, pen: Option<Pen>) -> Brush {
        Brush { rgb: self.palette.rgb(paint.tone), opacity: paint.opacity, pen }
    }
}

/// Where a point of a block lies. A block measures from its first baseline.
fn within(block: &Block, top_left: Spot, [x, y]: [f32; 2]) -> Spot {
    top_left + Vec2::new(x.into(), (block.ascent + y).into())
}

/// Closed if it ends where it began, so that this corner is joined like the others.
fn polyline(points: &[Spot]) -> impl Iterator<Item = PathEl> {
    points.iter().enumerate().map(|(index, point)| match index {
        0 => PathEl::MoveTo(*point),
        _ if index + 1 == points.len() && *point == points[0] => PathEl::ClosePath,
        _ => PathEl::LineTo(*point),
    })
}

fn polygon(corners: &[Spot]) -> impl Iterator<Item = PathEl> {
    polyline(corners).chain((corners.first() != corners.last()).then_some(PathEl::ClosePath))
}
