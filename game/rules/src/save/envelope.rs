//! The header round a save's contents. It is the same in every format version.

use super::{SaveError, codec};
use crate::format::VERSION;
use serde::{Serialize, de::DeserializeOwned};

/// The largest save that the game reads or writes.
pub const MAX_SAVE_BYTES: u64 = 64 << 20;

/// The first byte is no text in UTF-8, so no typed file begins like a save.
pub(super) const MAGIC: &[u8; 8] = b"\x89BOCAGE\n";

pub(super) const BATTLE: Envelope = Envelope { magic: MAGIC, version: VERSION };

/// One kind of save. It is for the game's own crates, and is not promised to other programs.
#[doc(hidden)]
pub struct Envelope {
    pub magic: &'static [u8; 8],
    /// The format that is written, and the newest that is read.
    pub version: u32,
}

impl Envelope {
    pub fn pack(&self, value: &impl Serialize) -> Result<Vec<u8>, SaveError> {
        let payload = &codec::encode(value)?[..];
        let fields = [self.version, payload.len() as u32, checksum(self.version, payload)].map(u32::to_le_bytes);
        let bytes = [self.magic, fields.as_flattened(), payload].concat();
        if bytes.len() as u64 > MAX_SAVE_BYTES { Err(SaveError::Oversized) } else { Ok(bytes) }
    }

    /// For a kind of save that has had only one format.
    pub fn unpack<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T, SaveError> {
        codec::decode(VERSION, self.open(bytes)?.1)
    }

    /// The format version and the contents of a save that is whole.
    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<(u32, &'a [u8]), SaveError> {
        if bytes.len() as u64 > MAX_SAVE_BYTES {
            return Err(SaveError::Oversized);
        }
        let Some(mut rest) = bytes.strip_prefix(self.magic) else {
            return Err(if self.magic.starts_with(bytes) { SaveError::Truncated } else { SaveError::Foreign });
        };
        let mut field = || {
            let (field, after) = rest.split_first_chunk().ok_or(SaveError::Truncated)?;
            rest = after;
            Ok::<_, SaveError>(u32::from_le_bytes(*field))
        };
        let (version, length, expected) = (field()?, field()? as usize, field()?);
        if version > self.version {
            Err(SaveError::Newer(version))
        } else if rest.len() < length {
            Err(SaveError::Truncated)
        } else if version == 0 || rest.len() > length || checksum(version, rest) != expected {
            Err(SaveError::Damaged)
        } else {
            Ok((version, rest))
        }
    }
}

fn checksum(version: u32, payload: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&version.to_le_bytes());
    hasher.update(payload);
    hasher.finalize()
}
