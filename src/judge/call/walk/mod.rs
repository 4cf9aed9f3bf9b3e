//! Reads through a function without running it, and notes how each value that comes from outside is used.

mod calls;
mod expressions;

use std::collections::HashMap;
use std::rc::Rc;

use ruff_python_ast::visitor::{Visitor, walk_stmt};
use ruff_python_ast::{Expr, Stmt, StmtFunctionDef};

use super::outline::{Class, Outline, Routine, last_name};
use super::usage::{Flag, Id, Mark, Step, Usage};
use super::words::{Sense, senses};
use crate::python::Source;

/// Statements and expressions, for one function and all that it calls.
const FUEL: u32 = 3000;
const DEEPEST: u32 = 60;
/// Longer tuples are no shapes.
const MOST_ITEMS: usize = 8;

#[derive(Clone, Default)]
enum Value<'a> {
    #[default]
    Unknown,
    Node(Id),
    /// Of these nodes, which may yet turn out to be vectors.
    Sum(Rc<[Id]>),
    Items(Rc<[Value<'a>]>),
    Vector(Rc<[Value<'a>]>),
    /// An index that is 0 and then 1.
    Axis,
    /// Half of a node.
    Half,
    Truth,
    Literal(f64),
    Class(Class<'a>),
    Function(&'a StmtFunctionDef),
    Module,
}

#[derive(Default)]
struct Frame<'a> {
    class: Option<Class<'a>>,
    receiver: Value<'a>,
    locals: HashMap<&'a str, Value<'a>>,
    globals: Vec<&'a str>,
    returned: Option<Value<'a>>,
}

struct Walk<'a, 'o> {
    outline: &'o Outline<'a>,
    usage: Usage<'a>,
    frame: Frame<'a>,
    /// Attributes and globals that were set before they were read.
    stored: Vec<(Option<Id>, Step<'a>, Value<'a>)>,
    entered: Vec<Routine<'a>>,
    fuel: u32,
    depth: u32,
}

pub fn usage<'a>(outline: &Outline<'a>, routine: Routine<'a>) -> Usage<'a> {
    let mut usage = Walk::through(outline, routine).usage;
    usage.complete();
    usage
}

/// Of statements at the top level, where every name is a global. Absent if they call none of the file's functions.
pub fn frame<'a>(outline: &Outline<'a>, steps: &'a Source) -> Option<Usage<'a>> {
    let mut walk = Walk::new(outline, *outline.routines.first()?, Vec::new());
    walk.frame.globals = steps.text().split(|sign: char| !sign.is_alphanumeric() && sign != '_').collect();
    walk.visit_body(steps.statements());
    walk.usage.complete();
    (walk.usage.routine, walk.usage.frame) = (*walk.usage.helpers.first()?, Some(steps.text()));
    Some(walk.usage)
}

/// Each attribute that a constructor sets straight from parameters, with those: one, or the parts of a `Rect` or a pair.
pub fn stored_parameters<'a>(outline: &Outline<'a>, constructor: Routine<'a>) -> Vec<(&'a str, Vec<&'a str>)> {
    let Walk { usage, stored, .. } = Walk::through(outline, constructor);
    let parameter = |value: &Value| match value {
        Value::Node(id) if let Step::Parameter(name) = usage.nodes[*id].step => Some(name),
        _ => None,
    };
    let parameters = |value: &Value| match value {
        Value::Items(parts) | Value::Vector(parts) => parts.iter().map(parameter).collect(),
        single => Some(vec![parameter(single)?]),
    };
    let own = stored.iter().filter(|(owner, ..)| *owner == Some(0));
    own.filter_map(|(_, step, value)| Some((step.name()?, parameters(value)?))).collect()
}

impl<'a, 'o> Walk<'a, 'o> {
    fn new(outline: &'o Outline<'a>, routine: Routine<'a>, entered: Vec<Routine<'a>>) -> Self {
        let usage = Usage::new(routine);
        Self { outline, usage, frame: Frame::default(), stored: Vec::new(), entered, fuel: FUEL, depth: 0 }
    }

    fn through(outline: &'o Outline<'a>, routine: Routine<'a>) -> Self {
        let mut walk = Self::new(outline, routine, vec![routine]);
        let mut parameters = routine.definition.parameters.iter_non_variadic_params();
        if let Some(class) = routine.class.filter(|_| routine.is_decorated("classmethod")) {
            walk.frame.locals.extend(parameters.next().map(|first| (first.name().as_str(), Value::Class(class))));
        }
        for parameter in parameters {
            let Some(id) = walk.usage.reach(None, Step::Parameter(parameter.name())) else { break };
            let node = &mut walk.usage.nodes[id];
            if parameter.default.is_some() {
                node.marks |= Mark::Optional;
            }
            if id == 0 && routine.takes_self() {
                (node.class, node.marks) = (routine.class, Mark::Instance.into());
                walk.frame.receiver = Value::Node(id);
            } else {
                walk.note_type(id, parameter.annotation().and_then(last_name));
            }
            walk.frame.locals.insert(parameter.name(), Value::Node(id));
        }
        walk.frame.class = routine.class;
        walk.visit_body(&routine.definition.body);
        walk.usage.returns_tuple = matches!(walk.frame.returned, Some(Value::Items(_)));
        walk.usage.returns_value = walk.frame.returned.is_some();
        walk.usage.returns_truth = walk.frame.returned.as_ref().is_some_and(Value::is_truth);
        walk
    }

    fn note_type(&mut self, id: Id, name: Option<&str>) {
        let node = &mut self.usage.nodes[id];
        node.class = name.and_then(|name| self.outline.class(name));
        match name {
            _ if node.class.is_some() => {}
            Some("Rect" | "FRect") => node.marks |= Mark::Rect,
            Some("Vector2") => node.marks |= Mark::Vector,
            _ => {}
        }
    }

    /// Does one more piece of the walk, if there is fuel and room for it.
    fn deeper<T: Default>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        if self.fuel == 0 || self.depth >= DEEPEST {
            return T::default();
        }
        (self.fuel, self.depth) = (self.fuel - 1, self.depth + 1);
        let result = work(self);
        self.depth -= 1;
        result
    }

    fn mark(&mut self, value: &Value, mark: Mark) {
        value.nodes().iter().for_each(|id| self.usage.nodes[*id].marks |= mark);
    }

    fn name(&mut self, value: &Value, name: &'a str) {
        match value {
            Value::Node(id) => _ = self.usage.nodes[*id].alias.get_or_insert(name),
            Value::Literal(number) => self.usage.literals.push((*number, Some(name))),
            Value::Sum(_) if senses(name).contains(Sense::Middle) => self.mark(value, Mark::Offset),
            _ => {}
        }
    }

    fn assign(&mut self, target: &'a Expr, value: Value<'a>) {
        match target {
            Expr::Name(name) if self.frame.globals.contains(&name.id.as_str()) => {
                self.store(None, Step::Global(&name.id), value);
            }
            Expr::Name(name) => {
                self.name(&value, &name.id);
                self.frame.locals.insert(&name.id, value);
            }
            Expr::Tuple(tuple) => self.unpack(&tuple.elts, &value),
            Expr::List(list) => self.unpack(&list.elts, &value),
            Expr::Attribute(attribute) => {
                if let Value::Node(owner) = self.value(&attribute.value) {
                    self.store(Some(owner), Step::Attribute(&attribute.attr), value);
                }
            }
            _ => {
                let place = self.value(target);
                self.mark(&place, Mark::Changed);
            }
        }
    }

    fn note_flag(&mut self, target: &'a Expr, value: bool) {
        let (owner, name) = match target {
            Expr::Name(name) if self.frame.globals.contains(&name.id.as_str()) => (None, name.id.as_str()),
            Expr::Attribute(attribute) => match self.value(&attribute.value) {
                Value::Node(id) if self.usage.nodes[id].parent.is_none() => (Some(id), attribute.attr.as_str()),
                _ => return,
            },
            _ => return,
        };
        self.usage.flags.push(Flag { owner, name, value });
    }

    fn unpack(&mut self, targets: &'a [Expr], value: &Value<'a>) {
        for (index, target) in targets.iter().enumerate() {
            let item = self.item(value, index);
            self.deeper(|walk| walk.assign(target, item));
        }
    }

    fn store(&mut self, owner: Option<Id>, step: Step<'a>, value: Value<'a>) {
        self.usage.has_effects = true;
        match self.usage.find(owner, step) {
            Some(id) => self.usage.nodes[id].marks |= Mark::Changed,
            None => self.stored.push((owner, step, value)),
        }
    }

    fn statement(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::Assign(assignment) => {
                let value = self.value(&assignment.value);
                for target in &assignment.targets {
                    if let Expr::BooleanLiteral(flag) = &*assignment.value {
                        self.note_flag(target, flag.value);
                    }
                    self.assign(target, value.clone());
                }
            }
            Stmt::AnnAssign(assignment) => {
                if let Some(value) = &assignment.value {
                    let value = self.value(value);
                    self.assign(&assignment.target, value);
                }
            }
            Stmt::AugAssign(assignment) => {
                let target = self.value(&assignment.target);
                let is_local =
                    assignment.target.as_name_expr().is_some_and(|name| self.frame.locals.contains_key(&*name.id));
                self.usage.has_effects |= !is_local;
                self.mark(&target, if is_local { Mark::Number } else { Mark::Changed });
                self.visit_expr(&assignment.value);
            }
            Stmt::Return(result) => {
                let value = result.value.as_ref().filter(|value| !value.is_none_literal_expr());
                // A "False" in quotes is a slip, since it counts as true.
                let text = value.and_then(|value| Some(value.as_string_literal_expr()?.value.to_str()));
                self.usage.texts.extend(text.filter(|text| !text.eq_ignore_ascii_case("false")));
                if let Some(value) = value.map(|value| self.value(value)) {
                    self.frame.returned = Some(self.frame.returned.take().unwrap_or_default().or(value));
                }
            }
            Stmt::If(choice) => {
                let others = choice.elif_else_clauses.iter().map(|clause| (clause.test.as_ref(), &clause.body));
                for (test, body) in std::iter::once((Some(&*choice.test), &choice.body)).chain(others) {
                    test.into_iter().for_each(|test| _ = self.used(test, Mark::Truth));
                    self.visit_body(body);
                }
            }
            Stmt::For(repeat) => {
                let items = match self.value(&repeat.iter) {
                    Value::Items(items) if items.iter().all(|item| matches!(item, Value::Node(_))) => items,
                    other => [self.each(&other)].into(),
                };
                for item in items.iter() {
                    self.assign(&repeat.target, item.clone());
                    self.visit_body(&repeat.body);
                }
                self.visit_body(&repeat.orelse);
            }
            Stmt::Global(declared) => {
                self.frame.globals.extend(declared.names.iter().take(50).map(|name| name.as_str()))
            }
            Stmt::FunctionDef(inner) => _ = self.frame.locals.insert(&inner.name, Value::Function(inner)),
            Stmt::Expr(statement) => {
                let call = statement.value.as_call_expr();
                self.usage.has_effects |= call.is_some_and(|call| last_name(&call.func) != Some("print"));
                self.value(&statement.value);
            }
            Stmt::ClassDef(_) => {}
            _ => walk_stmt(self, statement),
        }
    }
}

/// Wherever no case says otherwise, a value is taken to be used as a number.
impl<'a> Visitor<'a> for Walk<'a, '_> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        self.deeper(|walk| walk.statement(statement));
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        self.used(expression, Mark::Number);
    }
}

impl Value<'_> {
    fn nodes(&self) -> &[Id] {
        match self {
            Self::Node(id) => std::slice::from_ref(id),
            Self::Sum(ids) => ids,
            _ => &[],
        }
    }

    fn is_truth(&self) -> bool {
        match self {
            Self::Items(items) => matches!(items.first(), Some(Self::Truth)),
            Self::Literal(number) => *number == 1.0,
            other => matches!(other, Self::Truth),
        }
    }

    /// Of two that it may be, the one that says more.
    fn or(self, other: Self) -> Self {
        if other.is_truth() || matches!(self, Self::Unknown) { other } else { self }
    }
}
