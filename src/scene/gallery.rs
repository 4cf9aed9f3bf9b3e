//! "What's wrong with my game?": for each symptom, a prepared scene that shows it within seconds.

use super::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symptom {
    /// Names its file in `assets/scenes`, and its messages.
    pub name: &'static str,
    source: &'static str,
}

macro_rules! symptoms {
    ($($name:literal),*) => {
        [$(Symptom { name: $name, source: include_str!(concat!("../../assets/scenes/", $name, ".toml")) }),*]
    };
}

pub const SYMPTOMS: [Symptom; 10] = symptoms![
    "dies-without-touching",
    "clips-corners",
    "sinks-into-pipe",
    "unnoticed-inside",
    "touch-is-nan",
    "goes-through-paddle",
    "leaves-the-court",
    "misses-paddle-top",
    "sticks-in-paddle",
    "retraces-its-path"
];

impl Symptom {
    pub fn scene(self) -> Scene {
        Scene::read(self.source.as_bytes()).expect("a bundled scene is valid")
    }
}
