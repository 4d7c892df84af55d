//! The mission's name, the round, and what is left to do.

use super::{Hud, MARGIN};
use crate::{
    intent::CameraIntent,
    space::Vec2,
    ui::{Icon, Painter, area, theme},
};
use bocage_rules::{Message, Objective, ObjectiveState, Progress};

pub const WIDTH: f32 = 270.0;
const TEXT_WIDTH: f32 = WIDTH - 42.0;
const MOST_OBJECTIVES: usize = 7;
const LINE: f32 = 24.0;
const TALLEST_TEXT: f32 = 57.0;

/// Says where the panel ends.
pub fn draw(hud: &Hud, painter: &mut Painter) -> f32 {
    let view = hud.view();
    let mut own: Vec<_> = view.objectives().filter(|(objective, _)| objective.side == hud.side()).collect();
    let more = hud.words.shorten(&mut own, MOST_OBJECTIVES);
    let texts: Vec<_> = own.iter().map(|(objective, progress)| text(hud, objective, *progress)).collect();
    let heights: Vec<_> =
        texts.iter().map(|text| painter.height_of(text, theme::SMALL, TEXT_WIDTH).min(TALLEST_TEXT) + 9.0).collect();
    let tall = 42.0 + heights.iter().sum::<f32>() + LINE * more.iter().len() as f32;
    painter.panel(area(MARGIN, MARGIN, WIDTH, tall));
    let title = hud.words.title(&view.field().layout().mission.title);
    painter.text(
        &title,
        theme::HEADING.size(20.0).colour(theme::BRASS),
        area(MARGIN + 10.0, MARGIN + 6.0, 176.0, 26.0),
    );
    let round = hud.words.say(Message::new("hud-round").number("round", view.round()));
    painter.text(&round, theme::LABEL.right().colour(theme::FADED), area(MARGIN + 190.0, MARGIN + 7.0, 70.0, 26.0));

    let mut top = MARGIN + 35.0;
    for (((objective, progress), text), height) in own.into_iter().zip(texts).zip(heights) {
        let place = area(MARGIN + 32.0, top, TEXT_WIDTH, height);
        let (icon, ink) = match progress.standing() {
            ObjectiveState::Open => ("box", theme::PAPER),
            ObjectiveState::Done => ("check", theme::GREYED),
            _ => ("warning", theme::ENEMY),
        };
        painter.icon(Icon::Named(icon), place.position + Vec2::new(-14.0, LINE / 2.0), 16.0, ink);
        painter.paragraph(&text, theme::SMALL.colour(ink), place.deflate(0.0, 4.0));
        painter.hot(place, super::tags::middle_of(view, objective).map(|tile| CameraIntent::LookAt(tile).into()));
        top += height;
    }
    if let Some(more) = more {
        painter.text(&more, theme::SMALL.colour(theme::FADED), area(MARGIN + 32.0, top, TEXT_WIDTH, LINE));
    }
    MARGIN + tall
}

fn text(hud: &Hud, objective: &Objective, progress: Progress) -> String {
    let text = hud.words.objective(objective);
    let is_counting = objective.rounds > 0 && progress.standing() == ObjectiveState::Open;
    if is_counting { format!("{text} ({}/{})", progress.count(), objective.rounds) } else { text }
}
