//! One scene as a slide: its figure, the step's formulas beside it, and any faulty rule named above.

use kurbo::Size;

use super::canvas::Canvas;
use super::{caption, illustration, png, svg};
use crate::audit::ErrorMap;
use crate::document::scene::Scene;
use crate::figure::{Area, Face, Palette, Spot, Style, Tone, Viewport, notation, typeset};
use crate::picture::{Look, Panel, errors};

const PIXELS: Size = Size::new(1920.0, 1080.0);
/// The slide is laid out as a small window would be, so that its text can be read from the back row.
const POINTS: Size = Size::new(1024.0, 576.0);
const CAPTION_WIDTH: f64 = 380.0;
const STRIP_HEIGHT: f64 = 44.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    #[default]
    Svg,
    Png,
}

impl Format {
    pub const ALL: [Self; 2] = [Self::Svg, Self::Png];

    pub fn extension(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    /// The Probe's figure, or a game's frame.
    #[default]
    Figure,
    CloseUp,
    Diagram,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Figure, Self::CloseUp, Self::Diagram];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn all_for(scene: &Scene) -> &'static [Self] {
        match scene {
            Scene::Probe(_) => &[Self::Figure],
            Scene::Flappy(_) => &[Self::Figure, Self::CloseUp],
            Scene::Pong(_) => &[Self::Figure, Self::Diagram],
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PictureOptions {
    pub format: Format,
    /// A part that the scene does not have gives its main figure.
    pub part: Part,
    pub formulas: bool,
    pub palette: Palette,
    pub look: Look,
    /// A window of another shape shows more than the look's view. Whatever is whole there is whole in the picture.
    pub on_screen: Option<Area>,
}

impl Default for PictureOptions {
    fn default() -> Self {
        let (format, part, palette, look, on_screen) = Default::default();
        Self { format, part, formulas: true, palette, look, on_screen }
    }
}

impl PictureOptions {
    pub fn without_answers(self) -> Self {
        Self { look: Look { hides_answers: true, errors: false, ..self.look }, ..self }
    }
}

pub fn picture(scene: &Scene, options: &PictureOptions) -> Vec<u8> {
    let (canvas, title) = slide(scene, options);
    match options.format {
        Format::Svg => svg::file(&canvas, PIXELS, &title).into_bytes(),
        Format::Png => png::file(&canvas, PIXELS),
    }
}

/// The same picture at another width: its size in pixels, and their red, green and blue.
pub fn preview(scene: &Scene, options: &PictureOptions, width: f64) -> ([usize; 2], Vec<u8>) {
    let pixels = (POINTS * (width / POINTS.width)).floor();
    ([pixels.width as usize, pixels.height as usize], png::rgb(&slide(scene, options).0, pixels))
}

/// With its title.
fn slide(scene: &Scene, options: &PictureOptions) -> (Canvas, String) {
    let (mut canvas, mut room) = (Canvas::new(POINTS, options.palette), POINTS.to_rect());
    canvas.fill(room, Tone::Paper);
    let mut title = Vec::new();
    if scene.rule().is_faulty() {
        let warning = scene.rule_warning(options.look.lang);
        room.y0 = STRIP_HEIGHT;
        rule_strip(&mut canvas, Area { y0: 0.0, y1: room.y0, ..room }, &warning, scene, options);
        title.push(warning);
    }
    let frame = Area { x1: room.x1 - if options.formulas { CAPTION_WIDTH } else { 0.0 }, ..room };
    let caption = illustration::draw(&mut canvas, frame, scene, options);
    if options.formulas {
        caption::draw(&mut canvas, Area { x0: frame.x1, ..room }, &caption, options);
    }
    title.push(notation::plain(if !options.look.hides_answers { &caption.headline } else { &caption.place }));
    if let Some((verdict, _)) = caption.exact.filter(|_| !options.look.hides_answers) {
        title.push(format!("{}.", caption::exact_heading(verdict, options.look.lang)));
    }
    (canvas, title.join(" "))
}

fn rule_strip(canvas: &mut Canvas, strip: Area, warning: &str, scene: &Scene, options: &PictureOptions) {
    let (set, middle) = (|text: &str, face| typeset(text, Style::new(face, 18.0), f32::INFINITY), strip.center().y);
    canvas.fill(strip, Tone::TouchWash);
    canvas.line_of_text(&set(warning, Face::Bold), Spot::new(strip.x0 + caption::MARGIN, middle), Tone::Ink);

    let (Scene::Probe(probe), true) = (scene, options.look.errors) else { return };
    let mut right = strip.x1 - caption::MARGIN;
    for mistake in ErrorMap::overview(&probe.rule, &probe.shapes).mistakes().into_iter().rev() {
        let (name, swatch) = errors::legend(mistake, options.look.lang);
        let name = set(&name, Face::Regular);
        let left = right - f64::from(name.width);
        canvas.panel(&Panel::bare(swatch(Spot::new(left - 22.0, middle)), Viewport::fitting(strip, strip)));
        canvas.line_of_text(&name, Spot::new(left, middle), Tone::Ink);
        right = left - 52.0;
    }
}
