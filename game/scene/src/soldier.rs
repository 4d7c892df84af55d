//! One soldier's model: its kit, the way that it faces, and its clips.

use super::Workshop;
use crate::{
    render::Finish,
    space::{self, Vec3},
};
use bocage_rules::{Side, Unit, UnitState, View};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    resource::model::{Model, ModelResourceExtension},
    scene::{
        animation::{Animation, AnimationContainer, AnimationPlayer, AnimationPose, AnimationPoseExt},
        graph::Graph,
        mesh::{Mesh, RenderPath},
        node::Node,
    },
};
use std::f32::consts::{PI, TAU};

/// Larger than life, so that a class reads at the usual zoom.
const SCALE: f32 = 1.2;
const BLEND_SECONDS: f32 = 0.16;
const NEUTRAL_CLIP: &str = "interact";
/// The longest that a looping clip plays for when it is cued as a one-off.
const LONGEST_GESTURE: f32 = 1.5;

pub struct Soldier {
    root: Handle<Node>,
    clips: AnimationContainer,
    playing: Handle<Animation>,
    /// The pose that the clip now playing blends in from.
    last_pose: AnimationPose,
    blend: f32,
    /// The seconds left of a clip that plays once, over the stance.
    gesture: f32,
    /// The seconds for which the clip still holds its first pose.
    held: f32,
    weapon: String,
    outline: [u8; 4],
    is_dead: bool,
    finish: Finish,
    heading: f32,
    goal_heading: f32,
    pub position: Vec3,
}

impl Soldier {
    pub(super) fn new(shop: &mut Workshop, unit: &Unit) -> Option<Self> {
        let root = shop.assets.load::<Model>(&format!("models/soldiers/{}.glb", unit.side()))?.instantiate(shop.scene);
        let graph = &mut shop.scene.graph;
        keep_one(graph, root, "kit-", unit.class(), "infantry");
        keep_one(graph, root, "weapon-", weapon_of(unit), if unit.weapon().is_some() { "rifle" } else { "" });
        let clips = take_clips(graph, root);
        let outline = if unit.side() == Side::PLAYER { [150, 215, 255, 130] } else { [255, 120, 100, 140] };
        shop.materials.apply(graph, root, Finish::Outlined(outline));
        let heading = space::heading(space::vector(unit.first_facing()));
        Some(Self {
            root,
            clips,
            playing: Handle::NONE,
            last_pose: AnimationPose::default(),
            blend: 1.0,
            gesture: 0.0,
            held: 0.0,
            weapon: weapon_of(unit).into(),
            outline,
            is_dead: false,
            finish: Finish::Outlined(outline),
            heading,
            goal_heading: heading,
            position: space::centre(unit.at()),
        })
    }

    pub fn remove(self, graph: &mut Graph) {
        graph.remove_node(self.root);
    }

    /// Whether the model still shows what the unit holds.
    pub fn resembles(&self, unit: &Unit) -> bool {
        self.weapon == weapon_of(unit)
    }

    /// A soldier whose floor has been cut away is left as an outline. The dead have none, or they would look like a threat.
    pub(super) fn set_ghost(&mut self, shop: &mut Workshop, is_ghost: bool) {
        let outline = if self.is_dead { [0; 4] } else { self.outline };
        let finish = if is_ghost { Finish::Ghost(outline) } else { Finish::Outlined(outline) };
        if std::mem::replace(&mut self.finish, finish) != finish {
            shop.materials.apply(&mut shop.scene.graph, self.root, finish);
        }
    }

    pub fn face(&mut self, point: Vec3) {
        let way = point - self.position;
        if way.xz().norm() > 0.01 {
            self.goal_heading = space::heading(way);
        }
    }

    fn is_gesturing(&self) -> bool {
        self.gesture > 0.0
    }

    /// Plays a clip once, or a neutral one if the model lacks it, and says for how many seconds.
    pub fn gesture(&mut self, clip: &str) -> f32 {
        self.start(self.find(clip).or(self.find(NEUTRAL_CLIP)).unwrap_or_default(), false);
        self.gesture = self.clips.try_get(self.playing).map_or(0.0, |clip| clip.length().min(LONGEST_GESTURE));
        self.gesture
    }

    /// Holds the gesture just begun at its first pose for some seconds.
    pub fn hold(&mut self, seconds: f32) {
        self.held = seconds;
        self.gesture += seconds;
    }

    /// Loops a clip once any gesture is over. With none, the soldier lies dead.
    pub fn stand(&mut self, stance: Option<&str>) {
        self.is_dead = stance.is_none() && !self.is_gesturing();
        let clip = self.find(stance.unwrap_or("fall")).or(self.find("idle")).unwrap_or_default();
        if stance == Some("run") {
            self.gesture = 0.0;
        }
        if !self.is_gesturing() && clip != self.playing {
            self.start(clip, stance.is_some());
            if let (None, Ok(fall)) = (stance, self.clips.try_get_mut(clip)) {
                fall.set_time_position(fall.length());
            }
        }
    }

    pub fn update(&mut self, graph: &mut Graph, seconds: f32) {
        let turn = (self.goal_heading - self.heading + PI).rem_euclid(TAU) - PI;
        self.heading += turn * (1.0 - (-seconds * 14.0).exp());
        let transform = graph[self.root].local_transform_mut();
        transform.set_position(self.position).set_rotation(space::yaw(self.heading)).set_scale(Vec3::repeat(SCALE));

        let Ok(clip) = self.clips.try_get_mut(self.playing) else { return };
        self.gesture -= seconds;
        // A tick poses the clip before it moves on, so the time is set first.
        clip.set_time_position(clip.time_position() + (seconds - self.held).max(0.0)).tick(0.0);
        self.held = (self.held - seconds).max(0.0);
        let share = (seconds / (BLEND_SECONDS * (1.0 - self.blend)).max(1e-4)).min(1.0);
        self.blend = (self.blend + seconds / BLEND_SECONDS).min(1.0);
        if self.blend < 1.0 {
            self.last_pose.blend_with(clip.pose(), share);
        } else {
            clip.pose().clone_into(&mut self.last_pose);
        }
        self.last_pose.apply(graph);
    }

    fn find(&self, name: &str) -> Option<Handle<Animation>> {
        self.clips.find_by_name_ref(name).map(|(handle, _)| handle)
    }

    fn start(&mut self, handle: Handle<Animation>, looping: bool) {
        if let Ok(clip) = self.clips.try_get_mut(handle) {
            clip.set_loop(looping).rewind();
            self.blend = if self.playing.is_some() { 0.0 } else { 1.0 };
            self.playing = handle;
        }
    }
}

/// The clip that a unit loops while it does nothing; none if it is dead.
pub fn stance<'a>(view: &'a View, unit: &'a Unit) -> Option<&'a str> {
    let of_status = unit.statuses().filter_map(|(id, _)| view.rules().status(id).ok()?.look()).last();
    match unit.state() {
        UnitState::Downed => Some("downed"),
        UnitState::Standing if unit.is_calm() => Some("calm"),
        UnitState::Standing => of_status.or(view.field().best_cover(unit.at()).map(|_| "crouch")).or(Some("idle")),
        _ => None,
    }
}

/// Readies a model to move: it is drawn with the figures, and gives up its clips.
pub(super) fn take_clips(graph: &mut Graph, root: Handle<Node>) -> AnimationContainer {
    let mut clips = AnimationContainer::new();
    for handle in graph.traverse_handle_iter(root).collect::<Vec<_>>() {
        if let Some(mesh) = graph[handle].cast_mut::<Mesh>() {
            mesh.set_render_path(RenderPath::Forward);
        } else if let Some(player) = graph[handle].cast_mut::<AnimationPlayer>() {
            // The player cannot blend, so the clips are applied by hand.
            clips = std::mem::take(player.animations_mut().get_value_mut_silent());
        }
    }
    clips
}

fn weapon_of(unit: &Unit) -> &str {
    unit.weapon().map_or("", |weapon| weapon.kind())
}

/// Of the meshes whose names start with a prefix, keeps the one wanted, or else the fallback.
fn keep_one(graph: &mut Graph, root: Handle<Node>, prefix: &str, wanted: &str, fallback: &str) {
    let named = graph
        .traverse_iter(root)
        .filter_map(|(handle, node)| Some((handle, node.name().strip_prefix(prefix)?.to_owned())));
    let named: Vec<_> = named.collect();
    let kept = if named.iter().any(|(_, name)| name == wanted) { wanted } else { fallback };
    named.iter().filter(|(_, name)| name != kept).for_each(|(handle, _)| graph.remove_node(*handle));
}
