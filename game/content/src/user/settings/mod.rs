//! What the player has set up, and how each setting steps through its choices.

mod bindings;
mod key;
#[cfg(test)]
mod tests;

pub use bindings::{Binding, Keys};
pub use key::Key;

use super::toml_file::{TomlData, Version, by_name};
use bocage_rules::{Difficulty, Language, Locale, Message, Name};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Percentages; 0 stands for "automatic" in the scales, and for "instant" in the speed.
const VOLUMES: &[u32] = &[0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
const RENDER_SCALES: &[u32] = &[0, 35, 50, 75, 100, 150, 200];
const INTERFACE_SCALES: &[u32] = &[75, 100, 125, 150, 200];
const TIERS: &[TierChoice] = &[TierChoice::Automatic, TierChoice::Plain, TierChoice::Lit];
const TEXT_SIZES: &[u32] = &[100, 115, 130];
const SPEEDS: &[u32] = &[50, 100, 150, 200, 400, 0];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: Version,
    /// It is kept while the mod that brings it is off or gone.
    #[serde(with = "by_name")]
    pub language: Locale,
    /// The difficulty last chosen.
    #[serde(with = "by_name")]
    pub difficulty: Difficulty,
    pub music_volume: u32,
    pub effects_volume: u32,
    pub fullscreen: bool,
    /// Shadows, and scenery that nobody placed.
    pub high_quality: bool,
    pub tier: TierChoice,
    pub render_scale: u32,
    pub interface_scale: u32,
    pub animation_speed: u32,
    pub enemy_turn: EnemyTurn,
    pub text_size: u32,
    pub colours: Colours,
    /// The camera cuts where it would glide, and nothing shakes, rises or slides.
    pub less_motion: bool,
    pub edge_scrolling: bool,
    pub speech: Speech,
    /// Whether a mission that teaches shows its hints.
    pub hints: bool,
    /// Any other mod is on, so that a new one works at once.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub mods_off: BTreeSet<Name>,
    pub keys: Keys,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Version::default(),
            language: Language::English.into(),
            difficulty: Difficulty::Normal,
            music_volume: 50,
            effects_volume: 80,
            fullscreen: false,
            high_quality: true,
            tier: TierChoice::Automatic,
            render_scale: 0,
            interface_scale: 100,
            animation_speed: 100,
            enemy_turn: EnemyTurn::Shown,
            text_size: 100,
            colours: Colours::Usual,
            less_motion: false,
            edge_scrolling: true,
            speech: Speech::Heard,
            hints: true,
            mods_off: BTreeSet::new(),
            keys: Keys::default(),
        }
    }
}

/// Which of the two render tiers draws the scene.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TierChoice {
    Automatic,
    Plain,
    Lit,
}

/// How the enemy's turn is shown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EnemyTurn {
    Shown,
    Fast,
    Skipped,
}

/// The palette, by the colours that the player finds hard to tell apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Colours {
    #[default]
    Usual,
    RedGreen,
    BlueYellow,
}

/// What becomes of the soldiers' lines.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speech {
    /// And written.
    Heard,
    Written,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Difficulty,
    MusicVolume,
    EffectsVolume,
    Window,
    Quality,
    Tier,
    RenderScale,
    InterfaceScale,
    AnimationSpeed,
    EnemyTurn,
    TextSize,
    Colours,
    LessMotion,
    EdgeScrolling,
    Speech,
    Hints,
}

impl Settings {
    /// Moves a setting on to its next choice, or back.
    pub fn adjust(&mut self, setting: Setting, by: i32) {
        match setting {
            Setting::Difficulty => step(&mut self.difficulty, Difficulty::ALL, by),
            Setting::MusicVolume => step(&mut self.music_volume, VOLUMES, by),
            Setting::EffectsVolume => step(&mut self.effects_volume, VOLUMES, by),
            Setting::Window => self.fullscreen ^= true,
            Setting::Quality => self.high_quality ^= true,
            Setting::Tier => cycle(&mut self.tier, TIERS, by),
            Setting::Hints => self.hints ^= true,
            Setting::EnemyTurn => {
                cycle(&mut self.enemy_turn, &[EnemyTurn::Shown, EnemyTurn::Fast, EnemyTurn::Skipped], by)
            }
            Setting::TextSize => cycle(&mut self.text_size, TEXT_SIZES, by),
            Setting::Colours => cycle(&mut self.colours, &[Colours::Usual, Colours::RedGreen, Colours::BlueYellow], by),
            Setting::LessMotion => self.less_motion ^= true,
            Setting::EdgeScrolling => self.edge_scrolling ^= true,
            Setting::Speech => cycle(&mut self.speech, &[Speech::Heard, Speech::Written, Speech::Off], by),
            Setting::RenderScale => step(&mut self.render_scale, RENDER_SCALES, by),
            Setting::InterfaceScale => step(&mut self.interface_scale, INTERFACE_SCALES, by),
            Setting::AnimationSpeed => step(&mut self.animation_speed, SPEEDS, by),
        }
    }

    /// A setting's name, and its present choice.
    pub fn describe(&self, setting: Setting) -> (&'static str, Message) {
        let percent = |value: u32| Message::new("value-percent").number("value", value);
        let or_zero = |value, zero| if value == 0 { Message::new(zero) } else { percent(value) };
        let one_of = |values: [&str; 3], place: usize| Message::new(&format!("value-{}", values[place]));
        let either = |flag, yes, no| Message::new(if flag { yes } else { no });
        match setting {
            Setting::Difficulty => ("setting-difficulty", Message::new(&format!("difficulty-{}", self.difficulty))),
            Setting::MusicVolume => ("setting-music", percent(self.music_volume)),
            Setting::EffectsVolume => ("setting-effects", percent(self.effects_volume)),
            Setting::Window => ("setting-window", either(self.fullscreen, "value-fullscreen", "value-windowed")),
            Setting::Quality => ("setting-quality", either(self.high_quality, "value-high", "value-low")),
            Setting::Tier => ("setting-tier", one_of(["automatic", "plain", "lit"], self.tier as usize)),
            Setting::EnemyTurn => {
                ("setting-enemy-turn", one_of(["shown", "fast", "skipped"], self.enemy_turn as usize))
            }
            Setting::TextSize => ("setting-text-size", percent(self.text_size)),
            Setting::Colours => {
                ("setting-colours", one_of(["usual", "red-green", "blue-yellow"], self.colours as usize))
            }
            Setting::LessMotion => ("setting-less-motion", either(self.less_motion, "value-on", "value-off")),
            Setting::EdgeScrolling => ("setting-edge-scrolling", either(self.edge_scrolling, "value-on", "value-off")),
            Setting::Speech => ("setting-speech", one_of(["heard", "written", "off"], self.speech as usize)),
            Setting::Hints => ("setting-hints", either(self.hints, "value-on", "value-off")),
            Setting::RenderScale => ("setting-render-scale", or_zero(self.render_scale, "value-automatic")),
            Setting::InterfaceScale => ("setting-interface-scale", percent(self.interface_scale)),
            Setting::AnimationSpeed => ("setting-speed", or_zero(self.animation_speed, "value-instant")),
        }
    }

    /// How many seconds of battle pass in one of the player's.
    pub fn pace(&self) -> f32 {
        if self.animation_speed == 0 { f32::INFINITY } else { self.animation_speed as f32 / 100.0 }
    }
}

impl TomlData for Settings {
    const DAMAGED: &str = "notice-settings-damaged";

    fn check(&self) -> Result<(), String> {
        let numbers = [
            ("music_volume", self.music_volume, VOLUMES),
            ("effects_volume", self.effects_volume, VOLUMES),
            ("render_scale", self.render_scale, RENDER_SCALES),
            ("interface_scale", self.interface_scale, INTERFACE_SCALES),
            ("animation_speed", self.animation_speed, SPEEDS),
            ("text_size", self.text_size, TEXT_SIZES),
        ];
        match numbers.into_iter().find(|(_, value, choices)| !choices.contains(value)) {
            Some((key, value, choices)) => Err(format!("`{key}` is {value}, and must be one of {choices:?}")),
            None => Ok(()),
        }
    }
}

fn place<T: PartialEq>(value: &T, choices: &[T]) -> i32 {
    choices.iter().position(|choice| choice == value).unwrap_or(0) as i32
}

fn step<T: Copy + PartialEq>(value: &mut T, choices: &[T], by: i32) {
    *value = choices[(place(value, choices) + by).clamp(0, choices.len() as i32 - 1) as usize];
}

pub fn cycle<T: Clone + PartialEq>(value: &mut T, choices: &[T], by: i32) {
    *value = choices[(place(value, choices) + by).rem_euclid(choices.len() as i32) as usize].clone();
}
