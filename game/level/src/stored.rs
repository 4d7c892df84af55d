//! Opens a level's file, and finds what Fyrox dropped from it without a word.

use super::Problem;
use crate::{
    assets::Assets,
    space::{self, Vec3},
};
use bocage_content::{guard::without_panic, platform::installed};
use fyrox::{
    core::{futures::executor::block_on, pool::Handle, visitor::prelude::*},
    graph::SceneGraph,
    scene::{Scene, SceneLoader, graph::Graph, node::Node},
};
use std::path::Path;

const MAX_LEVEL_BYTES: u64 = 256 << 20;

/// A scene file, parsed.
pub struct Stored(Visitor);

/// What the file says of one node.
struct Record {
    name: String,
    position: Vec3,
    is_instance: bool,
    scripts: u32,
}

impl Stored {
    /// Reads a file.
    pub fn open(path: &Path) -> Result<Self, String> {
        let bytes = installed().read(path, MAX_LEVEL_BYTES + 1).map_err(|error| error.to_string())?;
        if bytes.len() as u64 > MAX_LEVEL_BYTES {
            return Err(format!("the file is over the limit of {} MiB", MAX_LEVEL_BYTES >> 20));
        }
        let unmarked = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        guarded(|| Visitor::load_from_memory(unmarked)).map(Self)
    }

    /// The scene, with its prefabs and models loaded.
    pub fn scene(&mut self, assets: &Assets) -> Result<Scene, String> {
        let Assets { resources, scripts, dyn_types } = assets.clone();
        guarded(|| {
            let loader = SceneLoader::load("Scene", scripts, dyn_types, resources, &mut self.0, None)?;
            Ok(block_on(loader.finish()))
        })
    }

    /// The models and scripts that the file has and a graph loaded from it lacks.
    pub fn losses(&mut self, graph: &Graph) -> Vec<Problem> {
        let loss = |(handle, record): (Handle<Node>, Record)| match graph.try_get_node(handle) {
            Err(_) if record.is_instance => {
                let (name, tile) = (record.name, space::tile_at(record.position));
                Some(Problem::new(Handle::NONE, format!("`{name}` at {tile} is made from a model that is missing")))
            }
            Ok(node) if node.script_count() < record.scripts as usize => {
                Some(Problem::lost_script(handle, &record.name))
            }
            _ => None,
        };
        within(&mut self.0, &["Scene", "Graph", "Pool", "Records"], records)
            .into_iter()
            .flatten()
            .filter_map(loss)
            .collect()
    }
}

fn guarded<T>(engine_call: impl FnOnce() -> Result<T, VisitError>) -> Result<T, String> {
    without_panic(engine_call).and_then(|result| result.map_err(|error| error.to_string())).map_err(|cause| {
        format!("this is not a Fyrox scene, or is damaged ({:.200})", cause.lines().next().unwrap_or_default())
    })
}

fn records(pool: &mut Visitor) -> Option<Vec<(Handle<Node>, Record)>> {
    let found = (0..field::<u32>(pool, "Length")?).filter_map(|index| {
        within(pool, &[&format!("Item{index}")], |item| {
            let handle = Handle::new(index, field(item, "Generation")?);
            Some((handle, within(item, &["Payload", "Data", "NodeData"], record)?))
        })
    });
    Some(found.collect())
}

fn record(node: &mut Visitor) -> Option<Record> {
    // Each type of node keeps the common fields at its own depth.
    if let Some(inner) = ["Common", "Base", "BaseLight"].into_iter().find(|inner| node.has_region(inner)) {
        return within(node, &[inner], record);
    }
    Some(Record {
        name: field(node, "Name")?,
        position: within(node, &["Transform", "LocalPosition"], |place| field(place, "Value")).unwrap_or_default(),
        is_instance: field(node, "IsResourceInstance")?,
        scripts: within(node, &["Scripts"], |scripts| field(scripts, "Length"))?,
    })
}

fn within<T>(visitor: &mut Visitor, regions: &[&str], read: impl FnOnce(&mut Visitor) -> Option<T>) -> Option<T> {
    match regions.split_first() {
        Some((outer, rest)) => within(&mut *visitor.enter_region(outer).ok()?, rest, read),
        None => read(visitor),
    }
}

fn field<T: Visit + Default>(visitor: &mut Visitor, name: &str) -> Option<T> {
    let mut value = T::default();
    value.visit(name, visitor).ok().map(|()| value)
}
