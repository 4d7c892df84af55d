//! The top right corner: the menu, the log, the field manual, the compass and the floors.

use super::{Hud, MARGIN, button::Button, tooltip::Tooltip};
use crate::{
    intent::{BattleIntent, CameraIntent, Intent, Page},
    settings::Binding,
    space,
    ui::{Area, Painter, area, theme},
};
use bocage_rules::{Direction, Message};

pub const BUTTON: f32 = 36.0;
const GAP: f32 = 3.0;
const FLOOR_LABEL: f32 = 80.0;

pub fn draw(hud: &Hud, painter: &mut Painter, tips: &mut Vec<Tooltip>) {
    let (floor, floors) = (hud.battlefield.gaze.floor, hud.view().field().layout().floors() as i32);
    let change = |icon, by, help, key| {
        let is_there = hud.session.awaits_orders() && (0..floors).contains(&(floor + by));
        Button::new(icon, BattleIntent::ChangeFloor(by), help, Some(key)).only_if(is_there)
    };
    let buttons = [
        Button::new("menu", Intent::Open(Page::Pause), "hud-menu", None),
        Button::new("book", Intent::Open(Page::Manual), "control-manual", Some(Binding::Manual)),
        Button::new("log", BattleIntent::ToggleLog, "control-log", Some(Binding::Log))
            .lit_if(hud.session.is_reading_log()),
        Button::new("", CameraIntent::FaceNorth, "control-north", Some(Binding::North)),
        change("floor-up", 1, "control-floor-up", Binding::FloorUp),
        change("floor-down", -1, "control-floor-down", Binding::FloorDown),
    ];
    let (count, right) = (if floors > 1 { buttons.len() } else { 4 }, painter.size().x - MARGIN + GAP);
    let place = |index: usize| area(right - (BUTTON + GAP) * (index + 1) as f32, MARGIN, BUTTON, BUTTON);
    painter.reserve(area(place(count - 1).x(), MARGIN, right - GAP - place(count - 1).x(), BUTTON));
    for (index, button) in buttons.into_iter().take(count).enumerate() {
        button.draw(hud, painter, place(index), tips);
    }
    compass(hud, painter, place(3));
    if floors > 1 {
        let label = area(place(count - 1).x() - GAP - FLOOR_LABEL, MARGIN, FLOOR_LABEL, BUTTON);
        painter.panel(label);
        let text = hud.words.say(Message::new("hud-floor").number("floor", floor));
        painter.text(&text, theme::LABEL.size(15.0).centred(), label.deflate(3.0, 0.0));
    }
}

/// A needle, with the letter for north at its tip.
fn compass(hud: &Hud, painter: &mut Painter, place: Area) {
    let north = hud.battlefield.camera.on_screen(space::vector(Direction::North));
    painter.arrow(place.center() - north * 6.0, north, 17.0, theme::PAPER);
    let letter = super::labels::around(place.center() + north * 10.0, 16.0, 16.0);
    painter.text(&hud.words.say("compass-north"), theme::LABEL.size(15.0).centred().colour(theme::BRASS), letter);
}
