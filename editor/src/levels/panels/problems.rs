//! The list of the open level's problems.

use super::Request;
use crate::widgets::{self, Widget, clicked, column, paragraph, scroll};
use bocage_level::Problem;
use fyrox::gui::{BuildContext, UserInterface, button::ButtonBuilder, message::UiMessage};

/// More lines than this would slow the editor down, and help nobody.
const MOST_SHOWN: usize = 100;

pub struct ProblemsPanel {
    list: Widget,
    /// The lines, and how many problems there are in all.
    shown: Option<(Vec<Problem>, usize)>,
    lines: Vec<(Widget, Request)>,
}

impl ProblemsPanel {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let list = column(ctx, []);
        let content = scroll(ctx, list);
        widgets::window(ctx, "Problems", "Problems", content);
        Self { list, shown: None, lines: Vec::new() }
    }

    pub fn show(&mut self, ui: &mut UserInterface, problems: &[Problem], warnings: &[Problem]) {
        let warnings = warnings.iter().map(|warning| Problem::new(warning.node, format!("Warning: {}", warning.text)));
        let all: Vec<_> = problems.iter().take(MOST_SHOWN).cloned().chain(warnings).collect();
        let shown = Some((all.clone(), problems.len()));
        if std::mem::replace(&mut self.shown, shown) == self.shown {
            return;
        }
        let ctx = &mut ui.build_ctx();
        let line = |problem: &Problem| {
            let text = paragraph(ctx, &problem.text);
            (
                ButtonBuilder::new(widgets::spaced()).with_content(text).build(ctx).to_base(),
                Request::Select(problem.node),
            )
        };
        self.lines = all.iter().map(line).collect();
        let note = match problems.len() {
            0 => Some("No problems.".into()),
            count => count.checked_sub(MOST_SHOWN).filter(|more| *more > 0).map(|more| format!("And {more} more.")),
        };
        let note = note.map(|note| paragraph(ctx, &note));
        widgets::refill(ui, self.list, self.lines.iter().map(|(line, _)| *line).chain(note));
    }

    pub fn request(&self, message: &UiMessage) -> Option<Request> {
        clicked(message, &self.lines).cloned()
    }
}
