//! The mouse and the keys over the scene, while one of the palette's tools is in hand.

use super::{
    LevelTools, current,
    edit::{Spread, Stroke, Tool},
    panels::Request,
    view,
};
use bocage_level::space::Vec2;
use fyrox::{
    core::{Uuid, pool::Handle, uuid},
    engine::Engine,
    gui::{
        BuildContext,
        button::Button,
        message::{KeyCode, MouseButton, UiMessage},
        widget::WidgetMessage,
    },
};
use fyroxed_base::{
    Editor,
    interaction::{InteractionMode, make_interaction_mode_button},
    scene::{Selection, controller::SceneController},
    settings::Settings,
};

/// Keeps Fyrox's own tools from the mouse. The work is done by [`LevelTools`], which outlives each tab.
pub struct PaletteMode;

impl PaletteMode {
    pub const ID: Uuid = uuid!("5b0f6c1e-7d52-4c0b-9a3e-1f6a2d8b4e01");
}

impl InteractionMode for PaletteMode {
    fn on_left_mouse_button_down(
        &mut self,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        _: Vec2,
        _: Vec2,
        _: &Settings,
    ) {
    }

    fn on_left_mouse_button_up(
        &mut self,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        _: Vec2,
        _: Vec2,
        _: &Settings,
    ) {
    }

    fn on_mouse_move(
        &mut self,
        _: Vec2,
        _: Vec2,
        _: &Selection,
        _: &mut dyn SceneController,
        _: &mut Engine,
        _: Vec2,
        _: &Settings,
    ) {
    }

    fn make_button(&mut self, ctx: &mut BuildContext, selected: bool) -> Handle<Button> {
        make_interaction_mode_button(ctx, include_bytes!("../../../assets/icons/box.png"), "Bocage palette", selected)
    }

    fn uuid(&self) -> Uuid {
        Self::ID
    }
}

pub fn has_palette_in_hand(editor: &Editor) -> bool {
    editor.mode.is_edit() && editor.scenes.current_scene_entry_ref().current_interaction_mode == Some(PaletteMode::ID)
}

impl LevelTools {
    /// The keys are for the scene under the mouse, wherever the last click left the focus. Says whether it took one.
    pub(super) fn follow_key(&mut self, key: KeyCode, editor: &mut Editor) -> bool {
        let ui = editor.engine.user_interfaces.first();
        let (held, is_over) =
            (ui.keyboard_modifiers(), editor.scene_viewer.frame_bounds(ui).contains(ui.cursor_position()));
        let is_ours = is_over && has_palette_in_hand(editor);
        // Lights and the like are Fyrox's to copy and delete.
        let has_things =
            is_ours && !self.dragging && self.reading.open.as_ref().is_some_and(|open| !open.has_other_nodes);
        let spread = |spread| Request::Spread(if self.options.spread == spread { Spread::Draw } else { spread });
        let requests = match (key, held.control) {
            (KeyCode::KeyC, true) if has_things => vec![Request::Copy],
            (KeyCode::KeyX, true) if has_things => vec![Request::Copy, Request::Delete],
            (KeyCode::KeyC, true) => {
                self.clipboard = None;
                return false;
            }
            _ if !is_ours => return false,
            (KeyCode::KeyV, true)
                if self.clipboard.is_some() || self.requests.iter().any(|it| matches!(it, Request::Copy)) =>
            {
                Vec::from_iter(self.stroke.filter(|_| !self.dragging).map(Request::Paste))
            }
            _ if !held.is_none() => return false,
            (KeyCode::Delete, _) if has_things => vec![Request::Delete],
            (KeyCode::KeyR, _) => vec![Request::Turn],
            (KeyCode::KeyM, _) => vec![Request::Mirror],
            (KeyCode::KeyX, _) => vec![Request::Use(Tool::Erase)],
            (KeyCode::KeyI, _) => vec![Request::Use(Tool::Pick)],
            (KeyCode::KeyB, _) => vec![spread(Spread::Fill)],
            (KeyCode::KeyN, _) => vec![spread(Spread::Scatter)],
            (KeyCode::Escape, _) => {
                self.dragging = false;
                vec![Request::Use(Tool::Select)]
            }
            (KeyCode::PageUp, _) => vec![Request::ChangeFloor(1)],
            (KeyCode::PageDown, _) => vec![Request::ChangeFloor(-1)],
            _ => {
                let ways = [KeyCode::ArrowLeft, KeyCode::ArrowRight, KeyCode::ArrowUp, KeyCode::ArrowDown]
                    .into_iter()
                    .zip([-Vec2::x(), Vec2::x(), -Vec2::y(), Vec2::y()]);
                let way = ways.into_iter().find(|(own, _)| *own == key);
                way.zip(current(editor)).into_iter().for_each(|((_, way), (tab, scene))| view::pan(tab, scene, way));
                return false;
            }
        };
        self.requests.extend(requests);
        true
    }

    pub(super) fn follow_mouse(&mut self, message: &UiMessage, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first();
        let (frame, held) = (editor.scene_viewer.frame_bounds(ui), ui.keyboard_modifiers());
        let mut click = |pixel: Vec2| {
            let ((tab, scene), open) = current(editor).zip(self.reading.open.as_ref())?;
            let point = view::point_under(tab, scene, pixel - frame.position, frame.size, self.floor, open.layout())?;
            let eye = Some(scene.graph[tab.camera_controller.camera].global_position());
            Some(Stroke {
                eye,
                sees_roofs: self.shows_roofs(),
                adds: held.shift || held.control,
                ..Stroke::click(point)
            })
        };
        match message.data() {
            Some(&WidgetMessage::MouseDown { pos, button: MouseButton::Left }) => {
                (self.stroke, self.dragging) = (click(pos), true)
            }
            Some(&WidgetMessage::MouseMove { pos, .. }) => {
                let start = self.stroke.filter(|_| self.dragging);
                self.stroke = click(pos).map(|end| Stroke { to: end.to, ..start.unwrap_or(end) }).or(self.stroke);
            }
            Some(WidgetMessage::MouseUp { button: MouseButton::Left, .. }) if self.dragging => {
                self.requests.extend(self.stroke.map(Request::Stroke));
                (self.stroke, self.dragging) = (self.stroke.map(|stroke| Stroke { from: stroke.to, ..stroke }), false);
            }
            Some(WidgetMessage::MouseLeave) if !self.dragging => self.stroke = None,
            _ => return,
        }
        self.preview = None;
    }
}
