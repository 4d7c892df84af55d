//! Names, messages for players, and the reading of typed files.

mod input;
mod message;
mod name;
mod phrasebook;

pub(crate) use input::parse_toml;
pub use input::{InputError, MAX_TYPED_FILE_BYTES, read_typed_file};
pub use message::Message;
pub use name::{Name, UnknownName};
pub use phrasebook::{Language, Phrasebook};
