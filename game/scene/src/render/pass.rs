use super::shader::{OUTLINE, SOLID, VEIL};
use fyrox::{
    core::{ImmutableString, color::Color, math::Rect},
    graphics::{error::FrameworkError, gpu_texture::GpuTextureKind},
    renderer::{RenderPassStatistics, SceneRenderPass, SceneRenderPassContext, bundle::BundleRenderContext},
    scene::mesh::RenderPath,
};
use std::any::TypeId;

/// The share of each side of the frame that the camera's viewport takes.
///
/// Fyrox's lighting and tone-mapping passes cannot be turned off, and on a software renderer they
/// cost several times the rest of the frame. So they get a corner, and [`StagePass`] draws over it.
pub const TOKEN_VIEWPORT: f32 = 1.0 / 16.0;

/// Draws the scene over the whole frame. Soldiers and marks are the meshes on the forward path.
pub struct StagePass;

impl SceneRenderPass for StagePass {
    fn on_ldr_render(&mut self, cx: SceneRenderPassContext) -> Result<RenderPassStatistics, FrameworkError> {
        let mut statistics = RenderPassStatistics::default();
        let GpuTextureKind::Rectangle { width, height } = cx.depth_texture.kind() else { return Ok(statistics) };
        let viewport = Rect::new(0, 0, width as i32, height as i32);
        cx.framebuffer.clear(viewport, Some(Color::BLACK), Some(1.0), Some(0));
        let (scenery, figures) = (RenderPath::Deferred, RenderPath::Forward);
        for (name, path) in [(SOLID, scenery), (OUTLINE, figures), (SOLID, figures), (VEIL, figures)] {
            statistics += cx.bundle_storage.render_to_frame_buffer(
                cx.server,
                cx.geometry_cache,
                cx.shader_cache,
                |bundle| bundle.render_path == path,
                |_| true,
                BundleRenderContext {
                    texture_cache: cx.texture_cache,
                    render_pass_name: &ImmutableString::new(name),
                    frame_buffer: cx.framebuffer,
                    viewport,
                    uniform_memory_allocator: cx.uniform_memory_allocator,
                    resource_manager: cx.resource_manager,
                    use_pom: false,
                    light_position: &Default::default(),
                    ambient_light: Color::WHITE,
                    scene_depth: None,
                    renderer_resources: cx.renderer_resources,
                },
            )?;
        }
        Ok(statistics)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
