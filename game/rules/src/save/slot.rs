//! What a slot is called, and the file that this gives it.

use std::{
    ffi::{OsStr, OsString},
    path::Path,
};

const EXTENSION: &str = "sav";

/// How many autosaves are kept.
const AUTOSAVES: usize = 3;

/// How a slot comes to be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SlotKind {
    /// By the player, under a name.
    Named,
    /// By the quicksave key.
    Quick,
    /// By the game itself.
    Auto,
}

/// A place for one save among [`Slots`](super::Slots).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    kind: SlotKind,
    name: String,
    pub(super) file: OsString,
}

impl Slot {
    /// The slot with a name. Any text will do, and names that differ at all are different slots.
    pub fn named(name: &str) -> Self {
        // The hint is for people who browse the folder. The hash tells names apart, on any file system.
        let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let hint = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
        Self::new(SlotKind::Named, name, format!("save-{hint:.32}-{:016x}", fnv1a(name)))
    }

    /// The quicksave.
    pub fn quick() -> Self {
        Self::new(SlotKind::Quick, "", "quicksave".into())
    }

    /// How it is written.
    pub fn kind(&self) -> SlotKind {
        self.kind
    }

    /// The name of a named slot; empty for the other kinds.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn autosaves() -> impl Iterator<Item = Self> {
        (1..=AUTOSAVES).map(|number| Self::new(SlotKind::Auto, "", format!("autosave-{number}")))
    }

    pub(super) fn fits(file: &OsStr) -> bool {
        Path::new(file).extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
    }

    /// The slot of a file that was found. One that was renamed or copied in goes by its file's name.
    pub(super) fn of_file(file: &OsStr, stored_name: Option<&str>) -> Self {
        let mut expected = Self::autosaves().chain([Self::quick()]).chain(stored_name.map(Self::named));
        expected.find(|slot| slot.file == file).unwrap_or_else(|| {
            let name = Path::new(file).file_stem().unwrap_or(file).to_string_lossy().into();
            Self { kind: SlotKind::Named, name, file: file.into() }
        })
    }

    fn new(kind: SlotKind, name: &str, stem: String) -> Self {
        Self { kind, name: name.into(), file: format!("{stem}.{EXTENSION}").into() }
    }
}

/// The standard library's hash may change between releases, and file names must not.
fn fnv1a(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}
