//! What the audit has found out about the scene on show. It is kept, so that a repaint asks nothing of the rule.

use std::cell::RefCell;
use std::rc::Rc;

use crate::audit::{self, ErrorMap, Mistake};
use crate::collision::{Shapes, Verdict};
use crate::document::scene::ProbeScene;
use crate::figure::{Area, Viewport};
use crate::geometry::Point;
use crate::picture::errors::TOLERANCE;
use crate::rule::{Answer, Evidence, Rule};

/// The rule, where the shapes stand just now.
#[derive(Debug)]
pub struct Ruling {
    pub evidence: Evidence,
    pub answer: Answer,
    pub mistake: Option<Mistake>,
    pub exact: Verdict,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Findings {
    ruling: Kept<Ruling>,
    kinds: Kept<Vec<Mistake>>,
    /// With the window and the scale that it was made for.
    map: Kept<(Area, f64, Rc<ErrorMap>)>,
}

type Kept<T> = RefCell<Option<(Shapes, Rule, Rc<T>)>>;

fn kept<T>(
    cell: &Kept<T>,
    shapes: Shapes,
    rule: &Rule,
    is_fit: impl Fn(&T) -> bool,
    find: impl FnOnce() -> T,
) -> Rc<T> {
    match &mut *cell.borrow_mut() {
        Some((old, old_rule, found)) if *old == shapes && old_rule == rule && is_fit(found) => found.clone(),
        stale => stale.insert((shapes, rule.clone(), Rc::new(find()))).2.clone(),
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
        kept(&self.ruling, *shapes, rule, |_| true, find)
    }

    /// Neither this nor the map depends on where the mover is, so a drag of it costs nothing.
    pub fn kinds(&self, ProbeScene { shapes, rule, .. }: &ProbeScene) -> Rc<Vec<Mistake>> {
        let find = || ErrorMap::overview(rule, shapes).mistakes();
        kept(&self.kinds, shapes.with_mover_at(Point::default()), rule, |_| true, find)
    }

    /// It is made a little wider than the view, and serves until that has moved or grown past it.
    pub fn map(&self, ProbeScene { shapes, rule, .. }: &ProbeScene, viewport: &Viewport) -> Rc<ErrorMap> {
        let (visible, scale) = (viewport.visible(), viewport.scale);
        let around = |share: f64| visible.inset(visible.size().max_side() * share);
        let is_fit =
            |(window, made_at, _): &(Area, f64, _)| window.contains_rect(around(0.02)) && scale <= made_at * 1.25;
        let find = || (around(0.25), scale, Rc::new(ErrorMap::of(rule, shapes, around(0.25), TOLERANCE / scale)));
        kept(&self.map, shapes.with_mover_at(Point::default()), rule, is_fit, find).2.clone()
    }
}
