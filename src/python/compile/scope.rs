//! Which names a function binds, and which it may share with the functions inside it.

use indexmap::IndexSet;
use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{Alias, Comprehension, ExceptHandler, Expr, ExprContext, Identifier, Parameters, Stmt};

/// The cell through which `super()` finds its class. No program can spell it.
pub const OWN_CLASS: &str = "<class>";

#[derive(Default)]
pub struct Scope<'a> {
    pub bound: IndexSet<&'a str>,
    pub globals: IndexSet<&'a str>,
    pub nonlocals: Vec<&'a Identifier>,
    /// Here or further in.
    pub mentioned: IndexSet<&'a str>,
    /// Mentioned further in. A name too many here only costs a cell.
    pub shared: IndexSet<&'a str>,
    /// Can change in the middle of an expression, or lose their value.
    pub unsteady: IndexSet<&'a str>,
    pub has_yield: bool,
    inner_depth: usize,
}

pub fn assigned_names(statement: &Stmt) -> IndexSet<&str> {
    Scope::of(std::slice::from_ref(statement)).bound
}

/// The variable that an import sets.
pub fn imported_name(alias: &Alias) -> &str {
    alias.asname.as_ref().map_or_else(|| alias.name.split('.').next().unwrap_or_default(), Identifier::as_str)
}

impl<'a> Scope<'a> {
    pub fn of(body: &'a [Stmt]) -> Self {
        let mut scope = Self::default();
        scope.visit_body(body);
        scope
    }

    /// The first iterable belongs to the scope around it.
    pub fn visit_clauses(&mut self, clauses: &'a [Comprehension], results: &[&'a Expr]) {
        for (index, clause) in clauses.iter().enumerate() {
            let parts = [&clause.target].into_iter().chain((index > 0).then_some(&clause.iter)).chain(&clause.ifs);
            parts.for_each(|part| self.visit_expr(part));
        }
        results.iter().for_each(|result| self.visit_expr(result));
    }

    fn mention(&mut self, name: &'a str) {
        self.mentioned.insert(name);
        if self.inner_depth > 0 {
            self.shared.insert(name);
        }
    }

    fn bind(&mut self, name: &'a str) {
        self.mention(name);
        if self.inner_depth == 0 {
            self.bound.insert(name);
        }
    }

    fn inside(&mut self, visit: impl FnOnce(&mut Self)) {
        self.inner_depth += 1;
        visit(self);
        self.inner_depth -= 1;
    }

    fn visit_defaults(&mut self, parameters: &'a Parameters) {
        parameters.iter().filter_map(|parameter| parameter.default()).for_each(|default| self.visit_expr(default));
    }
}

/// A comprehension's clauses, and the expressions that it collects.
pub fn comprehension_parts(expression: &Expr) -> Option<(&[Comprehension], Vec<&Expr>)> {
    Some(match expression {
        Expr::ListComp(list) => (&list.generators, vec![&list.elt]),
        Expr::SetComp(set) => (&set.generators, vec![&set.elt]),
        Expr::Generator(generator) => (&generator.generators, vec![&generator.elt]),
        Expr::DictComp(dict) => (&dict.generators, vec![dict.key.as_ref()?, &dict.value]),
        _ => return None,
    })
}

impl<'a> Visitor<'a> for Scope<'a> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::FunctionDef(function) => {
                self.bind(&function.name);
                function.decorator_list.iter().for_each(|decorator| self.visit_decorator(decorator));
                self.visit_defaults(&function.parameters);
                self.inside(|scope| scope.visit_body(&function.body));
            }
            Stmt::ClassDef(class) => {
                self.bind(&class.name);
                class.decorator_list.iter().for_each(|decorator| self.visit_decorator(decorator));
                class.bases().iter().for_each(|base| self.visit_expr(base));
                self.inside(|scope| scope.visit_body(&class.body));
            }
            Stmt::Global(global) if self.inner_depth == 0 => {
                self.globals.extend(global.names.iter().map(Identifier::as_str));
            }
            Stmt::Nonlocal(nonlocal) => {
                nonlocal.names.iter().for_each(|name| self.mention(name));
                self.nonlocals.extend(nonlocal.names.iter().filter(|_| self.inner_depth == 0));
            }
            _ => visitor::walk_stmt(self, statement),
        }
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        if let Some((clauses, results)) = comprehension_parts(expression) {
            clauses.iter().take(1).for_each(|first| self.visit_expr(&first.iter));
            return self.inside(|scope| scope.visit_clauses(clauses, &results));
        }
        match expression {
            Expr::Name(name) if name.ctx == ExprContext::Load => {
                self.mention(&name.id);
                if name.id == "super" {
                    self.mention(OWN_CLASS);
                }
            }
            Expr::Name(name) => {
                self.bind(&name.id);
                self.unsteady.extend((name.ctx == ExprContext::Del).then_some(name.id.as_str()));
            }
            Expr::Named(walrus) => self.unsteady.extend(walrus.target.as_name_expr().map(|name| name.id.as_str())),
            Expr::Yield(_) | Expr::YieldFrom(_) => self.has_yield |= self.inner_depth == 0,
            Expr::Lambda(lambda) => {
                lambda.parameters.iter().for_each(|parameters| self.visit_defaults(parameters));
                return self.inside(|scope| scope.visit_expr(&lambda.body));
            }
            _ => {}
        }
        visitor::walk_expr(self, expression);
    }

    fn visit_annotation(&mut self, _: &'a Expr) {}

    fn visit_alias(&mut self, alias: &'a Alias) {
        self.bind(imported_name(alias));
    }

    fn visit_except_handler(&mut self, handler: &'a ExceptHandler) {
        let ExceptHandler::ExceptHandler(clause) = handler;
        if let Some(name) = &clause.name {
            self.bind(name);
            self.unsteady.insert(name);
        }
        visitor::walk_except_handler(self, handler);
    }
}
