//! Which part of the scene is in view. Both axes have one scale, so a circle is always round.

use super::{Area, Spot, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// On the screen.
    pub frame: Area,
    /// The scene's point at the middle of the frame.
    pub centre: Spot,
    /// Points on the screen for each unit of the scene.
    pub scale: f64,
}

impl Viewport {
    /// From the whole number range in view, to a millionth that can be seen.
    const SCALES: (f64, f64) = (2e-5, 2e7);

    /// Shows all of `scene`, as large as fits.
    pub fn fitting(scene: Area, frame: Area) -> Self {
        let scale = (frame.width().max(1.0) / scene.width()).min(frame.height().max(1.0) / scene.height());
        Self { frame, centre: scene.center(), scale: scale.clamp(Self::SCALES.0, Self::SCALES.1) }
    }

    /// The same, in a frame that is cut down to the scene's own shape.
    pub fn hugging(scene: Area, room: Area) -> Self {
        let fitted = Self::fitting(scene, room);
        fitted.through(Area::from_center_size(room.center(), scene.size() * fitted.scale))
    }

    /// The same placing of the scene, seen through another frame.
    pub fn through(&self, frame: Area) -> Self {
        Self { frame, centre: self.to_scene(frame.center()), scale: self.scale }
    }

    /// Part of the way to `end`, zooming at an even rate.
    pub fn towards(&self, end: &Self, share: f64) -> Self {
        let scale = self.scale * (end.scale / self.scale).powf(share);
        let moved =
            if self.scale == end.scale { share } else { (self.scale / scale - 1.0) / (self.scale / end.scale - 1.0) };
        Self { frame: end.frame, centre: self.through(end.frame).centre.lerp(end.centre, moved), scale }
    }

    pub fn to_screen(&self, spot: Spot) -> Spot {
        self.frame.center() + (spot - self.centre) * self.scale
    }

    pub fn area_on_screen(&self, area: Area) -> Area {
        Area::from_points(self.to_screen(area.origin()), self.to_screen(Spot::new(area.x1, area.y1)))
    }

    pub fn to_scene(&self, spot: Spot) -> Spot {
        self.centre + (spot - self.frame.center()) / self.scale
    }

    pub fn visible(&self) -> Area {
        let half = Vec2::new(self.frame.width().max(1.0), self.frame.height().max(1.0)) / (2.0 * self.scale);
        Area::from_points(self.centre - half, self.centre + half)
    }

    /// A round distance between grid lines, wide enough for the numbers written on them.
    pub fn grid_step(&self) -> f64 {
        let digits = (self.centre.x.abs() * self.scale).max(1.0).log10();
        let least = (56.0 + 9.0 * (digits - 3.0).max(0.0)) / self.scale;
        let power = 10_f64.powf(least.log10().floor());
        // 25 is round, 2.5 is not.
        let is_round = |step: &f64| *step != 2.5 * power || power >= 10.0;
        [1.0, 2.0, 2.5, 5.0]
            .map(|n| n * power)
            .into_iter()
            .filter(is_round)
            .find(|step| *step >= least)
            .unwrap_or(10.0 * power)
    }

    /// The multiples of [`Self::grid_step`] from `low` to `high`.
    pub fn grid_lines(&self, low: f64, high: f64) -> impl Iterator<Item = f64> + use<> {
        let step = self.grid_step();
        ((low / step).ceil() as i64..=(high / step).floor() as i64).map(move |n| n as f64 * step)
    }
}
