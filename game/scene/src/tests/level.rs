//! What a designer puts in a level is there in play.

use super::{Running, level, view};
use crate::{
    Gaze, assets,
    space::{self, Vec3},
};
use bocage_level::{EnginePlugin, Levels, Piece, Stored, write};
use bocage_rules::{Command, Cover, Layout, Objective, Prop, Side, Spawn, Spot, Target, Tile};
use fyrox::{
    core::{pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    graph::SceneGraph,
    plugin::{Plugin, PluginRegistrationContext, error::GameResult},
    scene::{
        Scene,
        base::BaseBuilder,
        light::{BaseLightBuilder, point::PointLightBuilder},
        mesh::{
            MeshBuilder,
            surface::{CUBE, SurfaceBuilder},
        },
        node::Node,
        transform::TransformBuilder,
    },
    script::{ScriptContext, ScriptTrait},
};
use std::path::PathBuf;
use tempfile::TempDir;

const SHOWCASE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/showcase.rgs");

fn crate_tile() -> Tile {
    Tile::new(6, 2)
}

/// Waits a second, and then lifts its node by a metre a second.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0d0c1f7e-52b4-4b53-9d0a-6f1f3c1d9e11")]
struct Balloon {
    age: f32,
}

impl ScriptTrait for Balloon {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        self.age += context.dt;
        if self.age > 1.0 {
            context.scene.graph[context.handle].local_transform_mut().offset(space::up(context.dt));
        }
        Ok(())
    }
}

#[derive(Clone, Debug, Default, Visit, Reflect)]
struct Balloons;

impl Plugin for Balloons {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        context.serialization_context.script_constructors.add::<Balloon>("Balloon");
        Ok(())
    }
}

inventory::submit!(EnginePlugin::new::<Balloons>());

fn placed(name: &str, at: Vec3) -> BaseBuilder {
    BaseBuilder::new().with_name(name).with_local_transform(TransformBuilder::new().with_local_position(at).build())
}

fn lamp(scene: &mut Scene, name: &str, at: Vec3) -> Handle<Node> {
    PointLightBuilder::new(BaseLightBuilder::new(placed(name, at))).build(&mut scene.graph).to_base()
}

/// A yard with a crate and a loft, and whatever a designer then adds.
fn yard(design: impl FnOnce(&mut Scene, &assets::Assets)) -> (TempDir, PathBuf) {
    let mut layout = Layout::new(30, 8);
    let mut prop = Prop::new(Spot::tile(crate_tile()), Cover::Half);
    prop.destructible = true;
    layout.add_prop(prop);
    layout.upper_floors = vec![Tile::new(12, 5).on_floor(1)];
    layout
        .spawns
        .extend([(Side::Allies, 1), (Side::Axis, 29)].map(|(side, x)| Spawn::new(side, "infantry", Tile::new(x, 2))));
    layout.objectives.push(Objective::new("clear", Side::Allies));
    let ((_engine, assets), folder) = (assets::start_engine(Default::default()).unwrap(), tempfile::tempdir().unwrap());
    // Levels are told apart by name, and the tests run side by side.
    let (mut scene, name) = (write::scene(&assets, &layout).unwrap(), folder.path().file_name().unwrap());
    design(&mut scene, &assets);
    let path = folder.path().join(format!("yard{}.rgs", name.display()));
    write::save(&mut scene, &path).unwrap();
    (folder, path)
}

#[test]
fn the_showcase_keeps_its_nodes_and_its_hidden_model_stays_hidden() {
    let battle = level(SHOWCASE);
    let mut running = Running::new(view(&battle));
    running.run(view(&battle), 2, 0.1);
    for name in ["Red lamp", "Lattice", "Dune", "Blue ring", "Whistle", "Smoke"] {
        assert!(running.node(name).global_visibility() && running.node(name).is_globally_enabled(), "{name}");
    }
    let hidden = running.node("Hidden model").global_position() + Vec3::new(1.0, 2.0, 1.0);
    assert_eq!(running.drawn_near(hidden, 1.0), 0);
    assert!(view(&battle).field().layout().scenery.iter().all(|look| !look.prefab.contains("fountain")));
    let markers = running.graph().linear_iter().filter(|node| node.name().starts_with("marker-"));
    assert_eq!(
        Vec::from_iter(markers.map(|marker| marker.is_globally_enabled())),
        [false; 6],
        "three markers, each a model and its mesh"
    );

    let spoke = running.node("wheel").up_vector();
    running.run(view(&battle), 8, 0.25);
    assert!(spoke.angle(&running.node("wheel").up_vector()) > 0.5, "the wheel turns");
}

#[test]
fn the_showcase_warns_of_what_plain_cannot_show_and_the_missions_of_nothing() {
    let levels = Levels::open().unwrap();
    let warnings = levels.warnings(SHOWCASE.as_ref());
    assert!(
        warnings.len() == 2 && warnings[1].starts_with("`Red lamp`: ") && warnings[0].contains("decal"),
        "{warnings:?}"
    );
    for mission in Levels::mission_ids().iter().filter(|id| !id.contains('/')) {
        assert_eq!(levels.warnings(mission.as_ref()), [""; 0]);
    }
}

#[test]
fn an_outside_plugins_script_runs_and_what_it_moves_leaves_its_batch() {
    let start = Vec3::new(20.0, 8.0, 4.0);
    let (_folder, path) = yard(|scene, _| {
        let cube = MeshBuilder::new(placed("Balloon", start).with_script(Balloon::default()));
        cube.with_surfaces(vec![SurfaceBuilder::new(CUBE.resource()).build()]).build(&mut scene.graph);
    });
    let battle = level(path);
    let mut running = Running::new(view(&battle));
    running.run(view(&battle), 2, 0.25);
    let corners = running.drawn_near(start, 1.0);
    running.run(view(&battle), 18, 0.25);
    let end = running.node("Balloon").global_position();
    assert!(corners > 0 && end.y > start.y + 2.0, "{corners} corners rose to {end}");
    assert_eq!([start, end].map(|at| running.drawn_near(at, 1.0)), [0, corners]);
}

#[test]
fn a_lamp_goes_with_the_prop_that_it_hangs_on_and_with_the_floor_that_it_is_on() {
    let loft = Tile::new(12, 5);
    let (_folder, path) = yard(|scene, _| {
        let (on_crate, prop) =
            (lamp(scene, "On the crate", space::up(1.5)), scene.graph.find_by_name_from_root("crate").unwrap().0);
        scene.graph.link_nodes(on_crate, prop);
        lamp(scene, "Upstairs", space::centre(loft) + space::up(4.5));
        lamp(scene, "Downstairs", space::centre(loft) + space::up(2.5));
    });
    let mut battle = level(path);
    let mut running = Running::new(view(&battle));
    let shining = |running: &Running| {
        let lamps = ["On the crate", "Upstairs", "Downstairs"].map(|name| running.node(name));
        lamps.map(|lamp| lamp.global_visibility() && lamp.is_globally_enabled())
    };
    running.run(view(&battle), 2, 0.1);
    assert_eq!(shining(&running), [true, true, true]);

    let soldier = view(&battle).standing(Side::Allies).next().unwrap().id();
    battle.execute(&Command::act(soldier, "grenade", Target::Tile(crate_tile()))).unwrap();
    running.field.gaze = Gaze { tiles: vec![loft], floor: 0 };
    running.run(view(&battle), 2, 0.1);
    assert_eq!(shining(&running), [false, false, true]);
    running.field.gaze = Gaze::default();
    running.run(view(&battle), 2, 0.1);
    assert_eq!(shining(&running), [false, true, true]);
}

#[test]
fn a_battle_whose_level_has_changed_or_gone_gets_a_scene_from_its_layout() {
    let (_folder, path) = yard(|scene, _| _ = lamp(scene, "Lamp", Vec3::zeros()));
    let battle = level(&path);
    let seen = || {
        let mut running = Running::new(view(&battle));
        running.run(view(&battle), 1, 0.1);
        (
            running.graph().find_by_name_from_root("Lamp").is_some(),
            running.drawn_near(space::centre(crate_tile()) + space::up(1.0), 0.9),
        )
    };
    let (has_lamp, of_crate) = seen();
    assert!(has_lamp && of_crate > 0);

    let running = Running::new(view(&battle));
    let mut scene = Stored::open(&path).unwrap().scene(&running.assets).unwrap();
    Piece::Prop(Prop::new(Spot::tile(Tile::new(9, 7)), Cover::Full)).build(&running.assets, &mut scene).unwrap();
    write::save(&mut scene, &path).unwrap();
    assert_eq!(seen(), (false, of_crate));
    std::fs::remove_file(&path).unwrap();
    assert_eq!(seen(), (false, of_crate));
}
