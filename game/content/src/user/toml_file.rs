//! Keeps something of the player's between runs, in a TOML file.

use super::salvage::Entries;
use bocage_rules::{MAX_TYPED_FILE_BYTES, Message, Storage, decode_typed_file};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::{io, marker::PhantomData, path::PathBuf, sync::Arc};

/// The version of the format. One that is read is always the present one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Version(u32);

impl Default for Version {
    fn default() -> Self {
        Self(1)
    }
}

/// What a [`TomlFile`] can hold.
pub trait TomlData: Default + Serialize + DeserializeOwned {
    /// The message that says that the file was unreadable.
    const DAMAGED: &str;

    fn check(&self) -> Result<(), String> {
        Ok(())
    }
}

pub struct TomlFile<T> {
    holds: PhantomData<T>,
    storage: Arc<dyn Storage>,
    path: PathBuf,
    /// Set when an unreadable file could not be moved aside, so that it is never written over.
    stuck: bool,
    /// What the file held, if some of that was left out.
    flawed: Option<Vec<u8>>,
}

impl<T: TomlData> TomlFile<T> {
    pub fn new(storage: Arc<dyn Storage>, path: PathBuf) -> Self {
        Self { holds: PhantomData, storage, path, stuck: false, flawed: None }
    }

    /// What it holds and, if the file or an entry of it was unreadable, what to tell the player of it.
    pub fn load(&mut self) -> (T, Option<Message>) {
        let cause = match self.read() {
            Ok((held, left_out)) => {
                let message = Message::new("notice-entries-left-out").words("file", self.path.display());
                return (held, (!left_out.is_empty()).then(|| message.words("cause", left_out.join("; "))));
            }
            Err(cause) => cause,
        };
        let aside = self.place_aside().filter(|place| self.storage.rename(&self.path, place).is_ok());
        self.stuck = aside.is_none();
        let message = Message::new(T::DAMAGED).words("cause", cause);
        (T::default(), Some(message.words("file", aside.as_ref().unwrap_or(&self.path).display())))
    }

    /// What it holds, so far as that can be read. Nothing is said or moved.
    pub fn peek(mut self) -> T {
        self.read().map(|(held, _)| held).unwrap_or_default()
    }

    pub fn store(&self, held: &T) -> io::Result<()> {
        if self.stuck {
            return Err(io::Error::other(format!("{} is unreadable, and is left as it is", self.path.display())));
        }
        self.path.parent().map_or(Ok(()), |folder| self.storage.make_folder(folder))?;
        let text = toml::to_string(held).map_err(io::Error::other)?;
        // Entries that were left out stay in the file, to be mended, until it has to be written.
        let flawed = self.flawed.as_deref().filter(|flawed| self.bytes().is_ok_and(|now| now == *flawed));
        match flawed.and_then(|flawed| Some((self.place_aside()?, flawed))) {
            Some((aside, flawed)) => self.storage.write(&[(&aside, flawed), (&self.path, text.as_bytes())]),
            None => self.storage.write(&[(&self.path, text.as_bytes())]),
        }
    }

    /// Takes the contents of a file from elsewhere, if they are sound. What it held is kept beside it.
    pub fn import(&self, bytes: &[u8]) -> Result<(), String> {
        let (_, left_out) = Self::parse(bytes)?;
        if !left_out.is_empty() {
            return Err(left_out.join("; "));
        }
        let (old, aside) = (self.bytes().ok(), self.path.with_extension("old.toml"));
        let files = Vec::from_iter(old.iter().map(|old| (&*aside, &**old)).chain([(&*self.path, bytes)]));
        self.storage.write(&files).map_err(|error| error.to_string())
    }

    fn place_aside(&self) -> Option<PathBuf> {
        let mut places = (1..).map(|number| self.path.with_extension(format!("damaged-{number}.toml")));
        places.find(|place| !self.storage.exists(place))
    }

    fn bytes(&self) -> io::Result<Vec<u8>> {
        self.storage.read(&self.path, MAX_TYPED_FILE_BYTES + 1)
    }

    /// What it holds, and why each entry that is left out is.
    fn read(&mut self) -> Result<(T, Vec<String>), String> {
        if !self.storage.exists(&self.path) {
            return Ok(Default::default());
        }
        let bytes = self.bytes().map_err(|error| error.to_string())?;
        let (held, left_out) = Self::parse(&bytes)?;
        self.flawed = (!left_out.is_empty()).then_some(bytes);
        Ok((held, left_out))
    }

    fn parse(bytes: &[u8]) -> Result<(T, Vec<String>), String> {
        // Every key and value is a name whose letter case means nothing.
        let entries = Entries::parse(&decode_typed_file(bytes).map_err(|error| error.to_string())?.to_lowercase())?;
        let Version(present) = Version::default();
        if let Some(version) = entries.version().filter(|version| *version != i64::from(present)) {
            return Err(format!("it is of format version {version}, and this game reads version {present}"));
        }
        entries.sound(T::check)
    }
}

/// Stores a value as the name that it prints as.
pub mod by_name {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};
    use std::{fmt::Display, str::FromStr};

    pub fn serialize<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
