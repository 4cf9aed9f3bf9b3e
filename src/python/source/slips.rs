//! The parser's errors, as the slips that pupils make.

use ruff_python_ast::token::TokenKind;
use ruff_python_parser::{InterpolatedStringErrorType, LexicalErrorType, ParseError, ParseErrorType};

use super::{Highlight, Source, highlights, indentation, is_code};
use crate::python::error::Error;
use crate::text::Message;

pub fn explain(source: &Source, error: &ParseError) -> Error {
    use ParseErrorType::{ExpectedToken, Lexical, OtherError, UnexpectedIndentation};
    let lacks_block = matches!(&error.error, OtherError(text) if text.starts_with("Expected an indented block"));
    let is_indentation = matches!(error.error, UnexpectedIndentation | Lexical(LexicalErrorType::IndentationError));
    let lines: Vec<_> = source.lines().collect();
    let mut line = source.line_of(error.location.start()) as usize;
    if lacks_block {
        // Python names the line that should have been indented.
        let start = error.location.start().to_usize();
        let rest = source.text.get(start..).unwrap_or_default();
        let first = line - usize::from(!rest.starts_with(['\n', '\r']));
        line = (first..lines.len()).find(|index| is_code(lines[*index])).map_or(line, |index| index + 1);
    }
    line = line.min(source.text.trim_end().lines().count()).max(1);
    let code = lines[line - 1].trim();
    let rest = source.text.get(error.location.start().to_usize()..).unwrap_or_default();
    let is_test = ["if", "elif", "while", "return"].iter().any(|word| code.split([' ', '(']).next() == Some(word));
    let (name, cause) = match &error.error {
        _ if (is_indentation || lacks_block) && mixes_tabs(&lines[..line]) => ("TabError", Message::new("python-tabs")),
        _ if lacks_block => ("IndentationError", Message::new("python-indent-needed")),
        _ if is_indentation => ("IndentationError", Message::new("python-indent-wrong")),
        Lexical(LexicalErrorType::UnrecognizedToken { tok }) => {
            let cause = Message::new("python-strange-sign").naming([*tok]);
            let is_typeset = matches!(tok, '\u{a0}' | '\u{2000}'..='\u{202f}' | '−' | '×' | '≤' | '≥');
            ("SyntaxError", if is_typeset { cause.then(Message::new("python-pasted")) } else { cause })
        }
        Lexical(
            LexicalErrorType::UnclosedStringError
            | LexicalErrorType::FStringError(InterpolatedStringErrorType::UnterminatedString),
        ) => ("SyntaxError", Message::new("python-unclosed-text")),
        _ if code.contains("=<") || code.contains("=>") => ("SyntaxError", Message::new("python-reversed-sign")),
        _ if code.contains("&&") || code.contains("||") => ("SyntaxError", Message::new("python-and-or")),
        _ if code.matches('|').count() == 2 => ("SyntaxError", Message::new("python-bars")),
        _ if is_test && rest.starts_with('=') => ("SyntaxError", Message::new("python-single-equals")),
        ExpectedToken { expected: TokenKind::Colon, found: TokenKind::Newline } => {
            ("SyntaxError", Message::new("python-colon-needed"))
        }
        _ => ("SyntaxError", Message::new("python-syntax").quoting(code)),
    };
    Error::syntax(name, line as u32, cause)
}

/// A string with no end takes the closing bracket with it.
pub fn unclosed(source: &Source, bracket: &str, line: u32) -> Error {
    let code = source.lines().nth(line.saturating_sub(1) as usize).unwrap_or_default().trim_end();
    let is_in_text = matches!(highlights(code).last(), Some((place, Highlight::Text)) if place.end == code.len());
    let is_text_open = is_in_text && !code.ends_with(['"', '\'']);
    let cause = if is_text_open {
        Message::new("python-unclosed-text")
    } else {
        Message::new("python-unclosed").quoting(bracket)
    };
    Error::syntax("SyntaxError", line, cause)
}

/// Whether the last line and the code before it are indented with different signs.
fn mixes_tabs(lines: &[&str]) -> bool {
    let margins: String =
        lines.iter().rev().filter(|line| is_code(line)).take(2).map(|line| indentation(line)).collect();
    margins.contains(' ') && margins.contains('\t')
}
