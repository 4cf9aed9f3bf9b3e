//! Syntax errors that the parser lets through: things that are well formed but in the wrong place.

use std::collections::HashSet;

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{Arguments, Expr, Identifier, Parameters, Stmt};
use ruff_text_size::{Ranged, TextSize};

use super::Source;
use crate::python::error::Error;
use crate::text::Message;

pub fn check(source: &Source) -> Result<(), Error> {
    let mut checker = Checker::default();
    checker.visit_body(source.statements());
    checker.found.map_or(Ok(()), |(at, cause)| Err(Error::syntax("SyntaxError", source.line_of(at), cause)))
}

#[derive(Default)]
struct Checker {
    is_in_function: bool,
    is_in_loop: bool,
    found: Option<(TextSize, Message)>,
}

impl Checker {
    fn report(&mut self, place: impl Ranged, key: &str, text: &str) {
        self.found.get_or_insert((place.start(), Message::new(key).quoting(text)));
    }

    fn within(&mut self, is_in_function: bool, is_in_loop: bool, visit: impl FnOnce(&mut Self)) {
        let before = (self.is_in_function, self.is_in_loop);
        (self.is_in_function, self.is_in_loop) = (is_in_function, is_in_loop);
        visit(self);
        (self.is_in_function, self.is_in_loop) = before;
    }

    fn visit_loop(&mut self, head: &Expr, body: &[Stmt], otherwise: &[Stmt]) {
        self.visit_expr(head);
        self.within(self.is_in_function, true, |checker| checker.visit_body(body));
        self.visit_body(otherwise);
    }

    fn each_once<'a>(&mut self, names: impl Iterator<Item = &'a Identifier>) {
        let mut seen = HashSet::new();
        for name in names.filter(|name| !seen.insert(name.as_str())) {
            self.report(name, "python-given-twice", name);
        }
    }
}

impl Visitor<'_> for Checker {
    fn visit_stmt(&mut self, statement: &Stmt) {
        match statement {
            Stmt::FunctionDef(_) => self.within(true, false, |checker| visitor::walk_stmt(checker, statement)),
            Stmt::ClassDef(_) => self.within(false, false, |checker| visitor::walk_stmt(checker, statement)),
            Stmt::For(repeat) => self.visit_loop(&repeat.iter, &repeat.body, &repeat.orelse),
            Stmt::While(repeat) => self.visit_loop(&repeat.test, &repeat.body, &repeat.orelse),
            Stmt::Return(_) if !self.is_in_function => self.report(statement, "python-outside-function", "return"),
            Stmt::Break(_) if !self.is_in_loop => self.report(statement, "python-outside-loop", "break"),
            Stmt::Continue(_) if !self.is_in_loop => self.report(statement, "python-outside-loop", "continue"),
            _ => visitor::walk_stmt(self, statement),
        }
    }

    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Lambda(_) => self.within(true, false, |checker| visitor::walk_expr(checker, expression)),
            Expr::Yield(_) | Expr::YieldFrom(_) if !self.is_in_function => {
                self.report(expression, "python-outside-function", "yield");
            }
            _ => visitor::walk_expr(self, expression),
        }
    }

    fn visit_parameters(&mut self, parameters: &Parameters) {
        self.each_once(parameters.iter().map(|parameter| parameter.name()));
        visitor::walk_parameters(self, parameters);
    }

    fn visit_arguments(&mut self, arguments: &Arguments) {
        self.each_once(arguments.keywords.iter().filter_map(|keyword| keyword.arg.as_ref()));
        visitor::walk_arguments(self, arguments);
    }
}
