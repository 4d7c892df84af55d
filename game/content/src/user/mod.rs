//! What the user keeps: settings, records, saves and logs. All of it goes through one [`Storage`].

mod files;
mod records;
mod salvage;
pub mod settings;
mod toml_file;

pub use bocage_rules::Storage;
pub use files::UserFiles;
pub use records::{Records, Win};
