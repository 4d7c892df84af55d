use super::{Version1, action_info::with_numbers};
use crate::{Condition, Message, Name, Registration};
use serde::Deserialize;

/// The shape of a plugin's `status.toml` or `zone.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ConditionManifest {
    #[serde(default, rename = "version")]
    _version: Version1,
    worth: f64,
    #[serde(default)]
    tags: Vec<Name>,
    look: Option<Name>,
    breaks_terrain: Option<bool>,
    #[serde(default)]
    outlasts_falling: bool,
    #[serde(default)]
    pub numbers: toml::Table,
}

/// A registered status or zone: what it declares, and its hooks.
pub struct ConditionInfo {
    registration: Registration,
    manifest: ConditionManifest,
    label_id: Name,
    hooks: Box<dyn Condition>,
}

impl ConditionInfo {
    pub(super) fn new(registration: Registration, manifest: ConditionManifest, hooks: Box<dyn Condition>) -> Self {
        let label_id = format!("{}-{}", registration.kind(), registration.id).as_str().into();
        Self { registration, manifest, label_id, hooks }
    }

    /// Its stable id.
    pub fn id(&self) -> &str {
        self.registration.id
    }

    /// The crate that registered it.
    pub fn source(&self) -> &str {
        self.registration.source
    }

    /// What it is worth to its bearer, in points of health; negative if it harms. The AI goes by this.
    pub fn worth(&self) -> f64 {
        self.manifest.worth
    }

    /// Whether it carries a tag, by which plugins treat statuses that they have never met.
    pub fn has_tag(&self, tag: &str) -> bool {
        self.manifest.tags.iter().any(|own| own == tag)
    }

    /// The looping clip of a status's bearer.
    pub fn look(&self) -> Option<&str> {
        self.manifest.look.as_deref()
    }

    /// Whether, as a zone, it hides its tiles and what lies behind them.
    pub fn blocks_sight(&self) -> bool {
        self.hooks.blocks_sight()
    }

    /// Its icon, as a PNG.
    pub fn icon(&self) -> &'static [u8] {
        self.registration.icon
    }

    /// Its name for the player.
    pub fn label(&self) -> Message {
        Message::new(&self.label_id)
    }

    /// What it does, for the player. The message can quote any of its numbers.
    pub fn help(&self) -> Message {
        with_numbers(Message::new(&format!("{}-help", self.label_id)), &self.manifest.numbers)
    }

    pub(crate) fn may_break_terrain(&self) -> bool {
        self.manifest.breaks_terrain != Some(false)
    }

    pub(crate) fn outlasts_falling(&self) -> bool {
        self.manifest.outlasts_falling
    }

    pub(crate) fn label_id(&self) -> Name {
        self.label_id.clone()
    }

    pub(crate) fn hooks(&self) -> &dyn Condition {
        &*self.hooks
    }
}
