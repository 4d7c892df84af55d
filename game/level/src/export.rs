//! Saves a level as a mod, with the models and brains that it needs.

use crate::{
    Level, Stored,
    assets::{self, Assets},
    life::LifeBrain,
    prefabs,
    scripts::{AgentScript, SpawnScript},
};
use bocage_ai::brain_file;
use bocage_content::{
    has_extension,
    mods::{BRAINS, LEVELS},
};
use fyrox::{
    asset::{io::FsResourceIo, metadata::ResourceMetadata},
    core::{Uuid, append_extension, pool::Handle},
    graph::SceneGraph,
    resource::model::Model,
    scene::{graph::Graph, node::Node},
};
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

/// The files that a saved level needs.
pub struct UsedFiles(BTreeMap<PathBuf, InMod>);

struct InMod {
    /// None for a file that a mod need not bring.
    place: Option<PathBuf>,
    /// How scenes refer to it. A brain goes by its name.
    id: Option<Uuid>,
}

impl UsedFiles {
    /// Those of the level in a file, and of its prefabs as they are saved.
    pub fn of(assets: &Assets, level: &Path) -> Result<Self, String> {
        let (mut files, mut scenes) = (BTreeMap::new(), vec![Stored::open(level)?.scene(assets)?]);
        while let Some(scene) = scenes.pop() {
            files.extend(brains(&scene.graph, scene.graph.get_root()));
            for resource in scene.collect_used_resources() {
                let id = resource.resource_uuid();
                let Some(path) = assets.resources.uuid_to_resource_path(id) else { continue };
                // An editor that works on a mod finds that mod's files beside `assets`.
                let (file, place) = match path.strip_prefix("assets") {
                    Ok(place) => (assets::on_disk(&path), Some(place.to_owned())),
                    Err(_) => (path, None),
                };
                let is_shipped = place.as_deref().is_some_and(prefabs::comes_with_the_game);
                let in_mod = InMod { place: place.filter(|_| !is_shipped), id: Some(id) };
                if files.insert(file.clone(), in_mod).is_some() || is_shipped {
                    continue;
                }
                if has_extension(&file, "rgs") {
                    // The engine's own copy lags behind a prefab that has just been saved.
                    let prefab = Stored::open(&file).and_then(|mut stored| stored.scene(assets));
                    scenes.push(prefab.map_err(|cause| format!("{}: {cause}", file.display()))?);
                } else if let Some(model) = resource.try_cast::<Model>().filter(|model| model.is_ok()) {
                    scenes.push(model.data_ref().get_scene().clone_one_to_one().0);
                }
            }
        }
        Ok(Self(files))
    }

    /// Where they are.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.0.keys().map(PathBuf::as_path)
    }

    /// The files of the brains that the nodes under a root name.
    pub fn brains_of(graph: &Graph, root: Handle<Node>) -> Vec<PathBuf> {
        brains(graph, root).map(|(file, _)| file).collect()
    }
}

fn brains(graph: &Graph, root: Handle<Node>) -> impl Iterator<Item = (PathBuf, InMod)> {
    let nodes = || graph.traverse_iter(root).map(|(_, node)| node);
    let soldiers = nodes().filter_map(|node| Some((brain_file(&node.try_get_script::<SpawnScript>()?.brain)?, "")));
    let agents = nodes().filter_map(|node| LifeBrain::file(&node.try_get_script::<AgentScript>()?.brain));
    soldiers.chain(agents.map(|file| (file, LifeBrain::FOLDER))).map(|(file, folder)| {
        let place = file.file_name().map(|name| Path::new(BRAINS).join(folder).join(name));
        (file, InMod { place, id: None })
    })
}

/// Copies a level's file into the mod of the same name under `mods`, and gives that mod's folder. Its other files stay.
pub fn export(assets: &Assets, level: &Path, mods: &Path) -> Result<PathBuf, String> {
    let (stem, name) = level.file_stem().zip(level.file_name()).ok_or("the level has no name")?;
    let (folder, scene) = (mods.join(stem), Stored::open(level)?.scene(assets)?);
    Level::read(assets, &scene.graph, scene.graph.get_root())?;

    for (file, InMod { place, id }) in UsedFiles::of(assets, level)?.0 {
        let Some(place) = place else { continue };
        copy(&file, &folder.join(&place))?;
        if let Some(resource_id) = id {
            let meta = append_extension(folder.join(place), ResourceMetadata::EXTENSION);
            ResourceMetadata { resource_id }.save_sync(&meta, &FsResourceIo).map_err(|error| error.to_string())?;
        }
    }
    copy(level, &folder.join(LEVELS).join(name))?;
    Ok(folder)
}

/// It reads first, since the two may be one file.
fn copy(from: &Path, to: &Path) -> Result<(), String> {
    let bytes = fs::read(from).map_err(|error| format!("{}: {error}", from.display()))?;
    let written = to.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| bocage_rules::replace_file(to, &bytes));
    written.map_err(|error| format!("{}: {error}", to.display()))
}
