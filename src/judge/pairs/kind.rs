//! The named cases: every scene is of exactly one kind.

use super::scene::{AXES, MOVER, OBSTACLE, Region, Scene};
use crate::collision::Verdict;
use crate::rule::program::Test;

/// Each has the messages `case-NAME`, `case-NAME-wrong` and `case-NAME-hint`, but a touch is never wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Apart,
    InLine,
    Touching,
    OverEdge,
    OverEnd,
    PastEnd,
    AgainstSide,
    CentreInside,
    OverCorner,
    PastCorner,
    RimsCross,
    NearMiss,
    Nested,
    PartlyOver,
    Crossing,
}

impl Kind {
    pub fn all(test: Test) -> [Self; 6] {
        use Kind::*;
        match test {
            Test::Rect => [Apart, AgainstSide, CentreInside, Touching, OverCorner, PastCorner],
            Test::Circles => [Apart, RimsCross, CentreInside, Touching, Nested, NearMiss],
            Test::Boxes => [Apart, InLine, PartlyOver, Touching, Nested, Crossing],
            _ => [Apart, OverEdge, InLine, Touching, OverEnd, PastEnd],
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn of(test: Test, scene: &Scene, verdict: Verdict) -> Self {
        let region = Region::of(test, *scene);
        let gaps = region.gaps(scene.at[MOVER]);
        let [across, along] = if test == Test::Horizontal { [gaps[1], gaps[0]] } else { gaps };
        let boxes_meet = across.max(along) <= region.reach;
        match (verdict, test) {
            (Verdict::Touch, _) => Self::Touching,
            (Verdict::Miss, Test::Rect) if boxes_meet => Self::PastCorner,
            (Verdict::Miss, Test::Circles) if boxes_meet => Self::NearMiss,
            (Verdict::Miss, Test::Boxes) if gaps.contains(&0) => Self::InLine,
            (Verdict::Miss, Test::Vertical | Test::Horizontal) if boxes_meet => Self::PastEnd,
            (Verdict::Miss, Test::Vertical | Test::Horizontal) if across <= region.reach => Self::InLine,
            (Verdict::Miss, _) => Self::Apart,
            (Verdict::Overlap, Test::Rect) if gaps == [0, 0] => Self::CentreInside,
            (Verdict::Overlap, Test::Rect) if gaps.contains(&0) => Self::AgainstSide,
            (Verdict::Overlap, Test::Rect) => Self::OverCorner,
            (Verdict::Overlap, Test::Circles) => Self::of_overlapping_circles(scene, across.pow(2) + along.pow(2)),
            (Verdict::Overlap, Test::Boxes) => Self::of_overlapping_boxes(scene),
            (Verdict::Overlap, _) if along == 0 => Self::OverEdge,
            (Verdict::Overlap, _) => Self::OverEnd,
        }
    }

    fn of_overlapping_circles(scene: &Scene, distance_squared: i64) -> Self {
        let [[one, _], [other, _]] = scene.size;
        if distance_squared <= (one - other).pow(2) {
            Self::Nested
        } else if distance_squared <= one.max(other).pow(2) {
            Self::CentreInside
        } else {
            Self::RimsCross
        }
    }

    fn of_overlapping_boxes(Scene { at, size }: &Scene) -> Self {
        let end = |shape: usize, axis: usize| at[shape][axis] + size[shape][axis];
        let within = |inner: usize, outer: usize| {
            AXES.map(|axis| at[outer][axis] <= at[inner][axis] && end(inner, axis) <= end(outer, axis))
        };
        match (within(MOVER, OBSTACLE), within(OBSTACLE, MOVER)) {
            ([true, true], _) | (_, [true, true]) => Self::Nested,
            ([true, _], [_, true]) | ([_, true], [true, _]) => Self::Crossing,
            _ => Self::PartlyOver,
        }
    }
}
