//! Flappy's settings, and what makes a set of them valid.

use crate::geometry::{Num, Point};
use crate::rule::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Flight {
    /// Sinks by `sink` a frame, and rises by `rise` while the key is held.
    Steady,
    /// Speeds up downwards by `gravity`, and each press sets the upward speed to `flap`.
    Gravity,
}

impl Flight {
    pub const ALL: [Self; 2] = [Self::Steady, Self::Gravity];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flappy {
    pub size: Point,
    pub bird_y: Num,
    pub radius: Num,
    pub flight: Flight,
    pub sink: Num,
    pub rise: Num,
    pub gravity: Num,
    pub flap: Num,
    pub speed: Num,
    pub pipe_width: Num,
    /// From one obstacle's left edge to the next one's.
    pub spacing: Num,
    pub gap: Num,
    /// The x and gap top of the first obstacles. Later ones come from the seed.
    pub pipes: Vec<Point>,
    pub seed: u32,
    pub rule: Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlappyError {
    /// Holds the setting's key in a scene file.
    NotPositive(&'static str),
    NegativeRadius,
    GapTooNarrow,
    GapTooTall,
    BirdOutside,
    PipesTooClose,
    TooFast,
    GapOutside(Point),
    TooManyPipes,
}

/// What a scene file starts from.
impl Default for Flappy {
    fn default() -> Self {
        Self {
            size: Point::whole(800, 400),
            bird_y: Num::whole(200),
            radius: Num::whole(30),
            flight: Flight::Steady,
            sink: Num::whole(3),
            rise: Num::whole(3),
            gravity: Num::ONE / 4,
            flap: Num::whole(4),
            speed: Num::whole(3),
            pipe_width: Num::whole(60),
            spacing: Num::whole(300),
            gap: Num::whole(130),
            pipes: Vec::new(),
            seed: 1,
            rule: Rule::EXACT,
        }
    }
}

impl Flappy {
    /// How many obstacles may be listed, and how many may fit across the screen.
    pub const MOST_PIPES: usize = 100;

    /// A new game. The gap leaves about twice a flap's height to spare.
    pub fn free_play() -> Self {
        Self { flight: Flight::Gravity, flap: Num::ONE * 9 / 2, gap: Num::whole(150), ..Self::default() }
    }

    /// Whether its scores can be compared with those of a new game.
    pub fn is_free_play(&self) -> bool {
        *self == Self { seed: self.seed, flight: self.flight, ..Self::free_play() }
    }

    pub fn bird_x(&self) -> Num {
        self.size.x / 2
    }

    pub fn check(&self) -> Result<(), FlappyError> {
        let require = |holds: bool, error| if holds { Ok(()) } else { Err(error) };
        for (key, value) in [
            ("size", self.size.x.min(self.size.y)),
            ("sink", self.sink),
            ("rise", self.rise),
            ("gravity", self.gravity),
            ("flap", self.flap),
            ("speed", self.speed),
            ("pipe_width", self.pipe_width),
        ] {
            require(value > Num::ZERO, FlappyError::NotPositive(key))?;
        }
        require(self.radius >= Num::ZERO, FlappyError::NegativeRadius)?;
        require(self.gap > self.radius * 2, FlappyError::GapTooNarrow)?;
        require(self.gap <= self.size.y, FlappyError::GapTooTall)?;
        require((Num::ZERO..=self.size.y).contains(&self.bird_y), FlappyError::BirdOutside)?;
        require(self.spacing > self.pipe_width, FlappyError::PipesTooClose)?;
        // Any faster, and an obstacle could be dropped in the frame that should score it.
        require(self.speed <= self.bird_x() - self.radius, FlappyError::TooFast)?;
        let few_on_screen = self.spacing * Self::MOST_PIPES as i64 >= self.size.x;
        require(few_on_screen && self.pipes.len() <= Self::MOST_PIPES, FlappyError::TooManyPipes)?;
        let is_outside = |pipe: &&Point| pipe.y < Num::ZERO || pipe.y + self.gap > self.size.y;
        self.pipes.iter().find(is_outside).map_or(Ok(()), |pipe| Err(FlappyError::GapOutside(*pipe)))
    }
}
