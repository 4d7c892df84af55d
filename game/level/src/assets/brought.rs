//! The art that mods and plugins bring, as the engine's resources. What cannot be decoded is as if it were not there.
//!
//! It is kept apart from the engine's own manager, since the editor's opens nothing outside its working folder.

use super::{
    files::{BROUGHT, GameFiles},
    guarded::GuardedGltf,
};
use crate::space::Vec3;
use bocage_content::{
    art::{self, Art, Kind},
    guard,
    mods::Listing,
};
use bocage_rules::printable;
use fyrox::{
    asset::{manager::ResourceManager, untyped::ResourceKind},
    core::{Uuid, futures::executor::block_on, log::Log, task::TaskPool},
    resource::{
        model::ModelResource,
        texture::{
            CompressionOptions, TextureImportOptions, TextureResource, TextureResourceExtension, TextureWrapMode,
        },
    },
    scene::{
        mesh::{
            Mesh,
            buffer::{
                VertexAttributeUsage::{Normal, Tangent},
                VertexReadTrait, VertexWriteTrait,
            },
            surface::SurfaceData,
        },
        sound::{DataSource, SoundBuffer, SoundBufferResource},
    },
};
use std::{
    collections::BTreeMap,
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

type Decoded<T> = Mutex<BTreeMap<Art, Option<T>>>;

/// The model of a name.
pub fn model(name: &str) -> Option<ModelResource> {
    static MODELS: Decoded<ModelResource> = Mutex::new(BTreeMap::new());
    once(&MODELS, art::find(Kind::Model, name)?, decode_model)
}

/// The sound of a name.
pub fn sound(name: &str) -> Option<SoundBufferResource> {
    static SOUNDS: Decoded<SoundBufferResource> = Mutex::new(BTreeMap::new());
    once(&SOUNDS, art::find(Kind::Sound, name)?, decode_sound)
}

/// The icon or portrait of a name.
pub fn picture(kind: Kind, name: &str) -> Option<TextureResource> {
    static PICTURES: Decoded<TextureResource> = Mutex::new(BTreeMap::new());
    once(&PICTURES, art::find(kind, name)?, |art| decode_picture(&bytes_of(art)?))
}

/// A sentence for each of a mod's files of art that the engine cannot decode.
pub fn faults(of: &Listing) -> Vec<String> {
    let fault = |(kind, art): (Kind, &Art)| {
        let decoded = match kind {
            Kind::Model => decode_model(art).map(drop),
            Kind::Sound => decode_sound(art).map(drop),
            _ => bytes_of(art).and_then(|bytes| decode_picture(&bytes)).map(drop),
        };
        decoded.err().map(|cause| sentence(art, &cause))
    };
    of.art().filter_map(fault).collect()
}

/// A picture for the interface, from the contents of its file.
pub fn decode_picture(bytes: &[u8]) -> Result<TextureResource, String> {
    let options = TextureImportOptions::default()
        .with_compression(CompressionOptions::NoCompression)
        .with_s_wrap_mode(TextureWrapMode::ClampToEdge)
        .with_t_wrap_mode(TextureWrapMode::ClampToEdge);
    guard::without_panic(|| TextureResource::load_from_memory(Uuid::new_v4(), ResourceKind::Embedded, bytes, options))?
        // The engine's own error is about TGA, which is the last format that it tries.
        .map_err(|_| "the picture is damaged".into())
}

fn decode_sound(art: &Art) -> Result<SoundBufferResource, String> {
    let source = DataSource::from_memory(bytes_of(art)?);
    let buffer = guard::without_panic(|| SoundBuffer::raw_generic(source).ok())?;
    let buffer = buffer.filter(|buffer| !buffer.samples().is_empty()).ok_or("it holds no mono or stereo sound")?;
    Ok(SoundBufferResource::new_embedded(buffer))
}

fn decode_model(art: &Art) -> Result<ModelResource, String> {
    thread_local!(static THREADS: Arc<TaskPool> = Arc::default());
    // A manager remembers what it has loaded, and the file may have been mended since.
    let [manager, for_textures] = [(); 2].map(|()| ResourceManager::new(Arc::new(GameFiles), THREADS.with(Arc::clone)));
    manager.state().loaders.lock().set(GuardedGltf::new(for_textures));
    manager.state().resource_registry.lock().status_flag().mark_as_loaded();
    let path = art.path().unwrap_or_else(|| Path::new(BROUGHT).join(art.to_string()));
    let model: ModelResource =
        block_on(manager.try_request(path).ok_or("it is no model")?).map_err(|error| error.to_string())?;
    let data = model.data_ref();
    let meshes = data.get_scene().graph.linear_iter().filter_map(|node| node.cast::<Mesh>());
    let mut surfaces = meshes.flat_map(Mesh::surfaces).peekable();
    surfaces.peek().ok_or("it has no mesh")?;
    surfaces.try_for_each(|surface| make_drawable(&mut surface.data_ref().data_ref()))?;
    Ok(model.clone())
}

fn make_drawable(data: &mut SurfaceData) -> Result<(), &'static str> {
    let count = data.vertex_buffer.vertex_count();
    if data.geometry_buffer.iter().flat_map(|triangle| triangle.0).any(|corner| corner >= count) {
        return Err("a triangle names a vertex that there is not");
    }
    // Fyrox derives tangents from UVs. With no UVs, or a palette's, there are none, and `lit` gives the model no sun.
    for mut vertex in data.vertex_buffer.modify().iter_mut() {
        let normal = vertex.read_3_f32(Normal).map_err(|_| "export it with normals")?;
        if !vertex.read_3_f32(Tangent).is_ok_and(|tangent| tangent.cross(&normal).norm() > 0.1) {
            let across = normal.cross(&if normal.y.abs() < 0.9 { Vec3::y() } else { Vec3::x() });
            vertex.write_4_f32(Tangent, across.normalize().push(1.0)).ok();
        }
    }
    Ok(())
}

fn once<T: Clone>(decoded: &Decoded<T>, art: Art, decode: impl FnOnce(&Art) -> Result<T, String>) -> Option<T> {
    let decode = |art: &Art| decode(art).map_err(|cause| Log::warn(sentence(art, &cause))).ok();
    decoded.lock().unwrap_or_else(PoisonError::into_inner).entry(art).or_insert_with_key(decode).clone()
}

fn bytes_of(art: &Art) -> Result<Vec<u8>, String> {
    art.bytes().map_err(|error| error.to_string())
}

fn sentence(art: &Art, cause: &str) -> String {
    printable(&format!("{art}: it cannot be used: {cause:.300}")).into()
}
