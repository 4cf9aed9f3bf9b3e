//! The proof of a move, carried past its first contact: the normal, and the reflected velocity.

use super::{equals, rounded};
use crate::collision::{Bounce, Pair, Vector};
use crate::figure::{Figure, Placement, Shape, Spot, Tone, spot};
use crate::geometry::Real;
use crate::proof::{Step, Working, math};
use crate::say;
use crate::text::Lang;

pub(super) const NORMAL: usize = 4;
pub(super) const REFLECTION: usize = 5;

/// "= (3, 4)", or "≈ (0.71, 0.71)".
fn equals_pair(vector: &Vector, lang: Lang) -> String {
    let [x, y] = vector.each_ref().map(rounded);
    let sign = if x.is_exact && y.is_exact { '=' } else { '≈' };
    format!("{sign} ({}{} {})", lang.number(&x), lang.list_separator(), lang.number(&y))
}

/// `why_not` is what is said if there is no bounce.
pub(super) fn steps(bounce: Option<&Bounce>, why_not: &str, lang: Lang) -> [Step; 2] {
    let [normal, reflection] = ["normal", "reflect"].map(|code| Step {
        title: say!(lang, format!("bounce-{code}-title")),
        code,
        ..Step::default()
    });
    let Some(bounce) = bounce else {
        return [normal, reflection].map(|step| Step {
            detail: say!(lang, why_not),
            summary: say!(lang, "sweep-no-contact"),
            ..step
        });
    };
    let met: &str = bounce.met.into();
    let n = format!("[across n] {}", equals_pair(&bounce.normal, lang));
    let velocity = format!("[miss v′] {}", equals_pair(&bounce.velocity, lang));
    let flips = match bounce.normal.each_ref().map(|part| *part == Real::ZERO) {
        _ if bounce.along_normal == Real::ZERO => "bounce-grazes",
        [false, true] => "bounce-flips-x",
        [true, false] => "bounce-flips-y",
        _ => "bounce-mirrors",
    };
    let point = format!("K {}", equals_pair(&bounce.point, lang));
    let product = format!("v · [across n] {}", equals(&rounded(&bounce.along_normal), lang));
    [
        Step {
            detail: say!(lang, format!("bounce-at-{met}")),
            working: vec![Working::new("", point), Working::new("", &n)],
            summary: math(n),
            ..normal
        },
        Step {
            detail: say!(lang, flips),
            working: vec![
                Working::new("[miss v′] = v − 2(v · [across n])[across n]", product),
                Working::new("", &velocity),
            ],
            summary: math(velocity),
            ..reflection
        },
    ]
}

fn place([x, y]: &Vector) -> Spot {
    Spot::new(x.to_f64(), y.to_f64())
}

/// The reflected move is drawn for what is left of the frame, but never so short that it cannot be seen.
pub(super) fn arrow_tip(pair: &Pair, bounce: &Bounce) -> Spot {
    let (anchor, velocity) = (place(&bounce.anchor), place(&bounce.velocity).to_vec2());
    anchor + velocity * (1.0 - spot(pair.bodies[0].anchor()).distance(anchor) / velocity.length()).max(0.3)
}

pub(super) fn figure(pair: &Pair, bounce: &Bounce) -> Figure {
    let (mut figure, steps) = (Figure::default(), [NORMAL, REFLECTION]);
    let (anchor, point, normal) = (place(&bounce.anchor), place(&bounce.point), place(&bounce.normal).to_vec2());
    let (length, end) = (place(&bounce.velocity).to_vec2().length(), arrow_tip(pair, bounce));
    let (tip, surface) = (point + normal * length * 0.3, normal.turn_90() * length * 0.22);
    figure.segment(point - surface, point + surface, Tone::Across).dashed().during(&steps).answer();
    figure.mark(Shape::Arrow(point, tip), Tone::Across).width(3.0).during(&steps).answer();
    figure.mark(Shape::RightAngle(point, tip, point + surface), Tone::Across).during(&[NORMAL]).answer();
    figure.mark(Shape::Dot(point), Tone::Across).during(&steps).answer();
    figure.formula("n", Tone::Across, Placement::Near(tip, normal)).during(&steps).answer();
    figure.formula("K", Tone::Across, Placement::Near(point, surface.normalize() - normal)).during(&[NORMAL]).answer();
    figure.mark(Shape::Arrow(anchor, end), Tone::Miss).width(3.5).during(&[REFLECTION]).answer();
    figure.formula("v′", Tone::Miss, Placement::Near(end, (end - anchor).normalize())).during(&[REFLECTION]).answer();
    figure
}
