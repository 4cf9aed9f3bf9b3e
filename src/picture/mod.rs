//! Composes what a scene looks like, for the screen, a lesson and a slide alike.

pub(crate) mod arcade;
pub mod built;
pub mod code;
pub(crate) mod counting;
pub(crate) mod court;
pub mod diagram;
pub mod errors;
pub(crate) mod flappy;
mod guess;
pub mod recording;
pub(crate) mod sketches;
mod thumbnail;

pub use guess::Guess;
pub use thumbnail::thumbnail;

use crate::audit::ErrorMap;
use crate::document::scene::ProbeScene;
use crate::figure::{Area, Emphasis, Figure, Stage, Viewport};
use crate::geometry::Point;
use crate::proof::flappy::Target;
use crate::proof::{self, Focus};
use crate::rule::Evidence;
use crate::text::Lang;

/// How a scene is shown: all that a screen or a lesson's page knows, and its file does not.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    pub lang: Lang,
    pub hides_answers: bool,
    /// Without it, the Probe's shapes are bare and Pong's court has no check on it.
    pub proof: bool,
    /// Leaves out the marks of later steps.
    pub building: bool,
    /// Where a faulty rule is wrong.
    pub errors: bool,
    /// Absent for what the scene starts with.
    pub hit_region: Option<bool>,
    pub coordinates: bool,
    /// How far a horizontal edge is folded over, from 0 to 1.
    pub fold: f64,
    /// The places that a pupil has found.
    pub found: Vec<Point>,
    /// A wrong prediction.
    pub guess: Option<Guess>,
    /// The part of the Probe's plane in view, if not the whole scene.
    pub view: Option<Area>,
    pub is_playing: bool,
    /// Whether Pong's contacts get a close-up.
    pub magnifies: bool,
    pub reduces_motion: bool,
}

/// How a file opens.
impl Default for Look {
    fn default() -> Self {
        let (lang, hides_answers, building, hit_region, coordinates, found, view, is_playing) = Default::default();
        Self {
            lang,
            hides_answers,
            proof: true,
            building,
            errors: true,
            hit_region,
            coordinates,
            fold: 1.0,
            found,
            guess: None,
            view,
            is_playing,
            magnifies: false,
            reduces_motion: false,
        }
    }
}

/// A figure in its place. One with numbers along its axes has a grid too.
pub struct Panel {
    pub figure: Figure,
    pub stage: Stage,
    /// It lies on another panel, on paper of its own and in a frame.
    pub is_inset: bool,
}

impl Panel {
    pub fn bare(figure: Figure, viewport: Viewport) -> Self {
        Self { figure, stage: Stage::bare(viewport), is_inset: false }
    }

    fn new(figure: Figure, viewport: Viewport, step: Option<usize>, look: &Look) -> Self {
        let mut panel = Self::bare(figure, viewport);
        let Look { building, hides_answers, .. } = *look;
        panel.stage.emphasis = Emphasis { step, building, is_focused: false, hides_answers };
        panel
    }

    fn on_grid(mut self, lang: Lang) -> Self {
        self.stage.axes = Some(lang);
        self
    }
}

pub fn probe(scene: &ProbeScene, evidence: &Evidence, errors: &ErrorMap, viewport: Viewport, look: &Look) -> Panel {
    let hit_region = look.hit_region.unwrap_or(scene.starts_with_hit_region());
    let focus = Focus { side: scene.side, step: scene.step, fold: look.fold, hit_region };
    let mut figure = match look.proof {
        true => proof::figure(evidence, focus, look.lang),
        false => sketches::bare(&scene.shapes, focus, look.coordinates, look.lang),
    };
    if look.errors {
        figure.lay_over(errors::figure(errors));
    }
    sketches::mark_found(&mut figure, &look.found);
    let figure = under(look.guess.as_ref().map(|guess| guess.among(&scene.shapes, scene.side, look.lang)), figure);
    Panel::new(figure, viewport, Some(scene.step), look).on_grid(look.lang)
}

fn under(guess: Option<Figure>, figure: Figure) -> Figure {
    let Some(mut guess) = guess else { return figure };
    guess.lay_over(figure);
    guess
}

/// Flappy's bird and what it is tested against, at one step. `motion` is how far its slide or fold has come.
pub fn close_up(target: &Target, step: usize, motion: f64, viewport: Viewport, look: &Look) -> Panel {
    // The step's own marks appear once the circle has arrived.
    let reached = if step == proof::SLIDE && motion < 1.0 { step - 1 } else { step };
    let figure = target.close_up(step, motion, !look.hides_answers, look.lang);
    let mut panel = Panel::new(figure, viewport, Some(reached), look).on_grid(look.lang);
    (panel.stage.emphasis.building, panel.stage.emphasis.is_focused) = (true, true);
    panel
}
