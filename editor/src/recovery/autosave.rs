//! Keeps a copy of each scene and brain for as long as it has unsaved changes.

use super::copies::{Contents, Copies};
use crate::brains;
use fyrox::core::Uuid;
use fyroxed_base::{
    Editor, Message,
    scene::{GameScene, container::EditorSceneEntry},
};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
    time::Instant,
};

/// Copying a scene holds the editor up, so it rests for this many times as long as the last copy took.
const REST: u32 = 10;

pub struct Autosave {
    pub copies: Copies,
    /// Where a scene that has no file yet is taken to be.
    levels: PathBuf,
    /// The tabs that have changed since they were copied.
    changed: BTreeSet<Uuid>,
    /// The text of each brain, as it was copied.
    brains: BTreeMap<PathBuf, String>,
    /// The tab that Fyrox has just been told to save.
    saving: Option<Uuid>,
    /// Fyrox goes on to close a tab, or to quit, even if the save that was asked for has failed.
    unwritable: BTreeSet<PathBuf>,
    /// Whether the designer has chosen to quit without saving.
    is_quitting: bool,
    due: Instant,
    is_behind: bool,
}

impl Autosave {
    pub fn new(copies: Copies, levels: &Path) -> Self {
        Self {
            copies,
            levels: levels.into(),
            changed: BTreeSet::new(),
            brains: BTreeMap::new(),
            saving: None,
            unwritable: BTreeSet::new(),
            is_quitting: false,
            due: Instant::now(),
            is_behind: false,
        }
    }

    /// Whether there is a change that has not been copied yet.
    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    /// Takes note of a message that the editor is about to act on.
    pub fn follow(&mut self, message: &Message, editor: &mut Editor) -> Result<(), String> {
        let checked = self.check_save(editor);
        match message {
            Message::DoCommand(command) if !command.is_significant() => {}
            Message::DoCommand(_) | Message::UndoCurrentSceneCommand | Message::RedoCurrentSceneCommand => {
                self.changed.insert(editor.scenes.current_scene_entry_ref().id);
            }
            Message::SaveScene { id, .. } => self.saving = Some(*id),
            Message::Exit { force: true } => self.is_quitting = true,
            _ => {}
        }
        checked
    }

    /// Called after each update.
    pub fn update(&mut self, editor: &mut Editor) -> Result<(), String> {
        self.check_save(editor)?;
        let is_kept = |tab: &&EditorSceneEntry| tab.has_unsaved_changes && !self.is_quitting;
        let tabs: BTreeMap<_, _> =
            editor.scenes.iter().filter(is_kept).map(|tab| (self.file_of(tab), tab.id)).collect();
        let brains = if self.is_quitting { BTreeMap::new() } else { brains::unsaved(editor) };
        self.copies
            .retain(|file| tabs.contains_key(file) || brains.contains_key(file) || self.unwritable.contains(file));
        self.brains.retain(|file, _| brains.contains_key(file));
        self.changed.retain(|id| tabs.values().any(|own| own == id));

        let is_new = |(file, id): &(PathBuf, Uuid)| self.changed.contains(id) || !self.copies.files().contains(file);
        let tabs = Vec::from_iter(tabs.into_iter().filter(is_new).filter(|(_, id)| game_scene(editor, *id).is_some()));
        let brains = Vec::from_iter(brains.into_iter().filter(|(file, text)| self.brains.get(file) != Some(text)));
        self.is_behind = !(tabs.is_empty() && brains.is_empty());
        if self.copies.is_writing() {
            return Ok(());
        }
        // A model that is being dragged in from the asset browser is in the scene already.
        let is_dragging = |(_, id): &(_, Uuid)| game_scene(editor, *id).is_some_and(|it| it.preview_instance.is_some());
        if !self.is_behind || Instant::now() < self.due || tabs.iter().any(is_dragging) {
            return self.copies.finish();
        }
        let start = Instant::now();
        let mut files = Vec::from_iter(tabs.into_iter().filter_map(|(file, id)| Some((file, snapshot(editor, id)?))));
        files.extend(brains.iter().map(|(file, text)| (file.clone(), Contents::Text(text.clone()))));
        self.brains.extend(brains);
        self.changed.clear();
        (self.due, self.is_behind) = (Instant::now() + start.elapsed() * REST, false);
        self.copies.write(files)
    }

    fn check_save(&mut self, editor: &mut Editor) -> Result<(), String> {
        let Some(tab) = self.saving.take().and_then(|id| editor.scenes.entry_by_scene_id(id)) else { return Ok(()) };
        let (file, id) = (self.file_of(tab), tab.id);
        if !tab.has_unsaved_changes {
            self.unwritable.remove(&file);
            return Ok(());
        }
        self.unwritable.insert(file.clone());
        snapshot(editor, id).map_or(Ok(()), |scene| self.copies.write(vec![(file, scene)]))
    }

    fn file_of(&self, tab: &EditorSceneEntry) -> PathBuf {
        tab.path.clone().unwrap_or_else(|| self.levels.join(format!("unnamed-{:.8}.rgs", tab.id.to_string())))
    }
}

fn game_scene(editor: &Editor, id: Uuid) -> Option<&GameScene> {
    editor.scenes.entry_by_scene_id(id)?.controller.downcast_ref()
}

/// What Fyrox would save of a tab.
fn snapshot(editor: &mut Editor, id: Uuid) -> Option<Contents> {
    let tab = editor.scenes.entry_by_scene_id(id)?.controller.downcast_ref::<GameScene>()?;
    Some(Contents::Scene(tab.make_purified_scene(&mut editor.engine).into()))
}
