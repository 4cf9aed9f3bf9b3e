//! Whatever has a frame of its own: functions, lambdas, class bodies and comprehensions.

use ruff_python_ast::visitor::Visitor;
use ruff_python_ast::{Comprehension, Decorator, Expr, ExprLambda, Parameters, Stmt, StmtClassDef, StmtFunctionDef};
use ruff_text_size::Ranged;

use super::scope::{OWN_CLASS, Scope, comprehension_parts};
use super::{Compiler, Unit, UnitKind};
use crate::python::error::Error;
use crate::python::program::{Op, Register, RowKind};
use crate::python::value::{Type, Value};
use crate::sorting::Sorting;
use crate::text::Message;

impl<'a> Compiler<'a> {
    pub(super) fn unit(
        &mut self,
        kind: UnitKind,
        name: &str,
        parameters: &[&'a str],
        scope: Scope<'a>,
        body: impl FnOnce(&mut Self),
    ) -> u32 {
        let unit = Unit { kind, first_parameter: parameters.first().copied(), ..Unit::default() };
        let outer = std::mem::replace(&mut self.unit, unit);
        self.unit.code.name = self.intern(name);
        self.unit.code.is_generator = scope.has_yield;
        self.lay_out(parameters, scope, &outer);
        body(self);
        let none = self.constant(Value::None);
        self.emit(Op::Return(none));
        let mut code = std::mem::replace(&mut self.unit, outer).code;
        let is_plain = code.positional == parameters.len() || kind != UnitKind::Function;
        code.direct = (is_plain && !code.is_generator).then_some(parameters.len());
        code.steps = code.ops.len() + 4;
        self.program.codes.push(code);
        self.program.codes.len() as u32 - 1
    }

    /// Gives each variable its register.
    fn lay_out(&mut self, parameters: &[&'a str], scope: Scope<'a>, outer: &Unit<'a>) {
        let is_class = self.unit.kind == UnitKind::Class;
        let is_own = |name: &&str| {
            !scope.globals.contains(name)
                && !scope.nonlocals.iter().any(|nonlocal| nonlocal.as_str() == *name)
                && !parameters.contains(name)
        };
        let own = scope.bound.iter().copied().filter(is_own).chain(is_class.then_some(OWN_CLASS));
        for name in parameters.iter().copied().chain(own) {
            let register = self.temporary();
            if if is_class { name == OWN_CLASS } else { scope.shared.contains(name) } {
                self.unit.cells.insert(name, register);
                self.emit(Op::NewCell(register));
            } else {
                self.unit.locals.insert(name, register);
                if (register as usize) < parameters.len() && !scope.unsteady.contains(name) {
                    self.unit.assigned.insert(register);
                }
            }
        }
        self.unit.code.locals = self.unit.next_register as usize;
        for name in scope.mentioned.iter().filter(|name| !scope.globals.contains(*name)) {
            let is_hidden = self.unit.cells.contains_key(name) || (!is_class && self.unit.locals.contains_key(name));
            if let Some(cell) = outer.cells.get(name).filter(|_| !is_hidden) {
                self.unit.code.captures.push(*cell);
                let register = self.temporary();
                self.unit.cells.insert(name, register);
            }
        }
        if let Some(name) = scope.nonlocals.iter().find(|name| !outer.cells.contains_key(name.as_str())) {
            let cause = Message::new("python-no-outer-variable").quoting(name);
            self.error.get_or_insert(Error::syntax("SyntaxError", self.source.line_of(name.start()), cause));
        }
        self.unit.unsteady = scope.unsteady;
    }

    fn function(
        &mut self,
        to: Register,
        name: &str,
        parameters: Option<&'a Parameters>,
        scope: Scope<'a>,
        body: impl FnOnce(&mut Self),
    ) {
        let ordinary: Vec<_> = parameters.iter().flat_map(|all| all.iter_non_variadic_params()).collect();
        let defaults = self.temporaries(ordinary.len());
        for (register, parameter) in (defaults..).zip(&ordinary) {
            match &parameter.default {
                Some(default) => self.expression(register, default),
                None => self.constant_into(register, Value::Unset),
            }
        }
        let starred = parameters.iter().flat_map(|all| all.vararg.iter().chain(&all.kwarg)).map(|one| &one.name);
        let names: Vec<_> = ordinary.iter().map(|one| one.name()).chain(starred).map(|name| name.as_str()).collect();
        let code = self.unit(UnitKind::Function, name, &names, scope, |compiler| {
            compiler.unit.code.parameters = ordinary.iter().map(|one| compiler.intern(one.name())).collect();
            if let Some(all) = parameters {
                let code = &mut compiler.unit.code;
                code.positional_only = all.posonlyargs.len();
                code.positional = all.posonlyargs.len() + all.args.len();
                (code.has_rest, code.has_named) = (all.vararg.is_some(), all.kwarg.is_some());
            }
            body(compiler);
        });
        self.emit(Op::Function(to, code, defaults));
    }

    pub(super) fn lambda(&mut self, to: Register, lambda: &'a ExprLambda) {
        let mut scope = Scope::default();
        scope.visit_expr(&lambda.body);
        self.function(to, "<lambda>", lambda.parameters.as_deref(), scope, |compiler| {
            compiler.trace(Op::Line);
            compiler.return_statement(Some(&lambda.body));
        });
    }

    pub(super) fn function_definition(&mut self, function: &'a StmtFunctionDef) {
        if function.is_async {
            return self.refuse("async def");
        }
        self.decorated(&function.name, &function.decorator_list, |compiler, to| {
            let scope = Scope::of(&function.body);
            compiler.function(to, &function.name, Some(&function.parameters), scope, |compiler| {
                compiler.statements(&function.body);
            });
        });
    }

    pub(super) fn class_definition(&mut self, class: &'a StmtClassDef) {
        if !class.keywords().is_empty() {
            return self.refuse("metaclass=");
        }
        self.decorated(&class.name, &class.decorator_list, |compiler, to| {
            let callee = compiler.temporaries(3);
            compiler.row(RowKind::Tuple, callee + 2, class.bases());
            let outer_name = compiler.class_name.replace(&class.name);
            let scope = Scope::of(&class.body);
            let code = compiler.unit(UnitKind::Class, &class.name, &["<bases>"], scope, |compiler| {
                compiler.class_body(&class.body);
            });
            compiler.class_name = outer_name;
            compiler.emit(Op::Function(callee, code, 0));
            compiler.emit(Op::Call { to, callee, count: 1, has_receiver: false });
        });
    }

    fn class_body(&mut self, body: &'a [Stmt]) {
        self.statements(body);
        let mut members: Vec<_> = self.unit.locals.iter().map(|(name, register)| (*register, *name)).collect();
        members.order_by(Ord::cmp);
        self.unit.code.members = members[1..].iter().map(|(at, name)| (self.member_name(name), *at)).collect();
        let annotated = body.iter().filter_map(|statement| statement.as_ann_assign_stmt()).filter(|field| {
            let annotation = &self.source.text()[field.annotation.range()];
            !annotation.contains("ClassVar")
        });
        let names: Vec<_> = annotated.filter_map(|field| field.target.as_name_expr()).collect();
        self.unit.code.annotated = names.iter().map(|name| self.member_name(&name.id)).collect();
        let class = self.temporary();
        self.emit(Op::Class(class));
        self.store(OWN_CLASS, class);
        self.emit(Op::Return(class));
    }

    fn decorated(&mut self, name: &str, decorators: &'a [Decorator], define: impl FnOnce(&mut Self, Register)) {
        let value = self.temporary();
        let callees: Vec<_> = decorators
            .iter()
            .map(|decorator| {
                let callee = self.temporaries(3);
                self.expression(callee, &decorator.expression);
                callee
            })
            .collect();
        define(self, value);
        for callee in callees.into_iter().rev() {
            self.copy(callee + 2, value);
            self.emit(Op::Call { to: value, callee, count: 1, has_receiver: false });
        }
        self.store(name, value);
    }

    pub(super) fn comprehension(&mut self, to: Register, expression: &'a Expr) {
        let Some((clauses @ [first, ..], results)) = comprehension_parts(expression) else { return self.refuse("**") };
        if clauses.iter().any(|clause| clause.is_async) {
            return self.refuse("async for");
        }
        let callee = self.temporaries(3);
        let iterable = self.operand(&first.iter);
        self.emit(Op::Iterate(callee + 2, iterable));
        let mut scope = Scope::default();
        scope.visit_clauses(clauses, &results);
        scope.has_yield = expression.is_generator_expr();
        let code = self.unit(UnitKind::Comprehension, "<genexpr>", &["<iterator>"], scope, |compiler| {
            compiler.unit.code.parameters = vec![compiler.unit.code.name];
            compiler.unit.code.positional = 1;
            let whole = compiler.temporary();
            compiler.emit(if results.len() == 2 { Op::NewDict(whole) } else { Op::Row(RowKind::List, whole, 0, 0) });
            compiler.clauses(clauses, 0, &mut |compiler| {
                let values: Vec<_> = results.iter().map(|result| compiler.operand(result)).collect();
                compiler.emit(match values[..] {
                    [key, value] => Op::SetItem(whole, key, value),
                    _ if expression.is_generator_expr() => Op::Yield(values[0]),
                    _ => Op::Append(whole, values[0]),
                });
            });
            if expression.is_set_comp_expr() {
                compiler.emit(Op::Convert(Type::Set, whole, whole));
            }
            compiler.emit(Op::Return(whole));
        });
        self.emit(Op::Function(callee, code, callee + 2));
        self.emit(Op::Call { to, callee, count: 1, has_receiver: false });
    }

    fn clauses(&mut self, clauses: &'a [Comprehension], iterator: Register, collect: &mut dyn FnMut(&mut Self)) {
        let [clause, inner @ ..] = clauses else { return };
        let start = self.here();
        let end = self.next_into(&clause.target, iterator);
        let skips: Vec<_> = clause.ifs.iter().flat_map(|test| self.jumps_unless(test)).collect();
        match inner.first() {
            Some(next) => {
                let iterator = self.iterator(&next.iter);
                self.clauses(inner, iterator, collect);
            }
            None => collect(self),
        }
        self.land(skips);
        self.emit(Op::Repeat(start));
        self.land([end]);
    }
}
