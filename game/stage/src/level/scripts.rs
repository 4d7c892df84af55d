//! The scripts that tell the rules what a scene's nodes are.
//!
//! Fyrox drops a whole script when a field is missing from the file, so every field is optional.

use bocage_rules::{Cover, Ground, Passage, Side};
use fyrox::{
    core::{
        algebra::Vector2, reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable as Inherited,
        visitor::prelude::*,
    },
    plugin::{Plugin, PluginRegistrationContext, error::GameResult},
    script::ScriptTrait,
};

/// The version of the level format that this game writes, and the newest that it reads.
pub const LEVEL_VERSION: u32 = 1;

/// The letter of each surface in [`MissionScript::ground`].
pub const GROUND_LETTERS: [(char, Ground); 4] =
    [('.', Ground::Grass), ('m', Ground::Mud), ('r', Ground::Road), ('c', Ground::Cobbles)];

/// The Fyrox plugin that lets an engine or an editor read Bocage's levels.
#[derive(Clone, Debug, Default, Visit, Reflect)]
pub struct GamePlugin;

impl Plugin for GamePlugin {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        context.resource_manager.state().resource_registry.lock().set_path("assets/resources.registry");
        let scripts = &context.serialization_context.script_constructors;
        scripts.add::<MissionScript>("Mission");
        scripts.add::<PropScript>("Cover");
        scripts.add::<SpawnScript>("Spawn");
        scripts.add::<ObjectiveScript>("Objective");
        Ok(())
    }
}

/// Makes a scene a mission. A level has one.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4c01")]
#[visit(optional)]
pub struct MissionScript {
    /// The version of the level format.
    #[reflect(read_only)]
    pub version: u32,
    /// The mission's name: words, or the id of a message.
    pub title: String,
    /// What the player is told beforehand: words, or the id of a message.
    pub briefing: String,
    /// Columns and rows. Tile 0,0 is centred on the origin.
    pub size: Vector2<u32>,
    /// A line for each row and a letter for each tile: `.` grass, `m` mud, `r` road, `c` cobbles.
    pub ground: String,
    /// Whether Allied soldiers die at 0 health, where they would be downed.
    pub allies_die: bool,
    /// Whether Axis soldiers are downed at 0 health, where they would die.
    pub axis_are_downed: bool,
}

/// Makes a node an obstacle that gives cover.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4c02")]
#[visit(optional)]
pub struct PropScript {
    pub cover: Inherited<CoverKind>,
    pub shape: Inherited<Shape>,
    /// The tiles that it fills, from the node's own along its x and z axes.
    pub footprint: Inherited<Vector2<u32>>,
    /// Whether a blast removes it.
    pub destructible: Inherited<bool>,
}

/// Starts a unit on the node's tile, looking along its z axis.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4c03")]
#[visit(optional)]
pub struct SpawnScript {
    /// What the player sees it called; may be empty.
    pub name: Inherited<String>,
    pub side: Inherited<SideKind>,
    pub class: Inherited<String>,
    /// Whether it starts unaware of the enemy.
    pub calm: Inherited<bool>,
    /// Units of one group are alerted together.
    pub group: Inherited<String>,
    /// Its own brain; when empty, the difficulty's.
    pub brain: Inherited<String>,
    /// The columns and rows that it walks between while calm.
    pub patrol: Inherited<Vec<Vector2<i32>>>,
}

/// Sets an objective. Placed on a prop, it concerns that prop.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4c04")]
#[visit(optional)]
pub struct ObjectiveScript {
    /// `clear`, `use`, `destroy`, `reach`, `hold`, or a plugin's kind.
    pub kind: Inherited<String>,
    pub side: Inherited<SideKind>,
    /// What the player reads: words, or the id of a message.
    pub text: Inherited<String>,
    /// Its place in the list, lowest first.
    pub order: Inherited<u32>,
    /// The tiles of its zone, from the node's own along its x and z axes; 0 if it has no place.
    pub footprint: Inherited<Vector2<u32>>,
    /// The rounds for which to hold the zone.
    pub rounds: Inherited<u32>,
}

impl ScriptTrait for MissionScript {}
impl ScriptTrait for PropScript {}
impl ScriptTrait for SpawnScript {}
impl ScriptTrait for ObjectiveScript {}

// Scenes store a variant by its position, so new ones go at the end.

#[derive(Clone, Copy, Debug, Default, PartialEq, Visit, Reflect, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CoverKind {
    #[default]
    Half,
    Full,
    Wall,
}

/// Whether a prop fills tiles, or stands on the edge at its tile's -z side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Visit, Reflect, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    #[default]
    Tiles,
    Edge,
    EdgeToVault,
    Door,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Visit, Reflect)]
pub enum SideKind {
    #[default]
    Allies,
    Axis,
}

impl CoverKind {
    pub fn of(cover: Cover) -> Self {
        [Self::Half, Self::Full].into_iter().find(|kind| kind.cover() == cover).unwrap_or(Self::Wall)
    }

    pub fn cover(self) -> Cover {
        [Cover::Half, Cover::Full, Cover::Wall][self as usize]
    }
}

impl Shape {
    pub fn edge_with(passage: Passage) -> Self {
        [Self::EdgeToVault, Self::Door].into_iter().find(|shape| shape.passage() == passage).unwrap_or(Self::Edge)
    }

    pub fn passage(self) -> Passage {
        [Passage::Blocked, Passage::Blocked, Passage::Vault, Passage::Door][self as usize]
    }
}

impl SideKind {
    pub fn of(side: Side) -> Self {
        [Self::Allies, Self::Axis][side as usize]
    }

    pub fn side(self) -> Side {
        Side::BOTH[self as usize]
    }
}
