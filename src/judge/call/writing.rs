//! Writes a call as a pupil would, once the slots have their values.

use std::collections::HashMap;

use super::outline::{Class, Outline};
use super::slots::Slot;
use super::usage::{Id, Mark, Step, Usage};
use super::walk::stored_parameters;
use super::words::Sense;
use crate::python::Global;

/// Wider and taller than any scene that is kept on screen.
const SCREEN_SIZE: &str = "2000";

#[derive(Clone)]
pub struct Writer<'w> {
    outline: &'w Outline<'w>,
    usage: &'w Usage<'w>,
    /// The test's, which hide globals of the same name.
    names: &'w [&'w str],
    values: HashMap<Id, String>,
    /// For slots that have nothing to do with the shapes, should their owners be written.
    spares: HashMap<Id, &'static str>,
    /// A constructor reads better than `like`, but may do more than store its arguments.
    pub uses_constructors: bool,
}

impl<'w> Writer<'w> {
    pub fn new(outline: &'w Outline<'w>, usage: &'w Usage<'w>, names: &'w [&'w str]) -> Self {
        Self { outline, usage, names, values: HashMap::new(), spares: HashMap::new(), uses_constructors: false }
    }

    pub fn give(&mut self, id: Id, value: String) {
        self.values.insert(id, value);
    }

    pub fn spare(&mut self, slot: &Slot) {
        let (is, node) = (|mark| self.usage.is(slot.id, mark), &self.usage.nodes[slot.id]);
        let is_near_root = node.parent.is_none() || matches!(node.step, Step::Method(_));
        let value = match () {
            _ if is(Mark::Optional) || slot.global.is_some_and(|global| global != Global::Missing) && is_near_root => {
                return;
            }
            _ if is(Mark::Number) && slot.global.is_some() => return,
            _ if is(Mark::Number) && slot.kind.contains(Sense::Screen) => SCREEN_SIZE,
            _ if slot.role.contains(Sense::Speed) => "1",
            _ if is(Mark::Truth) && slot.kind.contains(Sense::Alive) => "True",
            _ if is(Mark::Truth) => "False",
            _ if is(Mark::Changed) || is(Mark::Number) => "0",
            _ => "None",
        };
        self.spares.insert(slot.id, value);
    }

    /// The statements that set globals.
    pub fn settings(&self) -> Vec<String> {
        let setting = |id: Id| {
            let Step::Global(name) = self.usage.nodes[id].step else { return None };
            let is_flag = self.spares.contains_key(&id) && !self.usage.nodes[id].marks.is_empty();
            // A sound is only played, so anything that has the method will do.
            let mut steps = self.usage.steps_from(id).peekable();
            let is_called =
                |(step, child): (Step, Id)| matches!(step, Step::Method(_)) && self.spares.get(&child) == Some(&"None");
            let is_sound = steps.peek().is_some() && steps.all(is_called);
            (self.holds_value(id) || is_flag || is_sound).then_some(())?;
            Some(format!("{} = {}", self.global(name), self.node(id)?))
        };
        self.usage.roots().filter_map(setting).collect()
    }

    pub fn global(&self, name: &str) -> String {
        if self.names.contains(&name) { format!("my.{name}") } else { name.into() }
    }

    pub fn invocation(&self) -> String {
        if let Some(steps) = self.usage.frame {
            return steps.into();
        }
        let routine = self.usage.routine;
        let (mut arguments, mut is_by_name) = (Vec::new(), false);
        for id in self.usage.roots() {
            let Step::Parameter(name) = self.usage.nodes[id].step else { continue };
            is_by_name |= routine.definition.parameters.kwonlyargs.iter().any(|parameter| parameter.name() == name);
            if self.usage.is(id, Mark::Optional) && !self.holds_value(id) {
                is_by_name = true;
            } else {
                let value = self.node(id).unwrap_or_else(|| "None".into());
                arguments.push(if is_by_name { format!("{name}={value}") } else { value });
            }
        }
        let owner = match routine.class {
            Some(_) if routine.takes_self() && !arguments.is_empty() => arguments.remove(0) + ".",
            Some(class) => format!("{}.", class.name),
            None => String::new(),
        };
        format!("{owner}{}({})", routine.name(), arguments.join(", "))
    }

    fn holds_value(&self, id: Id) -> bool {
        self.values.keys().any(|filled| self.usage.path(*filled).any(|owner| owner == id))
    }

    pub fn node(&self, id: Id) -> Option<String> {
        let node = &self.usage.nodes[id];
        if let Some(value) = self.values.get(&id) {
            return Some(value.clone());
        }
        let Some((first, _)) = self.usage.steps_from(id).next() else {
            let class = node.class.filter(|_| self.usage.is(id, Mark::Instance));
            return class
                .map(|class| self.object(id, Some(class)))
                .or(self.spares.get(&id).map(|spare| spare.to_string()));
        };
        let items = || self.usage.steps_from(id).map(|(step, child)| (step, self.node(child).unwrap_or("None".into())));
        let values = || items().map(|(_, value)| value).collect::<Vec<_>>().join(", ");
        Some(match first {
            _ if self.usage.is(id, Mark::Vector) => format!("{}({})", self.outline.vector_class(), values()),
            Step::Index(_) if node.children.iter().all(|child| !self.usage.is(*child, Mark::Changed)) => {
                format!("({}{})", values(), if node.children.len() == 1 { "," } else { "" })
            }
            Step::Index(_) | Step::Each => format!("[{}]", values()),
            Step::Key(_) => {
                let entries = items().filter_map(|(step, value)| Some(format!("{:?}: {value}", step.name()?)));
                format!("{{{}}}", entries.collect::<Vec<_>>().join(", "))
            }
            _ => self.object(id, node.class.or_else(|| self.outline.namesake(node.step.name().or(node.alias)?))),
        })
    }

    fn object(&self, id: Id, class: Option<Class<'w>>) -> String {
        let attribute = |(step, child): (Step<'w>, Id)| match step {
            Step::Attribute(name) => Some((name, self.node(child)?)),
            Step::Method(name) => Some((name, format!("lambda *_: {}", self.node(child)?))),
            _ => None,
        };
        let attributes: Vec<_> = self.usage.steps_from(id).filter_map(attribute).collect();
        let class_if_needed = class.filter(|_| self.usage.is(id, Mark::Instance)).map(|class| class.name.as_str());
        let keywords = attributes.iter().map(|(name, value)| match class_if_needed {
            Some(class) if name.starts_with("__") => format!("_{class}{name}={value}"),
            _ => format!("{name}={value}"),
        });
        let loose = &self.usage.nodes[id].loose_methods;
        let methods = loose.iter().map(|name| format!("{name}=lambda *rest: {name}(object_{id}, *rest)"));
        let keywords: Vec<_> = class_if_needed.map(String::from).into_iter().chain(keywords).chain(methods).collect();
        let object =
            format!("{}({})", if class_if_needed.is_some() { "like" } else { "SimpleNamespace" }, keywords.join(", "));
        let built = class.filter(|_| self.uses_constructors).and_then(|class| self.constructed(class, &attributes));
        built.unwrap_or(if loose.is_empty() { object } else { format!("(object_{id} := {object})") })
    }

    /// If every parameter that the constructor needs ends up in one of these attributes.
    fn constructed(&self, class: Class<'w>, attributes: &[(&str, String)]) -> Option<String> {
        let (stored, parameters): (_, Vec<_>) = match self.outline.method(class, "__init__") {
            Some(constructor) => {
                let parameters = constructor.definition.parameters.iter_non_variadic_params().skip(1);
                let parameters = parameters.map(|parameter| (parameter.name().as_str(), parameter.default.is_some()));
                (stored_parameters(self.outline, constructor), parameters.collect())
            }
            None => {
                let fields = class.body.iter().filter_map(|statement| statement.as_ann_assign_stmt());
                let fields =
                    fields.filter_map(|field| Some((field.target.as_name_expr()?.id.as_str(), field.value.is_some())));
                fields.map(|field| ((field.0, vec![field.0]), field)).unzip()
            }
        };
        let argument = |parameter: &str| {
            stored.iter().find_map(|(attribute, sources)| {
                let (_, value) = attributes.iter().find(|(name, _)| name == attribute)?;
                let index = sources.iter().position(|source| *source == parameter)?;
                if sources.len() == 1 {
                    Some(value.as_str())
                } else {
                    value.split_once('(')?.1.strip_suffix(')')?.split(", ").nth(index)
                }
            })
        };
        let (mut arguments, mut is_by_name) = (Vec::new(), false);
        for (name, has_default) in parameters {
            match argument(name) {
                Some(value) => arguments.push(if is_by_name { format!("{name}={value}") } else { value.into() }),
                None if has_default => is_by_name = true,
                None => return None,
            }
        }
        Some(format!("{}({})", class.name, arguments.join(", ")))
    }
}
