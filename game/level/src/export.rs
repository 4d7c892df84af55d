//! Saves a level as a mod, with the models and brains that it needs.

use crate::{
    Level, Stored,
    assets::{self, Assets},
    life::LifeBrain,
    prefabs,
};
use bocage_ai::brain_file;
use bocage_content::mods::{BRAINS, LEVELS};
use fyrox::{
    asset::{io::FsResourceIo, metadata::ResourceMetadata},
    core::append_extension,
    resource::model::Model,
};
use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

/// Copies a level's file into the mod of the same name under `mods`, and gives that mod's folder. Its other files stay.
pub fn export(assets: &Assets, level: &Path, mods: &Path) -> Result<PathBuf, String> {
    let (stem, file) = level.file_stem().zip(level.file_name()).ok_or("the level has no name")?;
    let (folder, scene) = (mods.join(stem), Stored::open(level)?.scene(assets)?);
    let layout = Level::read(assets, &scene.graph, scene.graph.get_root())?.layout;

    let (mut used, mut copied) = (Vec::from_iter(scene.collect_used_resources()), BTreeSet::new());
    while let Some(resource) = used.pop() {
        let resource_id = resource.resource_uuid();
        let Some(path) = assets.resources.uuid_to_resource_path(resource_id) else { continue };
        let Ok(inner) = path.strip_prefix("assets") else { continue };
        if prefabs::comes_with_the_game(inner) || !copied.insert(resource_id) {
            continue;
        }
        copy(&assets::on_disk(&path), &folder.join(inner))?;
        let meta = append_extension(folder.join(inner), ResourceMetadata::EXTENSION);
        ResourceMetadata { resource_id }.save_sync(&meta, &FsResourceIo).map_err(|error| error.to_string())?;
        if let Some(model) = resource.try_cast::<Model>().filter(|model| model.is_ok()) {
            let scene = model.data_ref().get_scene().clone_one_to_one().0;
            used.extend(scene.collect_used_resources());
        }
    }
    for name in layout.spawns.iter().filter_map(|spawn| spawn.brain.as_deref()).collect::<BTreeSet<_>>() {
        brain_file(name).map_or(Ok(()), |brain| copy(&brain, &folder.join(BRAINS).join(format!("{name}.toml"))))?;
    }
    let lives = layout.props().filter_map(|(_, prop)| prop.look.as_deref()).chain(&layout.scenery);
    for name in lives.filter_map(|look| Some(&look.life.as_ref()?.brain)).collect::<BTreeSet<_>>() {
        let to = folder.join(BRAINS).join(LifeBrain::FOLDER).join(format!("{name}.toml"));
        LifeBrain::file(name).map_or(Ok(()), |brain| copy(&brain, &to))?;
    }
    copy(level, &folder.join(LEVELS).join(file))?;
    Ok(folder)
}

/// It reads first, since the two may be one file.
fn copy(from: &Path, to: &Path) -> Result<(), String> {
    let bytes = fs::read(from).map_err(|error| format!("{}: {error}", from.display()))?;
    let written = to.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| bocage_rules::replace_file(to, &bytes));
    written.map_err(|error| format!("{}: {error}", to.display()))
}
