//! Holds back the input on which Fyrox's editor would crash, or throw work away.

use fyrox::{
    core::{TypeUuidProvider, pool::Handle},
    engine::ApplicationLoopController,
    gui::{
        key::HotKey,
        message::{MouseButton, UiMessage},
        widget::WidgetMessage,
    },
};
use fyroxed_base::{
    Editor, Message, SaveSceneConfirmationDialogAction, interaction::move_mode::MoveInteractionMode,
    plugin::EditorPlugin,
};

/// Added after the plugins that read keys.
#[derive(Default)]
pub struct InputGuard {
    /// Whether the left button went down on the scene, and is still down.
    is_dragging: bool,
}

impl EditorPlugin for InputGuard {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let (ui, entry) = (editor.engine.user_interfaces.first(), editor.scenes.current_scene_entry_ref());
        let (scene, keys) = (editor.scene_viewer.frame(), &editor.settings.key_bindings);
        match message.data() {
            Some(&WidgetMessage::KeyDown(code)) if !message.handled() => {
                let key = HotKey::Some { code, modifiers: ui.keyboard_modifiers() };
                // A drag holds on to its nodes, and a second Delete in one frame would remove the same ones.
                if self.is_dragging || key == keys.remove_selection && is_edit_waiting(editor) {
                    message.set_handled(true);
                } else if key == keys.close_scene && entry.has_unsaved_changes {
                    // The menu and the tab's cross ask first, but the key does not.
                    let (id, action) = (entry.id, SaveSceneConfirmationDialogAction::CloseScene(entry.id));
                    editor.message_sender.send(Message::OpenSaveSceneConfirmationDialog { id, action });
                    message.set_handled(true);
                }
            }
            Some(WidgetMessage::MouseDown { button: MouseButton::Left, .. }) if message.destination() == scene => {
                // Move would take hold of nodes that are about to go.
                if entry.current_interaction_mode == Some(MoveInteractionMode::type_uuid()) && is_edit_waiting(editor) {
                    message.destination = Handle::NONE;
                } else {
                    self.is_dragging = editor.mode.is_edit();
                }
            }
            Some(WidgetMessage::MouseUp { button: MouseButton::Left, .. }) => self.is_dragging = false,
            _ => {}
        }
    }

    /// Fyrox lets the mouse go when any button is released, and would then miss the end of the drag.
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if self.is_dragging {
            editor.engine.user_interfaces.first_mut().capture_mouse(editor.scene_viewer.frame());
        }
    }
}

/// Fyrox reads all of a frame's input before it carries out any of it.
fn is_edit_waiting(editor: &Editor) -> bool {
    use Message::{DoCommand, RedoCurrentSceneCommand as Redo, UndoCurrentSceneCommand as Undo};
    let waiting: Vec<_> = editor.message_receiver.try_iter().collect();
    let has_edit = waiting.iter().any(|message| matches!(message, DoCommand(_) | Undo | Redo));
    waiting.into_iter().for_each(|message| editor.message_sender.send(message));
    has_edit
}
