//! Statements that choose what runs next.

use ruff_python_ast::{BoolOp, ExceptHandler, Expr, Stmt, StmtFor, StmtIf, StmtTry, StmtWhile};

use super::Compiler;
use crate::python::program::{Address, Handler, Op, Register};
use crate::python::value::Value;

/// What a `break`, `continue`, `return` or bare `raise` has to know of the statements around it.
pub enum Block<'a> {
    Loop {
        start: Address,
        breaks: Vec<Address>,
    },
    /// `link` holds the way back from the `finally` block, and `kept` a value that is being returned.
    Finally {
        link: Register,
        kept: Register,
        visits: Vec<Address>,
    },
    Handling {
        fault: Register,
        name: Option<&'a str>,
    },
}

impl<'a> Compiler<'a> {
    /// Compiles what may not run, so that what it assigns is not counted on afterwards.
    fn perhaps<T>(&mut self, compile: impl FnOnce(&mut Self) -> T) -> T {
        let assigned = self.unit.assigned.len();
        let result = compile(self);
        self.unit.assigned.truncate(assigned);
        result
    }

    fn branch(&mut self, body: &'a [Stmt]) {
        self.perhaps(|compiler| compiler.statements(body));
    }

    /// A statement's condition. Gives the jumps that are taken if it is false.
    pub(super) fn test(&mut self, test: &'a Expr) -> Vec<Address> {
        let failures = self.jumps_unless(test);
        if !self.is_tracing() {
            return failures;
        }
        let truth = self.constant(Value::Bool(true));
        self.emit(Op::Result(truth));
        let success = self.emit(Op::Jump(0));
        self.land(failures);
        self.constant_into(truth, Value::Bool(false));
        self.emit(Op::Result(truth));
        let failure = self.emit(Op::Jump(0));
        self.land([success]);
        vec![failure]
    }

    pub(super) fn jumps_unless(&mut self, test: &'a Expr) -> Vec<Address> {
        self.at(test, |compiler| match test {
            Expr::Compare(comparison) if comparison.ops.len() == 1 && !compiler.is_tracing() => {
                let (left, right) = (compiler.operand(&comparison.left), compiler.operand(&comparison.comparators[0]));
                vec![compiler.emit(Op::JumpUnless(comparison.ops[0], left, right, 0))]
            }
            Expr::BoolOp(all) if all.op == BoolOp::And && !compiler.is_tracing() => {
                all.values.iter().flat_map(|part| compiler.jumps_unless(part)).collect()
            }
            _ => {
                let value = compiler.operand(test);
                vec![compiler.emit(Op::JumpIf(false, value, 0))]
            }
        })
    }

    pub(super) fn if_statement(&mut self, choice: &'a StmtIf) {
        let mut failures = self.test(&choice.test);
        self.branch(&choice.body);
        let mut ends = Vec::new();
        for clause in &choice.elif_else_clauses {
            ends.push(self.emit(Op::Jump(0)));
            self.land(std::mem::take(&mut failures));
            if let Some(test) = &clause.test {
                failures = self.at(clause, |compiler| {
                    compiler.trace(Op::Line);
                    compiler.test(test)
                });
            }
            self.branch(&clause.body);
        }
        self.land(ends.into_iter().chain(failures));
    }

    pub(super) fn while_loop(&mut self, repeat: &'a StmtWhile) {
        let start = self.here();
        self.trace(Op::Line);
        let ends = self.test(&repeat.test);
        let breaks = self.perhaps(|compiler| compiler.loop_body(start, &repeat.body));
        self.land(ends);
        self.branch(&repeat.orelse);
        self.land(breaks);
    }

    pub(super) fn for_loop(&mut self, repeat: &'a StmtFor) {
        if repeat.is_async {
            return self.refuse("async for");
        }
        let iterator = self.iterator(&repeat.iter);
        let mut start = self.here();
        if self.is_tracing() {
            // The first round belongs to the step that made the iterator.
            let first_round = self.emit(Op::Jump(0));
            start = self.emit(Op::Line);
            self.land([first_round]);
        }
        let (end, breaks) = self.perhaps(|compiler| {
            (compiler.next_into(&repeat.target, iterator), compiler.loop_body(start, &repeat.body))
        });
        self.land([end]);
        self.branch(&repeat.orelse);
        self.land(breaks);
    }

    pub(super) fn iterator(&mut self, iterable: &'a Expr) -> Register {
        let iterator = self.temporary();
        self.expression(iterator, iterable);
        self.emit(Op::Iterate(iterator, iterator));
        iterator
    }

    /// Gives the jump that is taken at the end.
    pub(super) fn next_into(&mut self, target: &'a Expr, iterator: Register) -> Address {
        let item = self.register_for(target);
        let end = self.emit(Op::Next(item, iterator, 0));
        self.trace(Op::Result(item));
        self.assign(target, item);
        end
    }

    /// Gives the jumps of its `break`s.
    fn loop_body(&mut self, start: Address, body: &'a [Stmt]) -> Vec<Address> {
        self.unit.blocks.push(Block::Loop { start, breaks: Vec::new() });
        self.statements(body);
        self.emit(Op::Repeat(start));
        if let Some(Block::Loop { breaks, .. }) = self.unit.blocks.pop() { breaks } else { Vec::new() }
    }

    /// Does what is due on the way out of a block, and gives the register that then holds `value`.
    fn leave(&mut self, block: usize, mut value: Option<Register>) -> Option<Register> {
        match self.unit.blocks[block] {
            Block::Finally { link, kept, .. } => {
                value = value.inspect(|value| self.copy(kept, *value)).map(|_| kept);
                let visit = self.emit(Op::Visit(link, 0));
                if let Block::Finally { visits, .. } = &mut self.unit.blocks[block] {
                    visits.push(visit);
                }
            }
            Block::Handling { name: Some(name), .. } => self.forget(name),
            _ => {}
        }
        value
    }

    pub(super) fn leave_loop(&mut self, is_break: bool) {
        for block in (0..self.unit.blocks.len()).rev() {
            let here = self.here();
            if let Block::Loop { start, breaks } = &mut self.unit.blocks[block] {
                breaks.extend(is_break.then_some(here));
                let jump = if is_break { Op::Jump(0) } else { Op::Repeat(*start) };
                self.emit(jump);
                return;
            }
            self.leave(block, None);
        }
    }

    pub(super) fn return_statement(&mut self, value: Option<&'a Expr>) {
        let mut value = match value {
            Some(value) => self.operand(value),
            None => self.constant(Value::None),
        };
        self.trace(Op::Result(value));
        for block in (0..self.unit.blocks.len()).rev() {
            value = self.leave(block, Some(value)).unwrap_or(value);
        }
        self.emit(Op::Return(value));
    }

    pub(super) fn raise(&mut self, error: Option<&'a Expr>) {
        let handled = self.unit.blocks.iter().rev().find_map(|block| match block {
            Block::Handling { fault, .. } => Some(*fault),
            _ => None,
        });
        match error.map(|error| self.operand(error)).or(handled) {
            Some(error) => drop(self.emit(Op::Raise(error))),
            None => self.refuse("raise"),
        }
    }

    pub(super) fn try_statement(&mut self, attempt: &'a StmtTry) {
        if attempt.is_star {
            return self.refuse("except*");
        }
        if attempt.finalbody.is_empty() {
            return self.try_except(attempt);
        }
        let (link, kept, start) = (self.temporary(), self.temporary(), self.here());
        self.unit.blocks.push(Block::Finally { link, kept, visits: Vec::new() });
        self.try_except(attempt);
        let Some(Block::Finally { mut visits, .. }) = self.unit.blocks.pop() else { return };
        visits.push(self.emit(Op::Visit(link, 0)));
        let end = self.emit(Op::Jump(0));
        self.unit.code.handlers.push(Handler { guarded: start..end, start: end + 1, fault: kept });
        visits.push(self.emit(Op::Visit(link, 0)));
        self.emit(Op::Raise(kept));
        self.land(visits);
        self.branch(&attempt.finalbody);
        self.emit(Op::Resume(link));
        self.land([end]);
    }

    fn try_except(&mut self, attempt: &'a StmtTry) {
        let (fault, start) = (self.temporary(), self.here());
        self.branch(&attempt.body);
        let success = self.emit(Op::Jump(0));
        self.unit.code.handlers.push(Handler { guarded: start..success, start: success + 1, fault });
        let mut ends = Vec::new();
        for ExceptHandler::ExceptHandler(clause) in &attempt.handlers {
            self.at(clause, |compiler| {
                compiler.trace(Op::Line);
                let scratch = compiler.temporary();
                let mismatch = clause.type_.as_ref().map(|class| {
                    compiler.expression(scratch, class);
                    compiler.emit(Op::Matches(scratch, fault, scratch));
                    compiler.emit(Op::JumpIf(false, scratch, 0))
                });
                let name = clause.name.as_ref().map(|name| name.as_str());
                if let Some(name) = name {
                    compiler.emit(Op::Caught(scratch, fault));
                    compiler.store(name, scratch);
                }
                compiler.unit.blocks.push(Block::Handling { fault, name });
                compiler.branch(&clause.body);
                compiler.leave(compiler.unit.blocks.len() - 1, None);
                compiler.unit.blocks.pop();
                ends.push(compiler.emit(Op::Jump(0)));
                compiler.land(mismatch);
            });
        }
        self.emit(Op::Raise(fault));
        self.land([success]);
        self.branch(&attempt.orelse);
        self.land(ends);
    }
}
