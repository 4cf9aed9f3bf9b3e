//! What the audit has found out about the scene on show. It is kept, so that a repaint asks nothing of the rule.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

use super::search::Search;
use crate::audit::{self, ErrorMap, Mistake, Scope};
use crate::collision::{Shapes, Verdict};
use crate::document::scene::ProbeScene;
use crate::figure::Viewport;
use crate::picture::errors::{HASTY_TOLERANCE, TOLERANCE};
use crate::rule::{Answer, Evidence, Rule};

/// The rule, where the shapes stand just now.
#[derive(Debug)]
pub struct Ruling {
    pub evidence: Evidence,
    pub answer: Answer,
    pub mistake: Option<Mistake>,
    pub exact: Verdict,
}

/// Only the ruling depends on where the mover is, so a drag of it costs one question.
#[derive(Debug, Default)]
pub(super) struct Findings {
    ruling: RefCell<Option<(Shapes, Rule, Rc<Ruling>)>>,
    map: RefCell<Search<ErrorMap>>,
    /// What the map is made for.
    scope: Cell<Scope>,
    overview: RefCell<Search<ErrorMap>>,
    counterexample: RefCell<Search<Option<Shapes>>>,
}

/// Work in hand cannot be copied, so a copy finds things out again.
impl Clone for Findings {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Findings {
    pub fn ruling(&self, ProbeScene { shapes, rule, .. }: &ProbeScene) -> Rc<Ruling> {
        let find = || {
            let evidence = rule.evidence(shapes);
            let ((answer, mistake), exact) = match rule.is_faulty() {
                true => (audit::judge(rule, shapes), shapes.verdict()),
                false => (Default::default(), evidence.verdict()),
            };
            Ruling { evidence, answer, mistake, exact }
        };
        match &mut *self.ruling.borrow_mut() {
            Some((old, old_rule, found)) if old == shapes && old_rule == rule => found.clone(),
            stale => stale.insert((*shapes, rule.clone(), Rc::new(find()))).2.clone(),
        }
    }

    /// While a handle `is_held` they only gain what the map shows, which saves a scan and keeps the legend still.
    pub fn kinds(&self, scene: &ProbeScene, is_held: bool) -> Rc<Vec<Mistake>> {
        let (mut overview, map) = (self.overview.borrow_mut(), self.map.borrow());
        let serves = |search: &Search<_>| search.is_about(scene) || is_held && search.is_by(&scene.rule);
        if !serves(&overview) {
            start_map(&mut overview, scene, Scope::overview(&scene.shapes));
            // The button for it stands beside the legend, and should not have to wait.
            if matches!(scene.rule, Rule::Own(_)) {
                self.start_counterexample(scene);
            }
        }
        let mut kinds = BTreeSet::from_iter(overview.best().mistakes());
        if serves(&map) {
            kinds.extend(map.best().mistakes());
        }
        Rc::new(Vec::from_iter(kinds))
    }

    /// It is made a little wider than the view, and serves until that has moved or grown past it. One that is made
    /// while a handle `is_held` may last a single frame, so it is made hastily.
    pub fn map(&self, scene: &ProbeScene, viewport: &Viewport, is_held: bool) -> Rc<ErrorMap> {
        let (mut map, visible) = (self.map.borrow_mut(), viewport.visible());
        let around = |share: f64| visible.inset(visible.size().max_side() * share);
        let (margin, stray) = if is_held { (0.03, HASTY_TOLERANCE) } else { (0.25, TOLERANCE) };
        let (made, tolerance) = (self.scope.get(), stray / viewport.scale);
        if !(map.is_about(scene) && made.window.contains_rect(around(0.02)) && made.tolerance <= tolerance * 1.25) {
            self.scope.set(Scope { window: around(margin), tolerance, is_hasty: is_held });
            start_map(&mut map, scene, self.scope.get());
            // Code that fails here may have spent its whole budget on that, and a frame has no room for it twice.
            if !matches!(self.ruling(scene).answer, Answer::Failure(_)) {
                map.hurry();
            }
        }
        map.best()
    }

    pub fn counterexample(&self, scene: &ProbeScene) -> Option<Shapes> {
        self.start_counterexample(scene);
        *self.counterexample.borrow_mut().finish()
    }

    fn start_counterexample(&self, scene: &ProbeScene) {
        let mut search = self.counterexample.borrow_mut();
        if !search.is_about(scene) {
            search.start(scene, async |rule, shapes, show| show(audit::seek_counterexample(&rule, &shapes).await));
        }
    }

    pub fn is_working(&self, scene: &ProbeScene) -> bool {
        [&self.map, &self.overview].iter().any(|search| search.borrow().is_working_on(scene))
            || self.counterexample.borrow().is_working_on(scene)
    }

    pub fn work(&self, scene: &ProbeScene) {
        match [&self.map, &self.overview].into_iter().find(|search| search.borrow().is_working_on(scene)) {
            Some(search) => search.borrow_mut().advance(),
            None if self.is_working(scene) => self.counterexample.borrow_mut().advance(),
            None => {}
        }
    }
}

fn start_map(search: &mut Search<ErrorMap>, scene: &ProbeScene, scope: Scope) {
    search.start(scene, async move |rule, shapes, show| ErrorMap::sharpen(&rule, &shapes, scope, show).await);
}
