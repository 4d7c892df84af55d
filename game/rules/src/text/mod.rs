//! Names, messages for players, and the reading of typed files.

mod input;
mod message;
mod name;
mod phrasebook;
mod printable;
mod typography;
mod unknown;

pub(crate) use input::explain_in_table;
pub use input::{InputError, MAX_TYPED_FILE_BYTES, decode_typed_file, parse_toml, read_typed_file};
pub use message::Message;
pub use name::Name;
pub use phrasebook::{Language, Phrasebook};
pub use printable::printable;
pub(crate) use typography::lookalike;
pub use unknown::UnknownName;
