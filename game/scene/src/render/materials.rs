use super::{Daylight, shader, shadow};
use crate::space::{Vec2, Vec3};
use fyrox::{
    core::{algebra::Vector4, color::Color, pool::Handle},
    graph::SceneGraph,
    material::{Material, MaterialResource, shader::ShaderResource},
    resource::texture::{
        Texture, TextureKind, TextureMinificationFilter, TexturePixelKind, TextureResource, TextureWrapMode,
    },
    scene::{graph::Graph, node::Node},
};
use std::collections::HashMap;

/// A rectangle of ground that a texture lies over.
#[derive(Clone, Copy)]
pub struct Patch {
    /// Its north-west corner: x and z.
    pub origin: Vec2,
    pub metres: Vec2,
    pub pixels: [usize; 2],
}

impl Patch {
    fn uniform(self) -> Vector4<f32> {
        Vector4::new(self.origin.x, self.origin.y, 1.0 / self.metres.x, 1.0 / self.metres.y)
    }
}

/// What is done to a model's own colours.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Finish {
    Plain,
    Tinted([u8; 3]),
    /// Tinted, and neither shaded nor dimmed.
    Glowing([u8; 3]),
    /// Shows in this colour through whatever hides it.
    Outlined([u8; 4]),
    /// Shows in this colour alone.
    Ghost([u8; 4]),
}

/// The materials of one battlefield, which share its shadows and its map of what is in sight.
pub struct Materials {
    shader: ShaderResource,
    ghost: ShaderResource,
    daylight: Daylight,
    shadows: (Patch, TextureResource),
    sight: (Patch, TextureResource),
    made: HashMap<(Option<u64>, Finish), MaterialResource>,
}

/// A smooth texture that does not repeat, of two or four bytes a pixel.
pub fn texture([width, height]: [usize; 2], bytes: Vec<u8>) -> TextureResource {
    let kind = TextureKind::Rectangle { width: width as u32, height: height as u32 };
    let pixel = match bytes.len() / (width * height).max(1) {
        2 => TexturePixelKind::RG8,
        _ => TexturePixelKind::RGBA8,
    };
    let mut texture = Texture::from_bytes(kind, pixel, bytes).unwrap_or_default();
    texture.set_minification_filter(TextureMinificationFilter::Linear);
    texture.set_anisotropy_level(1.0);
    texture.set_s_wrap_mode(TextureWrapMode::ClampToEdge);
    texture.set_t_wrap_mode(TextureWrapMode::ClampToEdge);
    TextureResource::new_embedded(texture)
}

impl Materials {
    pub fn new(daylight: Daylight, shadows: Patch, sight: Patch) -> Result<Self, String> {
        let blank =
            |patch: Patch, depth| (patch, texture(patch.pixels, vec![0; patch.pixels[0] * patch.pixels[1] * depth]));
        Ok(Self {
            shader: shader::solid()?,
            ghost: shader::ghost()?,
            daylight,
            shadows: blank(shadows, 2),
            sight: blank(sight, 4),
            made: HashMap::new(),
        })
    }

    /// Swaps the materials under a node for the game's, keeping their textures.
    pub fn apply(&mut self, graph: &mut Graph, root: Handle<Node>, finish: Finish) {
        for handle in graph.traverse_handle_iter(root).collect::<Vec<_>>() {
            let Some(mesh) = graph[handle].cast_mut::<fyrox::scene::mesh::Mesh>() else { continue };
            for surface in mesh.surfaces_mut() {
                let diffuse = surface.material().state().data().and_then(|material| material.texture("diffuseTexture"));
                surface.set_material(self.of(diffuse, finish));
            }
        }
    }

    pub fn of(&mut self, diffuse: Option<TextureResource>, finish: Finish) -> MaterialResource {
        let made = self.made.entry((diffuse.as_ref().map(TextureResource::key), finish)).or_insert_with(|| {
            let (tint, outline) = match finish {
                Finish::Plain => (Color::from_rgba(255, 255, 255, 0), Color::TRANSPARENT),
                Finish::Tinted([r, g, b]) => (Color::from_rgba(r, g, b, 0), Color::TRANSPARENT),
                Finish::Glowing([r, g, b]) => (Color::opaque(r, g, b), Color::TRANSPARENT),
                // A little glow keeps soldiers readable in shadow.
                Finish::Outlined([r, g, b, a]) | Finish::Ghost([r, g, b, a]) => {
                    (Color::from_rgba(255, 255, 255, 50), Color::from_rgba(r, g, b, a))
                }
            };
            let shader = if matches!(finish, Finish::Ghost(_)) { &self.ghost } else { &self.shader };
            let mut material = Material::from_shader(shader.clone());
            material.bind("diffuseTexture", diffuse);
            material.bind("shadowMap", self.shadows.1.clone());
            material.bind("sightMap", self.sight.1.clone());
            material.set_property("tint", tint.as_frgba());
            material.set_property("outline", outline.as_frgba());
            let Daylight { sun, sunlight, sky, bounce } = self.daylight;
            for (name, light) in [("sunlight", sunlight), ("sky", sky), ("bounce", bounce)] {
                material.set_property(name, light.push(0.0));
            }
            material.set_property("sun", sun.push(shadow::TALLEST));
            material.set_property("shadowArea", self.shadows.0.uniform());
            material.set_property("sightArea", self.sight.0.uniform());
            MaterialResource::new_embedded(material)
        });
        made.clone()
    }

    pub fn cast_shadows(&self, triangles: impl Iterator<Item = [Vec3; 3]>) {
        overwrite(&self.shadows.1, &shadow::bake(triangles, self.daylight.sun, self.shadows.0));
    }

    /// Sets, for each pixel of the sight patch, how well its ground, what towers over it, and its floors are seen.
    pub fn show_sight(&self, levels: &[u8]) {
        overwrite(&self.sight.1, levels);
    }
}

fn overwrite(texture: &TextureResource, bytes: &[u8]) {
    texture.data_ref().modify().data_mut().iter_mut().zip(bytes).for_each(|(old, new)| *old = *new);
}
