//! The places in a function's arguments and globals that a call has to fill, and what their names say of each.

use super::outline::Outline;
use super::usage::{Id, Mark, Step, Usage};
use super::words::{KINDS, Meaning, PLACES, ROLES, SIDES, SIZES, Sense, Senses, senses};
use crate::python::{Global, Machine};

/// The attributes of a `Rect` that any other box may have as well.
const PLAIN_PARTS: [&str; 6] = ["x", "y", "w", "h", "width", "height"];
const RECT_NUMBERS: [&str; 6] = ["left", "right", "top", "bottom", "centerx", "centery"];
const RECT_PAIRS: [&str; 10] = [
    "center",
    "size",
    "topleft",
    "topright",
    "bottomleft",
    "bottomright",
    "midleft",
    "midright",
    "midtop",
    "midbottom",
];

#[derive(Clone, Debug)]
pub struct Slot {
    pub id: Id,
    /// Which number of its shape it is.
    pub role: Senses,
    /// What it belongs to, by its own name and by those of its owners.
    pub kind: Senses,
    /// Slots that have the same one belong to the same shape.
    pub owner: String,
    pub is_rect: bool,
    /// It is a parameter or an item, so its place among its neighbours says something.
    pub is_ordered: bool,
    /// It is part of a global that the file gives a value, or that it lacks.
    pub global: Option<Global>,
}

/// A number that the file sets once and for all.
pub struct Constant {
    pub text: String,
    pub senses: Senses,
}

pub struct Slots {
    pub open: Vec<Slot>,
    pub constants: Vec<Constant>,
}

impl Slots {
    /// Between two pipes, the gap and a variable such as `pipe_height` are for the call to set.
    pub fn of(outline: &Outline, usage: &Usage, machine: &Machine, has_opening: bool) -> Self {
        let mut slots = Self { open: Vec::new(), constants: Vec::new() };
        for root in usage.roots() {
            let Step::Global(name) = usage.nodes[root].step else {
                slots.gather(usage, root, None);
                continue;
            };
            match machine.global(name) {
                _ if outline.class(name).is_some() => {
                    for attribute in usage.steps_from(root).filter_map(|(step, _)| step.name()) {
                        slots.constants.push(Constant::named(format!("{name}.{attribute}")));
                    }
                }
                Global::Number(_) if !(is_variable(name) || has_opening && is_of_opening(name)) => {
                    slots.constants.push(Constant::named(name.into()))
                }
                _ if outline.function(name).is_some() => {}
                global => slots.gather(usage, root, Some(global)),
            }
        }
        let locals = usage.literals.iter().filter_map(|(value, name)| Some((value, senses((*name)?))));
        let sizes = locals.filter(|(value, senses)| **value > 0.0 && !senses.is_disjoint(SIZES));
        slots.constants.extend(sizes.map(|(value, senses)| Constant { text: value.to_string(), senses }));
        slots
    }

    fn gather(&mut self, usage: &Usage, id: Id, global: Option<Global>) {
        let node = &usage.nodes[id];
        let is_rect = is_rect(usage, id);
        if !is_rect && !node.children.is_empty() {
            return node.children.iter().for_each(|child| self.gather(usage, *child, global));
        }
        let is_ordered = matches!(node.step, Step::Parameter(_) | Step::Index(_));
        let mut slot =
            Slot { id, role: Senses::new(), kind: Senses::new(), owner: String::new(), is_rect, is_ordered, global };
        for at in usage.path(id) {
            let node = &usage.nodes[at];
            let Meaning { senses: mut said, owner } = Meaning::of(node.step.name().unwrap_or_default());
            if node.parent.is_some() && matches!(node.step.name(), Some("rect" | "hitbox" | "get_rect")) {
                // A round sprite has a `rect` too.
                continue;
            }
            if said.is_disjoint(ROLES | KINDS) {
                said |= node.alias.map(senses).unwrap_or_default() - Sense::Speed;
            }
            let class = node.class.map(|class| senses(&class.name)).unwrap_or_default();
            // A `pos` may have a size after its x and y.
            if matches!(usage.nodes[id].step, Step::Index(2..)) && at != id {
                said -= Sense::Place;
            }
            slot.kind |= (said | class) - ROLES;
            slot.role |= if at == id && !is_rect { said & ROLES } else { handed_down(said, slot.role) };
            slot.owner += &owner;
            // The items of a pair of shapes have different owners.
            if let (Step::Index(index), true) = (node.step, at != id || is_rect) {
                slot.owner += &index.to_string();
            }
        }
        self.open.push(slot);
    }
}

impl Constant {
    /// A bare `WIDTH` or `HEIGHT` is most often the window's.
    pub fn may_be_the_window(&self) -> bool {
        let is_bare = self.senses.is_subset(Sense::Width | Sense::Height) && Meaning::of(&self.text).owner.is_empty();
        is_bare || self.senses.contains(Sense::Screen)
    }

    /// Or of the gap between them.
    pub fn is_height_of_pipes(&self) -> bool {
        self.senses.contains(Sense::Gap) || self.senses.is_superset(Sense::Box | Sense::Height)
    }

    pub fn is_literal(&self) -> bool {
        self.text.starts_with(|sign: char| sign.is_ascii_digit())
    }

    fn named(text: String) -> Self {
        Self { senses: senses(&text), text }
    }
}

impl Slot {
    /// 0 for x and 1 for y.
    pub fn axis(&self) -> Option<usize> {
        axis(self.role)
    }
}

pub fn axis(role: Senses) -> Option<usize> {
    use Sense::*;
    let clues = [X.into(), Y.into(), Width.into(), Height.into(), Left | Right, Top | Bottom];
    let is_corner = (role & SIDES).len() > 1 && role.is_disjoint(X | Y);
    clues.iter().position(|clue: &Senses| !clue.is_disjoint(role)).filter(|_| !is_corner).map(|index| index % 2)
}

/// What the name of `top_left`, `centre` or `size` says of the numbers inside it.
fn handed_down(owner: Senses, own: Senses) -> Senses {
    use Sense::*;
    let corner = if (owner & SIDES).len() > 1 { owner & SIDES } else { Senses::new() };
    let is_open = own.is_subset(X | Y | Place);
    if is_open { corner | owner & (Middle | Place | Size | Half | Low | High | Speed) } else { Senses::new() }
}

/// A global that says where something is, or how fast it goes, can be given another value.
fn is_variable(name: &str) -> bool {
    let senses = senses(name);
    let is_set_speed = senses.contains(Sense::Speed) && !name.chars().any(char::is_lowercase);
    !senses.is_disjoint(PLACES)
        && senses.is_disjoint(SIZES | Sense::Screen)
        && !is_set_speed
        && !matches!(name, "X" | "Y")
}

fn is_of_opening(name: &str) -> bool {
    let (own, is_lowercase) = (Constant::named(name.into()), name.chars().any(char::is_lowercase));
    own.senses.contains(Sense::Gap)
        || is_lowercase
            && own.senses.contains(Sense::Height)
            && !own.senses.contains(Sense::Ball)
            && !own.may_be_the_window()
}

/// Whether a `Rect` has all that is asked of it.
pub fn suits_rect(usage: &Usage, id: Id) -> bool {
    let suits = |(step, child): (Step, Id)| match (step, usage.nodes[child].children.is_empty()) {
        (Step::Attribute(name), true) if PLAIN_PARTS.contains(&name) || RECT_NUMBERS.contains(&name) => true,
        (Step::Attribute(name), false) => RECT_PAIRS.contains(&name) && !usage.is(child, Mark::Vector),
        (Step::Index(index), true) => index < 4,
        _ => false,
    };
    let is_object = usage.is(id, Mark::Instance) || !usage.nodes[id].loose_methods.is_empty();
    !is_object && !usage.is(id, Mark::Vector) && usage.steps_from(id).all(suits)
}

/// Whether it can be nothing but a `Rect`.
fn is_rect(usage: &Usage, id: Id) -> bool {
    let names: Vec<_> = usage.steps_from(id).filter_map(|(step, _)| step.name()).collect();
    let name = usage.nodes[id].step.name().unwrap_or_default().to_lowercase();
    let is_own = |name: &&str| RECT_PAIRS.contains(name) || name.starts_with("center");
    let has_sides = ["left", "top"].iter().all(|side| names.contains(side));
    let is_named = name.contains("rect") && (1..4).contains(&names.len());
    // `ball.center` alone may be a point, whose radius comes by itself.
    let is_more_than_centre = names.iter().any(|name| !name.starts_with("center"));
    let is_implied = is_named || has_sides || names.iter().any(is_own) && is_more_than_centre;
    usage.is(id, Mark::Rect) && !usage.is(id, Mark::Instance) || is_implied && suits_rect(usage, id)
}
