//! All the creatures of a battlefield, with no models, so that they can be tested without the engine.

use super::{Creature, LifeBrain, Sense, brain::Mind, creature::Body};
use crate::space::{self, Vec3};
use bocage_rules::{Look, Name, View};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use std::collections::BTreeMap;

/// The creatures of a battlefield.
pub struct Population {
    pub(super) members: Vec<(Body, Mind)>,
    brains: BTreeMap<Name, Option<LifeBrain>>,
    senses: Vec<&'static Sense>,
    dice: Pcg32,
}

impl Default for Population {
    fn default() -> Self {
        Self { members: Vec::new(), brains: BTreeMap::new(), senses: Sense::all(), dice: Pcg32::seed_from_u64(0) }
    }
}

impl Population {
    /// Brings a model to life and gives its number, unless it has no brain or a faulty one.
    pub fn add(&mut self, mission: &str, look: &Look, rooted: bool) -> Option<usize> {
        let life = look.life.as_ref()?;
        let brain = self.brains.entry(life.brain.clone()).or_insert_with(|| LifeBrain::find(mission, &life.brain).ok());
        let (mind, number) = (brain.as_ref()?.mind(life).ok()?, self.members.len());
        self.members.push((Body::new(look, rooted, number as u64), mind));
        Some(number)
    }

    /// Where a creature is, and what it does.
    pub fn body(&self, member: usize) -> &Body {
        &self.members[member].0
    }

    /// Lets every creature hear a shot.
    pub fn startle(&mut self, at: Vec3) {
        for (body, mind) in &mut self.members {
            if body.startle(at) {
                mind.reconsider();
            }
        }
    }

    /// Moves them all on.
    pub fn update(&mut self, view: &View, seconds: f32) {
        let soldiers = view.units().map(|unit| space::centre(unit.at()));
        let everyone: Vec<_> = self.members.iter().map(|(body, _)| body.position).chain(soldiers).collect();
        for (body, mind) in &mut self.members {
            body.calm_down(seconds);
            let running = mind.current().map(|option| mind.evaluator().brain().options()[option].keys());
            for (property, rate) in running.map(|keys| keys.changes.clone()).unwrap_or_default() {
                mind.stored_mut().increase(&property, rate * f64::from(seconds));
            }
            // Its own place is among the others', but is never ahead of it.
            let mut creature = Creature { body, view, others: &everyone, senses: &self.senses };
            mind.tick(seconds.into(), &mut creature, &mut self.dice);
            if mind.current().is_none() {
                creature.play("idle");
            }
        }
    }
}
