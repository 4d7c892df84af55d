//! Every word on the screen, in the player's language.

use crate::{languages, mods::Mods, user::settings::Key};
use bocage_rules::{Cost, Language, Locale, Message, Name, Objective, Phrasebook, Rulebook, Side, Unit};
use std::{collections::BTreeMap, ops::Deref};

macro_rules! texts {
    ($code:literal) => {
        [
            include_str!(concat!("../../../assets/texts/", $code, "/battle.ftl")),
            include_str!(concat!("../../../assets/texts/", $code, "/menus.ftl")),
            include_str!(concat!("../../../assets/texts/", $code, "/manual.ftl")),
            include_str!(concat!("../../../assets/texts/", $code, "/lines.ftl")),
            include_str!(concat!("../../../assets/texts/", $code, "/missions.ftl")),
            include_str!(concat!("../../../assets/texts/", $code, "/campaign.ftl")),
        ]
    };
}

const TEXTS: [(Language, [&str; 6]); 2] = [(Language::English, texts!("en")), (Language::Spanish, texts!("es"))];

pub struct Words {
    phrasebook: Phrasebook,
    language: Locale,
    /// What the user's keyboard has printed on its keys, so far as that is known.
    key_labels: BTreeMap<Key, char>,
    /// By their names, the portraits of a campaign's soldiers.
    pub faces: BTreeMap<String, Name>,
}

impl Words {
    /// The words of the game and its plugins alone. A message that is missing shows as its id.
    pub fn new(language: Language, rules: &Rulebook) -> Self {
        let language = language.into();
        Self { phrasebook: phrasebook(&language, rules), language, key_labels: BTreeMap::new(), faces: BTreeMap::new() }
    }

    /// Changes to a language, or to what stands for it, with the texts of some mods.
    pub fn speak(&mut self, chosen: &Locale, rules: &Rulebook, mods: &Mods) {
        self.language = languages::spoken(chosen, mods);
        self.phrasebook = phrasebook(&self.language, rules);
        mods.texts().for_each(|(locale, text)| self.phrasebook.add_in(locale, text));
        self.phrasebook.spell_out_ids(true);
    }

    pub fn language(&self) -> &Locale {
        &self.language
    }

    pub fn language_name(&self) -> String {
        languages::own_name(&self.phrasebook, &self.language)
    }

    /// Takes in what a key types with no modifier. The digits keep their names, though some layouts need Shift for them.
    pub fn label_key(&mut self, key: Key, letter: char) {
        let keeps_its_name = key.name().starts_with("numpad") || key.name().parse::<u8>().is_ok();
        if !keeps_its_name && !letter.is_control() && !letter.is_whitespace() {
            self.key_labels.insert(key, letter);
        }
    }

    /// The name of one of a kind of thing, such as a class.
    pub fn name(&self, kind: &str, id: &str) -> String {
        self.say(&*format!("{kind}-{id}"))
    }

    /// A stock's name to stand alone. Its message is worded for the middle of a sentence.
    pub fn stock(&self, id: &str) -> String {
        let name = self.name("stock", id);
        let mut letters = name.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }

    /// A unit's name or, if it has none, its class.
    pub fn unit(&self, unit: &Unit) -> String {
        self.say(name_of(unit))
    }

    /// The name of a unit's portrait: his own face, or else his class's.
    pub fn portrait<'a>(&'a self, unit: &'a Unit) -> &'a str {
        self.faces.get(unit.name()).filter(|_| unit.side() == Side::PLAYER).map_or(unit.class(), |face| face)
    }

    /// A key's name on the user's keyboard or, if that is not known, on a US one.
    pub fn key(&self, key: Key) -> String {
        match self.key_labels.get(&key) {
            // The capital of `ß` is two letters, which no key bears.
            Some(letter) if letter.to_uppercase().len() > 1 => letter.to_string(),
            Some(letter) => letter.to_uppercase().collect(),
            None => {
                self.find(&Message::new(&format!("key-{}", key.name()))).unwrap_or_else(|| key.name().to_uppercase())
            }
        }
    }

    /// Makes a list take at most so many lines, of which the last, given here, says how many are left out.
    pub fn shorten<T>(&self, list: &mut Vec<T>, lines: usize) -> Option<String> {
        let left_out = (list.len() > lines).then(|| list.drain(lines.saturating_sub(1)..).len())?;
        Some(self.say(Message::new("hud-more").number("count", left_out as u32)))
    }

    /// With its time limit, and whether it is optional.
    pub fn objective(&self, objective: &Objective) -> String {
        let goal = if objective.text.is_empty() {
            self.say(objective.default_text())
        } else {
            self.say_or_quote(&objective.text)
        };
        let terms = [("objective-by-round", objective.by_round > 0), ("objective-optional", objective.optional)];
        let terms = terms.into_iter().filter(|(_, applies)| *applies);
        terms.fold(goal, |goal, (id, _)| {
            self.say(Message::new(id).words("goal", goal).number("round", objective.by_round))
        })
    }

    pub fn title(&self, title: &str) -> String {
        if title.is_empty() { self.say("mission-untitled") } else { self.say_or_quote(title) }
    }
}

impl Deref for Words {
    type Target = Phrasebook;

    fn deref(&self) -> &Phrasebook {
        &self.phrasebook
    }
}

pub(crate) fn phrasebook(locale: &Locale, rules: &Rulebook) -> Phrasebook {
    let mut phrasebook = Phrasebook::for_locale(locale, rules);
    for (language, files) in TEXTS {
        files.into_iter().for_each(|file| phrasebook.add(language, file));
    }
    phrasebook
}

/// A unit's name, with its rank in the player's language or, if it has none, its class.
pub fn name_of(unit: &Unit) -> Message {
    if unit.name().is_empty() { Message::new(&format!("class-{}", unit.class())) } else { with_rank(unit.name()) }
}

/// A name that may begin with a rank, which is then put in the player's language.
pub fn with_rank(name: &str) -> Message {
    const RANKS: [&str; 5] = ["pvt", "cpl", "sgt", "lt", "capt"];
    match name.split_once(". ").map(|(rank, name)| (rank.to_lowercase(), name)) {
        Some((rank, name)) if RANKS.contains(&&*rank) => Message::new(&format!("name-{rank}")).words("name", name),
        _ => Message::new("name-plain").words("name", name),
    }
}

/// What an action costs, as a sentence.
pub fn cost_of(cost: Cost) -> Message {
    if cost == Cost::All { Message::new("hud-cost-all") } else { Message::new("hud-cost").number("ap", cost.least()) }
}

/// A chance as a whole percentage that is 0 or 100 only when the chance is.
pub fn percent(chance: f64) -> String {
    let whole = (chance * 100.0).round().abs();
    format!("{}%", if chance > 0.0 && chance < 1.0 { whole.clamp(1.0, 99.0) } else { whole })
}

/// A change with its sign, as the screen writes a loss.
pub fn signed(change: i32) -> String {
    format!("{}{}", if change < 0 { '−' } else { '+' }, change.unsigned_abs())
}

/// Splits text into a page of at most so many letters and lines, ended between words if it can be, and the rest.
pub fn first_page(text: &str, letters: usize, lines: usize) -> (&str, &str) {
    let text = text.trim_start();
    let room = text.char_indices().nth(letters.max(1)).map_or(text.len(), |(at, _)| at);
    let between_words = || text[..room].rfind(char::is_whitespace).filter(|at| room < text.len() && *at > room / 2);
    let last_line = text[..room].match_indices('\n').nth(lines.saturating_sub(1)).map(|(at, _)| at);
    let (page, rest) = text.split_at(last_line.or_else(between_words).unwrap_or(room));
    (page.trim_end(), rest.trim_start())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn only_a_certainty_is_shown_as_one() {
        assert_eq!([0.0, 0.001, 0.4308, 0.999, 1.0].map(percent), ["0%", "1%", "43%", "99%", "100%"]);
    }

    #[test]
    fn a_page_ends_between_words_or_lines_and_loses_nothing() {
        assert_eq!(first_page("short\r\n", 20, 2), ("short", ""));
        assert_eq!(first_page("hold the bridge until dawn", 18, 2), ("hold the bridge", "until dawn"));
        assert_eq!(first_page("one\r\ntwo\r\n\r\nthree", 99, 2), ("one\r\ntwo", "three"));
        assert_eq!(first_page("橋を夜明けまで守れ", 4, 2), ("橋を夜明", "けまで守れ"));
    }

    #[test]
    fn keys_are_named_as_the_layout_has_them_in_any_language() {
        let rules = Rulebook::standard().unwrap();
        let (mut words, key) = (Words::new(Language::English, &rules), |name| Key::named(name).unwrap());
        let typed = [("w", 'z'), ("q", 'й'), ("minus", 'ß'), ("1", '&'), ("space", ' '), ("numpad1", '1')];
        typed.into_iter().for_each(|(name, letter)| words.label_key(key(name), letter));
        words.speak(&Language::Spanish.into(), &rules, &Mods::read(None, &BTreeSet::new()).unwrap());
        assert_eq!(typed.map(|(name, _)| words.key(key(name))), ["Z", "Й", "ß", "1", "Espacio", "NUMPAD1"]);
        assert_eq!(words.key(key("e")), "E");
    }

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
