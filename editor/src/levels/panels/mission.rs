//! What can be done with the level as a whole, and the overlays.

use super::Request;
use crate::{
    levels::view::overlays::Overlay,
    widgets::{self, Widget, button, check_box, chosen, clicked, column, dropdown, paragraph, row, scroll, set_text},
};
use bocage_rules::Difficulty;
use fyrox::gui::{
    BuildContext, UserInterface,
    check_box::CheckBoxMessage,
    message::UiMessage,
    progress_bar::{ProgressBarBuilder, ProgressBarMessage},
    widget::WidgetMessage,
};

use std::path::Path;

pub struct MissionPanel {
    buttons: Vec<(Widget, Request)>,
    overlays: [(Widget, Overlay); Overlay::ALL.len()],
    simulate: Widget,
    cancel: Widget,
    difficulty: Widget,
    progress: Widget,
    status: Widget,
}

impl MissionPanel {
    pub fn new(ctx: &mut BuildContext, shown: &[Overlay], levels: &Path) -> Self {
        let buttons = [
            ("New Mission", Request::AskForNewMission),
            ("Settings", Request::EditMission),
            ("Play", Request::Play),
            ("Save as mod", Request::SaveAsMod),
            ("Simulate", Request::Simulate),
            ("Cancel", Request::Simulate),
        ];
        let buttons = buttons.map(|(text, request)| (button(ctx, text), request));
        let [new, settings, play, export, simulate, cancel] = buttons.each_ref().map(|(button, _)| *button);
        let usual = Difficulty::ALL.iter().position(|own| *own == Difficulty::default()).unwrap_or(0);
        let difficulty = dropdown(ctx, &Vec::from_iter(Difficulty::ALL.iter().map(|own| own.id())), usual);
        ctx[difficulty].set_width(80.0);
        ctx[cancel].set_visibility(false);
        let overlays =
            Overlay::ALL.map(|overlay| (check_box(ctx, &format!("{overlay:?}"), shown.contains(&overlay)), overlay));
        let progress = widgets::spaced().with_width(120.0).with_height(22.0).with_visibility(false);
        let progress = ProgressBarBuilder::new(progress).build(ctx).to_base();
        let status = paragraph(
            ctx,
            &format!("Press New Mission, or open a level of {} with File > Load Scene.", levels.display()),
        );
        let rows = [
            row(ctx, [new, settings, play, export]),
            row(ctx, overlays.map(|(check_box, _)| check_box)),
            row(ctx, [simulate, cancel, difficulty, progress]),
            status,
        ];
        let rows = column(ctx, rows);
        let content = scroll(ctx, rows);
        widgets::window(ctx, "Mission", "Mission", content);
        Self { buttons: buttons.into(), overlays, simulate, cancel, difficulty, progress, status }
    }

    pub fn say(&self, ui: &UserInterface, text: impl ToString) {
        set_text(ui, self.status, text);
    }

    /// Shows how far a simulation has come, or that none is running.
    pub fn show_progress(&self, ui: &UserInterface, share: Option<f32>) {
        ui.send(self.progress, ProgressBarMessage::Progress(share.unwrap_or(0.0)));
        for (widget, while_running) in [(self.simulate, false), (self.cancel, true), (self.progress, true)] {
            ui.send(widget, WidgetMessage::Visibility(while_running == share.is_some()));
        }
    }

    /// The difficulty to simulate.
    pub fn difficulty(&self, ui: &UserInterface) -> Difficulty {
        chosen(ui, self.difficulty, Difficulty::ALL).copied().unwrap_or_default()
    }

    pub fn request(&self, message: &UiMessage) -> Option<Request> {
        let toggled = self.overlays.iter().find_map(|(check_box, overlay)| {
            let CheckBoxMessage::Check(shown) = message.data_from(*check_box)?;
            Some(Request::Show(*overlay, (*shown)?))
        });
        toggled.or_else(|| clicked(message, &self.buttons).cloned())
    }
}
