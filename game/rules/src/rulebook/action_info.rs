use super::Version1;
use crate::{Action, Cost, Message, Name, Registration, Role, TargetKind};
use serde::Deserialize;
use std::collections::BTreeMap;

/// The shape of a plugin's `action.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ActionManifest {
    #[serde(default, rename = "version")]
    _version: Version1,
    cost: Cost,
    target: TargetKind,
    role: Option<Role>,
    order: Option<u32>,
    #[serde(default)]
    occasional: bool,
    breaks_terrain: Option<bool>,
    #[serde(default)]
    pub everyone: bool,
    #[serde(default)]
    pub classes: Vec<Name>,
    #[serde(default)]
    pub weapons: Vec<Name>,
    #[serde(default)]
    stock: BTreeMap<Name, u32>,
    #[serde(default)]
    pub numbers: toml::Table,
}

/// A registered action: what it declares, and its code.
pub struct ActionInfo {
    pub(super) registration: Registration,
    pub(super) manifest: ActionManifest,
    pub(crate) code: Box<dyn Action>,
}

impl ActionInfo {
    /// Its stable id.
    pub fn id(&self) -> &str {
        self.registration.id
    }

    /// The crate that registered it.
    pub fn source(&self) -> &str {
        self.registration.source
    }

    /// The action points that it takes.
    pub fn cost(&self) -> Cost {
        self.manifest.cost
    }

    /// What it is aimed at.
    pub fn target_kind(&self) -> TargetKind {
        self.manifest.target
    }

    /// Its part in the default controls, if any.
    pub fn role(&self) -> Option<Role> {
        self.manifest.role
    }

    /// Its place on the action bar, lowest first. One that states none comes last.
    pub fn order(&self) -> u32 {
        self.manifest.order.unwrap_or(u32::MAX)
    }

    /// Whether it belongs on the action bar only while it has a target.
    pub fn is_occasional(&self) -> bool {
        self.manifest.occasional
    }

    /// Whether it may destroy terrain, get a unit past it, or bring the means to. It may, unless it says otherwise.
    pub fn may_break_terrain(&self) -> bool {
        self.manifest.breaks_terrain != Some(false)
    }

    /// Its icon, as a PNG.
    pub fn icon(&self) -> &'static [u8] {
        self.registration.icon
    }

    /// Its name for the player.
    pub fn label(&self) -> Message {
        Message::new(&format!("action-{}", self.id()))
    }

    /// What it does, for the player. The message can quote any of its numbers.
    pub fn help(&self) -> Message {
        with_numbers(Message::new(&format!("action-{}-help", self.id())), &self.manifest.numbers)
    }

    /// Whether it gives those who have it a stock of this name.
    pub fn brings_stock(&self, name: &str) -> bool {
        self.manifest.stock.contains_key(name)
    }

    pub(super) fn stock(&self) -> &BTreeMap<Name, u32> {
        &self.manifest.stock
    }
}

/// Passes each number as an argument, and each fraction also as `NAME_percent`, without its sign.
pub(super) fn with_numbers(message: Message, numbers: &toml::Table) -> Message {
    numbers.iter().fold(message, |message, (name, value)| match value {
        toml::Value::Integer(whole) => message.number(name, *whole as f64),
        toml::Value::Float(share) => {
            message.number(name, *share).number(&format!("{name}_percent"), (share.abs() * 1000.0).round() / 10.0)
        }
        _ => message,
    })
}
