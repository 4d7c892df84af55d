//! The editor plugin: the window, its keys, and its dealings with the rest of the editor.

mod layout;
mod tiles;

use super::{
    bench::{Bench, Duel, Level, Outcome, Question, Tuner},
    form::Input,
};
use crate::{docking, forms::Sheet, levels};
use bocage_rules::Rulebook;
use bocage_utility::edit::Place;
use fyrox::{
    core::{Uuid, pool::Handle, uuid},
    engine::ApplicationLoopController,
    gui::{
        UserInterface,
        menu::{MenuItem, MenuItemMessage},
        message::{KeyCode, UiMessage},
        widget::WidgetMessage,
        window::{WindowAlignment, WindowMessage},
    },
};
use fyroxed_base::{Editor, menu::create_menu_item_shortcut, message::Message, plugin::EditorPlugin};
use layout::WindowLayout;
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant, SystemTime},
};

const MENU_ITEM: Uuid = uuid!("5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4c44");
const BETWEEN_LOOKS_AT_DISK: Duration = Duration::from_secs(1);

/// The window in which brains are designed.
pub struct BrainWindow {
    bench: Bench,
    layout: WindowLayout,
    menu_item: Handle<MenuItem>,
    is_stale: bool,
    /// A key's command waits for an update, so that a text box can hand in what was typed first.
    pressed: Vec<fn(&mut Bench) -> Outcome>,
    level_revision: Option<u64>,
    shown: Shown,
    looked_at_disk: Instant,
}

/// What the screen has of the bench, besides the sheets.
#[derive(Default)]
struct Shown {
    selection: (Option<PathBuf>, Place),
    files: Vec<(PathBuf, Option<SystemTime>)>,
}

/// The text of each brain that has unsaved changes, by its file.
pub fn unsaved(editor: &Editor) -> BTreeMap<PathBuf, String> {
    let bench = &editor.plugins.get::<BrainWindow>().bench;
    bench.unsaved().filter_map(|file| Some((file.to_owned(), bench.text_of(file).ok()?))).collect()
}

/// Saves those of some brain files that have unsaved changes.
pub fn save(editor: &mut Editor, files: &[PathBuf]) -> Result<(), String> {
    let saved = editor.plugins.get_mut::<BrainWindow>().try_to(|bench| bench.save_files(files));
    saved.map_err(|cause| format!("Not done: {cause}. Save it in the brain window first."))
}

/// Shows a copy of a brain as unsaved changes to that brain's file.
pub fn restore(editor: &mut Editor, file: &Path, copy: &Path) -> Result<(), String> {
    editor.plugins.get_mut::<BrainWindow>().try_to(|bench| bench.restore(file, copy))?;
    editor.plugins.get::<BrainWindow>().open(editor);
    Ok(())
}

impl BrainWindow {
    /// Adds the window, closed, for the brains in a folder.
    pub fn new(editor: &mut Editor, rules: Arc<Rulebook>, folder: &Path) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let ctx = &mut ui.build_ctx();
        let layout = WindowLayout::new(ctx);
        let menu_item = create_menu_item_shortcut("Brains", None, MENU_ITEM, "Ctrl+B", vec![], ctx);
        ui.send(editor.menu.view_menu.menu, MenuItemMessage::AddItem(menu_item));
        Self {
            bench: Bench::new(folder, rules),
            layout,
            menu_item,
            is_stale: true,
            pressed: Vec::new(),
            level_revision: None,
            shown: Shown::default(),
            looked_at_disk: Instant::now(),
        }
    }

    fn perform(&mut self, command: impl FnOnce(&mut Bench) -> Outcome) {
        self.bench.perform(command);
        self.is_stale = true;
    }

    /// As [`Self::perform`], for another part of the editor, which is told of a refusal.
    fn try_to(&mut self, command: impl FnOnce(&mut Bench) -> Outcome) -> Result<(), String> {
        let outcome = command(&mut self.bench);
        self.perform(|_| outcome.clone());
        outcome.map_err(|error| error.to_string())
    }

    fn open(&self, editor: &Editor) {
        let ui = editor.engine.user_interfaces.first();
        if !ui[self.layout.window].visibility() {
            let alignment = WindowAlignment::None;
            ui.send(self.layout.window, WindowMessage::Open { alignment, modal: false, focus_content: false });
            docking::dock_below(editor, WindowLayout::NAME);
        }
        ui.send(self.layout.content, WidgetMessage::Focus);
    }

    fn key(&mut self, editor: &Editor, message: &UiMessage, key: KeyCode) {
        let ui = editor.engine.user_interfaces.first();
        let modifiers = ui.keyboard_modifiers();
        if modifiers.control && key == KeyCode::KeyB {
            return self.open(editor);
        }
        if !ui.has_descendant_or_equal(message.destination(), self.layout.window) {
            return;
        }
        // Otherwise Delete, Ctrl+Z and the like would act on the level.
        message.set_handled(true);
        self.pressed.push(match (key, modifiers.control, modifiers.shift) {
            (KeyCode::KeyS, true, _) => Bench::save,
            (KeyCode::KeyZ, true, false) => Bench::undo,
            (KeyCode::KeyZ | KeyCode::KeyY, true, _) => Bench::redo,
            _ => return,
        });
        ui.send(self.layout.content, WidgetMessage::Focus);
    }

    /// The editor acts on a request to quit before a plugin can object, so it is taken from the queue.
    fn guard_exit(&mut self, editor: &Editor) {
        if std::mem::take(&mut self.bench.may_exit) {
            editor.message_sender.send(Message::Exit { force: false });
        }
        if self.bench.unsaved().next().is_some() {
            for message in editor.message_receiver.try_iter().collect::<Vec<_>>() {
                match message {
                    Message::Exit { force: false } => self.perform(|bench| bench.ask(Question::Exit)),
                    other => editor.message_sender.send(other),
                }
            }
        }
    }

    fn follow_level(&mut self, editor: &Editor) {
        let level = levels::open_level(editor);
        let revision = level.map(|level| level.revision());
        if std::mem::replace(&mut self.level_revision, revision) != revision {
            level.into_iter().for_each(|level| self.bench.use_rules(level.rules()));
            self.bench.show_level(level.map(|it| Level { layout: it.layout().clone(), spawn: it.selected_spawn() }));
            self.is_stale = true;
        }
    }

    fn redraw(&mut self, ui: &mut UserInterface) {
        self.layout.show(ui, &self.bench);
        let selection = (self.bench.document().map(|document| document.path().into()), self.bench.place());
        if std::mem::replace(&mut self.shown.selection, selection) != self.shown.selection {
            self.layout.sheets.iter_mut().for_each(Sheet::reveal_selection);
        }
    }
}

impl EditorPlugin for BrainWindow {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if let Some(&WidgetMessage::KeyDown(key)) = message.data() {
            self.key(editor, message, key);
        } else if let Some(MenuItemMessage::Click) = message.data() {
            if message.destination() == self.menu_item {
                self.open(editor);
            } else if message.destination() == editor.menu.file_menu.exit && self.bench.unsaved().next().is_some() {
                message.destination = Handle::NONE;
                self.perform(|bench| bench.ask(Question::Exit));
            }
        }
        let ui = editor.engine.user_interfaces.first_mut();
        if let Some((handler, input)) = self.layout.sheets.iter_mut().find_map(|sheet| sheet.input(ui, message)) {
            // The control may be made anew, which would leave the keyboard with nothing.
            if matches!(input, Input::Click | Input::Check(_) | Input::Choice(_) | Input::Press(_)) {
                ui.send(self.layout.content, WidgetMessage::Focus);
            }
            self.perform(|bench| handler(bench, input));
        }
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        std::mem::take(&mut self.pressed).into_iter().for_each(|command| self.perform(command));
        self.guard_exit(editor);
        let is_open = editor.engine.user_interfaces.first()[self.layout.window].visibility();
        if is_open {
            self.follow_level(editor);
            if self.looked_at_disk.elapsed() > BETWEEN_LOOKS_AT_DISK {
                self.bench.look_at_disk();
                (self.looked_at_disk, self.is_stale) = (Instant::now(), true);
            }
        }
        self.is_stale |= self.bench.duel.as_mut().is_some_and(Duel::poll);
        self.is_stale |= self.bench.tuner.as_mut().is_some_and(Tuner::poll);
        levels::show_tiles(editor, tiles::tints(self.bench.survey().filter(|_| is_open)));

        let ui = editor.engine.user_interfaces.first_mut();
        if std::mem::take(&mut self.is_stale) {
            self.redraw(ui);
            let files = self.bench.stamps();
            // The level's problems and the inspector's lists of brains go by the files.
            if std::mem::replace(&mut self.shown.files, files) != self.shown.files {
                editor.message_sender.send(Message::ForceSync);
            }
        }
        self.layout.sheets.iter_mut().for_each(|sheet| sheet.settle(ui));
    }

    /// Keeps the editor awake.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.layout.sheets.iter().any(Sheet::is_settling)
            || self.bench.duel.as_ref().is_some_and(Duel::is_running)
            || self.bench.tuner.as_ref().is_some_and(Tuner::is_running)
    }
}
