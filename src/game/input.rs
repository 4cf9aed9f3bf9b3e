//! What the players hold down during one frame.

use crate::collision::Team;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Button {
    Flap,
    LeftUp,
    LeftDown,
    RightUp,
    RightDown,
}

impl Button {
    pub const ALL: [Self; 5] = [Self::Flap, Self::LeftUp, Self::LeftDown, Self::RightUp, Self::RightDown];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// A paddle's buttons: up, then down.
    pub fn of(team: Team) -> [Self; 2] {
        [[Self::LeftUp, Self::LeftDown], [Self::RightUp, Self::RightDown]][team as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input(u8);

impl Input {
    pub const NONE: Self = Self(0);

    pub fn holds(self, button: Button) -> bool {
        self.0 & Self::from(button).0 != 0
    }

    pub fn with(self, button: Button, held: bool) -> Self {
        let bit = Self::from(button).0;
        Self(if held { self.0 | bit } else { self.0 & !bit })
    }
}

impl From<Button> for Input {
    fn from(button: Button) -> Self {
        Self(1 << button as u8)
    }
}

impl std::ops::BitOr for Input {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
