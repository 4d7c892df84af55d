//! Makes the node for one thing in a level, for the writer and the editor's palette alike.

use super::{
    Pose, dress, read,
    scripts::{
        AgentScript, CoverKind, ExitScript, ItemScript, ObjectiveScript, Parameter, PropScript, Shape, SideKind,
        SpawnScript, StartingValue, StoredClause, TriggerScript, set, storable,
    },
};
use crate::assets::Assets;
use bocage_rules::{Direction, Life, Look, Name, Objective, Prop, Spawn, Spot, Tile, Trigger};
use fyrox::{
    core::{Uuid, algebra::Vector2, pool::Handle},
    graph::SceneGraph,
    resource::model::ModelResourceExtension,
    scene::{
        Scene,
        base::{BaseBuilder, SceneNodeId},
        node::Node,
        pivot::PivotBuilder,
    },
    script::ScriptTrait,
};
use std::path::Path;

/// Something to add to a level.
#[derive(Clone, Debug)]
pub enum Piece {
    /// A prefab, with whatever cover it has.
    Prefab(Look),
    /// A prop, whatever cover its prefab has.
    Prop(Prop),
    /// A prefab that gives no cover.
    Scenery(Look),
    /// A unit.
    Spawn(Spawn),
    /// An objective and its order. With no zone its marker stands on the tile; for a prop, give one tile of it as the zone.
    Objective(Objective, u32, Tile),
    /// A trigger, which names the objective of order N as N - 1, and a prop by a tile of it as a zone. With no zone its
    /// marker stands on the tile.
    Trigger(Trigger, Tile),
    /// An item on a tile.
    Item(Tile, Name),
    /// The tiles from which the squad can withdraw.
    Exit(Spot),
}

/// Puts an instance of a look's prefab in a scene, if the game has that prefab.
pub fn instantiate(assets: &Assets, scene: &mut Scene, look: &Look) -> Option<Handle<Node>> {
    let model = assets.model(&look.prefab)?;
    // Left to itself, Fyrox gives every instance its prefab's ids.
    let id = |node: &Node| Some(Uuid::from_u128(look.id)).filter(|id| !id.is_nil() && node.parent().is_none());
    let entry = |(handle, node)| (handle, SceneNodeId(id(node).unwrap_or_else(Uuid::new_v4)));
    let ids = model.data_ref().get_scene().graph.pair_iter().map(entry).collect();
    let node = model.begin_instantiation(scene).with_ids(&ids).finish();
    Pose::of(look).apply(&mut scene.graph[node]);
    Some(node)
}

impl Piece {
    /// The nodes under a level's root that its pieces are sorted into.
    pub const FOLDERS: [&str; 4] = ["Objectives", "Units", "Props", "Scenery"];

    /// The one of [`Self::FOLDERS`] that it belongs in.
    pub fn folder(&self) -> &'static str {
        Self::FOLDERS[match self {
            Self::Objective(..) | Self::Trigger(..) | Self::Exit(_) => 0,
            Self::Spawn(_) => 1,
            Self::Prefab(_) | Self::Prop(_) | Self::Item(..) => 2,
            Self::Scenery(_) => 3,
        }]
    }

    /// Adds its node under the scene's root.
    pub fn build(&self, assets: &Assets, scene: &mut Scene) -> Result<Handle<Node>, String> {
        let marker = |kind: &str, tile, north| Pose::on(tile, north).look(&format!("prefabs/{kind}.rgs"));
        let corner = |zone: Option<Spot>, tile| zone.and_then(|zone| zone.tiles().next()).unwrap_or(tile);
        let look = match self {
            Self::Prefab(look) | Self::Scenery(look) => look.clone(),
            Self::Prop(prop) => dress::look_of(prop),
            Self::Spawn(spawn) => marker("spawn", spawn.at, spawn.facing.turned(2)),
            Self::Objective(objective, _, tile) => marker("objective", corner(objective.zone, *tile), Direction::North),
            Self::Trigger(trigger, tile) => marker("trigger", corner(trigger.zone, *tile), Direction::North),
            Self::Item(tile, _) => marker("item", *tile, Direction::North),
            Self::Exit(zone) => return Ok(add_exit(scene, *zone)),
        };
        let handle = instantiate(assets, scene, &look).ok_or_else(|| format!("there is no {}", look.prefab))?;
        let node = &mut scene.graph[handle];
        node.set_name(storable(&match self {
            Self::Spawn(spawn) => format!("{} {}", spawn.side, spawn.class),
            Self::Objective(objective, ..) => format!("objective {}", objective.kind),
            Self::Trigger(trigger, _) => format!("trigger {}", trigger.kind),
            Self::Item(_, kind) => format!("item {kind}"),
            _ => Path::new(&look.prefab).file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        }));
        look.life.iter().for_each(|life| describe_life(node, life));
        match self {
            Self::Prefab(_) | Self::Exit(_) => {}
            Self::Prop(prop) => return Ok(fit_prop(scene, handle, prop, Pose::of(&look))),
            Self::Scenery(_) => strip_cover(node),
            Self::Spawn(spawn) => describe_spawn(node, spawn),
            Self::Objective(objective, order, _) => describe_objective(node, objective, *order),
            Self::Trigger(trigger, _) => describe_trigger(node, trigger),
            Self::Item(_, kind) => edit(node, |script: &mut ItemScript| set(&mut script.item, storable(kind))),
        }
        Ok(handle)
    }
}

/// It needs no model, since the editor and the game both paint its tiles.
fn add_exit(scene: &mut Scene, zone: Spot) -> Handle<Node> {
    let script = ExitScript { footprint: size_of(Some(zone)).into() };
    let mut node = PivotBuilder::new(BaseBuilder::new().with_name("exit").with_script(script)).build_node();
    Pose::on(zone.tiles().next().unwrap_or_default(), Direction::North).apply(&mut node);
    scene.graph.add_node(node)
}

/// Changes a node's script, which it is given if it has none.
fn edit<S: ScriptTrait + Default>(node: &mut Node, change: impl FnOnce(&mut S)) {
    if !node.has_script::<S>() {
        node.add_script(S::default());
    }
    node.try_get_script_mut().map(change);
}

/// The columns and rows of some tiles, or 0 by 0.
pub fn size_of(spot: Option<Spot>) -> Vector2<u32> {
    match spot {
        Some(Spot::Tiles(first, last)) => {
            Vector2::new(last.x().abs_diff(first.x()) + 1, last.y().abs_diff(first.y()) + 1)
        }
        _ => Vector2::zeros(),
    }
}

fn strip_cover(node: &mut Node) {
    if let Some(script) = node.try_get_script_mut::<PropScript>() {
        set(&mut script.cover, CoverKind::None);
    }
}

/// A model that does not stand as its prop does goes under a bare node that does.
fn fit_prop(scene: &mut Scene, model: Handle<Node>, prop: &Prop, pose: Pose) -> Handle<Node> {
    let describe = |script: &mut PropScript| {
        set(&mut script.cover, CoverKind::of(prop.cover));
        set(&mut script.destructible, prop.destructible);
        let is_edge = matches!(prop.spot, Spot::Edge(..));
        set(&mut script.shape, if is_edge { Shape::edge_with(prop.passage) } else { Shape::Tiles });
    };
    let node = &mut scene.graph[model];
    edit(node, describe);
    if pose.is_on_grid(prop.spot) && read::prop(node, pose).is_some_and(|read| read.spot == prop.spot) {
        return model;
    }
    let place = match prop.spot {
        Spot::Edge(tile, side) => Pose::on(tile, side),
        spot => Pose::on(spot.tiles().next().unwrap_or_default(), Direction::North),
    };
    strip_cover(node);
    pose.within(place).apply(node);
    let mut holder = PivotBuilder::new(BaseBuilder::new().with_name(node.name())).build_node();
    place.apply(&mut holder);
    edit(&mut holder, describe);
    edit(&mut holder, |script: &mut PropScript| set(&mut script.footprint, size_of(Some(prop.spot))));
    let holder = scene.graph.add_node(holder);
    scene.graph.link_nodes(model, holder);
    holder
}

fn describe_life(node: &mut Node, life: &Life) {
    let starts = life.properties.iter().map(|(name, value)| StartingValue { name: storable(name), value: *value });
    edit(node, |script: &mut AgentScript| {
        set(&mut script.brain, storable(&life.brain));
        set(&mut script.properties, starts.collect());
    });
}

fn describe_spawn(node: &mut Node, spawn: &Spawn) {
    edit(node, |script: &mut SpawnScript| {
        set(&mut script.name, storable(&spawn.name));
        set(&mut script.side, SideKind::of(spawn.side));
        set(&mut script.class, storable(&spawn.class));
        set(&mut script.perks, spawn.perks.iter().map(|perk| storable(perk)).collect());
        set(&mut script.calm, spawn.calm);
        set(&mut script.reserve, spawn.reserve);
        set(&mut script.veteran, spawn.veteran);
        set(&mut script.aboard, spawn.aboard);
        set(&mut script.fallen, spawn.health == Some(0));
        set(&mut script.group, storable(spawn.group.as_deref().unwrap_or_default()));
        set(&mut script.brain, storable(spawn.brain.as_deref().unwrap_or_default()));
        set(&mut script.patrol, spawn.patrol.iter().map(Into::into).collect());
    });
}

pub(super) fn describe_objective(node: &mut Node, objective: &Objective, order: u32) {
    edit(node, |script: &mut ObjectiveScript| {
        set(&mut script.kind, storable(&objective.kind));
        set(&mut script.parameters, Parameter::all(&objective.parameters));
        set(&mut script.side, SideKind::of(objective.side));
        set(&mut script.text, storable(&objective.text));
        set(&mut script.order, order);
        set(&mut script.footprint, size_of(objective.zone));
        set(&mut script.rounds, objective.rounds);
        set(&mut script.hidden, objective.hidden);
        set(&mut script.optional, objective.optional);
        set(&mut script.by_round, objective.by_round);
        set(&mut script.group, storable(objective.group.as_deref().unwrap_or_default()));
    });
}

fn describe_trigger(node: &mut Node, trigger: &Trigger) {
    edit(node, |script: &mut TriggerScript| {
        script.set_event(StoredClause::of(&trigger.event()));
        set(&mut script.name, storable(&trigger.name));
        set(&mut script.footprint, size_of(trigger.zone));
        set(&mut script.conditions, trigger.conditions.iter().map(StoredClause::of).collect());
        set(&mut script.delay, trigger.delay);
        set(&mut script.repeat, trigger.repeat);
        set(&mut script.times, trigger.times);
        set(&mut script.responses, trigger.responses.iter().map(|it| StoredClause::of(&it.clause()).into()).collect());
    });
}
