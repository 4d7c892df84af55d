//! Names, messages for players, and the reading of typed files.

mod input;
mod message;
mod name;
mod phrasebook;

pub(crate) use input::explain;
pub use input::{InputError, MAX_TYPED_FILE_BYTES, decode_typed_file, parse_toml, read_typed_file};
pub use message::Message;
pub use name::{Name, UnknownName};
pub use phrasebook::{Language, Phrasebook};
