//! Asks what a new level is to be called, and what it starts from.

use super::Request;
use crate::{
    levels::edit::Start,
    widgets::{Widget, button, chosen, clicked, column, dropdown, label, paragraph, row, set_text, text_box},
};
use bocage_rules::{FieldSize, Landscape, Skirmish};
use fyrox::{
    core::pool::Handle,
    gui::{
        BuildContext, UserInterface,
        dropdown_list::DropdownListMessage,
        message::{KeyCode, UiMessage},
        text_box::TextBox,
        widget::{WidgetBuilder, WidgetMessage},
        window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    },
};

pub struct NewMission {
    window: Handle<Window>,
    title: Widget,
    landscape: Widget,
    /// The row of the size and the seed, which only a generated map has.
    recipe: Widget,
    size: Widget,
    seed: Widget,
    /// Each with whether it creates the level.
    buttons: [(Widget, bool); 2],
    complaint: Widget,
}

/// With no landscape, the level starts from the pasture.
fn landscapes() -> Vec<Option<Landscape>> {
    [None].into_iter().chain(Landscape::ALL.iter().copied().map(Some)).collect()
}

impl NewMission {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let (title, seed, complaint) = (text_box(ctx, ""), text_box(ctx, ""), paragraph(ctx, ""));
        let name =
            |kind: Option<Landscape>| kind.map_or("a bare pasture".into(), |it| format!("skirmish: {}", it.id()));
        let landscape = dropdown(ctx, &Vec::from_iter(landscapes().into_iter().map(name)), 0);
        let size = dropdown(ctx, &Vec::from_iter(FieldSize::ALL.iter().map(|size| size.id())), 0);
        for widget in [size, seed] {
            ctx[widget].set_width(100.0);
        }
        let recipe = [label(ctx, "Size"), size, label(ctx, "Seed"), seed];
        let recipe = row(ctx, recipe);
        ctx[recipe].set_visibility(false);
        let buttons = [(button(ctx, "Create"), true), (button(ctx, "Cancel"), false)];
        let answers = row(ctx, buttons.map(|(button, _)| button));
        let rows = [label(ctx, "Title"), title, label(ctx, "Start from"), landscape, recipe, answers, complaint];
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(340.0).with_height(210.0))
            .with_title(WindowTitle::text("New Mission"))
            .with_content(column(ctx, rows))
            .can_minimize(false)
            .can_maximize(false)
            .open(false)
            .build(ctx);
        Self { window, title, landscape, recipe, size, seed, buttons, complaint }
    }

    pub fn open(&self, ui: &UserInterface) {
        [self.title, self.complaint].into_iter().for_each(|widget| set_text(ui, widget, ""));
        set_text(ui, self.seed, bocage_stage::fresh_seed() % 10_000);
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
        if let Some(DropdownListMessage::Selection(index)) = message.data_from(self.landscape) {
            ui.send(self.recipe, WidgetMessage::Visibility(*index > Some(0)));
        }
        let creates = match message.data().filter(|_| [self.title, self.seed].contains(&message.destination())) {
            Some(WidgetMessage::KeyDown(KeyCode::Enter | KeyCode::NumpadEnter)) => true,
            Some(WidgetMessage::KeyDown(KeyCode::Escape)) => false,
            _ => *clicked(message, &self.buttons)?,
        };
        if !creates {
            self.conclude(ui, None);
        }
        creates.then(|| Request::Create(self.start(ui), typed(ui, self.title)))
    }

    fn start(&self, ui: &UserInterface) -> Result<Start, String> {
        let Some(&Some(kind)) = chosen(ui, self.landscape, &landscapes()) else { return Ok(Start::Pasture) };
        let seed = typed(ui, self.seed).trim().parse().map_err(|_| "A seed is a whole number, from 0.")?;
        let size = chosen(ui, self.size, FieldSize::ALL).copied().unwrap_or_default();
        Ok(Start::Skirmish(Skirmish::new(seed).with_kind(kind).with_size(size)))
    }
}

fn typed(ui: &UserInterface, text_box: Widget) -> String {
    ui[text_box.to_variant::<TextBox>()].text()
}
