use super::{Locale, Message, UnknownName, message::Argument};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use std::str::FromStr;

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// English, which also stands in for a message that another language lacks.
    #[default]
    English,
    /// Spanish.
    Spanish,
}

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[Self::English, Self::Spanish];

    /// Its two-letter code.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
        }
    }

    fn rules_texts(self) -> &'static str {
        match self {
            Self::English => include_str!("../../../../assets/texts/en/rules.ftl"),
            Self::Spanish => include_str!("../../../../assets/texts/es/rules.ftl"),
        }
    }
}

impl std::fmt::Display for Language {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.code())
    }
}

impl FromStr for Language {
    type Err = UnknownName;

    fn from_str(code: &str) -> Result<Self, UnknownName> {
        UnknownName::among("language", code, Self::ALL, Self::code)
    }
}

/// Turns messages into sentences of one language.
pub struct Phrasebook {
    /// The chosen language first, and English last.
    bundles: Vec<(Locale, FluentBundle<FluentResource>)>,
    spells_out_ids: bool,
}

impl Phrasebook {
    pub(crate) fn without_plugins(locale: &Locale) -> Self {
        let bundles = locale.with_fallbacks().into_iter().map(|locale| {
            let mut bundle = FluentBundle::new(locale.code().parse().into_iter().collect());
            // The fonts have no glyphs for the marks that isolate right-to-left text.
            bundle.set_use_isolating(false);
            (locale, bundle)
        });
        let mut phrasebook = Self { bundles: bundles.collect(), spells_out_ids: false };
        for &language in Language::ALL {
            phrasebook.add(language, language.rules_texts());
        }
        phrasebook
    }

    /// Adds the messages of a Fluent file. Any that do not parse are left out.
    pub fn add(&mut self, language: Language, source: &str) {
        self.add_in(&language.into(), source);
    }

    /// As [`Self::add`], for any language. A message replaces an earlier one with its id.
    pub fn add_in(&mut self, locale: &Locale, source: &str) {
        for (_, bundle) in self.bundles.iter_mut().filter(|(spoken, _)| spoken == locale) {
            bundle.add_resource_overriding(FluentResource::try_new(source.into()).unwrap_or_else(|(sound, _)| sound));
        }
    }

    /// Has a message that no file has show as words: `item-trench-gun` as "Trench gun".
    pub fn spell_out_ids(&mut self, spells_out_ids: bool) {
        self.spells_out_ids = spells_out_ids;
    }

    /// A message as a sentence, if any file has it.
    pub fn find(&self, message: &Message) -> Option<String> {
        let mut found = self.bundles.iter().filter_map(|(_, bundle)| self.format(bundle, message));
        let first = found.next()?;
        // A translation may quote a message or an argument that there is not.
        Some(if first.1 { first } else { found.find(|(_, sound)| *sound).unwrap_or(first) }.0)
    }

    /// Whether the chosen language itself has a message, and is given every argument that it needs.
    pub fn can_say(&self, message: &Message) -> bool {
        self.format(&self.bundles[0].1, message).is_some_and(|(_, sound)| sound)
    }

    /// A message as a sentence. One that no file has shows as its id, unless [`Self::spell_out_ids`] was asked.
    pub fn say(&self, message: impl Into<Message>) -> String {
        let message = message.into();
        let found = self.find(&message);
        if !self.spells_out_ids {
            return found.unwrap_or_else(|| message.id().into());
        }
        found.filter(|sentence| !sentence.trim().is_empty()).unwrap_or_else(|| spelt_out(message.id()))
    }

    /// A level's text: the message of that id if there is one, and otherwise the text itself.
    pub fn say_or_quote(&self, text: &str) -> String {
        self.find(&Message::new(text)).filter(|_| text.contains('-')).unwrap_or_else(|| text.into())
    }

    fn format(&self, bundle: &FluentBundle<FluentResource>, message: &Message) -> Option<(String, bool)> {
        let pattern =
            bundle.get_message(message.id()).or_else(|| bundle.get_message(message.fallback.as_deref()?))?.value()?;
        let mut arguments = FluentArgs::new();
        for (name, argument) in &message.arguments {
            match argument {
                Argument::Number(number) => arguments.set(&**name, *number),
                Argument::Words(words) => arguments.set(&**name, words.as_str()),
                Argument::Message(inner) => arguments.set(&**name, self.say(inner.clone())),
            }
        }
        let mut errors = Vec::new();
        let sentence = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        Some((sentence, errors.is_empty()))
    }
}

/// An id as words. Its first part says only what kind of message it is.
fn spelt_out(id: &str) -> String {
    let name = id.split_once('-').map_or(id, |(_, name)| name.strip_suffix("-help").unwrap_or(name));
    let mut letters = name.chars().map(|letter| if matches!(letter, '-' | '_') { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
