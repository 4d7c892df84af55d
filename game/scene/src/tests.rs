//! The shipped actions and the shipped art agree.

use super::{Volumes, bursts, effects, sounds};
use crate::assets::{self, Assets};
use bocage_actions as _;
use bocage_rules::{Cue, Rulebook, Scenario, Side};
use fyrox::{
    resource::model::Model,
    scene::{
        animation::AnimationPlayer,
        sound::{SoundBufferResource, SoundEngine, Status},
    },
};
use fyrox_sound::{context::SoundContext, source::SoundSourceBuilder};
use std::collections::BTreeSet;

fn has_clip(assets: &Assets, name: &str) -> bool {
    Side::BOTH.iter().all(|side| {
        let model = assets.load::<Model>(&format!("models/soldiers/{side}.glb")).unwrap();
        let model = model.data_ref();
        let mut players = model.get_scene().graph.linear_iter().filter_map(|node| node.cast::<AnimationPlayer>());
        players.any(|player| player.animations().find_by_name_ref(name).is_some())
    })
}

#[test]
fn every_cue_of_every_action_has_its_clip_sound_burst_or_model() {
    let (rules, (_engine, assets)) = (Rulebook::standard().unwrap(), assets::start_engine(Default::default()).unwrap());
    let scenario = Scenario::parse(include_str!("../../../tests/fixtures/squad.toml"), rules.clone()).unwrap();
    let (view, mut planned) = (scenario.battle().view(Side::PLAYER), BTreeSet::new());
    for (unit, action) in
        view.standing(Side::PLAYER).flat_map(|unit| view.actions(unit).map(move |action| (unit, action)))
    {
        for (_, plan) in view.plans(unit, action).iter().take(3) {
            planned.insert(action.id());
            for cue in plan.cues() {
                let exists = match cue {
                    Cue::Clip { name, .. } => has_clip(&assets, name),
                    Cue::Sound { name, .. } => !sounds::variants(&assets, name).is_empty(),
                    Cue::Particles { name, .. } => bursts::named(name).is_some(),
                    Cue::Projectile { model, .. } => {
                        *model == *"tracer" || effects::projectile(&assets, model).is_some()
                    }
                    _ => true,
                };
                assert!(exists, "{}: {cue:?}", action.id());
            }
        }
    }
    assert!(planned.len() >= 17, "the squad was placed for 17 actions, and planned {planned:?}");
    let own = ["idle", "calm", "crouch", "run", "aim", "hit", "fall", "downed", "rise"];
    for clip in rules.statuses().filter_map(|status| status.look()).chain(own) {
        assert!(has_clip(&assets, clip), "{clip}");
    }
}

/// The loudest sample of the first seconds of some sounds played together.
fn peak(sounds: &[(SoundBufferResource, f32)], seconds: usize) -> f32 {
    let (engine, context) = (SoundEngine::without_device(), SoundContext::new());
    for (buffer, gain) in sounds {
        let source =
            SoundSourceBuilder::new().with_buffer(buffer.clone()).with_gain(*gain).with_status(Status::Playing);
        context.state().add_source(source.with_spatial_blend_factor(0.0).build().unwrap());
    }
    engine.state().add_context(context);
    let mut samples = vec![(0.0, 0.0); fyrox_sound::engine::State::render_buffer_len()];
    (0..seconds * 44_100 / samples.len()).fold(0.0, |peak, _| {
        engine.state().render(&mut samples);
        samples.iter().fold(peak, |peak, (left, right)| left.abs().max(right.abs()).max(peak))
    })
}

#[test]
fn no_sound_is_silent_and_none_clips_over_the_music_and_ambience_at_full_volume() {
    let ((_engine, assets), full) = (assets::start_engine(Default::default()).unwrap(), Volumes::of(100, 100));
    let sounds_in = |folder: &str| -> Vec<(String, SoundBufferResource)> {
        let files =
            assets.registered().into_iter().map(|(_, path)| path).filter(|path| path.parent() == Some(folder.as_ref()));
        let names = files.map(|path| path.strip_prefix("assets").unwrap().to_str().unwrap().to_owned());
        names.map(|name| (name.clone(), assets.load(&name).unwrap())).collect()
    };
    let loudest = |folder, gain, seconds| {
        let peaks = sounds_in(folder).into_iter().map(|(name, sound)| (name, peak(&[(sound, gain)], seconds)));
        peaks
            .inspect(|(name, peak)| assert!(*peak > 0.004, "{name} peaks at {peak}"))
            .map(|(_, peak)| peak)
            .reduce(f32::max)
            .unwrap()
    };
    let music = loudest("assets/sounds/music", full.music, 30);
    let ambience = loudest("assets/sounds/ambience", full.effects, 30);
    let effect = loudest("assets/sounds", full.effects, 3);
    assert!(music + ambience + effect < 1.0, "{music} + {ambience} + {effect}");
    assert_eq!(peak(&[(sounds_in("assets/sounds").remove(0).1, Volumes::of(100, 0).effects)], 1), 0.0);
}
