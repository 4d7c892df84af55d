//! Asks what a new level is to be called.

use super::Request;
use crate::{
    levels::edit::Start,
    widgets::{Widget, button, column, label, paragraph, row, set_text, text_box},
};
use fyrox::{
    core::pool::Handle,
    gui::{
        BuildContext, UserInterface,
        button::ButtonMessage,
        message::{KeyCode, UiMessage},
        text_box::TextBox,
        widget::{WidgetBuilder, WidgetMessage},
        window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    },
};

pub struct NewMission {
    window: Handle<Window>,
    title: Widget,
    create: Widget,
    complaint: Widget,
}

impl NewMission {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let (title, create, complaint) = (text_box(ctx, ""), button(ctx, "Create"), paragraph(ctx, ""));
        let rows = [label(ctx, "Title"), title, row(ctx, [create]), complaint];
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(340.0).with_height(150.0))
            .with_title(WindowTitle::text("New Mission"))
            .with_content(column(ctx, rows))
            .can_minimize(false)
            .open(false)
            .build(ctx);
        Self { window, title, create, complaint }
    }

    pub fn open(&self, ui: &UserInterface) {
        [self.title, self.complaint].into_iter().for_each(|widget| set_text(ui, widget, ""));
        ui.send(
            self.window,
            WindowMessage::Open { alignment: WindowAlignment::Center, modal: true, focus_content: false },
        );
        ui.send(self.title, WidgetMessage::Focus);
    }

    pub fn is_open(&self, ui: &UserInterface) -> bool {
        ui[self.window].visibility()
    }

    /// Closes, or stays open and says why the level was not made.
    pub fn conclude(&self, ui: &UserInterface, complaint: Option<&str>) {
        complaint.map_or_else(|| ui.send(self.window, WindowMessage::Close), |text| set_text(ui, self.complaint, text));
    }

    pub fn request(&self, ui: &UserInterface, message: &UiMessage) -> Option<Request> {
        let entered = message.destination() == self.title
            && matches!(message.data(), Some(WidgetMessage::KeyDown(KeyCode::Enter | KeyCode::NumpadEnter)));
        (entered || matches!(message.data_from(self.create), Some(ButtonMessage::Click)))
            .then(|| Request::Create(Start::Pasture, ui[self.title.to_variant::<TextBox>()].text()))
    }
}
