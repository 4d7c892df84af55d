//! What each key does. Keys go by their position, whatever the keyboard's layout prints on them.

use bocage_rules::UnknownName;
use fyrox::keyboard::KeyCode::{self, *};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Binding {
    Confirm,
    NextSoldier,
    Waypoint,
    Undo,
    EndTurn,
    CursorUp,
    CursorDown,
    CursorLeft,
    CursorRight,
    PanUp,
    PanDown,
    PanLeft,
    PanRight,
    TurnLeft,
    TurnRight,
    ZoomIn,
    ZoomOut,
    FloorUp,
    FloorDown,
    Log,
    Dismiss,
    Quicksave,
    Quickload,
    Debug,
    /// A place on the action bar, from 0.
    Action(usize),
}

const DEFAULTS: &[(Binding, &str, KeyCode)] = &[
    (Binding::Confirm, "confirm", Enter),
    (Binding::NextSoldier, "next", Tab),
    (Binding::Waypoint, "waypoint", KeyV),
    (Binding::Undo, "undo", KeyZ),
    (Binding::EndTurn, "end-turn", Backspace),
    (Binding::CursorUp, "cursor-up", ArrowUp),
    (Binding::CursorDown, "cursor-down", ArrowDown),
    (Binding::CursorLeft, "cursor-left", ArrowLeft),
    (Binding::CursorRight, "cursor-right", ArrowRight),
    (Binding::PanUp, "pan-up", KeyW),
    (Binding::PanDown, "pan-down", KeyS),
    (Binding::PanLeft, "pan-left", KeyA),
    (Binding::PanRight, "pan-right", KeyD),
    (Binding::TurnLeft, "turn-left", KeyQ),
    (Binding::TurnRight, "turn-right", KeyE),
    (Binding::ZoomIn, "zoom-in", KeyR),
    (Binding::ZoomOut, "zoom-out", KeyF),
    (Binding::FloorUp, "floor-up", PageUp),
    (Binding::FloorDown, "floor-down", PageDown),
    (Binding::Log, "log", KeyL),
    (Binding::Dismiss, "dismiss", KeyH),
    (Binding::Quicksave, "quicksave", F5),
    (Binding::Quickload, "quickload", F9),
    (Binding::Debug, "debug", F3),
    (Binding::Action(0), "action-1", Digit1),
    (Binding::Action(1), "action-2", Digit2),
    (Binding::Action(2), "action-3", Digit3),
    (Binding::Action(3), "action-4", Digit4),
    (Binding::Action(4), "action-5", Digit5),
    (Binding::Action(5), "action-6", Digit6),
    (Binding::Action(6), "action-7", Digit7),
    (Binding::Action(7), "action-8", Digit8),
    (Binding::Action(8), "action-9", Digit9),
    (Binding::Action(9), "action-10", Digit0),
    (Binding::Action(10), "action-11", Minus),
    (Binding::Action(11), "action-12", Equal),
];

/// The keys that can be bound, besides those that are by default. Escape always goes back.
#[rustfmt::skip]
const SPARE_KEYS: &[KeyCode] = &[
    KeyB, KeyC, KeyG, KeyI, KeyJ, KeyK, KeyM, KeyN, KeyO, KeyP, KeyT, KeyU, KeyX, KeyY,
    F1, F2, F4, F6, F7, F8, F10, F11, F12, Space, Insert, Delete, Home, End,
    Backquote, BracketLeft, BracketRight, Backslash, IntlBackslash, Semicolon, Quote, Comma, Period, Slash,
    Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    NumpadAdd, NumpadSubtract, NumpadMultiply, NumpadDivide, NumpadDecimal, NumpadEnter,
];

fn bindable() -> impl Iterator<Item = KeyCode> {
    DEFAULTS.iter().map(|(_, _, key)| *key).chain(SPARE_KEYS.iter().copied())
}

/// A key's name in the settings file: its place on a US keyboard.
pub fn key_name(key: KeyCode) -> String {
    format!("{key:?}").trim_start_matches("Key").trim_start_matches("Digit").to_lowercase()
}

impl Binding {
    /// Every binding, and its name in the settings file.
    pub fn all() -> impl Iterator<Item = (Self, &'static str)> {
        DEFAULTS.iter().map(|(binding, id, _)| (*binding, *id))
    }
}

/// A key for each binding, and no key twice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<String, String>", into = "BTreeMap<String, String>")]
pub struct Keys(BTreeMap<Binding, KeyCode>);

impl Default for Keys {
    fn default() -> Self {
        Self(DEFAULTS.iter().map(|(binding, _, key)| (*binding, *key)).collect())
    }
}

impl Keys {
    pub fn key(&self, binding: Binding) -> Option<KeyCode> {
        self.0.get(&binding).copied()
    }

    pub fn binding(&self, key: KeyCode) -> Option<Binding> {
        self.0.iter().find(|(_, own)| **own == key).map(|(binding, _)| *binding)
    }

    /// Binds a key, if it is one that can be. Whatever had that key gets this binding's old one.
    pub fn bind(&mut self, binding: Binding, key: KeyCode) -> bool {
        let Some(old) = self.key(binding).filter(|_| bindable().any(|known| known == key)) else { return false };
        self.0.extend(self.binding(key).map(|other| (other, old)));
        self.0.insert(binding, key);
        true
    }
}

impl From<Keys> for BTreeMap<String, String> {
    fn from(keys: Keys) -> Self {
        Binding::all().filter_map(|(binding, id)| Some((id.into(), key_name(keys.key(binding)?)))).collect()
    }
}

impl TryFrom<BTreeMap<String, String>> for Keys {
    type Error = String;

    fn try_from(table: BTreeMap<String, String>) -> Result<Self, String> {
        let bindings: Vec<_> = Binding::all().map(|(binding, id)| (id, binding)).collect();
        let names: Vec<_> = bindable().map(key_name).collect();
        let codes: Vec<_> = names.iter().map(String::as_str).zip(bindable()).collect();
        let (mut keys, mut taken) = (Self::default(), BTreeMap::new());
        for (id, name) in &table {
            let binding = UnknownName::choose("control", id, &bindings).map_err(|unknown| unknown.to_string())?;
            let key = UnknownName::choose("key", name, &codes).map_err(|unknown| unknown.to_string())?;
            if let Some(other) = taken.insert(key, id) {
                return Err(format!("`{other}` and `{id}` both have the key `{name}`"));
            }
            keys.bind(binding, key);
        }
        Ok(keys)
    }
}
