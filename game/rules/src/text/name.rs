use serde::{Deserialize, Deserializer, Serialize};
use smol_str::{SmolStr, StrExt};
use std::{borrow::Borrow, fmt, ops::Deref};

/// A stable id, such as an action's or a class's. It is kept trimmed and in lower case.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Name(SmolStr);

impl From<&str> for Name {
    fn from(text: &str) -> Self {
        let tidy = text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
        Self(if tidy { text.into() } else { text.trim().to_lowercase_smolstr() })
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(SmolStr::deserialize(deserializer)?.as_str().into())
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for Name {
    fn borrow(&self) -> &str {
        self
    }
}

impl PartialEq<str> for Name {
    fn eq(&self, other: &str) -> bool {
        self.0 == other
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A name that matches nothing, with the nearest that would have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {what} `{name}`{hint}")]
pub struct UnknownName {
    what: &'static str,
    name: String,
    hint: String,
}

impl UnknownName {
    /// Reports that `name` is not among the `known` names of some kind of thing.
    pub fn new<'a>(what: &'static str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        // Cut short, so that a huge name is neither slow to compare nor echoed whole.
        let name: String = name.chars().take(64).collect();
        let nearest = known.into_iter().min_by_key(|known| strsim::damerau_levenshtein(&name, known));
        let hint = nearest.map(|nearest| format!("; the nearest is `{nearest}`")).unwrap_or_default();
        Self { what, name, hint }
    }

    /// Picks from values that each have an id, whatever the letter case.
    pub fn among<T: Copy>(what: &'static str, name: &str, all: &[T], id: fn(T) -> &'static str) -> Result<T, Self> {
        Self::choose(what, name, &all.iter().map(|value| (id(*value), *value)).collect::<Vec<_>>())
    }

    /// Picks from named values, whatever the letter case.
    pub fn choose<T: Copy>(what: &'static str, name: &str, choices: &[(&str, T)]) -> Result<T, Self> {
        let name = Name::from(name);
        let found = choices.iter().find(|(known, _)| name == **known).map(|(_, value)| *value);
        found.ok_or_else(|| Self::new(what, &name, choices.iter().map(|(known, _)| *known)))
    }
}
