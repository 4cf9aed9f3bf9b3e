//! Simple statements: assignments, imports and the like.

use ruff_python_ast::{Expr, Stmt, StmtAugAssign, StmtImportFrom};
use ruff_text_size::Ranged;

use super::Compiler;
use super::scope::imported_name;
use crate::python::library;
use crate::python::program::{Op, Register, RowKind};
use crate::python::value::{Type, Value};

impl<'a> Compiler<'a> {
    pub(super) fn statements(&mut self, body: &'a [Stmt]) {
        body.iter().for_each(|statement| self.statement(statement));
    }

    pub(super) fn statement(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::Global(_) | Stmt::Nonlocal(_) => {}
            Stmt::Expr(bare) if bare.value.is_literal_expr() => {}
            _ => self.at(statement, |compiler| compiler.running_statement(statement)),
        }
    }

    fn running_statement(&mut self, statement: &'a Stmt) {
        if !statement.is_while_stmt() {
            self.trace(Op::Line);
        }
        match statement {
            Stmt::Expr(bare) => drop(self.operand(&bare.value)),
            Stmt::Assign(assignment) => self.assignment(&assignment.targets, &assignment.value),
            Stmt::AnnAssign(assignment) => {
                if let Some(value) = &assignment.value {
                    self.assignment(std::slice::from_ref(&assignment.target), value);
                }
            }
            Stmt::AugAssign(assignment) => self.augmented(assignment),
            Stmt::Delete(deletion) => deletion.targets.iter().for_each(|target| self.delete(target)),
            Stmt::FunctionDef(function) => self.function_definition(function),
            Stmt::ClassDef(class) => self.class_definition(class),
            Stmt::Return(exit) => self.return_statement(exit.value.as_deref()),
            Stmt::If(choice) => self.if_statement(choice),
            Stmt::While(repeat) => self.while_loop(repeat),
            Stmt::For(repeat) => self.for_loop(repeat),
            Stmt::Break(_) | Stmt::Continue(_) => self.leave_loop(statement.is_break_stmt()),
            Stmt::Try(attempt) => self.try_statement(attempt),
            Stmt::Raise(raise) => self.raise(raise.exc.as_deref()),
            Stmt::Assert(assertion) => {
                let failures = self.test(&assertion.test);
                let success = self.emit(Op::Jump(0));
                self.land(failures);
                let callee = self.constant(Value::Type(Type::AssertionError));
                self.temporaries(2);
                assertion.msg.iter().for_each(|message| self.expression(callee + 2, message));
                self.emit(Op::Call { to: callee, callee, count: assertion.msg.is_some().into(), has_receiver: false });
                self.emit(Op::Raise(callee));
                self.land([success]);
            }
            Stmt::Import(import) => {
                for alias in &import.names {
                    let module = self.module(if alias.asname.is_some() { &alias.name } else { imported_name(alias) });
                    let module = self.constant(module);
                    self.store(imported_name(alias), module);
                }
            }
            Stmt::ImportFrom(import) => self.import_from(import),
            Stmt::With(_) => self.refuse("with"),
            Stmt::Match(_) => self.refuse("match"),
            Stmt::TypeAlias(_) | Stmt::IpyEscapeCommand(_) => self.refuse("type"),
            Stmt::Pass(_) | Stmt::Global(_) | Stmt::Nonlocal(_) => {}
        }
    }

    fn module(&mut self, path: &str) -> Value {
        match path.parse() {
            Ok(module) => Value::Module(module),
            Err(_) => Value::Opaque { name: self.intern(path), is_pygames: path.starts_with("pygame.") },
        }
    }

    fn import_from(&mut self, import: &'a StmtImportFrom) {
        let path = import.module.as_ref().map_or(".", |module| module.as_str());
        let module = self.module(path);
        let (holder, value) = (self.constant(module), self.temporary());
        let mut names: Vec<_> = import.names.iter().map(|alias| (alias.name.as_str(), imported_name(alias))).collect();
        if let [("*", _)] = names[..] {
            // What we have of the other modules is there without an import.
            let all: Vec<_> = match path {
                "math" => library::math_names().collect(),
                "pygame" => "display draw event font image key mixer mouse sprite time transform Color Surface"
                    .split(' ')
                    .collect(),
                "turtle" => vec!["Turtle"],
                _ => Vec::new(),
            };
            names = all.into_iter().map(|name| (name, name)).collect();
        }
        for (member, variable) in names {
            let member = self.intern(member);
            self.emit(Op::Attribute(value, holder, member));
            self.store(variable, value);
        }
    }

    fn assignment(&mut self, targets: &'a [Expr], value: &'a Expr) {
        let is_plain = |items: &[Expr]| !items.iter().any(Expr::is_starred_expr);
        let register = match (targets, value) {
            ([Expr::Tuple(targets)], Expr::Tuple(values))
                if targets.len() == values.len() && is_plain(&targets.elts) && is_plain(&values.elts) =>
            {
                let first = self.consecutive(&values.elts);
                if self.is_tracing() {
                    let whole = self.temporary();
                    self.emit(Op::Row(RowKind::Tuple, whole, first, values.len() as u32));
                    self.emit(Op::Result(whole));
                }
                return (first..).zip(targets).for_each(|(register, target)| self.assign(target, register));
            }
            ([target], _) => self.register_for(target),
            _ => self.temporary(),
        };
        self.expression(register, value);
        self.trace(Op::Result(register));
        targets.iter().for_each(|target| self.assign(target, register));
    }

    /// Where to put a value on its way to the target.
    pub(super) fn register_for(&mut self, target: &Expr) -> Register {
        target.as_name_expr().and_then(|name| self.steady_local(&name.id)).unwrap_or_else(|| self.temporary())
    }

    pub(super) fn assign(&mut self, target: &'a Expr, from: Register) {
        self.at(target, |compiler| match target {
            Expr::Name(name) => compiler.store(&name.id, from),
            Expr::Attribute(attribute) if let Some(name) = compiler.hidden_global(attribute) => {
                _ = compiler.emit(Op::SetGlobal(name, from))
            }
            Expr::Attribute(attribute) => {
                let (object, name) = (compiler.operand(&attribute.value), compiler.member_name(&attribute.attr));
                compiler.emit(Op::SetAttribute(object, name, from));
            }
            Expr::Subscript(item) => {
                let (object, index) = (compiler.operand(&item.value), compiler.operand(&item.slice));
                compiler.emit(Op::SetItem(object, index, from));
            }
            Expr::Tuple(tuple) => compiler.unpack(&tuple.elts, from),
            Expr::List(list) => compiler.unpack(&list.elts, from),
            _ => compiler.refuse(&compiler.source.text()[target.range()]),
        });
    }

    fn unpack(&mut self, targets: &'a [Expr], from: Register) {
        let first = self.temporaries(targets.len());
        let star = targets.iter().position(Expr::is_starred_expr);
        match star.map(|star| (u16::try_from(star), u16::try_from(targets.len() - star - 1))) {
            None => self.emit(Op::Unpack(first, from, targets.len() as u32)),
            Some((Ok(before), Ok(after))) => self.emit(Op::UnpackAround(first, from, before, after)),
            Some(_) => return self.refuse("*"),
        };
        for (index, target) in targets.iter().enumerate() {
            let starred = target.as_starred_expr().filter(|_| star == Some(index));
            self.assign(starred.map_or(target, |starred| &starred.value), first + index as Register);
        }
    }

    fn augmented(&mut self, assignment: &'a StmtAugAssign) {
        let target = &*assignment.target;
        let value = self.register_for(target);
        let (load, store) = match target {
            Expr::Attribute(attribute) => {
                let (object, name) = (self.operand(&attribute.value), self.member_name(&attribute.attr));
                (Op::Attribute(value, object, name), Op::SetAttribute(object, name, value))
            }
            Expr::Subscript(item) => {
                let (object, index) = (self.operand(&item.value), self.operand(&item.slice));
                (Op::Item(value, object, index), Op::SetItem(object, index, value))
            }
            _ => {
                self.expression(value, target);
                self.change(value, assignment);
                return self.assign(target, value);
            }
        };
        self.emit(load);
        self.note(value, target);
        self.change(value, assignment);
        self.emit(store);
    }

    fn change(&mut self, value: Register, assignment: &'a StmtAugAssign) {
        let other = self.operand(&assignment.value);
        self.emit(Op::InPlace(assignment.op, value, value, other));
        self.trace(Op::Result(value));
    }

    fn delete(&mut self, target: &'a Expr) {
        match target {
            Expr::Name(name) => {
                self.operand(target);
                self.forget(&name.id);
            }
            Expr::Subscript(item) => {
                let (object, index) = (self.operand(&item.value), self.operand(&item.slice));
                self.emit(Op::DeleteItem(object, index));
            }
            _ => self.refuse(&format!("del {}", &self.source.text()[target.range()])),
        }
    }

    pub(super) fn forget(&mut self, name: &str) {
        let unset = self.constant(Value::Unset);
        self.store(name, unset);
    }
}
