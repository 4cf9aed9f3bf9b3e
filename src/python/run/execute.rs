//! The interpreter's loop. `shortcuts` does the common cases of the common operations, and `steps` all the rest.

use super::Vm;
use crate::python::error::{ErrorKind, Fault, Outcome};
use crate::python::program::{Address, Code, Handler, Op};
use crate::python::value::Value;

/// Where a frame has got to.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub code: &'a Code,
    pub base: usize,
    pub next: usize,
}

impl<'a> Vm<'a> {
    /// Runs top-level code or a call, whose arguments are at the bottom of the stack.
    pub fn start(&mut self, code: u32, given: usize) -> Outcome {
        let code = &self.program.codes[code as usize];
        self.reserve(code.registers)?;
        self.stack[given.min(code.locals)..code.locals].fill(Value::Unset);
        self.enter(code, 0, 0)
    }

    /// Runs a frame that has been filled in, until it returns or yields.
    #[inline(always)]
    pub(super) fn enter(&mut self, code: &'a Code, base: usize, start: Address) -> Outcome {
        self.spend(code.steps)?;
        let top = std::mem::replace(&mut self.top, base + code.registers);
        let outcome = self.nested(|vm| vm.execute(Place { code, base, next: start as usize }));
        self.top = top;
        if let Some(recorder) = &mut self.recorder {
            recorder.leave(self.depth + 1);
        }
        outcome
    }

    #[inline(never)]
    fn execute(&mut self, mut place: Place<'a>) -> Outcome {
        // Plain calls of the program's functions are made here, without recursion.
        let mut callers = Vec::new();
        loop {
            place = self.take_shortcuts(place, &mut callers);
            let Place { code, base, next } = place;
            self.top = base + code.registers;
            let done = match code.ops[next] {
                Op::Return(value) => return Ok(self.stack[base + value as usize]),
                Op::Yield(value) => {
                    self.paused_at = Some(next as Address + 1);
                    return Ok(self.stack[base + value as usize]);
                }
                Op::Call { to, callee, count, has_receiver } => self
                    .call_in_place(base + callee as usize, count as usize, has_receiver)
                    .map(|value| self.stack[base + to as usize] = value)
                    .map(|()| None),
                _ => self.step(code, base, next),
            };
            match done {
                Ok(None) => place.next += 1,
                Ok(Some(address)) => place.next = address as usize,
                Err(fault) => place = self.unwind(fault, place, &mut callers)?,
            }
        }
    }

    /// Finds the handler for a fault, in the frame or in its callers.
    #[cold]
    #[inline(never)]
    fn unwind(
        &mut self,
        mut fault: Box<Fault>,
        mut place: Place<'a>,
        callers: &mut Vec<Place<'a>>,
    ) -> Outcome<Place<'a>> {
        loop {
            let Place { code, base, next } = place;
            fault.error.line = fault.error.line.or(Some(code.lines[next]).filter(|line| *line > 0));
            let is_catchable = fault.error.kind == ErrorKind::Raised && !fault.class.is_unset();
            let guards = |handler: &&Handler| is_catchable && handler.guarded.contains(&(next as Address));
            if let Some(handler) = code.handlers.iter().find(guards) {
                match self
                    .add(|heap| &mut heap.faults, *fault)
                    .and_then(|id| self.spend(100 + code.handlers.len()).map(|()| id))
                {
                    Ok(id) => {
                        self.stack[base + handler.fault as usize] = Value::Fault(id);
                        return Ok(Place { next: handler.start as usize, ..place });
                    }
                    Err(exhaustion) => fault = exhaustion,
                }
                continue;
            }
            let Some(caller) = callers.pop() else { return Err(fault) };
            (place, self.depth) = (caller, self.depth - 1);
        }
    }
}
