//! At night, each point light of a scene is a lamp of the rules, so that what shines is what lights.

use crate::space::{self, Vec3};
use bocage_rules::{Lamp, Layout, Look, Tile};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, light::point::PointLight, node::Node, particle_system::ParticleSystem},
};

/// The child of a prefab that shows the lamp's own flame or bulb.
const GLOW: &str = "Glow";

/// The lamp of a node at a point, if it is a light over the field. One that comes with particles is a fire.
pub(crate) fn lamp_of(graph: &Graph, node: &Node, at: Vec3, layout: &Layout) -> Option<Lamp> {
    let radius = (node.cast::<PointLight>()?.radius() / Tile::METRES).min(Lamp::MAX_RADIUS.into());
    let mut lamp = Lamp::new(tile_under(at, layout), radius as u8);
    lamp.is_fire = fittings(graph, node).any(|part| graph[part].cast::<ParticleSystem>().is_some());
    let inside = |place: i32, size: u32| u32::try_from(place).is_ok_and(|place| place < size);
    (inside(lamp.at.x(), layout.width()) && inside(lamp.at.y(), layout.depth())).then_some(lamp)
}

fn tile_under(point: Vec3, layout: &Layout) -> Tile {
    let (column, top) =
        (space::tile_at(point), ((point.y / space::FLOOR_HEIGHT) as i32).min(Layout::MAX_FLOORS as i32));
    let mut floors = (1..=top).rev().map(|floor| column.on_floor(floor));
    floors.find(|tile| layout.upper_floors.contains(tile)).unwrap_or(column.on_floor(0))
}

/// What hangs on a light, and the other parts of the prefab that it is a part of.
fn fittings<'a>(graph: &'a Graph, light: &'a Node) -> impl Iterator<Item = Handle<Node>> + 'a {
    let prefab = graph.try_get_node(light.parent()).ok().filter(|_| light.resource().is_some());
    prefab.into_iter().chain([light]).flat_map(|node| node.children()).copied()
}

/// Turns the lights over some tiles on or off.
pub fn switch(graph: &mut Graph, layout: &Layout, tiles: &[Tile], is_on: bool) {
    let is_meant = |node: &Node| {
        lamp_of(graph, node, node.global_position(), layout).is_some_and(|it| !it.is_fire && tiles.contains(&it.at))
    };
    let parts = graph
        .pair_iter()
        .filter(|(_, node)| is_meant(node))
        .flat_map(|(handle, light)| fittings(graph, light).filter(|part| graph[*part].name() == GLOW).chain([handle]));
    for part in Vec::from_iter(parts) {
        graph[part].set_enabled(is_on);
        graph.update_hierarchical_data_for_descendants(part);
    }
}

/// A lantern or a campfire for each lamp that no model stands for, as in a scenario.
pub fn stand_ins(layout: &Layout) -> impl Iterator<Item = (Lamp, Look)> {
    let is_bare = |lamp: &&Lamp| {
        let mut looks = layout.scenery.iter().chain(layout.props().filter_map(|(_, prop)| prop.look.as_deref()));
        looks.all(|look| space::tile_at(look.position.into()).distance(lamp.at) > 1)
    };
    layout.lamps.iter().filter(is_bare).map(|lamp| {
        let prefab = if lamp.is_fire { "prefabs/campfire.rgs" } else { "prefabs/lantern.rgs" };
        (*lamp, Look::new(prefab, space::centre(lamp.at).into()))
    })
}

/// Has the lights under a node reach as far as a lamp does.
pub(crate) fn fit(graph: &mut Graph, root: Handle<Node>, lamp: Lamp) {
    for part in Vec::from_iter(graph.traverse_handle_iter(root)) {
        if let Some(light) = graph[part].cast_mut::<PointLight>() {
            light.set_radius((f32::from(lamp.radius) + 0.25) * Tile::METRES);
        }
    }
}
