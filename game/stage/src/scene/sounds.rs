//! Effects and music, at the volumes that the player set.

use super::Workshop;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        sound::{Sound, SoundBuffer, SoundBufferResource, SoundBuilder, Status},
    },
};

const NEUTRAL_SOUND: &str = "rustle";
const MOST_VARIANTS: u32 = 4;
/// With no sound device a sound never ends, so each is removed by the clock.
const LONGEST_EFFECT: f32 = 4.0;

#[derive(Clone, Copy, Default)]
pub struct Volumes {
    pub music: f32,
    pub effects: f32,
}

#[derive(Default)]
pub struct Sounds {
    volumes: Volumes,
    playing: Vec<(Handle<Sound>, f32)>,
    played: usize,
    music: Option<Handle<Sound>>,
    /// Music that is still being decoded, and whether it loops.
    next_music: Option<(SoundBufferResource, bool)>,
}

impl Sounds {
    /// Plays a plugin's sound, a variant of one of the game's, or else a neutral one. `pan` is -1 to 1.
    pub fn play(&mut self, shop: &mut Workshop, name: &str, pan: f32) {
        let variants = |name: &str| -> Vec<SoundBufferResource> {
            (1..=MOST_VARIANTS).map_while(|variant| shop.assets.load(&format!("sounds/{name}-{variant}.ogg"))).collect()
        };
        let brought = shop.assets.load_brought::<SoundBuffer>(&format!("{name}.ogg"));
        let mut choices = brought.map_or_else(|| variants(name), |sound| vec![sound]);
        if choices.is_empty() {
            choices = variants(NEUTRAL_SOUND);
        }
        self.played += 1;
        if let Some(buffer) = choices.get(self.played % choices.len().max(1)) {
            let sound = source(buffer, self.volumes.effects).with_panning(pan).build(&mut shop.scene.graph);
            self.playing.push((sound, LONGEST_EFFECT));
        }
    }

    pub fn start_music(&mut self, shop: &Workshop, name: &str, looping: bool) {
        self.next_music = shop.assets.request(&format!("sounds/music/{name}.ogg")).map(|buffer| (buffer, looping));
    }

    pub fn update(&mut self, shop: &mut Workshop, volumes: Volumes, seconds: f32) {
        let graph = &mut shop.scene.graph;
        self.volumes = volumes;
        self.playing.iter_mut().for_each(|(_, left)| *left -= seconds);
        self.playing.extract_if(.., |(_, left)| *left <= 0.0).for_each(|(sound, _)| graph.remove_node(sound));
        if let Some((buffer, looping)) = self.next_music.take_if(|(buffer, _)| buffer.is_ok()) {
            let music = source(&buffer, volumes.music).with_looping(looping).build(graph);
            self.music.replace(music).into_iter().for_each(|old| graph.remove_node(old));
        }
        if let Some(music) = self.music.filter(|music| graph[*music].gain() != volumes.music) {
            graph[music].set_gain(volumes.music);
        }
    }
}

fn source(buffer: &SoundBufferResource, gain: f32) -> SoundBuilder {
    let sound = SoundBuilder::new(BaseBuilder::new()).with_buffer(Some(buffer.clone()));
    sound.with_spatial_blend_factor(0.0).with_gain(gain).with_status(Status::Playing)
}
