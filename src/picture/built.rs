//! A frame of a game that a pupil is building, in the art of our own games.

use super::{Panel, court, flappy};
use crate::collision::{Court, Team};
use crate::figure::{Area, Face, Figure, Outline, Placement, Spot, Tone, Vec2, Viewport, area};
use crate::game::flappy::Pipe;
use crate::proof::ball_figure::{floor, pieces};

#[derive(Clone, Debug, PartialEq)]
pub enum Frame {
    Flappy(Sky),
    Pong {
        court: Court,
        score: [i64; 2],
        /// Whether the ball has just touched each paddle.
        glows: [bool; 2],
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sky {
    pub area: Area,
    pub bird: Spot,
    pub r: f64,
    pub velocity: f64,
    /// The gap between each pair of pipes.
    pub openings: Vec<Area>,
    pub score: i64,
    pub has_crashed: bool,
}

impl Frame {
    pub fn score(&self) -> String {
        match self {
            Self::Flappy(sky) => sky.score.to_string(),
            Self::Pong { score: [left, right], .. } => format!("{left} : {right}"),
        }
    }

    pub fn panel(&self, room: Area) -> Panel {
        let mut figure = Figure::default();
        let extent = match self {
            Self::Flappy(sky) => {
                sky.draw(&mut figure);
                sky.area
            }
            Self::Pong { court, glows, .. } => {
                court::ground(&mut figure, court);
                court::net(&mut figure, court);
                floor(&mut figure, court);
                for team in Team::BOTH.into_iter().filter(|team| glows[*team as usize]) {
                    figure.solid(Outline::around(area(court.paddle(team)), 7.0), Tone::Across);
                }
                pieces(&mut figure, court);
                court::extent(court, false)
            }
        };
        let place = Placement::Fixed(Spot::new(extent.center().x, extent.height() * 0.03), Vec2::new(0.0, 1.0));
        figure.text(self.score().replace(':', "\u{a0}\u{a0}"), Tone::Ink, place).style(Face::Bold, 28.0);
        Panel::bare(figure, Viewport::hugging(extent, room))
    }
}

impl Sky {
    fn draw(&self, figure: &mut Figure) {
        flappy::scenery(figure, self.area, self.area, 0.0);
        for gap in &self.openings {
            flappy::draw_pipe(figure, Area { y0: self.area.y0, y1: gap.y0, ..*gap }.abs(), Pipe::Upper, self.area);
            flappy::draw_pipe(figure, Area { y0: gap.y1, y1: self.area.y1, ..*gap }.abs(), Pipe::Lower, self.area);
        }
        flappy::draw_bird(figure, self.bird, self.r, self.velocity, self.has_crashed);
    }
}
