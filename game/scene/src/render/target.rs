//! The textures that a scene is drawn into.

use super::Tier;
use crate::space::Vec2;
use fyrox::{
    graphics::{
        error::FrameworkError,
        framebuffer::{Attachment, GpuFrameBuffer},
        gpu_texture::PixelKind,
        server::GraphicsServer,
    },
    resource::texture::{TextureMinificationFilter, TextureResource, TextureResourceExtension, TextureWrapMode},
};

/// Fyrox's lighting and tone mapping cannot be turned off, and on a software renderer they cost more than all the
/// rest. So in `plain` they get a target of this many pixels a side, and the picture is drawn beside it.
const TOKEN_SIDE: f32 = 16.0;

/// Fyrox ties a texture for good to what was first drawn into it, so each size and tier has a new one.
#[derive(Clone)]
pub struct Target {
    pub size: Vec2,
    pub tier: Tier,
    pub picture: TextureResource,
    /// What Fyrox's own passes draw into.
    pub engines: TextureResource,
}

impl Target {
    pub fn new(size: Vec2, tier: Tier) -> Self {
        let picture = texture(size);
        let engines = if tier == Tier::Lit { picture.clone() } else { texture(Vec2::repeat(TOKEN_SIDE)) };
        Self { size, tier, picture, engines }
    }

    /// For `plain`'s picture.
    pub(super) fn frame_buffer(&self, server: &dyn GraphicsServer) -> Result<GpuFrameBuffer, FrameworkError> {
        let layer =
            |name, pixel| server.create_2d_render_target(name, pixel, self.size.x as usize, self.size.y as usize);
        let depth = Attachment::depth_stencil(layer("PlainDepth", PixelKind::D24S8)?);
        server.create_frame_buffer(Some(depth), vec![Attachment::color(layer("PlainColour", PixelKind::RGBA8)?)])
    }
}

fn texture(size: Vec2) -> TextureResource {
    let texture = TextureResource::new_render_target(size.x as u32, size.y as u32);
    let mut data = texture.data_ref();
    data.set_minification_filter(TextureMinificationFilter::Linear);
    data.set_s_wrap_mode(TextureWrapMode::ClampToEdge);
    data.set_t_wrap_mode(TextureWrapMode::ClampToEdge);
    drop(data);
    texture
}
