//! A self-contained HTML page for printing. Every text that goes into one is escaped here.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use html_escape::{encode_double_quoted_attribute, encode_text};
use kurbo::Size;

use super::canvas::Canvas;
use super::svg::{self, Definitions};
use crate::figure::notation::Span;
use crate::figure::{Face, Palette, Spot, Style, Tone, notation, typeset};
use crate::text::Lang;

/// Its lines and colours survive a photocopier.
pub const PALETTE: Palette = Palette::HighContrast;
/// Formulas are set at this size, and then scaled to the text around them.
const FORMULA: Style = Style::new(Face::Regular, 16.0);
/// The narrowest column that a formula stands in, in ems. A longer formula is broken.
const FORMULA_WIDTH: f32 = 21.0;
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";

/// Its methods return markup, which shares the page's glyphs.
pub struct Page {
    pub lang: Lang,
    definitions: Definitions,
}

impl Page {
    pub fn new(lang: Lang) -> Self {
        Self { lang, definitions: Definitions::default() }
    }

    /// Prose in [`notation`], as text that flows, with its formulas set as on the screen.
    pub fn prose(&mut self, prose: &str) -> String {
        let (mut out, mut is_strong) = (String::new(), false);
        for span in notation::spans(prose) {
            let piece = match span {
                Span::Words(words) => words,
                Span::Formula(formula) => {
                    out += &self.formula(formula);
                    continue;
                }
                Span::Code(code) | Span::CodeBlock(code) => {
                    let class = if matches!(span, Span::Code(_)) { "" } else { r#" class="block""# };
                    let code = Vec::from_iter(notation::code_lines(code)).join("\n");
                    out += &format!("<code{class}>{}</code>", encode_text(&code));
                    continue;
                }
            };
            for (index, stretch) in piece.split("**").enumerate() {
                is_strong ^= index > 0;
                let text = encode_text(stretch).replace('\n', "<br>");
                out += &if is_strong { format!("<b>{text}</b>") } else { text };
            }
        }
        out
    }

    pub fn figure(&mut self, canvas: &Canvas, description: &str) -> String {
        self.image(canvas, description, r#"class="figure""#)
    }

    fn formula(&mut self, formula: &str) -> String {
        let prose = format!("${formula}$");
        let block = typeset(&prose, FORMULA, FORMULA_WIDTH * FORMULA.size);
        let mut canvas = Canvas::new(Size::new(block.width.into(), block.height().into()), PALETTE);
        canvas.text(&block, Spot::ORIGIN, Tone::Ink);
        let [width, height, depth] = [block.width, block.height(), block.descent].map(|length| length / FORMULA.size);
        let style = format!(r#"style="width:{width:.3}em;height:{height:.3}em;vertical-align:-{depth:.3}em""#);
        // A browser may break a line at either side of an image. The joiners keep punctuation with it.
        format!("<span class=\"formula\">&#8288;{}&#8288;</span>", self.image(&canvas, &prose, &style))
    }

    fn image(&mut self, canvas: &Canvas, description: &str, attributes: &str) -> String {
        let (description, view_box) = (notation::plain(description), svg::view_box(canvas));
        let (label, body) = (encode_double_quoted_attribute(&description), self.definitions.draw(canvas));
        format!(r#"<svg role="img" aria-label="{label}" {view_box} {attributes}>{body}</svg>"#)
    }

    pub fn finish(self, title: &str, body: &str) -> String {
        let fonts = [(Face::Regular, 400), (Face::Bold, 700)].map(|(face, weight)| {
            let source = format!("url(data:font/otf;base64,{})", STANDARD.encode(face.bytes()));
            format!("@font-face {{ font-family: Text; font-weight: {weight}; src: {source} }}\n")
        });
        let colours = [
            Tone::Ink,
            Tone::Muted,
            Tone::Paper,
            Tone::Grid,
            Tone::Hairline,
            Tone::MissWash,
            Tone::TouchWash,
            Tone::OverlapWash,
        ]
        .map(|tone| format!("--{}: {}; ", tone.name(), svg::colour(PALETTE.rgb(tone))));
        format!(
            include_str!("page.html"),
            lang = self.lang.code(),
            policy = POLICY,
            title = encode_text(&notation::plain(title)),
            fonts = fonts.concat(),
            colours = colours.concat(),
            style = include_str!("page.css"),
            definitions = self.definitions.finish(),
            body = body,
        )
    }
}

/// A title and sections, each a heading and prose in [`notation`]. An empty line starts a new paragraph.
pub fn notes_page(title: &str, sections: &[(impl AsRef<str>, impl AsRef<str>)], lang: Lang) -> String {
    let mut page = Page::new(lang);
    let mut body = format!("<header><h1>{}</h1></header>\n", page.prose(title));
    for (heading, prose) in sections {
        if !heading.as_ref().is_empty() {
            body += &format!("<h2>{}</h2>\n", page.prose(heading.as_ref()));
        }
        for paragraph in prose.as_ref().split("\n\n").map(str::trim).filter(|paragraph| !paragraph.is_empty()) {
            body += &format!("<p>{}</p>\n", page.prose(paragraph));
        }
    }
    page.finish(title, &format!("<section class=\"notes\">\n{body}</section>"))
}
