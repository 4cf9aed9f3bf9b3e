//! One thing that is being found out about a rule and shapes, wherever the mover is, and the best result so far.

use std::cell::RefCell;
use std::rc::Rc;

use crate::collision::Shapes;
use crate::document::scene::ProbeScene;
use crate::geometry::Point;
use crate::job::Job;
use crate::rule::Rule;

/// How many slices a frame can spare for a first result: about three milliseconds.
const HEAD_START: u64 = 30;

#[derive(Debug, Default)]
pub(super) struct Search<T> {
    subject: Option<(Rule, Shapes)>,
    best: Rc<RefCell<Rc<T>>>,
    job: Option<Job<()>>,
}

fn without_mover(scene: &ProbeScene) -> Shapes {
    scene.shapes.with_mover_at(Point::default())
}

impl<T: Default + 'static> Search<T> {
    pub fn best(&self) -> Rc<T> {
        self.best.borrow().clone()
    }

    pub fn is_by(&self, rule: &Rule) -> bool {
        self.subject.as_ref().is_some_and(|(own, _)| own == rule)
    }

    fn has_shapes_of(&self, scene: &ProbeScene) -> bool {
        self.subject.as_ref().is_some_and(|(_, shapes)| *shapes == without_mover(scene))
    }

    pub fn is_about(&self, scene: &ProbeScene) -> bool {
        self.is_by(&scene.rule) && self.has_shapes_of(scene)
    }

    pub fn is_working_on(&self, scene: &ProbeScene) -> bool {
        self.job.is_some() && self.is_about(scene)
    }

    /// `find` is given a function to show its results with. A preset's are found at once. Until an own rule's first,
    /// the last one stays if it is about the same shapes, so that typing does not make it flicker.
    pub fn start(&mut self, scene: &ProbeScene, find: impl AsyncFnOnce(Rule, Shapes, &dyn Fn(T)) + 'static) {
        if !self.has_shapes_of(scene) {
            self.best.take();
        }
        let (rule, shapes, best) = (scene.rule.clone(), without_mover(scene), self.best.clone());
        self.subject = Some((rule.clone(), shapes));
        self.job =
            Some(Job::new(async move { find(rule, shapes, &|found| *best.borrow_mut() = Rc::new(found)).await }));
        if matches!(scene.rule, Rule::Preset(_)) {
            self.finish();
        }
    }

    pub fn advance(&mut self) {
        self.job.take_if(|job| job.advance().is_some());
    }

    /// Tries for a first result within this frame.
    pub fn hurry(&mut self) {
        let stale = self.best();
        for _ in 0..HEAD_START {
            if Rc::ptr_eq(&stale, &self.best()) {
                self.advance();
            }
        }
    }

    pub fn finish(&mut self) -> Rc<T> {
        while self.job.is_some() {
            self.advance();
        }
        self.best()
    }
}
