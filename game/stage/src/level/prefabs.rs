//! Makes the prefabs that levels are built from, and the `.meta` files by which scenes refer to assets.

use super::{
    scripts::{CoverKind, ObjectiveScript, PropScript, Shape, SpawnScript},
    write,
};
use crate::{
    assets::{self, Assets},
    space::Vec3,
};
use bocage_rules::{Look, Tile};
use fyrox::{
    asset::{io::FsResourceIo, metadata::ResourceMetadata},
    core::{algebra::Vector2, append_extension},
    scene::{Scene, node::Node},
};
use serde::Deserialize;
use std::collections::BTreeMap;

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
}

/// Writes the prefabs that do not exist yet. One that exists may have been edited, and is left alone.
pub fn make_missing(assets: &Assets, recipes: &str) -> Result<(), String> {
    write_missing_metas(assets)?;
    let recipes: BTreeMap<String, Recipe> = toml::from_str(recipes).map_err(|error| error.to_string())?;
    for (name, recipe) in recipes {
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
        })?;
    }
    // The game shows neither marker; their models are for the editor's view.
    let marker = |model| Look::new(model, [0.0, 0.5, 0.0]);
    let spawn = SpawnScript { class: String::from("infantry").into(), ..Default::default() };
    make(assets, "spawn", &marker("models/effects/rocket.glb"), |root| root.add_script(spawn))?;
    let objective = ObjectiveScript { kind: String::from("clear").into(), ..Default::default() };
    make(assets, "objective", &marker("models/effects/canister.glb"), |root| root.add_script(objective))?;
    write_missing_metas(assets)
}

fn make(assets: &Assets, name: &str, model: &Look, add_script: impl FnOnce(&mut Node)) -> Result<(), String> {
    let path = assets::root().join(format!("assets/prefabs/{name}.rgs"));
    if path.exists() {
        return Ok(());
    }
    let mut scene = Scene::new();
    scene.set_skybox(None);
    write::instantiate(assets, &mut scene, model).ok_or_else(|| format!("there is no {}", model.prefab))?;
    let root = scene.graph.get_root();
    add_script(&mut scene.graph[root]);
    write::save(&mut scene, &path)
}

fn write_missing_metas(assets: &Assets) -> Result<(), String> {
    assets.resources.update_or_load_registry();
    for (resource_id, path) in assets.registered() {
        let meta = append_extension(assets::root().join(path), ResourceMetadata::EXTENSION);
        if !meta.exists() {
            ResourceMetadata { resource_id }.save_sync(&meta, &FsResourceIo).map_err(|error| error.to_string())?;
        }
    }
    Ok(())
}
