//! The eight arrows of the state diagram, as questions for a pupil.

use crate::collision::{BallTest, Court, Heading, Surface};
use crate::geometry::{Num, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub from: Heading,
    pub surface: Surface,
}

/// The walls come first, and then the paddles.
pub fn all() -> [Arrow; 8] {
    std::array::from_fn(|index| {
        let from = Heading::ALL[index % 4];
        let wall = if from.up { Surface::Top } else { Surface::Bottom };
        Arrow { from, surface: if index < 4 { wall } else { Surface::Paddle(from.towards()) } }
    })
}

impl Arrow {
    /// A court at the moment of this contact.
    pub fn court(self) -> Court {
        Court::centred(Point::whole(200, 90), Num::whole(10), Point::whole(10, 40)).at_contact(self.surface)
    }

    /// Where it really leads.
    pub fn to(self) -> Heading {
        BallTest::run(&self.court(), self.from).leaving
    }

    /// The message for a wrong answer.
    pub(super) fn mistake(self, answer: Heading) -> &'static str {
        match (answer.up != self.from.up, answer.left != self.from.left) {
            (false, false) => "reply-nothing-flipped",
            (true, true) => "reply-both-flipped",
            _ => "reply-wrong-part-flipped",
        }
    }
}
