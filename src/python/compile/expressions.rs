//! Expressions. Each writes its destination last, so that `x = f(x)` can be worked out straight into `x`.

use ruff_python_ast::{BoolOp, Expr, ExprCall, ExprCompare};
use ruff_text_size::Ranged;

use super::scope::OWN_CLASS;
use super::{Compiler, UnitKind};
use crate::python::program::{Op, Passing, Register, RowKind};
use crate::python::value::{Type, Value};

impl<'a> Compiler<'a> {
    /// A register that holds the value: a local's own, or a new temporary.
    pub(super) fn operand(&mut self, expression: &'a Expr) -> Register {
        let register = self.register_for(expression);
        self.expression(register, expression);
        register
    }

    /// The first of the new temporaries that hold the values.
    pub(super) fn consecutive(&mut self, items: &'a [Expr]) -> Register {
        let first = self.temporaries(items.len());
        (first..).zip(items).for_each(|(register, item)| self.expression(register, item));
        first
    }

    pub(super) fn expression(&mut self, to: Register, expression: &'a Expr) {
        self.at(expression, |compiler| match compiler.literal(expression) {
            Some(value) => compiler.constant_into(to, value),
            None => {
                compiler.computed(to, expression);
                compiler.note(to, expression);
            }
        });
    }

    fn computed(&mut self, to: Register, expression: &'a Expr) {
        let last = match expression {
            Expr::BinOp(sum) => Op::Binary(sum.op, to, self.operand(&sum.left), self.operand(&sum.right)),
            Expr::UnaryOp(unary) => Op::Unary(unary.op, to, self.operand(&unary.operand)),
            Expr::Attribute(member) if let Some(name) = self.hidden_global(member) => Op::Global(to, name),
            Expr::Attribute(member) => Op::Attribute(to, self.operand(&member.value), self.member_name(&member.attr)),
            Expr::Subscript(item) => Op::Item(to, self.operand(&item.value), self.operand(&item.slice)),
            _ => return self.compound(to, expression),
        };
        self.emit(last);
    }

    /// A register that may be written before the expression is done: `to` itself, unless it is a variable.
    pub(super) fn scratch(&mut self, to: Register) -> Register {
        if (to as usize) < self.unit.code.locals { self.temporary() } else { to }
    }

    fn compound(&mut self, to: Register, expression: &'a Expr) {
        match expression {
            Expr::Name(name) => self.load(to, &name.id),
            Expr::Call(call) => self.call_expression(to, call),
            Expr::Compare(comparison) => self.comparison(to, comparison),
            Expr::BoolOp(chain) => {
                let (value, mut ends) = (self.scratch(to), Vec::new());
                for (index, part) in chain.values.iter().enumerate() {
                    ends.extend((index > 0).then(|| self.emit(Op::JumpIf(chain.op == BoolOp::Or, value, 0))));
                    self.expression(value, part);
                }
                self.land(ends);
                self.copy(to, value);
            }
            Expr::If(choice) => {
                let failures = self.jumps_unless(&choice.test);
                self.expression(to, &choice.body);
                let end = self.emit(Op::Jump(0));
                self.land(failures);
                self.expression(to, &choice.orelse);
                self.land([end]);
            }
            Expr::Named(_) if self.unit.kind == UnitKind::Comprehension => self.refuse("[… := … for …]"),
            Expr::Named(walrus) => {
                self.expression(to, &walrus.value);
                self.assign(&walrus.target, to);
            }
            Expr::Tuple(tuple) => self.row(RowKind::Tuple, to, &tuple.elts),
            Expr::List(list) => self.row(RowKind::List, to, &list.elts),
            Expr::Set(set) => {
                let list = self.scratch(to);
                self.row(RowKind::List, list, &set.elts);
                self.emit(Op::Convert(Type::Set, to, list));
            }
            Expr::Dict(dict) => self.dict(to, dict),
            Expr::Slice(slice) => self.slice(to, slice),
            Expr::FString(text) => self.formatted(to, text),
            Expr::Lambda(lambda) => self.lambda(to, lambda),
            Expr::ListComp(_) | Expr::SetComp(_) | Expr::DictComp(_) | Expr::Generator(_) => {
                self.comprehension(to, expression);
            }
            Expr::Yield(pause) if self.unit.kind == UnitKind::Function => {
                let value = match &pause.value {
                    Some(value) => self.operand(value),
                    None => self.constant(Value::None),
                };
                self.trace(Op::Result(value));
                self.emit(Op::Yield(value));
                self.constant_into(to, Value::None);
            }
            _ => self.refuse(&self.source.text()[expression.range()]),
        }
    }

    fn comparison(&mut self, to: Register, comparison: &'a ExprCompare) {
        let truth = if comparison.ops.len() > 1 { self.scratch(to) } else { to };
        let (mut left, mut ends) = (self.operand(&comparison.left), Vec::new());
        for (index, (op, right)) in comparison.ops.iter().zip(&comparison.comparators).enumerate() {
            ends.extend((index > 0).then(|| self.emit(Op::JumpIf(false, truth, 0))));
            let right = self.operand(right);
            self.emit(Op::Compare(*op, truth, left, right));
            left = right;
        }
        self.land(ends);
        self.copy(to, truth);
    }

    fn call_expression(&mut self, to: Register, call: &'a ExprCall) {
        let (values, keywords) = (&call.arguments.args, &call.arguments.keywords);
        let callee = self.temporaries(2);
        let method = call.func.as_attribute_expr();
        match method {
            Some(method) => {
                let (object, name) = (self.operand(&method.value), self.member_name(&method.attr));
                self.at(&method.attr, |compiler| compiler.emit(Op::Method(callee, object, name)));
                self.unit.next_register = callee + 2;
            }
            None => self.expression(callee, &call.func),
        }
        let mut passings = Vec::new();
        let is_bare_super =
            call.arguments.is_empty() && call.func.as_name_expr().is_some_and(|name| name.id == "super");
        if let Some(receiver) = self.unit.first_parameter
            && is_bare_super
            && self.unit.kind == UnitKind::Function
            && self.unit.cells.contains_key(OWN_CLASS)
        {
            for name in [OWN_CLASS, receiver] {
                let register = self.temporary();
                self.load(register, name);
                passings.push(Passing::Plain);
            }
        }
        for value in values {
            let (register, starred) = (self.temporary(), value.as_starred_expr());
            self.expression(register, starred.map_or(value, |starred| &starred.value));
            passings.push(if starred.is_some() { Passing::Starred } else { Passing::Plain });
        }
        for keyword in keywords {
            let register = self.temporary();
            self.expression(register, &keyword.value);
            passings
                .push(keyword.arg.as_ref().map_or(Passing::DoubleStarred, |name| Passing::Named(self.intern(name))));
        }
        if passings.iter().all(|passing| *passing == Passing::Plain) {
            self.emit(Op::Call { to, callee, count: passings.len() as u32, has_receiver: method.is_some() });
        } else {
            if method.is_none() {
                self.constant_into(callee + 1, Value::Unset);
            }
            self.unit.code.passings.push(passings);
            self.emit(Op::CallWith(to, callee, self.unit.code.passings.len() as u32 - 1));
        }
    }
}
