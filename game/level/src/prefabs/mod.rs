//! Makes the prefabs that levels are built from, and the `.meta` files by which scenes refer to assets.

mod effects;

use super::{
    animation, instantiate, lighting,
    scripts::{
        AgentScript, CoverKind, ItemScript, ObjectiveScript, Part, PartScript, PropScript, Shape, SpawnScript,
        TriggerScript,
    },
    write,
};
use crate::{assets::Assets, space::Vec3};
use bocage_rules::{Look, Side, Tile};
use fyrox::{
    asset::{io::FsResourceIo, metadata::ResourceMetadata},
    core::{algebra::Vector2, append_extension},
    scene::{Scene, node::Node},
};
use serde::Deserialize;
use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
    sync::LazyLock,
};

const RECIPES: &str = include_str!("../../../../assets/source/prefabs.toml");
/// The prefabs whose models are for the editor's view alone.
const MARKERS: [&str; 4] = ["spawn", "objective", "trigger", "item"];
/// The prefabs that live, each by the real-time brain of its name.
const ANIMALS: [&str; 1] = ["cow"];
/// The classes that have a model of their own for each side.
const VEHICLES: [&str; 3] = ["jeep", "half-track", "tank"];

/// A line of `assets/source/prefabs.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recipe {
    cover: Option<CoverKind>,
    #[serde(default)]
    shape: Shape,
    footprint: Option<[u32; 2]>,
    #[serde(default)]
    destructible: bool,
    part: Option<Part>,
    /// A roof that has no model of its own takes another's, and so much of its size across and up.
    scaled: Option<(String, f32)>,
}

fn recipes() -> Result<BTreeMap<String, Recipe>, String> {
    toml::from_str(RECIPES).map_err(|error| error.to_string())
}

/// The names of the prefabs that units are shown by.
fn figures() -> impl Iterator<Item = String> {
    let soldiers = Side::BOTH.map(|side| format!("soldiers/{side}"));
    let vehicles = soldiers.clone().map(|soldier| VEHICLES.map(|class| format!("{soldier}-{class}")));
    soldiers.into_iter().chain(vehicles.into_iter().flatten())
}

/// Whether a file under `assets` is one of the prefabs that every copy of the game has.
pub fn comes_with_the_game(file: &Path) -> bool {
    static FILES: LazyLock<BTreeSet<PathBuf>> = LazyLock::new(|| {
        let listed =
            recipes().unwrap_or_default().into_keys().chain(effects::recipes().unwrap_or_default().into_keys());
        let names = listed.chain(figures()).chain(MARKERS.into_iter().chain(ANIMALS).map(String::from));
        names.map(|name| format!("prefabs/{name}.rgs").into()).collect()
    });
    FILES.contains(file)
}

/// Writes the prefabs that do not exist yet. One that exists may have been edited, and is left alone.
pub fn make_missing(assets: &Assets) -> Result<(), String> {
    write_missing_metas(assets)?;
    let mut effects = effects::recipes()?;
    for (name, recipe) in recipes()? {
        let footprint = Vector2::from(recipe.footprint.unwrap_or([1, 1]));
        let offset = match recipe.shape {
            Shape::Tiles => Vec3::new(footprint.x as f32 - 1.0, 0.0, footprint.y as f32 - 1.0),
            _ => -Vec3::z(),
        };
        let (file, scale) = recipe.scaled.clone().unwrap_or((name.clone(), 1.0));
        let eaves = Vec3::y() * Tile::FLOOR_METRES * (1.0 - scale);
        let mut model = Look::new(&format!("models/props/{file}.glb"), (offset * Tile::METRES / 2.0 + eaves).into());
        model.scale = [1.0, scale, scale];
        let effect = effects.remove(&name);
        make(assets, &name, Some(&model), |scene| {
            let root = root_of(scene);
            if let Some(cover) = recipe.cover {
                root.add_script(PropScript {
                    cover: cover.into(),
                    shape: recipe.shape.into(),
                    footprint: footprint.into(),
                    destructible: recipe.destructible.into(),
                });
            }
            if let Some(part) = recipe.part {
                root.add_script(PartScript { part: part.into(), footprint: footprint.into() });
            }
            effect.map_or(Ok(()), |effect| effect.build(assets, &mut scene.graph, false))
        })?;
    }
    for (name, effect) in effects {
        let model = effect.model.as_ref().map(|model| Look::new(&format!("models/{model}.glb"), [0.0; 3]));
        make(assets, &name, model.as_ref(), |scene| {
            effect.build(assets, &mut scene.graph, name.starts_with("effects/"))
        })?;
    }
    for name in figures() {
        make(assets, &name, Some(&Look::new(&format!("models/{name}.glb"), [0.0; 3])), add_state_machine)?;
    }
    let text = |text: &str| String::from(text).into();
    for name in ANIMALS {
        make(assets, name, Some(&Look::new(&format!("models/animals/{name}.glb"), [0.0; 3])), |scene| {
            root_of(scene).add_script(AgentScript { brain: text(name), ..Default::default() });
            add_state_machine(scene)
        })?;
    }
    for name in MARKERS {
        make(assets, name, Some(&Look::new(&format!("models/markers/marker-{name}.glb"), [0.0; 3])), |scene| {
            let root = root_of(scene);
            match name {
                "spawn" => root.add_script(SpawnScript { class: text("infantry"), ..Default::default() }),
                "objective" => root.add_script(ObjectiveScript { kind: text("clear"), ..Default::default() }),
                "trigger" => root.add_script(TriggerScript { when: text("round"), ..Default::default() }),
                _ => root.add_script(ItemScript::default()),
            }
            Ok(())
        })?;
    }
    write_missing_metas(assets)
}

fn make(
    assets: &Assets,
    name: &str,
    model: Option<&Look>,
    fit: impl FnOnce(&mut Scene) -> Result<(), String>,
) -> Result<(), String> {
    let path = bocage_content::root().join(format!("assets/prefabs/{name}.rgs"));
    if path.exists() {
        return Ok(());
    }
    let mut scene = Scene::new();
    lighting::light_evenly(&mut scene);
    if let Some(model) = model {
        instantiate(assets, &mut scene, model).ok_or_else(|| format!("there is no {}", model.prefab))?;
    }
    fit(&mut scene).map_err(|cause| format!("{name}: {cause}"))?;
    path.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(|error| error.to_string())?;
    write::save(&mut scene, &path)
}

fn root_of(scene: &mut Scene) -> &mut Node {
    let root = scene.graph.get_root();
    &mut scene.graph[root]
}

/// It starts with the ways to and from rest. The game adds any other as it is needed.
fn add_state_machine(scene: &mut Scene) -> Result<(), String> {
    let root = scene.graph.get_root();
    let (machine, _) = animation::complete_machine(&mut scene.graph, root).ok_or("the model has no clips")?;
    let layer = &mut scene.graph[machine].machine_mut().layers_mut()[0];
    let (rest, _) = layer.find_state_by_name_ref(animation::RESTING).ok_or("the model has no clip to rest in")?;
    layer.set_entry_state(rest);
    for state in Vec::from_iter(layer.states().pair_iter().map(|(state, _)| state)) {
        animation::join(layer, rest, state);
        animation::join(layer, state, rest);
    }
    Ok(())
}

fn write_missing_metas(assets: &Assets) -> Result<(), String> {
    assets.resources.update_or_load_registry();
    for (resource_id, path) in assets.registered() {
        let meta = append_extension(bocage_content::root().join(path), ResourceMetadata::EXTENSION);
        if !meta.exists() {
            ResourceMetadata { resource_id }.save_sync(&meta, &FsResourceIo).map_err(|error| error.to_string())?;
        }
    }
    Ok(())
}
