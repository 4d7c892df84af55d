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
    /// Action points, or `"all"`: at least 1, and all that are left.
    cost: Cost,
    /// `none`, `enemy` (standing, in sight), `ally` (standing, the actor included), `downed-ally` or `tile`.
    target: TargetKind,
    /// `walk`, `attack` or `use`: what a plain click on the ground, an enemy or an object does.
    role: Option<Role>,
    /// Its place on the action bar: `move` is 10, `shoot` 20, `reload` 80, `interact` 90. Without one, it is last.
    order: Option<u32>,
    /// `true` puts it on the bar only while it has a target.
    #[serde(default)]
    occasional: bool,
    /// `false` promises that it never destroys terrain, gets a unit past it, or brings the means to. While anyone has
    /// an action that may, and is not refused by `require_stock`, no objective is impossible for want of explosives.
    breaks_terrain: Option<bool>,
    /// `true` gives it to every class of soldier.
    #[serde(default)]
    pub everyone: bool,
    /// `true` gives it to every class of vehicle.
    #[serde(default)]
    pub vehicles: bool,
    /// The classes that get it.
    #[serde(default)]
    pub classes: Vec<Name>,
    /// The items that bring it, by id or by tag (`firearm`). A weapon must be the one in hand.
    #[serde(default)]
    pub weapons: Vec<Name>,
    /// Words by which other plugins treat it. `attack` marks one that is an attack though not aimed at an enemy,
    /// and `faces` one whose tile may come with a facing.
    #[serde(default)]
    tags: Vec<Name>,
    /// The id of the action whose code it uses. It takes that one's manifest, but for who has it and its `role`.
    variant_of: Option<Name>,
    /// A table of counters that its bearers start with. Each needs the message `stock-NAME`, in lower case.
    #[serde(default)]
    pub stock: BTreeMap<Name, u32>,
    /// A table of the struct's fields.
    #[serde(default)]
    pub numbers: toml::Table,
}

/// A registered action: what it declares, and its code.
pub struct ActionInfo {
    pub(super) id: Name,
    pub(super) registration: Registration,
    pub(super) manifest: ActionManifest,
    pub(crate) code: Box<dyn Action>,
}

impl ActionInfo {
    /// Its stable id.
    pub fn id(&self) -> &str {
        &self.id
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

    /// Whether it carries a tag, by which plugins treat actions that they have never met.
    pub fn has_tag(&self, tag: &str) -> bool {
        self.manifest.tags.iter().any(|own| own == tag)
    }

    /// Whether it is aimed at an enemy, or is tagged `attack`.
    pub fn is_attack(&self) -> bool {
        self.target_kind() == TargetKind::Enemy || self.has_tag("attack")
    }

    /// The id of the action whose code it uses: its own, unless it is a variant.
    pub fn original(&self) -> &str {
        self.manifest.variant_of.as_ref().unwrap_or(&self.id)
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
        let [own, original] = [self.id(), self.original()].map(|id| format!("action-{id}-help"));
        let help = if own == original { Message::new(&own) } else { Message::new(&own).or(&original) };
        with_numbers(help, &self.manifest.numbers)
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
        toml::Value::Boolean(flag) => message.words(name, flag),
        toml::Value::String(word) => message.words(name, if word.is_empty() { "none" } else { word }),
        toml::Value::Float(share) => {
            message.number(name, *share).number(&format!("{name}_percent"), (share.abs() * 1000.0).round() / 10.0)
        }
        _ => message,
    })
}
