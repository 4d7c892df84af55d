//! Effects, ambience and music, at the volumes that the player set.

use crate::{
    assets::{Assets, brought},
    camera::OverheadCamera,
    space::{self, Vec3},
};
use bocage_level::outfit::STAND_IN_WEAPON;
use bocage_rules::{Rulebook, Tile};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        graph::Graph,
        node::Node,
        sound::{
            AudioBus, AudioBusGraph, DataSource, Sound, SoundBuffer, SoundBufferResource, SoundBuilder, Status,
            listener::{Listener, ListenerBuilder},
        },
    },
};
use fyrox_sound::buffer::generic::GenericBuffer;
use std::{collections::HashSet, io::Cursor};
use symphonia::core::{formats::FormatOptions, io::MediaSourceStream};

const NEUTRAL_SOUND: &str = "rustle";
const MOST_VARIANTS: u32 = 4;
/// With no sound device a sound never ends, so each is removed by the clock, this long after it should have.
const GRACE_SECONDS: f32 = 0.5;
/// The game's own sounds are given their volume one by one. A level's get theirs from their bus.
const OWN_BUS: &str = "Bocage";
const LEVEL_BUS: &str = "Bocage level";
/// More effects at once would clip, as they do when events are shown instantly.
const MOST_STARTED_AT_ONCE: usize = 3;
const FADE_SECONDS: f32 = 1.5;
/// How far the ears are from the ground that the camera looks at, and within what distance sounds are at their loudest.
const EARSHOT: f32 = 18.0;

/// The gain of each kind of sound.
#[derive(Clone, Copy, Default)]
pub struct Volumes {
    pub music: f32,
    pub effects: f32,
}

impl Volumes {
    /// Even steps in percent sound even, and at 100 the whole mix still does not clip.
    pub fn of(music_percent: u32, effects_percent: u32) -> Self {
        let share = |percent: u32| (percent as f32 / 100.0).powi(2);
        Self { music: 0.4 * share(music_percent), effects: 0.42 * share(effects_percent) }
    }
}

/// A long sound that fades out when another takes its place.
#[derive(Default)]
struct Track {
    file: String,
    /// Whether it loops, until it has been asked for. In a page, it may not have come yet.
    wanted: Option<bool>,
    /// What is still being decoded, and whether it loops.
    next: Option<(SoundBufferResource, bool)>,
    playing: Option<Handle<Sound>>,
    fading: Vec<(Handle<Sound>, f32)>,
}

pub struct Sounds {
    listener: Handle<Listener>,
    volumes: Volumes,
    /// Each with its seconds left.
    effects: Vec<(Handle<Sound>, f32)>,
    started_this_frame: usize,
    /// The buses of a level's sounds, each with the gain that the designer gave it.
    buses: Vec<(Handle<AudioBus>, f32)>,
    /// The looping sounds whose buffers have been cut to length.
    trimmed: HashSet<Handle<Node>>,
    played: u32,
    music: Track,
    ambience: Track,
}

/// The variants of a sound: those that mods and plugins bring, or else the game's.
pub fn variants(assets: &Assets, name: &str) -> Vec<SoundBufferResource> {
    let numbered = || (1..=MOST_VARIANTS).map(|variant| format!("{name}-{variant}"));
    let found: Vec<_> =
        [name.to_owned()].into_iter().chain(numbered()).filter_map(|name| brought::sound(&name)).collect();
    if found.is_empty() {
        numbered().map_while(|name| assets.load(&format!("sounds/{name}.ogg"))).collect()
    } else {
        found
    }
}

/// The recordings of a line, such as `allies-contact-1`: a mod's, or else the game's.
pub fn voices(assets: &Assets, line: &str) -> Vec<SoundBufferResource> {
    let brought = variants(assets, line);
    if brought.is_empty() { variants(assets, &format!("voices/{line}")) } else { brought }
}

/// The sound for a cue. A shot's cue names its weapon, and one with no sound must still be heard as a shot.
pub fn cued<'a>(assets: &Assets, rules: &Rulebook, name: &'a str) -> &'a str {
    let is_weapon = || rules.item(name).is_ok_and(|kind| kind.capacity().is_some());
    if variants(assets, name).is_empty() && is_weapon() { STAND_IN_WEAPON } else { name }
}

impl Sounds {
    pub fn new(graph: &mut Graph) -> Self {
        let mut state = graph.sound_context.state();
        let mixer = state.bus_graph_mut();
        let primary = mixer.primary_bus_handle();
        mixer.add_bus(AudioBus::new(LEVEL_BUS.into()), primary);
        let buses = mixer.buses_pair_iter().filter(|(_, bus)| bus.parent() == primary);
        let buses = buses.map(|(handle, bus)| (handle, bus.gain())).collect();
        mixer.add_bus(AudioBus::new(OWN_BUS.into()), primary);
        drop(state);
        Self {
            started_this_frame: 0,
            buses,
            trimmed: HashSet::new(),
            listener: ListenerBuilder::new(BaseBuilder::new()).build(graph),
            volumes: Volumes::default(),
            effects: Vec::new(),
            played: 0,
            music: Track::default(),
            ambience: Track::default(),
        }
    }

    /// Plays one of a sound's variants, or else a neutral sound, at a point of the field or in the ears.
    pub fn play(&mut self, assets: &Assets, graph: &mut Graph, name: &str, at: Option<Vec3>) {
        self.started_this_frame += 1;
        if self.started_this_frame > MOST_STARTED_AT_ONCE {
            return;
        }
        let mut choices = variants(assets, name);
        if choices.is_empty() {
            choices = variants(assets, NEUTRAL_SOUND);
        }
        self.played = self.played.wrapping_add(1);
        if let Some(buffer) =
            choices.get((space::variety(Tile::default(), self.played) * choices.len() as f32) as usize)
        {
            let sound = start(graph, buffer, self.volumes.effects, at);
            self.effects.push((sound, buffer.data_ref().duration().as_secs_f32() + GRACE_SECONDS));
        }
    }

    /// Plays a soldier's line in the voice that is his by number. A line with no recording is only written.
    pub fn speak(&mut self, assets: &Assets, graph: &mut Graph, line: &str, soldier: usize) {
        let voices = voices(assets, line);
        if let Some(buffer) = voices.get(soldier % voices.len().max(1)) {
            let sound = start(graph, buffer, self.volumes.effects, None);
            self.effects.push((sound, buffer.data_ref().duration().as_secs_f32() + GRACE_SECONDS));
        }
    }

    /// Puts a level's sound under the player's volume, and makes any loop seamless.
    pub fn adopt(&mut self, assets: &Assets, sound: &mut Sound) {
        if sound.audio_bus() == AudioBusGraph::PRIMARY_BUS {
            sound.set_audio_bus(LEVEL_BUS.into());
        }
        let buffer = sound.is_looping().then(|| sound.buffer()).flatten().filter(|buffer| buffer.is_ok());
        if let Some(buffer) = buffer.filter(|_| self.trimmed.insert(sound.handle())) {
            trim(assets, &buffer);
        }
    }

    pub fn set_music(&mut self, name: &str, looping: bool) {
        self.music.set(format!("sounds/music/{name}.ogg"), looping);
    }

    pub fn set_ambience(&mut self, name: &str) {
        self.ambience.set(format!("sounds/ambience/{name}.ogg"), true);
    }

    pub fn update(
        &mut self,
        assets: &Assets,
        graph: &mut Graph,
        camera: &OverheadCamera,
        volumes: Volumes,
        seconds: f32,
    ) {
        (self.volumes, self.started_this_frame) = (volumes, 0);
        for (bus, gain) in &self.buses {
            if let Ok(bus) = graph.sound_context.state().bus_graph_mut().try_get_bus_mut(*bus) {
                bus.set_gain(gain * volumes.effects);
            }
        }
        let ears = camera.focus() + (camera.eye() - camera.focus()).normalize() * EARSHOT;
        graph[self.listener].local_transform_mut().set_position(ears).set_rotation(camera.rotation());
        self.effects.iter_mut().for_each(|(_, left)| *left -= seconds.max(1e-3));
        self.effects.extract_if(.., |(_, left)| *left <= 0.0).for_each(|(sound, _)| graph.remove_node(sound));
        self.music.update(assets, graph, volumes.music, seconds);
        self.ambience.update(assets, graph, volumes.effects, seconds);
    }
}

impl Track {
    fn set(&mut self, file: String, looping: bool) {
        if file != self.file {
            (self.file, self.wanted, self.next) = (file, Some(looping), None);
        }
    }

    fn update(&mut self, assets: &Assets, graph: &mut Graph, gain: f32, seconds: f32) {
        if let Some(next) = self.wanted.and_then(|looping| Some((assets.request(&self.file)?, looping))) {
            (self.next, self.wanted) = (Some(next), None);
        }
        if let Some((buffer, looping)) = self.next.take_if(|(buffer, _)| buffer.is_ok()) {
            let sound = start(graph, &buffer, gain, None);
            graph[sound].set_looping(looping);
            self.fading.extend(self.playing.replace(sound).map(|old| (old, 1.0)));
        }
        self.fading.iter_mut().for_each(|(_, share)| *share -= seconds / FADE_SECONDS);
        self.fading.extract_if(.., |(_, share)| *share <= 0.0).for_each(|(sound, _)| graph.remove_node(sound));
        let faded: f32 = self.fading.iter().map(|(_, share)| share).sum();
        for (sound, share) in
            self.fading.iter().copied().chain(self.playing.map(|sound| (sound, (1.0 - faded).max(0.0))))
        {
            graph[sound].set_gain(gain * share);
        }
    }
}

/// Fyrox's decoder keeps the padding at an Ogg's end, so a loop would click. This cuts it to the length in its file.
pub fn trim(assets: &Assets, buffer: &SoundBufferResource) -> Option<()> {
    let file =
        MediaSourceStream::new(Box::new(Cursor::new(assets.bytes(&assets.file_of(buffer)?)?)), Default::default());
    let options = FormatOptions { enable_gapless: true, ..Default::default() };
    let probed =
        symphonia::default::get_probe().format(&Default::default(), file, &options, &Default::default()).ok()?;
    let frames = probed.format.default_track()?.codec_params.n_frames? as usize;
    let mut data = buffer.data_ref();
    let SoundBuffer::Generic(whole) = &mut *data else { return None };
    let (sample_rate, channel_count) = (whole.sample_rate(), whole.channel_count());
    let samples =
        whole.samples().get(..frames * channel_count).filter(|cut| cut.len() < whole.samples().len())?.to_vec();
    *whole = GenericBuffer::new(DataSource::Raw { sample_rate, channel_count, samples }).ok()?;
    Some(())
}

fn start(graph: &mut Graph, buffer: &SoundBufferResource, gain: f32, at: Option<Vec3>) -> Handle<Sound> {
    let sound = SoundBuilder::new(BaseBuilder::new()).with_buffer(Some(buffer.clone())).with_gain(gain);
    let sound = sound.with_audio_bus(OWN_BUS.into()).with_radius(EARSHOT).with_status(Status::Playing).build(graph);
    graph[sound].local_transform_mut().set_position(at.unwrap_or_default());
    // Fyrox ignores the blend that a builder is given.
    graph[sound].set_spatial_blend(if at.is_some() { 1.0 } else { 0.0 });
    sound
}
