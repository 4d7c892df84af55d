//! What a mod brings, to tell the player.

use super::part::{BRAINS, CAMPAIGNS, LEVELS, Mod, RULES};
use crate::folders::files_in;
use bocage_rules::{ActionInfo, ConditionInfo, Name, Rulebook};
use std::{collections::BTreeSet, path::PathBuf};

/// The kinds of thing that a mod can add to the rules. Each word starts the ids of its messages.
fn named(rules: &Rulebook) -> [(&'static str, BTreeSet<&str>); 4] {
    let sets = || rules.under_each_set();
    [
        ("class", sets().flat_map(Rulebook::class_ids).collect()),
        ("item", sets().flat_map(Rulebook::item_ids).collect()),
        ("perk", sets().flat_map(Rulebook::perks).map(ConditionInfo::id).collect()),
        ("action", sets().flat_map(Rulebook::actions).map(ActionInfo::id).collect()),
    ]
}

/// By kind, the ids that some rules have and those before them had not.
pub fn added(before: &Rulebook, after: &Rulebook) -> Vec<(&'static str, Vec<Name>)> {
    let kinds = named(before).into_iter().zip(named(after)).map(|((kind, old), (_, new))| {
        (kind, new.into_iter().filter(|id| !old.contains(id)).map(Name::from).collect::<Vec<_>>())
    });
    kinds.filter(|(_, ids)| !ids.is_empty()).collect()
}

/// How many campaigns, levels, brains and rule files a mod has.
pub fn counted(of: &Mod) -> [(&'static str, usize); 4] {
    let count = |folder: Option<PathBuf>, extension| folder.map_or(0, |folder| files_in(&folder, extension).len());
    let rule_files = of.part(RULES).and_then(|folder| Rulebook::override_files(&folder).ok());
    [
        (CAMPAIGNS, count(of.part(CAMPAIGNS), "toml")),
        (LEVELS, count(of.part(LEVELS), "rgs")),
        (BRAINS, count(of.part(BRAINS), "toml") + count(of.life(), "toml")),
        (RULES, rule_files.map_or(0, |files| files.len())),
    ]
}
