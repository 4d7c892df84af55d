//! Saves what a level uses before that is played, simulated or made a mod, since all three read the files.

use super::{LevelTools, NO_LEVEL, current};
use bocage_level::UsedFiles;
use bocage_rules::Layout;
use fyroxed_base::{Editor, Message};
use std::path::{Path, PathBuf};

/// Saves those of some brain files that have unsaved changes. The brain window does, but it lies above the level tools.
pub type SaveBrains = fn(&mut Editor, &[PathBuf]) -> Result<(), String>;

/// One is taken after each update, so that Fyrox has done what the one before it asked.
#[derive(Clone, Copy, PartialEq)]
pub enum SaveStep {
    Level,
    UsedFiles,
    Export,
}

impl LevelTools {
    pub(super) fn take_save_step(&mut self, editor: &mut Editor) {
        let result = match self.save_steps.pop_front() {
            Some(SaveStep::Level) => self.save_level(editor),
            Some(SaveStep::UsedFiles) => self.save_used_files(editor),
            Some(SaveStep::Export) => self.export(editor),
            None => return,
        };
        if result.is_err() {
            self.save_steps.clear();
            // Play is under way, and would start on the old files.
            if let Some(window) = editor.build_window.take() {
                window.destroy(editor.engine.user_interfaces.first());
                editor.message_sender.send(Message::SwitchToEditMode);
            }
        }
        self.complain(result, editor);
    }

    /// The open level, if it has no problem. Its brains are saved first, since its problems go by their files.
    pub(super) fn sound_layout(&mut self, editor: &mut Editor) -> Result<&Layout, String> {
        let brains = current(editor).map(|(tab, scene)| UsedFiles::brains_of(&scene.graph, tab.scene_content_root));
        (self.save_brains)(editor, &brains.unwrap_or_default())?;
        self.read(editor);
        match (&self.reading.open, self.reading.problems.first()) {
            (_, Some(problem)) => Err(format!("Mend the problems first: {}", problem.text)),
            (open, None) => Ok(open.as_ref().ok_or(NO_LEVEL)?.layout()),
        }
    }

    fn save_level(&mut self, editor: &mut Editor) -> Result<(), String> {
        self.sound_layout(editor)?;
        ask_to_save(editor)
    }

    fn save_used_files(&mut self, editor: &mut Editor) -> Result<(), String> {
        let level = saved_level(editor)?.to_owned();
        // A prefab, once saved, may use others.
        loop {
            let used = UsedFiles::of(&self.assets, &level)?;
            let is_used = |file: &PathBuf| used.files().any(|own| crate::workshop::is_same_file(own, file));
            let tab = editor.scenes.iter_mut().find(|it| it.has_unsaved_changes && it.path.iter().any(is_used));
            let Some(tab) = tab else {
                return (self.save_brains)(editor, &Vec::from_iter(used.files().map(Path::to_owned)));
            };
            tab.save(tab.path.clone().unwrap_or_default(), &editor.settings, &mut editor.engine)?;
            tab.has_unsaved_changes = false;
            editor.message_sender.send(Message::ForceSync);
        }
    }

    fn export(&mut self, editor: &Editor) -> Result<(), String> {
        let mods = bocage_content::mods::folder().ok_or("There is no home folder to keep mods in.")?;
        let folder = bocage_level::export(&self.assets, saved_level(editor)?, &mods)?;
        self.mission.say(editor.engine.user_interfaces.first(), format!("Saved as the mod {}", folder.display()));
        Ok(())
    }
}

/// Has Fyrox save the current tab.
pub fn ask_to_save(editor: &Editor) -> Result<(), String> {
    let entry = editor.scenes.current_scene_entry_ref();
    let path = entry.path.clone().ok_or("Save the level first.")?;
    editor.message_sender.send(Message::SaveScene { id: entry.id, path });
    Ok(())
}

fn saved_level(editor: &Editor) -> Result<&Path, String> {
    let entry = editor.scenes.current_scene_entry_ref();
    Ok(entry.path.as_deref().filter(|_| !entry.has_unsaved_changes).ok_or("The level could not be saved.")?)
}
