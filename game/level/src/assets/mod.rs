//! Starts the engine on the game's files, and loads from them.

pub mod brought;
mod files;
mod guarded;

pub use files::on_disk;

use crate::{plugins::EnginePlugin, scripts::GamePlugin};
use bocage_content::{
    check_root,
    platform::{browser, installed},
};
use files::GameFiles;
use fyrox::{
    asset::{Resource, TypedResourceData, manager::ResourceManager, registry::ResourceRegistry},
    core::{
        Uuid,
        dyntype::DynTypeConstructorContainer,
        futures::executor::block_on,
        log::{Log, MessageKind},
        task::TaskPool,
    },
    engine::{Engine, EngineInitParams, GraphicsContextParams, SerializationContext},
    gui::constructor::new_widget_constructor_container,
    resource::{gltf::GltfLoader, model::ModelResource},
};
use guarded::GuardedGltf;
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

/// What a look's prefab starts with if the rest is the name of a [`brought`] model.
pub(crate) const BROUGHT_MODEL: &str = "brought:";

/// The engine's resources, by paths relative to the assets folder.
#[derive(Clone)]
#[allow(missing_docs)]
pub struct Assets {
    pub resources: ResourceManager,
    pub scripts: Arc<SerializationContext>,
    pub dyn_types: Arc<DynTypeConstructorContainer>,
}

/// An engine with no window yet, and its assets.
pub fn start_engine(graphics: GraphicsContextParams) -> Result<(Engine, Assets), String> {
    check_root()?;
    hush();
    if std::env::var_os("BOCAGE_LOG").is_some() {
        log_to_standard_error();
    }
    let task_pool = Arc::new(TaskPool::new());
    let assets = Assets {
        resources: ResourceManager::new(Arc::new(GameFiles), task_pool.clone()),
        scripts: Arc::new(SerializationContext::new()),
        dyn_types: Arc::default(),
    };
    let mut engine = Engine::new(EngineInitParams {
        graphics_context_params: graphics,
        serialization_context: assets.scripts.clone(),
        widget_constructors: Arc::new(new_widget_constructor_container()),
        dyn_type_constructors: assets.dyn_types.clone(),
        resource_manager: assets.resources.clone(),
        task_pool,
    })
    .map_err(|error| format!("the engine did not start: {error}"))?;
    let loader = GuardedGltf::new(assets.resources.clone());
    assets.resources.state().loaders.lock().try_replace::<GltfLoader, _>(loader);
    engine.add_plugin(GamePlugin);
    EnginePlugin::add_all(&mut engine, None);
    fill_registry(&assets.resources);
    Ok((engine, assets))
}

/// The engine would do this by itself, but not in a browser.
fn fill_registry(resources: &ResourceManager) {
    let (registry, loaders) = {
        let state = resources.state();
        (state.resource_registry.clone(), state.loaders.clone())
    };
    let path = registry.lock().path().to_owned();
    let found = block_on(ResourceRegistry::scan(Arc::new(GameFiles), loaders, path, Default::default()));
    registry.lock().modify().set_container(found);
    registry.lock().status_flag().mark_as_loaded();
}

/// Standard output is for results, and the engine's remarks are noise unless asked for.
pub fn hush() {
    Log::enable_writing_to_stdout(false);
}

fn log_to_standard_error() {
    let (sender, messages) = std::sync::mpsc::channel();
    Log::add_listener(sender);
    std::thread::spawn(move || {
        let remarks = messages.into_iter().filter(|message| message.kind != MessageKind::Information);
        remarks.for_each(|message| eprintln!("{}", message.content.trim_end()));
    });
}

impl Assets {
    /// Loads a file, if the game has it. A level or a save may name anything, so nothing else is opened.
    pub fn load<T: TypedResourceData>(&self, file: &str) -> Option<Resource<T>> {
        block_on(self.request(file)?).ok()
    }

    /// As [`Self::load`], without waiting.
    pub fn request<T: TypedResourceData>(&self, file: &str) -> Option<Resource<T>> {
        let has_come = |path: &PathBuf| browser().is_none_or(|browser| !browser.is_yet_to_come(path));
        self.resources.try_request(self.path_of(file).filter(has_come)?)
    }

    /// The contents of a file, if the game has it.
    pub fn bytes(&self, file: &str) -> Option<Vec<u8>> {
        installed().read(&on_disk(&self.path_of(file)?), u64::MAX).ok()
    }

    /// Loads the model or prefab that a look names.
    pub fn model(&self, prefab: &str) -> Option<ModelResource> {
        prefab.strip_prefix(BROUGHT_MODEL).map_or_else(|| self.load(prefab), brought::model)
    }

    /// The file that a resource came from, relative to the assets folder.
    pub fn file_of<T: TypedResourceData>(&self, resource: &Resource<T>) -> Option<String> {
        let path = self.resources.uuid_to_resource_path(resource.resource_uuid())?;
        Some(path.strip_prefix("assets").unwrap_or(&path).to_str()?.to_owned())
    }

    /// Every file that the engine can load, with the id by which scenes refer to it.
    pub fn registered(&self) -> Vec<(Uuid, PathBuf)> {
        let registry = self.resources.state().resource_registry.clone();
        registry.lock().inner().iter().map(|(id, path)| (*id, path.clone())).collect()
    }

    /// The game finds the mods within `assets`, and the editor beside it.
    fn path_of(&self, file: &str) -> Option<PathBuf> {
        ["assets", ""].into_iter().map(|folder| Path::new(folder).join(file)).find(|path| self.id_of(path).is_some())
    }

    fn id_of(&self, path: &Path) -> Option<Uuid> {
        let registry = self.resources.state().resource_registry.clone();
        registry.lock().path_to_uuid(path)
    }
}
