//! The parser and the compiler recurse, so the lexer first makes sure that they will not go deep.

use ruff_python_ast::token::TokenKind;
use ruff_python_parser::{Mode, lexer};

use crate::python::error::{Error, ErrorKind};
use crate::text::Message;

const DEEPEST: usize = 200;
/// A bracket or an indent takes the parser through several functions, and an operator through about one.
const LEVEL_COST: usize = 4;

pub enum Flaw {
    TooDeep,
    Unclosed(&'static str),
    /// The lexer failed, and the parser will say why.
    Unreadable,
}

pub fn too_much(line: u32, cause: Message) -> Error {
    Error { line: Some(line), ..Error::new(ErrorKind::Budget, "", cause) }
}

/// With its line.
pub fn first_flaw(text: &str, line_starts: &[usize]) -> Option<(Flaw, u32)> {
    let (flaw, index) = scan(text)?;
    // The lexer does not tell where a token is, so find the shortest run of lines that has it.
    let line = line_starts.partition_point(|end| tokens(&text[..*end]).filter(is_written).count() <= index);
    Some((flaw, line as u32))
}

fn tokens(text: &str) -> impl Iterator<Item = TokenKind> {
    let mut lexer = lexer::lex(text, Mode::Module);
    std::iter::repeat_with(move || lexer.next_token()).take_while(|token| !token.is_eof())
}

fn is_written(token: &TokenKind) -> bool {
    !token.is_any_newline() && !matches!(token, TokenKind::Indent | TokenKind::Dedent)
}

/// An open bracket, and how deep the tree can be there.
struct Level {
    bracket: &'static str,
    index: usize,
    /// What a comma goes back to.
    floor: usize,
    depth: usize,
}

/// With the count of written tokens before it.
fn scan(text: &str) -> Option<(Flaw, usize)> {
    use TokenKind::*;
    let mut level = Level { bracket: "", index: 0, floor: 0, depth: 0 };
    let mut outer = Vec::new();
    let (mut index, mut indents, mut too_deep) = (0, 0_usize, Option::None);
    let mut tokens = tokens(text).peekable();
    while let Some(token) = tokens.next() {
        match token {
            // At the end, it only says that a bracket is open.
            Unknown if !outer.is_empty() && tokens.peek().is_none_or(|next| matches!(next, Newline | Dedent)) => break,
            Unknown => return Some(too_deep.map_or((Flaw::Unreadable, index), |index| (Flaw::TooDeep, index))),
            Lpar | Lsqb | Lbrace => {
                let bracket = if token == Lpar {
                    "("
                } else if token == Lsqb {
                    "["
                } else {
                    "{"
                };
                level.depth += 1;
                let depth = level.depth + LEVEL_COST;
                outer.push(std::mem::replace(&mut level, Level { bracket, index, floor: depth, depth }));
            }
            Rpar | Rsqb | Rbrace => level = outer.pop().unwrap_or(level),
            Indent => indents += 1,
            Dedent => indents = indents.saturating_sub(1),
            Newline => (level.floor, level.depth) = (0, 0),
            Comma | Semi | And | Or => level.depth = level.floor,
            // These nest across commas.
            Lambda | For | If | Else | Yield | While | Def | Class | Try | With => {
                level.floor += 1;
                level.depth += 1;
            }
            _ if token.is_operator() || matches!(token, Not | Await | Async) => level.depth += 1,
            _ => {}
        }
        if level.depth + indents * LEVEL_COST > DEEPEST {
            too_deep.get_or_insert(index);
        }
        index += usize::from(is_written(&token));
    }
    if outer.is_empty() {
        too_deep.map(|index| (Flaw::TooDeep, index))
    } else {
        Some((Flaw::Unclosed(level.bracket), level.index))
    }
}
