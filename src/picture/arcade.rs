//! Flappy at full size, with the geometry drawn on the game itself.

use super::{Look, Panel, close_up, flappy};
use crate::collision::Pair;
use crate::figure::{Area, Outline, Shape, Tone, Vec2, Viewport, area, spot};
use crate::game::flappy::{Flappy, Pipe};
use crate::proof::flappy::Target;
use crate::proof::hit_region;
use crate::timeline::Timeline;

/// From floor to ceiling. A narrow room loses what has been flown first, and then what is furthest ahead.
pub fn viewport(game: &Flappy, room: Area) -> Viewport {
    let (sky, room_size) = (area(game.sky()), room.size().to_vec2() + Vec2::new(1e-3, 1e-3));
    let width = (sky.height() * room_size.x / room_size.y).max(sky.width().min(sky.height() * 0.68));
    let left = (sky.x1 - width).min(game.bird_x().to_f64() - width * 0.22);
    let fitted = Viewport::fitting(Area::new(left, sky.y0, left + width, sky.y1), room);
    fitted.through(Area::from_center_size(room.center(), (room.width(), sky.height() * fitted.scale)))
}

pub fn panel(timeline: &Timeline<Flappy>, facing: Option<&Target>, viewport: Viewport, look: &Look) -> Panel {
    let (game, state, seen) = (timeline.game(), timeline.state(), viewport.visible());
    let (sky, bird) = (area(game.sky()), game.bird(state));
    let mut figure = flappy::figure(timeline, None, Area { y0: sky.y0, y1: sky.y1, ..seen }, look);
    if let Some(next) = state.obstacles.iter().find(|obstacle| obstacle.x + game.pipe_width + bird.r >= bird.centre.x) {
        for pipe in Pipe::BOTH {
            for mut region in hit_region(&Pair::circle_and_rect(bird, game.pipe(*next, pipe))).marks {
                region.width(2.0).fill(Tone::Overlap, 0.07).answer();
                figure.marks.push(region);
            }
        }
    }
    if let Some([o, a, m]) = facing.and_then(Target::triangle_in_bird) {
        figure.solid(Outline::polygon([o, a, m]), Tone::Eye).fill(Tone::Eye, 0.6);
        for (from, to, tone) in [(o, m, Tone::Bound), (m, a, Tone::Across), (o, a, Tone::Circle)] {
            figure.segment(from, to, tone).width(3.0);
        }
    }
    figure.mark(Shape::Dot(spot(bird.centre)), Tone::Circle).width(3.0);
    Panel::new(figure, viewport, None, look)
}

/// The bird and the edge that it faces, always at the same magnification and with the bird in the middle.
pub fn lens(facing: &Target, frame: Area, look: &Look) -> Panel {
    let width = facing.bird.r.to_f64().max(5.0) * 4.8;
    let viewport = Viewport::fitting(Area::from_center_size(spot(facing.bird.centre), (width, width)), frame);
    let mut panel = close_up(facing, facing.step(None), 1.0, viewport, look);
    panel.stage.axes = None;
    panel
}
