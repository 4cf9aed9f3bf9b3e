//! A canvas as PNG.

use kurbo::{Affine, BezPath, Cap, Size, Stroke};
use vello_cpu::color::AlphaColor;
use vello_cpu::{Pixmap, RenderContext, Resources};

use super::canvas::{Brush, Canvas, Operation, Pen};

/// The canvas has to be opaque, and of the same shape as `pixels`.
pub fn file(canvas: &Canvas, pixels: Size) -> Vec<u8> {
    encode(&rgb(canvas, pixels), pixels).expect("a whole image can be written to memory")
}

pub fn rgb(canvas: &Canvas, pixels: Size) -> Vec<u8> {
    render(canvas, pixels).data().iter().flat_map(|pixel| [pixel.r, pixel.g, pixel.b]).collect()
}

fn render(canvas: &Canvas, pixels: Size) -> Pixmap {
    let (width, height) = (pixels.width as u16, pixels.height as u16);
    let zoom = Affine::scale(pixels.width / canvas.size.width);
    let mut context = RenderContext::new(width, height);
    for operation in &canvas.operations {
        context.set_transform(zoom);
        match operation {
            Operation::Path(path, brush) => paint(&mut context, path, brush),
            Operation::Glyphs { glyphs, origin, scale, brush } => {
                let run = zoom.pre_translate(origin.to_vec2()).pre_scale(*scale);
                for (glyph, x) in glyphs {
                    context.set_transform(run.pre_translate((*x, 0.0).into()));
                    paint(&mut context, &glyph.outline(), brush);
                }
            }
            Operation::Clip(area) => context.push_clip_rect(area),
            Operation::EndClip => context.pop_clip(),
        }
    }
    let mut pixmap = Pixmap::new(width, height);
    context.flush();
    context.render(&mut pixmap, &mut Resources::new());
    pixmap
}

fn paint(context: &mut RenderContext, path: &BezPath, brush: &Brush) {
    let [red, green, blue] = brush.rgb;
    context.set_paint(AlphaColor::from_rgb8(red, green, blue).with_alpha(brush.opacity));
    let Some(Pen { width, dash }) = brush.pen else { return context.fill_path(path) };
    context.set_stroke(Stroke::new(width).with_caps(Cap::Butt).with_dashes(0.0, dash.iter().flatten()));
    context.stroke_path(path);
}

fn encode(rgb: &[u8], pixels: Size) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixels.width as u32, pixels.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgb)?;
    writer.finish()?;
    Ok(bytes)
}
