//! What each key does.

use super::key::Key;
use bocage_rules::UnknownName;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Binding {
    Confirm,
    NextSoldier,
    NextEnemy,
    Waypoint,
    Together,
    WatchAll,
    Danger,
    Skip,
    Manual,
    North,
    Face,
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
    /// A place on the action bar, from 0. With Shift, it is one among the occasional actions.
    Action(usize),
}

const DEFAULTS: &[(Binding, &str, Key)] = &[
    (Binding::Confirm, "confirm", Key("enter")),
    (Binding::NextSoldier, "next", Key("tab")),
    (Binding::NextEnemy, "next-enemy", Key("c")),
    (Binding::Waypoint, "waypoint", Key("v")),
    (Binding::Face, "face", Key("x")),
    (Binding::Together, "together", Key("t")),
    (Binding::WatchAll, "watch-all", Key("o")),
    (Binding::Danger, "danger", Key("g")),
    (Binding::Undo, "undo", Key("z")),
    (Binding::EndTurn, "end-turn", Key("backspace")),
    (Binding::Skip, "skip", Key("space")),
    (Binding::CursorUp, "cursor-up", Key("arrowup")),
    (Binding::CursorDown, "cursor-down", Key("arrowdown")),
    (Binding::CursorLeft, "cursor-left", Key("arrowleft")),
    (Binding::CursorRight, "cursor-right", Key("arrowright")),
    (Binding::PanUp, "pan-up", Key("w")),
    (Binding::PanDown, "pan-down", Key("s")),
    (Binding::PanLeft, "pan-left", Key("a")),
    (Binding::PanRight, "pan-right", Key("d")),
    (Binding::TurnLeft, "turn-left", Key("q")),
    (Binding::TurnRight, "turn-right", Key("e")),
    (Binding::North, "north", Key("n")),
    (Binding::ZoomIn, "zoom-in", Key("r")),
    (Binding::ZoomOut, "zoom-out", Key("f")),
    (Binding::FloorUp, "floor-up", Key("pageup")),
    (Binding::FloorDown, "floor-down", Key("pagedown")),
    (Binding::Log, "log", Key("l")),
    (Binding::Dismiss, "dismiss", Key("h")),
    (Binding::Manual, "manual", Key("f1")),
    (Binding::Quicksave, "quicksave", Key("f5")),
    (Binding::Quickload, "quickload", Key("f9")),
    (Binding::Debug, "debug", Key("f3")),
    (Binding::Action(0), "action-1", Key("1")),
    (Binding::Action(1), "action-2", Key("2")),
    (Binding::Action(2), "action-3", Key("3")),
    (Binding::Action(3), "action-4", Key("4")),
    (Binding::Action(4), "action-5", Key("5")),
    (Binding::Action(5), "action-6", Key("6")),
    (Binding::Action(6), "action-7", Key("7")),
    (Binding::Action(7), "action-8", Key("8")),
    (Binding::Action(8), "action-9", Key("9")),
    (Binding::Action(9), "action-10", Key("0")),
    (Binding::Action(10), "action-11", Key("minus")),
    (Binding::Action(11), "action-12", Key("equal")),
    (Binding::Action(12), "action-13", Key("bracketleft")),
    (Binding::Action(13), "action-14", Key("bracketright")),
    (Binding::Action(14), "action-15", Key("semicolon")),
    (Binding::Action(15), "action-16", Key("quote")),
];

impl Binding {
    /// Every binding, and its name in the settings file.
    pub fn all() -> impl Iterator<Item = (Self, &'static str)> {
        DEFAULTS.iter().map(|(binding, id, _)| (*binding, *id))
    }
}

/// A key for each binding, and no key twice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<String, String>", into = "BTreeMap<String, String>")]
pub struct Keys(BTreeMap<Binding, Key>);

impl Default for Keys {
    fn default() -> Self {
        Self(DEFAULTS.iter().map(|(binding, _, key)| (*binding, *key)).collect())
    }
}

impl Keys {
    pub fn key(&self, binding: Binding) -> Option<Key> {
        self.0.get(&binding).copied()
    }

    pub fn binding(&self, key: Key) -> Option<Binding> {
        self.0.iter().find(|(_, own)| **own == key).map(|(binding, _)| *binding)
    }

    /// Binds a key. Whatever had that key gets this binding's old one.
    pub fn bind(&mut self, binding: Binding, key: Key) {
        let Some(old) = self.key(binding) else { return };
        self.0.extend(self.binding(key).map(|other| (other, old)));
        self.0.insert(binding, key);
    }
}

impl From<Keys> for BTreeMap<String, String> {
    fn from(keys: Keys) -> Self {
        Binding::all().filter_map(|(binding, id)| Some((id.into(), keys.key(binding)?.name().into()))).collect()
    }
}

impl TryFrom<BTreeMap<String, String>> for Keys {
    type Error = String;

    fn try_from(table: BTreeMap<String, String>) -> Result<Self, String> {
        let bindings: Vec<_> = Binding::all().map(|(binding, id)| (id, binding)).collect();
        let codes: Vec<_> = Key::all().map(|key| (key.name(), key)).collect();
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
