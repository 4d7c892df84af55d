//! The names of objectives, triggers and groups, over the scene.

use super::links::marker;
use crate::{
    levels::{open::OpenLevel, titles},
    widgets::{Widget, refill},
};
use bocage_level::space::{self, Vec2};
use bocage_rules::Spot;
use fyrox::{
    core::color::Color,
    gui::{
        BuildContext, Thickness, UserInterface,
        border::BorderBuilder,
        brush::Brush,
        canvas::CanvasBuilder,
        text::TextBuilder,
        widget::{WidgetBuilder, WidgetMessage},
    },
    scene::camera::Camera,
};
use std::collections::BTreeMap;

const FONT_SIZE: f32 = 12.0;
const HEIGHT: f32 = 17.0;
/// More would hide the level.
const MOST: usize = 80;

#[derive(PartialEq)]
pub struct Label {
    text: String,
    colour: Color,
    pixel: Vec2,
}

/// Those that a camera sees. One that would lie on another goes under it.
pub fn labels(open: &OpenLevel, camera: &Camera, frame: Vec2) -> Vec<Label> {
    use super::overlays::{OBJECTIVE, TRIGGER};
    let (layout, nodes) = (open.layout(), &open.level.nodes);
    let objectives = nodes
        .objectives
        .iter()
        .enumerate()
        .map(|(index, node)| (titles::objective(layout, index), OBJECTIVE, marker(open, *node)));
    let triggers = nodes
        .triggers
        .iter()
        .enumerate()
        .map(|(index, node)| (titles::trigger(layout, index), TRIGGER, marker(open, *node)));
    let groups: BTreeMap<_, _> =
        layout.spawns.iter().rev().filter_map(|spawn| Some((spawn.group.as_ref()?, spawn.at))).collect();
    let groups =
        groups.into_iter().map(|(group, at)| (format!("{:.30}", &**group), Color::WHITE, Some(Spot::tile(at))));
    let mut labels: Vec<Label> = Vec::new();
    let width = |text: &str| text.chars().count() as f32 * FONT_SIZE * 0.55;
    for (text, colour, spot) in objectives.chain(triggers).chain(groups) {
        let pixel = spot.and_then(|spot| camera.project(space::middle(spot), frame));
        let Some(pixel) = pixel.filter(|it| it.min() >= 0.0 && (frame - it).min() >= 0.0 && labels.len() < MOST) else {
            continue;
        };
        let mut pixel = (pixel + Vec2::new(-width(&text) / 2.0, 8.0)).map(f32::round);
        let hides = |pixel: Vec2, other: &Label| {
            (pixel.y - other.pixel.y).abs() < HEIGHT
                && pixel.x < other.pixel.x + width(&other.text)
                && other.pixel.x < pixel.x + width(&text)
        };
        while let Some(other) = labels.iter().find(|other| hides(pixel, other)) {
            pixel.y = other.pixel.y + HEIGHT;
        }
        labels.push(Label { text, colour, pixel });
    }
    labels
}

pub struct Labels {
    pub root: Widget,
    shown: Vec<(Label, Widget)>,
}

impl Labels {
    pub fn new(ctx: &mut BuildContext) -> Self {
        Self {
            root: CanvasBuilder::new(WidgetBuilder::new().with_hit_test_visibility(false)).build(ctx).to_base(),
            shown: Vec::new(),
        }
    }

    /// It sends nothing unless something has changed, since any message keeps the editor awake.
    pub fn show(&mut self, ui: &mut UserInterface, labels: Vec<Label>) {
        if !self
            .shown
            .iter()
            .map(|(old, _)| (&old.text, old.colour))
            .eq(labels.iter().map(|new| (&new.text, new.colour)))
        {
            self.shown = labels
                .into_iter()
                .map(|label| (build(&mut ui.build_ctx(), &label), label))
                .map(|(widget, label)| (label, widget))
                .collect();
            return refill(ui, self.root, self.shown.iter().map(|(_, widget)| *widget));
        }
        for ((old, widget), new) in self.shown.iter_mut().zip(labels).filter(|((old, _), new)| old != new) {
            ui.send(*widget, WidgetMessage::DesiredPosition(new.pixel));
            *old = new;
        }
    }
}

fn build(ctx: &mut BuildContext, label: &Label) -> Widget {
    let inert = || WidgetBuilder::new().with_hit_test_visibility(false);
    let words = inert().with_margin(Thickness::left_right(3.0)).with_foreground(Brush::Solid(label.colour).into());
    let words = TextBuilder::new(words).with_text(&label.text).with_font_size(FONT_SIZE.into()).build(ctx);
    let back =
        inert().with_desired_position(label.pixel).with_background(Brush::Solid(Color::from_rgba(0, 0, 0, 170)).into());
    BorderBuilder::new(back.with_child(words)).with_stroke_thickness(Thickness::zero().into()).build(ctx).to_base()
}
