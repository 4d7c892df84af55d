use super::Rulebook;
use crate::{Language, Phrasebook};

impl Phrasebook {
    /// The texts of the rules and of every plugin in a rulebook.
    pub fn new(language: Language, rules: &Rulebook) -> Self {
        let mut phrasebook = Self::without_plugins(language);
        for &language in Language::ALL {
            rules.registrations.iter().for_each(|plugin| phrasebook.add(language, plugin.texts(language)));
        }
        phrasebook
    }
}
