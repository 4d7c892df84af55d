//! The battlefield in three dimensions. It shows a [`View`], so it can show nothing unseen.

use crate::{
    Flight, Gaze, OverheadCamera, SCORCHING_BURST, Soldier, Volumes, camera, creatures, effects, fog, ground, props,
    soldier, sounds,
};
use crate::{
    assets::Assets,
    render::{Daylight, MarkMesh, Marks, Materials, TOKEN_VIEWPORT},
    space::{self, Vec2, Vec3},
};
use bocage_rules::{Tile, UnitId, View};
use fyrox::{
    core::{math::Rect, pool::Handle},
    resource::texture::{TextureMinificationFilter, TextureResource, TextureResourceExtension, TextureWrapMode},
    scene::{
        EnvironmentLightingSource, Scene, SceneContainer,
        base::BaseBuilder,
        camera::{Camera, CameraBuilder, PerspectiveProjection, Projection},
    },
};
use std::collections::BTreeMap;

/// What it takes to put something in the scene.
pub(crate) struct Workshop<'a> {
    pub assets: &'a Assets,
    pub scene: &'a mut Scene,
    pub materials: &'a mut Materials,
}

/// A battlefield's scene, and all that moves in it.
pub struct Battlefield {
    assets: Assets,
    scene: Handle<Scene>,
    materials: Materials,
    lens: Handle<Camera>,
    marks: MarkMesh,
    props: props::Props,
    fog: fog::Fog,
    soldiers: BTreeMap<UnitId, Soldier>,
    creatures: creatures::Creatures,
    effects: effects::Effects,
    sounds: sounds::Sounds,
    /// The size and texture of its picture. Fyrox ties a texture for good to the first scene drawn into it.
    filmed: Option<(Vec2, TextureResource)>,
    pub gaze: Gaze,
    pub camera: OverheadCamera,
}

/// A unit that is doing something, in place of its usual stance.
#[derive(Clone, Copy)]
pub enum Pose {
    /// Running, and now at this point.
    Running(UnitId, Vec3),
    /// Taking aim at a point.
    Aiming(UnitId, Vec3),
}

macro_rules! shop {
    ($battlefield:ident, $scenes:ident) => {
        &mut Workshop {
            assets: &$battlefield.assets,
            scene: &mut $scenes[$battlefield.scene],
            materials: &mut $battlefield.materials,
        }
    };
}

impl Battlefield {
    /// `rich` adds shadows and scatter.
    pub fn new(assets: &Assets, scenes: &mut SceneContainer, view: &View, rich: bool) -> Result<Self, String> {
        let layout = view.field().layout();
        let mut scene = Scene::new();
        scene.set_skybox(None);
        scene.rendering_options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
        let mut materials =
            Materials::new(Daylight::at(layout.mission.time), ground::patch(layout), fog::Fog::patch(layout))?;
        ground::build(&mut scene.graph, &mut materials, layout);
        let mut sounds = sounds::Sounds::new(&mut scene.graph);
        sounds.set_ambience(assets, layout.mission.time.id());
        // The builder's own `with_fov` has no effect.
        let lens = PerspectiveProjection { fov: camera::FIELD_OF_VIEW, z_near: camera::NEAR, z_far: camera::FAR };
        let camera = CameraBuilder::new(BaseBuilder::new())
            .with_projection(Projection::Perspective(lens))
            .with_viewport(Rect::new(0.0, 0.0, TOKEN_VIEWPORT, TOKEN_VIEWPORT))
            .build(&mut scene.graph);
        let squad: Vec<_> = view.standing(view.side()).map(|unit| space::centre(unit.at())).collect();
        let mut fog = fog::Fog::new(layout);
        fog.look(view);
        Ok(Self {
            assets: assets.clone(),
            marks: MarkMesh::new(&mut scene.graph)?,
            scene: scenes.add(scene),
            materials,
            lens: camera,
            props: props::Props::new(view, rich),
            fog,
            soldiers: BTreeMap::new(),
            creatures: Default::default(),
            effects: Default::default(),
            sounds,
            filmed: None,
            gaze: Gaze::default(),
            camera: OverheadCamera::new(layout, squad.iter().sum::<Vec3>() / squad.len().max(1) as f32),
        })
    }

    pub fn close(self, scenes: &mut SceneContainer) {
        scenes.remove(self.scene);
    }

    pub fn picture(&self) -> Option<&TextureResource> {
        self.filmed.as_ref().map(|(_, picture)| picture)
    }

    /// Lights the ground that a view sees, or with none, all of it.
    pub fn light(&mut self, view: Option<&View>) {
        match view {
            Some(view) => self.fog.look(view),
            None => self.fog.lift(),
        }
    }

    /// The model of a unit in view, made if need be.
    pub fn soldier(&mut self, scenes: &mut SceneContainer, view: &View, id: UnitId) -> Option<&mut Soldier> {
        if !self.soldiers.contains_key(&id) {
            let soldier = Soldier::new(shop!(self, scenes), view.unit(id)?)?;
            return Some(self.soldiers.entry(id).or_insert(soldier));
        }
        self.soldiers.get_mut(&id)
    }

    /// Where a unit's model stands, which may be between tiles.
    pub fn position(&self, id: UnitId) -> Option<Vec3> {
        self.soldiers.get(&id).map(|soldier| soldier.position)
    }

    pub fn burst(&mut self, scenes: &mut SceneContainer, name: &str, at: Vec3, facing: Vec3) {
        if name == SCORCHING_BURST {
            self.creatures.population.startle(at);
        }
        self.effects.burst(shop!(self, scenes), name, at, facing);
    }

    /// Launches a projectile, and says for how many seconds it flies.
    pub fn launch(&mut self, scenes: &mut SceneContainer, model: &str, flight: Flight) -> f32 {
        flight.ends().into_iter().filter(|_| !flight.is_arc()).for_each(|end| self.creatures.population.startle(end));
        self.effects.launch(shop!(self, scenes), model, flight)
    }

    /// Plays a sound at a point of the field, or else in the player's ears.
    pub fn sound(&mut self, scenes: &mut SceneContainer, name: &str, at: Option<Vec3>) {
        self.sounds.play(shop!(self, scenes), name, at);
    }

    /// Fades over to some music, unless it is playing already.
    pub fn music(&mut self, name: &str, looping: bool) {
        self.sounds.set_music(&self.assets, name, looping);
    }

    pub fn mark(&mut self, marks: Marks) {
        self.marks.show(marks);
    }

    /// Moves the action on by some seconds of battle time, and makes the models agree with a view.
    pub fn act(&mut self, scenes: &mut SceneContainer, view: &View, pose: Option<Pose>, scars: &[Tile], seconds: f32) {
        let stale = |id: &UnitId, soldier: &mut Soldier| view.unit(*id).is_none_or(|unit| !soldier.resembles(unit));
        self.soldiers.extract_if(.., stale).for_each(|(_, soldier)| soldier.remove(&mut scenes[self.scene].graph));
        let scene = self.scene;
        for unit in view.units() {
            let Some(soldier) = self.soldier(scenes, view, unit.id()) else { continue };
            soldier.position = space::centre(unit.at());
            match pose {
                Some(Pose::Running(id, at)) if id == unit.id() => {
                    soldier.position = at;
                    soldier.face(space::centre(unit.at()));
                    soldier.stand(Some("run"));
                }
                Some(Pose::Aiming(id, at)) if id == unit.id() => {
                    soldier.face(at);
                    soldier.stand(Some("aim"));
                }
                _ => soldier.stand(soldier::stance(view, unit)),
            }
            soldier.update(&mut scenes[scene].graph, seconds);
        }
        if let Some(living) = self.props.follow(shop!(self, scenes), view, scars) {
            self.creatures.show(shop!(self, scenes), view.field().layout(), &living);
        }
        self.effects.update(shop!(self, scenes), view, seconds);
    }

    /// Moves the animals on, by seconds of the clock, whatever the battle's pace.
    pub fn live(&mut self, scenes: &mut SceneContainer, view: &View, seconds: f32) {
        self.creatures.update(&mut scenes[self.scene].graph, view, seconds);
    }

    /// Moves on what goes by the clock whatever the battle does: the camera, the light and the sound.
    pub fn update(&mut self, scenes: &mut SceneContainer, frame: &Frame) {
        self.fog.fade(frame.seconds, &self.materials);
        self.props.cut_away(&mut scenes[self.scene].graph, &self.gaze, self.camera.forward(), frame.seconds);
        for soldier in self.soldiers.values_mut() {
            let is_ghost = self.props.is_cut_away(space::tile_at(soldier.position));
            soldier.set_ghost(shop!(self, scenes), is_ghost);
        }
        let scene = &mut scenes[self.scene];
        self.sounds.update(&mut scene.graph, &self.camera, frame.volumes, frame.seconds);
        self.filmed.take_if(|(size, _)| *size != frame.target_size);
        let up_to_date = self.filmed.is_some();
        let (_, target) = self.filmed.get_or_insert_with(|| (frame.target_size, render_target(frame.target_size)));
        scene.rendering_options.render_target = Some(target.clone());
        let camera = &mut scene.graph[self.lens];
        camera.set_enabled(!(frame.still && up_to_date));
        let viewport = camera.viewport_pixels(frame.target_size);
        self.camera.update(frame.seconds, frame.screen, viewport.w() as f32 / viewport.h() as f32);
        camera.local_transform_mut().set_position(self.camera.eye()).set_rotation(self.camera.rotation());
    }
}

fn render_target(size: Vec2) -> TextureResource {
    let texture = TextureResource::new_render_target(size.x as u32, size.y as u32);
    let mut data = texture.data_ref();
    data.set_minification_filter(TextureMinificationFilter::Linear);
    data.set_s_wrap_mode(TextureWrapMode::ClampToEdge);
    data.set_t_wrap_mode(TextureWrapMode::ClampToEdge);
    drop(data);
    texture
}

/// What the window says of the frame about to be drawn.
pub struct Frame {
    pub seconds: f32,
    /// The window's size, in the units that the interface uses.
    pub screen: Vec2,

    pub target_size: Vec2,
    pub volumes: Volumes,
    /// Whether the last picture of the scene will do.
    pub still: bool,
}
