//! A living model's body, and the ways in which a behaviour can move it.

use super::Sense;
use crate::space::{self, Vec3};
use bocage_rules::{Direction, Look, Tile, View};
use bocage_utility::Senses;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::f32::consts::{PI, TAU};

/// Metres, all three: the gap between tests along a way, from its middle to its nose, and to its flank.
const PROBE: f32 = 0.4;
const NOSE: f32 = 1.6;
const FLANK: f32 = 0.55;
/// It comes no nearer than this to a soldier or another creature.
const ELBOW_ROOM: f32 = 1.7;
/// A shot this many metres away is not alarming.
const EARSHOT: f32 = 45.0;
const SECONDS_TO_CALM: f32 = 7.0;

pub struct Body {
    pub position: Vec3,
    pub heading: f32,
    pub clip: &'static str,
    home: Vec3,
    /// A model that gives cover stays where the rules have it.
    rooted: bool,
    alarm: f32,
    danger: Vec3,
    dice: Pcg32,
}

impl Body {
    pub fn new(look: &Look, rooted: bool, seed: u64) -> Self {
        let (position, dice) = (Vec3::from(look.position), Pcg32::seed_from_u64(seed));
        let heading = space::heading(space::rotation_of(look) * Vec3::z());
        Self { position, heading, clip: "idle", home: position, rooted, alarm: 0.0, danger: position, dice }
    }

    /// Hears a shot, and says whether that alarmed it more.
    pub fn startle(&mut self, at: Vec3) -> bool {
        let alarm = 1.0 - (at - self.position).norm() / EARSHOT;
        let is_worse = alarm > self.alarm;
        if is_worse {
            (self.alarm, self.danger) = (alarm, at);
        }
        is_worse
    }

    pub fn calm_down(&mut self, seconds: f32) {
        self.alarm = (self.alarm - seconds / SECONDS_TO_CALM).max(0.0);
    }
}

/// A living model, as its behaviours and senses are given it. Lengths are in metres.
///
/// It can read what the player knows of the battle, and can change none of it.
pub struct Creature<'a> {
    pub(super) body: &'a mut Body,
    pub(super) view: &'a View,
    /// Where the soldiers and the other creatures are.
    pub(super) others: &'a [Vec3],
    pub(super) senses: &'a [&'static Sense],
}

impl Senses for Creature<'_> {
    fn read(&mut self, property: usize) -> f64 {
        self.senses.get(property).map_or(0.0, |sense| (sense.read)(self))
    }
}

impl Creature<'_> {
    /// What the player knows of the battle.
    pub fn view(&self) -> &View {
        self.view
    }

    /// Where it is.
    pub fn position(&self) -> Vec3 {
        self.body.position
    }

    /// Where the level placed it.
    pub fn home(&self) -> Vec3 {
        self.body.home
    }

    /// From 0 to 1: how near and how recent the last shot was.
    pub fn alarm(&self) -> f32 {
        self.body.alarm
    }

    /// Where the shot that alarmed it was.
    pub fn danger(&self) -> Vec3 {
        self.body.danger
    }

    /// A number from 0 to 1, from dice of its own.
    pub fn roll(&mut self) -> f32 {
        self.body.dice.random()
    }

    /// Loops one of its model's clips. A model that lacks the clip keeps its pose.
    pub fn play(&mut self, clip: &'static str) {
        self.body.clip = clip;
    }

    /// The farthest that it can go in a straight line, up to a distance, in each of several directions.
    pub fn destinations(&mut self, distance: f32) -> Vec<Vec3> {
        let first = self.roll() * TAU;
        let ways = (0..12).map(|turn| space::yaw(first + turn as f32 * TAU / 12.0) * Vec3::z());
        let runs = ways.map(|way| (way, self.clear_run(way, distance)));
        runs.filter(|(_, run)| *run > PROBE).map(|(way, run)| self.position() + way * run).collect()
    }

    /// Goes towards a point at so many metres a second, and says whether it has further to go and can.
    pub fn go(&mut self, goal: Vec3, speed: f32, seconds: f32) -> bool {
        let (left, way) = ((goal - self.position()).norm(), (goal - self.position()).try_normalize(0.01));
        let Some(way) = way else { return false };
        let askew = (space::heading(way) - self.body.heading + PI).rem_euclid(TAU) - PI;
        let turn = (1.0 + speed) * seconds;
        self.body.heading += askew.clamp(-turn, turn);
        // It slows to turn, so that it is not seen to slide sideways.
        let wanted = (speed * seconds * askew.cos().max(0.0).powi(3)).min(left);
        let step = self.clear_run(way, wanted);
        self.body.position += way * step;
        step == wanted && step < left
    }

    fn clear_run(&self, way: Vec3, distance: f32) -> f32 {
        let (start, side) = (self.position(), way.cross(&Vec3::y()) * FLANK);
        let is_free = |run: f32| {
            let (before, here) = (start + way * (run - PROBE), start + way * run);
            // Its flanks are tested only further on, so that it can leave a tight spot.
            let flanks = [here + side, here - side].into_iter().filter(|_| run > NOSE);
            let crowds = |other: &Vec3| (other - here).norm() < ELBOW_ROOM.min((other - start).norm());
            self.joins(before, here)
                && flanks.into_iter().all(|flank| self.joins(here, flank))
                && !self.others.iter().any(crowds)
        };
        let runs = (1..).map(|probe| probe as f32 * PROBE).take_while(|run| *run < distance + NOSE);
        let blocked = if self.body.rooted { Some(0.0) } else { runs.into_iter().find(|run| !is_free(*run)) };
        blocked.map_or(distance, |run| (run - NOSE).max(0.0))
    }

    /// Whether two points, less than a tile apart, have open ground and no fence between them.
    fn joins(&self, from: Vec3, to: Vec3) -> bool {
        let (field, from, to) = (self.view.field(), space::tile_at(from), space::tile_at(to));
        let steps = |a: Tile, b: Tile| {
            let side = Direction::ALL.into_iter().find(|side| a.toward(*side) == b);
            side.is_none_or(|side| field.is_open(b) && field.cover_toward(a, side).is_none())
        };
        let corners = [from.offset(to.x() - from.x(), 0), from.offset(0, to.y() - from.y())];
        corners.into_iter().all(|corner| steps(from, corner) && steps(corner, to))
    }
}
