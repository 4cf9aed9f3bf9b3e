//! The audit of a recording: what happened to one shape, told from where things were drawn.
//!
//! The game's own test is not known, so all here is an estimate in floats, made to err towards silence. What a
//! finding claims is proved by its exact `Pair`. `docs/pupil/recording.md` gives the rules.

mod alibis;
mod choice;
mod finding;
mod hull;
mod path;
mod roles;
mod stops;
mod surroundings;
mod survey;
mod turns;
mod visits;

use std::collections::{HashMap, HashSet};

pub use finding::{Finding, Kind, Other};

use crate::document::recording::{Recording, ShapeId};
use crate::sorting::Sorting;
use path::Path;
use survey::{Kin, Survey};

/// What the pupil has said. The default leaves all to be worked out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    pub follow: Follow,
    /// Each holds for all shapes that are like it, and a later one overrules an earlier.
    pub roles: Vec<(ShapeId, Role)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Follow {
    #[default]
    Likeliest,
    Shape(ShapeId),
    /// The likeliest of those that this line draws.
    Line(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Scenery,
    Obstacle,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Audit {
    /// The shape, and the first frame that shows it. Absent if there is nothing to follow.
    pub following: Option<(ShapeId, usize)>,
    /// In the order of their frames.
    pub findings: Vec<Finding>,
    followed: Vec<Option<ShapeId>>,
    obstacles: Vec<bool>,
}

impl Audit {
    /// After a restart this is the shape that took the chosen one's place.
    pub fn followed_in(&self, frame: usize) -> Option<ShapeId> {
        *self.followed.get(frame)?
    }

    pub fn role_of(&self, id: ShapeId) -> Role {
        if self.obstacles.get(id.0 as usize) == Some(&true) { Role::Obstacle } else { Role::Scenery }
    }
}

/// All that the parts of the audit look at.
struct Game<'a> {
    recording: &'a Recording,
    survey: Survey<'a>,
    path: Path<'a>,
    told: HashMap<Kin, Role>,
    /// Obstacles by their looks alone.
    evident: HashSet<Kin>,
}

pub fn audit(recording: &Recording, choices: &Choices) -> Audit {
    let survey = Survey::of(recording);
    let Some(chosen) = choice::followed(recording, &survey, choices.follow) else { return Audit::default() };
    let following = Some((chosen.shape.id, chosen.first));
    let path = Path::of(recording, &survey, chosen);
    let told = choices.roles.iter().filter_map(|(id, role)| Some((survey.lives.get(id.0 as usize)?.kin(), *role)));
    let evident = roles::evident(recording, &survey, &path, chosen);
    let own = chosen.shape.id;
    let game = Game { recording, told: told.collect(), evident, survey, path };

    let (turns, stops) = (turns::all(&game), stops::all(&game));
    let visits = visits::all(&game, &turns);
    let causes = turns.iter().flat_map(turns::Turn::causes).chain(stops.iter().flat_map(|stop| stop.causes(&game)));
    let obstacles = roles::obstacles(&game, game.survey.life(own), causes, &visits);

    let mut findings = turns::findings(&game, &turns, &obstacles);
    let faults = visits.iter().filter(|visit| obstacles[visit.other.id.0 as usize]).map(|visit| visit.finding(&game));
    let faults = finding::without_echoes(faults.collect());
    // A ball that went through a paddle and out in one step did not end at the paddle.
    let is_explained = |frame: usize| {
        let from = faults.partition_point(|fault| fault.frame < frame);
        faults[from..].iter().take_while(|fault| fault.frame <= frame + 1).any(|it| it.kind == Kind::PassedThrough)
    };
    findings.extend(
        stops.iter().filter_map(|stop| stop.finding(&game, &obstacles)).filter(|stop| !is_explained(stop.frame)),
    );
    findings.extend(faults);
    findings.order_by_key(|finding| finding.frame);
    let followed = game.path.shapes.iter().map(|shape| shape.map(|shape| shape.id)).collect();
    Audit { following, findings, followed, obstacles }
}
