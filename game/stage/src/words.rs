//! Every word on the screen, in the player's language.

use crate::settings::key_name;
use bocage_rules::{Language, Message, Objective, Phrasebook, Rulebook, Unit};
use fyrox::keyboard::KeyCode;
use std::ops::Deref;

macro_rules! texts {
    ($code:literal) => {
        [
            include_str!(concat!("../../../assets/texts/", $code, "/battle.ftl")),
            include_str!(concat!("../../../assets/texts/", $code, "/menus.ftl")),
            include_str!(concat!("../../../assets/texts/", $code, "/missions.ftl")),
        ]
    };
}

const TEXTS: [(Language, [&str; 3]); 2] = [(Language::English, texts!("en")), (Language::Spanish, texts!("es"))];

pub struct Words(Phrasebook);

impl Words {
    pub fn new(language: Language, rules: &Rulebook) -> Self {
        let mut phrasebook = Phrasebook::new(language, rules);
        for (language, files) in TEXTS {
            files.into_iter().for_each(|file| phrasebook.add(language, file));
        }
        Self(phrasebook)
    }

    /// The name of one of a kind of thing, such as a class. One that has no message goes by its id.
    pub fn name(&self, kind: &str, id: &str) -> String {
        let message = Message::new(&format!("{kind}-{id}"));
        Some(self.say(message.clone())).filter(|said| said != message.id()).unwrap_or_else(|| id.into())
    }

    /// A stock's name to stand alone. Its message is worded for the middle of a sentence.
    pub fn stock(&self, id: &str) -> String {
        let name = self.name("stock", id);
        let mut letters = name.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }

    /// A unit's name or, if it has none, its class.
    pub fn unit(&self, unit: &Unit) -> String {
        if unit.name().is_empty() { self.name("class", unit.class()) } else { unit.name().into() }
    }

    /// A key's name, by its place on a US keyboard.
    pub fn key(&self, key: KeyCode) -> String {
        let name = key_name(key);
        Some(self.name("key", &name)).filter(|said| *said != name).unwrap_or_else(|| name.to_uppercase())
    }

    pub fn objective(&self, objective: &Objective) -> String {
        if objective.text.is_empty() { self.say(objective.default_text()) } else { self.say_or_quote(&objective.text) }
    }

    pub fn title(&self, title: &str) -> String {
        if title.is_empty() { self.say("mission-untitled") } else { self.say_or_quote(title) }
    }
}

impl Deref for Words {
    type Target = Phrasebook;

    fn deref(&self) -> &Phrasebook {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn both_languages_have_the_same_messages() {
        let [english, spanish] = TEXTS.map(|(_, files)| {
            let lines = files.into_iter().flat_map(str::lines).filter(|line| line.starts_with(char::is_alphabetic));
            lines.filter_map(|line| line.split_once(" =")).map(|(id, _)| id).collect::<BTreeSet<_>>()
        });
        assert!(english.len() > 100);
        assert_eq!(english.symmetric_difference(&spanish).collect::<Vec<_>>(), Vec::<&&str>::new());
    }
}
