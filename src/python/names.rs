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

#[derive(Default)]
struct Names<'a>(BTreeSet<&'a str>);

impl<'a> Visitor<'a> for Names<'a> {
    fn visit_expr(&mut self, expression: &'a Expr) {
        self.0.extend(expression.as_name_expr().map(|name| name.id.as_str()));
        walk_expr(self, expression);
    }
}

/// Those that it reads or assigns to, at any depth.
pub fn names_in(statement: &Stmt) -> BTreeSet<&str> {
    let mut names = Names::default();
    names.visit_stmt(statement);
    names.0
}

/// Those that it defines, imports or plainly assigns to.
pub fn names_set_by(statement: &Stmt) -> BTreeSet<&str> {
    fn imported(alias: &Alias) -> &str {
        alias.asname.as_ref().unwrap_or(&alias.name)
    }
    let mut names = Names::default();
    match statement {
        Stmt::FunctionDef(function) => names.0.extend([function.name.as_str()]),
        Stmt::ClassDef(class) => names.0.extend([class.name.as_str()]),
        Stmt::Import(import) => names.0.extend(import.names.iter().map(imported)),
        Stmt::ImportFrom(import) => names.0.extend(import.names.iter().map(imported)),
        Stmt::Assign(assignment) => assignment.targets.iter().for_each(|target| names.visit_expr(target)),
        Stmt::AnnAssign(assignment) => names.visit_expr(&assignment.target),
        _ => {}
    }
    names.0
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
