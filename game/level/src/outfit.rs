//! The models of soldiers and items: what a mod or a plugin brings, or the game's own, or else a stand-in.

use crate::{
    Assets,
    assets::{BROUGHT_MODEL, brought},
    instantiate,
    space::{self, Rotation, Vec3},
};
use bocage_rules::{Layout, Look, Rulebook, Side};
use fyrox::{
    core::{algebra::Similarity3, pool::Handle},
    graph::SceneGraph,
    scene::{Scene, animation::AnimationPlayer, graph::Graph, node::Node},
};

/// The class whose kit, portrait and icon serve one that has none.
pub const STAND_IN_CLASS: &str = "infantry";
/// Likewise for a weapon's model and sound.
pub const STAND_IN_WEAPON: &str = "rifle";
/// Likewise for a vehicle's model and wreck.
pub const STAND_IN_VEHICLE: &str = "half-track";
const STAND_IN_ITEM: &str = "magazine";
/// The side of the square of tiles that the stand-in is made for.
const STAND_IN_SIZE: f32 = 2.0;

/// Adds a vehicle so many tiles wide, where `usual` stands. A stand-in is scaled to fit.
pub fn vehicle(
    assets: &Assets,
    scene: &mut Scene,
    mut usual: Look,
    (side, class): (Side, &str),
    size: u32,
) -> Option<Handle<Node>> {
    usual.prefab = own_figure(assets, side, class).unwrap_or_else(|| {
        usual.scale = usual.scale.map(|scale| scale * size as f32 / STAND_IN_SIZE);
        class_prefab(side, STAND_IN_VEHICLE)
    });
    instantiate(assets, scene, &usual)
}

/// Where the riders of a vehicle's model sit, from its origin and at its present scale.
pub fn seats(graph: &mut Graph, root: Handle<Node>) -> Vec<Similarity3<f32>> {
    graph.update_hierarchical_data_for_descendants(root);
    let (origin, back) = (graph[root].global_position(), graph[root].local_transform().rotation().inverse());
    let seat = |(_, node): (_, &Node)| {
        let (position, way) = (back * (node.global_position() - origin), back * node.look_vector());
        Similarity3::from_parts(position.into(), space::yaw(space::heading(way)), way.norm().max(0.01))
    };
    let found = (0..=Layout::MAX_UNITS).map(|number| (number, graph.find_by_name(root, &format!("seat-{number}"))));
    found.take_while(|(number, node)| *number == 0 || node.is_some()).filter_map(|(_, node)| node.map(seat)).collect()
}

/// The wreck that serves for a vehicle which has none of its own.
pub fn stand_in_wreck(look: &Look) -> Option<Look> {
    let name = look.prefab.strip_prefix("prefabs/wreck-")?.strip_suffix(".rgs")?;
    let side = Side::BOTH.into_iter().find(|side| name.ends_with(&format!("-{side}")))?;
    let mut other = look.clone();
    other.prefab = format!("prefabs/wreck-{STAND_IN_VEHICLE}-{side}.rgs");
    Some(other)
}

/// Adds a soldier who holds a weapon, or none. `usual` is the side's model, and where he stands.
pub fn soldier(
    assets: &Assets,
    scene: &mut Scene,
    mut usual: Look,
    (side, class): (Side, &str),
    weapon: Option<&str>,
) -> Option<Handle<Node>> {
    usual.prefab = own_figure(assets, side, class).unwrap_or(usual.prefab);
    let root = instantiate(assets, scene, &usual)?;
    let has_kit = scene.graph.find_by_name(root, &format!("kit-{class}")).is_some();
    keep_only(&mut scene.graph, root, "kit-", Some(if has_kit { class } else { STAND_IN_CLASS }));

    let kit = brought_file(&format!("kit-{class}")).map(|file| Look::new(&file, [0.0; 3]));
    let held = weapon.and_then(|weapon| match brought_file(&format!("weapon-{weapon}")) {
        Some(file) => Some(Look::new(&file, [0.0; 3])),
        None if scene.graph.find_by_name(root, &format!("weapon-{weapon}")).is_some() => None,
        None => Some(placed(&own_item(assets, weapon).unwrap_or(item_file(STAND_IN_WEAPON)), laid_flat().inverse())),
    });
    keep_only(&mut scene.graph, root, "weapon-", weapon.filter(|_| held.is_none()));
    let bones = ["chest", "weapon"].map(|bone| scene.graph.find_by_name(root, bone).map(|(handle, _)| handle));
    for (bone, look) in bones.into_iter().zip([kit, held]).filter_map(|(bone, look)| bone.zip(look)) {
        attach(assets, scene, &look, bone);
    }
    Some(root)
}

/// How an item of a kind looks as it lies at a point.
pub fn lying_item(assets: &Assets, rules: &Rulebook, kind: &str, position: Vec3, turn: Rotation) -> Look {
    let place = Similarity3::from_parts(position.into(), turn, 1.0);
    let is_weapon = rules.item(kind).is_ok_and(|kind| kind.capacity().is_some());
    match (brought_file(&format!("item-{kind}")), brought_file(&format!("weapon-{kind}"))) {
        (Some(lying), _) => placed(&lying, place),
        (None, Some(held)) => placed(&held, place * laid_flat()),
        (None, None) => {
            let stand_in = item_file(if is_weapon { STAND_IN_WEAPON } else { STAND_IN_ITEM });
            placed(&own_item(assets, kind).unwrap_or(stand_in), place)
        }
    }
}

/// The model of a class that has one to itself.
fn own_figure(assets: &Assets, side: Side, class: &str) -> Option<String> {
    let brought =
        brought_file(&format!("soldier-{side}-{class}")).or_else(|| brought_file(&format!("soldier-{class}")));
    brought.or_else(|| Some(class_prefab(side, class)).filter(|file| assets.model(file).is_some()))
}

fn class_prefab(side: Side, class: &str) -> String {
    format!("prefabs/soldiers/{side}-{class}.rgs")
}

/// From a weapon as it is held to that weapon on the ground, as `assets/source/props/items.py` has it.
fn laid_flat() -> Similarity3<f32> {
    let roll = Rotation::from_axis_angle(&Vec3::z_axis(), 80f32.to_radians());
    Similarity3::from_parts(Vec3::new(0.08, 0.2, -0.15).into(), roll, 1.1)
}

fn placed(file: &str, place: Similarity3<f32>) -> Look {
    let mut look = space::look(file, place.isometry.translation.vector, place.isometry.rotation);
    look.scale = [place.scaling(); 3];
    look
}

fn brought_file(name: &str) -> Option<String> {
    brought::model(name).map(|_| format!("{BROUGHT_MODEL}{name}"))
}

fn item_file(kind: &str) -> String {
    format!("models/props/item-{kind}.glb")
}

fn own_item(assets: &Assets, kind: &str) -> Option<String> {
    Some(item_file(kind)).filter(|file| assets.model(file).is_some())
}

/// Hangs a model on a bone. Its own clips are dropped, or they would be taken for the soldier's.
fn attach(assets: &Assets, scene: &mut Scene, look: &Look, bone: Handle<Node>) {
    let Some(node) = instantiate(assets, scene, look) else { return };
    let graph = &mut scene.graph;
    if let Some((player, _)) = graph.find(node, &mut |part| part.cast::<AnimationPlayer>().is_some()) {
        graph.remove_node(player);
    }
    graph.link_nodes(node, bone);
}

/// Removes the meshes whose names start with a prefix, but for one.
fn keep_only(graph: &mut Graph, root: Handle<Node>, prefix: &str, kept: Option<&str>) {
    let is_spare = |node: &Node| node.name().strip_prefix(prefix).is_some_and(|name| Some(name) != kept);
    let spare = graph.traverse_iter(root).skip(1).filter(|(_, node)| is_spare(node));
    for handle in spare.map(|(handle, _)| handle).collect::<Vec<_>>() {
        if graph.is_valid_handle(handle) {
            graph.remove_node(handle);
        }
    }
}
