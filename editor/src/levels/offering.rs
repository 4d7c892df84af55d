//! What the palette's shelf shows.

use super::{LevelTools, edit::Tool, view::picture::picture};
use fyrox::gui::UserInterface;

/// The most that a search shows, since each needs a picture.
const MOST_FOUND: usize = 32;

impl LevelTools {
    /// Fills the palette under the open level's rule set, and gives its first tool.
    pub(super) fn offer(&mut self, ui: &mut UserInterface) -> Tool {
        let rules = self.reading.open.as_ref().map_or(&self.rules, |open| open.rules());
        let tools = match &*self.search {
            "" => self.catalogue.tools(self.category, rules),
            words => self.catalogue.search(words, rules).into_iter().take(MOST_FOUND).collect(),
        };
        let first = tools.first().cloned().unwrap_or_default();
        let pictured = |tool: Tool| {
            let kept = self.pictures.entry(format!("{} {tool:?}", rules.set()));
            let picture = kept.or_insert_with(|| picture(&tool, &self.assets, rules)).clone();
            (tool, picture)
        };
        self.palette.offer(ui, tools.into_iter().map(pictured).collect());
        self.palette_set = rules.set();
        first
    }

    pub(super) fn show_palette(&self, ui: &UserInterface) {
        self.palette.show(
            ui,
            self.search.is_empty().then_some(self.category),
            (&self.tool, self.options.spread),
            self.floor,
        );
    }

    /// Fills the palette anew if the level's rule set is another, and puts down a tool of the old one.
    pub(super) fn follow_rule_set(&mut self, ui: &mut UserInterface) {
        if self.reading.open.as_ref().is_some_and(|open| open.rules().set() != self.palette_set) {
            self.offer(ui);
            if matches!(self.tool, Tool::Unit(..) | Tool::Item(_)) {
                self.tool = Tool::Select;
            }
            self.show_palette(ui);
        }
    }
}
