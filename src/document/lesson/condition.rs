//! What a pupil can be asked to drag the circle or the ball into.

use strum::{IntoStaticStr, VariantArray};

use crate::audit;
use crate::collision::{Flip, Method, Shapes, Surface, Team, Verdict};
use crate::geometry::Num;
use crate::rule::{Evidence, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Condition {
    Miss,
    Touch,
    Overlap,
    InStrip,
    OutsideStrip,
    /// The nearest point of the obstacle is an end or a corner.
    AtCorner,
    CentreInside,
    /// The scene's rule gets it wrong.
    Fooled,
    /// The ball bounces off a paddle's face.
    Bounces,
    /// As high as the ball can be and still bounce off a paddle.
    RangeTop,
    RangeBottom,
    /// A moving circle hits between two frames, and in neither of them.
    Tunnels,
}

impl Condition {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn holds(self, shapes: Shapes, rule: &Rule) -> bool {
        match (self, Rule::EXACT.evidence(&shapes)) {
            (Self::Miss, evidence) => evidence.verdict() == Verdict::Miss,
            (Self::Touch, evidence) => evidence.verdict() == Verdict::Touch,
            (Self::Overlap, evidence) => evidence.verdict() == Verdict::Overlap,
            (Self::Fooled, _) => audit::mistake(rule, &shapes).is_some(),
            (Self::InStrip, Evidence::Edge(test)) => test.d().is_some(),
            (Self::OutsideStrip, Evidence::Edge(test)) => test.d().is_none(),
            (Self::CentreInside, Evidence::Rect(test)) => test.found_inside(),
            (Self::Tunnels, Evidence::Pair(test)) => matches!(&test.method, Method::Sweep(sweep) if sweep.tunnels()),
            (Self::AtCorner, Evidence::Edge(_) | Evidence::Rect(_)) => {
                let gap = shapes.bodies()[1].bounds().nearest(shapes.mover()) - shapes.mover();
                gap.x != Num::ZERO && gap.y != Num::ZERO
            }
            (Self::Bounces | Self::RangeTop | Self::RangeBottom, Evidence::Ball(test)) => {
                Team::BOTH.into_iter().any(|team| {
                    let bounces = test.fired().any(|check| {
                        check.surface == Surface::Paddle(team) && check.effect() == Some(Flip::Horizontal)
                    });
                    let (zone, y) = (test.court.paddle_zone(team), test.court.ball.y);
                    bounces
                        && (self == Self::Bounces || y == if self == Self::RangeTop { zone.y } else { zone.bottom() })
                })
            }
            _ => false,
        }
    }
}
