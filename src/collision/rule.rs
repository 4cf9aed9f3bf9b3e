//! The exact rule, and the plausible mistakes that are kept to teach with.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rule {
    #[default]
    Exact,
    /// Tests the circle's square.
    BoundingBox,
    /// Asks only whether the centre is level with the edge.
    NoD,
    /// Tests only a rectangle's left edge.
    LeftEdge,
    /// Never asks whether the centre is inside.
    EdgesOnly,
    /// The right steps in f64.
    Float,
    /// Moves a full step, then tests equalities.
    Textbook,
    /// Moves a full step, then flips for as long as there is overlap.
    FlipOnOverlap,
    /// Flips both parts of the heading at any bounce.
    FlipBoth,
}

/// What a rule can be asked to judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Edge,
    Rect,
    Flappy,
    Ball,
    Pair,
}

impl Rule {
    pub const ALL: [Self; 9] = [
        Self::Exact,
        Self::BoundingBox,
        Self::NoD,
        Self::LeftEdge,
        Self::EdgesOnly,
        Self::Float,
        Self::Textbook,
        Self::FlipOnOverlap,
        Self::FlipBoth,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Exact => "exact",
            Self::BoundingBox => "bounding-box",
            Self::NoD => "no-d",
            Self::LeftEdge => "left-edge",
            Self::EdgesOnly => "edges-only",
            Self::Float => "float",
            Self::Textbook => "textbook",
            Self::FlipOnOverlap => "flip-on-overlap",
            Self::FlipBoth => "flip-both",
        }
    }

    pub fn is_faulty(self) -> bool {
        self != Self::Exact
    }

    pub fn applies_to(self, subject: Subject) -> bool {
        match self {
            Self::Exact => true,
            Self::BoundingBox | Self::NoD => matches!(subject, Subject::Edge | Subject::Rect | Subject::Flappy),
            Self::LeftEdge => matches!(subject, Subject::Rect | Subject::Flappy),
            Self::EdgesOnly => subject == Subject::Rect,
            Self::Float => matches!(subject, Subject::Edge | Subject::Rect),
            Self::Textbook | Self::FlipOnOverlap | Self::FlipBoth => subject == Subject::Ball,
        }
    }

    pub fn all_for(subject: Subject) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |rule| rule.applies_to(subject))
    }
}
