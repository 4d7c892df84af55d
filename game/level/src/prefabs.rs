//! Makes the prefabs that levels are built from, and the `.meta` files by which scenes refer to assets.

use super::{
    instantiate,
    scripts::{
        AgentScript, CoverKind, ItemScript, ObjectiveScript, Part, PartScript, PropScript, Shape, SpawnScript,
        TriggerScript,
    },
    write,
};
use crate::{assets::Assets, space::Vec3};
use bocage_rules::{Look, Tile};
use fyrox::{
    asset::{io::FsResourceIo, metadata::ResourceMetadata},
    core::{algebra::Vector2, append_extension},
    scene::{Scene, node::Node},
};
use serde::Deserialize;
use std::{collections::BTreeMap, path::Path};

const RECIPES: &str = include_str!("../../../assets/source/prefabs.toml");
/// The prefabs whose models are for the editor's view alone.
const MARKERS: [&str; 4] = ["spawn", "objective", "trigger", "item"];
/// The prefabs that live, each by the real-time brain of its name.
const ANIMALS: [&str; 1] = ["cow"];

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
}

fn recipes() -> Result<BTreeMap<String, Recipe>, String> {
    toml::from_str(RECIPES).map_err(|error| error.to_string())
}

/// Whether a file under `assets` is one of the prefabs that every copy of the game has.
pub fn comes_with_the_game(file: &Path) -> bool {
    let names = recipes().unwrap_or_default().into_keys().chain(MARKERS.into_iter().chain(ANIMALS).map(String::from));
    names.map(|name| format!("prefabs/{name}.rgs")).any(|prefab| file == Path::new(&prefab))
}

/// Writes the prefabs that do not exist yet. One that exists may have been edited, and is left alone.
pub fn make_missing(assets: &Assets) -> Result<(), String> {
    write_missing_metas(assets)?;
    for (name, recipe) in recipes()? {
        let footprint = Vector2::from(recipe.footprint.unwrap_or([1, 1]));
        let offset = match recipe.shape {
            Shape::Tiles => Vec3::new(footprint.x as f32 - 1.0, 0.0, footprint.y as f32 - 1.0),
            _ => -Vec3::z(),
        };
        let model = Look::new(&format!("models/props/{name}.glb"), (offset * Tile::METRES / 2.0).into());
        make(assets, &name, &model, |root| {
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
        })?;
    }
    let text = |text: &str| String::from(text).into();
    for name in ANIMALS {
        make(assets, name, &Look::new(&format!("models/animals/{name}.glb"), [0.0; 3]), |root| {
            root.add_script(AgentScript { brain: text(name), ..Default::default() })
        })?;
    }
    for name in MARKERS {
        make(assets, name, &Look::new(&format!("models/markers/marker-{name}.glb"), [0.0; 3]), |root| match name {
            "spawn" => root.add_script(SpawnScript { class: text("infantry"), ..Default::default() }),
            "objective" => root.add_script(ObjectiveScript { kind: text("clear"), ..Default::default() }),
            "trigger" => root.add_script(TriggerScript { when: text("round"), ..Default::default() }),
            _ => root.add_script(ItemScript::default()),
        })?;
    }
    write_missing_metas(assets)
}

fn make(assets: &Assets, name: &str, model: &Look, add_script: impl FnOnce(&mut Node)) -> Result<(), String> {
    let path = bocage_content::root().join(format!("assets/prefabs/{name}.rgs"));
    if path.exists() {
        return Ok(());
    }
    let mut scene = Scene::new();
    scene.set_skybox(None);
    instantiate(assets, &mut scene, model).ok_or_else(|| format!("there is no {}", model.prefab))?;
    let root = scene.graph.get_root();
    add_script(&mut scene.graph[root]);
    write::save(&mut scene, &path)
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
