//! Opening, making and saving brains, and the questions asked before anything is lost.

use super::{Bench, Kind, Outcome, Tab, refusal};
use crate::workshop::is_same_file;
use bocage_utility::{
    ErrorKind,
    edit::{Document, Folder, Place},
    read_text,
};
use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

/// Each but `Exit` is about the open brain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Delete,
    Overwrite,
    Exit,
}

impl Bench {
    /// Each brain's file, and whether it has unsaved changes.
    pub fn brains(&self, kind: Kind) -> impl Iterator<Item = (&Path, bool)> {
        let files = self.listing.iter().filter(move |(listed, _)| *listed == kind).map(|(_, file)| &**file);
        files.map(|file| (file, self.documents.get(file).is_some_and(Document::is_unsaved)))
    }

    /// Each brain's file, and when it was last written.
    pub fn stamps(&self) -> Vec<(PathBuf, Option<SystemTime>)> {
        self.listing.iter().map(|(_, file)| (file.clone(), file.metadata().and_then(|it| it.modified()).ok())).collect()
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &Path> {
        self.documents.values().filter(|document| document.is_unsaved()).map(Document::path)
    }

    /// A brain's text: as edited, if it is open.
    pub fn text_of(&self, file: &Path) -> Result<String, bocage_utility::Error> {
        self.documents.get(file).map_or_else(|| read_text(file), |document| Ok(document.text().into()))
    }

    /// The soldiers' brains that the game knows and this folder lacks, with their files.
    pub fn foreign_brains(&self) -> Vec<(String, PathBuf)> {
        let is_foreign = |name: &String| Kind::Soldier.brains(&self.root).find(name).is_none();
        let names = bocage_ai::brain_names().into_iter().filter(is_foreign);
        names.filter_map(|name| bocage_ai::brain_file(&name).map(|file| (name, file))).collect()
    }

    /// The names and files of the brains that a duel can be against.
    pub fn rivals(&self) -> Vec<(String, PathBuf)> {
        let own = self.brains(Kind::Soldier).map(|(file, _)| (Folder::name_of(file), file.to_owned()));
        own.chain(self.foreign_brains()).collect()
    }

    pub fn copy_foreign(&mut self, name: &str) -> Outcome {
        let file = bocage_ai::brain_file(name).ok_or_else(|| refusal("that brain has gone"))?;
        self.create(Kind::Soldier, &format!("my-{name:.50}"), &read_text(file)?)
    }

    pub fn templates(&self) -> Vec<PathBuf> {
        self.listed_kind().templates(&self.root).files()
    }

    pub(super) fn listed_kind(&self) -> Kind {
        self.listing
            .iter()
            .find(|(_, file)| Some(file) == self.current.as_ref())
            .map_or(Kind::Soldier, |(kind, _)| *kind)
    }

    /// A brain with unsaved changes stays listed even if its file has gone, so that it can be saved again.
    pub(super) fn list_files(&mut self) {
        self.documents.retain(|file, document| document.is_unsaved() || file.exists());
        self.listing.retain(|(_, file)| !file.exists() && self.documents.contains_key(file));
        for kind in Kind::BOTH {
            self.listing.extend(kind.brains(&self.root).files().into_iter().map(|file| (kind, file)));
        }
    }

    /// Takes in what other programs have done to the files, wherever that loses nothing.
    pub fn look_at_disk(&mut self) {
        self.list_files();
        for document in self.documents.values_mut().filter(|it| !it.is_unsaved() && it.is_changed_outside()) {
            let name = Folder::name_of(document.path());
            self.status = Some(document.reload().map(|()| format!("Loaded {name} again: another program changed it.")));
        }
        self.catch_up();
    }

    pub fn ask(&mut self, question: Question) -> Outcome {
        self.question = Some(question);
        Ok(())
    }

    pub fn open(&mut self, file: &Path) -> Outcome {
        if !self.documents.contains_key(file) {
            self.documents.insert(file.into(), Document::open(file)?);
        }
        (self.current, self.place, self.option) = (Some(file.into()), Place::Top, 0);
        Ok(())
    }

    pub fn create(&mut self, kind: Kind, name: &str, text: &str) -> Outcome {
        let file = kind.brains(&self.root).create(name, text)?;
        self.list_files();
        self.view.tab = Tab::Edit;
        self.open(&file)
    }

    pub fn duplicate(&mut self) -> Outcome {
        let document = self.document_mut()?;
        let (name, text) = (format!("{:.50}-copy", Folder::name_of(document.path())), document.text().to_owned());
        let kind = self.listed_kind();
        // A file that was named by hand may have a name that the window would not give.
        self.create(kind, &name, &text).or_else(|_| self.create(kind, "copy", &text))
    }

    pub fn rename(&mut self, name: &str) -> Outcome {
        let old = self.document_mut()?.path().to_owned();
        let new = self.listed_kind().brains(&self.root).rename(&old, name)?;
        if let Some(mut document) = self.documents.remove(&old) {
            document.follow(new.clone());
            self.documents.insert(new.clone(), document);
        }
        self.current = Some(new);
        self.list_files();
        Ok(())
    }

    pub fn delete(&mut self) -> Outcome {
        let file = self.document_mut()?.path().to_owned();
        if file.exists() {
            std::fs::remove_file(&file).map_err(|error| refusal(format_args!("cannot delete the brain: {error}")))?;
        }
        self.documents.remove(&file);
        self.list_files();
        Ok(())
    }

    pub fn save(&mut self) -> Outcome {
        match self.document_mut()?.save() {
            Err(error) if *error.kind() == ErrorKind::ChangedOutside => self.question = Some(Question::Overwrite),
            saved => self.status = Some(Ok(saved.map(|()| "Saved.".into())?)),
        }
        Ok(())
    }

    /// A file that was changed outside is left for the designer to save, and so to be asked about.
    pub(super) fn autosave(&mut self) -> Outcome {
        let is_due = self.view.autosave && self.drag.is_none() && self.question.is_none();
        self.documents.values_mut().filter(|document| is_due && document.is_unsaved()).try_for_each(Document::save)
    }

    /// Stops at the first brain that cannot be saved without a question.
    pub fn save_all_and_exit(&mut self) -> Outcome {
        for file in self.unsaved().map(Path::to_owned).collect::<Vec<_>>() {
            self.open(&file)?;
            self.save()?;
            if self.question.is_some() {
                return Ok(());
            }
        }
        self.may_exit = true;
        Ok(())
    }

    /// Saves those of some files that have unsaved changes.
    pub fn save_files(&mut self, files: &[PathBuf]) -> Outcome {
        let is_asked = |document: &Document| files.iter().any(|file| is_same_file(file, document.path()));
        self.documents.values_mut().filter(|it| it.is_unsaved() && is_asked(it)).try_for_each(|document| {
            let name = Folder::name_of(document.path());
            document.save().map_err(|error| refusal(format_args!("the brain {name} could not be saved: {error}")))
        })
    }

    /// Opens a brain with the text that it had before a crash, as a change that Undo takes back.
    pub fn restore(&mut self, file: &Path, copy: &Path) -> Outcome {
        let text = read_text(copy)?;
        if !file.exists() {
            bocage_content::refresh(file, text.as_bytes()).map_err(refusal)?;
            self.list_files();
        }
        self.open(file)?;
        self.edit(|draft| text.parse().map(|restored| *draft = restored))
    }

    pub fn discard_all_and_exit(&mut self) -> Outcome {
        self.documents.retain(|_, document| !document.is_unsaved());
        self.may_exit = true;
        Ok(())
    }

    pub fn save_template(&mut self, option: usize, name: &str) -> Outcome {
        let template = self.draft().ok_or_else(|| refusal("no brain is open"))?.template(option)?;
        let words = name.replace(|c: char| !c.is_alphanumeric(), " ");
        let file = self.listed_kind().templates(&self.root).create(&format!("{words:.50}"), &template.to_string())?;
        self.status = Some(Ok(format!("Saved the template {}.", Folder::name_of(&file))));
        Ok(())
    }

    pub fn add_template(&mut self, name: &str) -> Outcome {
        let file =
            self.listed_kind().templates(&self.root).find(name).ok_or_else(|| refusal("that template has gone"))?;
        let template =
            read_text(file).and_then(|text| text.trim_start_matches('\u{feff}').replace("\r\n", "\n").parse());
        let template = template.map_err(|error| refusal(format_args!("the template {name}: {error}")))?;
        self.edit_and_show(|draft| draft.add_template(&template))
    }
}
