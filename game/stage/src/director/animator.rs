//! How each event looks in the scene, and how long it takes.

use super::{captions::Captions, speech::Speech};
use crate::{
    scene::{Battlefield, Flight, Pose, Soldier},
    space::{self, Vec3},
};
use bocage_rules::{Cue, Direction, Event, PropState, Role, Tile, Unit, UnitId, UnitState, View};
use bocage_session::{Presenter, ShownEvent, middle_of};
use fyrox::scene::SceneContainer;

const RUN_SPEED: f32 = 6.5;
/// The seconds that a hull takes to turn, and a turret.
const TURNING: f32 = 0.4;
/// The seconds that a weapon takes to come up, when a clip starts with its shot.
const TAKING_AIM: f32 = 0.3;
/// The metres by which a soldier rises to get over a wall or a fence.
const VAULT: f32 = 0.9;
const CAMERA_TRAVEL: f32 = 0.45;
/// The seconds that a banner has before anything can take its place.
const READING: f32 = 1.3;
/// The seconds that a newly seen enemy has the screen for.
const SIGHTING: f32 = 0.7;
/// The seconds for which the mission shows a place.
const SHOWING: f32 = 2.2;
/// The metres by which the camera shakes at a fall, and at a blast.
const JOLTS: (f32, f32) = (0.25, 0.6);

struct Stride {
    unit: UnitId,
    from: Vec3,
    to: Vec3,
    /// How high it goes at its middle.
    hop: f32,
    seconds: f32,
}

/// What is under way, from one frame to the next.
#[derive(Default)]
pub struct Animation {
    /// The seconds until the next event.
    wait: f32,
    /// The seconds that the action just shown needs to sink in, before another starts.
    linger: f32,
    stride: Option<Stride>,
    /// From the actor towards what it last faced.
    facing: Vec3,
    /// Who last faced something, and the muzzle that has just flashed if that is a vehicle.
    gunner: Option<UnitId>,
    muzzle: Option<Vec3>,
    is_driving: bool,
    /// Where the latest action is taken.
    pub actor_at: Option<Tile>,
    pub aimed_at: Option<Tile>,
    /// Where the enemies are that the latest action brought into sight.
    sighted: Vec<Vec3>,
}

impl Animation {
    pub fn pose(&self) -> Option<Pose> {
        let Stride { unit, from, to, hop, seconds } = self.stride.as_ref()?;
        let left = (self.wait / seconds).clamp(0.0, 1.0);
        Some(Pose::Running(*unit, to.lerp(from, left) + space::up(hop * 4.0 * left * (1.0 - left))))
    }

    fn linger_for(&mut self, seconds: f32) {
        self.linger = self.linger.max(seconds);
    }
}

/// Shows as many events as fit in one frame.
pub struct Animator<'a> {
    pub animation: &'a mut Animation,
    pub captions: &'a mut Captions,
    pub speech: &'a mut Speech,
    /// Whether the squad is moving as one, and the camera need not chase each man.
    pub is_hurried: bool,
    pub battlefield: &'a mut Battlefield,
    pub scenes: &'a mut SceneContainer,
    /// What is left of the frame, in seconds of the battle.
    pub seconds_left: f32,
    /// Whether it has shown any event.
    pub showed: bool,
}

impl Presenter for Animator<'_> {
    fn is_ready_for(&mut self, next: Option<&Event>) -> bool {
        use Event::{Acted, Ended, Stepped, TurnBegan, ZoneActed};
        let starts_anew = |event: &Event| {
            matches!(event, Acted { .. } | Stepped { .. } | Ended { .. } | TurnBegan { .. } | ZoneActed { .. })
        };
        let animation = &mut *self.animation;
        let due = if next.is_none_or(starts_anew) { animation.wait.max(animation.linger) } else { animation.wait };
        let spent = due.clamp(0.0, self.seconds_left);
        (animation.wait, animation.linger) = (animation.wait - spent, animation.linger - spent);
        self.seconds_left -= spent;
        animation.stride.take_if(|_| animation.wait <= 0.0);
        spent >= due
    }

    fn show(&mut self, shown: &ShownEvent) {
        self.animation.wait = self.animate(shown);
        self.captions.add(shown);
        shown.line().into_iter().for_each(|line| self.speech.offer(line));
        self.battlefield.note(shown.event);
        let actor_at = match shown.event {
            Event::Acted { unit, .. } | Event::Stepped { unit, .. } => shown.view.unit(*unit).map(Unit::at),
            Event::Reacted { .. } => shown.condition().and(shown.from()),
            Event::ZoneActed { zone, .. } => Some(middle_of(zone)),
            _ => None,
        };
        if actor_at.is_some() {
            (self.animation.actor_at, self.animation.aimed_at) = (actor_at, None);
        }
        self.showed = true;
    }
}

impl Animator<'_> {
    /// Starts an event off, and says how long to give it.
    fn animate(&mut self, shown: &ShownEvent) -> f32 {
        let (view, here) = (shown.view, shown.before.map(|unit| space::middle(unit.spot())));
        match shown.event {
            _ if shown.objective_done().is_some() => self.sound("objective", None),
            Event::Appeared { unit, .. } if shown.is_sighting => {
                self.animation.sighted.push(space::middle(unit.spot()));
                let points = Vec::from_iter(self.animation.sighted.iter().copied().chain(self.actor(shown)));
                self.animation.linger_for(SIGHTING);
                return self.follow(points);
            }
            Event::TurnBegan { side, .. } => {
                self.animation.sighted.clear();
                if *side == view.side() {
                    self.sound("turn", None);
                }
                return 0.6;
            }
            Event::Ended { .. } => return 0.8,
            Event::PlaceShown { zone, .. } => {
                self.battlefield.camera.look_at(space::middle(*zone));
                return CAMERA_TRAVEL + SHOWING;
            }
            Event::Acted { action, .. } => {
                let moves = view.rules().action(action).is_ok_and(|action| action.role() == Some(Role::Walk));
                self.animation.is_driving = moves && shown.before.is_some_and(Unit::is_vehicle);
                self.animation.sighted.clear();
                return if self.is_hurried { 0.0 } else { self.follow(here) };
            }
            _ if shown.news().is_some() || shown.objective_failed().is_some() => return READING,
            Event::Reacted { .. } if shown.condition().is_some() => return self.follow(here).max(0.3),
            Event::ZoneActed { zone, .. } if shown.condition().is_some() => {
                return self.follow(Some(space::centre(middle_of(zone)))) + 0.4;
            }
            Event::ZonePlaced { zone, .. } if shown.condition().is_some_and(|kind| !kind.blocks_sight()) => {
                self.animation.linger_for(0.6);
                return self.follow(Some(space::centre(middle_of(zone))));
            }
            Event::PropPlaced { placed, .. } if placed.spot.tiles().any(|at| Some(at) == self.animation.actor_at) => {
                let middle = placed.spot.tiles().map(space::centre).sum::<Vec3>() / placed.spot.tiles().count() as f32;
                self.battlefield.burst(self.scenes, "dust", middle, self.animation.facing);
            }
            Event::Cued { unit, cue, .. } => return self.cue(view, *unit, cue),
            Event::Stepped { unit, to, .. } => {
                let vaults = |side: &Direction| {
                    shown.from() == Some(to.toward(*side)) && view.field().cover_toward(*to, *side).is_some()
                };
                let vehicle = view.unit(*unit).filter(|unit| unit.is_vehicle());
                let hop = if vehicle.is_none() && Direction::ALL.iter().any(vaults) { VAULT } else { 0.0 };
                let (from, to) =
                    (here.unwrap_or_default(), vehicle.map_or(space::centre(*to), |it| space::middle(it.spot())));
                let seconds = ((to - from).norm() + 2.0 * hop) / RUN_SPEED;
                self.animation.stride = Some(Stride { unit: *unit, from, to, hop, seconds });
                self.follow([to].into_iter().chain(self.animation.sighted.clone()));
                match vehicle {
                    Some(_) => self.raise_dust(from, to - from),
                    None => self.sound("step", Some(to)),
                }
                return seconds;
            }
            Event::Turned { .. } => return TURNING,
            Event::Fell { unit, .. } if shown.before.is_some_and(Unit::is_vehicle) => {
                self.battlefield.burst(self.scenes, "explosion", here.unwrap_or_default(), Vec3::z());
                return self.battlefield.soldier(self.scenes, view, *unit).map_or(0.0, |hull| hull.gesture("fall"));
            }
            Event::Shot { target, hit, .. } => {
                self.animation.linger_for(0.8);
                let Some(target) = view.unit(*target).filter(|unit| !hit && !unit.is_vehicle()) else { return 0.0 };
                let (at, way) = (space::centre(target.at()), self.animation.facing);
                self.sound("whizz", Some(at));
                self.battlefield.burst(self.scenes, "dust", at + way * 0.6 + way.cross(&Vec3::y()) * 0.7, way);
                self.battlefield.soldier(self.scenes, view, target.id()).into_iter().for_each(Soldier::flinch);
            }
            Event::NoEffect { .. } => self.animation.linger_for(0.5),
            Event::StatusApplied { .. } if let Some(status) = shown.condition() => {
                if status.worth() < 0.0 {
                    self.sound("pinned", here);
                }
                self.animation.linger_for(if status.worth() < 0.0 { 1.0 } else { 0.5 });
            }
            Event::Damaged { amount: 0, .. } if shown.before.is_some_and(Unit::is_vehicle) => {
                self.sound("ricochet", here)
            }
            Event::PropChanged { prop, state: PropState::Destroyed, .. } if self.animation.is_driving => {
                let middle = view.field().layout().prop(*prop).map(|prop| space::middle(prop.spot)).unwrap_or_default();
                self.battlefield.burst(self.scenes, "dust", middle, Vec3::z());
                self.sound("crush", Some(middle));
            }
            Event::Damaged { unit, .. } => {
                if !shown.before.is_some_and(Unit::is_aboard) {
                    self.gesture(view, *unit, "hit");
                }
                if !shown.before.is_some_and(Unit::is_vehicle) {
                    self.sound("thud", here);
                }
                self.follow(here.into_iter().chain(self.actor(shown)));
            }
            Event::Fell { unit, state: UnitState::Downed | UnitState::Dead, .. }
                if shown.before.is_some_and(Unit::is_standing) =>
            {
                self.battlefield.camera.jolt(JOLTS.0);
                self.gesture(view, *unit, "fall")
            }
            Event::Fell { .. } => {
                self.animation.linger_for(0.8);
                return self.follow(here);
            }
            Event::Revived { unit, .. } => self.gesture(view, *unit, "rise"),
            Event::Alerted { .. } => self.sound("alert", here),
            Event::PropChanged { prop, state: PropState::Open | PropState::Intact, .. } => {
                let place = view.field().layout().prop(*prop).and_then(|prop| prop.spot.tiles().next());
                self.sound("door", place.map(space::centre));
            }
            _ => {}
        }
        0.0
    }

    fn cue(&mut self, view: &View, actor: Option<UnitId>, cue: &Cue) -> f32 {
        let soldier = actor.and_then(|unit| self.battlefield.soldier(self.scenes, view, unit));
        match (cue, soldier) {
            (Cue::Face { toward, .. }, Some(soldier)) => {
                let (from, to) = (soldier.position, space::centre(*toward));
                soldier.face(to);
                self.animation.aimed_at = Some(*toward);
                self.animation.facing = (to - from).try_normalize(1e-3).unwrap_or_default();
                (self.animation.gunner, self.animation.muzzle) = (actor, None);
                let has_turret = actor.and_then(|unit| view.unit(unit)).is_some_and(Unit::is_vehicle);
                return self.follow([to, from]).max(if has_turret { TURNING } else { 0.12 });
            }
            (Cue::Clip { name, release, .. }, Some(soldier)) => {
                let (length, held) = (soldier.gesture(name), if *release > 0.0 { 0.0 } else { TAKING_AIM });
                soldier.hold(held);
                self.animation.linger_for(held + length * 0.8);
                return held + length * if *release > 0.0 { release.min(1.0) } else { 0.0 };
            }
            (Cue::Projectile { model, .. }, _) => {
                let muzzle = self.animation.muzzle.take();
                let flight = Flight::of(cue).map(|flight| muzzle.map_or(flight, |muzzle| flight.leaving(muzzle)));
                return flight.map_or(0.0, |flight| self.battlefield.launch(self.scenes, model, flight));
            }
            (Cue::Sound { name, at, .. }, _) => {
                self.battlefield.cued_sound(self.scenes, view, name, space::centre(*at))
            }
            (Cue::Particles { name, at, .. }, _) => {
                if name == "explosion" {
                    self.battlefield.camera.jolt(JOLTS.1);
                }
                let flash = self.flash(view, name, *at);
                let (name, at) = flash.unwrap_or((name, space::centre(*at)));
                self.animation.muzzle = flash.map(|(_, muzzle)| muzzle);
                self.battlefield.burst(self.scenes, name, at, self.animation.facing);
                self.animation.linger_for(0.5);
            }
            _ => {}
        }
        0.0
    }

    /// The effect and the point that serve for a flash on the tile of a vehicle that is firing.
    fn flash(&self, view: &View, name: &str, at: Tile) -> Option<(&'static str, Vec3)> {
        let gunner = view.unit(self.animation.gunner?).filter(|unit| unit.covers(at))?;
        let (effect, part) = match name {
            "muzzle" => ("gun-flash", "muzzle"),
            "cannon-flash" => ("cannon-flash", "cannon-muzzle"),
            _ => return None,
        };
        Some((effect, self.battlefield.part(self.scenes, gunner.id(), part)?))
    }

    fn raise_dust(&mut self, from: Vec3, way: Vec3) {
        for track in [-0.6, 0.6] {
            self.battlefield.burst(self.scenes, "dust", from - way * 0.5 + way.cross(&Vec3::y()) * track, way);
        }
    }

    fn gesture(&mut self, view: &View, unit: UnitId, clip: &str) {
        if let Some(soldier) = self.battlefield.soldier(self.scenes, view, unit) {
            self.animation.linger_for(soldier.gesture(clip));
        }
    }

    fn sound(&mut self, name: &str, at: Option<Vec3>) {
        self.battlefield.sound(self.scenes, name, at);
    }

    fn actor(&self, shown: &ShownEvent) -> Option<Vec3> {
        shown.actor.and_then(|unit| shown.view.unit(unit)).map(|unit| space::middle(unit.spot()))
    }

    /// Says how long the camera needs to bring some points into view, the first of which matters most.
    fn follow(&mut self, points: impl IntoIterator<Item = Vec3>) -> f32 {
        if self.battlefield.camera.follow(&Vec::from_iter(points)) { CAMERA_TRAVEL } else { 0.0 }
    }
}
