//! The languages that can be chosen: the game's, and any that a mod has texts in.

use crate::mods::Mods;
use bocage_rules::{Language, Locale, Message, Phrasebook, Rulebook};
use std::collections::BTreeSet;

/// The message in which a language names itself.
const OWN_NAME: &str = "value-language";

/// The game's own come first.
pub fn offered(mods: &Mods) -> Vec<Locale> {
    let own: Vec<Locale> = Language::ALL.iter().map(|language| (*language).into()).collect();
    let added: BTreeSet<_> = mods.texts().map(|(locale, _)| locale).filter(|locale| !own.contains(locale)).collect();
    own.iter().chain(added).cloned().collect()
}

/// The language that stands for the one that the player chose, whose mod may be off or gone.
pub fn spoken(chosen: &Locale, mods: &Mods) -> Locale {
    let offered = offered(mods);
    let wider = chosen.code().split('-').next().and_then(|code| code.parse().ok());
    let found = [chosen.clone()].into_iter().chain(wider).find(|locale| offered.contains(locale));
    found.unwrap_or(Language::English.into())
}

/// A language's name for itself or, if no mod gives that, its code.
pub fn name(locale: &Locale, mods: &Mods, rules: &Rulebook) -> String {
    let mut phrasebook = crate::words::phrasebook(locale, rules);
    // A mod that is off still says which languages it has.
    let texts = mods.listings().iter().filter(|listing| !listing.is_in_use()).flat_map(|listing| listing.texts());
    texts.chain(mods.texts()).for_each(|(locale, text)| phrasebook.add_in(locale, text));
    own_name(&phrasebook, locale)
}

pub(crate) fn own_name(phrasebook: &Phrasebook, locale: &Locale) -> String {
    if phrasebook.can_say(&Message::new(OWN_NAME)) { phrasebook.say(OWN_NAME) } else { locale.code().to_uppercase() }
}
