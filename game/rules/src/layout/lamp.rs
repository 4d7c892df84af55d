use super::Tile;
use serde::{Deserialize, Serialize};

/// Something that lights the tiles round it at night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lamp {
    /// Where it stands.
    pub at: Tile,
    /// How many tiles its light reaches, on its own floor. Walls stop it.
    pub radius: u8,
    /// Whether it is a fire, which cannot be put out.
    pub is_fire: bool,
}

impl Lamp {
    /// The greatest radius.
    pub const MAX_RADIUS: u8 = 8;

    /// A lamp that can be put out.
    pub fn new(at: Tile, radius: u8) -> Self {
        Self { at, radius, is_fire: false }
    }
}
