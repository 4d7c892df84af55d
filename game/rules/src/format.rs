//! The version of the save format, for the types that are stored. `docs/saves.md` says how to change one.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::cell::Cell;

/// The format that this game writes. Raise it with any change to a stored type.
pub(crate) const VERSION: u32 = 2;

thread_local! {
    /// Serde gives a field no context, so this tells it the format in use.
    static IN_USE: Cell<u32> = const { Cell::new(VERSION) };
}

/// Does some reading or writing in an older format.
pub(crate) fn in_format<T>(version: u32, work: impl FnOnce() -> T) -> T {
    let before = IN_USE.replace(version);
    let result = work();
    IN_USE.set(before);
    result
}

/// For `#[serde(with = "Since::<2>")]` on a field that was added in that format. An older save has no
/// bytes for it, and gives its default.
pub(crate) struct Since<const ADDED: u32>;

impl<const ADDED: u32> Since<ADDED> {
    pub fn deserialize<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(from: D) -> Result<T, D::Error> {
        if IN_USE.get() < ADDED { Ok(T::default()) } else { T::deserialize(from) }
    }

    pub fn serialize<S: Serializer>(value: &impl Serialize, to: S) -> Result<S::Ok, S::Error> {
        if IN_USE.get() < ADDED { to.serialize_unit() } else { value.serialize(to) }
    }
}
