use super::{Message, UnknownName, message::Argument};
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
    /// The chosen language first, then English.
    bundles: [(Language, FluentBundle<FluentResource>); 2],
}

impl Phrasebook {
    pub(crate) fn without_plugins(language: Language) -> Self {
        let bundles = [language, Language::English].map(|language| {
            let mut bundle = FluentBundle::new(language.code().parse().into_iter().collect());
            // The fonts have no glyphs for the marks that isolate right-to-left text.
            bundle.set_use_isolating(false);
            (language, bundle)
        });
        let mut phrasebook = Self { bundles };
        for &language in Language::ALL {
            phrasebook.add(language, language.rules_texts());
        }
        phrasebook
    }

    /// Adds the messages of a Fluent file. Any that do not parse are left out.
    pub fn add(&mut self, language: Language, source: &str) {
        for (_, bundle) in self.bundles.iter_mut().filter(|(spoken, _)| *spoken == language) {
            bundle.add_resource_overriding(FluentResource::try_new(source.into()).unwrap_or_else(|(sound, _)| sound));
        }
    }

    /// Whether the chosen language itself has a message, and is given every argument that it needs.
    pub fn can_say(&self, message: &Message) -> bool {
        self.format(&self.bundles[0].1, message).is_some_and(|(_, sound)| sound)
    }

    /// A message as a sentence. One that no file has shows as its id.
    pub fn say(&self, message: impl Into<Message>) -> String {
        let message = message.into();
        self.find(&message).unwrap_or_else(|| message.id().into())
    }

    /// A level's text: the message of that id if there is one, and otherwise the text itself.
    pub fn say_or_quote(&self, text: &str) -> String {
        self.find(&Message::new(text)).filter(|_| text.contains('-')).unwrap_or_else(|| text.into())
    }

    fn find(&self, message: &Message) -> Option<String> {
        self.bundles.iter().find_map(|(_, bundle)| self.format(bundle, message)).map(|(sentence, _)| sentence)
    }

    fn format(&self, bundle: &FluentBundle<FluentResource>, message: &Message) -> Option<(String, bool)> {
        let pattern = bundle.get_message(message.id())?.value()?;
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
