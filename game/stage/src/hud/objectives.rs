//! The mission's name, the round, and what is left to do.

use super::{Hud, MARGIN};
use crate::{
    intent::CameraIntent,
    space::{self, Vec2},
    ui::{Icon, Painter, area, theme},
};
use bocage_rules::{Message, Objective, ObjectiveState, Progress, Side, Spot, Tile, Unit, View, Want};

pub const WIDTH: f32 = 270.0;
const TEXT_WIDTH: f32 = WIDTH - 42.0;
const MOST_OBJECTIVES: usize = 7;
const LINE: f32 = 24.0;
const TALLEST_TEXT: f32 = 57.0;

/// The side's objectives or, if it has none, the enemy's, which it must prevent.
pub fn listed(view: &View) -> Vec<(&Objective, Progress)> {
    let of = |side: Side| Vec::from_iter(view.objectives().filter(|(objective, _)| objective.side == side));
    Some(of(view.side())).filter(|own| !own.is_empty()).unwrap_or_else(|| of(view.side().opponent()))
}

pub fn spot_of(view: &View, objective: &Objective) -> Option<Spot> {
    objective.prop.and_then(|id| view.field().layout().prop(id)).map(|prop| prop.spot).or(objective.zone).or_else(
        || {
            let leaves = |(own, want): (&Objective, Want)| {
                if let Want::Withdraw(exit) = want { (own == objective).then_some(exit) } else { None }
            };
            let named = || {
                view.units()
                    .find(|unit| !unit.is_out() && objective.group.as_ref().is_some_and(|it| unit.is_called(it)))
            };
            view.wants(objective.side).find_map(leaves).or_else(|| named().map(Unit::spot))
        },
    )
}

pub fn middle_of(view: &View, objective: &Objective) -> Option<Tile> {
    spot_of(view, objective).map(|spot| space::tile_at(space::middle(spot)))
}

pub fn name(hud: &Hud, objective: &Objective) -> String {
    let goal = hud.words.objective(objective);
    if objective.side == hud.side() { goal } else { hud.words.say(Message::new("hud-prevent").words("goal", goal)) }
}

/// Draws as many as fit above a height, and says where the panel ends.
pub fn draw(hud: &Hud, painter: &mut Painter, bottom: f32) -> f32 {
    let (view, tallest) = (hud.view(), TALLEST_TEXT * painter.text_size);
    let mut own = listed(view);
    let texts: Vec<_> = own.iter().take(MOST_OBJECTIVES).map(|(it, progress)| text(hud, it, *progress)).collect();
    let mut heights: Vec<_> =
        texts.iter().map(|text| painter.height_of(text, theme::SMALL, TEXT_WIDTH).min(tallest) + 9.0).collect();
    while heights.len() > 1 && MARGIN + 46.0 + heights.iter().sum::<f32>() > bottom {
        heights.pop();
    }
    let more = hud.words.shorten(&mut own, heights.len());
    heights.truncate(own.len());
    let tall = 42.0 + heights.iter().sum::<f32>() + LINE * more.iter().len() as f32;
    painter.panel(area(MARGIN, MARGIN, WIDTH, tall));
    let title = match hud.session.game().is_practice() {
        true => hud.words.say("hud-practice"),
        false => hud.words.title(&view.field().layout().mission.title),
    };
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
        painter.hot(place, middle_of(view, objective).map(|tile| CameraIntent::LookAt(tile).into()));
        top += height;
    }
    if let Some(more) = more {
        painter.text(&more, theme::SMALL.colour(theme::FADED), area(MARGIN + 32.0, top, TEXT_WIDTH, LINE));
    }
    MARGIN + tall
}

/// With how far it has come.
fn text(hud: &Hud, objective: &Objective, progress: Progress) -> String {
    let (view, text) = (hud.view(), name(hud, objective));
    let is_to_clear = || view.wants(objective.side).any(|(it, want)| it == objective && matches!(want, Want::Defeat));
    let count = match progress.count() {
        _ if progress.standing() != ObjectiveState::Open => return text,
        count if objective.rounds > 0 => return format!("{text} ({count}/{})", objective.rounds),
        0 if is_to_clear() => {
            let known = view.units().chain(view.last_seen().map(|(unit, _)| unit));
            let down = known.filter(|unit| unit.side() != objective.side && !unit.is_standing());
            Message::new("hud-count-down").number("count", down.count() as u32)
        }
        0 => return text,
        count => Message::new("hud-count-left").number("count", count),
    };
    hud.words.say(count.words("goal", text))
}
