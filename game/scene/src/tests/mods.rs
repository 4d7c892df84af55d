//! The art of the example mod, of a plugin, and the stand-ins for what has none.

use super::{Running, view};
use crate::{
    assets::{self, brought},
    sounds, space,
};
use bocage_content::mods::{self, Mods};
use bocage_rules::{Asset, Battle, Scenario, Tile};
use fyrox::{
    graph::SceneGraph,
    scene::{
        mesh::{
            Mesh,
            buffer::{
                VertexAttributeUsage::{Normal, Tangent},
                VertexReadTrait,
            },
        },
        node::Node,
    },
};
use std::{fs, path::Path, sync::LazyLock};

const KIT: &[u8] = include_bytes!("../../../../tests/fixtures/mods/sappers/models/kit-sapper.glb");
const BANG: &[u8] = include_bytes!("../../../../tests/fixtures/mods/sappers/sounds/trench-gun.ogg");

inventory::submit!(Asset::new("models/kit-field-cook.glb", KIT));
inventory::submit!(Asset::new("sounds/ladle-1.ogg", BANG));

/// It only adds to the game, so the other tests do not mind it.
static EXAMPLE: LazyLock<&Mods> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/mods");
    mods::switch_to(Mods::read(Some(&folder), &Default::default()).unwrap())
});

fn battle() -> Battle {
    let text = include_str!("../../../../tests/fixtures/sappers.toml");
    Scenario::parse(text, EXAMPLE.rules().clone()).unwrap().battle().clone()
}

/// The soldier who stands on a tile, and the names of his gear.
fn soldier_at(running: &Running, x: i32, y: i32) -> (&Node, Vec<&str>) {
    let (graph, at) = (running.graph(), space::centre(Tile::new(x, y)));
    let mut tops =
        graph[graph.get_root()].children().iter().filter(|top| graph.find_by_name(**top, "weapon").is_some());
    let root = *tops.find(|top| **graph[**top].local_transform().position() == at).unwrap();
    let names = graph.traverse_iter(root).map(|(_, node)| node.name());
    let mut gear: Vec<_> =
        names.filter(|name| ["soldier-", "kit-", "weapon-", "item-"].iter().any(|it| name.starts_with(it))).collect();
    gear.sort_unstable();
    (&graph[root], gear)
}

#[test]
fn soldiers_and_items_have_the_models_that_are_brought_or_else_stand_ins() {
    let battle = battle();
    let mut running = Running::new(view(&battle));
    running.run(view(&battle), 3, 0.1);
    assert_eq!(soldier_at(&running, 2, 1).1, ["kit-infantry", "kit-sapper.glb", "weapon-trench-gun.glb"]);
    assert_eq!(soldier_at(&running, 2, 2).1, ["item-rifle", "item-rifle.glb", "kit-field-cook.glb", "kit-infantry"]);
    assert_eq!(soldier_at(&running, 2, 3).1, ["item-machine-gun", "item-machine-gun.glb", "soldier-dummy.glb"]);

    let lying_on = |x, y| {
        let (graph, at) = (running.graph(), space::centre(Tile::new(x, y)));
        let tops = graph[graph.get_root()].children().iter().map(|top| &graph[*top]);
        Vec::from_iter(tops.filter(|top| (top.global_position() - at).norm() < 1.0).map(|top| top.name()))
    };
    assert_eq!([lying_on(4, 0), lying_on(4, 4)], [["weapon-trench-gun.glb"], ["item-rifle.glb"]]);
}

#[test]
fn a_mods_vehicle_has_its_own_model_and_seat_and_a_stand_in_for_a_wreck() {
    let text =
        include_str!("../../../../tests/fixtures/scout-car.toml").replace("[2, 0] }", r#"[0, 1], aboard = "car" }"#);
    let battle = Scenario::parse(&text, EXAMPLE.rules().clone()).unwrap().battle().clone();
    let mut running = Running::new(view(&battle));
    running.run(view(&battle), 3, 0.1);
    let able = battle.units().find(|unit| unit.is_aboard()).unwrap();
    let seat = running.node("seat-1").global_position();
    assert!((running.field.position(able.id()).unwrap() - seat).norm() < 1e-3);
    assert_eq!(running.node("soldier-scout-car.glb").global_position(), space::middle(able.spot()));

    let wreck = bocage_rules::Look::new("prefabs/wreck-scout-car-axis.rgs", [0.0; 3]);
    assert!(running.assets.model(&bocage_level::outfit::stand_in_wreck(&wreck).unwrap().prefab).is_some());
}

#[test]
fn a_model_with_no_tangents_is_given_some_to_be_lit_by() {
    LazyLock::force(&EXAMPLE);
    let model = brought::model("soldier-dummy").unwrap();
    let model = model.data_ref();
    let mesh = model.get_scene().graph.linear_iter().find_map(|node| node.cast::<Mesh>()).unwrap();
    for vertex in mesh.surfaces()[0].data_ref().data_ref().vertex_buffer.iter() {
        let [normal, tangent] = [Normal, Tangent].map(|usage| vertex.read_3_f32(usage).unwrap());
        assert_eq!(normal.cross(&tangent).norm(), 1.0);
    }
}

#[test]
fn a_model_with_no_clips_still_lies_down() {
    let text = include_str!("../../../../tests/fixtures/sappers.toml").replace("[2, 3] }", "[2, 3], health = 0 }");
    let battle = Scenario::parse(&text, EXAMPLE.rules().clone()).unwrap().battle().clone();
    let mut running = Running::new(view(&battle));
    running.run(view(&battle), 2, 0.1);
    let is_upright = |x, y| soldier_at(&running, x, y).0.up_vector().normalize().y > 0.9;
    assert_eq!([is_upright(2, 3), is_upright(6, 3)], [false, true]);
}

#[test]
fn a_weapon_has_its_own_sound_or_else_that_of_a_shot() {
    let (rules, (_engine, assets)) = (EXAMPLE.rules(), assets::start_engine(Default::default()).unwrap());
    let cues = ["trench-gun", "flare-pistol", "ladle", "unheard-of"];
    assert_eq!(cues.map(|name| sounds::cued(&assets, rules, name)), ["trench-gun", "rifle", "ladle", "unheard-of"]);
    assert_eq!(cues.map(|name| sounds::variants(&assets, name).len()), [1, 0, 1, 0]);
    assert!((0.35..0.5).contains(&brought::sound("trench-gun").unwrap().data_ref().duration().as_secs_f32()));
}

#[test]
fn art_that_is_damaged_past_its_first_bytes_is_named() {
    let edited = |from: &str, to: &str| {
        let at = KIT.windows(from.len()).position(|bytes| bytes == from.as_bytes()).unwrap();
        [&KIT[..at], to.as_bytes(), &KIT[at + to.len()..]].concat()
    };
    let png = include_bytes!("../../../../tests/fixtures/mods/sappers/icons/smoke.png");
    let files = [
        ("icons/cut.png", png[..60].to_vec()),
        ("models/no-such-node.glb", edited(r#""nodes":[0,1]"#, r#""nodes":[0,7]"#)),
        ("models/not-json.glb", edited("{", "?")),
        ("models/no-normals.glb", edited(r#","NORMAL":1"#, "           ")),
        // The engine panics on this one.
        ("models/no-such-accessor.glb", edited(r#""POSITION":0"#, r#""POSITION":7"#)),
        ("sounds/cut.ogg", BANG[..300].to_vec()),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in &files {
        let path = folder.path().join("m").join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, contents)).unwrap();
    }
    let faults = brought::faults(&Mods::read(Some(folder.path()), &Default::default()).unwrap().listings()[0]);
    for (name, _) in files {
        assert!(faults.iter().any(|fault| fault.contains(&format!("{name}: it cannot be used"))), "{name}: {faults:?}");
    }
    assert_eq!(brought::faults(&EXAMPLE.listings()[0]), [""; 0]);
}
