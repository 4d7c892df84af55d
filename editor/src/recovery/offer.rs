//! Asks whether to restore what a crash left unsaved.

use super::copies::Copies;
use crate::widgets::{Widget, button, clicked, column, paragraph, row, scroll};
use fyrox::{
    core::pool::Handle,
    gui::{
        UserInterface,
        message::{KeyCode, UiMessage},
        widget::{WidgetBuilder, WidgetMessage},
        window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    },
};
use std::{collections::BTreeMap, path::PathBuf};

const EXPLANATION: &str = "The editor closed with unsaved changes to these files. \
    Restore opens them as you left them, and changes no file until you save.";

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    Restore,
    Discard,
}

/// Each file that has a copy, with the index of the run that has its latest. An earlier one waits for the next start.
pub fn latest(runs: &[Copies]) -> BTreeMap<PathBuf, usize> {
    let files = runs.iter().enumerate().flat_map(|(index, run)| run.files().iter().map(move |it| (it.clone(), index)));
    let mut files: Vec<_> = files.collect();
    files.sort_by_cached_key(|(file, index)| runs[*index].written_at(file));
    files.into_iter().collect()
}

pub struct Offer {
    window: Handle<Window>,
    content: Widget,
    buttons: [(Widget, Answer); 2],
}

impl Offer {
    pub fn open(ui: &mut UserInterface, runs: &[Copies]) -> Self {
        let ctx = &mut ui.build_ctx();
        let buttons = [("Restore", Answer::Restore), ("Discard", Answer::Discard)];
        let buttons = buttons.map(|(text, answer)| (button(ctx, text), answer));
        let mut rows = vec![paragraph(ctx, EXPLANATION)];
        for (file, run) in latest(runs) {
            let is_newer = file.metadata().and_then(|it| it.modified()).ok() > runs[run].written_at(&file);
            let note = if is_newer { " (the file itself has changed since)" } else { "" };
            rows.push(paragraph(ctx, &format!("{}{note}", file.display())));
        }
        rows.push(row(ctx, buttons.map(|(button, _)| button)));
        let content = column(ctx, rows);
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(440.0).with_height(180.0))
            .with_title(WindowTitle::text("Unsaved work"))
            .with_content(scroll(ctx, content))
            .can_close(false)
            .can_minimize(false)
            .can_maximize(false)
            .with_remove_on_close(true)
            .open(false)
            .build(ctx);
        ui.send(window, WindowMessage::Open { alignment: WindowAlignment::Center, modal: true, focus_content: false });
        ui.send(content, WidgetMessage::Focus);
        Self { window, content, buttons }
    }

    /// Closes once it is answered. Enter restores.
    pub fn answer(&self, ui: &UserInterface, message: &UiMessage) -> Option<Answer> {
        let entered = message.destination() == self.content
            && matches!(message.data(), Some(WidgetMessage::KeyDown(KeyCode::Enter | KeyCode::NumpadEnter)));
        let answer = clicked(message, &self.buttons).copied().or(entered.then_some(Answer::Restore))?;
        ui.send(self.window, WindowMessage::Close);
        Some(answer)
    }
}
