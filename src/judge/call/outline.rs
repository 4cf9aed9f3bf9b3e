//! The functions and classes that a file defines.

use ruff_python_ast::{Expr, Stmt, StmtClassDef, StmtFunctionDef};
use ruff_text_size::TextRange;

use crate::python::Source;

/// No more than these are looked at.
const MOST_ROUTINES: usize = 300;
const MOST_ANCESTORS: usize = 5;

pub type Class<'a> = &'a StmtClassDef;

/// A function, or a method with its class.
#[derive(Clone, Copy)]
pub struct Routine<'a> {
    pub definition: &'a StmtFunctionDef,
    pub class: Option<Class<'a>>,
}

pub struct Outline<'a> {
    pub source: &'a Source,
    pub routines: Vec<Routine<'a>>,
    pub classes: Vec<Class<'a>>,
}

impl<'a> Routine<'a> {
    pub fn name(self) -> &'a str {
        &self.definition.name
    }

    pub fn is(self, other: Self) -> bool {
        std::ptr::eq(self.definition, other.definition)
    }

    pub fn is_decorated(self, name: &str) -> bool {
        self.definition.decorator_list.iter().any(|decorator| last_name(&decorator.expression) == Some(name))
    }

    /// A method that was pasted without its class.
    pub fn is_loose_method(self) -> bool {
        self.class.is_none() && self.definition.parameters.args.first().is_some_and(|first| first.name() == "self")
    }

    /// Whether its first parameter is the object before the dot. A class with no `__init__` may only group functions.
    pub fn takes_self(self) -> bool {
        let is_named = self.definition.parameters.args.first().is_some_and(|first| first.name() == "self");
        let is_constructor =
            |statement: &Stmt| statement.as_function_def_stmt().is_some_and(|own| &own.name == "__init__");
        let has_objects = self.class.is_some_and(|class| is_named || class.body.iter().any(is_constructor));
        has_objects && !self.is_decorated("staticmethod") && !self.is_decorated("classmethod")
    }
}

impl<'a> Outline<'a> {
    pub fn of(source: &'a Source) -> Self {
        let classes: Vec<_> =
            source.statements().iter().filter_map(Stmt::as_class_def_stmt).take(MOST_ROUTINES).collect();
        let bodies = classes.iter().map(|class| (&class.body[..], Some(*class)));
        let mut routines: Vec<Routine> = Vec::new();
        for (body, class) in std::iter::once((source.statements(), None)).chain(bodies) {
            let first = routines.len();
            for definition in body.iter().filter_map(Stmt::as_function_def_stmt) {
                let routine = Routine { definition, class };
                match routines[first..].iter().position(|earlier| earlier.name() == routine.name()) {
                    // A setter has its property's name, and does not replace it.
                    _ if routine.is_decorated("setter") => {}
                    Some(earlier) => routines[first + earlier] = routine,
                    None if routines.len() < MOST_ROUTINES => routines.push(routine),
                    None => {}
                }
            }
        }
        Self { source, routines, classes }
    }

    pub fn text(&self, range: TextRange) -> &'a str {
        self.source.text().get(range.start().to_usize()..range.end().to_usize()).unwrap_or_default()
    }

    pub fn function(&self, name: &str) -> Option<Routine<'a>> {
        self.routines.iter().copied().find(|routine| routine.class.is_none() && routine.name() == name)
    }

    pub fn class(&self, name: &str) -> Option<Class<'a>> {
        self.classes.iter().copied().rfind(|class| class.name.as_str() == name)
    }

    /// The class that a variable is named after, as `top_pipe` and `pipes` are after `Pipe`.
    pub fn namesake(&self, variable: &str) -> Option<Class<'a>> {
        let variable = variable.to_lowercase().replace('_', "");
        let namesakes = self.classes.iter().copied().filter(|class| variable.contains(&class.name.to_lowercase()));
        namesakes.max_by_key(|class| class.name.len())
    }

    /// The file's own, if it has a class whose objects can be subtracted.
    pub fn vector_class(&self) -> &'a str {
        let own = self.routines.iter().filter(|routine| routine.name() == "__sub__").find_map(|routine| routine.class);
        own.map_or("Vector2", |class| &class.name)
    }

    pub fn parent(&self, class: Class<'a>) -> Option<Class<'a>> {
        class.bases().iter().find_map(|base| self.class(last_name(base)?))
    }

    /// The class itself comes first.
    pub fn lineage(&self, class: Class<'a>) -> impl Iterator<Item = Class<'a>> {
        std::iter::successors(Some(class), |class| self.parent(class)).take(MOST_ANCESTORS)
    }

    pub fn method(&self, class: Class<'a>, name: &str) -> Option<Routine<'a>> {
        self.lineage(class).find_map(|class| {
            let is_own = |routine: &Routine| routine.class.is_some_and(|own| std::ptr::eq(own, class));
            self.routines.iter().copied().find(|routine| is_own(routine) && routine.name() == name)
        })
    }

    /// Whether the class itself gives this attribute a value, for all of its objects.
    pub fn has_constant(&self, class: Class<'a>, name: &str) -> bool {
        self.lineage(class).flat_map(|class| &class.body).any(|statement| assigned(statement, name).is_some())
    }

    /// What a global is made by or stands for: `Bird` of `bird = Bird()`, and `Vector2` of `vec = pygame.Vector2`.
    pub fn origin(&self, global: &str) -> Option<&'a str> {
        let value = self.source.statements().iter().take(1000).find_map(|statement| assigned(statement, global))?;
        last_name(value.as_call_expr().map_or(value, |call| &call.func))
    }

    /// Whether anything in the file may place a rectangle by its corner.
    pub fn knows_corners(&self) -> bool {
        let text = self.source.text().to_lowercase();
        ["pygame", "rect", "blit", "left", "corner"].iter().any(|word| text.contains(word))
    }

    pub fn is_module(&self, name: &str) -> bool {
        let imports = self.source.statements().iter().take(100).filter_map(Stmt::as_import_stmt);
        let mut aliases = imports.flat_map(|import| &import.names);
        matches!(name, "math" | "pygame" | "random")
            || aliases.any(|alias| alias.asname.as_ref().unwrap_or(&alias.name) == name)
    }
}

fn assigned<'a>(statement: &'a Stmt, name: &str) -> Option<&'a Expr> {
    let (target, value) = match statement {
        Stmt::Assign(assignment) => (assignment.targets.first()?, &assignment.value),
        Stmt::AnnAssign(assignment) => (&*assignment.target, assignment.value.as_ref()?),
        _ => return None,
    };
    (target.as_name_expr()?.id == name).then_some(value)
}

/// `Rect` of `pygame.Rect`, and of the annotation `"Rect"`.
pub fn last_name(expression: &Expr) -> Option<&str> {
    match expression {
        Expr::Name(name) => Some(&name.id),
        Expr::Attribute(attribute) => Some(&attribute.attr),
        Expr::StringLiteral(text) => Some(text.value.to_str()),
        _ => None,
    }
}
