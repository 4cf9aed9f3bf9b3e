//! Values that are written out: numbers, strings, f-strings and containers.

use num_bigint::BigInt;
use ruff_python_ast::{
    ConversionFlag, Expr, ExprDict, ExprFString, ExprSlice, FStringPart, InterpolatedStringElement, Number, UnaryOp,
};

use super::Compiler;
use crate::python::budget;
use crate::python::program::{Op, Register, RowKind};
use crate::python::value::{Type, Value};

/// A longer row is built item by item, to keep frames small.
const LONGEST_IN_REGISTERS: usize = 16;
const MOST_NAMES_IN_A_STRING: usize = 16;

impl<'a> Compiler<'a> {
    pub(super) fn literal(&mut self, expression: &Expr) -> Option<Value> {
        Some(match expression {
            Expr::NoneLiteral(_) => Value::None,
            Expr::BooleanLiteral(truth) => Value::Bool(truth.value),
            Expr::EllipsisLiteral(_) => Value::Opaque { name: self.intern("..."), is_pygames: false },
            Expr::NumberLiteral(number) => match &number.value {
                Number::Int(whole) => whole.as_i64().map(Value::Int).or_else(|| self.big(&whole.to_string()))?,
                Number::Float(number) => Value::Float(*number),
                Number::Complex { .. } => return None,
            },
            Expr::UnaryOp(unary) if unary.op == UnaryOp::USub && unary.operand.is_number_literal_expr() => {
                match self.literal(&unary.operand)? {
                    Value::Int(number) => Value::Int(-number),
                    Value::Float(number) => Value::Float(-number),
                    _ => return None,
                }
            }
            Expr::StringLiteral(text) => {
                let text = text.value.to_str();
                // No name can be added during a run, and `namedtuple` and `getattr` take theirs from strings.
                let words =
                    text.split([' ', ',']).filter(|word| word.starts_with(|c: char| c.is_alphabetic() || c == '_'));
                words.take(MOST_NAMES_IN_A_STRING).for_each(|word| _ = self.intern(word));
                self.text(text)
            }
            _ => return None,
        })
    }

    fn big(&mut self, written: &str) -> Option<Value> {
        let written = written.replace('_', "").to_lowercase();
        let prefixed =
            [("0x", 16), ("0o", 8), ("0b", 2)].map(|(prefix, radix)| Some((written.strip_prefix(prefix)?, radix)));
        let (digits, radix) = prefixed.into_iter().flatten().next().unwrap_or((&written, 10));
        let number = (digits.len() as u64 <= budget::BITS).then(|| BigInt::parse_bytes(digits.as_bytes(), radix))??;
        (number.bits() <= budget::BITS).then(|| Value::Big(self.heap.bigs.add(number)))
    }

    fn text(&mut self, text: &str) -> Value {
        Value::Text(self.heap.texts.add(text.to_owned()))
    }

    pub(super) fn row(&mut self, kind: RowKind, to: Register, items: &'a [Expr]) {
        if items.len() <= LONGEST_IN_REGISTERS && !items.iter().any(Expr::is_starred_expr) {
            let first = self.consecutive(items);
            self.emit(Op::Row(kind, to, first, items.len() as u32));
            return;
        }
        let (list, value) = (self.temporary(), self.temporary());
        self.emit(Op::Row(RowKind::List, list, 0, 0));
        for item in items {
            let starred = item.as_starred_expr();
            self.expression(value, starred.map_or(item, |starred| &starred.value));
            self.emit(if starred.is_some() { Op::Extend(list, value) } else { Op::Append(list, value) });
        }
        self.emit(if matches!(kind, RowKind::Tuple) { Op::Convert(Type::Tuple, to, list) } else { Op::Move(to, list) });
    }

    pub(super) fn dict(&mut self, to: Register, dict: &'a ExprDict) {
        let whole = self.scratch(to);
        self.emit(Op::NewDict(whole));
        for item in &dict.items {
            self.at(dict, |compiler| {
                let (key, value) = (item.key.as_ref().map(|key| compiler.operand(key)), compiler.operand(&item.value));
                compiler.emit(key.map_or(Op::Update(whole, value), |key| Op::SetItem(whole, key, value)));
            });
        }
        self.copy(to, whole);
    }

    pub(super) fn slice(&mut self, to: Register, slice: &'a ExprSlice) {
        let first = self.temporaries(3);
        for (register, part) in (first..).zip([&slice.lower, &slice.upper, &slice.step]) {
            match part {
                Some(part) => self.expression(register, part),
                None => self.constant_into(register, Value::None),
            }
        }
        self.emit(Op::Row(RowKind::Slice, to, first, 3));
    }

    pub(super) fn formatted(&mut self, to: Register, text: &'a ExprFString) {
        self.joined(to, |compiler, pieces| {
            for part in &text.value {
                match part {
                    FStringPart::Literal(literal) => compiler.piece(pieces, &literal.value),
                    FStringPart::FString(inner) => compiler.elements(pieces, &inner.elements),
                }
            }
        });
    }

    fn joined(&mut self, to: Register, fill: impl FnOnce(&mut Self, Register)) {
        let pieces = self.temporary();
        self.emit(Op::Row(RowKind::List, pieces, 0, 0));
        fill(self, pieces);
        self.emit(Op::Join(to, pieces));
    }

    fn piece(&mut self, pieces: Register, text: &str) {
        let text = self.text(text);
        let piece = self.constant(text);
        self.emit(Op::Append(pieces, piece));
    }

    fn elements(&mut self, pieces: Register, elements: &'a [InterpolatedStringElement]) {
        for element in elements {
            let field = match element {
                InterpolatedStringElement::Interpolation(field) => field,
                InterpolatedStringElement::Literal(literal) => {
                    self.piece(pieces, &literal.value);
                    continue;
                }
            };
            let mut conversion = field.conversion;
            if let Some(label) = &field.debug_text {
                self.piece(pieces, label.as_str());
                if conversion == ConversionFlag::None && field.format_spec.is_none() {
                    conversion = ConversionFlag::Repr;
                }
            }
            let (value, spec) = (self.operand(&field.expression), self.temporary());
            match &field.format_spec {
                Some(inner) => self.joined(spec, |compiler, pieces| compiler.elements(pieces, &inner.elements)),
                None => self.constant_into(spec, Value::None),
            }
            self.emit(Op::Format(conversion, spec, value, spec));
            self.emit(Op::Append(pieces, spec));
        }
    }
}
