//! The shipped actions and the shipped art agree.

use crate::{
    Volumes,
    assets::{self, Assets},
    effects, sounds,
};
use bocage_actions as _;
use bocage_rules::{Cue, Rulebook, Scenario, Side};
use fyrox::{
    resource::model::Model,
    scene::{
        animation::absm::AnimationBlendingStateMachine,
        sound::{SoundBuffer, SoundBufferResource, SoundEngine, Status},
    },
};
use fyrox_sound::{context::SoundContext, source::SoundSourceBuilder};
use std::collections::BTreeSet;

fn has_clip(assets: &Assets, name: &str) -> bool {
    Side::BOTH.iter().all(|side| {
        let model = assets.load::<Model>(&format!("prefabs/soldiers/{side}.rgs")).unwrap();
        let model = model.data_ref();
        let mut machines =
            model.get_scene().graph.linear_iter().filter_map(|node| node.cast::<AnimationBlendingStateMachine>());
        machines.any(|node| node.machine().layers()[0].find_state_by_name_ref(name).is_some())
    })
}

#[test]
fn every_cue_of_every_action_has_its_clip_sound_burst_or_model() {
    assert_art_of(include_str!("../../../../tests/fixtures/squad.toml"));
    assert_art_of(include_str!("../../../../tests/fixtures/specialists.toml"));
}

fn assert_art_of(scenario: &str) {
    let (_engine, assets) = assets::start_engine(Default::default()).unwrap();
    let scenario = Scenario::parse(scenario, Rulebook::standard().unwrap()).unwrap();
    let rules = scenario.battle().rules();
    let (view, mut planned) = (scenario.battle().view(Side::Allies), BTreeSet::new());
    for (unit, action) in
        view.standing(Side::Allies).flat_map(|unit| view.actions(unit).map(move |action| (unit, action)))
    {
        for (_, plan) in view.plans(unit, action).iter().take(3) {
            planned.insert(action.id());
            for cue in plan.cues() {
                let exists = match cue {
                    Cue::Clip { name, .. } => has_clip(&assets, name),
                    Cue::Sound { name, .. } => !sounds::variants(&assets, name).is_empty(),
                    Cue::Particles { name, .. } => effects::prefab(&assets, name).is_some(),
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
    let own = ["idle", "calm", "crouch", "run", "aim", "hit", "fall", "downed", "rise", "carry", "surrender"];
    for clip in rules.statuses().filter_map(|status| status.look()).chain(own) {
        assert!(has_clip(&assets, clip), "{clip}");
    }
    for look in rules.zones().filter_map(|zone| zone.look()) {
        assert!(effects::projectile(&assets, look).or(effects::prefab(&assets, look)).is_some(), "{look}");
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
    let effect = loudest("assets/sounds", full.effects, 3).max(loudest("assets/sounds/voices", full.effects, 2));
    assert!(music + ambience + effect < 1.0, "{music} + {ambience} + {effect}");
    assert_eq!(peak(&[(sounds_in("assets/sounds").remove(0).1, Volumes::of(100, 0).effects)], 1), 0.0);
}

#[test]
fn every_loop_is_cut_to_its_true_length_and_has_no_click_at_its_seam() {
    let (_engine, assets) = assets::start_engine(Default::default()).unwrap();
    let loops = [
        "ambience/dawn",
        "ambience/day",
        "ambience/dusk",
        "music/menu",
        "music/calm",
        "music/battle",
        "places/fire",
        "places/water",
    ];
    for name in loops {
        let buffer = assets.load::<SoundBuffer>(&format!("sounds/{name}.ogg")).unwrap();
        sounds::trim(&assets, &buffer);
        let buffer = buffer.data_ref();
        let samples = buffer.samples();
        let mut steps: Vec<_> = samples.windows(2).map(|pair| (pair[1] - pair[0]).abs()).collect();
        let usual = *steps.select_nth_unstable_by(samples.len() * 99 / 100, f32::total_cmp).1;
        let seam = (samples[0] - samples[samples.len() - 1]).abs();
        assert!(seam <= usual, "{name}: a step of {seam} at the seam, where 99% are under {usual}");
        if !name.starts_with("music") {
            assert_eq!(samples.len() % buffer.sample_rate(), 0, "{name} is a whole number of seconds long");
        }
    }
}

#[test]
fn every_line_is_recorded_for_both_sides() {
    let (_engine, assets) = assets::start_engine(Default::default()).unwrap();
    let written = include_str!("../../../../assets/texts/en/lines.ftl").lines();
    let lines = Vec::from_iter(written.filter_map(|line| Some(line.strip_prefix("line-")?.split_once(" =")?.0)));
    assert!(!lines.is_empty());
    for (side, line) in Side::BOTH.into_iter().flat_map(|side| lines.iter().map(move |line| (side, line))) {
        assert_eq!(sounds::voices(&assets, &format!("{side}-{line}")).len(), 3, "{side}-{line}");
    }
}
