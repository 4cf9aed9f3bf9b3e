//! A wrong prediction, drawn as if it were true: the shape that it would make does not fit.

use crate::collision::{Court, Pair, Shapes, Team};
use crate::document::lesson::Quantity;
use crate::figure::{Area, Figure, Outline, Placement, Shape, Spot, Tone, Vec2, area, spot};
use crate::geometry::{Circle, Num, Point, Rect, Side};
use crate::text::Lang;

const TONE: Tone = Tone::Overlap;

#[derive(Clone, Debug, PartialEq)]
pub struct Guess {
    pub quantity: Quantity,
    /// A single number is both of these.
    pub value: Point,
}

impl Guess {
    /// `side` is the rectangle's edge that is asked about. Empty if the shapes have no such quantity.
    pub fn among(&self, shapes: &Shapes, side: Option<Side>, lang: Lang) -> Figure {
        let mut figure = Figure::default();
        let place = match shapes {
            Shapes::Pair(pair) => self.at_edge(&mut figure, pair, side).or_else(|| self.in_pair(&mut figure, pair)),
            Shapes::Ball(court, _) => Some(self.on_court(&mut figure, court)),
        };
        place.into_iter().for_each(|place| self.name(&mut figure, place, lang));
        figure
    }

    /// The bird, at the height that was guessed.
    pub fn of_bird(&self, bird: Circle, lang: Lang) -> Figure {
        let mut figure = Figure::default();
        let place = ghost_circle(&mut figure, Point::new(bird.centre.x, self.value.y), bird.r);
        self.name(&mut figure, place, lang);
        figure
    }

    fn name(&self, figure: &mut Figure, place: Placement, lang: Lang) {
        let is_point = matches!(self.quantity, Quantity::Image | Quantity::FarCorner | Quantity::NextBall);
        let value = if is_point { lang.pair(self.value) } else { lang.number(self.value.x) };
        figure.formula(format!("{value}?"), TONE, place);
    }

    fn at_edge(&self, figure: &mut Figure, pair: &Pair, side: Option<Side>) -> Option<Placement> {
        let (circle, edge) = pair
            .as_edge()
            .or_else(|| pair.as_rect().zip(side).map(|((circle, rect), side)| (circle, rect.edge(side))))?;
        let (guess, centre) = (self.value.x, edge.axis.upright(circle.centre));
        let at = |across, along| edge.axis.upright(Point::new(across, along));
        let (along, end) = match self.quantity {
            Quantity::Offset => {
                let reached = if centre.x <= edge.at { centre.x + guess } else { centre.x - guess };
                return Some(length(figure, spot(circle.centre), spot(at(reached, centre.y))));
            }
            Quantity::D => (edge.from - guess, edge.from),
            Quantity::FirstLimit => (guess, edge.from),
            Quantity::SecondLimit => (guess, edge.to),
            _ => return None,
        };
        // The right value would have this circle pass through the edge's end.
        let place = ghost_circle(figure, at(centre.x, along), circle.r);
        let (centre_then, foot) = (spot(at(centre.x, along)), spot(at(centre.x, end)));
        let towards_end = spot(at(edge.at, end)) - centre_then;
        figure.segment(centre_then, centre_then + unit(towards_end) * circle.r.to_f64(), TONE).dotted();
        Some(if self.quantity == Quantity::D { length(figure, foot, centre_then) } else { place })
    }

    fn in_pair(&self, figure: &mut Figure, pair: &Pair) -> Option<Placement> {
        let ([first, second], guess) = (pair.bodies, self.value.x.to_f64());
        let start = spot(first.anchor());
        Some(match self.quantity {
            Quantity::Image => {
                figure.segment(start, spot(self.value), TONE).dotted();
                ghost_circle(figure, self.value, first.radius())
            }
            Quantity::FarCorner => ghost_box(figure, second.anchor(), self.value),
            Quantity::Distance => length(figure, start, start + unit(spot(second.anchor()) - start) * guess),
            Quantity::Reach => {
                // At the right distance, the two circles would touch.
                let centre = start + unit(spot(second.anchor()) - start) * guess;
                ghost(figure, Outline::circle(centre, second.radius().to_f64()), centre);
                length(figure, start, centre)
            }
            Quantity::SharedWidth => {
                let shared = area(first.bounds()).intersect(area(second.bounds()));
                let from = Spot::new(shared.x0, shared.center().y);
                length(figure, from, from + Vec2::new(guess, 0.0))
            }
            Quantity::FirstContact => {
                let centre = start + spot(pair.travel?).to_vec2() * guess;
                ghost(figure, Outline::circle(centre, first.radius().to_f64()), centre)
            }
            _ => return None,
        })
    }

    /// A ball that should only just touch is put level with what it should touch.
    fn on_court(&self, figure: &mut Figure, court: &Court) -> Placement {
        let (Point { x, y }, size) = (self.value, court.ball_size);
        let [left, right] = Team::BOTH.map(|team| court.paddle(team));
        let ball = match self.quantity {
            Quantity::FarCorner => return ghost_box(figure, Point::default(), self.value),
            Quantity::BottomContact => Point::new(court.ball.x, y),
            Quantity::LeftFace => Point::new(x, left.y + (left.h - size) / 2),
            Quantity::RightFace => Point::new(x, right.y + (right.h - size) / 2),
            Quantity::RangeTop | Quantity::RangeBottom => Point::new(left.right(), y),
            Quantity::NextBall => self.value,
            _ => Point::new(x, court.ball.y),
        };
        ghost(figure, Outline::rect(area(Rect::new(ball.x, ball.y, size, size))), spot(ball))
    }
}

fn unit(direction: Vec2) -> Vec2 {
    direction / direction.hypot().max(f64::MIN_POSITIVE)
}

fn ghost(figure: &mut Figure, outline: Outline, point: Spot) -> Placement {
    figure.mark(Shape::Convex(outline), TONE).width(2.5).dashed().fill(TONE, 0.08);
    figure.mark(Shape::Dot(point), TONE).width(4.0);
    Placement::Near(point, Vec2::new(-1.0, -1.0))
}

fn ghost_circle(figure: &mut Figure, centre: Point, radius: Num) -> Placement {
    ghost(figure, Outline::circle(spot(centre), radius.to_f64()), spot(centre))
}

fn ghost_box(figure: &mut Figure, corner: Point, far_corner: Point) -> Placement {
    ghost(figure, Outline::rect(Area::from_points(spot(corner), spot(far_corner))), spot(far_corner))
}

fn length(figure: &mut Figure, from: Spot, to: Spot) -> Placement {
    if from != to {
        figure.mark(Shape::Span(from, to, Vec2::ZERO), TONE).width(2.5);
    }
    figure.mark(Shape::Dot(to), TONE).width(4.0);
    Placement::Near(to, Vec2::new(-1.0, -1.0))
}
