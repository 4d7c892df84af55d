//! The behaviours and senses that come with the game.

use super::{Creature, Habit, Sense};
use crate::space::{self, Vec3};
use bocage_utility::{Behaviour, Progress, Stored};

/// A wanderer that is further than this many metres from home heads back.
const PASTURE: f32 = 6.0;

inventory::submit!(Habit::new("idle", || Box::new(Linger::new("idle", 3.0))));
inventory::submit!(Habit::new("graze", || Box::new(Linger::new("graze", 7.0))));
inventory::submit!(Habit::new("rest", || Box::new(Linger::new("rest", 18.0))));
inventory::submit!(Habit::new("wander", || Box::new(Travel { clip: "walk", speed: 0.8, pick: stroll, goal: None })));
inventory::submit!(Habit::new("bolt", || Box::new(Travel { clip: "run", speed: 4.5, pick: refuge, goal: None })));

inventory::submit!(Sense::new("alarm", [0.0, 1.0], |creature| creature.alarm().into()));
inventory::submit!(Sense::new("home_distance", [0.0, 20.0], |it| (it.home() - it.position()).norm().into()));
inventory::submit!(Sense::new("soldier_distance", [0.0, 20.0], |creature| {
    let soldiers = creature.view().units().filter(|unit| unit.is_standing());
    soldiers.map(|unit| (space::centre(unit.at()) - creature.position()).norm()).fold(f32::MAX, f32::min).into()
}));

/// Loops a clip on the spot, for about so many seconds.
struct Linger {
    clip: &'static str,
    usual: f32,
    left: f32,
}

impl Linger {
    fn new(clip: &'static str, usual: f32) -> Self {
        Self { clip, usual, left: 0.0 }
    }
}

impl Behaviour<Creature<'_>> for Linger {
    fn enter(&mut self, creature: &mut Creature, _: &mut Stored) {
        creature.play(self.clip);
        self.left = self.usual * (0.5 + creature.roll());
    }

    fn update(&mut self, _: &mut Creature, _: &mut Stored, seconds: f64) -> Progress {
        self.left -= seconds as f32;
        if self.left > 0.0 { Progress::Running } else { Progress::Finished }
    }
}

/// Goes in a straight line to a point of its choosing.
struct Travel {
    clip: &'static str,
    speed: f32,
    pick: fn(&mut Creature) -> Option<Vec3>,
    goal: Option<Vec3>,
}

impl Behaviour<Creature<'_>> for Travel {
    fn enter(&mut self, creature: &mut Creature, _: &mut Stored) {
        self.goal = (self.pick)(creature);
        creature.play(if self.goal.is_some() { self.clip } else { "idle" });
    }

    fn update(&mut self, creature: &mut Creature, _: &mut Stored, seconds: f64) -> Progress {
        let goes_on = self.goal.is_some_and(|goal| creature.go(goal, self.speed, seconds as f32));
        if goes_on { Progress::Running } else { Progress::Finished }
    }
}

fn stroll(creature: &mut Creature) -> Option<Vec3> {
    let (distance, home) = (2.0 + 3.0 * creature.roll(), creature.home());
    // Within the pasture all tie, and the first, whose direction is random, is taken.
    let straying = |goal: &Vec3| (goal - home).norm().max(PASTURE);
    creature.destinations(distance).into_iter().min_by(|a, b| straying(a).total_cmp(&straying(b)))
}

fn refuge(creature: &mut Creature) -> Option<Vec3> {
    let danger = creature.danger();
    let safety = |point: &Vec3| (point - danger).norm();
    let best = creature.destinations(12.0).into_iter().max_by(|a, b| safety(a).total_cmp(&safety(b)));
    best.filter(|goal| safety(goal) > safety(&creature.position()) + 1.0)
}
