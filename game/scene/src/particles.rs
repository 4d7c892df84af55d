//! Runs a scene's particle systems.
//!
//! Fyrox moves a particle by its velocity once an update, however long that is. So they are kept out of the
//! engine's update, and stepped here at the rate at which the editor shows them.

use crate::camera::FAR;
use fyrox::scene::{
    graph::Graph,
    node::{NodeTrait, UpdateContext},
    particle_system::ParticleSystem,
};

const STEP: f32 = 1.0 / 60.0;
/// A stall is not made up for.
const MOST_STEPS: f32 = 30.0;

#[derive(Default)]
pub struct ParticleClock {
    owed: f32,
    /// An update must be handed a physics world and the like, which particles never touch.
    nowhere: Graph,
}

impl ParticleClock {
    /// How many steps fall within the next seconds.
    pub fn steps(&mut self, seconds: f32) -> u32 {
        let due = (self.owed + seconds / STEP).min(MOST_STEPS);
        self.owed = due.fract();
        due as u32
    }

    /// Moves a system on, and says whether its node's own lifetime is over.
    pub fn run(&mut self, system: &mut ParticleSystem, steps: u32) -> bool {
        // Fyrox hides a system that is 30 m away, or whose origin is off the screen.
        if system.visible_distance() < FAR {
            system.set_visible_distance(FAR);
            system.set_frustum_culling(false);
        }
        let Graph { physics, physics2d, sound_context, .. } = &mut self.nowhere;
        let nodes = &mut Default::default();
        let mut context =
            UpdateContext { frame_size: Default::default(), dt: STEP, nodes, physics, physics2d, sound_context };
        (0..steps).for_each(|_| system.update(&mut context));
        let left = system.lifetime().map(|left| left - steps as f32 * STEP);
        left.inspect(|left| _ = system.set_lifetime(Some(*left))).is_some_and(|left| left <= 0.0)
    }
}
