//! Sets prose, with its formulas, into lines.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::Hash;
use std::rc::Rc;

use super::formula::typeset_formula;
use super::notation::{self, Span};
use super::{Face, Tone};

/// The formula faces have small letters, so they are set larger to match the prose.
pub(super) const FORMULA_SCALE: f32 = 1.14;
/// The face of code is wide.
const CODE_SCALE: f32 = 0.9;
/// A block of code shrinks to this before a line of it is broken.
const LEAST_CODE_SCALE: f32 = 0.72;
const CODE_INDENT: f32 = 0.7;
const ASCENT: f32 = 1.02;
const DESCENT: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub face: Face,
    pub size: f32,
}

/// Set text. Its origin is the left end of its first baseline.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Block {
    pub width: f32,
    pub ascent: f32,
    /// From the first baseline to the bottom of the last line.
    pub descent: f32,
    pub runs: Vec<Run>,
    pub strokes: Vec<Stroke>,
}

/// Glyphs of one face on one baseline. Without a tone, they take that of the text around them.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub text: String,
    pub face: Face,
    pub size: f32,
    pub x: f32,
    pub y: f32,
    pub tone: Option<Tone>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    pub points: Vec<[f32; 2]>,
    pub width: f32,
    pub tone: Option<Tone>,
}

impl Style {
    pub const fn new(face: Face, size: f32) -> Self {
        Self { face, size }
    }
}

impl Block {
    pub fn height(&self) -> f32 {
        self.ascent + self.descent
    }

    fn place(&mut self, piece: Block, [x, y]: [f32; 2], scale: f32) {
        self.runs.extend(piece.runs.into_iter().map(|run| Run {
            x: x + run.x * scale,
            y: y + run.y * scale,
            size: run.size * scale,
            ..run
        }));
        self.strokes.extend(piece.strokes.into_iter().map(|stroke| Stroke {
            points: stroke.points.iter().map(|point| [x + point[0] * scale, y + point[1] * scale]).collect(),
            width: stroke.width * scale,
            ..stroke
        }));
        self.width = self.width.max(x + piece.width * scale);
        self.ascent = self.ascent.max(piece.ascent * scale - y);
        self.descent = self.descent.max(piece.descent * scale + y);
    }

    fn word(text: &str, face: Face) -> Self {
        let mut word = Self::default();
        let mut add = |text: &str, face: Face, size: f32| {
            word.runs.push(Run { text: text.to_owned(), face, size, x: word.width, y: 0.0, tone: None });
            word.width += face.width(text) * size;
        };
        if face.covers(text) {
            add(text, face, 1.0);
            return word;
        }
        let signs: Vec<_> = text.chars().map(|sign| (sign, face.or_stand_in(&sign.to_string()))).collect();
        for stretch in signs.chunk_by(|one, next| one.1 == next.1) {
            let (text, face): (String, _) = (stretch.iter().map(|(sign, _)| sign).collect(), stretch[0].1);
            add(&text, face, if face == Face::MathUpright { FORMULA_SCALE } else { 1.0 });
        }
        word
    }

    /// Adds `piece` at the end of this one-line block, joining it to the last word where it can.
    fn append(&mut self, piece: Block, space: f32, scale: f32) {
        if let ([word], Some(last)) = (piece.runs.as_slice(), self.runs.last_mut())
            && scale == 1.0
            && space > 0.0
            && (word.face, word.size) == (last.face, last.size)
            && !matches!(word.face, Face::MathUpright | Face::MathItalic | Face::Code)
        {
            last.text.extend([" ", &word.text]);
            self.width += space + piece.width;
        } else {
            self.place(piece, [self.width + space, 0.0], scale);
        }
    }
}

/// Sets `prose` in lines no wider than `width`, as far as its words allow.
pub fn typeset(prose: &str, style: Style, width: f32) -> Rc<Block> {
    thread_local! {
        static BLOCKS: Memory<(String, Face, [u32; 2]), Rc<Block>> = Memory::default();
    }
    let key = (prose.to_owned(), style.face, [style.size, width].map(f32::to_bits));
    BLOCKS.with(|memory| memory.recall(key, |_| Rc::new(set_lines(prose, style, width / style.size))))
}

/// Adds the signs in `span` that are drawn as a box, unless they are there already.
pub fn add_missing_glyphs(span: Span, missing: &mut Vec<char>) {
    let mut look = |text: &str, face: Face| {
        for sign in text.chars().filter(|sign| *sign != '\n' && !face.maps(*sign)) {
            let alone = sign.to_string();
            if !face.or_stand_in(&alone).covers(&alone) && !missing.contains(&sign) {
                missing.push(sign);
            }
        }
    };
    match span {
        Span::Formula(text) if let Some(formula) = typeset_formula(text) => {
            formula.runs.iter().for_each(|run| look(&run.text, run.face))
        }
        Span::Words(text) | Span::Formula(text) => look(text, Face::Regular),
        Span::Code(code) | Span::CodeBlock(code) => notation::code_lines(code).for_each(|line| look(line, Face::Code)),
    }
}

fn set_lines(prose: &str, style: Style, width: f32) -> Block {
    let mut lines = Vec::new();
    for paragraph in prose.split('\n') {
        if let [Span::Words(""), Span::CodeBlock(code), _] = notation::spans(paragraph)[..] {
            lines.push(set_code(code, width));
            continue;
        }
        lines.push(Block::default());
        for (space, word) in words(paragraph, style.face, width) {
            match lines.last_mut() {
                Some(line) if line.width == 0.0 => *line = word,
                Some(line) if line.width + space + word.width <= width => line.append(word, space, 1.0),
                _ => lines.push(word),
            }
        }
    }
    let mut block = Block::default();
    for (index, mut line) in lines.into_iter().enumerate() {
        (line.ascent, line.descent) = (line.ascent.max(ASCENT), line.descent.max(DESCENT));
        let baseline = if index == 0 { 0.0 } else { block.descent + line.ascent * style.size };
        block.place(line, [0.0, baseline], style.size);
    }
    block
}

/// With a rule down its left side, at a font size of 1.
fn set_code(code: &str, width: f32) -> Block {
    let (room, sign) = (width - CODE_INDENT, Face::Code.width("0"));
    let longest = notation::code_lines(code).map(|line| line.chars().count()).max().unwrap_or_default().max(1);
    let scale = (room / (longest as f32 * sign)).clamp(LEAST_CODE_SCALE, CODE_SCALE);
    let columns = ((room / (sign * scale) + 0.01) as usize).max(12);
    let (mut block, mut baseline) = (Block::default(), 0.0);
    for line in notation::code_lines(code) {
        let mut indent = (line.len() - line.trim_start_matches(' ').len()).min(columns / 2);
        let (mut rest, hanging) = (line.trim_start_matches(' '), (indent + 4).min(columns / 2));
        loop {
            let end = rest.char_indices().nth(columns - indent).map(|(end, _)| rest[..end].rfind(' ').unwrap_or(end));
            let (row, after) = rest.split_at(end.unwrap_or(rest.len()));
            if !row.is_empty() {
                block.place(
                    Block::word(row, Face::Code),
                    [CODE_INDENT + indent as f32 * sign * scale, baseline],
                    scale,
                );
            }
            (rest, indent, baseline) = (after.trim_start_matches(' '), hanging, baseline + 1.4 * scale);
            if rest.is_empty() {
                break;
            }
        }
    }
    (block.ascent, block.descent) = (ASCENT, baseline - 1.4 * scale + DESCENT);
    let points = vec![[0.1, -0.85], [0.1, block.descent - 0.05]];
    block.strokes.push(Stroke { points, width: 0.14, tone: Some(Tone::Hairline) });
    block
}

/// The pieces that a line may break between, each with the space before it, at a font size of 1.
fn words(prose: &str, face: Face, width: f32) -> Vec<(f32, Block)> {
    let mut words = vec![(0.0, Block::default())];
    let space = face.width(" ");
    let mut add = |starts_word: bool, piece: Block, scale: f32| {
        if starts_word {
            words.push((space, Block::default()));
        }
        if let Some((_, word)) = words.last_mut().filter(|_| piece.width > 0.0) {
            word.append(piece, 0.0, scale);
        }
    };
    let mut strong = false;
    for span in notation::spans(prose) {
        let (Span::Words(piece) | Span::Formula(piece) | Span::Code(piece) | Span::CodeBlock(piece)) = span;
        if matches!(span, Span::Code(_) | Span::CodeBlock(_)) {
            let fits = Face::Code.width(piece) * CODE_SCALE <= width;
            let parts = notation::code_lines(piece).flat_map(|line| line.split(move |sign| sign == ' ' && !fits));
            for (index, part) in parts.map(|part| Block::word(part, Face::Code)).enumerate() {
                let scale = CODE_SCALE.min(width / part.width).max(CODE_SCALE / 2.0);
                add(index > 0, part, scale);
            }
            continue;
        }
        if matches!(span, Span::Formula(_)) {
            let set = |formula: &str| typeset_formula(formula).unwrap_or_else(|| Block::word(formula, Face::Regular));
            let whole = set(piece);
            if whole.width * FORMULA_SCALE <= width {
                add(false, whole, FORMULA_SCALE);
            } else {
                for (index, part) in notation::parts(piece).into_iter().enumerate() {
                    let part = set(part);
                    let scale = FORMULA_SCALE.min(width / part.width).max(FORMULA_SCALE / 2.0);
                    add(index > 0, part, scale);
                }
            }
            continue;
        }
        for (index, stretch) in piece.split("**").enumerate() {
            strong ^= index > 0;
            for (index, word) in stretch.split(' ').enumerate() {
                add(index > 0, Block::word(word, if strong { Face::Bold } else { face }), 1.0);
            }
        }
    }
    words
}

/// Remembers recent results. What goes unused while the memory fills twice is forgotten.
pub(super) struct Memory<K, V>(RefCell<[HashMap<K, V>; 2]>);

impl<K, V> Default for Memory<K, V> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<K: Hash + Eq, V: Clone> Memory<K, V> {
    const CAPACITY: usize = 512;

    pub fn recall(&self, key: K, work_out: impl FnOnce(&K) -> V) -> V {
        let [recent, older] = &mut *self.0.borrow_mut();
        if let Some(value) = recent.get(&key) {
            return value.clone();
        }
        let value = older.remove(&key).unwrap_or_else(|| work_out(&key));
        if recent.len() >= Self::CAPACITY {
            *older = std::mem::take(recent);
        }
        recent.insert(key, value.clone());
        value
    }
}
