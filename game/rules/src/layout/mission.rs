use crate::{Direction, Name, Parameters, PropId, Side, Spot, Tile, UnknownName, format::Since};
use serde::{Deserialize, Serialize};
use std::{f32::consts::FRAC_1_SQRT_2, str::FromStr, sync::Arc};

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
    /// The stem of its music's file; when empty, the game's choice.
    pub music: String,
    /// The light that it is fought in.
    pub time: TimeOfDay,
    /// Whether the game shows hints on how to play.
    pub teaches: bool,
    /// The reloads that each soldier starts with, if there is a limit.
    pub spare_ammo: Option<u32>,
    /// The id of the rule set that it is played by. With none, it takes that of the rulebook it is given.
    #[serde(default, with = "Since::<2>")]
    pub rules: Option<Name>,
    /// The sides whose soldiers may surrender, under rules that have nerve.
    #[serde(default, with = "Since::<2>")]
    pub surrendering_sides: Vec<Side>,
    /// The tiles from which the Allies can withdraw, under rules that allow it.
    #[serde(default, with = "Since::<2>")]
    pub exit: Option<Spot>,
    /// Whether the Allies know of all that is on the field, for a designer who is trying the level out.
    #[serde(default, with = "Since::<2>")]
    pub revealed: bool,
}

impl Default for Mission {
    fn default() -> Self {
        Self {
            id: String::new(),
            title: String::new(),
            briefing: String::new(),
            downed_sides: vec![Side::Allies],
            music: String::new(),
            time: TimeOfDay::default(),
            teaches: false,
            spare_ammo: None,
            rules: None,
            surrendering_sides: vec![Side::Axis],
            exit: None,
            revealed: false,
        }
    }
}

/// The light of a mission. Only night has any bearing on the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum TimeOfDay {
    /// A low sun in the east.
    Dawn,
    /// A high sun.
    #[default]
    Day,
    /// A low sun in the west.
    Dusk,
    /// Moonlight. Under rules that have a `night_sight`, only what is lit is seen from afar.
    Night,
}

impl TimeOfDay {
    /// Every time, from the earliest.
    pub const ALL: &[Self] = &[Self::Dawn, Self::Day, Self::Dusk, Self::Night];

    /// What files call it.
    pub fn id(self) -> &'static str {
        ["dawn", "day", "dusk", "night"][self as usize]
    }
}

impl FromStr for TimeOfDay {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::among("time of day", name, Self::ALL, Self::id)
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
    /// Whether it is neither shown nor counted until a trigger reveals it.
    pub hidden: bool,
    /// Its values for those that its kind declares.
    #[serde(default, with = "Since::<2>")]
    pub parameters: Parameters,
    /// Whether the battle can be won without it, and is not lost by it.
    #[serde(default, with = "Since::<2>")]
    pub optional: bool,
    /// The last round in which it can be done. With 0 there is no limit.
    #[serde(default, with = "Since::<2>")]
    pub by_round: u32,
    /// The group that it concerns, or a unit's name.
    #[serde(default, with = "Since::<2>")]
    pub group: Option<Name>,
}

impl Objective {
    /// An objective with no prop, zone or text of its own.
    pub fn new(kind: &str, side: Side) -> Self {
        Self {
            kind: kind.into(),
            side,
            text: String::new(),
            prop: None,
            zone: None,
            rounds: 0,
            hidden: false,
            parameters: Parameters::default(),
            optional: false,
            by_round: 0,
            group: None,
        }
    }
}

/// A tile's surface. Only water has any bearing on the rules.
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
    /// Nobody stands in it. It gives no cover and hides nothing.
    Water,
    /// The boards of a bridge or a house.
    Planks,
    /// A standing crop.
    Wheat,
    /// A ploughed field.
    Furrows,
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
    /// What it does by itself, if it is alive.
    pub life: Option<Arc<Life>>,
}

impl Look {
    /// A prefab at a position, unturned and at its own size.
    pub fn new(prefab: &str, position: [f32; 3]) -> Self {
        Self { id: 0, prefab: prefab.into(), position, rotation: [0.0, 0.0, 0.0, 1.0], scale: [1.0; 3], life: None }
    }

    pub(crate) fn is_finite(&self) -> bool {
        self.position.iter().chain(&self.rotation).chain(&self.scale).all(|number| number.is_finite())
    }

    /// The prefab of a name on a tile, with its -z side turned to `front`.
    pub(crate) fn on_tile(name: &str, tile: Tile, front: Direction) -> Self {
        let position =
            [tile.x() as f32 * Tile::METRES, tile.floor() as f32 * Tile::FLOOR_METRES, tile.y() as f32 * Tile::METRES];
        // Written out, rounding and all, since platforms differ in their sines.
        let half_angles =
            [(-0.0, 1.0), (-FRAC_1_SQRT_2, FRAC_1_SQRT_2), (-1.0, -4.371139e-8), (-FRAC_1_SQRT_2, -FRAC_1_SQRT_2)];
        let (sine, cosine) = half_angles[front as usize];
        Self { rotation: [0.0, sine, 0.0, cosine], ..Self::new(&format!("prefabs/{name}.rgs"), position) }
    }
}

/// What makes a model an agent in real time. It has no bearing on the rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Life {
    /// The brain that drives it.
    pub brain: Name,
    /// The values that it starts with, where they differ from the brain's.
    pub properties: Vec<(String, f64)>,
}

impl Life {
    /// An agent with its brain's own values.
    pub fn new(brain: &str) -> Self {
        Self { brain: brain.into(), properties: Vec::new() }
    }
}
