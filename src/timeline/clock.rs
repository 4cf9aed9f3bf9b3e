//! Turns the time that has passed into a number of fixed ticks.

use crate::game::TICKS_PER_SECOND;

/// After a longer stall the game slows down, so that it does not jump ahead of the player.
const LONGEST_WAIT: f64 = 0.1;

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    owed_ticks: f64,
}

impl Clock {
    /// Slow motion changes how many ticks are due, never their length.
    pub fn advance(&mut self, seconds: f64, speed: f64) {
        self.owed_ticks += seconds.clamp(0.0, LONGEST_WAIT) * speed * f64::from(TICKS_PER_SECOND);
    }

    pub fn take_tick(&mut self) -> bool {
        // Due at the halfway mark, so a 60 Hz display's jitter does not give two ticks and then none.
        let is_due = self.owed_ticks >= 0.5;
        if is_due {
            self.owed_ticks -= 1.0;
        }
        is_due
    }

    /// Holds the next tick back.
    pub fn rest(&mut self, ticks: f64) {
        self.owed_ticks -= ticks;
    }
}
