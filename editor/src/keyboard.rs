//! Works round the ways in which Fyrox's editor loses key presses.

use crate::widgets::Widget;
use fyrox::{
    engine::ApplicationLoopController,
    graph::SceneGraph,
    gui::{
        message::{KeyCode, KeyboardModifiers, MessageDirection, OsEvent, UiMessage},
        text_box::TextBox,
        widget::WidgetMessage,
    },
};
use fyroxed_base::{Editor, plugin::EditorPlugin};

/// Added before the plugins that read keys.
///
/// Keys wait in a queue for the next update and modifiers do not, so a chord typed during a slow frame
/// would lose its Ctrl. While the queue is read, the modifiers follow it.
///
/// A text box would keep every key until the next click. Moving the mouse onto the scene now leaves it.
#[derive(Default)]
pub struct Keyboard {
    focused: Widget,
    /// The text box that has the focus. In the inspector, the widget round it claims to have it too.
    typing: Option<Widget>,
    /// The text box that was left in this update. Keys that are in the queue already are still addressed to it.
    left: Option<Widget>,
    /// What the system last reported.
    held: KeyboardModifiers,
}

fn replace_modifiers(editor: &mut Editor, modifiers: KeyboardModifiers) -> KeyboardModifiers {
    let ui = editor.engine.user_interfaces.first_mut();
    let old = ui.keyboard_modifiers();
    ui.process_os_event(&OsEvent::KeyboardModifiers(modifiers));
    old
}

/// Says whether that changed anything.
fn set_editable(editor: &mut Editor, widget: Widget, editable: bool) -> bool {
    let text_box = editor.engine.user_interfaces.first_mut().try_get_mut_of_type::<TextBox>(widget);
    text_box.is_ok_and(|text_box| text_box.editable.set_value_silent(editable) != editable)
}

impl Keyboard {
    /// The box hands in what was typed as it loses the focus.
    fn leave_text_box(&mut self, editor: &mut Editor) {
        let (ui, scene) = (editor.engine.user_interfaces.first(), editor.scene_viewer.frame());
        // The mouse may only have crossed the scene, on its way to another box.
        if self.typing.is_some() && self.left.is_none() && ui.hit_test(ui.cursor_position()) == scene {
            ui.send(scene, WidgetMessage::Focus);
            self.left = self.typing.take().filter(|text_box| set_editable(editor, *text_box, false));
        }
    }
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
                self.focused = message.destination();
                let is_text_box =
                    editor.engine.user_interfaces.first().try_get_of_type::<TextBox>(self.focused).is_ok();
                return self.typing = is_text_box.then_some(self.focused).or(self.typing);
            }
            Some(WidgetMessage::Unfocus) if self.typing == Some(message.destination()) => return self.typing = None,
            Some(WidgetMessage::MouseMove { .. }) if message.destination() == editor.scene_viewer.frame() => {
                return self.leave_text_box(editor);
            }
            _ => return,
        };
        if self.left == Some(message.destination()) {
            message.destination = editor.scene_viewer.frame().to_base();
            message.set_handled(false);
        }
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
        if let Some(text_box) = self.left.take() {
            set_editable(editor, text_box, true);
        }
        // No key is reported while the focus is on a widget that has been closed or removed.
        let ui = editor.engine.user_interfaces.first();
        if !ui.try_get_node(self.focused).is_ok_and(|widget| widget.is_globally_visible()) {
            self.focused = ui.root().to_base();
            ui.send(self.focused, WidgetMessage::Focus);
        }
    }
}
