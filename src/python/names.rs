//! The names that code uses and sets, read without running it.

use std::collections::BTreeSet;

use ruff_python_ast::visitor::{Visitor, walk_expr};
use ruff_python_ast::{Alias, Expr, Stmt};

use super::{Source, library};

/// With `math`'s own names, these are what the evaluator has without an import, and Python has not.
const LENT: [(&str, &str); 6] = [
    ("Rect", "pygame"),
    ("Vector2", "pygame"),
    ("SimpleNamespace", "types"),
    ("NamedTuple", "typing"),
    ("namedtuple", "collections"),
    ("dataclass", "dataclasses"),
];

struct Each<F>(F);

impl<'a, F: FnMut(&'a Expr)> Visitor<'a> for Each<F> {
    fn visit_expr(&mut self, expression: &'a Expr) {
        self.0(expression);
        walk_expr(self, expression);
    }
}

/// At any depth.
pub fn for_each_expression<'a>(statements: &'a [Stmt], visit: impl FnMut(&'a Expr)) {
    Each(visit).visit_body(statements);
}

fn name_of(expression: &Expr) -> Option<&str> {
    expression.as_name_expr().map(|name| name.id.as_str())
}

/// Those that it reads or assigns to, at any depth.
pub fn names_in(statement: &Stmt) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    for_each_expression(std::slice::from_ref(statement), |expression| names.extend(name_of(expression)));
    names
}

/// Those that it defines, imports or plainly assigns to.
pub fn names_set_by(statement: &Stmt) -> BTreeSet<&str> {
    fn imported(alias: &Alias) -> &str {
        alias.asname.as_ref().unwrap_or(&alias.name)
    }
    let mut names = BTreeSet::new();
    let mut targets = Each(|expression| names.extend(name_of(expression)));
    match statement {
        Stmt::FunctionDef(function) => names.extend([function.name.as_str()]),
        Stmt::ClassDef(class) => names.extend([class.name.as_str()]),
        Stmt::Import(import) => names.extend(import.names.iter().map(imported)),
        Stmt::ImportFrom(import) => names.extend(import.names.iter().map(imported)),
        Stmt::Assign(assignment) => assignment.targets.iter().for_each(|target| targets.visit_expr(target)),
        Stmt::AnnAssign(assignment) => targets.visit_expr(&assignment.target),
        _ => {}
    }
    names
}

/// The lines that Python needs in order to run what the evaluator runs, given `math` and `pygame`.
pub fn missing_imports(source: &Source) -> String {
    let set = BTreeSet::from_iter(source.statements().iter().flat_map(names_set_by));
    let used = BTreeSet::from_iter(source.statements().iter().flat_map(names_in));
    let import = |name: &&str| {
        // Python has a `pow` of its own.
        let is_in_math = *name != "pow" && !library::symbol(name).in_math.is_unset();
        let (_, module) = LENT.into_iter().find(|(lent, _)| lent == name).or(is_in_math.then_some(("", "math")))?;
        Some(format!("from {module} import {name}\n"))
    };
    used.difference(&set).filter_map(import).collect()
}
