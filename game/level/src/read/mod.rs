//! From a scene to the layout that the rules play.

mod goals;
mod mission;

use super::{
    Pose, Problem,
    scripts::{
        AgentScript, ExitScript, ItemScript, MissionScript, ObjectiveScript, Part, PartScript, PropScript, SpawnScript,
        TriggerScript,
    },
};
use crate::{assets::Assets, lamps::lamp_of};
use bocage_rules::{Layout, Look, Name, Prop, PropId, Spawn, Spot, Tile, TimeOfDay};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, light::point::PointLight, node::Node},
};
use std::{collections::BTreeMap, sync::Arc};

/// A scene as the rules see it.
pub struct Level {
    /// What it plays as.
    pub layout: Layout,
    /// The node behind each entry of the layout's lists.
    pub nodes: Nodes,
    /// All that stands on the grid, in the scene's order.
    pub things: Vec<Thing>,
    /// What is wrong with the scene, as apart from the layout.
    pub(super) faults: Vec<Problem>,
    /// The objectives that have another's order, which is all that is said of them.
    pub(super) doubles: Vec<Handle<Node>>,
    /// The models that have real-time brains.
    pub(super) lives: Vec<(Handle<Node>, Look)>,
}

/// Each list runs beside the layout's of the same name.
#[derive(Default)]
#[allow(missing_docs)]
pub struct Nodes {
    pub mission: Handle<Node>,
    pub exit: Option<Handle<Node>>,
    pub props: Vec<Handle<Node>>,
    pub spawns: Vec<Handle<Node>>,
    pub objectives: Vec<Handle<Node>>,
    pub triggers: Vec<Handle<Node>>,
    pub items: Vec<Handle<Node>>,
    pub stairs: Vec<Handle<Node>>,
    pub floors: Vec<Handle<Node>>,
    pub roofs: Vec<Handle<Node>>,
    pub lamps: Vec<Handle<Node>>,
}

/// A node and the place that it takes up.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Thing {
    pub node: Handle<Node>,
    pub layer: Layer,
    pub spot: Spot,
    pub pose: Pose,
    /// The file of its own model, if it has one.
    pub prefab: String,
}

/// Things of different layers can share a tile. The first is the topmost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Layer {
    Unit,
    Goal,
    Item,
    Prop,
    Scenery,
    Roof,
    Floor,
}

impl Level {
    /// Reads the nodes under a root.
    pub fn read(assets: &Assets, graph: &Graph, root: Handle<Node>) -> Result<Self, String> {
        let scripted = |(handle, node): (_, &Node)| node.has_script::<MissionScript>().then_some(handle);
        let missions: Vec<_> = graph.traverse_iter(root).filter_map(scripted).collect();
        let script = missions.first().and_then(|mission| graph[*mission].try_get_script::<MissionScript>());
        let script = script.filter(|_| missions.len() == 1).ok_or_else(|| {
            format!("a level needs one node with the Mission script, and this has {}", missions.len())
        })?;
        let nodes = Nodes { mission: missions[0], ..Default::default() };
        let level = Self {
            layout: mission::blank_layout(script)?,
            nodes,
            things: Vec::new(),
            faults: Vec::new(),
            doubles: Vec::new(),
            lives: Vec::new(),
        };
        let mut reader = Reader {
            assets,
            graph,
            level,
            goals: Vec::new(),
            lights: Vec::new(),
            floors: BTreeMap::new(),
            roofs: BTreeMap::new(),
        };
        // A stack, since a file can nest nodes deeper than calls can go.
        let mut waiting = vec![(root, Pose::origin(), false)];
        while let Some((handle, parent, shown)) = waiting.pop() {
            reader.visit(handle, parent.then(&graph[handle]), shown, &mut waiting);
        }

        let Reader { mut level, goals, lights, floors, roofs, .. } = reader;
        (level.layout.upper_floors, level.nodes.floors) = floors.into_iter().unzip();
        (level.layout.roofs, level.nodes.roofs) = roofs.into_iter().unzip();
        if level.layout.mission.time == TimeOfDay::Night {
            let lamp =
                |(node, pose): (_, Pose)| Some((lamp_of(graph, &graph[node], pose.position(), &level.layout)?, node));
            (level.layout.lamps, level.nodes.lamps) = lights.into_iter().filter_map(lamp).unzip();
        }
        goals::add(&mut level, graph, &goals);
        Ok(level)
    }
}

struct Reader<'a> {
    assets: &'a Assets,
    graph: &'a Graph,
    level: Level,
    /// Objectives and triggers wait until all that they can refer to has been read.
    goals: Vec<(Handle<Node>, Pose, Option<PropId>)>,
    lights: Vec<(Handle<Node>, Pose)>,
    floors: BTreeMap<Tile, Handle<Node>>,
    roofs: BTreeMap<Tile, Handle<Node>>,
}

impl Reader<'_> {
    /// `shown` is whether an ancestor already accounts for this node's look.
    fn visit(&mut self, handle: Handle<Node>, pose: Pose, shown: bool, waiting: &mut Vec<(Handle<Node>, Pose, bool)>) {
        let (graph, node) = (self.graph, &self.graph[handle]);
        let is_goal = node.has_script::<ObjectiveScript>() || node.has_script::<TriggerScript>();
        let is_marker = is_goal || node.has_script::<SpawnScript>() || node.has_script::<ItemScript>();
        let mut look = if shown { None } else { self.look(handle, pose) };
        let (shown, mut lender, mut prop_id) = (shown || look.is_some(), None, None);
        let prefab = look.as_ref().map(|look| look.prefab.clone()).unwrap_or_default();
        let mut place = (Layer::Scenery, Spot::tile(pose.tile()));

        if let Some(mut prop) = prop(node, pose) {
            // A bare node borrows a child's model, which lets any model be fitted to its footprint.
            let lends = |child: &Node| child.is_resource_instance_root() && self::prop(child, pose).is_none();
            lender = node.children().iter().copied().find(|child| !shown && lends(&graph[*child]));
            let look = look.take().or_else(|| lender.and_then(|child| self.look(child, pose.then(&graph[child]))));
            (prop.look, place) = (look.map(Arc::new), (Layer::Prop, prop.spot));
            prop_id = Some(self.level.layout.add_prop(prop));
            self.level.nodes.props.push(handle);
        }
        if let Some(script) = node.try_get_script::<PartScript>() {
            place = self.add_part(handle, script, pose).unwrap_or(place);
        }
        if let Some(script) = node.try_get_script::<ExitScript>() {
            let zone = self.add_exit(handle, script, pose);
            place = if prop_id.is_some() { place } else { (Layer::Goal, zone) };
        }
        if place.0 != Layer::Scenery && !pose.is_on_grid(place.1) {
            self.fault(handle, format!("`{}` at {} is off the grid", node.name(), pose.tile()));
        }
        let Level { layout, nodes, things, .. } = &mut self.level;
        if let Some(script) = node.try_get_script::<SpawnScript>() {
            layout.spawns.push(spawn(script, pose));
            nodes.spawns.push(handle);
            place.0 = Layer::Unit;
        }
        if let Some(script) = node.try_get_script::<ItemScript>() {
            layout.items.push((pose.tile(), script.item.as_str().into()));
            nodes.items.push(handle);
            place.0 = if prop_id.is_some() { place.0 } else { Layer::Item };
        }
        if node.cast::<PointLight>().is_some() && !is_hidden(graph, node) {
            self.lights.push((handle, pose));
        }
        if is_goal {
            self.goals.push((handle, pose, prop_id));
            place.0 = if prop_id.is_some() { place.0 } else { Layer::Goal };
        }
        if look.is_some() || place.0 != Layer::Scenery {
            things.push(Thing { node: handle, layer: place.0, spot: place.1, pose, prefab });
        }
        layout.scenery.extend(look.filter(|_| !is_marker && !is_hidden(graph, node)));

        // A child that the designer added under an instance has a look of its own.
        let accounted = |child| lender == Some(child) || shown && graph[child].resource() == node.resource();
        waiting.extend(node.children().iter().rev().map(|child| (*child, pose, accounted(*child))));
    }

    fn add_exit(&mut self, handle: Handle<Node>, script: &ExitScript, pose: Pose) -> Spot {
        let zone = pose.footprint(script.footprint.map(|side| side.clamp(1, Layout::MAX_SIDE)));
        if self.level.nodes.exit.is_some() {
            self.fault(handle, format!("there is a second exit at {}, and a level has at most one", pose.tile()));
        } else {
            (self.level.layout.mission.exit, self.level.nodes.exit) = (Some(zone), Some(handle));
        }
        zone
    }

    fn add_part(&mut self, handle: Handle<Node>, script: &PartScript, pose: Pose) -> Option<(Layer, Spot)> {
        let spot = pose.footprint(script.footprint.map(|side| side.min(MOST_PART_TILES)));
        let tiles = spot.tiles().map(|tile| (tile, handle));
        match *script.part {
            Part::Floor => self.floors.extend(tiles.filter(|(tile, _)| tile.floor() != 0)),
            Part::Roof => self.roofs.extend(tiles),
            part => {
                self.level.layout.stairs.push(pose.way_up(part));
                self.level.nodes.stairs.push(handle);
                return None;
            }
        }
        Some((if *script.part == Part::Roof { Layer::Roof } else { Layer::Floor }, spot))
    }

    fn look(&mut self, handle: Handle<Node>, pose: Pose) -> Option<Look> {
        let node = &self.graph[handle];
        let model = node.resource().filter(|_| node.is_resource_instance_root())?;
        // A prefab whose own model is missing loads as a bare root.
        let scripts = model.state().data().map(|data| &data.get_scene().graph).and_then(|prefab| {
            let root = prefab.try_get_node(node.original_handle_in_resource()).ok();
            (prefab.node_count() > 1).then(|| root.map_or(0, |root| root.script_count()))
        });
        let Some((scripts, file)) = scripts.zip(self.assets.file_of(&model)) else {
            self.fault(handle, format!("`{}` at {} is made from a model that is missing", node.name(), pose.tile()));
            return None;
        };
        if node.script_count() < scripts {
            self.level.faults.push(Problem::lost_script(handle, node.name()));
        }
        let mut look = pose.look(&file);
        look.id = node.instance_id().0.as_u128();
        look.life = AgentScript::life_of(self.graph, node);
        self.level.lives.extend(look.life.is_some().then(|| (handle, look.clone())));
        Some(look)
    }

    fn fault(&mut self, node: Handle<Node>, text: String) {
        self.level.faults.push(Problem::new(node, text));
    }
}

/// By the nodes' own flags, since an edit has not yet reached the inherited ones.
fn is_hidden(graph: &Graph, node: &Node) -> bool {
    let mut line = std::iter::successors(Some(node), |node| graph.try_get_node(node.parent()).ok());
    line.any(|node| !node.visibility() || !node.is_enabled())
}

/// The most tiles along a side of one floor or roof.
const MOST_PART_TILES: u32 = 64;

pub(super) fn prop(node: &Node, pose: Pose) -> Option<Prop> {
    let script = node.try_get_script::<PropScript>()?;
    let mut prop = Prop::new(pose.spot(*script.shape, *script.footprint), script.cover.cover()?);
    (prop.destructible, prop.passage) = (*script.destructible, script.shape.passage());
    Some(prop)
}

fn spawn(script: &SpawnScript, pose: Pose) -> Spawn {
    let at = pose.tile();
    let optional = |text: &str| Some(Name::from(text)).filter(|name| !name.is_empty());
    let mut spawn = Spawn::new(script.side.side(), &script.class, at);
    (spawn.name, spawn.veteran, spawn.aboard) = (script.name.trim().into(), *script.veteran, *script.aboard);
    (spawn.facing, spawn.calm, spawn.reserve) = (pose.facing(), *script.calm, *script.reserve);
    (spawn.group, spawn.brain) = (optional(&script.group), optional(&script.brain));
    spawn.health = script.fallen.then_some(0);
    spawn.perks = script.perks.iter().filter_map(|perk| optional(perk)).collect();
    spawn.patrol = script.patrol.iter().map(|stop| Tile::new(stop.tile.x, stop.tile.y).on_floor(at.floor())).collect();
    spawn
}
