//! What can be done with the level as a whole, and the overlays.

use super::Request;
use crate::{
    levels::{edit::Tool, view::overlays::Overlay},
    widgets::{self, Widget, button, check_box, clicked, column, paragraph, row, scroll, set_text},
};
use fyrox::core::pool::Handle;
use fyrox::gui::{
    BuildContext, UserInterface,
    check_box::{CheckBox, CheckBoxMessage},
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
    reveal: Widget,
    squad: Widget,
    progress: Widget,
    status: Widget,
}

impl MissionPanel {
    pub fn new(ctx: &mut BuildContext, shown: &[Overlay], levels: &Path) -> Self {
        let buttons = [
            ("New Mission", Request::AskForNewMission),
            ("Settings", Request::EditMission),
            ("Triggers", Request::Select(Handle::NONE)),
            ("Play", Request::Play(Vec::new())),
            ("Play from", Request::Use(Tool::PlayFrom)),
            ("Save as mod", Request::SaveAsMod),
            ("Simulate", Request::Simulate),
            ("Cancel", Request::Simulate),
        ];
        let buttons = buttons.map(|(text, request)| (button(ctx, text), request));
        let [new, settings, triggers, play, play_from, export, simulate, cancel] =
            buttons.each_ref().map(|(button, _)| *button);
        let [reveal, squad] = ["Reveal", "Campaign squad"].map(|text| check_box(ctx, text, false));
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
            row(ctx, [new, settings, triggers, export, squad]),
            row(ctx, [play, play_from, reveal, simulate, cancel, progress]),
            row(ctx, overlays.map(|(check_box, _)| check_box)),
            status,
        ];
        let rows = column(ctx, rows);
        let content = scroll(ctx, rows);
        widgets::window(ctx, "Mission", "Mission", content);
        Self { buttons: buttons.into(), overlays, simulate, cancel, reveal, squad, progress, status }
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

    /// The options of `bocage play` that are ticked.
    pub fn play_options(&self, ui: &UserInterface) -> impl Iterator<Item = String> {
        let options = [(self.reveal, "--reveal"), (self.squad, "--squad=newest")];
        let is_ticked = |check_box: Widget| *ui[check_box.to_variant::<CheckBox>()].checked == Some(true);
        options.into_iter().filter(move |(check_box, _)| is_ticked(*check_box)).map(|(_, option)| option.into())
    }

    pub fn request(&self, message: &UiMessage) -> Option<Request> {
        let toggled = self.overlays.iter().find_map(|(check_box, overlay)| {
            let CheckBoxMessage::Check(shown) = message.data_from(*check_box)?;
            Some(Request::Show(*overlay, (*shown)?))
        });
        toggled.or_else(|| clicked(message, &self.buttons).cloned())
    }
}
