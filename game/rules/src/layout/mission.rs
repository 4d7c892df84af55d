use crate::{Name, PropId, Side, Spot};
use serde::{Deserialize, Serialize};

/// What a level says of itself. Each text is a message id or, failing that, the words themselves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mission {
    /// What the command line calls it, such as `glider`.
    pub id: String,
    /// Its name for the player.
    pub title: String,
    /// What the player is told beforehand.
    pub briefing: String,
    /// The sides whose soldiers are downed at 0 health. The others' die.
    pub downed_sides: Vec<Side>,
}

impl Default for Mission {
    fn default() -> Self {
        Self { id: String::new(), title: String::new(), briefing: String::new(), downed_sides: vec![Side::Allies] }
    }
}

/// Something that one side must do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Objective {
    /// The id of a registered [`ObjectiveKind`](crate::ObjectiveKind).
    pub kind: Name,
    /// Whose it is.
    pub side: Side,
    /// What the player reads; when empty, the kind's own text.
    pub text: String,
    /// The prop to use or destroy.
    pub prop: Option<PropId>,
    /// The tiles to reach or hold.
    pub zone: Option<Spot>,
    /// How many rounds it takes, for kinds that count them.
    pub rounds: u32,
}

impl Objective {
    /// An objective with no prop, zone or text of its own.
    pub fn new(kind: &str, side: Side) -> Self {
        Self { kind: kind.into(), side, text: String::new(), prop: None, zone: None, rounds: 0 }
    }
}

/// A tile's surface. It has no bearing on the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ground {
    /// Pasture.
    #[default]
    Grass,
    /// Churned earth.
    Mud,
    /// A dirt road.
    Road,
    /// A paved yard or street.
    Cobbles,
}

/// A prefab or model as a level placed it. Metres, with x east, y up, z south and tile 0,0 at the origin.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Look {
    /// The id of the level's node, which outlasts edits to the level.
    pub id: u128,
    /// The file, relative to the assets folder.
    pub prefab: String,
    /// Where its origin is.
    pub position: [f32; 3],
    /// A quaternion: x, y, z, w.
    pub rotation: [f32; 4],
    /// Its scale along each axis.
    pub scale: [f32; 3],
}

impl Look {
    /// A prefab at a position, unturned and at its own size.
    pub fn new(prefab: &str, position: [f32; 3]) -> Self {
        Self { id: 0, prefab: prefab.into(), position, rotation: [0.0, 0.0, 0.0, 1.0], scale: [1.0; 3] }
    }
}
