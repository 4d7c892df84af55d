//! The materials that stand in for the scene's own as a frame is drawn. The scene itself keeps the designer's.

use super::shader::{self, Kind};
use fyrox::{
    asset::untyped::ResourceKind,
    core::Uuid,
    graphics::error::FrameworkError,
    material::{
        Material, MaterialProperty, MaterialResource,
        shader::{Shader, ShaderResource, ShaderResourceExtension},
    },
    resource::{
        gltf::material::GLTF_SHADER,
        texture::{TexturePixelKind, TextureResource},
    },
    scene::mesh::RenderPath,
};
use std::collections::{HashMap, hash_map::Entry};

#[derive(Default)]
pub struct StandIns {
    shaders: HashMap<Kind, ShaderResource>,
    /// Each key is an address, so its resource is kept beside it.
    sheer_shaders: HashMap<u64, (ShaderResource, ShaderResource)>,
    textures: HashMap<u64, Known>,
}

/// A texture that `plain` has drawn.
struct Known {
    texture: TextureResource,
    /// Whether it is opaque and uses no mipmaps.
    is_simple: bool,
    /// Its own level, which is lowered meanwhile: a software renderer takes many times as long over it.
    anisotropy: f32,
}

impl StandIns {
    /// Leaves the textures as they were.
    pub fn release_textures(&mut self) {
        self.textures.drain().for_each(|(_, known)| known.texture.data_ref().set_anisotropy_level(known.anisotropy));
    }

    /// A material of one of the game's shaders, with all that some other materials bind.
    pub fn material(&mut self, kind: Kind, sources: &[&Material]) -> Result<Material, FrameworkError> {
        let shader = match self.shaders.entry(kind) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(shader::of(kind).map_err(FrameworkError::Custom)?),
        };
        Ok(combined(shader, sources))
    }

    /// The material with which `plain` draws a surface. `glow` is the share of its colour that needs no light.
    pub fn plain(
        &mut self,
        own: &Material,
        path: RenderPath,
        maps: &Material,
        glow: f32,
    ) -> Result<Material, FrameworkError> {
        let has_detail = own.texture("diffuseTexture").is_some_and(|texture| !self.is_simple(texture));
        if path == RenderPath::Forward {
            return Ok(combined(&self.for_display(own.shader()), &[own]));
        }
        // With no texture for it, a glTF material glows by its factor, and any other not at all.
        let has_strength = || {
            let strength =
                own.property_group_ref("properties").and_then(|group| group.property_ref("emissionStrength"));
            matches!(strength, Some(MaterialProperty::Vector3(strength)) if strength.max() > 0.0)
        };
        let emits = own.texture("emissionTexture").is_some() || *own.shader() == GLTF_SHADER.resource && has_strength();
        let kind = match own.texture("heightMapTexture") {
            Some(_) => Kind::Terrain,
            None => {
                let two_sided = *own.shader() == ShaderResource::standard_twosides();
                Kind::Solid { detailed: emits || has_detail, two_sided }
            }
        };
        let mut material = self.material(kind, &[own, maps])?;
        material.set_property("glow", glow);
        if !emits {
            material.set_property("emissionStrength", crate::space::Vec3::zeros());
        }
        Ok(material)
    }

    /// A shader of particles, sprites or glass, without the step into linear light, which `plain` never takes.
    fn for_display(&mut self, own: &ShaderResource) -> ShaderResource {
        let Some(mut definition) = (!self.sheer_shaders.contains_key(&own.key()))
            .then(|| own.state().data().map(|shader| shader.definition.clone()))
            .flatten()
        else {
            return self.sheer_shaders.get(&own.key()).map_or(own, |(_, known)| known).clone();
        };
        definition.passes.retain(|pass| pass.name == shader::PASS);
        definition.passes.iter_mut().for_each(|pass| pass.draw_parameters.color_write.alpha = false);
        for source in definition.passes.iter_mut().flat_map(|pass| [&mut pass.vertex_shader, &mut pass.fragment_shader])
        {
            source.insert_str(0, "#define S_SRGBToLinear(colour) (colour)\n");
        }
        let shader = ShaderResource::new_embedded(Shader { definition, ..Default::default() });
        self.sheer_shaders.insert(own.key(), (own.clone(), shader.clone()));
        shader
    }

    fn is_simple(&mut self, texture: TextureResource) -> bool {
        if !texture.is_ok() {
            return true;
        }
        let scan = || {
            let mut data = texture.data_ref();
            let is_opaque = match data.pixel_kind() {
                TexturePixelKind::RGB8 | TexturePixelKind::R8 | TexturePixelKind::DXT1RGB => true,
                TexturePixelKind::RGBA8 => data.data().chunks_exact(4).all(|pixel| pixel[3] >= 128),
                _ => false,
            };
            let (is_simple, anisotropy) =
                (is_opaque && !data.minification_filter().is_using_mip_mapping(), data.anisotropy_level());
            data.set_anisotropy_level(1.0);
            Known { texture: texture.clone(), is_simple, anisotropy }
        };
        self.textures.entry(texture.key()).or_insert_with(scan).is_simple
    }
}

fn combined(shader: &ShaderResource, sources: &[&Material]) -> Material {
    let mut material = Material::from_shader(shader.clone());
    for (name, binding) in sources.iter().flat_map(|source| source.bindings()) {
        material.bind(name.clone(), binding.clone());
    }
    material
}

/// A material that lasts a frame needs no id.
pub fn resource(material: Material) -> MaterialResource {
    MaterialResource::new_ok(Uuid::nil(), ResourceKind::Embedded, material)
}
