//! The game's render pass. In `plain` it draws the whole scene; in `lit`, only what goes over Fyrox's picture.

use super::{
    Figure, Picture, Tier, masks,
    plain::{StandIns, resource},
    shader::{Kind, PASS},
};
use crate::space::{self, Vec3};
use fyrox::{
    core::{
        ImmutableString,
        algebra::Matrix4,
        color::Color,
        math::{Rect, frustum::Frustum},
        pool::Handle,
    },
    graph::SceneGraph,
    graphics::{error::FrameworkError, framebuffer::GpuFrameBuffer},
    material::{Material, MaterialResource},
    renderer::{
        RenderPassStatistics, SceneRenderPass, SceneRenderPassContext,
        bundle::{
            BundleRenderContext, LightSource, LightSourceKind, RenderContext, RenderDataBundle,
            RenderDataBundleStorage as Bundles, RenderDataBundleStorageTrait, SurfaceInstanceData,
        },
        cache::TimeToLive,
    },
    resource::texture::TextureResource,
    scene::{
        Scene,
        collider::BitMask,
        decal::Decal,
        mesh::{
            Mesh, RenderPath,
            surface::{QUAD, SurfaceResource},
        },
    },
};
use std::{
    any::TypeId,
    collections::{HashMap, hash_map::Entry},
};

type Drawn = Result<(), FrameworkError>;

/// The share of a figure's colour that needs no light, which keeps it readable in `plain`'s shadows.
const FIGURE_GLOW: f32 = 0.2;
/// Fyrox keeps a buffer of particles for every depth that they were ever seen at. They are dropped this often.
const FRAMES_BETWEEN_SWEEPS: u32 = 16;
/// What shows under the raised edge of a terrain.
const SOIL: Color = Color::opaque(70, 56, 40);
/// How long a buffer stays on the graphics card unused. Fyrox's minute would keep every batch that has been baked again.
const BUFFER_SECONDS: TimeToLive = TimeToLive(2.0);

#[derive(Default)]
pub struct StagePass {
    stand_ins: StandIns,
    scene: Handle<Scene>,
    plain_frame: Option<(TextureResource, GpuFrameBuffer)>,
    frames: u32,
}

impl SceneRenderPass for StagePass {
    fn on_ldr_render(&mut self, cx: SceneRenderPassContext) -> Result<RenderPassStatistics, FrameworkError> {
        let camera = cx.scene.graph.try_get_node(cx.observer.handle).ok();
        let picture = camera.and_then(|camera| camera.try_get_script::<Picture>());
        let Some((picture, target)) = picture.and_then(|picture| Some((picture, picture.target.as_ref()?))) else {
            return Ok(Default::default());
        };
        let tier = target.tier;
        if std::mem::replace(&mut self.scene, cx.scene_handle) != cx.scene_handle || tier == Tier::Lit {
            self.stand_ins.release_textures();
        }
        self.plain_frame.take_if(|(texture, _)| *texture != target.picture);
        let frame_buffer = match (tier, &self.plain_frame) {
            (Tier::Lit, _) => cx.framebuffer.clone(),
            (Tier::Plain, Some((_, kept))) => kept.clone(),
            (Tier::Plain, None) => {
                self.plain_frame.insert((target.picture.clone(), target.frame_buffer(cx.server)?)).1.clone()
            }
        };
        cx.texture_cache.try_register(
            cx.server,
            &target.picture,
            frame_buffer.color_attachments()[0].texture.clone(),
        )?;
        let (viewport, statistics) = (Rect::new(0, 0, target.size.x as i32, target.size.y as i32), Default::default());
        let mut canvas =
            Canvas { cx, picture, tier, frame_buffer, viewport, stand_ins: &mut self.stand_ins, statistics };
        match tier {
            Tier::Plain => canvas.plain(),
            Tier::Lit => canvas.over_lit(),
        }?;
        self.frames = self.frames.wrapping_add(1);
        if self.frames.is_multiple_of(FRAMES_BETWEEN_SWEEPS) {
            *canvas.cx.dynamic_surface_cache = Default::default();
        }
        Ok(canvas.statistics)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}

/// One frame, as it is drawn.
struct Canvas<'a, 'b, 'c> {
    cx: SceneRenderPassContext<'a, 'b>,
    picture: &'b Picture,
    tier: Tier,
    frame_buffer: GpuFrameBuffer,
    viewport: Rect<i32>,
    stand_ins: &'c mut StandIns,
    statistics: RenderPassStatistics,
}

/// The meshes of all figures, and beside each its figure and its own material.
struct Figures(Bundles, Vec<(Figure, MaterialResource)>);

impl Canvas<'_, '_, '_> {
    fn plain(&mut self) -> Drawn {
        let (cx, picture) = (&mut self.cx, self.picture);
        self.frame_buffer.clear(self.viewport, Some(SOIL), Some(1.0), Some(0));
        let mut scenery = Bundles::from_graph(
            &cx.scene.graph,
            masks::SCENERY,
            cx.elapsed_time,
            &picture.eye,
            ImmutableString::new(PASS),
            Default::default(),
            cx.dynamic_surface_cache,
        );
        // Near things first, and so the ground last, which spares the shading of what they hide.
        let reach = |bundle: &RenderDataBundle| {
            let node = cx.scene.graph.try_get_node(bundle.instances.first()?.node_handle).ok();
            let bounds = node.filter(|node| node.cast::<Mesh>().is_some())?.world_bounding_box();
            let metres = (bounds.center() - picture.eye.translation).norm() + bounds.half_extents().norm();
            (bundle.render_path == RenderPath::Deferred).then_some(metres as u32)
        };
        scenery.bundles.sort_by_cached_key(reach);
        let mut made = HashMap::new();
        for bundle in &mut scenery.bundles {
            let key = (bundle.material.key(), bundle.render_path == RenderPath::Forward);
            // The key is an address, so the material is kept beside its stand-in.
            let (_, plain) = match made.entry(key) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new
                    .insert((bundle.material.clone(), self.plain_material(&bundle.material, bundle.render_path, 0.0)?)),
            };
            bundle.material = plain.clone();
        }
        self.draw(&scenery, |bundle| bundle.render_path == RenderPath::Deferred)?;
        self.flat_things(&scenery.light_sources)?;

        let mut figures = self.figures();
        self.outlines(&mut figures)?;
        self.draw_figures(&mut figures, |canvas, figure, own| {
            (!figure.is_ghost).then(|| canvas.plain_material(own, RenderPath::Deferred, FIGURE_GLOW)).transpose()
        })?;
        let shadow = resource(self.stand_ins.material(Kind::FigureShadow, &[&picture.maps])?);
        self.draw_figures(&mut figures, |_, figure, _| Ok((!figure.is_ghost).then(|| shadow.clone())))?;
        self.marks()?;
        self.draw(&scenery, |bundle| bundle.render_path == RenderPath::Forward)?;
        self.shorten_stay(&scenery)
    }

    fn over_lit(&mut self) -> Drawn {
        self.frame_buffer.clear(self.viewport, None, None, Some(0));
        for kind in self.picture.is_night.then_some(Kind::Night).into_iter().chain([Kind::Fog]) {
            let mut veil = self.stand_ins.material(kind, &[&self.picture.maps])?;
            veil.set_property("unproject", self.picture.eye.view_projection_matrix.try_inverse().unwrap_or_default());
            self.draw_surfaces([(QUAD.resource(), veil, Matrix4::identity())])?;
        }
        self.marks()?;
        let (mut figures, unhidden) = (self.figures(), resource(self.stand_ins.material(Kind::Unhidden, &[])?));
        self.draw_figures(&mut figures, |_, figure, _| Ok((!figure.is_ghost).then(|| unhidden.clone())))?;
        self.outlines(&mut figures)?;
        self.shorten_stay(self.cx.bundle_storage)
    }

    fn plain_material(
        &mut self,
        own: &MaterialResource,
        path: RenderPath,
        glow: f32,
    ) -> Result<MaterialResource, FrameworkError> {
        let plain = own.state().data().map(|own| self.stand_ins.plain(own, path, &self.picture.maps, glow));
        Ok(plain.transpose()?.map_or_else(|| own.clone(), resource))
    }

    /// Decals, and the light of lamps, laid on the floor beneath them.
    fn flat_things(&mut self, lights: &[LightSource]) -> Drawn {
        let floors = &self.picture.upper_floors;
        let floor_under = |point: Vec3| {
            let below = space::tile_at(point - space::up(space::FLOOR_HEIGHT / 2.0 - 0.2));
            let floor = (1..=below.floor().min(8)).rev().find(|floor| floors.contains(&below.on_floor(*floor)));
            floor.unwrap_or(0) as f32 * space::FLOOR_HEIGHT + 0.03
        };
        let mut things = Vec::new();
        let decals = self.cx.scene.graph.linear_iter().filter_map(|node| node.cast::<Decal>());
        for decal in decals.filter(|decal| decal.global_visibility() && decal.is_globally_enabled()) {
            let (mut material, mut place) = (self.stand_ins.material(Kind::Decal, &[])?, decal.global_transform());
            material.bind("diffuseTexture", decal.diffuse_texture_value());
            material.set_property("paint", decal.color().as_frgba());
            place.set_row(1, &[0.0, 0.0, 0.0, floor_under(decal.global_position())].into());
            things.push((QUAD.resource(), material, place));
        }
        // At night the rules say what is lit, and a tint would spill past that.
        for light in lights.iter().filter(|_| !self.picture.is_night) {
            let reach = match light.kind {
                LightSourceKind::Point { radius, .. } => radius,
                LightSourceKind::Spot { distance, .. } => distance,
                _ => continue,
            };
            let (at, floor) = (light.position, floor_under(light.position));
            let share = 1.0 - ((at.y - floor) / reach).powi(2);
            if share > 0.0 {
                let mut material = self.stand_ins.material(Kind::LampTint, &[])?;
                material.set_property("paint", (light.color.as_frgb() * light.intensity * share).push(1.0));
                let place =
                    Matrix4::new_scaling(2.0 * reach * share.sqrt()).append_translation(&Vec3::new(at.x, floor, at.z));
                things.push((QUAD.resource(), material, place));
            }
        }
        self.draw_surfaces(things)
    }

    fn marks(&mut self) -> Drawn {
        let material = self.stand_ins.material(Kind::Marks, &[])?;
        self.draw_surfaces(self.picture.marks.clone().map(|marks| (marks, material, Matrix4::identity())))
    }

    fn outlines(&mut self, figures: &mut Figures) -> Drawn {
        self.draw_figures(figures, |canvas, figure, _| {
            let Some(colour) = figure.outline else { return Ok(None) };
            let mut material =
                canvas.stand_ins.material(if figure.is_ghost { Kind::Ghost } else { Kind::Outline }, &[])?;
            material.set_property("paint", colour.as_frgba());
            Ok(Some(resource(material)))
        })
    }

    fn figures(&mut self) -> Figures {
        let (eye, graph) = (&self.picture.eye, &self.cx.scene.graph);
        let frustum = Frustum::from_view_projection_matrix(eye.view_projection_matrix);
        let mut figures = Figures(Bundles::new_empty(eye.clone()), Vec::new());
        for figure in self.picture.figures.iter().filter(|figure| graph.is_valid_handle(figure.root)) {
            let mut own = Bundles::new_empty(eye.clone());
            let mut context = RenderContext {
                render_mask: masks::FIGURES,
                elapsed_time: self.cx.elapsed_time,
                observer_position: eye,
                frustum: frustum.as_ref(),
                storage: &mut own,
                graph,
                render_pass_name: &ImmutableString::new(PASS),
                dynamic_surface_cache: self.cx.dynamic_surface_cache,
            };
            let parts = graph
                .traverse_iter(figure.root)
                .filter(|(_, node)| *node.render_mask & masks::SCENERY == BitMask::none());
            parts.for_each(|(_, node)| _ = node.collect_render_data(&mut context));
            figures.1.extend(own.bundles.iter().map(|bundle| (*figure, bundle.material.clone())));
            figures.0.bundles.append(&mut own.bundles);
        }
        figures
    }

    /// Draws the figures for which there is a material.
    fn draw_figures(
        &mut self,
        Figures(meshes, owners): &mut Figures,
        mut material_of: impl FnMut(
            &mut Self,
            &Figure,
            &MaterialResource,
        ) -> Result<Option<MaterialResource>, FrameworkError>,
    ) -> Drawn {
        for (bundle, (figure, own)) in meshes.bundles.iter_mut().zip(&*owners) {
            let material = material_of(self, figure, own)?;
            bundle.render_path = if material.is_some() { RenderPath::Forward } else { RenderPath::Deferred };
            bundle.material = material.unwrap_or_else(|| own.clone());
        }
        self.draw(meshes, |bundle| bundle.render_path == RenderPath::Forward)
    }

    fn draw_surfaces(
        &mut self,
        surfaces: impl IntoIterator<Item = (SurfaceResource, Material, Matrix4<f32>)>,
    ) -> Drawn {
        let mut bundles = Bundles::new_empty(self.picture.eye.clone());
        for (surface, material, world_transform) in surfaces {
            let instance = SurfaceInstanceData { world_transform, ..Default::default() };
            bundles.push(&surface, &resource(material), RenderPath::Forward, 0, instance);
        }
        self.draw(&bundles, |_| true)
    }

    fn draw(&mut self, bundles: &Bundles, wanted: impl Fn(&RenderDataBundle) -> bool) -> Drawn {
        let cx = &mut self.cx;
        if !bundles.bundles.iter().any(&wanted) {
            return Ok(());
        }
        // Particles fade against the depth of Fyrox's own picture, which is empty in `plain`.
        let depth = if self.tier == Tier::Lit { cx.depth_texture } else { &cx.renderer_resources.white_dummy };
        let context = BundleRenderContext {
            texture_cache: cx.texture_cache,
            render_pass_name: &ImmutableString::new(PASS),
            frame_buffer: &self.frame_buffer,
            viewport: self.viewport,
            uniform_memory_allocator: cx.uniform_memory_allocator,
            resource_manager: cx.resource_manager,
            use_pom: false,
            light_position: &Default::default(),
            ambient_light: cx.scene.rendering_options.ambient_lighting_color,
            scene_depth: Some(depth),
            renderer_resources: cx.renderer_resources,
        };
        self.statistics +=
            bundles.render_to_frame_buffer(cx.server, cx.geometry_cache, cx.shader_cache, wanted, |_| true, context)?;
        Ok(())
    }

    fn shorten_stay(&mut self, bundles: &Bundles) -> Drawn {
        for bundle in &bundles.bundles {
            self.cx.geometry_cache.get(self.cx.server, &bundle.data, BUFFER_SECONDS)?;
        }
        Ok(())
    }
}
