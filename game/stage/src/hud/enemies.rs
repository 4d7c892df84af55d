//! The list of enemies in sight, each with the selected soldier's odds.

use super::{Hud, MARGIN, conditions, corner, odds::Odds, tooltip::Tooltip};
use crate::{
    intent::BattleIntent,
    settings::Binding,
    space::Vec2,
    ui::{Icon, Painter, area, theme},
};
use bocage_rules::{Message, Unit, View};
use bocage_session::Topic;

const CARD: Vec2 = Vec2::new(50.0, 56.0);
const GAP: f32 = 2.0;
const CAPTION: f32 = 17.0;
const MOST: usize = 6;

/// The order is the same whoever is selected, so that a card stays where it was.
pub fn in_order(view: &View) -> Vec<&Unit> {
    view.standing(view.side().opponent()).filter(|unit| !unit.is_aboard()).collect()
}

/// Says where the list ends.
pub fn draw(hud: &Hud, painter: &mut Painter, tips: &mut Vec<Tooltip>) -> f32 {
    let (top, mut enemies) = (MARGIN + corner::BUTTON + 4.0, in_order(hud.view()));
    if enemies.is_empty() || hud.soldier().is_none() {
        return top;
    }
    let more = (enemies.len() > MOST).then(|| {
        enemies.sort_by_key(|enemy| hud.soldier().map(|soldier| soldier.distance(enemy)));
        format!("+{}", enemies.drain(MOST - 1..).len())
    });
    enemies.sort_by_key(|enemy| enemy.id());
    let width = (enemies.len() + more.iter().len()) as f32 * (CARD.x + GAP) - GAP;
    let left = painter.size().x - MARGIN - width;
    let card = |index: usize| area(left + index as f32 * (CARD.x + GAP), top, CARD.x, CARD.y);
    painter.reserve(area(left, top, width, CARD.y));
    for (index, enemy) in enemies.iter().enumerate() {
        let (place, is_aimed_at) = (card(index), hud.session.selection().cursor().is_some_and(|at| enemy.covers(at)));
        let odds = Odds::of(hud, enemy);
        // A card that names an action takes it up, once its enemy is pointed at.
        let intent = match &odds {
            Odds::With(action, _) if is_aimed_at => BattleIntent::Choose(action.clone()),
            _ => BattleIntent::Aim(enemy.id()),
        };
        let hovered = painter.hot(place, Some(intent.into()));
        painter.fill(place, if is_aimed_at { theme::LIT } else { theme::PANEL });
        painter.icon(Icon::Class(enemy.class()), place.position + Vec2::new(CARD.x / 2.0, 14.0), 22.0, theme::ENEMY);
        conditions::bars(hud, painter, area(place.x() + 6.0, place.y() + 27.0, CARD.x - 12.0, 3.0), enemy);
        odds.draw(hud, painter, area(place.x(), place.y() + CARD.y - 20.0, CARD.x, 20.0));
        painter.link(place, Topic::Class(enemy.class().into()));
        if is_aimed_at {
            painter.frame(place, 2.0, theme::ENEMY);
        }
        if hovered {
            let is_meant = hud.session.selection().meant() == Some(enemy.id());
            let help = match hud.session.selection().preview().filter(|_| is_meant) {
                _ if matches!(odds, Odds::With(..)) => hud.words.say("hud-enemy-take-up"),
                Some(Ok(_)) => hud.words.say("hud-enemy-again"),
                Some(Err(refusal)) => hud.words.say(refusal.clone()),
                None => hud.words.say(Message::new("hud-enemy-help").words("key", hud.key(Binding::NextEnemy))),
            };
            tips.push(Tooltip::new(place, hud.words.unit(enemy)).remark(help));
        }
    }
    if let Some(more) = more {
        painter.fill(card(enemies.len()), theme::PANEL);
        painter.text(&more, theme::LABEL.centred(), card(enemies.len()));
    }
    caption(hud, painter, top + CARD.y + GAP);
    top + CARD.y + GAP + CAPTION + 4.0
}

/// Says from where the odds are, since they follow the cursor.
fn caption(hud: &Hud, painter: &mut Painter, top: f32) {
    let is_moved = hud.soldier().zip(hud.soldier_to_be()).is_some_and(|(now, then)| now.at() != then.at());
    let texts = ["hud-odds-from-here", "hud-odds-after-move"].map(|id| hud.words.say(id));
    let style = theme::SMALL.size(12.0).centred().colour(if is_moved { theme::FRIEND } else { theme::FADED });
    let width = texts.iter().map(|text| painter.width_of(text, style)).fold(0.0, f32::max) + 10.0;
    let place = area(painter.size().x - MARGIN - width, top, width, CAPTION);
    painter.panel(place);
    painter.text(&texts[usize::from(is_moved)], style, place);
}
