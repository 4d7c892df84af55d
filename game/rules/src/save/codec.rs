//! The only module that knows of bincode.

use super::SaveError;
use bincode::{config, enc::write::SizeWriter, error::DecodeError};
use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};
use std::cell::Cell;

/// The format that this game writes. Raise it with any change to a stored type.
pub(super) const VERSION: u32 = 1;

/// The cap on a save's contents with every number at its full width.
pub(super) const MAX_DECODED_BYTES: usize = 192 << 20;

thread_local! {
    /// Serde gives a field no context, so this tells [`since`] the format being read.
    static READING: Cell<u32> = const { Cell::new(VERSION) };
}

pub(super) fn encode(value: &impl Serialize) -> Result<Vec<u8>, SaveError> {
    let unsound = |error: bincode::error::EncodeError| SaveError::Unsound(error.to_string());
    // Measured first, so that nothing is written that could not be read back.
    let mut decoded = SizeWriter::default();
    bincode::serde::encode_into_writer(value, &mut decoded, config::standard().with_fixed_int_encoding())
        .map_err(unsound)?;
    if decoded.bytes_written > MAX_DECODED_BYTES {
        return Err(SaveError::Oversized);
    }
    bincode::serde::encode_to_vec(value, config::standard()).map_err(unsound)
}

/// Decodes a value from the start of `bytes`, which are in format `version`.
pub(super) fn decode<T: DeserializeOwned>(version: u32, bytes: &[u8]) -> Result<T, SaveError> {
    READING.set(version);
    match bincode::serde::decode_from_slice(bytes, config::standard().with_limit::<MAX_DECODED_BYTES>()) {
        Ok((value, _)) => Ok(value),
        Err(DecodeError::LimitExceeded) => Err(SaveError::Oversized),
        Err(_) => Err(SaveError::Unsound("its contents cannot be decoded".into())),
    }
}

/// Reads a field that was added in format `ADDED`. An older save has no bytes for it, and gives its default.
#[cfg_attr(not(test), expect(dead_code, reason = "no field is newer than format 1"))]
pub(crate) fn since<'de, const ADDED: u32, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    deserializer: D,
) -> Result<T, D::Error> {
    if READING.get() < ADDED { Ok(T::default()) } else { T::deserialize(deserializer) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Soldier {
        health: u32,
        #[serde(deserialize_with = "since::<2, _, _>")]
        morale: u32,
        ap: u32,
    }

    #[test]
    fn a_field_added_later_takes_its_default_from_an_older_save() {
        let old = encode(&[(70u32, 2u32), (10, 1)]).unwrap();
        let squad = [Soldier { health: 70, morale: 0, ap: 2 }, Soldier { health: 10, morale: 0, ap: 1 }];
        assert_eq!(decode::<[Soldier; 2]>(1, &old).unwrap(), squad);

        let new = Soldier { health: 70, morale: 5, ap: 2 };
        assert_eq!(decode::<Soldier>(2, &encode(&new).unwrap()).unwrap(), new);
    }

    #[test]
    fn a_length_beyond_the_cap_is_refused_before_it_is_allocated() {
        let length = encode(&(MAX_DECODED_BYTES as u64 + 1)).unwrap();
        assert!(matches!(decode::<String>(VERSION, &length), Err(SaveError::Oversized)));
    }
}
