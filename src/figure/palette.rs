//! Roles, and the colour that each theme gives them. No colour is written anywhere else.

pub type Rgb = [u8; 3];

macro_rules! tones {
    ($($(#[$about:meta])* $tone:ident $name:literal: $light:literal $dark:literal $contrast:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Tone {
            $($(#[$about])* $tone,)*
        }

        impl Tone {
            pub const ALL: &[Self] = &[$(Self::$tone),*];
            const TABLE: &[(&str, [u32; 3])] = &[$(($name, [$light, $dark, $contrast])),*];
        }
    };
}

tones! {
    //                       light    dark     high contrast
    /// Text, and the obstacle.
    Ink "ink":               0x1E293B 0xE8EDF4 0x000000,
    /// Ghosts, axes and second-rank text.
    Muted "muted":           0x55627A 0xA3B0C4 0x2B3342,
    /// The circle and r; the ball; whatever is selected.
    Circle "circle":         0x0B6BCB 0x6CB2FF 0x00408F,
    /// Distance across, to the edge's line.
    Across "across":         0xC2410C 0xFF9D66 0x8A2A00,
    /// d and the limits that it sets.
    Bound "bound":           0x8B2FC9 0xD5A3FF 0x5E0F96,
    Miss "miss":             0x166534 0x7EE2A0 0x00451B,
    Touch "touch":           0x854D0E 0xFFD666 0x553000,
    Overlap "overlap":       0xB91C3C 0xFF9AA8 0x8A0020,
    MissWash "miss-wash":    0xDCFCE7 0x173826 0xDCFCE7,
    TouchWash "touch-wash":  0xFEF0C7 0x3F3412 0xFFEFB0,
    OverlapWash "overlap-wash": 0xFFE4E8 0x47202A 0xFFE4E8,
    Triangle "triangle":     0xF0A92B 0xE0A030 0xF0A92B,
    /// Cards and figures.
    Paper "paper":           0xFFFFFF 0x171E2B 0xFFFFFF,
    /// What the cards lie on.
    Desk "desk":             0xEEF1F5 0x0D121B 0xE4E7EC,
    /// A quieter part of a card.
    Inset "inset":           0xF8FAFC 0x1C2433 0xFFFFFF,
    /// Behind whatever is current.
    Lit "lit":               0xF1F6FE 0x1B2B44 0xEAF2FF,
    /// Behind whatever is switched on.
    Chosen "chosen":         0xE4F0FD 0x1E3556 0xD5E6FF,
    Hairline "hairline":     0xDCE2EB 0x2E394C 0x98A1B0,
    Border "border":         0xB6C0D1 0x55627A 0x000000,
    Grid "grid":             0xEBEEF3 0x232C3C 0xD0D4DC,
    Sky "sky":               0xDDF0FE 0x16273F 0xEFF7FF,
    Cloud "cloud":           0xFFFFFF 0x273B58 0xFFFFFF,
    FarHill "far-hill":      0xCFE9E4 0x193340 0xE4F2EE,
    Hill "hill":             0xBFE3CC 0x1C3F3C 0xD8EEDF,
    Pipe "pipe":             0x4FB67A 0x35935E 0x4FB67A,
    PipeEdge "pipe-edge":    0x14532D 0x9BE6B8 0x002A10,
    Bird "bird":             0xFFD23F 0xFFD23F 0xFFD23F,
    Wing "wing":             0xF2A60D 0xF2A60D 0xE09000,
    Beak "beak":             0xD9480F 0xD9480F 0xB03000,
    Eye "eye":               0xFFFFFF 0xFFFFFF 0xFFFFFF,
    Pupil "pupil":           0x1E293B 0x1E293B 0x000000,
}

impl Tone {
    pub fn name(self) -> &'static str {
        Self::TABLE[self as usize].0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Palette {
    #[default]
    Light,
    Dark,
    HighContrast,
}

impl Palette {
    pub const ALL: [Self; 3] = [Self::Light, Self::Dark, Self::HighContrast];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn rgb(self, tone: Tone) -> Rgb {
        let [_, red, green, blue] = Tone::TABLE[tone as usize].1[self as usize].to_be_bytes();
        [red, green, blue]
    }
}
