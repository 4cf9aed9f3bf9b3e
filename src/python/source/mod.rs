//! A program's text and its syntax tree.

mod highlight;
mod nesting;
mod placement;
mod slips;

use ruff_python_ast::{ModModule, Stmt};
use ruff_text_size::TextSize;

use super::error::Error;
use crate::text::Message;
pub use highlight::{Highlight, highlights};
use nesting::Flaw;

/// In bytes.
pub const LARGEST_SOURCE: usize = 200_000;

/// A file's text, with no byte order mark and with Unix line endings.
pub fn decode(bytes: &[u8]) -> Result<String, Message> {
    if bytes.len() > LARGEST_SOURCE {
        return Err(too_long());
    }
    let wide = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        char::decode_utf16(rest.as_chunks().0.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
    };
    let text: Option<String> = match bytes {
        // Notepad calls these "Unicode".
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
        [_, 0, _, 0, ..] | [0, _, 0, _, ..] => None,
        _ => str::from_utf8(bytes).ok().map(Into::into),
    };
    let text = text.ok_or_else(|| Message::new("error-not-utf8"))?;
    Ok(with_our_line_ends(text.trim_start_matches('\u{feff}')))
}

pub fn with_our_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn too_long() -> Message {
    Message::new("python-too-long").with("size", LARGEST_SOURCE / 1000)
}

#[derive(Clone, Debug)]
pub struct Source {
    text: String,
    line_starts: Vec<usize>,
    module: Option<ModModule>,
}

impl Source {
    pub fn parse(text: &str) -> Result<Self, Error> {
        if text.len() > LARGEST_SOURCE {
            return Err(nesting::too_much(1, too_long()));
        }
        let ends = text.match_indices(['\n', '\r']).filter(|(at, _)| !text[*at..].starts_with("\r\n"));
        let line_starts = [0].into_iter().chain(ends.map(|(at, _)| at + 1)).collect();
        let mut source = Self { text: text.to_owned(), line_starts, module: None };
        let flush = source.without_margin();
        let readable = match nesting::first_flaw(&flush, &source.line_starts) {
            None => &flush,
            Some((Flaw::Unreadable, line)) => &flush[..*source.line_starts.get(line as usize).unwrap_or(&flush.len())],
            Some((Flaw::TooDeep, line)) => return Err(nesting::too_much(line, Message::new("python-too-nested"))),
            Some((Flaw::Unclosed(bracket), line)) => {
                return Err(slips::unclosed(&source, bracket, line));
            }
        };
        let parsed = ruff_python_parser::parse_module(readable).map_err(|error| slips::explain(&source, &error))?;
        source.module = Some(parsed.into_syntax());
        placement::check(&source)?;
        Ok(source)
    }

    /// Exactly as it was given.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Those at the top level.
    pub fn statements(&self) -> &[Stmt] {
        self.module.as_ref().map_or(&[], |module| &module.body)
    }

    /// From 1.
    pub fn line_of(&self, offset: TextSize) -> u32 {
        self.line_starts.partition_point(|start| *start <= offset.to_usize()) as u32
    }

    fn lines(&self) -> impl Iterator<Item = &str> {
        let ends = self.line_starts.iter().skip(1).copied().chain([self.text.len()]);
        self.line_starts.iter().zip(ends).map(|(start, end)| &self.text[*start..end])
    }

    /// The indentation of a paste from inside a class or a function, which may have had lines of set-up put before it.
    fn margin(&self) -> &str {
        for (index, line) in self.lines().filter(|line| is_code(line)).enumerate() {
            let (margin, code) = line.split_at(indentation(line).len());
            if !margin.is_empty() && (index == 0 || code.starts_with("def ") || code.starts_with('@')) {
                return margin;
            }
            if !margin.is_empty() || code.split('#').next().is_some_and(|code| code.contains(':')) {
                break;
            }
        }
        ""
    }

    /// Python counts indentation from the last form feed, so these take the margin away and keep every offset.
    fn without_margin(&self) -> String {
        let mut margin = self.margin();
        let (mut has_begun, mut is_in_string) = (false, false);
        let mut flush = String::with_capacity(self.text.len());
        for line in self.lines() {
            match line.strip_prefix(margin).filter(|_| !is_in_string) {
                Some(rest) => {
                    has_begun |= is_code(line);
                    flush.extend(margin.chars().map(|_| '\x0c').chain(rest.chars()));
                }
                None => {
                    if has_begun && !is_in_string && line.trim_start().starts_with(char::is_alphabetic) {
                        margin = "";
                    }
                    flush.push_str(line);
                }
            }
            is_in_string ^= (line.matches("\"\"\"").count() + line.matches("'''").count()) % 2 == 1;
        }
        flush
    }
}

fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

fn is_code(line: &str) -> bool {
    !line.trim().is_empty() && !line.trim_start().starts_with('#')
}
