//! Works round two ways in which Fyrox's editor loses key presses.

use crate::widgets::Widget;
use fyrox::{
    engine::ApplicationLoopController,
    graph::SceneGraph,
    gui::{
        message::{KeyCode, KeyboardModifiers, MessageDirection, OsEvent, UiMessage},
        widget::WidgetMessage,
    },
};
use fyroxed_base::{Editor, plugin::EditorPlugin};

/// Added before the plugins that read keys.
///
/// Keys wait in a queue for the next update and modifiers do not, so a chord typed during a slow frame
/// would lose its Ctrl. While the queue is read, the modifiers follow it.
#[derive(Default)]
pub struct Keyboard {
    focused: Widget,
    /// What the system last reported.
    held: KeyboardModifiers,
}

fn replace_modifiers(editor: &mut Editor, modifiers: KeyboardModifiers) -> KeyboardModifiers {
    let ui = editor.engine.user_interfaces.first_mut();
    let old = ui.keyboard_modifiers();
    ui.process_os_event(&OsEvent::KeyboardModifiers(modifiers));
    old
}

impl EditorPlugin for Keyboard {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.held = replace_modifiers(editor, self.held);
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let (key, is_down) = match message.data() {
            Some(&WidgetMessage::KeyDown(key)) => (key, true),
            Some(&WidgetMessage::KeyUp(key)) => (key, false),
            Some(WidgetMessage::Focus) if message.direction() == MessageDirection::FromWidget => {
                return self.focused = message.destination();
            }
            _ => return,
        };
        let mut modifiers = editor.engine.user_interfaces.first().keyboard_modifiers();
        match key {
            KeyCode::ControlLeft | KeyCode::ControlRight => modifiers.control = is_down,
            KeyCode::ShiftLeft | KeyCode::ShiftRight => modifiers.shift = is_down,
            KeyCode::AltLeft => modifiers.alt = is_down,
            _ => return,
        }
        replace_modifiers(editor, modifiers);
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        replace_modifiers(editor, self.held);
        // No key is reported while the focus is on a widget that has been closed or removed.
        let ui = editor.engine.user_interfaces.first();
        if !ui.try_get_node(self.focused).is_ok_and(|widget| widget.is_globally_visible()) {
            self.focused = ui.root().to_base();
            ui.send(self.focused, WidgetMessage::Focus);
        }
    }
}
