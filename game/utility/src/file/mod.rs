//! Reading brain files.

mod brain;
mod game_keys;
mod parts;
mod table;

use std::{fs::File, io::Read, path::Path, str::FromStr};

use serde::de::DeserializeOwned;

use crate::{Brain, Curve, Error, ErrorKind};

/// The newest `version` of brain file that this crate reads.
pub const FORMAT_VERSION: u64 = 1;

const MAX_BYTES: usize = 16 << 20;

impl<B: DeserializeOwned, O: DeserializeOwned> Brain<B, O> {
    /// Reads a brain file in UTF-8, or in UTF-16 with a byte-order mark.
    /// The caller adds the path to any error message.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        read_text(path)?.parse()
    }

    /// Reads a brain that is being edited. A reference to a missing shared consideration is left
    /// out and returned as a warning (the first 100 are), where [`str::parse`] would fail.
    pub fn parse_draft(text: &str) -> Result<(Self, Vec<Error>), Error> {
        if text.len() > MAX_BYTES {
            return Err(ErrorKind::TooLarge.into());
        }
        brain::read(text.trim_start_matches('\u{feff}'))
    }
}

impl<B: DeserializeOwned, O: DeserializeOwned> FromStr for Brain<B, O> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (brain, warnings) = Self::parse_draft(text)?;
        warnings.into_iter().next().map_or(Ok(brain), Err)
    }
}

/// Reads a curve as a brain file writes it: a name in quotes, or a table.
impl FromStr for Curve {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let node = toml::de::DeValue::parse(text).map_err(|error| ErrorKind::Syntax(error.message().into()))?;
        parts::curve(table::Value::new("curve", &node, &table::Lines::of(text)))
    }
}

/// The text of a brain file in UTF-8, or in UTF-16 with a byte-order mark.
pub fn read_text(path: impl AsRef<Path>) -> Result<String, Error> {
    decode(read_bytes(path.as_ref())?)
}

pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| ErrorKind::Unreadable(error.to_string()))?;
    Ok(bytes)
}

pub(crate) fn decode(bytes: Vec<u8>) -> Result<String, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(ErrorKind::TooLarge.into());
    }
    let not_text = || ErrorKind::Unreadable("this is not Unicode text; save it as UTF-8".into());
    let to_unit = match bytes[..] {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => {
            return String::from_utf8(bytes).map_err(|error| {
                let sound = &error.as_bytes()[..error.utf8_error().valid_up_to()];
                Error::at(sound.split(|&byte| byte == b'\n').count(), not_text())
            });
        }
    };
    let (pairs, []) = bytes.as_chunks() else {
        return Err(not_text().into());
    };
    char::decode_utf16(pairs.iter().copied().map(to_unit)).collect::<Result<_, _>>().map_err(|_| not_text().into())
}
