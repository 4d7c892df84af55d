//! A level as plain data: what a scene, a scenario or a generator gives to the rules.

mod clause;
mod extent;
mod footprint;
mod lamp;
mod mission;
mod parameters;
mod problem;
mod prop;
mod side;
mod spawn;
mod tile;
mod trigger;

pub use clause::{Clause, Detail};
pub(crate) use extent::no_floor_at;
pub(crate) use footprint::Footprint;
pub use lamp::Lamp;
pub use mission::{Ground, Life, Look, Mission, Objective, TimeOfDay};
pub use parameters::Parameters;
pub(crate) use problem::{Fault, unknown};
pub use problem::{Problem, ProblemKind, Subject};
pub use prop::{Cover, Passage, Prop, PropId, PropState, Spot};
pub use side::Side;
pub use spawn::Spawn;
pub use tile::{Direction, Tile};
pub use trigger::{Response, Trigger};

use crate::{Name, format::Since};
use serde::{Deserialize, Serialize};

/// Everything that a battle starts from, but for the rule numbers, the difficulty and the dice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Layout {
    width: u32,
    depth: u32,
    props: Vec<Prop>,
    /// The mission's name, texts and settings.
    pub mission: Mission,
    /// The ground's surface in reading order; tiles past its end are grass.
    pub ground: Vec<Ground>,
    /// The tiles above the ground that have a floor to stand on.
    pub upper_floors: Vec<Tile>,
    /// The tiles that have a roof right above them. It stops sight and throws, and is not stood on.
    pub roofs: Vec<Tile>,
    /// Pairs of tiles joined by stairs or a ladder.
    pub stairs: Vec<[Tile; 2]>,
    /// Models with no bearing on the rules.
    pub scenery: Vec<Look>,
    /// The units, in the order that the squad panel lists them.
    pub spawns: Vec<Spawn>,
    /// Items that lie on the ground, by kind.
    pub items: Vec<(Tile, Name)>,
    /// Both sides' objectives, in the order that they are listed.
    pub objectives: Vec<Objective>,
    /// What the mission does as the battle goes on. Those that are due together fire in this order.
    pub triggers: Vec<Trigger>,
    /// What gives light, in a mission by night.
    #[serde(default, with = "Since::<2>")]
    pub lamps: Vec<Lamp>,
}

impl Layout {
    /// The most tiles along a side of the field.
    pub const MAX_SIDE: u32 = 1024;
    /// The most floors, the ground included.
    pub const MAX_FLOORS: u32 = 4;
    /// The most units in a battle.
    pub const MAX_UNITS: usize = 512;
    /// The most props that can be placed during a battle.
    pub(crate) const MAX_PLACED_PROPS: usize = 1024;
    /// The most lamps on a field.
    pub(crate) const MAX_LAMPS: usize = 512;
    /// The most triggers in a mission.
    pub(crate) const MAX_TRIGGERS: usize = 256;

    /// An empty field of grass, so many columns wide and rows deep.
    pub fn new(width: u32, depth: u32) -> Self {
        Self {
            width,
            depth,
            props: Vec::new(),
            mission: Mission::default(),
            ground: Vec::new(),
            upper_floors: Vec::new(),
            roofs: Vec::new(),
            stairs: Vec::new(),
            scenery: Vec::new(),
            spawns: Vec::new(),
            items: Vec::new(),
            objectives: Vec::new(),
            triggers: Vec::new(),
            lamps: Vec::new(),
        }
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The number of floors, the ground included.
    pub fn floors(&self) -> u32 {
        self.upper_floors.iter().map(|tile| tile.floor().max(0) as u32).max().unwrap_or(0) + 1
    }

    /// Adds a prop, and returns the id by which an objective can name it.
    pub fn add_prop(&mut self, prop: Prop) -> PropId {
        self.props.push(prop);
        PropId(self.props.len() as u32 - 1)
    }

    /// One prop.
    pub fn prop(&self, id: PropId) -> Option<&Prop> {
        self.props.get(id.0 as usize).filter(|prop| !prop.is_blank())
    }

    /// The id that the next prop would get.
    pub(crate) fn next_prop(&self) -> PropId {
        PropId(self.props.len() as u32)
    }

    pub(crate) fn put_prop(&mut self, id: PropId, prop: Prop) {
        self.props.resize_with(self.props.len().max(id.0 as usize + 1), Prop::blank);
        self.props[id.0 as usize] = prop;
    }

    /// The same, with only the props before one.
    pub(crate) fn before_prop(&self, id: PropId) -> Self {
        let mut layout = self.clone();
        layout.props.truncate(id.0 as usize);
        layout
    }

    /// Every prop, in the order added.
    pub fn props(&self) -> impl Iterator<Item = (PropId, &Prop)> {
        (0..).map(PropId).zip(&self.props).filter(|(_, prop)| !prop.is_blank())
    }

    /// The surface at a tile. Beyond the field, the nearest tile's goes on.
    pub fn ground_at(&self, tile: Tile) -> Ground {
        let inside = |value: i32, size: u32| (value.max(0) as u32).min(size.saturating_sub(1)) as usize;
        let index = inside(tile.y(), self.depth) * self.width as usize + inside(tile.x(), self.width);
        self.ground.get(index).copied().unwrap_or_default()
    }
}
