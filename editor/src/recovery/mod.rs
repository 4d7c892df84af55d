//! Brings back the last level on start, and unsaved work after a crash.

mod autosave;
mod copies;
mod offer;
#[cfg(test)]
mod tests;

use crate::{brains, levels, workshop::Workshop};
use autosave::Autosave;
use copies::Copies;
use fyrox::{core::log::Log, engine::ApplicationLoopController, gui::message::UiMessage};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin};
use offer::{Answer, Offer};
use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

/// The file, in the folder of copies, that names the last level.
const LAST_LEVEL: &str = "last-level";

/// Added after the level tools and the brain window, whose work it keeps.
pub struct Recovery {
    folder: PathBuf,
    autosave: Autosave,
    /// The level that the command line names.
    asked: Option<PathBuf>,
    offer: Option<(Offer, Vec<Copies>)>,
    /// The restored scenes that are about to get tabs.
    restored: BTreeSet<PathBuf>,
    last_level: Option<PathBuf>,
    /// They wait until the tabs are open, which clears the Mission panel's line.
    complaints: Vec<String>,
}

impl Recovery {
    pub fn new(workshop: &Workshop, asked: Option<PathBuf>) -> Self {
        let copies = Copies::new(&workshop.recovery);
        copies.finish_on_panic();
        Self {
            folder: workshop.recovery.clone(),
            autosave: Autosave::new(copies, &workshop.levels),
            asked,
            offer: None,
            restored: BTreeSet::new(),
            last_level: None,
            complaints: Vec::new(),
        }
    }

    /// The last level is forgotten until it has opened, so that one which cannot be opened is tried only once.
    fn open_first_level(&mut self, editor: &Editor) {
        let note = self.folder.join(LAST_LEVEL);
        let last = fs::read_to_string(&note).ok().map(PathBuf::from).filter(|level| level.is_file());
        fs::remove_file(note).ok();
        self.asked.take().or(last).into_iter().for_each(|level| editor.message_sender.send(Message::LoadScene(level)));
    }

    fn remember_level(&mut self, editor: &Editor) {
        let level = levels::open_level(editor).and(editor.scenes.current_scene_entry_ref().path.as_ref());
        if let Some(level) = level.filter(|level| self.last_level.as_ref() != Some(*level)) {
            Log::verify(bocage_content::refresh(&self.folder.join(LAST_LEVEL), level.as_os_str().as_encoded_bytes()));
            self.last_level = Some(level.clone());
        }
    }

    /// A copy that cannot be restored stays where it is.
    fn restore(&mut self, run: &mut Copies, file: &Path, editor: &mut Editor) -> Result<(), String> {
        let copy = run.path_of(file);
        if bocage_content::has_extension(file, "toml") {
            brains::restore(editor, file, &copy)?;
        } else {
            levels::restore(editor, file, &copy)?;
            self.restored.insert(file.into());
        }
        self.autosave.copies.adopt(run, file).map_err(|error| error.to_string())
    }

    fn note(&mut self, autosaved: Result<(), String>) {
        self.complaints.extend(autosaved.err().map(|cause| format!("No copy of your unsaved work was kept: {cause}")));
    }
}

impl EditorPlugin for Recovery {
    fn on_start(&mut self, editor: &mut Editor) {
        let runs = Copies::abandoned(&self.folder);
        if runs.is_empty() {
            self.open_first_level(editor);
        } else {
            self.offer = Some((Offer::open(editor.engine.user_interfaces.first_mut(), &runs), runs));
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first();
        let Some(answer) = self.offer.as_ref().and_then(|(offer, _)| offer.answer(ui, message)) else { return };
        let mut runs = self.offer.take().map(|(_, runs)| runs).unwrap_or_default();
        for (file, index) in offer::latest(&runs) {
            let run = &mut runs[index];
            if answer == Answer::Discard {
                run.retain(|other| other != file);
            } else if let Err(cause) = self.restore(run, &file, editor) {
                self.complaints.push(format!("{} was not restored: {cause}.", run.path_of(&file).display()));
            }
        }
        self.open_first_level(editor);
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        let result = self.autosave.follow(message, editor);
        self.note(result);
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        let tab = editor.scenes.current_scene_entry_mut();
        tab.has_unsaved_changes |= tab.path.as_ref().is_some_and(|file| self.restored.remove(file));
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let result = self.autosave.update(editor);
        self.note(result);
        self.remember_level(editor);
        if !self.complaints.is_empty() && editor.scene_loading_window.is_none() {
            let text = std::mem::take(&mut self.complaints).join("\n");
            levels::say(editor, &text);
            Log::err(text);
        }
    }

    /// The program may end without dropping its plugins.
    fn on_exit(&mut self, _: &mut Editor) {
        self.autosave.copies = Copies::new(&self.folder);
    }

    /// Keeps the editor awake.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.autosave.is_behind()
    }
}
