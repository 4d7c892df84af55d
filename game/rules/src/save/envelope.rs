//! The header round a save's contents. It is the same in every format version.

use super::SaveError;
use crate::format::VERSION;

/// The largest save that the game reads or writes.
pub const MAX_SAVE_BYTES: u64 = 64 << 20;

/// The first byte is no text in UTF-8, so no typed file begins like a save.
pub(super) const MAGIC: &[u8; 8] = b"\x89BOCAGE\n";

pub(super) fn seal(payload: &[u8]) -> Result<Vec<u8>, SaveError> {
    let fields = [VERSION, payload.len() as u32, checksum(VERSION, payload)].map(u32::to_le_bytes);
    let bytes = [MAGIC, fields.as_flattened(), payload].concat();
    if bytes.len() as u64 > MAX_SAVE_BYTES { Err(SaveError::Oversized) } else { Ok(bytes) }
}

/// The format version and the contents of a save that is whole.
pub(super) fn open(bytes: &[u8]) -> Result<(u32, &[u8]), SaveError> {
    if bytes.len() as u64 > MAX_SAVE_BYTES {
        return Err(SaveError::Oversized);
    }
    let Some(mut rest) = bytes.strip_prefix(MAGIC) else {
        return Err(if MAGIC.starts_with(bytes) { SaveError::Truncated } else { SaveError::Foreign });
    };
    let mut field = || {
        let (field, after) = rest.split_first_chunk().ok_or(SaveError::Truncated)?;
        rest = after;
        Ok::<_, SaveError>(u32::from_le_bytes(*field))
    };
    let (version, length, expected) = (field()?, field()? as usize, field()?);
    if version > VERSION {
        Err(SaveError::Newer(version))
    } else if rest.len() < length {
        Err(SaveError::Truncated)
    } else if version == 0 || rest.len() > length || checksum(version, rest) != expected {
        Err(SaveError::Damaged)
    } else {
        Ok((version, rest))
    }
}

fn checksum(version: u32, payload: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&version.to_le_bytes());
    hasher.update(payload);
    hasher.finalize()
}
