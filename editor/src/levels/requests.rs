//! What the panels' buttons do.

use super::{
    LevelTools, NO_LEVEL,
    edit::{Category, Plan, Tool, create_level},
    mouse::PaletteMode,
    panels::Request,
    saving::SaveStep,
    simulation::{BATTLES, Run, Tally},
    view::picture::picture,
};
use bocage_rules::Layout;
use fyrox::{core::pool::Handle, gui::UserInterface, scene::node::Node};
use fyroxed_base::{
    Editor, Message,
    scene::{Selection, commands::ChangeSelectionCommand},
    world::selection::GraphSelection,
};

impl LevelTools {
    pub(super) fn answer(&mut self, request: Request, editor: &mut Editor) -> Result<(), String> {
        let (ui, sender) = (editor.engine.user_interfaces.first_mut(), &editor.message_sender);
        match request {
            Request::Browse(category) => {
                let first = self.offer(category, ui);
                return self.answer(Request::Use(first), editor);
            }
            Request::Use(tool) => {
                (self.tool, self.dragging) = (tool, false);
                if editor.scenes.current_scene_entry_ref().interaction_modes.get(&PaletteMode::ID).is_some() {
                    sender.send(Message::SetInteractionMode(PaletteMode::ID));
                }
            }
            Request::Turn if self.tool == Tool::Select => {
                self.change(self.reading.open.as_ref().map(Plan::turning).unwrap_or_default(), editor)?;
            }
            Request::Turn => self.north = self.north.turned(1),
            Request::ChangeFloor(by) => {
                (self.floor, self.stroke) = ((self.floor + by).clamp(0, Layout::MAX_FLOORS as i32 - 1), None);
            }
            Request::ShowRoofs(shown) => self.roofs = shown,
            Request::Show(overlay, shown) => {
                self.overlays.retain(|own| *own != overlay);
                self.overlays.extend(shown.then_some(overlay));
                self.overlays.sort();
            }
            Request::Select(node) => select(node, editor),
            Request::EditMission => select(self.reading.open.as_ref().ok_or(NO_LEVEL)?.level.nodes.mission, editor),
            Request::AskForNewMission => self.new_mission.open(ui),
            Request::Create(start, title) => {
                let made = start
                    .layout(&self.rules)
                    .and_then(|layout| create_level(&self.assets, layout, &title, &self.workshop.levels));
                self.new_mission.conclude(ui, made.as_ref().err().map(String::as_str));
                made.into_iter().for_each(|file| sender.send(Message::LoadScene(file)));
            }
            Request::Play => {
                self.sound_layout(editor)?;
                editor.message_sender.send(Message::SwitchToBuildMode { play_after_build: true });
            }
            Request::Simulate if self.run.take().is_some() => {
                self.mission.show_progress(ui, None);
                self.mission.say(ui, format!("Cancelled. {}", self.tally));
            }
            Request::Simulate => {
                let (layout, ui) = (self.sound_layout(editor)?.clone(), editor.engine.user_interfaces.first());
                let run = Run::start(self.rules.clone(), layout, self.mission.difficulty(ui));
                (self.run, self.tally) = (Some(run.map_err(|error| error.to_string())?), Tally::default());
                self.mission.show_progress(ui, Some(0.0));
                self.mission.say(ui, &self.tally);
            }
            Request::SaveAsMod if self.workshop.is_mod => {
                return Err("This level is in a mod already. Ctrl+S saves it.".into());
            }
            Request::SaveAsMod => self.save_steps = [SaveStep::Level, SaveStep::UsedFiles, SaveStep::Export].into(),
        }
        let ui = editor.engine.user_interfaces.first();
        self.palette.show(ui, self.category, &self.tool, self.floor);
        (self.drawn, self.preview) = (None, None);
        Ok(())
    }

    /// Fills the palette under the open level's rule set, and gives its first tool.
    fn offer(&mut self, category: Category, ui: &mut UserInterface) -> Tool {
        let rules = self.reading.open.as_ref().map_or(&self.rules, |open| open.rules());
        let tools = category.tools(&self.assets, rules);
        let first = tools.first().cloned().unwrap_or_default();
        let pictures = Vec::from_iter(tools.iter().map(|tool| picture(tool, &self.assets, rules)));
        self.palette.offer(ui, tools.into_iter().zip(pictures).collect());
        (self.category, self.palette_set) = (category, rules.set());
        first
    }

    /// Fills the palette anew if the level's rule set is another, and puts down a tool of the old one.
    pub(super) fn follow_rule_set(&mut self, ui: &mut UserInterface) {
        if self.reading.open.as_ref().is_some_and(|open| open.rules().set() != self.palette_set) {
            self.offer(self.category, ui);
            if matches!(self.tool, Tool::Unit(..) | Tool::Item(_)) {
                self.tool = Tool::Select;
            }
            self.palette.show(ui, self.category, &self.tool, self.floor);
        }
    }

    pub(super) fn follow_simulation(&mut self, editor: &Editor) {
        let (Some(run), ui, before) = (&self.run, editor.engine.user_interfaces.first(), self.tally.battles) else {
            return;
        };
        let running = run.report(&mut self.tally);
        if self.tally.battles > before || !running {
            self.mission.show_progress(ui, running.then_some(self.tally.battles as f32 / BATTLES as f32));
            self.mission.say(ui, &self.tally);
            self.drawn = None;
        }
        self.run.take_if(|_| !running);
    }
}

fn select(node: Handle<Node>, editor: &Editor) {
    let selection = Selection::new(GraphSelection::single_or_empty(node));
    if selection != editor.scenes.current_scene_entry_ref().selection {
        editor.message_sender.do_command(ChangeSelectionCommand::new(selection));
    }
}
