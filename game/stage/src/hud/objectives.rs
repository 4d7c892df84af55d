//! The mission's name, the round, and what is left to do.

use super::{Hud, MARGIN};
use crate::{
    intent::CameraIntent,
    space::Vec2,
    ui::{Icon, Painter, area, theme},
};
use bocage_rules::{Message, Standing};

const WIDTH: f32 = 270.0;
const MOST_LINES: usize = 7;

pub fn draw(hud: &Hud, painter: &mut Painter) {
    let view = hud.view();
    let mut own: Vec<_> = view.objectives().filter(|(objective, _)| objective.side == hud.side()).collect();
    let more = hud.words.shorten(&mut own, MOST_LINES);
    let height = 42.0 + 24.0 * (own.len() + more.iter().len()) as f32;
    painter.panel(area(MARGIN, MARGIN, WIDTH, height));
    if let Some(more) = more {
        painter.text(
            &more,
            theme::SMALL.colour(theme::FADED),
            area(MARGIN + 32.0, MARGIN + height - 31.0, WIDTH - 42.0, 24.0),
        );
    }
    let title = hud.words.title(&view.field().layout().mission.title);
    painter.text(
        &title,
        theme::HEADING.size(20.0).colour(theme::BRASS),
        area(MARGIN + 10.0, MARGIN + 6.0, 176.0, 26.0),
    );
    let round = hud.words.say(Message::new("hud-round").number("round", view.round()));
    painter.text(&round, theme::LABEL.right().colour(theme::FADED), area(MARGIN + 190.0, MARGIN + 7.0, 70.0, 26.0));

    for (index, (objective, progress)) in own.into_iter().enumerate() {
        let line = area(MARGIN + 32.0, MARGIN + 35.0 + 24.0 * index as f32, WIDTH - 42.0, 24.0);
        let (icon, ink) = match progress.standing() {
            Standing::Open => ("box", theme::PAPER),
            Standing::Done => ("check", theme::GREYED),
            _ => ("warning", theme::ENEMY),
        };
        let mut text = hud.words.objective(objective);
        if objective.rounds > 0 && progress.standing() == Standing::Open {
            text += &format!(" ({}/{})", progress.count(), objective.rounds);
        }
        painter.icon(Icon::Named(icon), line.position + Vec2::new(-14.0, 12.0), 16.0, ink);
        painter.text(&text, theme::SMALL.colour(ink), line);
        painter.hot(line, super::tags::middle_of(view, objective).map(|tile| CameraIntent::LookAt(tile).into()));
    }
}
