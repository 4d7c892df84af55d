//! What the game tells its render pass, besides the scene itself.

use super::{Daylight, Target, shadow};
use crate::space::{Vec2, Vec3};
use bocage_rules::Tile;
use fyrox::{
    core::{
        algebra::Vector4, color::Color, pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*,
    },
    material::Material,
    renderer::observer::ObserverPosition,
    resource::texture::{
        Texture, TextureKind, TextureMinificationFilter, TexturePixelKind, TextureResource, TextureWrapMode,
    },
    scene::{mesh::surface::SurfaceResource, node::Node},
    script::ScriptTrait,
};
use std::{collections::BTreeSet, fmt, sync::Arc};

/// Render masks. A level's nodes have every bit.
pub mod masks {
    use fyrox::scene::collider::BitMask;

    pub const FIGURE: BitMask = BitMask(1);
    pub const GHOST: BitMask = BitMask(2);
    pub const FIGURES: BitMask = BitMask(FIGURE.0 | GHOST.0);
    pub const SCENERY: BitMask = BitMask(!FIGURES.0);
    pub const LIT: BitMask = BitMask(!GHOST.0);
}

/// A model that moves.
#[derive(Clone, Copy)]
pub struct Figure {
    pub root: Handle<Node>,
    /// The colour in which it shows through whatever hides it.
    pub outline: Option<Color>,
    /// Whether it shows as its outline alone.
    pub is_ghost: bool,
}

/// A script on the game's camera, since a render pass is handed nothing but the scene.
#[derive(Clone, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4e01")]
#[reflect(hide_all)]
pub struct Picture {
    #[visit(skip)]
    pub target: Option<Target>,
    #[visit(skip)]
    pub eye: ObserverPosition,
    /// What [`Maps::bindings`] gave.
    #[visit(skip)]
    pub maps: Material,
    #[visit(skip)]
    pub figures: Vec<Figure>,
    #[visit(skip)]
    pub marks: Option<SurfaceResource>,
    #[visit(skip)]
    pub upper_floors: Arc<BTreeSet<Tile>>,
    #[visit(skip)]
    pub is_night: bool,
}

impl ScriptTrait for Picture {}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Picture").finish_non_exhaustive()
    }
}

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

/// A smooth texture that does not repeat, of one, two or four bytes a pixel.
pub fn texture([width, height]: [usize; 2], bytes: Vec<u8>) -> TextureResource {
    let kind = TextureKind::Rectangle { width: width as u32, height: height as u32 };
    let pixel = match bytes.len() / (width * height).max(1) {
        1 => TexturePixelKind::R8,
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

/// The maps that lie over a field: of what is in sight, of what is lit, and of `plain`'s shadows.
pub struct Maps {
    daylight: Daylight,
    shadows: (Patch, TextureResource),
    sight: (Patch, TextureResource),
    light: TextureResource,
}

impl Maps {
    pub fn new(daylight: Daylight, shadows: Patch, sight: Patch) -> Self {
        let blank =
            |patch: Patch, depth| (patch, texture(patch.pixels, vec![0; patch.pixels[0] * patch.pixels[1] * depth]));
        Self { daylight, shadows: blank(shadows, 2), sight: blank(sight, 4), light: blank(sight, 4).1 }
    }

    /// A material that holds what all of the game's shaders read.
    pub fn bindings(&self) -> Material {
        let (mut material, Daylight { sun, sunlight, sky, bounce, is_night }) = (Material::standard(), self.daylight);
        material.bind("shadowMap", self.shadows.1.clone());
        material.bind("sightMap", self.sight.1.clone());
        material.bind("lightMap", self.light.clone());
        let world = material.try_get_or_insert_property_group("world");
        for (name, light) in [("sunlight", sunlight), ("sky", sky), ("bounce", bounce)] {
            world.set_property(name, light.push(0.0));
        }
        world.set_property("night", Vector4::repeat(f32::from(is_night)));
        world.set_property("sun", sun.push(shadow::TALLEST));
        world.set_property("shadowArea", self.shadows.0.uniform());
        world.set_property("sightArea", self.sight.0.uniform());
        material
    }

    pub fn cast_shadows(&self, triangles: impl Iterator<Item = [Vec3; 3]>) {
        overwrite(&self.shadows.1, &shadow::bake(triangles, self.daylight.sun, self.shadows.0));
    }

    /// Sets, for each pixel of the sight patch, how well its ground, what towers over it, and its floors are seen.
    pub fn show_sight(&self, levels: &[u8]) {
        overwrite(&self.sight.1, levels);
    }

    /// As [`Self::show_sight`], for how well they are lit.
    pub fn show_light(&self, levels: &[u8]) {
        overwrite(&self.light, levels);
    }
}

fn overwrite(texture: &TextureResource, bytes: &[u8]) {
    texture.data_ref().modify().data_mut().iter_mut().zip(bytes).for_each(|(old, new)| *old = *new);
}
