//! From a scene to the layout that the rules play.

use super::scripts::{GROUND_LETTERS, LEVEL_VERSION, MissionScript, ObjectiveScript, PropScript, Shape, SpawnScript};
use crate::{
    assets::Assets,
    guard::without_panic,
    space::{self, Rotation, Vec3},
};
use bocage_rules::{Ground, Layout, Look, Name, Objective, Prop, Side, Spawn, Spot, Tile};
use fyrox::{
    core::{algebra::Vector2, futures::executor::block_on, pool::Handle, visitor::Visitor},
    scene::{Scene, SceneLoader, graph::Graph, node::Node},
};
use std::sync::Arc;

pub fn scene(assets: &Assets, bytes: &[u8]) -> Result<Scene, String> {
    let loaded = without_panic(|| {
        let mut visitor = Visitor::load_from_memory(bytes)?;
        let Assets { resources, scripts, dyn_types } = assets.clone();
        SceneLoader::load("Scene", scripts, dyn_types, resources, &mut visitor, None)
            .map(|loader| block_on(loader.finish()))
    });
    loaded.and_then(|scene| scene.map_err(|error| error.to_string())).map_err(|cause| {
        format!("this is not a Fyrox scene, or is damaged ({:.200})", cause.lines().next().unwrap_or_default())
    })
}

pub fn layout(assets: &Assets, scene: &mut Scene) -> Result<Layout, String> {
    scene.graph.update_hierarchical_data();
    let graph = &scene.graph;
    let missions: Vec<_> = graph.linear_iter().filter_map(|node| node.try_get_script::<MissionScript>()).collect();
    let [mission] = missions[..] else {
        return Err(format!("a level needs one node with the Mission script, and this has {}", missions.len()));
    };
    let mut reader = Reader { assets, graph, layout: blank_layout(mission)?, objectives: Vec::new() };
    reader.visit(graph.get_root(), false)?;

    let Reader { mut layout, mut objectives, .. } = reader;
    objectives.sort_by_key(|(script, _)| *script.order);
    layout.objectives = objectives.into_iter().map(|(script, node)| objective(script, node, &layout)).collect();
    Ok(layout)
}

fn blank_layout(script: &MissionScript) -> Result<Layout, String> {
    if script.version > LEVEL_VERSION {
        return Err(format!(
            "this level is of format version {}, and this game reads up to {LEVEL_VERSION}",
            script.version
        ));
    }
    let mut layout = Layout::new(script.size.x, script.size.y);
    layout.mission.title = script.title.clone();
    layout.mission.briefing = script.briefing.clone();
    let downed = [(Side::Allies, !script.allies_die), (Side::Axis, script.axis_are_downed)];
    layout.mission.downed_sides = downed.into_iter().filter(|(_, downed)| *downed).map(|(side, _)| side).collect();
    for row in script.ground.split_whitespace().take(Layout::MAX_SIDE as usize) {
        for letter in row.chars().chain(std::iter::repeat('.')).take(script.size.x.min(Layout::MAX_SIDE) as usize) {
            layout.ground.push(surface(letter)?);
        }
    }
    Ok(layout)
}

fn surface(letter: char) -> Result<Ground, String> {
    let found = GROUND_LETTERS.iter().find(|(own, _)| own.eq_ignore_ascii_case(&letter));
    found.map(|(_, ground)| *ground).ok_or_else(|| format!("`{letter}` in the mission's ground is none of . m r c"))
}

struct Reader<'a> {
    assets: &'a Assets,
    graph: &'a Graph,
    layout: Layout,
    objectives: Vec<(&'a ObjectiveScript, &'a Node)>,
}

impl<'a> Reader<'a> {
    /// `shown` is whether an ancestor's prefab already accounts for this node's look.
    fn visit(&mut self, handle: Handle<Node>, shown: bool) -> Result<(), String> {
        let node = &self.graph[handle];
        let (spawn, objective) = (node.try_get_script::<SpawnScript>(), node.try_get_script::<ObjectiveScript>());
        let marker = spawn.is_some() || objective.is_some();
        let look = if shown { None } else { self.look(node)? };
        let shown = shown || look.is_some();
        self.layout.spawns.extend(spawn.map(|script| unit(script, node)));
        self.objectives.extend(objective.map(|script| (script, node)));
        match node.try_get_script::<PropScript>() {
            Some(script) => drop(self.layout.add_prop(prop(script, node, look))),
            None => self.layout.scenery.extend(look.filter(|_| !marker)),
        }
        // A child that the designer added under an instance has a look of its own.
        node.children().iter().try_for_each(|child| {
            let from_same_file = self.graph[*child].resource() == node.resource();
            self.visit(*child, shown && from_same_file)
        })
    }

    fn look(&self, node: &Node) -> Result<Option<Look>, String> {
        let Some(model) = node.resource().filter(|_| node.is_resource_instance_root()) else { return Ok(None) };
        let file = self.assets.file_of(&model).filter(|_| model.is_ok());
        let file = file.ok_or_else(|| format!("the node `{}` is made from a model that is missing", node.name()))?;
        let axes = [node.side_vector(), node.up_vector(), node.look_vector()];
        let rotation = Rotation::from_basis_unchecked(&axes.map(|axis| axis.try_normalize(1e-6).unwrap_or_default()));
        let mut look = space::look(&file, node.global_position(), rotation);
        (look.id, look.scale) = (node.instance_id().0.as_u128(), axes.map(|axis| axis.norm()));
        Ok(Some(look))
    }
}

/// The rectangle that runs from a node's tile along its own x and z axes.
fn footprint(node: &Node, size: Vector2<u32>) -> Spot {
    let along = |axis: Vec3, tiles: u32| {
        space::vector(space::nearest_direction(axis)) * Tile::METRES * tiles.saturating_sub(1) as f32
    };
    let near = space::centre(space::tile_at(node.global_position()));
    let far = near + along(node.side_vector(), size.x) + along(node.look_vector(), size.y);
    Spot::Tiles(space::tile_at(near.inf(&far)), space::tile_at(near.sup(&far)))
}

fn prop(script: &PropScript, node: &Node, look: Option<Look>) -> Prop {
    let spot = match *script.shape {
        Shape::Tiles => footprint(node, *script.footprint),
        _ => Spot::Edge(space::tile_at(node.global_position()), space::nearest_direction(-node.look_vector())),
    };
    let mut prop = Prop::new(spot, script.cover.cover());
    (prop.destructible, prop.passage, prop.look) = (*script.destructible, script.shape.passage(), look.map(Arc::new));
    prop
}

fn unit(script: &SpawnScript, node: &Node) -> Spawn {
    let at = space::tile_at(node.global_position());
    let optional = |text: &str| Some(Name::from(text)).filter(|name| !name.is_empty());
    let mut spawn = Spawn::new(script.side.side(), &script.class, at);
    spawn.name = script.name.trim().into();
    spawn.facing = space::nearest_direction(node.look_vector());
    spawn.calm = *script.calm;
    (spawn.group, spawn.brain) = (optional(&script.group), optional(&script.brain));
    spawn.patrol = script.patrol.iter().map(|stop| Tile::new(stop.x, stop.y).on_floor(at.floor())).collect();
    spawn
}

fn objective(script: &ObjectiveScript, node: &Node, layout: &Layout) -> Objective {
    let mut objective = Objective::new(&script.kind, script.side.side());
    (objective.text, objective.rounds) = ((*script.text).clone(), *script.rounds);
    if script.footprint.min() > 0 {
        let tile = space::tile_at(node.global_position());
        let under = |prop: &Prop| matches!(prop.spot, Spot::Tiles(..)) && prop.spot.contains(tile);
        objective.prop =
            layout.props().find(|(_, prop)| *script.footprint == Vector2::new(1, 1) && under(prop)).map(|(id, _)| id);
        objective.zone = objective.prop.is_none().then(|| footprint(node, *script.footprint));
    }
    objective
}
