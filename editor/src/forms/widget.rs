//! The widget for each kind of cell: making it, changing it, and reading what is done to it.

use super::{
    Cell, Input, Look, Model, Tone,
    drawing::{Drawing, colour},
};
use crate::widgets::dropdown_in;
use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
    gui::{
        BuildContext, HorizontalAlignment, Thickness, UiNode, UserInterface, VerticalAlignment,
        border::BorderBuilder,
        brush::Brush,
        button::{Button, ButtonBuilder, ButtonMessage},
        check_box::{CheckBoxBuilder, CheckBoxMessage},
        decorator::{DecoratorBuilder, DecoratorMessage},
        dropdown_list::DropdownListMessage,
        formatted_text::WrapMode,
        message::{MessageDirection, MouseButton, UiMessage},
        text::{TextBuilder, TextMessage},
        text_box::{EmptyTextPlaceholder, TextBoxBuilder, TextCommitMode},
        utils::make_simple_tooltip,
        widget::{WidgetBuilder, WidgetMessage},
    },
};

const HEIGHT: f32 = 22.0;

pub fn build<M: Model>(ctx: &mut BuildContext, cell: &Cell<M>, column: usize) -> Handle<UiNode> {
    let tooltip = (!cell.help.is_empty()).then(|| make_simple_tooltip(ctx, cell.help));
    let widget = WidgetBuilder::new().on_column(column).with_margin(Thickness::uniform(1.0)).with_opt_tooltip(tooltip);
    let control = |widget: WidgetBuilder| widget.with_height(HEIGHT);
    match &cell.look {
        Look::Label(text, tone) => {
            let widget = widget.with_margin(Thickness::uniform(3.0)).with_vertical_alignment(VerticalAlignment::Center);
            words(widget, text, *tone).with_wrap(WrapMode::Word).build(ctx).to_base()
        }
        Look::Button { text, enabled, .. } => {
            let text = words(inset(), text, Tone::Plain).with_horizontal_text_alignment(HorizontalAlignment::Center);
            button(ctx, control(widget).with_enabled(*enabled), text, &cell.look)
        }
        Look::Entry { text, tone, .. } => {
            button(ctx, widget.with_height(HEIGHT - 2.0), words(inset(), text, *tone), &cell.look)
        }
        Look::Text(text) => TextBoxBuilder::new(control(widget))
            .with_text(text)
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .with_text_commit_mode(TextCommitMode::Changed)
            .with_empty_text_placeholder(EmptyTextPlaceholder::None)
            .build(ctx)
            .to_base(),
        Look::Check(text, ticked) => {
            let text = words(WidgetBuilder::new().with_margin(Thickness::left(3.0)), text, Tone::Plain).build(ctx);
            CheckBoxBuilder::new(control(widget)).checked(Some(*ticked)).with_content(text).build(ctx).to_base()
        }
        Look::Choice(items, chosen) => dropdown_in(widget, ctx, items, *chosen),
        Look::Drawing { marks, height } => {
            let widget = widget.with_height(*height).with_vertical_alignment(VerticalAlignment::Center).build(ctx);
            ctx.add_node(UiNode::new(Drawing { widget, marks: marks.clone() }))
        }
    }
}

fn inset() -> WidgetBuilder {
    WidgetBuilder::new().with_margin(Thickness::left_right(6.0))
}

fn words(widget: WidgetBuilder, text: &str, tone: Tone) -> TextBuilder {
    let widget = widget.with_foreground(Brush::Solid(colour(tone)).into());
    TextBuilder::new(widget).with_text(text).with_vertical_text_alignment(VerticalAlignment::Center)
}

/// A button's background at rest, and under the mouse.
fn backs(look: &Look) -> [Brush; 2] {
    let back = match look {
        Look::Button { lit: true, .. } | Look::Entry { lit: true, .. } => Color::opaque(52, 92, 140),
        Look::Button { .. } => Color::opaque(72, 72, 72),
        _ => Color::TRANSPARENT,
    };
    [back, back.lerp(Color::WHITE, 0.15)].map(Brush::Solid)
}

/// A button is kept through a change, or a click that ends some typing would be lost between press and release.
fn restyle(ui: &UserInterface, widget: Handle<UiNode>, look: &Look, text: &str, tone: Tone) {
    let (button, [normal, hover]) = (&ui[widget.to_variant::<Button>()], backs(look));
    ui.send(*button.decorator, DecoratorMessage::NormalBrush(normal.into()));
    ui.send(*button.decorator, DecoratorMessage::HoverBrush(hover.into()));
    ui.send(*button.content, TextMessage::Text(text.into()));
    ui.send(*button.content, WidgetMessage::Foreground(Brush::Solid(colour(tone)).into()));
}

fn button(ctx: &mut BuildContext, widget: WidgetBuilder, text: TextBuilder, look: &Look) -> Handle<UiNode> {
    let [normal, hover] = backs(look);
    let border = BorderBuilder::new(WidgetBuilder::new()).with_stroke_thickness(Thickness::zero().into());
    let back = DecoratorBuilder::new(border.with_corner_radius(3.0.into()).with_pad_by_corner_radius(false))
        .with_normal_brush(normal.into())
        .with_hover_brush(hover.into());
    ButtonBuilder::new(widget).with_back(back.build(ctx)).with_content(text.build(ctx)).build(ctx).to_base()
}

/// Changes a widget from one look to another, if that can be done without making it anew.
pub fn update(ui: &mut UserInterface, widget: Handle<UiNode>, old: &Look, new: &Look) -> bool {
    match (old, new) {
        _ if old == new => {}
        (Look::Label(_, was), Look::Label(text, tone)) if was == tone => {
            ui.send_sync(widget, TextMessage::Text(text.clone()))
        }
        (Look::Button { .. }, Look::Button { text, enabled, .. }) => {
            ui.send(widget, WidgetMessage::Enabled(*enabled));
            restyle(ui, widget, new, text, Tone::Plain);
        }
        (Look::Entry { .. }, Look::Entry { text, tone, .. }) => restyle(ui, widget, new, text, *tone),
        (Look::Check(was, _), Look::Check(text, ticked)) if was == text => {
            ui.send_sync(widget, CheckBoxMessage::Check(Some(*ticked)));
        }
        (Look::Choice(was, _), Look::Choice(items, chosen)) if was == items => {
            ui.send_sync(widget, DropdownListMessage::Selection(Some(*chosen)));
        }
        (Look::Text(_), Look::Text(text)) => ui.send_sync(widget, TextMessage::Text(text.clone())),
        (Look::Drawing { height: was, .. }, Look::Drawing { marks, height }) if was == height => {
            let Some(drawing) = ui.node_mut(widget).cast_mut::<Drawing>() else { return false };
            drawing.marks.clone_from(marks);
            drawing.invalidate_visual();
        }
        _ => return false,
    }
    true
}

/// What a message about a widget says that the designer did. `look` is changed as the widget has changed itself.
pub fn input(ui: &mut UserInterface, message: &UiMessage, look: &mut Look) -> Option<Input> {
    fn note<T: PartialEq + Clone>(shown: &mut T, now: &T) -> Option<T> {
        (std::mem::replace(shown, now.clone()) != *now).then(|| now.clone())
    }
    if message.direction() != MessageDirection::FromWidget || message.is_sync() {
        return None;
    }
    match look {
        Look::Label(..) => None,
        Look::Button { .. } | Look::Entry { .. } => {
            matches!(message.data()?, ButtonMessage::Click).then_some(Input::Click)
        }
        Look::Text(shown) => {
            let TextMessage::Text(typed) = message.data()? else { return None };
            note(shown, typed).map(Input::Text)
        }
        Look::Check(_, shown) => {
            let CheckBoxMessage::Check(ticked) = message.data()?;
            note(shown, ticked.as_ref()?).map(Input::Check)
        }
        Look::Choice(_, shown) => {
            let DropdownListMessage::Selection(chosen) = message.data()? else { return None };
            note(shown, chosen.as_ref()?).map(Input::Choice)
        }
        Look::Drawing { .. } => mouse(ui, message.destination(), message.data()?),
    }
}

fn mouse(ui: &mut UserInterface, widget: Handle<UiNode>, message: &WidgetMessage) -> Option<Input> {
    let (drawing, is_held) = (ui.try_get_node(widget).ok()?.cast::<Drawing>()?, ui.captured_node() == widget);
    match *message {
        WidgetMessage::MouseDown { pos, button: MouseButton::Right } => Some(Input::RightPress(drawing.point_at(pos))),
        WidgetMessage::MouseDown { pos, button: MouseButton::Left } => {
            let at = drawing.point_at(pos);
            ui.capture_mouse(widget);
            Some(Input::Press(at))
        }
        WidgetMessage::MouseMove { pos, .. } if is_held => Some(Input::Drag(drawing.point_at(pos))),
        WidgetMessage::MouseUp { .. } if is_held => {
            ui.release_mouse_capture();
            Some(Input::Release)
        }
        _ => None,
    }
}
