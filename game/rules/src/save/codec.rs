//! The only module that knows of bincode.

use super::SaveError;
use crate::format::in_format;
use bincode::{config, enc::write::SizeWriter, error::DecodeError};
use serde::{Serialize, de::DeserializeOwned};

/// The cap on a save's contents with every number at its full width.
pub(super) const MAX_DECODED_BYTES: usize = 192 << 20;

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
    let config = config::standard().with_limit::<MAX_DECODED_BYTES>();
    match in_format(version, || bincode::serde::decode_from_slice(bytes, config)) {
        Ok((value, _)) => Ok(value),
        Err(DecodeError::LimitExceeded) => Err(SaveError::Oversized),
        Err(_) => Err(SaveError::Unsound("its contents cannot be decoded".into())),
    }
}

/// Whether two values are the same in all that format `version` stores.
pub(super) fn alike<T: Serialize>(version: u32, a: &T, b: &T) -> bool {
    let bytes = |value| in_format(version, || bincode::serde::encode_to_vec(value, config::standard()).ok());
    bytes(a).is_some_and(|a| Some(a) == bytes(b))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::{Since, VERSION};
    use serde::Deserialize;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Soldier {
        health: u32,
        #[serde(with = "Since::<2>")]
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
    fn a_field_added_later_is_not_compared_in_an_older_format() {
        let [calm, shaken, hurt] =
            [(70, 0), (70, 5), (60, 0)].map(|(health, morale)| Soldier { health, morale, ap: 2 });
        assert_eq!([alike(1, &calm, &shaken), alike(2, &calm, &shaken), alike(1, &calm, &hurt)], [true, false, false]);
    }

    #[test]
    fn a_length_beyond_the_cap_is_refused_before_it_is_allocated() {
        let length = encode(&(MAX_DECODED_BYTES as u64 + 1)).unwrap();
        assert!(matches!(decode::<String>(VERSION, &length), Err(SaveError::Oversized)));
    }
}
