//! What the panels' buttons and the keys do.

use super::{
    LevelTools, NO_LEVEL,
    edit::{Plan, Tool, create_level},
    mouse::PaletteMode,
    panels::Request,
    saving::SaveStep,
};
use bocage_rules::Layout;
use fyroxed_base::{Editor, Message};

impl LevelTools {
    /// As far as the first that changes the level.
    pub(super) fn answer_requests(&mut self, editor: &mut Editor) {
        (self.is_waiting, self.updates_owed) = (false, self.updates_owed.saturating_sub(1));
        while let Some(request) = self.requests.pop_front_if(|_| !self.is_waiting) {
            let result = self.answer(request, editor);
            self.complain(result, editor);
            self.show_palette(editor.engine.user_interfaces.first());
            (self.drawn, self.preview, self.updates_owed) = (None, None, 3);
            if !self.is_waiting {
                self.show_details(editor);
            }
        }
    }

    fn answer(&mut self, request: Request, editor: &mut Editor) -> Result<(), String> {
        let (ui, sender) = (editor.engine.user_interfaces.first_mut(), &editor.message_sender);
        match request {
            Request::Browse(category) => {
                (self.category, self.search) = (category, String::new());
                self.palette.clear_search(ui);
                let first = self.offer(ui);
                return self.answer(Request::Use(first), editor);
            }
            Request::Search(words) => {
                // Of several letters typed at once, only the last matters.
                let is_last = !self.requests.iter().any(|request| matches!(request, Request::Search(_)));
                if is_last && std::mem::replace(&mut self.search, words) != self.search {
                    self.offer(ui);
                }
            }
            Request::Use(tool) => {
                self.tool = tool;
                if editor.scenes.current_scene_entry_ref().interaction_modes.get(&PaletteMode::ID).is_some() {
                    sender.send(Message::SetInteractionMode(PaletteMode::ID));
                }
            }
            Request::Spread(spread) => self.options.spread = spread,
            Request::Turn if self.tool != Tool::Select => self.options.north = self.options.north.turned(1),
            Request::Mirror if self.tool != Tool::Select => self.options.is_mirrored ^= true,
            Request::ChangeFloor(by) => {
                (self.floor, self.stroke) = ((self.floor + by).clamp(0, Layout::MAX_FLOORS as i32 - 1), None);
            }
            Request::ShowRoofs(shown) => self.roofs = shown,
            Request::Show(overlay, shown) => {
                self.overlays.retain(|own| *own != overlay);
                self.overlays.extend(shown.then_some(overlay));
                self.overlays.sort();
            }

            Request::Stroke(stroke) => self.carry_out(stroke, editor)?,
            Request::Select(node) => self.select(Vec::from_iter(Some(node).filter(|node| node.is_some())), editor),
            Request::Turn | Request::TurnSelection => self.change("Turn", editor, |open, _| Plan::turning(open))?,
            Request::Mirror | Request::MirrorSelection => {
                self.change("Mirror", editor, |open, _| Plan::mirroring(open))?
            }
            Request::Copy => self.copy(editor)?,
            Request::Delete => self.change("Delete", editor, |open, _| Plan::erasing(&open.level, &open.selected()))?,
            Request::Paste(stroke) => self.paste(stroke, editor)?,
            Request::NameStamp(name) => self.stamp_name = name,
            Request::SaveStamp => self.save_stamp(editor)?,
            Request::Form(node, handler, input) => self.use_control(node, (handler, input), editor)?,
            Request::Reorder(node, by) => {
                self.change("Reorder", editor, |open, graph| Plan::reordering(&open.level, graph, node, by))?
            }

            Request::EditMission => {
                self.select(vec![self.reading.open.as_ref().ok_or(NO_LEVEL)?.level.nodes.mission], editor)
            }
            Request::AskForNewMission => self.new_mission.open(ui),
            Request::Create(start, title) => {
                let made = start
                    .layout(&self.rules)
                    .and_then(|layout| create_level(&self.assets, layout, &title, &self.workshop.levels));
                self.new_mission.conclude(ui, made.as_ref().err().map(String::as_str));
                made.into_iter().for_each(|file| sender.send(Message::LoadScene(file)));
            }
            Request::Play(options) => self.play(options, editor)?,
            Request::Simulate => self.simulate(editor)?,
            Request::ShowDifficulty(index) => {
                self.report.iter_mut().for_each(|report| report.shown = index);
                self.show_report(editor);
            }
            Request::Watch(seed) => self.watch(seed),
            Request::SaveAsMod if self.workshop.mod_name.is_some() => {
                return Err("This level is in a mod already. Ctrl+S saves it.".into());
            }
            Request::SaveAsMod => self.save_steps = [SaveStep::Level, SaveStep::UsedFiles, SaveStep::Export].into(),
        }
        Ok(())
    }
}
