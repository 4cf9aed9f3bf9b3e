//! A polygon against another shape: one step for each axis that could separate them.

use super::bodies::{self, spots, unit};
use super::shadows::{self, Rail};
use super::{Explained, deciding, letters};
use crate::collision::{AxesTest, AxisCheck, AxisSource, Pair};
use crate::figure::{Area, Figure, Shape, Tone, spot};
use crate::proof::{Step, math};
use crate::say;
use crate::text::Lang;

impl Explained for AxesTest {
    fn steps(&self, pair: &Pair, lang: Lang) -> Vec<Step> {
        let step = |axis: &AxisCheck| {
            let (key, name) = match axis.source {
                AxisSource::Side(body, ends) => ("axes-side", letters::side(pair, body, ends)),
                AxisSource::Corner(corner) => ("axes-corner", format!("O{}", letters::corner(pair, 1, corner).name)),
                AxisSource::Plane(axis) => ("axes-plane", ["x", "y"][axis].to_owned()),
            };
            let title = say!(lang, format!("{key}-title"), name = math(&name));
            let step = shadows::step(title, shadows::plain_letters(), &axis.shadows(), axis.verdict, lang);
            let detail = say!(lang, key, name = math(&name), outcome = step.detail);
            // With so many steps, the list has room for their answers only.
            Step { detail, code: "shadows", summary: String::new(), ..step }
        };
        self.axes.iter().map(step).collect()
    }

    fn step_count(&self) -> usize {
        self.axes.len()
    }

    fn functions(&self, _: &Pair) -> &'static [&'static str] {
        &["hits_polygon", "axes", "shadow"]
    }

    fn reason(&self) -> Option<&'static str> {
        Some(["shadows-apart", "pair-touch", "axes-none-separates"][self.verdict as usize])
    }

    fn opening_step(&self) -> usize {
        deciding(self.axes.iter().map(|axis| axis.verdict))
    }

    fn figure(&self, pair: &Pair, step: usize, lang: Lang) -> Figure {
        let Some(axis) = self.axes.get(step) else { return bodies::around(pair, Figure::default()) };
        let rail = rail(pair, axis);
        let mut figure = rail.figure(pair, &axis.shadows(), lang);
        match axis.source {
            AxisSource::Side(body, ends) => {
                let [from, to] = ends.map(|end| spots(&pair.bodies[body])[end]);
                let position = from.to_vec2().dot(rail.along);
                let (foot, further) = (rail.at(position), rail.at(position) + rail.along * from.distance(to));
                figure.segment(from, foot, Tone::Across).dotted().width(0.75);
                figure.mark(Shape::RightAngle(foot, from, further), Tone::Across).width(0.75);
                figure.segment(from, to, Tone::Across).width(5.0);
            }
            AxisSource::Corner(corner) => {
                figure.segment(spot(pair.bodies[0].anchor()), spots(&pair.bodies[1])[corner], Tone::Across).width(3.0);
            }
            AxisSource::Plane(_) => {}
        }
        bodies::around(pair, figure.into_step(step))
    }

    fn extent(&self, pair: &Pair) -> Area {
        let ends = self.axes.iter().flat_map(|axis| {
            let rail = rail(pair, axis);
            axis.shadows().into_iter().flatten().map(move |end| rail.at(end.to_f64()))
        });
        ends.fold(bodies::extent(pair), |whole, end| whole.union_pt(end))
    }
}

/// The axis, laid just below both bodies.
fn rail(pair: &Pair, axis: &AxisCheck) -> Rail {
    let along = unit(spot(axis.direction).to_vec2());
    let outwards = along.turn_90();
    let reaches = pair.bodies.iter().flat_map(|body| {
        spots(body).into_iter().map(move |corner| corner.to_vec2().dot(outwards) + body.radius().to_f64())
    });
    Rail {
        along,
        outwards,
        offset: reaches.fold(f64::MIN, f64::max) + bodies::extent(pair).size().max_side() * 0.16,
        is_plane_axis: false,
    }
}
