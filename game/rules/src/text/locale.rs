use super::{Language, Name, printable};
use std::{fmt, str::FromStr};
use unic_langid::LanguageIdentifier;

/// The code of any language, such as `fr` or `pt-br`. A [`Language`] is one of those that the game comes with.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Locale(Name);

/// A text that is not the code of a language.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0:.64}` is not a language's code, such as `en`, `es` or `pt-br`")]
pub struct LocaleError(String);

impl Locale {
    /// Its code, in lower case.
    pub fn code(&self) -> &str {
        &self.0
    }

    /// Where its messages are sought, in order: `pt-br` gives itself, `pt` and English.
    pub(super) fn with_fallbacks(&self) -> Vec<Self> {
        let wider = self.0.rmatch_indices('-').map(|(end, _)| Self(self.0[..end].into()));
        let mut all: Vec<_> = [self.clone()].into_iter().chain(wider).chain([Language::English.into()]).collect();
        all.dedup();
        all
    }
}

impl From<Language> for Locale {
    fn from(language: Language) -> Self {
        Self(language.code().into())
    }
}

impl fmt::Display for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl FromStr for Locale {
    type Err = LocaleError;

    fn from_str(code: &str) -> Result<Self, LocaleError> {
        // The standard also allows a longer first part, which would let `french` pass for a code.
        let parsed = code.trim().parse::<LanguageIdentifier>().ok().filter(|id| id.language.as_str().len() <= 3);
        parsed.map(|id| Self(id.to_string().as_str().into())).ok_or_else(|| LocaleError(printable(code).into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_is_typed_and_a_word_is_not_one() {
        let read = |code: &str| code.parse::<Locale>().ok().map(|locale| locale.to_string());
        assert_eq!(["FR", " pt_BR "].map(read), [Some("fr".into()), Some("pt-br".into())]);
        assert_eq!(["french", "", "../fr", "español", "f"].map(read), [const { None }; 5]);
    }
}
