//! The scripts that tell the rules what a scene's nodes are.
//!
//! Fyrox drops a whole script when a field is missing from the file, so every field is optional.
//! A field's tag names the list that the editor offers for it.

mod agent;
mod clause;
mod kinds;
mod parameter;

pub use agent::{AgentScript, StartingValue};
pub use clause::StoredClause;
pub use kinds::{CoverKind, Part, ResponseKind, Shape, SideKind, Time};
pub use parameter::Parameter;

use bocage_rules::{Ground, Tile};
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
pub const GROUND_LETTERS: [(char, Ground); 8] = [
    ('.', Ground::Grass),
    ('m', Ground::Mud),
    ('r', Ground::Road),
    ('c', Ground::Cobbles),
    ('w', Ground::Water),
    ('p', Ground::Planks),
    ('g', Ground::Wheat),
    ('f', Ground::Furrows),
];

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
        scripts.add::<TriggerScript>("Trigger");
        scripts.add::<ExitScript>("Exit");
        scripts.add::<PartScript>("Building part");
        scripts.add::<ItemScript>("Item");
        scripts.add::<AgentScript>("Agent");
        Ok(())
    }
}

/// Makes a scene a mission. A level has one.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4c01")]
#[visit(optional)]
pub struct MissionScript {
    /// The version of the level format.
    #[reflect(hidden)]
    pub version: u32,
    /// The mission's name: words, or the id of a message.
    pub title: String,
    /// What the player is told beforehand: words, or the id of a message.
    pub briefing: String,
    /// The rule set that it is played by. It decides which classes, items and perks there are.
    #[reflect(tag = "rules")]
    pub rules: String,
    /// Columns and rows. Tile 0,0 is centred on the origin.
    pub size: Vector2<u32>,
    /// A file of assets/sounds/music; when empty, the game's choice.
    #[reflect(tag = "music")]
    pub music: String,
    /// The light that the battle is fought in.
    pub time_of_day: Time,
    /// Whether the game shows hints for beginners.
    pub teaches: bool,
    /// Whether each soldier can reload only so many times.
    pub limit_ammo: bool,
    /// The reloads that each soldier starts with, if ammunition is limited.
    pub spare_reloads: u32,
    /// A line for each row and one of [`GROUND_LETTERS`] for each tile.
    #[reflect(hidden)]
    pub ground: String,
    /// Whether Allied soldiers die at 0 health, where they would be downed.
    pub allies_die: bool,
    /// Whether Axis soldiers are downed at 0 health, where they would die.
    pub axis_are_downed: bool,
    /// Whether Allied soldiers may surrender, under rules that have nerve.
    #[reflect(display_name = "Allies Yield")]
    pub allies_surrender: bool,
    /// Whether Axis soldiers fight on, where they would surrender.
    #[reflect(display_name = "Axis Fight On")]
    pub axis_never_surrender: bool,
}

/// Makes a node an obstacle that gives cover.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4c02")]
#[visit(optional)]
pub struct PropScript {
    /// A wall also blocks sight. With none, the node is scenery.
    pub cover: Inherited<CoverKind>,
    /// Whether it fills tiles, or stands on the edge at its tile's -z side.
    pub shape: Inherited<Shape>,
    /// The tiles that it fills, from the node's own along its x and z axes.
    pub footprint: Inherited<Vector2<u32>>,
    /// Whether a blast removes it.
    pub destructible: Inherited<bool>,
}

/// Starts a unit on the node's tile, looking along its z axis. A vehicle has it as its north-west tile.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4c03")]
#[visit(optional)]
pub struct SpawnScript {
    /// What the player sees it called; may be empty.
    pub name: Inherited<String>,
    /// The Allies are the player's.
    pub side: Inherited<SideKind>,
    /// It decides the unit's weapon and actions.
    #[reflect(tag = "class")]
    pub class: Inherited<String>,
    /// Whether it starts unaware of the enemy.
    pub calm: Inherited<bool>,
    /// Units of one group are alerted together, and triggers name them by it.
    pub group: Inherited<String>,
    /// Whether it stays off the field until a trigger brings its group.
    pub reserve: Inherited<bool>,
    /// Its own brain; when empty, the difficulty's.
    #[reflect(tag = "brain")]
    pub brain: Inherited<String>,
    /// With no brain of its own, it plays as normal does on easy, and as hard does on normal.
    pub veteran: Inherited<bool>,
    /// Its perks, beside those of its class.
    #[reflect(tag = "perk")]
    pub perks: Inherited<Vec<String>>,
    /// The columns and rows that it walks between while calm.
    pub patrol: Inherited<Vec<Stop>>,
    /// Whether it starts as a passenger of the vehicle on its tile.
    pub aboard: Inherited<bool>,
    /// Whether he starts with no health: downed or, on a side that is never downed, dead.
    pub fallen: Inherited<bool>,
}

/// A stop on a patrol.
#[derive(Clone, Debug, Default, PartialEq, Reflect, TypeUuidProvider)]
#[type_uuid(id = "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4d07")]
pub struct Stop {
    /// Its column and row.
    pub tile: Vector2<i32>,
}

impl From<&Tile> for Stop {
    fn from(tile: &Tile) -> Self {
        Self { tile: Vector2::new(tile.x(), tile.y()) }
    }
}

impl Visit for Stop {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        self.tile.visit(name, visitor)
    }
}

/// Sets an objective. On a prop's node or on its tile, it concerns that prop.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4c04")]
#[visit(optional)]
pub struct ObjectiveScript {
    /// `clear`, `use`, `destroy`, `reach`, `hold`, or a plugin's kind.
    #[reflect(tag = "objective")]
    pub kind: Inherited<String>,
    /// What a plugin's kind asks for.
    #[reflect(immutable_collection)]
    pub parameters: Inherited<Vec<Parameter>>,
    /// Who must do it.
    pub side: Inherited<SideKind>,
    /// What the player reads: words, or the id of a message.
    pub text: Inherited<String>,
    /// Its place in the list, lowest first. Triggers name it by this number.
    pub order: Inherited<u32>,
    /// The tiles of its zone, from the node's own along its x and z axes; 0 if it has no place.
    pub footprint: Inherited<Vector2<u32>>,
    /// The rounds for which to hold the zone.
    pub rounds: Inherited<u32>,
    /// Whether it waits for a trigger to reveal it.
    pub hidden: Inherited<bool>,
    /// Whether the battle can be won without it.
    pub optional: Inherited<bool>,
    /// The last round in which it can be done; 0 if there is no limit.
    pub by_round: Inherited<u32>,
    /// The group that it concerns, or a unit's name.
    pub group: Inherited<String>,
}

/// Makes something happen.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4c15")]
#[visit(optional)]
pub struct TriggerScript {
    /// The kind of event that it waits for.
    #[reflect(tag = "trigger")]
    pub when: Inherited<String>,
    /// What a plugin's kind asks for.
    #[reflect(immutable_collection)]
    pub parameters: Inherited<Vec<Parameter>>,
    /// Whose turn it waits for, or who must enter.
    pub side: Inherited<SideKind>,
    /// The round that it waits for.
    pub round: Inherited<u32>,
    /// The tiles of its zone, from the node's own along its x and z axes; 0 if it has none.
    pub footprint: Inherited<Vector2<u32>>,
    /// The order of the objective that it waits for; 0 if none.
    pub objective: Inherited<u32>,
    /// What happens then.
    pub responses: Inherited<Vec<ResponseKind>>,
    /// What the designer calls it.
    pub name: Inherited<String>,
    /// The group that it watches, or a unit's name.
    pub group: Inherited<String>,
    /// What must also hold.
    pub conditions: Inherited<Vec<StoredClause>>,
    /// The rounds from then until it fires.
    pub delay: Inherited<u32>,
    /// The rounds after which it can fire again; 0 if it fires once.
    pub repeat: Inherited<u32>,
    /// The most times that one which repeats fires; 0 if there is no limit.
    pub times: Inherited<u32>,
}

impl TriggerScript {
    /// What it waits for, but for its place, which is its node's.
    pub fn event(&self) -> StoredClause {
        let (kind, group, parameters) = ((*self.when).clone(), (*self.group).clone(), (*self.parameters).clone());
        let (side, round, objective) = (*self.side, *self.round, *self.objective);
        StoredClause { kind, side, round, objective, group, parameters, ..Default::default() }
    }

    /// Sets what [`Self::event`] gives.
    pub fn set_event(&mut self, event: StoredClause) {
        set(&mut self.when, event.kind);
        set(&mut self.side, event.side);
        set(&mut self.round, event.round);
        set(&mut self.objective, event.objective);
        set(&mut self.group, event.group);
        set(&mut self.parameters, event.parameters);
    }

    /// Changes its event, each condition and each response alike.
    pub fn change_clauses(&mut self, mut change: impl FnMut(&mut StoredClause)) {
        let mut changed = |mut clause: StoredClause| {
            change(&mut clause);
            clause
        };
        self.set_event(changed(self.event()));
        let conditions = self.conditions.iter().cloned().map(&mut changed).collect();
        let respond = |old: &ResponseKind| {
            Some(changed(old.clause())).filter(|new| *new != old.clause()).map_or(old.clone(), Into::into)
        };
        let responses = self.responses.iter().map(respond).collect();
        set(&mut self.conditions, conditions);
        set(&mut self.responses, responses);
    }
}

/// Leaves a field to follow its prefab unless it must differ.
pub fn set<T: PartialEq>(field: &mut Inherited<T>, value: T) {
    if **field != value {
        field.set_value_and_mark_modified(value);
    }
}

/// Where the squad can withdraw, under rules that allow it. A level has at most one.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4c31")]
#[visit(optional)]
pub struct ExitScript {
    /// Its tiles, from the node's own along its x and z axes.
    pub footprint: Inherited<Vector2<u32>>,
}

/// Makes a node a floor, a roof or a way up.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4c16")]
#[visit(optional)]
pub struct PartScript {
    /// What it is to the rules.
    pub part: Inherited<Part>,
    /// The tiles of a floor or a roof, from the node's own along its x and z axes.
    pub footprint: Inherited<Vector2<u32>>,
}

/// Leaves an item on the node's tile.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4c17")]
#[visit(optional)]
pub struct ItemScript {
    /// An item of the rule tables.
    #[reflect(tag = "item")]
    pub item: Inherited<String>,
}

impl ScriptTrait for MissionScript {}
impl ScriptTrait for PropScript {}
impl ScriptTrait for SpawnScript {}
impl ScriptTrait for ObjectiveScript {}
impl ScriptTrait for TriggerScript {}
impl ScriptTrait for ExitScript {}
impl ScriptTrait for PartScript {}
impl ScriptTrait for ItemScript {}

/// The text of [`MissionScript::ground`] for a field of some size.
pub fn ground_text(size: Vector2<u32>, ground_at: impl Fn(Tile) -> Ground) -> String {
    let letter = |x, y| {
        let ground = ground_at(Tile::new(x as i32, y as i32));
        GROUND_LETTERS.iter().find(|(_, own)| *own == ground).map_or('.', |(letter, _)| *letter)
    };
    (0..size.y).map(|y| (0..size.x).map(|x| letter(x, y)).collect()).collect::<Vec<String>>().join("\n")
}

/// Fyrox cannot read back a text that ends in a backslash, nor anything after it in the file.
pub fn storable(text: &str) -> String {
    if text.ends_with('\\') { format!("{text} ") } else { text.into() }
}
