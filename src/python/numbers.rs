//! A call that returns any count of numbers.

use super::value::Value;
use super::{Argument, Call, Error, Machine};

impl Machine {
    /// The items of the list or tuple that a call returns, unless one is no number.
    pub fn numbers(&mut self, call: Call, arguments: &[Argument]) -> Result<Option<Vec<Argument>>, Error> {
        self.run_and_read(call, arguments, None, |vm, value| {
            let number = |item: &Value| match *item {
                Value::Int(number) => Some(Argument::Int(number)),
                Value::Float(number) => Some(Argument::Float(number)),
                _ => None,
            };
            Ok(vm.row(value).and_then(|items| items.iter().map(number).collect()))
        })
    }
}
