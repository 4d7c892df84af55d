//! From a layout to a scene that the editor opens.

use super::{
    Level, Piece, Pose, lamps, lighting,
    piece::describe_objective,
    scripts::{LEVEL_VERSION, MissionScript, Part, PartScript, Time, ground_text, storable},
};
use crate::{
    assets::Assets,
    space::{self, Rotation, Vec3},
};
use bocage_rules::{Direction, Layout, Response, Side, Spot, Tile, Trigger};
use fyrox::{
    core::{algebra::Vector2, pool::Handle, visitor::Visitor},
    graph::SceneGraph,
    scene::{Scene, base::BaseBuilder, node::Node, pivot::PivotBuilder},
};
use std::{collections::BTreeMap, f32::consts::PI, path::Path};

/// The rows, north of the field, for the markers of objectives and triggers that have no place.
const OBJECTIVES_ROW: i32 = -1;
const TRIGGERS_ROW: i32 = -2;

/// The scene of a layout. Props with no look of their own are given one.
pub fn scene(assets: &Assets, layout: &Layout) -> Result<Scene, String> {
    let mut scene = lighting::stock_scene();
    let graph = &mut scene.graph;
    PivotBuilder::new(BaseBuilder::new().with_name("Mission").with_script(mission(layout))).build(graph);
    let folder = |name| (name, PivotBuilder::new(BaseBuilder::new().with_name(name)).build(graph));
    let folders = BTreeMap::from(Piece::FOLDERS.map(folder));

    let add = |scene: &mut Scene, piece: Piece| {
        let node = piece.build(assets, scene)?;
        scene.graph.link_nodes(node, folders[piece.folder()]);
        Ok::<_, String>(node)
    };
    let props = layout.props().map(|(id, prop)| Ok((id, add(&mut scene, Piece::Prop(prop.clone()))?)));
    let props: BTreeMap<_, Handle<Node>> = props.collect::<Result<_, String>>()?;
    let mut pieces: Vec<_> = layout.scenery.iter().cloned().map(Piece::Scenery).collect();
    pieces.extend(layout.spawns.iter().cloned().map(Piece::Spawn));
    pieces.extend(layout.items.iter().map(|(tile, kind)| Piece::Item(*tile, kind.clone())));
    for (order, mut objective) in (1..).zip(layout.objectives.iter().cloned()) {
        match objective.prop.and_then(|id| Some((props.get(&id)?, layout.prop(id)?.spot))) {
            Some((node, Spot::Edge(..))) => describe_objective(&mut scene.graph[*node], &objective, order),
            prop => {
                objective.zone = prop.and_then(|(_, spot)| spot.tiles().next()).map(Spot::tile).or(objective.zone);
                pieces.push(Piece::Objective(objective, order, Tile::new(order as i32 - 1, OBJECTIVES_ROW)));
            }
        }
    }
    let triggers = (0..).zip(layout.triggers.iter().map(|trigger| with_props_as_tiles(trigger, layout)));
    pieces.extend(triggers.map(|(column, trigger)| Piece::Trigger(trigger, Tile::new(column, TRIGGERS_ROW))));
    pieces.extend(layout.mission.exit.map(Piece::Exit));
    pieces.into_iter().try_for_each(|piece| add(&mut scene, piece).map(drop))?;
    for (lamp, look) in lamps::stand_ins(layout) {
        let node = add(&mut scene, Piece::Scenery(look))?;
        lamps::fit(&mut scene.graph, node, lamp);
    }
    add_bare_parts(assets, &mut scene, layout)?;
    Ok(scene)
}

fn with_props_as_tiles(trigger: &Trigger, layout: &Layout) -> Trigger {
    let tile = |id| match layout.prop(id)?.spot {
        Spot::Edge(tile, _) | Spot::Tiles(tile, _) => Some(Spot::tile(tile)),
        _ => None,
    };
    let mut trigger = trigger.clone();
    trigger.zone = trigger.prop.and_then(tile).or(trigger.zone);
    let responses =
        trigger.responses.iter_mut().filter_map(|it| if let Response::Other(it) = it { Some(it) } else { None });
    trigger.conditions.iter_mut().chain(responses).for_each(|it| it.zone = it.prop.and_then(tile).or(it.zone));
    trigger
}

/// Where a camera stands, and how it is turned, to see a whole field from the south.
pub fn overview(layout: &Layout) -> (Vec3, Rotation) {
    let size = Vec3::new(layout.width() as f32, 0.0, layout.depth() as f32) * Tile::METRES;
    let rotation = space::yaw(PI) * Rotation::from_axis_angle(&Vec3::x_axis(), 1.1);
    let distance = size.z.max(size.x * 0.7) * 0.8 + 4.0;
    (Vec3::new(size.x / 2.0 - 1.0, 0.0, size.z * 0.58 - 1.0) - rotation * Vec3::z() * distance, rotation)
}

/// Floors, roofs and stairs that no model stands for, as in a scenario, get nodes of their own.
fn add_bare_parts(assets: &Assets, scene: &mut Scene, layout: &Layout) -> Result<(), String> {
    let shown = Level::read(assets, &scene.graph, scene.graph.get_root())?.layout;
    let mut parts = Vec::new();
    for (part, wanted, shown) in
        [(Part::Floor, &layout.upper_floors, &shown.upper_floors), (Part::Roof, &layout.roofs, &shown.roofs)]
    {
        let bare = wanted.iter().filter(|tile| shown.binary_search(tile).is_err());
        parts.extend(bare.map(|tile| (part, Pose::on(*tile, Direction::North))));
    }
    for &[a, b] in layout.stairs.iter().filter(|pair| !shown.stairs.contains(pair)) {
        let (foot, head) = (a.min(b), a.max(b));
        let ways = Direction::ALL
            .into_iter()
            .flat_map(|way| [(Part::Ladder, Pose::on(foot, way)), (Part::Stairs, Pose::on(foot.toward(way), way))]);
        let mut fitting = ways.filter(|(part, pose)| pose.way_up(*part) == [foot, head]);
        parts.push(fitting.next().ok_or_else(|| format!("neither stairs nor a ladder can join {foot} and {head}"))?);
    }
    for (part, pose) in parts {
        let script = PartScript { part: part.into(), ..Default::default() };
        let mut node = PivotBuilder::new(BaseBuilder::new().with_name(part).with_script(script)).build_node();
        pose.apply(&mut node);
        scene.graph.add_node(node);
    }
    Ok(())
}

/// Writes a scene's file whole, or leaves the old one.
pub fn save(scene: &mut Scene, path: &Path) -> Result<(), String> {
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor).map_err(|error| error.to_string())?;
    bocage_rules::replace_file(path, visitor.save_ascii_to_string().as_bytes()).map_err(|error| error.to_string())
}

fn mission(layout: &Layout) -> MissionScript {
    let (mission, size) = (&layout.mission, Vector2::new(layout.width(), layout.depth()));
    MissionScript {
        version: LEVEL_VERSION,
        title: storable(&mission.title),
        briefing: storable(&mission.briefing),
        rules: storable(mission.rules.as_deref().unwrap_or_default()),
        size,
        music: storable(&mission.music),
        time_of_day: Time::of(mission.time),
        teaches: mission.teaches,
        limit_ammo: mission.spare_ammo.is_some(),
        spare_reloads: mission.spare_ammo.unwrap_or_default(),
        ground: ground_text(size, |tile| layout.ground_at(tile)),
        allies_die: !mission.downed_sides.contains(&Side::Allies),
        axis_are_downed: mission.downed_sides.contains(&Side::Axis),
        allies_surrender: mission.surrendering_sides.contains(&Side::Allies),
        axis_never_surrender: !mission.surrendering_sides.contains(&Side::Axis),
    }
}
