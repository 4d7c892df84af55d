//! Asks what a new level is to be called, and what it starts from.

use super::Request;
use crate::{
    levels::edit::Start,
    widgets::{Widget, button, chosen, column, dropdown, label, paragraph, row, set_text, text_box},
};
use bocage_level::Levels;
use bocage_rules::{FieldSize, Landscape, Skirmish};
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

enum Source {
    Ready(Start),
    Generated(Landscape),
}

pub struct NewMission {
    window: Handle<Window>,
    title: Widget,
    kind: Widget,
    /// What the choices of `kind` stand for.
    starts: Vec<Source>,
    size: Widget,
    seed: Widget,
    create: Widget,
    complaint: Widget,
}

impl NewMission {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let (title, create, complaint) = (text_box(ctx, ""), button(ctx, "Create"), paragraph(ctx, ""));
        let generated = |kind: &Landscape| (format!("generated {}", kind.id()), Source::Generated(*kind));
        let copies =
            Levels::mission_ids().into_iter().map(|id| (format!("a copy of {id}"), Source::Ready(Start::Copy(id))));
        let choices = [("an empty pasture".into(), Source::Ready(Start::Pasture))]
            .into_iter()
            .chain(Landscape::ALL.iter().map(generated));
        let (names, starts): (Vec<String>, _) = choices.chain(copies).unzip();
        let kind = dropdown(ctx, &names, 0);
        let size = dropdown(ctx, &Vec::from_iter(FieldSize::ALL.iter().map(|size| size.id())), 0);
        let seed = text_box(ctx, "1");
        ctx[size].set_width(80.0);
        ctx[seed].set_width(80.0);
        let recipe = [label(ctx, "If generated: size"), size, label(ctx, "seed"), seed];
        let (title_label, kind_label) = (label(ctx, "Title"), label(ctx, "Start from"));
        let rows = [title_label, title, kind_label, kind, row(ctx, recipe), row(ctx, [create]), complaint];
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(340.0).with_height(220.0))
            .with_title(WindowTitle::text("New Mission"))
            .with_content(column(ctx, rows))
            .can_minimize(false)
            .open(false)
            .build(ctx);
        Self { window, title, kind, starts, size, seed, create, complaint }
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
        if !entered && !matches!(message.data_from(self.create), Some(ButtonMessage::Click)) {
            return None;
        }
        let start = self.start(ui);
        if start.is_none() {
            self.conclude(ui, Some("A seed is a whole number, from 0 up."));
        }
        start.map(|start| Request::Create(start, typed(ui, self.title)))
    }

    /// There is none if the seed is needed and is no number.
    fn start(&self, ui: &UserInterface) -> Option<Start> {
        Some(match chosen(ui, self.kind, &self.starts)? {
            Source::Generated(kind) => {
                let skirmish = Skirmish::new(typed(ui, self.seed).trim().parse().ok()?).with_kind(*kind);
                Start::Skirmish(skirmish.with_size(*chosen(ui, self.size, FieldSize::ALL)?))
            }
            Source::Ready(start) => start.clone(),
        })
    }
}

fn typed(ui: &UserInterface, text_box: Widget) -> String {
    ui[text_box.to_variant::<TextBox>()].text()
}
