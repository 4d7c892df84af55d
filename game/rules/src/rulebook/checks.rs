//! What the tables must hold to, beyond their shapes.

use super::{
    Rulebook, RulebookError,
    error::blame,
    load::blame_plugin,
    sources::{CLASSES, GENERAL, ITEMS, PERKS},
    tables::{Class, Garrison, Stats},
};
use crate::{Name, Stat, UnknownName};

impl Rulebook {
    pub(super) fn check_numbers(&self) -> Result<(), RulebookError> {
        if !(1..=10_000).contains(&self.full_health()) || !(1..=100).contains(&self.action_points()) {
            return Err(blame(GENERAL, "health must be 1 to 10,000, and action_points 1 to 100"));
        }
        // A* finds shortest paths only while a diagonal is worth between one and two straight steps.
        let steps = self.general.steps;
        let sound = (1..=100).contains(&steps.straight)
            && (steps.straight..=2 * steps.straight).contains(&steps.diagonal)
            && (1..=500).contains(&steps.stairs)
            && steps.vault.max(steps.door).max(steps.window) <= 500;
        let limits = "[steps]: straight must be 1 to 100, diagonal once to twice that, stairs 1 to 500, \
                      vault, door and window up to 500";
        if !sound {
            return Err(blame(GENERAL, limits));
        }
        if let Some((id, _)) = self.classes.iter().find(|(_, class)| !(1..=Class::LARGEST).contains(&class.size())) {
            return Err(blame(CLASSES, format!("the `size` of `{id}` must be 1 to {}", Class::LARGEST)));
        }
        match self.items.iter().find(|(_, kind)| !kind.odds.is_sorted_by(|a, b| a[0] < b[0])) {
            Some((id, _)) => Err(blame(ITEMS, format!("the distances in the `odds` of `{id}` must rise"))),
            None => Ok(()),
        }
    }

    pub(super) fn check_names(&self) -> Result<(), RulebookError> {
        for action in &self.actions {
            let fault = |unknown| blame_plugin(&action.registration, unknown);
            self.check_holders(&action.manifest.classes, &action.manifest.weapons).map_err(fault)?;
        }
        for condition in self.conditions() {
            let manifest = &condition.manifest;
            let known = self.check_holders(&manifest.classes, &manifest.weapons);
            known.and(self.check_gifts(&manifest.actions, &manifest.stats)).map_err(|unknown| {
                condition.registration.map_or_else(|| blame(PERKS, &unknown), |plugin| blame_plugin(&plugin, &unknown))
            })?;
        }
        if let Some(zone) = self.zones().find(|zone| zone.manifest.stats.contains_key(Stat::HEALTH)) {
            return Err(blame(zone.id(), "a zone cannot change `health`; have it give a status that does"));
        }
        let Garrison { defenders, reserves, squad_armour, defending_armour, .. } = self.garrison();
        [defenders, reserves, squad_armour, defending_armour]
            .into_iter()
            .flatten()
            .try_for_each(|id| self.class(id).map(drop))
            .map_err(|it| blame(GENERAL, it))?;
        for class in self.classes.values() {
            let items = class.items.iter().try_for_each(|id| self.item(id).map(drop));
            let perks = class.perks.iter().try_for_each(|id| self.perk(id).map(drop));
            let known = items.and(perks).and(self.check_gifts(&class.actions, &class.stats));
            known.map_err(|unknown| blame(CLASSES, unknown))?;
        }
        let mut items = self.items.values();
        items.try_for_each(|kind| self.check_gifts(&kind.actions, &kind.stats)).map_err(|unknown| blame(ITEMS, unknown))
    }

    fn check_holders(&self, classes: &[Name], weapons: &[Name]) -> Result<(), UnknownName> {
        classes.iter().try_for_each(|id| self.class(id).map(drop))?;
        let known = || self.items.iter().flat_map(|(id, kind)| kind.tags.iter().chain([id])).map(|name| &**name);
        let unknown = weapons.iter().find(|name| !known().any(|known| **name == *known));
        unknown.map_or(Ok(()), |name| Err(UnknownName::new("weapon or tag", name, known())))
    }

    fn check_gifts(&self, actions: &[Name], stats: &Stats) -> Result<(), UnknownName> {
        actions.iter().try_for_each(|id| self.action(id).map(drop))?;
        // A stat of another set's plugin is no mistake: it does nothing here.
        let counted = || self.registrations.iter().filter(|it| matches!(it.kind(), "perk" | "status")).map(|it| it.id);
        let known = || Stat::ALL.into_iter().chain(counted());
        let unknown = stats.keys().find(|name| !known().any(|known| **name == *known));
        let shown = self.conditions().filter(|it| it.keeps_count()).map(|it| it.id()).chain(Stat::ALL);
        unknown.map_or(Ok(()), |name| Err(UnknownName::new("stat", name, shown)))
    }
}
