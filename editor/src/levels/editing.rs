//! Carries out edits, each as one step of the history.

use super::{
    LevelTools, NO_LEVEL, current,
    details::Draft,
    edit::{Category, Change, Plan, Stamp, Stroke, Tool, ToolOptions},
    open::OpenLevel,
    panels::Request,
};
use crate::forms::{Handler, Input};
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::{
    Editor,
    command::CommandGroup,
    scene::{Selection, commands::ChangeSelectionCommand},
    world::selection::GraphSelection,
};

impl LevelTools {
    /// What the tool in hand would do.
    pub(super) fn plan(&self, stroke: Stroke, open: &OpenLevel) -> Plan {
        Plan::new(&self.tool, self.options, stroke, open)
    }

    /// Does what a finished stroke means.
    pub(super) fn carry_out(&mut self, stroke: Stroke, editor: &mut Editor) -> Result<(), String> {
        let open = self.reading.open.as_ref().ok_or(NO_LEVEL)?;
        match self.tool {
            Tool::Pick => (self.tool, self.options.north) = self.catalogue.tool_under(stroke, &open.level),
            Tool::PlayFrom => {
                // Here, since the game would only complain in the log.
                open.layout()
                    .clone()
                    .start_at(stroke.first(), &self.rules)
                    .map_err(|cause| format!("Not there: {cause}."))?;
                self.tool = Tool::Select;
                self.play(vec![format!("--start={}", stroke.first())], editor)?;
            }
            _ => {
                let plan = self.plan(stroke, open);
                self.change(&self.tool.to_string(), editor, |_, _| plan)?;
                // Its form comes next, and a stray click would make another.
                if matches!(self.tool, Tool::Place(..) | Tool::Objective(_) | Tool::Trigger(_)) {
                    self.tool = Tool::Select;
                }
            }
        }
        Ok(())
    }

    pub(super) fn change(
        &mut self,
        name: &str,
        editor: &mut Editor,
        plan: impl FnOnce(&OpenLevel, &Graph) -> Plan,
    ) -> Result<(), String> {
        let Some(((tab, scene), open)) = current(editor).zip(self.reading.open.as_ref()) else { return Ok(()) };
        let plan = plan(open, &scene.graph);
        let mut change = Change::new(name.into(), plan, open, &self.assets, scene, tab.scene_content_root)?;
        let (mut steps, selection) = (CommandGroup::default().with_custom_name(name), change.selection.take());
        if !change.is_empty() {
            steps.push(change);
        }
        selection.and_then(|nodes| selecting(nodes, editor)).into_iter().for_each(|command| steps.push(command));
        if !steps.is_empty() {
            editor.message_sender.do_command(steps);
            self.is_waiting = true;
        }
        Ok(())
    }

    pub(super) fn select(&mut self, nodes: Vec<Handle<Node>>, editor: &Editor) {
        if let Some(command) = selecting(nodes, editor) {
            editor.message_sender.do_command(command);
            self.is_waiting = true;
        }
    }

    fn stamp_of_selection(&self, editor: &mut Editor) -> Result<Stamp, String> {
        let ((_, scene), open) = current(editor).zip(self.reading.open.as_ref()).ok_or(NO_LEVEL)?;
        Stamp::of_things(&open.selected(), &open.level, &scene.graph, &self.assets)
    }

    pub(super) fn copy(&mut self, editor: &mut Editor) -> Result<(), String> {
        self.clipboard = Some(self.stamp_of_selection(editor)?.into());
        self.mission.say(editor.engine.user_interfaces.first(), "Copied. Ctrl+V pastes under the mouse.");
        Ok(())
    }

    pub(super) fn paste(&mut self, stroke: Stroke, editor: &mut Editor) -> Result<(), String> {
        let (stamp, open) =
            self.clipboard.as_ref().zip(self.reading.open.as_ref()).ok_or("Nothing has been copied.")?;
        let plan = stamp.plan(stroke.last(), ToolOptions::default(), &open.level);
        plan.stamp.as_ref().ok_or("The copy does not fit in the field there.")?;
        self.change("Paste", editor, |_, _| plan)
    }

    pub(super) fn save_stamp(&mut self, editor: &mut Editor) -> Result<(), String> {
        let stamp = self.stamp_of_selection(editor)?.save(&self.stamp_name, &self.catalogue.folder)?;
        self.stamp_name.clear();
        self.requests.push_front(Request::Use(Tool::Stamp(stamp.into())));
        self.requests.push_front(Request::Browse(Category::Saved));
        Ok(())
    }

    pub(super) fn use_control(
        &mut self,
        node: Handle<Node>,
        (handler, input): (Handler<Draft>, Input),
        editor: &mut Editor,
    ) -> Result<(), String> {
        let mut draft = Draft::of(&current(editor).ok_or(NO_LEVEL)?.1.graph, node);
        handler(&mut draft, input)?;
        draft.request.take().into_iter().for_each(|request| self.requests.push_front(request));
        self.change("Change a field", editor, |_, graph| draft.plan(graph, node))
    }
}

fn selecting(nodes: Vec<Handle<Node>>, editor: &Editor) -> Option<ChangeSelectionCommand> {
    let (new, old) =
        (Selection::new(GraphSelection::from_list(nodes)), &editor.scenes.current_scene_entry_ref().selection);
    (new != *old && !(new.is_empty() && old.is_empty())).then(|| ChangeSelectionCommand::new(new))
}
