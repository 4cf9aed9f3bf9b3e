//! One of the Probe's scenes, and the part of its plane that is in view.

use crate::document::scene::ProbeScene;
use crate::figure::Area;
use crate::geometry::Num;
use crate::proof;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct SceneState {
    pub scene: ProbeScene,
    /// What a reset returns to.
    pub start: ProbeScene,
    pub view: Area,
}

impl SceneState {
    pub fn new(scene: ProbeScene) -> Self {
        Self { view: proof::extent(&scene.shapes), start: scene.clone(), scene }
    }

    pub fn is_untouched(&self) -> bool {
        *self == Self::new(self.start.clone())
    }

    pub fn look(&mut self, view: Area) {
        let limit = 20.0 * Num::LIMIT.to_f64();
        if view.size().max_side() > 1e-5 && Area::new(-limit, -limit, limit, limit).contains_rect(view) {
            self.view = view;
        }
    }

    pub fn zoom(&mut self, factor: f64) {
        self.look(Area::from_center_size(self.view.center(), self.view.size() / factor));
    }

    pub fn fit(&mut self) {
        self.look(proof::extent(&self.scene.shapes));
    }

    /// Refits the view if the shapes have left it, or have become specks in it.
    pub fn keep_in_view(&mut self) {
        let (view, whole) = (self.view, proof::extent(&self.scene.shapes));
        let margin = view.size().max_side() * 0.15;
        if !view.inflate(margin, margin).contains_rect(whole) || whole.size().max_side() < view.size().min_side() / 3.0
        {
            self.look(whole);
        }
    }
}
