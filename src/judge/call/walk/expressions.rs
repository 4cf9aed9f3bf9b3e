//! What an expression is made from.

use ruff_python_ast::visitor::{Visitor, walk_expr};
use ruff_python_ast::{Comprehension, Expr, ExprBinOp, Number, Operator, UnaryOp};
use ruff_text_size::Ranged;

use super::{Id, MOST_ITEMS, Mark, Step, Value, Walk};

impl<'a> Walk<'a, '_> {
    pub(super) fn value(&mut self, expression: &'a Expr) -> Value<'a> {
        self.deeper(|walk| walk.expression(expression))
    }

    pub(super) fn used(&mut self, expression: &'a Expr, mark: Mark) -> Value<'a> {
        let value = self.value(expression);
        self.mark(&value, mark);
        value
    }

    fn expression(&mut self, expression: &'a Expr) -> Value<'a> {
        match expression {
            Expr::Name(name) => self.variable(&name.id),
            Expr::Attribute(attribute) => {
                let owner = self.value(&attribute.value);
                self.attribute(owner, &attribute.attr)
            }
            Expr::Subscript(subscript) => {
                let owner = self.value(&subscript.value);
                self.subscript(owner, &subscript.slice)
            }
            Expr::Call(call) => self.call(call),
            Expr::Tuple(tuple) => self.items(&tuple.elts),
            Expr::List(list) => self.items(&list.elts),
            Expr::BinOp(operation) => self.arithmetic(operation),
            Expr::BooleanLiteral(_) => Value::Truth,
            Expr::NumberLiteral(literal) => number(&literal.value).map_or(Value::Unknown, |number| {
                self.usage.literals.push((number, None));
                Value::Literal(number)
            }),
            Expr::Compare(comparison) if comparison.comparators.iter().all(Expr::is_boolean_literal_expr) => {
                self.used(&comparison.left, Mark::Truth);
                Value::Truth
            }
            Expr::Compare(_) => {
                walk_expr(self, expression);
                Value::Truth
            }
            Expr::UnaryOp(operation) if operation.op == UnaryOp::Not => {
                self.used(&operation.operand, Mark::Truth);
                Value::Truth
            }
            Expr::BoolOp(operation) => {
                operation.values.iter().fold(Value::Unknown, |value, next| value.or(self.used(next, Mark::Truth)))
            }
            Expr::If(choice) => {
                self.used(&choice.test, Mark::Truth);
                self.used(&choice.body, Mark::Number).or(self.used(&choice.orelse, Mark::Number))
            }
            Expr::Named(named) => {
                let value = self.value(&named.value);
                self.assign(&named.target, value.clone());
                value
            }
            Expr::Generator(each) => self.comprehension(&each.elt, &each.generators),
            Expr::ListComp(each) => self.comprehension(&each.elt, &each.generators),
            Expr::Lambda(lambda) => {
                let outer = self.frame.locals.clone();
                let parameters = lambda.parameters.iter().flat_map(|parameters| parameters.iter());
                self.frame.locals.extend(parameters.map(|parameter| (parameter.name().as_str(), Value::Unknown)));
                self.visit_expr(&lambda.body);
                self.frame.locals = outer;
                Value::Unknown
            }
            _ => {
                walk_expr(self, expression);
                Value::Unknown
            }
        }
    }

    fn variable(&mut self, name: &'a str) -> Value<'a> {
        if let Some(value) = self.frame.locals.get(name) {
            return value.clone();
        } else if let Some(class) = self.outline.class(name) {
            return Value::Class(class);
        } else if self.outline.is_module(name)
            || matches!(name, "Rect" | "Vector2" | "int" | "float" | "tuple" | "list")
        {
            return Value::Module;
        }
        let is_new = self.usage.find(None, Step::Global(name)).is_none();
        let value = self.follow(None, Step::Global(name));
        if let (Value::Node(id), true) = (&value, is_new) {
            self.note_type(*id, self.outline.origin(name));
        }
        value
    }

    pub(super) fn follow(&mut self, owner: Option<Id>, step: Step<'a>) -> Value<'a> {
        match self.stored.iter().rfind(|(own, stored, _)| (*own, *stored) == (owner, step)) {
            Some((.., value)) => value.clone(),
            None => self.usage.reach(owner, step).map_or(Value::Unknown, Value::Node),
        }
    }

    pub(super) fn attribute(&mut self, owner: Value<'a>, name: &'a str) -> Value<'a> {
        match owner {
            Value::Node(id) => {
                let class = self.class_of(id);
                if let Some(property) = class.and_then(|class| self.outline.method(class, name)) {
                    self.usage.nodes[id].class = class;
                    self.mark(&owner, Mark::Instance);
                    return self.enter(property, vec![owner], &[]);
                }
                let value = self.follow(Some(id), Step::Attribute(name));
                if class.is_some_and(|class| self.outline.has_constant(class, name)) {
                    self.usage.nodes[id].class = class;
                    self.mark(&owner, Mark::Instance);
                    self.mark(&value, Mark::Optional);
                }
                value
            }
            Value::Class(class) => match self.usage.reach(None, Step::Global(&class.name)) {
                Some(id) => self.follow(Some(id), Step::Attribute(name)),
                None => Value::Unknown,
            },
            Value::Sum(_) | Value::Vector(_) if matches!(name, "x" | "y") => {
                self.item(&owner, usize::from(name == "y"))
            }
            Value::Module => Value::Module,
            _ => Value::Unknown,
        }
    }

    fn subscript(&mut self, owner: Value<'a>, index: &'a Expr) -> Value<'a> {
        match (index, &owner) {
            (Expr::NumberLiteral(literal), _) if let Some(at) = number(&literal.value) => {
                self.item(&owner, at as usize)
            }
            (Expr::StringLiteral(key), Value::Node(id)) => self.follow(Some(*id), Step::Key(key.value.to_str())),
            (Expr::Slice(slice), _) => {
                let end =
                    |end: &Option<Box<Expr>>| Some(number(&end.as_ref()?.as_number_literal_expr()?.value)? as usize);
                match (end(&slice.lower).unwrap_or(0), end(&slice.upper)) {
                    (0, None) => owner,
                    (from, to) => {
                        let range = from..to.unwrap_or(from.saturating_add(2)).min(MOST_ITEMS);
                        Value::Items(range.map(|at| self.item(&owner, at)).collect())
                    }
                }
            }
            _ if matches!(self.value(index), Value::Axis) => self.pair(&owner)[0].clone(),
            _ => self.each(&owner),
        }
    }

    pub(super) fn item(&mut self, owner: &Value<'a>, index: usize) -> Value<'a> {
        match owner {
            Value::Node(id) if index < MOST_ITEMS => self.follow(Some(*id), Step::Index(index)),
            Value::Items(items) | Value::Vector(items) => items.get(index).cloned().unwrap_or_default(),
            Value::Sum(_) => {
                self.mark(owner, Mark::Vector);
                Value::Unknown
            }
            _ => Value::Unknown,
        }
    }

    pub(super) fn each(&mut self, items: &Value<'a>) -> Value<'a> {
        match items {
            Value::Node(id) => self.follow(Some(*id), Step::Each),
            Value::Items(items) => items.first().cloned().unwrap_or_default(),
            _ => Value::Unknown,
        }
    }

    fn items(&mut self, items: &'a [Expr]) -> Value<'a> {
        let values: Vec<_> = items.iter().map(|item| self.used(item, Mark::Number)).collect();
        Value::Items(values.into_iter().take(MOST_ITEMS).collect())
    }

    fn arithmetic(&mut self, operation: &'a ExprBinOp) -> Value<'a> {
        let sides = [&operation.left, &operation.right].map(|side| self.used(side, Mark::Number));
        let text = |side: &Expr| self.outline.text(side.range());
        let is_square = operation.op == Operator::Mult && text(&operation.left) == text(&operation.right);
        self.usage.measures_distance |= is_square || operation.op == Operator::Pow;
        match (operation.op, &sides) {
            (Operator::Div | Operator::FloorDiv, [Value::Node(_), Value::Literal(2.0)])
            | (Operator::Mult, [Value::Node(_), Value::Literal(0.5)] | [Value::Literal(0.5), Value::Node(_)]) => {
                return Value::Half;
            }
            (Operator::Sub, [centre @ Value::Node(_), Value::Half]) => self.mark(centre, Mark::Centre),
            (Operator::Add | Operator::Sub, _) => {}
            _ => return Value::Unknown,
        }
        let sum = Value::Sum(sides.iter().flat_map(Value::nodes).copied().take(MOST_ITEMS).collect());
        if sides.iter().any(|side| matches!(side, Value::Vector(_))) {
            self.mark(&sum, Mark::Vector);
            return Value::Vector([].into());
        }
        sum
    }

    fn comprehension(&mut self, item: &'a Expr, loops: &'a [Comprehension]) -> Value<'a> {
        for each in loops {
            let items = self.value(&each.iter);
            let item = self.each(&items);
            self.assign(&each.target, item);
            each.ifs.iter().for_each(|test| _ = self.used(test, Mark::Truth));
        }
        Value::Items([self.used(item, Mark::Number)].into())
    }
}

fn number(literal: &Number) -> Option<f64> {
    match literal {
        Number::Int(whole) => whole.as_i32().map(f64::from),
        Number::Float(number) => Some(*number),
        Number::Complex { .. } => None,
    }
}
