//! Keeps something of the player's between runs, in a TOML file.

use bocage_rules::{MAX_TYPED_FILE_BYTES, Message, Storage, decode_typed_file, parse_toml};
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
}

impl<T: TomlData> TomlFile<T> {
    pub fn new(storage: Arc<dyn Storage>, path: PathBuf) -> Self {
        Self { holds: PhantomData, storage, path, stuck: false }
    }

    /// What it holds and, if the file was unreadable, what to tell the player of it.
    pub fn load(&mut self) -> (T, Option<Message>) {
        let cause = match self.read() {
            Ok(held) => return (held, None),
            Err(cause) => cause,
        };
        let mut places = (1..).map(|number| self.path.with_extension(format!("damaged-{number}.toml")));
        let free = places.find(|place| !self.storage.exists(place));
        let aside = free.filter(|place| self.storage.rename(&self.path, place).is_ok());
        self.stuck = aside.is_none();
        let message = Message::new(T::DAMAGED).words("cause", cause);
        (T::default(), Some(message.words("file", aside.as_ref().unwrap_or(&self.path).display())))
    }

    pub fn store(&self, held: &T) -> io::Result<()> {
        if self.stuck {
            return Err(io::Error::other(format!("{} is unreadable, and is left as it is", self.path.display())));
        }
        self.path.parent().map_or(Ok(()), |folder| self.storage.make_folder(folder))?;
        self.storage.write(&[(&self.path, toml::to_string(held).map_err(io::Error::other)?.as_bytes())])
    }

    fn read(&self) -> Result<T, String> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        if !self.storage.exists(&self.path) {
            return Ok(T::default());
        }
        let bytes = self.storage.read(&self.path, MAX_TYPED_FILE_BYTES + 1).map_err(|error| error.to_string())?;
        // Every key and value is a name whose letter case means nothing.
        let text = decode_typed_file(&bytes).map_err(|error| error.to_string())?.to_lowercase();
        let version = parse_toml::<Versioned>(&text).map_err(|error| error.to_string())?.version;
        let Version(present) = Version::default();
        if version != present {
            return Err(format!("it is of format version {version}, and this game reads version {present}"));
        }
        let held: T = parse_toml(&text).map_err(|error| error.to_string())?;
        held.check().map(|()| held)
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
