//! From a layout to a scene that the editor opens.

use super::{
    dress,
    scripts::{
        CoverKind, GROUND_LETTERS, LEVEL_VERSION, MissionScript, ObjectiveScript, PropScript, Shape, SideKind,
        SpawnScript,
    },
};
use crate::{assets::Assets, space};
use bocage_rules::{Layout, Look, Objective, Prop, Side, Spawn, Spot, Tile};
use fyrox::{
    core::{algebra::Vector2, pool::Handle, variable::InheritableVariable, visitor::Visitor},
    resource::model::{Model, ModelResourceExtension},
    scene::{
        Scene,
        base::BaseBuilder,
        light::{BaseLightBuilder, directional::DirectionalLightBuilder},
        node::Node,
        pivot::PivotBuilder,
        transform::TransformBuilder,
    },
};
use std::path::Path;

/// Puts an instance of a look's prefab in a scene, if the game has that prefab.
pub fn instantiate(assets: &Assets, scene: &mut Scene, look: &Look) -> Option<Handle<Node>> {
    let node = assets.load::<Model>(&look.prefab)?.instantiate(scene);
    let transform = scene.graph[node].local_transform_mut();
    transform.set_position(look.position.into()).set_rotation(space::rotation_of(look)).set_scale(look.scale.into());
    Some(node)
}

pub fn scene(assets: &Assets, layout: &Layout) -> Result<Scene, String> {
    if layout.floors() > 1 || !layout.items.is_empty() {
        return Err("a scene cannot yet hold upper floors or items on the ground".into());
    }
    let mut scene = Scene::new();
    scene.set_skybox(None);
    PivotBuilder::new(BaseBuilder::new().with_name("Mission").with_script(mission(layout))).build(&mut scene.graph);
    // The game lights itself; this sun is for the editor's view.
    let tilt = TransformBuilder::new().with_local_rotation(space::Rotation::from_euler_angles(0.6, 0.0, 0.5)).build();
    DirectionalLightBuilder::new(BaseLightBuilder::new(BaseBuilder::new().with_name("Sun").with_local_transform(tilt)))
        .build(&mut scene.graph);

    let mut place = |look: &Look, edit: &dyn Fn(&mut Node)| {
        let node = instantiate(assets, &mut scene, look).ok_or_else(|| format!("there is no {}", look.prefab))?;
        scene.graph[node].set_name(Path::new(&look.prefab).file_stem().unwrap_or_default().to_string_lossy());
        edit(&mut scene.graph[node]);
        Ok::<_, String>(())
    };
    for (_, prop) in layout.props() {
        place(&dress::look_of(prop), &|node| edit_prop(node, prop))?;
    }
    layout.scenery.iter().try_for_each(|look| place(look, &|_| {}))?;
    for spawn in &layout.spawns {
        let rotation = space::yaw(space::heading(space::vector(spawn.facing)));
        place(&space::look("prefabs/spawn.rgs", space::centre(spawn.at), rotation), &|node| edit_spawn(node, spawn))?;
    }
    for (order, objective) in (1..).zip(&layout.objectives) {
        let prop_tile = objective.prop.and_then(|id| layout.prop(id)?.spot.tiles().next());
        let spot = prop_tile.map(Spot::tile).or(objective.zone);
        let corner = space::centre(spot.and_then(|spot| spot.tiles().next()).unwrap_or_default());
        place(&Look::new("prefabs/objective.rgs", corner.into()), &|node| {
            edit_objective(node, objective, order, spot)
        })?;
    }
    Ok(scene)
}

pub fn save(scene: &mut Scene, path: &Path) -> Result<(), String> {
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor).and_then(|()| visitor.save_ascii_to_file(path)).map_err(|error| error.to_string())
}

fn mission(layout: &Layout) -> MissionScript {
    let letter = |x, y| {
        let ground = layout.ground_at(Tile::new(x as i32, y as i32));
        GROUND_LETTERS.iter().find(|(_, own)| *own == ground).map_or('.', |(letter, _)| *letter)
    };
    let rows = (0..layout.depth()).map(|y| (0..layout.width()).map(|x| letter(x, y)).collect::<String>());
    MissionScript {
        version: LEVEL_VERSION,
        title: layout.mission.title.clone(),
        briefing: layout.mission.briefing.clone(),
        size: Vector2::new(layout.width(), layout.depth()),
        ground: rows.collect::<Vec<_>>().join("\n"),
        allies_die: !layout.mission.downed_sides.contains(&Side::Allies),
        axis_are_downed: layout.mission.downed_sides.contains(&Side::Axis),
    }
}

/// Leaves a field to follow its prefab unless it must differ.
fn set<T: PartialEq>(field: &mut InheritableVariable<T>, value: T) {
    if **field != value {
        field.set_value_and_mark_modified(value);
    }
}

fn edit_prop(node: &mut Node, prop: &Prop) {
    let Some(script) = node.try_get_script_mut::<PropScript>() else { return };
    set(&mut script.cover, CoverKind::of(prop.cover));
    set(&mut script.destructible, prop.destructible);
    if let Spot::Edge(..) = prop.spot {
        set(&mut script.shape, Shape::edge_with(prop.passage));
    }
}

fn edit_spawn(node: &mut Node, spawn: &Spawn) {
    node.set_name(format!("{} {}", spawn.side, spawn.class));
    let Some(script) = node.try_get_script_mut::<SpawnScript>() else { return };
    set(&mut script.name, spawn.name.clone());
    set(&mut script.side, SideKind::of(spawn.side));
    set(&mut script.class, spawn.class.to_string());
    set(&mut script.calm, spawn.calm);
    set(&mut script.group, spawn.group.clone().unwrap_or_default().to_string());
    set(&mut script.brain, spawn.brain.clone().unwrap_or_default().to_string());
    set(&mut script.patrol, spawn.patrol.iter().map(|stop| Vector2::new(stop.x(), stop.y())).collect());
}

fn edit_objective(node: &mut Node, objective: &Objective, order: u32, spot: Option<Spot>) {
    let Some(script) = node.try_get_script_mut::<ObjectiveScript>() else { return };
    let size = match spot {
        Some(Spot::Tiles(first, last)) => {
            Vector2::new(last.x().abs_diff(first.x()) + 1, last.y().abs_diff(first.y()) + 1)
        }
        _ => Vector2::zeros(),
    };
    set(&mut script.kind, objective.kind.to_string());
    set(&mut script.side, SideKind::of(objective.side));
    set(&mut script.text, objective.text.clone());
    set(&mut script.order, order);
    set(&mut script.footprint, size);
    set(&mut script.rounds, objective.rounds);
}
