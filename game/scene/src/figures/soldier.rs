//! One unit's model: its kit, the way that it faces, and its clips.

use super::{
    animator::{self, Animator, Playing},
    vehicle::{self, Fittings},
};
use crate::{
    assets::Assets,
    render::Figure,
    space::{self, Rotation, Vec3},
};
use bocage_level::outfit;
use bocage_rules::{Direction, Look, Unit, UnitState, View};
use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
    scene::{Scene, graph::Graph, node::Node},
};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

/// Larger than life, so that a class reads at the usual zoom.
const SCALE: f32 = 1.2;
const NEUTRAL_CLIP: &str = "interact";
/// The longest that a looping clip plays for when it is cued as a one-off.
const LONGEST_GESTURE: f32 = 1.5;
const FLINCH: f32 = 0.7;
/// How far a figure may look from the way that its unit faces: a diagonal, and a hair more.
const MOST_ASKEW: f32 = 0.8;
/// Where a load's feet are, from those of a carrier who faces +z.
const ON_SHOULDERS: Vec3 = Vec3::new(0.0, 1.55, -0.1);
/// A prisoner stands in the corner of his tile, which others may now walk onto.
const ASIDE: Vec3 = Vec3::new(-0.7, 0.0, -0.7);
const SECONDS_TO_STEP_ASIDE: f32 = 2.0;
/// How quickly a man, a hull and a turret come round.
const TURN_RATES: [f32; 3] = [14.0, 7.0, 9.0];
const FRIEND: Color = Color::from_rgba(150, 215, 255, 185);
const ENEMY: Color = Color::from_rgba(255, 120, 100, 195);

pub struct Soldier {
    root: Handle<Node>,
    animator: Animator,
    /// The seconds left of a clip that plays once, over the stance.
    gesture: f32,
    /// The seconds for which the clip still holds its first pose.
    held: f32,
    /// Whether the clip now playing was started as a stance.
    is_standing_by: bool,
    weapon: String,
    outline: Color,
    is_dead: bool,
    /// For how many seconds it has been a prisoner.
    captive: Option<f32>,
    /// Whether the whole model is tipped over, for want of a clip to lie down with.
    is_toppled: bool,
    is_ghost: bool,
    heading: f32,
    goal_heading: f32,
    scale: f32,
    fittings: Option<Fittings>,
    pub position: Vec3,
}

impl Soldier {
    pub(crate) fn new(assets: &Assets, scene: &mut Scene, view: &View, unit: &Unit) -> Option<Self> {
        let (position, who) = (space::middle(unit.spot()), (unit.side(), unit.class()));
        let mut prefab = Look::new(&format!("prefabs/soldiers/{}.rgs", unit.side()), position.into());
        prefab.scale = [SCALE; 3];
        let root = match unit.is_vehicle() {
            true => outfit::vehicle(assets, scene, prefab, who, unit.size())?,
            false => outfit::soldier(assets, scene, prefab, who, unit.weapon().map(|weapon| weapon.kind()))?,
        };
        let heading = space::heading(space::vector(unit.facing()));
        Some(Self {
            root,
            animator: Animator::new(&mut scene.graph, root),
            gesture: 0.0,
            held: 0.0,
            is_standing_by: false,
            weapon: weapon_of(unit).into(),
            outline: if unit.side() == view.side() { FRIEND } else { ENEMY },
            is_dead: false,
            captive: None,
            is_toppled: false,
            is_ghost: false,
            heading,
            goal_heading: heading,
            scale: scene.graph[root].local_transform().scale().x,
            fittings: unit.is_vehicle().then(|| Fittings::new(&mut scene.graph, root)),
            position,
        })
    }

    pub(crate) fn remove(self, graph: &mut Graph) {
        graph.remove_node(self.root);
    }

    /// Whether the model still shows the unit and what it holds. A vehicle gives way to its wreck once it has fallen.
    pub(crate) fn resembles(&self, unit: &Unit) -> bool {
        if self.fittings.is_some() { unit.is_standing() || self.gesture > 0.0 } else { self.weapon == weapon_of(unit) }
    }

    /// Where a named part of a vehicle is, such as its `muzzle`.
    pub(crate) fn part(&self, graph: &Graph, name: &str) -> Option<Vec3> {
        self.fittings.as_ref().and_then(|_| vehicle::part(graph, self.root, name))
    }

    /// A soldier whose floor has been cut away is left as an outline.
    pub(crate) fn set_ghost(&mut self, graph: &mut Graph, is_ghost: bool) {
        if std::mem::replace(&mut self.is_ghost, is_ghost) != is_ghost {
            animator::set_ghost(graph, self.root, is_ghost);
        }
    }

    /// The dead and prisoners have no outline, or they would look like a threat.
    pub(crate) fn figure(&self) -> Figure {
        Figure {
            root: self.root,
            outline: (!self.is_dead && self.captive.is_none()).then_some(self.outline),
            is_ghost: self.is_ghost,
        }
    }

    /// Turns to a point. A vehicle turns only its turret.
    pub fn face(&mut self, point: Vec3) {
        let way = point - self.position;
        match &mut self.fittings {
            _ if way.xz().norm() <= 0.01 => {}
            Some(fittings) => fittings.goal_traverse = turn(self.goal_heading, space::heading(way)),
            None => self.goal_heading = space::heading(way),
        }
    }

    /// Runs towards a point or, for a vehicle, drives with its hull one way and its turret to the front.
    pub(crate) fn head_for(&mut self, point: Vec3, facing: Direction) {
        match &mut self.fittings {
            Some(fittings) => {
                (fittings.goal_traverse, self.goal_heading) = (0.0, space::heading(space::vector(facing)))
            }
            None => self.face(point),
        }
    }

    /// Turns to the way that its unit faces: squarely, or only if it looks well away from that.
    pub(crate) fn heed(&mut self, facing: Direction, squarely: bool) {
        let heading = space::heading(space::vector(facing));
        if self.fittings.is_some()
            || self.gesture <= 0.0 && (squarely || turn(self.goal_heading, heading).abs() > MOST_ASKEW)
        {
            self.goal_heading = heading;
        }
    }

    /// Where a load lies on it or a passenger sits, the way that he points, and his scale. With no seat he is hidden.
    pub(crate) fn place_for(&self, rider: usize) -> (Vec3, f32, f32) {
        let (offset, heading, scale) = match self.fittings.as_ref().map(|fittings| fittings.seats.get(rider)) {
            None => (ON_SHOULDERS, FRAC_PI_2, SCALE),
            Some(None) => (Vec3::zeros(), 0.0, 1e-3),
            Some(Some(seat)) => (seat.isometry.translation.vector, space::heading(seat * Vec3::z()), seat.scaling()),
        };
        (self.position + space::yaw(self.heading) * offset, self.heading + heading, scale)
    }

    pub(crate) fn ride(&mut self, (position, heading, scale): (Vec3, f32, f32)) {
        (self.position, self.heading, self.goal_heading, self.scale) = (position, heading, heading, scale);
    }

    /// Stands it on the ground, at its own size.
    pub(crate) fn place(&mut self, position: Vec3) {
        self.position = position;
        self.scale = if self.fittings.is_some() { self.scale } else { SCALE };
    }

    pub(crate) fn set_captive(&mut self, is_captive: bool) {
        self.captive = is_captive.then_some(self.captive.unwrap_or(0.0));
        let share = self.captive.map_or(0.0, |seconds| (2.0 * seconds / SECONDS_TO_STEP_ASIDE - 1.0).clamp(0.0, 1.0));
        self.position += ASIDE * share;
    }

    /// Plays a clip once, or a neutral one if the model lacks it, and says for how many seconds.
    pub fn gesture(&mut self, clip: &str) -> f32 {
        let clip = self.or_else(clip, NEUTRAL_CLIP);
        self.animator.play(clip, Playing::Once);
        (self.gesture, self.is_standing_by) = (self.animator.seconds(clip).unwrap_or(0.0).min(LONGEST_GESTURE), false);
        self.gesture
    }

    /// Has him duck for a moment, if he is doing nothing else.
    pub fn flinch(&mut self) {
        if self.gesture <= 0.0 && self.animator.state() != "cower" && self.animator.seconds("duck").is_some() {
            self.gesture = self.gesture("duck").min(FLINCH);
        }
    }

    /// Holds the gesture just begun at its first pose for some seconds.
    pub fn hold(&mut self, seconds: f32) {
        self.held = seconds;
        self.gesture += seconds;
    }

    /// Loops a clip once any gesture is over. With none, the soldier lies dead.
    pub(crate) fn stand(&mut self, stance: Option<&str>) {
        if stance == Some("run") {
            self.gesture = 0.0;
        }
        let (clip, is_free) = (self.or_else(stance.unwrap_or("fall"), "idle"), self.gesture <= 0.0);
        self.is_toppled = matches!(stance, None | Some("downed")) && Some(clip) != stance.or(Some("fall"));
        self.is_dead = stance.is_none() && is_free;
        if is_free && (clip != self.animator.state() || !self.is_standing_by) {
            self.animator.play(clip, if stance.is_some() { Playing::Looped } else { Playing::Ended });
            self.is_standing_by = true;
        }
    }

    /// Moves on by some seconds of the battle, of which `pace` pass in one of the engine's.
    pub(crate) fn update(&mut self, graph: &mut Graph, seconds: f32, pace: f32) {
        let [man, hull, turret] = TURN_RATES.map(|rate| 1.0 - (-seconds * rate).exp());
        self.heading += turn(self.heading, self.goal_heading) * if self.fittings.is_some() { hull } else { man };
        if let Some(fittings) = &mut self.fittings {
            fittings.traverse += turn(fittings.traverse, fittings.goal_traverse) * turret;
            fittings.update(graph);
        }
        self.captive = self.captive.map(|since| since + seconds);
        let tilt = Rotation::from_axis_angle(&Vec3::x_axis(), if self.is_toppled { -FRAC_PI_2 } else { 0.0 });
        let transform = graph[self.root].local_transform_mut();
        transform
            .set_position(self.position)
            .set_rotation(space::yaw(self.heading) * tilt)
            .set_scale(Vec3::repeat(self.scale));
        (self.gesture, self.held) = (self.gesture - seconds, (self.held - seconds).max(0.0));
        self.animator.update(graph, if self.held > 0.0 { 0.0 } else { pace });
    }

    fn or_else<'a>(&self, clip: &'a str, fallback: &'a str) -> &'a str {
        if self.animator.seconds(clip).is_some() { clip } else { fallback }
    }
}

/// The clip that a unit loops while it does nothing; none if it is dead.
pub fn stance<'a>(view: &'a View, unit: &'a Unit) -> Option<&'a str> {
    let of_status = unit.statuses().filter_map(|(id, _)| view.rules().status(id).ok()?.look()).last();
    match unit.state() {
        UnitState::Downed => Some("downed"),
        UnitState::Captured => Some("surrender"),
        UnitState::Standing if unit.is_aboard() => Some("ride"),
        UnitState::Standing if unit.is_vehicle() => Some("idle"),
        UnitState::Standing if view.load_of(unit).is_some() => Some("carry"),
        UnitState::Standing if unit.is_calm() => Some("calm"),
        UnitState::Standing => of_status.or(view.field().best_cover(unit.at()).map(|_| "crouch")).or(Some("idle")),
        _ => None,
    }
}

/// The shortest turn from one heading to another.
fn turn(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}

fn weapon_of(unit: &Unit) -> &str {
    unit.weapon().map_or("", |weapon| weapon.kind())
}
