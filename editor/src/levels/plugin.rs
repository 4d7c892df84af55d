//! Where the editor calls the level tools.

use super::{
    LevelTools,
    edit::Tool,
    mouse::PaletteMode,
    panels::Request,
    saving::{SaveStep, ask_to_save},
    simulation::Tally,
};
use bocage_level::Stored;
use fyrox::{
    engine::ApplicationLoopController,
    gui::{message::UiMessage, widget::WidgetMessage},
};
use fyroxed_base::{Editor, Message, plugin::EditorPlugin};

impl EditorPlugin for LevelTools {
    fn on_start(&mut self, editor: &mut Editor) {
        let result = self.answer(Request::Browse(self.category), editor);
        let result = result.and(self.answer(Request::Use(Tool::Select), editor));
        self.report(result, editor);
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
            Message::SaveScene { id, .. } => self.views.get_mut(id).into_iter().for_each(|view| view.losses.clear()),
            _ => {}
        }
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        (self.run, self.tally, self.floor, self.stroke) = (None, Tally::default(), 0, None);
        self.strokes.clear();
        self.save_steps.clear();
        self.mission.show_progress(editor.engine.user_interfaces.first(), None);
        self.mission.say(editor.engine.user_interfaces.first(), "");
        let result = self.enter_tab(editor);
        self.report(result, editor);
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        self.read(editor);
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first();
        let mut request = (self.palette.request(message).or_else(|| self.mission.request(message)))
            .or_else(|| self.problems.request(message))
            .or_else(|| self.new_mission.request(ui, message));
        if has_palette_in_hand(editor) {
            // The keys are for the scene under the mouse, wherever the last click left the focus.
            let is_plain = !message.handled() && ui.keyboard_modifiers().is_none();
            let is_over = editor.scene_viewer.frame_bounds(ui).contains(ui.cursor_position());
            match message.data() {
                Some(&WidgetMessage::KeyDown(key)) if is_plain && is_over && request.is_none() => {
                    request = self.follow_key(key, editor)
                }
                _ if message.destination() == editor.scene_viewer.frame() => self.follow_mouse(message, editor),
                _ => {}
            }
        }
        let result = request.map_or(Ok(()), |request| self.answer(request, editor));
        self.report(result, editor);
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.take_save_step(editor);
        if let Some(stroke) = self.strokes.pop_front() {
            let result = self.carry_out(stroke, editor);
            self.report(result, editor);
        }
        if !has_palette_in_hand(editor) && self.stroke.take().is_some() {
            self.preview = None;
        }
        self.follow_simulation(editor);
        self.draw(editor);
        self.set_title(editor);
    }

    /// Keeps the editor awake.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.run.is_some() || !self.strokes.is_empty() || !self.save_steps.is_empty()
    }
}

fn has_palette_in_hand(editor: &Editor) -> bool {
    editor.mode.is_edit() && editor.scenes.current_scene_entry_ref().current_interaction_mode == Some(PaletteMode::ID)
}
