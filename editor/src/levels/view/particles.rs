//! Fyrox's editor runs a particle system only in its preview, so smoke and fire would be placed unseen.

use fyrox::{
    graph::SceneGraph,
    scene::{graph::Graph, particle_system::ParticleSystem},
};

const STEP: f32 = 1.0 / 60.0;
const SECONDS: f32 = 4.0;

/// Gives each system that has no particles those that it would have after a while.
pub fn fill_empty_systems(graph: &mut Graph) {
    let systems = graph.linear_iter_mut().filter_map(|node| node.cast_mut::<ParticleSystem>());
    for system in systems.filter(|system| system.particles().is_empty() && system.is_playing()) {
        // On a copy, since running marks the emitters as changed from their prefab's.
        let mut copy = system.clone();
        copy.rewind(STEP, SECONDS);
        system.set_particles(copy.particles().into());
    }
}
