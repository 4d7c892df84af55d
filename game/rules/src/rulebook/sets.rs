//! Rule sets. Each is a layer of tables over the plugins' own, and mods lie on top of any.

use super::{Rulebook, RulebookError, error::blame};
use crate::{Mission, UnknownName};
use std::sync::Arc;

/// Each set's id and its layer. The first is that of whatever names none.
pub(super) const SETS: [(&str, &str); 2] =
    [("basic", ""), ("full", include_str!("../../../../assets/rules/full.toml"))];

impl Rulebook {
    /// The ids of the rule sets. The last is the one for new levels.
    pub const SETS: [&str; 2] = [SETS[0].0, SETS[1].0];

    /// The id of its rule set.
    pub fn set(&self) -> &'static str {
        SETS[self.set].0
    }

    /// The same plugins and mods under a rule set.
    pub fn under(self: &Arc<Self>, set: &str) -> Result<Arc<Self>, RulebookError> {
        Ok(self.other(set)?.unwrap_or(self).clone())
    }

    /// The rulebook that a mission is played by: this one, unless the mission names another set.
    pub fn for_mission(&self, mission: &Mission) -> Result<&Self, RulebookError> {
        Ok(self.other(mission.rules.as_deref().unwrap_or(self.set()))?.map_or(self, |other| other))
    }

    /// The same plugins and mods under each rule set.
    pub fn under_each_set(&self) -> impl Iterator<Item = &Self> {
        SETS.iter().filter_map(move |(set, _)| Some(self.other(set).ok()?.map_or(self, |other| other)))
    }

    /// None for its own set.
    pub(super) fn other(&self, set: &str) -> Result<Option<&Arc<Self>>, RulebookError> {
        let set = UnknownName::among("rule set", set, &[0, 1], |set| SETS[set].0).map_err(|it| blame("rules", it))?;
        let build = || Self::assemble(set, self.registrations.clone(), self.changes.clone());
        let other = (set != self.set).then(|| self.others[set].get_or_init(build).as_ref().map_err(Clone::clone));
        other.transpose()
    }
}
