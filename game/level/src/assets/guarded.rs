//! Fyrox's glTF loader panics on some damaged files. On its own thread, that would leave the game waiting for ever.

use bocage_content::guard;
use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, ResourceLoader},
        manager::ResourceManager,
        state::LoadError,
    },
    core::Uuid,
    resource::gltf::GltfLoader,
};
use std::{future::poll_fn, path::PathBuf, sync::Arc, task::Poll};

pub struct GuardedGltf(GltfLoader);

impl GuardedGltf {
    /// The manager is asked for the textures that a model does not carry.
    pub fn new(resource_manager: ResourceManager) -> Self {
        Self(GltfLoader { resource_manager, default_import_options: Default::default() })
    }
}

impl ResourceLoader for GuardedGltf {
    fn extensions(&self) -> &[&str] {
        self.0.extensions()
    }

    fn data_type_uuid(&self) -> Uuid {
        self.0.data_type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let mut loading = self.0.load(path, io);
        Box::pin(poll_fn(move |context| {
            let polled = guard::without_panic(|| loading.as_mut().poll(context));
            polled.unwrap_or_else(|cause| Poll::Ready(Err(LoadError::new(format!("the model is damaged ({cause})")))))
        }))
    }
}
