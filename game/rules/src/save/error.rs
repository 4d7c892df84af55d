use super::{MAX_SAVE_BYTES, codec::MAX_DECODED_BYTES};
use crate::{Message, RulebookError, format::VERSION};
use std::io::{self, ErrorKind};

/// Why a save could not be written or read. The caller adds the name of the file or slot.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// The file could not be read.
    #[error("cannot read the save: {0}")]
    Read(io::Error),
    /// The file could not be written or deleted. What was saved before is untouched.
    #[error("cannot write the save: {0}")]
    Write(io::Error),
    /// The file is something other than a save.
    #[error("this is not a Bocage save")]
    Foreign,
    /// The file ends early.
    #[error("the save is truncated")]
    Truncated,
    /// The file does not match its checksum.
    #[error("the save is damaged: it does not match its checksum")]
    Damaged,
    /// The file, or what it decodes to, is too large.
    #[error("the save is over the limit of {} MiB, or {} MiB decoded", MAX_SAVE_BYTES >> 20, MAX_DECODED_BYTES >> 20)]
    Oversized,
    /// A later game wrote it, in this format version.
    #[error("the save is from a newer game: its format version is {0}, and this game reads up to {VERSION}")]
    Newer(u32),
    /// The battle has used a plugin that this game lacks.
    #[error("the save needs the {kind} `{id}`, from a plugin that this game does not have")]
    #[non_exhaustive]
    MissingPlugin {
        /// `action`, `status`, `zone` or `objective`.
        kind: &'static str,
        /// The id that it was registered under.
        id: String,
    },
    /// The rule numbers in it do not suit this game's plugins.
    #[error("the save's rules do not suit this game: {0}")]
    Rules(RulebookError),
    /// The file is whole, but describes no possible battle.
    #[error("the save is damaged: {0}")]
    Unsound(String),
}

impl SaveError {
    /// What to tell the player.
    pub fn message(&self) -> Message {
        match self {
            Self::Read(error) if error.kind() == ErrorKind::NotFound => "save-error-missing".into(),
            Self::Read(error) => Message::new("save-error-read").words("cause", error),
            Self::Write(error) => match error.kind() {
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "save-error-disk-full".into(),
                ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "save-error-read-only".into(),
                _ => Message::new("save-error-write").words("cause", error),
            },
            Self::Foreign => "save-error-foreign".into(),
            Self::Truncated => "save-error-truncated".into(),
            Self::Damaged | Self::Unsound(_) => "save-error-damaged".into(),
            Self::Oversized => Message::new("save-error-oversized").number("limit", (MAX_SAVE_BYTES >> 20) as u32),
            Self::Newer(_) => "save-error-newer".into(),
            Self::MissingPlugin { id, .. } => Message::new("save-error-plugin").words("plugin", id),
            Self::Rules(error) => Message::new("save-error-rules").words("cause", error),
        }
    }
}
