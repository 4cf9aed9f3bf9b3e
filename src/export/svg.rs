//! A canvas as SVG, in a file of its own or inside a page.

use std::collections::HashMap;
use std::fmt::Write;

use html_escape::encode_text;
use kurbo::{BezPath, PathEl, Size};

use super::canvas::{Brush, Canvas, Operation, Pen};
use super::glyphs::Glyph;
use crate::figure::Rgb;

const NAMESPACES: &str = r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;

pub fn file(canvas: &Canvas, pixels: Size, title: &str) -> String {
    let mut definitions = Definitions::default();
    let (body, view_box) = (definitions.draw(canvas), view_box(canvas));
    let Size { width, height } = pixels;
    format!(
        "<svg {NAMESPACES} width=\"{width}\" height=\"{height}\" {view_box} role=\"img\">\n\
         <title>{}</title>\n{}\n{body}\n</svg>\n",
        encode_text(title),
        definitions.finish(),
    )
}

pub fn view_box(canvas: &Canvas) -> String {
    format!(r#"viewBox="0 0 {} {}""#, rounded(canvas.size.width), rounded(canvas.size.height))
}

pub fn colour([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The glyphs and clips of one document. A glyph is defined once, however many canvases use it.
#[derive(Default)]
pub struct Definitions {
    markup: String,
    glyphs: HashMap<Glyph, usize>,
    clips: usize,
}

impl Definitions {
    /// The elements that go inside the canvas's `svg` element.
    pub fn draw(&mut self, canvas: &Canvas) -> String {
        let mut out = String::from(r#"<g stroke-linejoin="round">"#);
        for operation in &canvas.operations {
            match operation {
                Operation::Path(path, brush) => {
                    _ = write!(out, r#"<path d="{}" {}/>"#, path_data(path), attributes(brush))
                }
                Operation::Glyphs { glyphs, origin, scale, brush } => {
                    let (x, y, brush) = (rounded(origin.x), rounded(origin.y), attributes(brush));
                    _ = write!(out, r#"<g transform="translate({x} {y}) scale({scale:.5})" {brush}>"#);
                    for (glyph, x) in glyphs {
                        _ = write!(out, r##"<use xlink:href="#g{}" x="{x:.0}"/>"##, self.number(*glyph));
                    }
                    out.push_str("</g>");
                }
                Operation::Clip(area) => {
                    self.clips += 1;
                    let (id, outline) = (self.clips, path_data(&kurbo::Shape::to_path(area, 0.0)));
                    _ = write!(self.markup, r#"<clipPath id="c{id}"><path d="{outline}"/></clipPath>"#);
                    _ = write!(out, r#"<g clip-path="url(#c{id})">"#);
                }
                Operation::EndClip => out.push_str("</g>"),
            }
        }
        out + "</g>"
    }

    pub fn finish(self) -> String {
        format!("<defs>{}</defs>", self.markup)
    }

    fn number(&mut self, glyph: Glyph) -> usize {
        let next = self.glyphs.len();
        *self.glyphs.entry(glyph).or_insert_with(|| {
            _ = write!(self.markup, r#"<path id="g{next}" d="{}"/>"#, path_data(&glyph.outline()));
            next
        })
    }
}

fn attributes(brush: &Brush) -> String {
    let colour = colour(brush.rgb);
    let mut out = match brush.pen {
        None => format!(r#"fill="{colour}""#),
        Some(Pen { width, .. }) => format!(r#"fill="none" stroke="{colour}" stroke-width="{}""#, rounded(width)),
    };
    if let Some([dash, gap]) = brush.pen.and_then(|pen| pen.dash) {
        _ = write!(out, r#" stroke-dasharray="{dash} {gap}""#);
    }
    if brush.opacity < 1.0 {
        let part = if brush.pen.is_some() { "stroke" } else { "fill" };
        _ = write!(out, r#" {part}-opacity="{:.3}""#, brush.opacity);
    }
    out
}

/// kurbo's own writer prints every digit, which more than doubles the file.
fn path_data(path: &BezPath) -> String {
    let mut out = String::new();
    for element in path {
        let (command, points): (_, &[_]) = match element {
            PathEl::MoveTo(to) => ('M', &[to]),
            PathEl::LineTo(to) => ('L', &[to]),
            PathEl::QuadTo(control, to) => ('Q', &[control, to]),
            PathEl::CurveTo(first, second, to) => ('C', &[first, second, to]),
            PathEl::ClosePath => ('Z', &[]),
        };
        out.push(command);
        for (index, point) in points.iter().enumerate() {
            _ = write!(out, "{}{} {}", if index > 0 { " " } else { "" }, rounded(point.x), rounded(point.y));
        }
    }
    out
}

fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0 + 0.0
}
