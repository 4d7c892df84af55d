//! Short ways to build Fyrox's widgets, and to read their messages.

use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    gui::{
        BuildContext, Orientation, Thickness, UiNode, UserInterface, VerticalAlignment,
        button::{ButtonBuilder, ButtonMessage},
        check_box::CheckBoxBuilder,
        dropdown_list::{DropdownList, DropdownListBuilder},
        formatted_text::WrapMode,
        message::UiMessage,
        scroll_viewer::ScrollViewerBuilder,
        stack_panel::StackPanelBuilder,
        text::{TextBuilder, TextMessage},
        text_box::{TextBoxBuilder, TextCommitMode},
        utils::make_dropdown_list_option_with_height,
        widget::{WidgetBuilder, WidgetMessage},
        window::{Window, WindowBuilder, WindowTitle},
        wrap_panel::WrapPanelBuilder,
    },
};

pub type Widget = Handle<UiNode>;

const LINE_HEIGHT: f32 = 22.0;

const MOST_OPTIONS_SHOWN: usize = 18;

pub fn spaced() -> WidgetBuilder {
    WidgetBuilder::new().with_margin(Thickness::uniform(2.0))
}

/// One line of text, as wide as it needs.
pub fn label(ctx: &mut BuildContext, text: &str) -> Widget {
    TextBuilder::new(spaced())
        .with_text(text)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(ctx)
        .to_base()
}

/// Text that wraps at the width of its column.
pub fn paragraph(ctx: &mut BuildContext, text: &str) -> Widget {
    TextBuilder::new(spaced()).with_text(text).with_wrap(WrapMode::Word).build(ctx).to_base()
}

pub fn set_text(ui: &UserInterface, widget: Widget, text: impl ToString) {
    ui.send(widget, TextMessage::Text(text.to_string()));
}

pub fn button(ctx: &mut BuildContext, text: &str) -> Widget {
    let words = WidgetBuilder::new().with_margin(Thickness { left: 5.0, right: 5.0, top: 0.0, bottom: 0.0 });
    let words =
        TextBuilder::new(words).with_text(text).with_vertical_text_alignment(VerticalAlignment::Center).build(ctx);
    ButtonBuilder::new(spaced().with_height(LINE_HEIGHT)).with_content(words).build(ctx).to_base()
}

/// What the button that was clicked stands for.
pub fn clicked<'a, T>(message: &UiMessage, buttons: &'a [(Widget, T)]) -> Option<&'a T> {
    let found = buttons.iter().find(|(button, _)| matches!(message.data_from(*button), Some(ButtonMessage::Click)));
    found.map(|(_, meaning)| meaning)
}

pub fn check_box(ctx: &mut BuildContext, text: &str, checked: bool) -> Widget {
    let words = label(ctx, text);
    CheckBoxBuilder::new(spaced()).checked(Some(checked)).with_content(words).build(ctx).to_base()
}

pub fn text_box(ctx: &mut BuildContext, text: &str) -> Widget {
    let builder =
        TextBoxBuilder::new(spaced().with_height(LINE_HEIGHT)).with_text_commit_mode(TextCommitMode::Immediate);
    builder.with_text(text).with_vertical_text_alignment(VerticalAlignment::Center).build(ctx).to_base()
}

pub fn dropdown(ctx: &mut BuildContext, choices: &[impl AsRef<str>], selected: usize) -> Widget {
    dropdown_in(spaced(), ctx, choices, selected)
}

pub fn dropdown_in(
    place: WidgetBuilder,
    ctx: &mut BuildContext,
    choices: &[impl AsRef<str>],
    selected: usize,
) -> Widget {
    let option = |choice: &str| make_dropdown_list_option_with_height(ctx, choice, LINE_HEIGHT);
    let items = choices.iter().map(AsRef::as_ref).map(option).collect();
    let builder = DropdownListBuilder::new(place.with_height(LINE_HEIGHT)).with_items(items).with_selected(selected);
    let dropdown = builder.with_close_on_selection(true).with_items_constraint(Vector2::repeat(f32::MAX)).build(ctx);
    // Fyrox's own limit on a list's size cuts it off without a scroll bar.
    if choices.len() > MOST_OPTIONS_SHOWN {
        let list = *ctx[dropdown].list_view;
        ctx[list].set_height(MOST_OPTIONS_SHOWN as f32 * LINE_HEIGHT).set_width(220.0);
    }
    dropdown.to_base()
}

/// The entry of a list that a drop-down of it shows.
pub fn chosen<'a, T>(ui: &UserInterface, dropdown: Widget, list: &'a [T]) -> Option<&'a T> {
    list.get((*ui[dropdown.to_variant::<DropdownList>()].selection)?)
}

pub fn column(ctx: &mut BuildContext, children: impl IntoIterator<Item = Widget>) -> Widget {
    StackPanelBuilder::new(WidgetBuilder::new().with_children(children)).build(ctx).to_base()
}

/// Side by side, going on below when there is no more room.
pub fn row(ctx: &mut BuildContext, children: impl IntoIterator<Item = Widget>) -> Widget {
    let builder = WrapPanelBuilder::new(WidgetBuilder::new().with_children(children));
    builder.with_orientation(Orientation::Horizontal).build(ctx).to_base()
}

pub fn scroll(ctx: &mut BuildContext, content: Widget) -> Widget {
    ScrollViewerBuilder::new(WidgetBuilder::new()).with_content(content).build(ctx).to_base()
}

/// Replaces the children of a row or a column.
pub fn refill(ui: &UserInterface, panel: Widget, children: impl IntoIterator<Item = Widget>) {
    ui.send(panel, WidgetMessage::ReplaceChildren(children.into_iter().collect()));
}

/// A window that `docking` can place by its name.
pub fn window(ctx: &mut BuildContext, name: &str, title: &str, content: Widget) -> Handle<Window> {
    let builder = WindowBuilder::new(WidgetBuilder::new().with_name(name)).with_title(WindowTitle::text(title));
    builder.with_tab_label(title).can_close(false).with_content(content).build(ctx)
}
