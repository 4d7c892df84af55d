//! Names, messages for players, and the reading of typed files.

mod fluent_file;
mod input;
mod locale;
mod message;
mod name;
mod phrasebook;
mod printable;
mod typography;
mod unknown;

pub use fluent_file::review_fluent;
pub(crate) use input::explain_in_table;
pub use input::{InputError, MAX_TYPED_FILE_BYTES, decode_typed_file, parse_toml, read_typed_file};
pub use locale::{Locale, LocaleError};
pub use message::Message;
pub use name::Name;
pub use phrasebook::{Language, Phrasebook};
pub use printable::printable;
pub(crate) use typography::lookalike;
pub use unknown::UnknownName;
