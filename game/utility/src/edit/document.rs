use std::{
    io::Write,
    path::{Path, PathBuf},
};

use super::{AnyKeys, Draft};
use crate::{Brain, Error, ErrorKind, file};

/// A brain file that is open in an editor, with its history.
#[derive(Debug)]
pub struct Document {
    path: PathBuf,
    disk: OnDisk,
    text: String,
    draft: Result<Draft, Error>,
    past: Vec<String>,
    future: Vec<String>,
}

/// The file as it was when last read or written.
#[derive(Debug)]
struct OnDisk {
    bytes: Vec<u8>,
    /// With no byte-order mark, and plain line ends.
    text: String,
}

impl OnDisk {
    fn read(path: &Path) -> Result<Self, Error> {
        let bytes = file::read_bytes(path)?;
        Ok(Self { text: file::decode(bytes.clone())?.trim_start_matches('\u{feff}').replace("\r\n", "\n"), bytes })
    }

    /// Other text, in this file's encoding and with its line ends.
    fn encode(&self, text: &str) -> Vec<u8> {
        if text == self.text {
            return self.bytes.clone();
        }
        let original = file::decode(self.bytes.clone()).unwrap_or_default();
        let mark = if original.starts_with('\u{feff}') { "\u{feff}" } else { "" };
        let text = format!("{mark}{text}").replace('\n', if original.contains("\r\n") { "\r\n" } else { "\n" });
        match self.bytes[..] {
            [0xff, 0xfe, ..] => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            [0xfe, 0xff, ..] => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => text.into_bytes(),
        }
    }
}

impl Document {
    /// Opens any text file; [`draft`](Self::draft) says if it is not TOML.
    pub fn open(path: impl Into<PathBuf>) -> Result<Self, Error> {
        let path = path.into();
        let disk = OnDisk::read(&path)?;
        Ok(Self { path, text: disk.text.clone(), draft: disk.text.parse(), disk, past: Vec::new(), future: Vec::new() })
    }

    /// Its file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Follows a file that has been renamed, keeping its history and unsaved changes.
    pub fn follow(&mut self, path: PathBuf) {
        self.path = path;
    }

    /// Its text as edited.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its parts.
    pub fn draft(&self) -> Result<&Draft, &Error> {
        self.draft.as_ref()
    }

    /// Makes one step of history. A change that would leave a readable brain unreadable is refused,
    /// and changes nothing; one that only leaves a name dangling is allowed.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Draft) -> Result<T, Error>) -> Result<T, Error> {
        let mut draft = self.draft.clone()?;
        let result = change(&mut draft)?;
        let text = draft.to_string();
        let fault = |text| Brain::<AnyKeys, AnyKeys>::parse_draft(text).err();
        if let Some(fault) = fault(&text).filter(|_| fault(&self.text).is_none()) {
            return Err(fault.kind().clone().into());
        }
        self.step_to(text);
        Ok(result)
    }

    /// How many steps can be undone.
    pub fn steps(&self) -> usize {
        self.past.len()
    }

    /// Makes one step of all those since there were `steps`, such as the many of a drag.
    pub fn merge_since(&mut self, steps: usize) {
        self.past.truncate(steps + 1);
    }

    /// Whether a step has been undone and can be made again.
    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Takes back the last step, if any.
    pub fn undo(&mut self) {
        let left = self.past.pop().map(|text| self.show(text));
        self.future.extend(left);
    }

    /// Makes the last undone step again, if any.
    pub fn redo(&mut self) {
        let left = self.future.pop().map(|text| self.show(text));
        self.past.extend(left);
    }

    /// Whether it differs from what was last read or saved.
    pub fn is_unsaved(&self) -> bool {
        self.text != self.disk.text
    }

    /// Whether the file now holds something other than what was last read or saved.
    pub fn is_changed_outside(&self) -> bool {
        self.path.exists() && !file::read_bytes(&self.path).is_ok_and(|bytes| bytes == self.disk.bytes)
    }

    /// Reads the file again, as a step that can be undone.
    pub fn reload(&mut self) -> Result<(), Error> {
        self.disk = OnDisk::read(&self.path)?;
        self.step_to(self.disk.text.clone());
        Ok(())
    }

    /// Saves, unless that would lose a change [made outside](ErrorKind::ChangedOutside).
    pub fn save(&mut self) -> Result<(), Error> {
        if self.is_changed_outside() { Err(ErrorKind::ChangedOutside.into()) } else { self.overwrite() }
    }

    /// Saves, whatever the file holds.
    pub fn overwrite(&mut self) -> Result<(), Error> {
        let bytes = self.disk.encode(&self.text);
        write_atomically(&self.path, &bytes)?;
        self.disk = OnDisk { bytes, text: self.text.clone() };
        Ok(())
    }

    fn step_to(&mut self, text: String) {
        if text != self.text {
            let left = self.show(text);
            self.past.push(left);
            self.future.clear();
        }
    }

    fn show(&mut self, text: String) -> String {
        self.draft = text.parse();
        std::mem::replace(&mut self.text, text)
    }
}

pub(super) fn unwritable(error: std::io::Error) -> Error {
    ErrorKind::Unwritable(error.to_string()).into()
}

pub(super) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    // The new file would take the place of a link, even one to nothing yet, and asks no leave of the old file.
    let linked = |path: &PathBuf| Some(path.parent()?.join(path.read_link().ok()?));
    let path = std::iter::successors(Some(path.to_owned()), linked).take(40).last().unwrap_or_default();
    if path.symlink_metadata().is_ok_and(|old| !old.is_file() || old.permissions().readonly()) {
        return Err(ErrorKind::Unwritable("it is read-only, or not a file".into()).into());
    }
    let mut file = atomic_write_file::AtomicWriteFile::open(path).map_err(unwritable)?;
    file.write_all(bytes).and_then(|()| file.commit()).map_err(unwritable)
}
