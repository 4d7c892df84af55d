//! Starts the engine on the game's files, and loads from them.

mod files;

pub use files::on_disk;

use crate::{plugins::EnginePlugin, scripts::GamePlugin};
use bocage_content::check_root;
use bocage_rules::Asset;
use files::{BROUGHT, GameFiles};
use fyrox::{
    asset::{Resource, TypedResourceData, manager::ResourceManager},
    core::{
        Uuid,
        dyntype::DynTypeConstructorContainer,
        futures::executor::block_on,
        log::{Log, MessageKind},
        task::TaskPool,
    },
    engine::{Engine, EngineInitParams, GraphicsContextParams, SerializationContext},
    gui::constructor::new_widget_constructor_container,
};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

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
    // Standard output is for results, and the engine's remarks are noise unless asked for.
    Log::enable_writing_to_stdout(false);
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
    engine.add_plugin(GamePlugin);
    EnginePlugin::add_all(&mut engine, None);
    assets.resources.update_or_load_registry();
    Ok((engine, assets))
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
        self.resources.try_request(self.path_of(file)?)
    }

    /// The contents of a file, if the game has it.
    pub fn bytes(&self, file: &str) -> Option<Vec<u8>> {
        std::fs::read(on_disk(&self.path_of(file)?)).ok()
    }

    /// Loads the sound or model of this name that a plugin brings, if one does.
    pub fn load_brought<T: TypedResourceData>(&self, name: &str) -> Option<Resource<T>> {
        let path = Asset::find(name).map(|_| Path::new(BROUGHT).join(name))?;
        if self.id_of(&path).is_none() {
            let registry = self.resources.state().resource_registry.clone();
            registry.lock().modify().register(Uuid::new_v4(), path.clone());
        }
        block_on(self.resources.try_request(path)?).ok()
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
