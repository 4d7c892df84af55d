//! The battlefield in three dimensions. It shows a [`View`], so it can show nothing unseen.

use crate::{
    assets::Assets,
    camera::OverheadCamera,
    effects::Effects,
    field::{Fog, Gaze, GroundMesh, Scenery, Traces},
    figures::{Creatures, Soldier, stance},
    flight::Flight,
    particles::ParticleClock,
    region::Region,
    render::{Daylight, Maps, MarkSurface, Marks, Picture, Target, Tier},
    sounds::{self, Sounds, Volumes},
    space::{self, Vec2, Vec3},
};
use bocage_level::{Levels, lamps, lighting};
use bocage_rules::{Event, Tile, Unit, UnitId, UnitState, View};
use fyrox::{
    core::pool::Handle,
    fxhash::{FxHashMap, FxHashSet},
    graph::SceneGraph,
    resource::texture::TextureResource,
    scene::{
        Scene, SceneContainer,
        base::BaseBuilder,
        camera::{Camera, CameraBuilder},
        graph::{Graph, GraphUpdateSwitches},
        light::directional::DirectionalLight,
        mesh::Mesh,
        node::Node,
        particle_system::ParticleSystem,
        pivot::Pivot,
        sound::Sound,
    },
};
use std::{collections::BTreeMap, sync::Arc};

/// A battlefield's scene, and all that moves in it.
pub struct Battlefield {
    assets: Assets,
    scene: Handle<Scene>,
    lens: Handle<Camera>,
    daylight: Daylight,
    region: Region,
    ground: GroundMesh,
    maps: Maps,
    fog: Fog,
    /// Whether all the ground is clear, whoever sees it.
    is_fog_lifted: bool,
    /// The tiles of the lamps that are shown as out.
    lamps_out: Vec<Tile>,
    marks: MarkSurface,
    scenery: Scenery,
    traces: Traces,
    /// Whether `plain` has shadows.
    is_rich: bool,
    soldiers: BTreeMap<UnitId, Soldier>,
    /// Where the units are that no building may hide.
    units: Vec<Tile>,
    creatures: Creatures,
    effects: Effects,
    particles: ParticleClock,
    sounds: Sounds,
    tier: Tier,
    /// The battle's seconds that have passed in this frame.
    acted: f32,
    /// The nodes that the engine is to update.
    active: FxHashSet<Handle<Node>>,
    target: Option<Target>,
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

/// What the window says of the frame about to be drawn.
pub struct Frame {
    pub seconds: f32,
    /// The window's size, in the units that the interface uses.
    pub screen: Vec2,
    pub target_size: Vec2,
    pub tier: Tier,
    pub volumes: Volumes,
    /// Whether the last picture of the scene will do.
    pub still: bool,
}

impl Battlefield {
    /// Opens the battle's level, or builds a scene from its layout. `rich` adds scatter, and shadows in `plain`.
    pub fn new(assets: &Assets, scenes: &mut SceneContainer, view: &View, rich: bool) -> Result<Self, String> {
        let layout = view.field().layout();
        let (mut scene, level) = match Levels::with(assets).scene_of(layout) {
            Some((scene, level)) => (scene, Some(level)),
            None => (lighting::stock_scene(), None),
        };
        let daylight = Daylight::fall_on(&mut scene, layout.mission.time);
        let scenery = Scenery::new(assets, &mut scene.graph, view, level.as_ref(), rich);
        let squad: Vec<_> = view.standing(view.side()).map(|unit| space::centre(unit.at())).collect();
        // The middle of a squad that is spread over a huge field would be far from all of it.
        let near = Vec::from_iter(squad.iter().filter(|at| (*at - squad[0]).norm() < 60.0));
        let camera = OverheadCamera::new(layout, near.iter().copied().sum::<Vec3>() / near.len().max(1) as f32);
        let region = Region::around(layout, camera.focus());
        let ground = GroundMesh::new(&mut scene.graph, layout, region)?;
        let (maps, marks) = (Maps::new(daylight, ground.patch, Fog::patch(region)), MarkSurface::new()?);
        let picture = Picture {
            maps: maps.bindings(),
            marks: Some(marks.surface.clone()),
            is_night: daylight.is_night,
            upper_floors: Arc::new(layout.upper_floors.iter().copied().collect()),
            ..Default::default()
        };
        let lens = CameraBuilder::new(BaseBuilder::new().with_script(picture)).build(&mut scene.graph);
        let mut sounds = Sounds::new(&mut scene.graph);
        sounds.set_ambience(layout.mission.time.id());
        let mut battlefield = Self {
            assets: assets.clone(),
            scene: scenes.add(scene),
            lens,
            daylight,
            region,
            ground,
            maps,
            fog: Fog::new(region),
            is_fog_lifted: false,
            lamps_out: Vec::new(),
            marks,
            scenery,
            traces: Traces::default(),
            is_rich: rich,
            soldiers: BTreeMap::new(),
            units: Vec::new(),
            creatures: Default::default(),
            effects: Default::default(),
            particles: Default::default(),
            sounds,
            acted: 0.0,
            active: Default::default(),
            target: None,
            gaze: Gaze::default(),
            camera,
            tier: Tier::default(),
        };
        battlefield.show_sight(Some(view));
        battlefield.scenery.follow(assets, &mut scenes[battlefield.scene], view, &Traces::default(), region);
        battlefield.update_scenery(&mut scenes[battlefield.scene].graph, 0.0);
        // The chimneys have been smoking since before the battle.
        (0..12).for_each(|_| battlefield.run_nodes(&mut scenes[battlefield.scene].graph, 0.5));
        Ok(battlefield)
    }

    pub fn close(self, scenes: &mut SceneContainer) {
        scenes.remove(self.scene);
    }

    pub fn picture(&self) -> Option<&TextureResource> {
        self.target.as_ref().map(|target| &target.picture)
    }

    /// What to give to the engine's update.
    pub fn switches(&self) -> FxHashMap<Handle<Scene>, GraphUpdateSwitches> {
        let switches = GraphUpdateSwitches { node_overrides: Some(self.active.clone()), ..Default::default() };
        FxHashMap::from_iter([(self.scene, switches)])
    }

    /// Clears the fog from the ground that a view sees, or with none, all of it.
    pub fn show_sight(&mut self, view: Option<&View>) {
        self.is_fog_lifted = view.is_none();
        match view {
            Some(view) => self.fog.look(view),
            None => self.fog.lift(),
        }
    }

    /// Takes in what an event leaves on the field for good.
    pub fn note(&mut self, event: &Event) {
        self.traces.note(&self.assets, event);
    }

    /// As [`Self::note`], for all that has happened, in place of what it has taken in so far.
    pub fn recall<'a>(&mut self, events: impl IntoIterator<Item = &'a Event>) {
        self.traces = Traces::default();
        events.into_iter().for_each(|event| self.note(event));
    }

    /// The model of a unit in view, made if need be.
    pub fn soldier(&mut self, scenes: &mut SceneContainer, view: &View, id: UnitId) -> Option<&mut Soldier> {
        if !self.soldiers.contains_key(&id) {
            let unit = view.unit(id).filter(is_on_field).filter(|unit| unit.is_standing() || !unit.is_vehicle())?;
            let soldier = Soldier::new(&self.assets, &mut scenes[self.scene], view, unit)?;
            return Some(self.soldiers.entry(id).or_insert(soldier));
        }
        self.soldiers.get_mut(&id)
    }

    /// Where a unit's model stands, which may be between tiles.
    pub fn position(&self, id: UnitId) -> Option<Vec3> {
        self.soldiers.get(&id).map(|soldier| soldier.position)
    }

    /// Where a named part of a vehicle's model is.
    pub fn part(&self, scenes: &SceneContainer, id: UnitId, name: &str) -> Option<Vec3> {
        self.soldiers.get(&id)?.part(&scenes[self.scene].graph, name)
    }

    pub fn burst(&mut self, scenes: &mut SceneContainer, name: &str, at: Vec3, facing: Vec3) {
        if Traces::scar_of(&self.assets, name).is_some() {
            self.creatures.population.startle(at);
        }
        self.effects.burst(&self.assets, &mut scenes[self.scene], name, at, facing);
    }

    /// Launches a projectile, and says for how many seconds it flies.
    pub fn launch(&mut self, scenes: &mut SceneContainer, model: &str, flight: Flight) -> f32 {
        flight.ends().into_iter().filter(|_| !flight.is_arc()).for_each(|end| self.creatures.population.startle(end));
        self.effects.launch(&self.assets, &mut scenes[self.scene], model, flight)
    }

    /// Plays a sound at a point of the field, or else in the player's ears.
    pub fn sound(&mut self, scenes: &mut SceneContainer, name: &str, at: Option<Vec3>) {
        self.sounds.play(&self.assets, &mut scenes[self.scene].graph, name, at);
    }

    /// Plays a line, such as `allies-contact-1`, in the voice of a side's soldier of some number.
    pub fn speak(&mut self, scenes: &mut SceneContainer, line: &str, soldier: usize) {
        self.sounds.speak(&self.assets, &mut scenes[self.scene].graph, line, soldier);
    }

    /// Plays the sound that an action's cue names.
    pub fn cued_sound(&mut self, scenes: &mut SceneContainer, view: &View, name: &str, at: Vec3) {
        self.sound(scenes, sounds::cued(&self.assets, view.rules(), name), Some(at));
    }

    /// Fades over to some music, unless it is playing already.
    pub fn music(&mut self, name: &str, looping: bool) {
        self.sounds.set_music(name, looping);
    }

    pub fn mark(&mut self, marks: Marks) {
        self.marks.show(marks);
    }

    /// Moves the action on by some seconds of battle time, and makes the models agree with a view.
    pub fn act(&mut self, scenes: &mut SceneContainer, view: &View, pose: Option<Pose>, seconds: f32) {
        self.acted += seconds;
        let stale = |id: &UnitId, soldier: &mut Soldier| {
            view.unit(*id).filter(is_on_field).is_none_or(|unit| !soldier.resembles(unit))
        };
        self.soldiers.extract_if(.., stale).for_each(|(_, soldier)| soldier.remove(&mut scenes[self.scene].graph));
        for unit in view.units() {
            let Some(soldier) = self.soldier(scenes, view, unit.id()) else { continue };
            soldier.place(space::middle(unit.spot()));
            match pose {
                Some(Pose::Running(id, at)) if id == unit.id() => {
                    soldier.position = at;
                    soldier.head_for(space::middle(unit.spot()), unit.facing());
                    soldier.stand(Some(if stance(view, unit) == Some("carry") { "carry" } else { "run" }));
                }
                Some(Pose::Aiming(id, at)) if id == unit.id() => {
                    soldier.face(at);
                    soldier.stand(Some("aim"));
                }
                _ => {
                    soldier.stand(stance(view, unit));
                    if unit.is_standing() {
                        soldier.heed(unit.facing(), view.marks(unit).any(|(_, area)| area.is_pointed()));
                    }
                }
            }
            soldier.set_captive(unit.state() == UnitState::Captured);
        }
        let mut riders = BTreeMap::<_, usize>::new();
        for (load, carrier) in view.units().filter_map(|unit| Some((unit.id(), unit.carrier()?))) {
            let number = riders.entry(carrier).and_modify(|number| *number += 1).or_default();
            let place = self.soldiers.get(&carrier).map(|carrier| carrier.place_for(*number));
            self.soldiers.get_mut(&load).zip(place).into_iter().for_each(|(load, place)| load.ride(place));
        }
        self.units = view.units().filter(|unit| !unit.is_out()).map(|unit| unit.at()).collect();

        let scene = &mut scenes[self.scene];
        self.follow_camera(&mut scene.graph, view);
        if self.tier == Tier::Lit {
            self.ground.add_relief(view.field().layout());
        }
        self.scenery.follow(&self.assets, scene, view, &self.traces, self.region);
        for (node, look, rooted) in self.scenery.newborn.drain(..) {
            self.creatures.add(&mut scene.graph, &view.field().layout().mission.id, node, &look, rooted);
        }
        self.effects.update(&self.assets, scene, view, seconds);
        self.switch_lamps(&mut scene.graph, view);
    }

    /// An undo or a replay may light a lamp again.
    fn switch_lamps(&mut self, graph: &mut Graph, view: &View) {
        let (layout, mut burning) = (view.field().layout(), view.lamps().map(|(index, _)| index).peekable());
        let out = (0..).zip(&layout.lamps).filter(|(index, _)| view.is_night() && burning.next_if_eq(index).is_none());
        let out = Vec::from_iter(out.map(|(_, lamp)| lamp.at));
        if out != self.lamps_out {
            lamps::switch(graph, layout, &self.lamps_out, true);
            lamps::switch(graph, layout, &out, false);
            self.lamps_out = out;
        }
    }

    /// Moves the animals on, by seconds of the clock, whatever the battle's pace.
    pub fn live(&mut self, scenes: &mut SceneContainer, view: &View, seconds: f32) {
        self.creatures.update(&mut scenes[self.scene].graph, view, seconds);
    }

    /// Readies the scene to be drawn, and moves on what goes by the clock whatever the battle does.
    pub fn update(&mut self, scenes: &mut SceneContainer, frame: &Frame) {
        let (scene, acted) = (&mut scenes[self.scene], std::mem::take(&mut self.acted));
        let graph = &mut scene.graph;
        self.tier = frame.tier;
        self.camera.update(frame.seconds, frame.screen, frame.target_size.x / frame.target_size.y);
        self.fog.fade(frame.seconds, &self.maps);
        self.update_scenery(graph, frame.seconds);
        for soldier in self.soldiers.values_mut() {
            soldier.set_ghost(graph, self.scenery.is_cut_away(space::tile_at(soldier.position)));
            soldier.update(graph, acted, acted / frame.seconds.max(1e-4));
        }
        self.sounds.update(&self.assets, graph, &self.camera, frame.volumes, frame.seconds);
        self.run_nodes(graph, acted);

        self.target.take_if(|target| (target.size, target.tier) != (frame.target_size, frame.tier));
        let (lens, is_up_to_date) = (&mut graph[self.lens], self.target.is_some());
        let target = self.target.get_or_insert_with(|| Target::new(frame.target_size, frame.tier));
        lens.set_enabled(!(frame.still && is_up_to_date));
        lens.local_transform_mut().set_position(self.camera.eye()).set_rotation(self.camera.rotation());
        self.tier.set_up(lens);
        if let Some(picture) = lens.try_get_script_mut::<Picture>() {
            (picture.target, picture.eye) = (Some(target.clone()), self.camera.observer());
            picture.figures = self.soldiers.values().map(Soldier::figure).chain(self.creatures.figures()).collect();
        }
        scene.rendering_options.render_target = Some(target.engines.clone());
    }

    fn update_scenery(&mut self, graph: &mut Graph, seconds: f32) {
        self.scenery.update(graph, &self.gaze, &self.units, self.camera.forward(), seconds);
        if self.is_rich && self.tier == Tier::Plain && std::mem::take(&mut self.scenery.is_reshaped) {
            self.maps.cast_shadows(self.scenery.triangles(graph));
        }
    }

    /// Sees to every node that needs it each frame, whether the level, the game or a script has added it.
    fn run_nodes(&mut self, graph: &mut Graph, seconds: f32) {
        let (steps, distance) = (self.particles.steps(seconds), (self.camera.eye() - self.camera.focus()).norm());
        let mut expired = Vec::new();
        self.active.clear();
        for (handle, node) in graph.pair_iter_mut() {
            if (node.cast::<Mesh>().is_some() || node.cast::<Pivot>().is_some()) && node.lifetime().is_none() {
                continue;
            }
            if let Some(system) = node.cast_mut::<ParticleSystem>() {
                expired.extend((system.is_globally_enabled() && self.particles.run(system, steps)).then_some(handle));
                continue;
            }
            self.active.insert(handle);
            if let Some(sound) = node.cast_mut::<Sound>() {
                self.sounds.adopt(&self.assets, sound);
            } else if let Some(sun) = node.cast_mut::<DirectionalLight>() {
                Daylight::fit_shadows(sun, distance);
            }
        }
        for node in expired {
            if graph.is_valid_handle(node) {
                graph.remove_node(node);
            }
        }
    }

    /// Builds another part of a huge field once the camera has strayed towards it.
    fn follow_camera(&mut self, graph: &mut Graph, view: &View) {
        let layout = view.field().layout();
        let region = Region::around(layout, self.camera.focus());
        let Some(Ok(ground)) = region.is_far_from(self.region).then(|| GroundMesh::new(graph, layout, region)) else {
            return;
        };
        std::mem::replace(&mut self.ground, ground).remove(graph);
        (self.region, self.fog) = (region, Fog::new(region));
        self.maps = Maps::new(self.daylight, self.ground.patch, Fog::patch(region));
        graph[self.lens].try_get_script_mut::<Picture>().into_iter().for_each(|it| it.maps = self.maps.bindings());
        self.fog.look(view);
        if self.is_fog_lifted {
            self.fog.lift();
        }
    }
}

fn is_on_field(unit: &&Unit) -> bool {
    unit.state() != UnitState::Withdrawn
}
