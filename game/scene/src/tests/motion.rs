//! Soldiers, effects and sounds, as Fyrox runs them.

use super::{Running, scenario, view};
use crate::space::Vec3;
use bocage_rules::{Battle, Side};
use fyrox::scene::{animation::absm::AnimationBlendingStateMachine, particle_system::ParticleSystem, sound::Sound};

fn lone_soldier() -> Battle {
    scenario("map = \"....\"\nunit = [{ id = \"able\", side = \"allies\", class = \"infantry\", at = [0, 0] }]")
}

#[test]
fn a_soldier_is_posed_by_the_state_machine_of_his_prefab() {
    let battle = lone_soldier();
    let (mut running, able) = (Running::new(view(&battle)), view(&battle).standing(Side::Allies).next().unwrap().id());
    let state = |running: &Running| {
        let layer =
            &running.node("State machine").cast::<AnimationBlendingStateMachine>().unwrap().machine().layers()[0];
        (layer.state(layer.active_state()).name.clone(), running.node("hips").global_position().y)
    };
    running.run(view(&battle), 4, 0.05);
    let (resting, standing_height) = state(&running);
    let seconds = running.field.soldier(&mut running.engine.scenes, view(&battle), able).unwrap().gesture("fall");
    running.run(view(&battle), (seconds / 0.05) as u32 - 1, 0.05);
    let (falling, fallen_height) = state(&running);
    assert_eq!([&resting, &falling], ["idle", "fall"]);
    assert!(fallen_height < standing_height / 2.0, "from {standing_height} m to {fallen_height}");
    running.run(view(&battle), 12, 0.05);
    assert_eq!(state(&running).0, "idle");
}

#[test]
fn an_effect_looks_the_same_at_any_frame_rate_and_is_then_removed() {
    let battle = lone_soldier();
    let highest = |frames: u32| {
        let mut running = Running::new(view(&battle));
        running.run(view(&battle), 1, 0.5);
        let nodes = running.nodes();
        running.field.burst(&mut running.engine.scenes, "explosion", Vec3::zeros(), Vec3::z());
        running.run(view(&battle), frames, 0.5 / frames as f32);
        let earth = running.node("Earth").cast::<ParticleSystem>().unwrap().particles();
        let highest = earth.iter().map(|particle| particle.position.y).fold(0.0, f32::max);
        running.run(view(&battle), 10, 0.25);
        assert_eq!(running.nodes(), nodes);
        highest
    };
    let (slow, fast) = (highest(5), highest(60));
    assert!(slow > 1.0 && (slow - fast).abs() < 0.1, "{slow} m at 10 frames a second, and {fast} at 120");
}

#[test]
fn an_effects_sound_lasts_as_long_as_its_file() {
    let battle = lone_soldier();
    let mut running = Running::new(view(&battle));
    let is_playing = |running: &Running| {
        running.graph().linear_iter().filter_map(|node| node.cast::<Sound>()).any(|sound| !sound.is_looping())
    };
    // No shipped effect is long, so a long buffer is put in the place of one.
    let long = running.assets.load::<fyrox::scene::sound::SoundBuffer>("sounds/places/fire.ogg").unwrap();
    let click = crate::sounds::variants(&running.assets, "click").remove(0);
    std::mem::swap(&mut *click.data_ref(), &mut *long.data_ref());
    running.field.sound(&mut running.engine.scenes, "click", None);
    running.run(view(&battle), 30, 0.25);
    assert!(is_playing(&running), "a sound of 8 s was cut by 7.5");
    running.run(view(&battle), 6, 0.25);
    assert!(!is_playing(&running));
}
