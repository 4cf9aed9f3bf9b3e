//! Sets prose, with its formulas, into lines.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::Hash;
use std::rc::Rc;

use super::formula::typeset_formula;
use super::{Face, Tone, notation};

/// The formula faces have small letters, so they are set larger to match the prose.
pub(super) const FORMULA_SCALE: f32 = 1.14;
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
            && !matches!(word.face, Face::MathUpright | Face::MathItalic)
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

/// The signs in `prose` that are drawn as a box, each named once.
pub fn missing_glyphs(prose: &str) -> Vec<char> {
    let mut missing = Vec::new();
    let mut look = |text: &str, face: Face| {
        for sign in text.chars().filter(|sign| *sign != '\n' && !face.maps(*sign)) {
            let alone = sign.to_string();
            if !face.or_stand_in(&alone).covers(&alone) && !missing.contains(&sign) {
                missing.push(sign);
            }
        }
    };
    for (piece, is_formula) in notation::pieces(prose) {
        match is_formula.then(|| typeset_formula(piece)).flatten() {
            Some(formula) => formula.runs.iter().for_each(|run| look(&run.text, run.face)),
            None => look(piece, Face::Regular),
        }
    }
    missing
}

fn set_lines(prose: &str, style: Style, width: f32) -> Block {
    let mut lines = Vec::new();
    for paragraph in prose.split('\n') {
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
    for (piece, is_formula) in notation::pieces(prose) {
        if is_formula {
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
