//! Where the editor calls the level tools.

use super::{
    LevelTools,
    edit::Tool,
    mouse::has_palette_in_hand,
    panels::Request,
    saving::{SaveStep, ask_to_save},
};
use crate::{forms::Input, settings};
use bocage_level::Stored;
use fyrox::{
    engine::ApplicationLoopController,
    gui::{message::UiMessage, widget::WidgetMessage},
};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin, plugins::inspector::InspectorPlugin};

impl EditorPlugin for LevelTools {
    fn on_start(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first();
        ui.send(self.details.root, WidgetMessage::link_with(editor.plugins.get::<InspectorPlugin>().head));
        ui.send(self.labels.root, WidgetMessage::link_with(editor.scene_viewer.frame()));
        self.requests.extend([Request::Browse(self.category), Request::Use(Tool::Select)]);
    }

    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        match message {
            Message::AddScene { scene, path } => {
                let of_file = || Stored::open(path).map(|mut stored| stored.losses(&scene.graph)).ok();
                self.losses = self.restored.remove(path).or_else(of_file).unwrap_or_default();
            }
            // Any of the ways to Play. Fyrox starts the game no sooner than the next update.
            Message::SwitchToBuildMode { play_after_build: true } => {
                self.save_steps.extend(ask_to_save(editor).map(|()| SaveStep::UsedFiles));
            }
            Message::SwitchToEditMode => settings::set_play_options(&mut editor.settings, &[]),
            Message::SaveScene { id, .. } => self.views.get_mut(id).into_iter().for_each(|view| view.losses.clear()),
            _ => {}
        }
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        (self.report, self.floor, self.stroke, self.dragging) = (None, 0, None, false);
        self.requests.retain(|request| matches!(request, Request::Browse(_) | Request::Use(Tool::Select)));
        self.save_steps.clear();
        self.mission.show_progress(editor.engine.user_interfaces.first(), None);
        self.mission.say(editor.engine.user_interfaces.first(), "");
        let result = self.enter_tab(editor);
        self.complain(result, editor);
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        self.read(editor);
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        if let Some((handler, input)) = self.details.input(ui, message).filter(|_| editor.mode.is_edit()) {
            // The control may be made anew, which would leave the keyboard with nothing.
            if !matches!(input, Input::Text(_)) {
                ui.send(editor.scene_viewer.frame(), WidgetMessage::Focus);
            }
            self.requests.push_back(Request::Form(self.subject, handler, input));
        }
        let request = (self.palette.request(message).or_else(|| self.mission.request(message)))
            .or_else(|| self.problems.request(message))
            .or_else(|| self.new_mission.request(ui, message));
        self.requests.extend(request);
        match message.data() {
            Some(&WidgetMessage::KeyDown(key)) if !message.handled() => {
                message.set_handled(self.follow_key(key, editor))
            }
            _ if message.destination() == editor.scene_viewer.frame() && has_palette_in_hand(editor) => {
                self.follow_mouse(message, editor)
            }
            _ => {}
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.take_save_step(editor);
        self.answer_requests(editor);
        if !has_palette_in_hand(editor) && self.stroke.take().is_some() {
            (self.preview, self.dragging) = (None, false);
        }
        self.follow_simulation(editor);
        self.draw(editor);
        self.show_labels(editor);
        self.set_title(editor);
    }

    /// Keeps the editor awake.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.report.as_ref().is_some_and(|it| it.progress().is_some())
            || self.updates_owed > 0
            || !self.requests.is_empty()
            || !self.save_steps.is_empty()
    }
}
