use super::{Version1, action_info::with_numbers, tables::Stats};
use crate::{Condition, InputError, Message, Name, Registration, Side, Unit, Zone, parse_toml};
use serde::Deserialize;

/// The shape of the manifest of a status, a zone or a perk.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ConditionManifest {
    #[serde(default, rename = "version")]
    _version: Version1,
    /// Its value to the bearer in points of health, negative if it harms, beyond the damage in its own plans.
    /// The brains go by it. A status or a zone must have one.
    worth: Option<f64>,
    /// `true` keeps it off the screen, so that it needs no texts. A status with no manifest is a helper of no worth.
    #[serde(default)]
    helper: bool,
    /// Words by which other plugins treat it. `suppress` removes every status tagged `stance`.
    #[serde(default)]
    tags: Vec<Name>,
    /// A status's looping clip (`duck`, `watch`), or the model or particles that a zone is shown with.
    look: Option<Name>,
    /// `[red, green, blue]`, each up to 255: that of a zone's tiles, of marked ground, or of a count's bar.
    colour: Option<[u8; 3]>,
    /// As for an action, of its own plans. A perk breaks none unless it says so.
    breaks_terrain: Option<bool>,
    /// A table of what it adds to the bearer's stats, such as `{ sight = 4, aim = -10 }`.
    #[serde(default)]
    pub stats: Stats,
    /// The actions that its bearer gets.
    #[serde(default)]
    pub actions: Vec<Name>,
    /// It keeps a count on its bearer: `{ most = 3 }`. With `full = true` the count starts at its most, and is
    /// shown as a bar beside health. `worth` is that of each point.
    count: Option<Count>,
    /// For a status: `true` keeps it on a bearer who is downed. A perk always stays.
    #[serde(default)]
    outlasts_falling: bool,
    /// For a perk: `true` gives it to every class of soldier.
    #[serde(default)]
    pub everyone: bool,
    /// For a perk: `true` gives it to every class of vehicle.
    #[serde(default)]
    pub vehicles: bool,
    /// For a perk: `true` gives it to every soldier while he is aboard a vehicle.
    #[serde(default)]
    pub passengers: bool,
    /// For a perk: the classes that have it.
    #[serde(default)]
    pub classes: Vec<Name>,
    /// For a perk: the items that bring it, by id or by tag. A weapon must be the one in hand.
    #[serde(default)]
    pub weapons: Vec<Name>,
    /// For a zone: `everyone`, or only the `friends` or the `enemies` of the side that laid it. Nobody else
    /// feels its hooks, or sets off `Moment::Entered`.
    #[serde(default)]
    affects: Affects,
    /// For a zone: it is hidden from the enemy until a soldier stops within this distance of it, or it goes off.
    found_within: Option<u32>,
    /// For a zone: `true` tells both sides of it, wherever they are.
    #[serde(default)]
    announced: bool,
    /// For a zone: at night it lights its own tiles, and so many more each way. Both sides are then told of it.
    light: Option<u8>,
    /// A table of the struct's fields.
    #[serde(default)]
    pub numbers: toml::Table,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Count {
    most: u16,
    #[serde(default)]
    full: bool,
    #[serde(default)]
    worth: f64,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Affects {
    #[default]
    Everyone,
    Friends,
    Enemies,
}

impl ConditionManifest {
    pub fn parse(kind: &str, text: &str) -> Result<Self, InputError> {
        let mut manifest: Self = parse_toml(text)?;
        manifest.helper |= kind == "status" && text.trim().is_empty();
        let is_sound = manifest.worth.is_some() || manifest.helper || kind == "perk";
        if is_sound { Ok(manifest) } else { Err(InputError::on_line(1, "missing field `worth`")) }
    }
}

/// The code of a perk that is all data.
pub(super) struct Plain;

impl Condition for Plain {
    fn reaction_range(&self) -> Option<u32> {
        Some(0)
    }
}

/// A status, a zone or a perk: what it declares, and its hooks.
pub struct ConditionInfo {
    kind: &'static str,
    id: Name,
    /// None for a perk that is all data.
    pub(super) registration: Option<Registration>,
    pub(super) manifest: ConditionManifest,
    /// Indices into the rulebook's actions.
    pub(crate) granted: Vec<usize>,
    label_id: Name,
    hooks: Box<dyn Condition>,
}

impl ConditionInfo {
    pub(super) fn new(
        kind: &'static str,
        id: Name,
        registration: Option<Registration>,
        manifest: ConditionManifest,
        hooks: Box<dyn Condition>,
    ) -> Self {
        let label_id = format!("{kind}-{id}").as_str().into();
        Self { kind, id, registration, manifest, granted: Vec::new(), label_id, hooks }
    }

    /// Its stable id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// `status`, `zone` or `perk`.
    pub fn kind(&self) -> &'static str {
        self.kind
    }

    /// The crate that registered it; empty for a perk that is all data.
    pub fn source(&self) -> &str {
        self.registration.map_or("", |plugin| plugin.source)
    }

    /// What it is worth to its bearer, in points of health; negative if it harms. The AI goes by this.
    pub fn worth(&self) -> f64 {
        self.manifest.worth.unwrap_or(0.0)
    }

    /// Whether it only serves a plugin's bookkeeping, and is never shown.
    pub fn is_helper(&self) -> bool {
        self.manifest.helper
    }

    /// Whether it carries a tag, by which plugins treat statuses that they have never met.
    pub fn has_tag(&self, tag: &str) -> bool {
        self.manifest.tags.iter().any(|own| own == tag)
    }

    /// The looping clip of a status's bearer, or the model or particles of a zone.
    pub fn look(&self) -> Option<&str> {
        self.manifest.look.as_deref()
    }

    /// The red, green and blue that it asks to be drawn in.
    pub fn colour(&self) -> Option<[u8; 3]> {
        self.manifest.colour
    }

    /// Whether it may react to what other units do.
    pub fn is_watchful(&self) -> bool {
        self.hooks.reaction_range() != Some(0)
    }

    /// Whether it keeps a count on its bearer.
    pub fn keeps_count(&self) -> bool {
        self.manifest.count.is_some()
    }

    /// Whether its count starts full, and so is shown as a bar beside health.
    pub fn is_meter(&self) -> bool {
        self.manifest.count.is_some_and(|count| count.full)
    }

    /// What a point of its count is worth to its bearer, in points of health.
    pub fn count_worth(&self) -> f64 {
        self.manifest.count.map_or(0.0, |count| count.worth)
    }

    /// Whether, as a zone, it hides its tiles and what lies behind them.
    pub fn blocks_sight(&self) -> bool {
        self.hooks.blocks_sight()
    }

    /// If, as a zone, it gives light at night: how many tiles beyond its own that reaches.
    pub fn light(&self) -> Option<u8> {
        self.manifest.light
    }

    /// Whether, as a zone, it is hidden from the enemy until it is found.
    pub fn is_hidden(&self) -> bool {
        self.manifest.found_within.is_some()
    }

    /// Whether a zone of this kind applies to a side's units.
    pub fn affects(&self, zone: &Zone, side: Side) -> bool {
        let affects = self.manifest.affects;
        affects == Affects::Everyone
            || zone.owner().is_none_or(|owner| (owner == side) == (affects == Affects::Friends))
    }

    /// Its icon, as a PNG; empty if it has none.
    pub fn icon(&self) -> &'static [u8] {
        self.registration.map_or(&[], |plugin| plugin.icon)
    }

    /// Its name for the player.
    pub fn label(&self) -> Message {
        Message::new(&self.label_id)
    }

    /// What it does, for the player. The message can quote any of its numbers and stats.
    pub fn help(&self) -> Message {
        let stats = self.manifest.stats.iter();
        let help = Message::new(&format!("{}-help", self.label_id));
        let help = stats.fold(help, |help, (stat, change)| help.number(stat, change.unsigned_abs()));
        with_numbers(help, &self.manifest.numbers)
    }

    /// Whether, as a perk, it comes with being aboard a vehicle.
    pub fn is_for_passengers(&self) -> bool {
        self.manifest.passengers
    }

    pub(crate) fn change_stat(&self, bearer: &Unit, stat: &str, value: i32) -> i32 {
        self.hooks.stat(bearer, stat, value.saturating_add(self.manifest.stats.get(stat).copied().unwrap_or(0)))
    }

    pub(crate) fn most_count(&self) -> Option<u16> {
        self.manifest.count.map(|count| count.most)
    }

    pub(crate) fn found_within(&self) -> Option<u32> {
        self.manifest.found_within
    }

    pub(crate) fn is_announced(&self) -> bool {
        self.manifest.announced
    }

    pub(crate) fn may_break_terrain(&self) -> bool {
        self.manifest.breaks_terrain.unwrap_or(self.kind != "perk")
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
