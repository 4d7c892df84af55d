use super::Rulebook;
use crate::{Language, Locale, Phrasebook};

impl Phrasebook {
    /// The texts of the rules and of every plugin in a rulebook.
    pub fn new(language: Language, rules: &Rulebook) -> Self {
        Self::for_locale(&language.into(), rules)
    }

    /// As [`Self::new`], in any language. Until [`Self::add_in`] gives it texts in that language, it speaks English.
    pub fn for_locale(locale: &Locale, rules: &Rulebook) -> Self {
        let mut phrasebook = Self::without_plugins(locale);
        for &language in Language::ALL {
            rules.registrations.iter().for_each(|plugin| phrasebook.add(language, plugin.texts(language)));
        }
        phrasebook
    }
}
