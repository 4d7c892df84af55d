use serde::{Deserialize, Deserializer, Serialize};
use smol_str::{SmolStr, StrExt};
use std::{borrow::Borrow, fmt, ops::Deref};
use unicode_normalization::UnicodeNormalization;

/// A stable id, such as an action's or a class's. It is kept trimmed, in lower case, and with its accents composed.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Name(SmolStr);

impl From<&str> for Name {
    fn from(text: &str) -> Self {
        let tidy = text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
        Self(match text.trim() {
            _ if tidy => text.into(),
            text if text.is_ascii() => text.to_ascii_lowercase_smolstr(),
            text => text.to_lowercase_smolstr().nfc().collect(),
        })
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
