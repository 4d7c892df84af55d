//! The palette: tools, the current floor, and what can be placed, by category.

use super::Request;
use crate::{
    levels::edit::{Category, Spread, Tool},
    widgets::{self, Widget, button, check_box, clicked, column, label, paragraph, row, scroll, set_text, text_box},
};
use fyrox::{
    gui::{
        BuildContext, HorizontalAlignment, UserInterface,
        button::{Button, ButtonBuilder},
        check_box::CheckBoxMessage,
        decorator::DecoratorMessage,
        formatted_text::WrapMode,
        grid::{Column, GridBuilder, Row},
        image::ImageBuilder,
        message::UiMessage,
        scroll_viewer::ScrollViewerMessage,
        text::{TextBuilder, TextMessage},
        widget::WidgetBuilder,
    },
    resource::texture::TextureResource,
};

const PICTURE: f32 = 56.0;

pub struct Palette {
    buttons: Vec<(Widget, Request)>,
    entries: Vec<(Widget, Request)>,
    shelf: Widget,
    viewer: Widget,
    floor: Widget,
    roofs: Widget,
    search: Widget,
    hint: Widget,
}

impl Palette {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let mut buttons = Vec::new();
        let mut add = |ctx: &mut BuildContext, text: &str, request| {
            buttons.push((button(ctx, text), request));
            buttons[buttons.len() - 1].0
        };
        let tools = [Tool::Select, Tool::Erase, Tool::Patrol, Tool::Pick, Tool::Resize]
            .map(|tool| add(ctx, &tool.to_string(), Request::Use(tool)));
        let turns =
            [("Turn", Request::Turn), ("Mirror", Request::Mirror)].map(|(text, request)| add(ctx, text, request));
        let spreads = Spread::ALL.map(|spread| add(ctx, &format!("{spread:?}"), Request::Spread(spread)));
        let [down, up] = [("Down", -1), ("Up", 1)].map(|(text, by)| add(ctx, text, Request::ChangeFloor(by)));
        let categories = Category::ALL.map(|category| add(ctx, &format!("{category:?}"), Request::Browse(category)));
        let (floor, roofs, hint, shelf) =
            (label(ctx, ""), check_box(ctx, "Roofs", false), paragraph(ctx, ""), row(ctx, []));

        let (search, search_label) = (text_box(ctx, ""), label(ctx, "Search"));
        ctx[search].set_width(190.0);
        let rows = [
            row(ctx, tools),
            row(ctx, turns.into_iter().chain(spreads)),
            row(ctx, [down, floor, up, roofs]),
            row(ctx, categories),
            row(ctx, [search_label, search]),
        ];
        // A column keeps a short shelf at the top.
        let stack = column(ctx, [shelf]);
        let viewer = scroll(ctx, stack);
        let parts = [column(ctx, rows), viewer, hint];
        for (index, part) in parts.into_iter().enumerate() {
            ctx[part].row.set_value_and_mark_modified(index);
        }
        let grid = GridBuilder::new(WidgetBuilder::new().with_children(parts)).add_column(Column::stretch());
        let content = grid.add_rows(vec![Row::auto(), Row::stretch(), Row::strict(52.0)]).build(ctx);
        widgets::window(ctx, "Palette", "Palette", content.to_base());
        Self { buttons, entries: Vec::new(), shelf, viewer, floor, roofs, search, hint }
    }

    pub fn offer(&mut self, ui: &mut UserInterface, tools: Vec<(Tool, Option<TextureResource>)>) {
        let ctx = &mut ui.build_ctx();
        self.entries =
            tools.into_iter().map(|(tool, picture)| (entry(ctx, &tool, picture), Request::Use(tool))).collect();
        widgets::refill(ui, self.shelf, self.entries.iter().map(|(entry, _)| *entry));
        ui.send(self.viewer, ScrollViewerMessage::VerticalScroll(0.0));
    }

    pub fn show(&self, ui: &UserInterface, category: Option<Category>, (tool, spread): (&Tool, Spread), floor: i32) {
        set_text(ui, self.floor, format!("Floor {floor}"));
        set_text(ui, self.hint, tool.hint(spread));
        for (button, request) in self.buttons.iter().chain(&self.entries) {
            let chosen = matches!(request, Request::Use(own) if own == tool)
                || matches!(request, Request::Browse(own) if Some(*own) == category)
                || matches!(request, Request::Spread(own) if *own == spread);
            ui.send(*ui[button.to_variant::<Button>()].decorator, DecoratorMessage::Select(chosen));
        }
    }

    pub fn clear_search(&self, ui: &UserInterface) {
        set_text(ui, self.search, "");
    }

    pub fn request(&self, message: &UiMessage) -> Option<Request> {
        if let Some(TextMessage::Text(words)) = message.data_from(self.search) {
            return Some(Request::Search(words.trim().into()));
        }
        match message.data_from(self.roofs) {
            Some(CheckBoxMessage::Check(shown)) => shown.map(Request::ShowRoofs),
            None => clicked(message, &self.buttons).or(clicked(message, &self.entries)).cloned(),
        }
    }
}

fn entry(ctx: &mut BuildContext, tool: &Tool, picture: Option<TextureResource>) -> Widget {
    let frame = WidgetBuilder::new().with_width(PICTURE).with_height(PICTURE).with_visibility(picture.is_some());
    let picture = ImageBuilder::new(frame).with_opt_texture(picture).build(ctx);
    let name = TextBuilder::new(WidgetBuilder::new())
        .with_text(tool.to_string().replace('-', " "))
        .with_font_size(12.0.into());
    let name = name.with_wrap(WrapMode::Word).with_horizontal_text_alignment(HorizontalAlignment::Center).build(ctx);
    let content = column(ctx, [picture.to_base(), name.to_base()]);
    ButtonBuilder::new(widgets::spaced().with_width(62.0).with_height(88.0)).with_content(content).build(ctx).to_base()
}
