//! Follows a call into the file's own code, and knows what `pygame` and `math` want of their arguments.

use ruff_python_ast::{Expr, ExprCall};

use super::{Class, Frame, Id, Mark, Routine, Step, Value, Visitor, Walk, last_name};
use crate::sorting::Sorting;

type Keywords<'a> = [(&'a str, Value<'a>)];

impl<'a> Walk<'a, '_> {
    pub(super) fn call(&mut self, call: &'a ExprCall) -> Value<'a> {
        let name = last_name(&call.func).unwrap_or_default();
        let owner = call.func.as_attribute_expr().map(|attribute| &*attribute.value);
        let is_super = owner.and_then(Expr::as_call_expr).is_some_and(|call| last_name(&call.func) == Some("super"));
        let owner = owner.map(|owner| if is_super { self.frame.receiver.clone() } else { self.value(owner) });
        let routine = match &owner {
            _ if is_super => self.frame.class.and_then(|class| self.outline.method(self.outline.parent(class)?, name)),
            Some(Value::Node(id)) => self.method_of(*id, name).or_else(|| self.loose_method(*id, name)),
            Some(Value::Class(class)) => self.outline.method(class, name),
            Some(Value::Unknown) => {
                self.outline.routines.iter().copied().find(|own| own.takes_self() && own.name() == name)
            }
            Some(_) => None,
            None => match self.frame.locals.get(name) {
                Some(Value::Function(definition)) => Some(Routine { definition, class: None }),
                _ => self.outline.function(name),
            },
        };

        let mut arguments = Vec::new();
        if routine.is_some_and(|routine| routine.is_decorated("classmethod"))
            || routine.is_some_and(|routine| routine.takes_self() || routine.is_loose_method())
                && !matches!(owner, Some(Value::Class(_)))
        {
            arguments.extend(owner.clone());
        }
        let wanted =
            routine.map_or(if name.ends_with("Rect") { 4 } else { 2 }, |routine| routine.definition.parameters.len());
        self.read_arguments(&call.arguments.args, wanted, &mut arguments);
        let keywords = call.arguments.keywords.iter();
        let keywords: Vec<_> =
            keywords.filter_map(|word| Some((word.arg.as_deref()?, self.value(&word.value)))).collect();
        match routine {
            Some(routine) => self.enter(routine, arguments, &keywords),
            None => {
                keywords.iter().for_each(|(_, value)| self.mark(value, Mark::Number));
                let name = self.outline.origin(name).filter(|_| owner.is_none()).unwrap_or(name);
                self.library_call(owner.unwrap_or(Value::Module), name, &arguments)
            }
        }
    }

    /// Starred ones share out the places that the others leave.
    fn read_arguments(&mut self, written: &'a [Expr], wanted: usize, arguments: &mut Vec<Value<'a>>) {
        let stars = written.iter().filter(|argument| argument.is_starred_expr()).count();
        let left = wanted.saturating_sub(arguments.len() + written.len() - stars);
        let mut shares = (0..stars).map(|star| (left + star) / stars);
        for argument in written {
            match argument {
                Expr::Starred(starred) => {
                    let (items, share) = (self.value(&starred.value), shares.next().unwrap_or(0));
                    arguments.extend((0..share.min(super::MOST_ITEMS)).map(|index| self.item(&items, index)));
                }
                _ => arguments.push(self.value(argument)),
            }
        }
    }

    pub(super) fn enter(
        &mut self,
        routine: Routine<'a>,
        arguments: Vec<Value<'a>>,
        keywords: &Keywords<'a>,
    ) -> Value<'a> {
        if self.entered.iter().any(|outer| outer.is(routine)) {
            return Value::Unknown;
        }
        let is_inner = matches!(self.frame.locals.get(routine.name()), Some(Value::Function(_)));
        let mut frame = Frame {
            class: routine.class,
            receiver: arguments.first().cloned().unwrap_or_default(),
            locals: if is_inner { self.frame.locals.clone() } else { Default::default() },
            ..Frame::default()
        };
        let mut arguments = arguments.into_iter();
        for parameter in routine.definition.parameters.iter().take(30) {
            let name = parameter.name().as_str();
            let by_keyword = || keywords.iter().find(|(word, _)| *word == name).map(|(_, value)| value.clone());
            let value = arguments.next().or_else(by_keyword).unwrap_or_default();
            self.name(&value, name);
            frame.locals.insert(name, value);
        }
        self.usage.helpers.push(routine);
        self.entered.push(routine);
        let outer = std::mem::replace(&mut self.frame, frame);
        self.visit_body(&routine.definition.body);
        self.entered.pop();
        std::mem::replace(&mut self.frame, outer).returned.unwrap_or_default()
    }

    /// The class that a value is known to have, or is named after.
    pub(super) fn class_of(&self, id: Id) -> Option<Class<'a>> {
        let node = &self.usage.nodes[id];
        let name = node.step.name().or(node.alias);
        let own = || self.usage.routine.class.filter(|_| matches!(name, Some("other" | "drugi" | "annan")));
        node.class.or_else(|| self.outline.namesake(name?)).or_else(own)
    }

    fn method_of(&mut self, id: Id, name: &str) -> Option<Routine<'a>> {
        let is_open = self.usage.nodes[id].class.is_none() && !self.usage.is(id, Mark::Rect);
        // Of several that have the method, one whose objects are not yet in the call is likelier.
        let mut others = if is_open { self.outline.classes.clone() } else { Vec::new() };
        others.order_by_key(|class| self.usage.routine.class.is_some_and(|own| std::ptr::eq(own, *class)));
        let mut classes = self.class_of(id).into_iter().chain(others).take(20);
        let (class, method) = classes.find_map(|class| Some((class, self.outline.method(class, name)?)))?;
        self.usage.nodes[id].class = Some(class);
        self.usage.nodes[id].marks |= Mark::Instance;
        Some(method)
    }

    fn loose_method(&mut self, id: Id, name: &'a str) -> Option<Routine<'a>> {
        let is_entered = |routine: &Routine| self.entered.iter().any(|outer| outer.is(*routine));
        let method = self.outline.function(name).filter(|routine| routine.is_loose_method() && !is_entered(routine))?;
        let known = &mut self.usage.nodes[id].loose_methods;
        known.extend((!known.contains(&name)).then_some(name));
        Some(method)
    }

    fn library_call(&mut self, owner: Value<'a>, name: &'a str, arguments: &[Value<'a>]) -> Value<'a> {
        let is_method = !matches!(owner, Value::Module);
        self.usage.measures_distance |=
            ["dist", "hypot", "sqrt", "pow", "length", "magnitude"].iter().any(|own| name.starts_with(own));
        match (name, arguments) {
            ("Rect" | "FRect", [whole]) => {
                self.mark(whole, Mark::Rect);
                whole.clone()
            }
            ("Rect" | "FRect", [place, size]) => {
                let parts = [self.pair(place), self.pair(size)].concat();
                self.library_call(owner, name, &parts)
            }
            ("Rect" | "FRect", parts @ [_, _, _, _]) => {
                for (part, name) in parts.iter().zip(["x", "y", "width", "height"]) {
                    self.mark(part, Mark::Number);
                    self.name(part, name);
                }
                Value::Items(parts.into())
            }
            ("Vector2", [whole]) => Value::Vector(self.pair(whole).into()),
            ("Vector2", parts @ [_, _]) => {
                parts.iter().for_each(|part| self.mark(part, Mark::Number));
                Value::Vector(parts.into())
            }
            ("dist", points) if !is_method => {
                points.iter().for_each(|point| _ = self.pair(point));
                Value::Unknown
            }
            ("zip", lists) => {
                // Two points, unless the loop goes on to show otherwise.
                Value::Items(
                    [Value::Items(lists.iter().take(2).map(|list| self.pair(list)[0].clone()).collect())].into(),
                )
            }
            ("range", [Value::Literal(2.0)]) => Value::Items([Value::Axis].into()),
            ("enumerate", [items]) => Value::Items([Value::Items([Value::Unknown, self.each(items)].into())].into()),
            ("list" | "tuple" | "reversed" | "int" | "float" | "round", [same]) => {
                self.mark(same, Mark::Number);
                same.clone()
            }
            ("isinstance", [Value::Node(id), Value::Class(class)]) => {
                self.usage.nodes[*id].class.get_or_insert(class);
                self.usage.nodes[*id].marks |= Mark::Instance;
                Value::Truth
            }
            ("colliderect" | "clip" | "contains" | "union", [_] | [_, _]) => {
                arguments.iter().chain([&owner]).for_each(|rect| self.mark(rect, Mark::Rect));
                if name == "colliderect" { Value::Truth } else { Value::Unknown }
            }
            ("collide_rect", sprites) => {
                for sprite in sprites {
                    let rect = self.attribute(sprite.clone(), "rect");
                    self.mark(&rect, Mark::Rect);
                }
                Value::Truth
            }
            ("collidelist" | "collidelistall", [list]) => {
                let each = self.each(list);
                [owner, each].iter().for_each(|rect| self.mark(rect, Mark::Rect));
                Value::Unknown
            }
            ("collidepoint" | "inflate" | "move" | "move_ip" | "clipline", _) if is_method && !arguments.is_empty() => {
                self.mark(&owner, Mark::Rect);
                match arguments {
                    [point] => _ = self.pair(point),
                    numbers => numbers.iter().for_each(|number| self.mark(number, Mark::Number)),
                }
                if name == "move_ip" {
                    self.mark(&owner, Mark::Changed);
                }
                if name == "collidepoint" { Value::Truth } else { Value::Unknown }
            }
            (
                "distance_to"
                | "distance_squared_to"
                | "length"
                | "length_squared"
                | "magnitude"
                | "magnitude_squared"
                | "dot"
                | "normalize",
                _,
            ) if is_method => {
                arguments.iter().chain([&owner]).for_each(|vector| self.mark(vector, Mark::Vector));
                Value::Unknown
            }
            ("copy" | "sprites", []) => owner,
            _ if matches!(owner, Value::Sum(_)) => {
                self.mark(&owner, Mark::Vector);
                self.usage.measures_distance = true;
                Value::Unknown
            }
            ("any" | "all" | "bool", _) => Value::Truth,
            ("print" | "len", _) => Value::Unknown,
            _ => {
                arguments.iter().for_each(|argument| self.mark(argument, Mark::Number));
                if let Value::Node(id) = owner { self.follow(Some(id), Step::Method(name)) } else { Value::Unknown }
            }
        }
    }

    pub(super) fn pair(&mut self, point: &Value<'a>) -> [Value<'a>; 2] {
        [0, 1].map(|index| {
            let part = self.item(point, index);
            self.mark(&part, Mark::Number);
            part
        })
    }
}
