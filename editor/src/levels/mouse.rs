//! The mouse and the keys over the scene, while one of the palette's tools is in hand.

use super::{
    LevelTools, current,
    edit::{Change, Plan, Stroke, Tool},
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
    command::CommandGroup,
    interaction::{InteractionMode, make_interaction_mode_button},
    scene::{Selection, commands::ChangeSelectionCommand, controller::SceneController},
    settings::Settings,
    world::selection::GraphSelection,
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

impl LevelTools {
    pub(super) fn follow_key(&mut self, key: KeyCode, editor: &mut Editor) -> Option<Request> {
        let way = match key {
            KeyCode::KeyR => return Some(Request::Turn),
            KeyCode::KeyX => return Some(Request::Use(Tool::Erase)),
            KeyCode::Escape => return Some(Request::Use(Tool::Select)),
            KeyCode::PageUp => return Some(Request::ChangeFloor(1)),
            KeyCode::PageDown => return Some(Request::ChangeFloor(-1)),
            KeyCode::ArrowLeft => -Vec2::x(),
            KeyCode::ArrowRight => Vec2::x(),
            KeyCode::ArrowUp => -Vec2::y(),
            KeyCode::ArrowDown => Vec2::y(),
            _ => return None,
        };
        current(editor).into_iter().for_each(|(tab, scene)| view::pan(tab, scene, way));
        None
    }

    pub(super) fn follow_mouse(&mut self, message: &UiMessage, editor: &mut Editor) {
        let frame = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first());
        let mut point = |pixel: Vec2| {
            let ((tab, scene), open) = current(editor).zip(self.reading.open.as_ref())?;
            view::point_under(tab, scene, pixel - frame.position, frame.size, self.floor, open.layout())
        };
        match message.data() {
            Some(&WidgetMessage::MouseDown { pos, button: MouseButton::Left }) => {
                (self.stroke, self.dragging) = (point(pos).map(Stroke::click), true);
            }
            Some(&WidgetMessage::MouseMove { pos, .. }) => {
                let start = self.stroke.filter(|_| self.dragging).map(|stroke| stroke.from);
                self.stroke = point(pos).map(|to| Stroke { from: start.unwrap_or(to), to }).or(self.stroke);
            }
            Some(WidgetMessage::MouseUp { button: MouseButton::Left, .. }) if self.dragging => {
                self.strokes.extend(self.stroke);
                (self.stroke, self.dragging) = (self.stroke.map(|stroke| Stroke::click(stroke.to)), false);
            }
            Some(WidgetMessage::MouseLeave) if !self.dragging => self.stroke = None,
            _ => return,
        }
        self.preview = None;
    }

    pub(super) fn plan(&self, stroke: Option<Stroke>) -> Plan {
        let plan = |(stroke, open): (_, &super::OpenLevel)| Plan::new(&self.tool, self.north, stroke, open);
        stroke.zip(self.reading.open.as_ref()).map(plan).unwrap_or_default()
    }

    /// Does what a finished stroke means, as one step of the history.
    pub(super) fn carry_out(&mut self, stroke: Stroke, editor: &mut Editor) -> Result<(), String> {
        self.change(self.plan(Some(stroke)), editor)
    }

    pub(super) fn change(&mut self, plan: Plan, editor: &mut Editor) -> Result<(), String> {
        let Some(((tab, scene), open)) = current(editor).zip(self.reading.open.as_ref()) else { return Ok(()) };
        let select = plan.selection();
        let change =
            Change::new(self.tool.to_string(), plan, &open.level, &self.assets, scene, tab.scene_content_root)?;
        let (mut steps, select) =
            (CommandGroup::default().with_custom_name(self.tool.to_string()), change.marker.or(select));
        if !change.is_empty() {
            steps.push(change);
        }
        let selection = select.map(|node| Selection::new(GraphSelection::single_or_empty(node)));
        let old = &editor.scenes.current_scene_entry_ref().selection;
        if let Some(new) = selection.filter(|new| new != old && !(new.is_empty() && old.is_empty())) {
            steps.push(ChangeSelectionCommand::new(new));
        }
        if !steps.is_empty() {
            editor.message_sender.do_command(steps);
        }
        Ok(())
    }
}
