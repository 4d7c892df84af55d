//! How statuses, perks and zones are named, pictured and measured, wherever they are shown.

use super::Hud;
use crate::ui::{Area, Icon, Painter, area, theme};
use bocage_rules::{ConditionInfo, Message, Side, Unit, View};
use bocage_session::COUNTDOWN;

/// Anything that has more turns left than this outlasts the battle.
const LONGEST_TURNS: u32 = u32::MAX / 2;
const TURNS_A_ROUND: u32 = Side::BOTH.len() as u32;

/// What applies to a unit, but for bookkeeping and what falling has made moot.
pub fn shown<'a>(view: &'a View, unit: &'a Unit) -> impl Iterator<Item = &'a ConditionInfo> {
    view.conditions_on(unit).filter(|held| !held.is_helper() && (unit.is_standing() || held.kind() == "status"))
}

/// Its own icon, or else one for its kind.
pub fn icon<'a>(painter: &mut Painter, condition: &'a ConditionInfo) -> Icon<'a> {
    match condition.kind() {
        _ if painter.has_icon(condition.into()) => condition.into(),
        "zone" => Icon::Named("zone"),
        _ if condition.worth() < 0.0 => Icon::Named("warning"),
        _ => Icon::Named("star"),
    }
}

/// The number that goes beside its icon: the rounds that a countdown has left, or a count.
pub fn number(unit: &Unit, held: &ConditionInfo) -> Option<u32> {
    let rounds = turns_left(unit, held).filter(|_| held.has_tag(COUNTDOWN)).map(|turns| turns.div_ceil(TURNS_A_ROUND));
    rounds.or((held.keeps_count() && !held.is_meter()).then(|| unit.count(held.id())))
}

/// Its name, with its count or its rounds.
pub fn title(hud: &Hud, unit: &Unit, held: &ConditionInfo) -> String {
    let name = hud.words.say(held.label());
    match number(unit, held) {
        _ if held.keeps_count() => format!("{name} {}/{}", unit.count(held.id()), hud.view().stat(unit, held.id())),
        Some(rounds) => hud.words.say(Message::new("hud-countdown").words("what", name).number("rounds", rounds)),
        None => name,
    }
}

pub fn turns_left(unit: &Unit, held: &ConditionInfo) -> Option<u32> {
    unit.turns_of(held.id()).filter(|turns| held.kind() == "status" && *turns <= LONGEST_TURNS)
}

/// When something with so many turns left runs out.
pub fn lasting(view: &View, turns: u32) -> Message {
    let is_own = (view.turn() == view.side()) != turns.is_multiple_of(TURNS_A_ROUND);
    let lasting = Message::new("hud-lasting").number("turns", turns).number("rounds", turns.div_ceil(TURNS_A_ROUND));
    lasting.words("whose", if is_own { "own" } else { "enemy" })
}

/// A unit's health in a place, and under it a thinner bar for each meter. Says where they end.
/// What the plan under the cursor would take is pale.
pub fn bars(hud: &Hud, painter: &mut Painter, place: Area, unit: &Unit) -> f32 {
    let (view, changes) = (hud.view(), || hud.changes(unit));
    let colour = if unit.side() == hud.side() { theme::FRIEND } else { theme::ENEMY };
    let loss = changes().map(|change| change.damage).max().unwrap_or(0);
    let mut bar = |place: Area, [now, loss, most]: [u32; 3], colour| {
        let part = |amount: u32| {
            area(place.x(), place.y(), place.w() * amount as f32 / most.max(now).max(1) as f32, place.h())
        };
        painter.fill(place.inflate(1.0, 1.0), theme::INK);
        painter.fill(part(now), theme::PAPER);
        painter.fill(part(now.saturating_sub(loss)), colour);
        place.y() + place.h()
    };
    let bottom = bar(place, [unit.health(), loss, view.full_health(unit)], colour);
    shown(view, unit).filter(|held| held.is_meter()).take(2).fold(bottom, |bottom, meter| {
        let moves = changes().flat_map(|change| &change.counts).filter(|(id, _)| id == meter.id());
        let loss = moves.map(|(_, by)| *by).fold(0, i32::min).unsigned_abs();
        let amounts = [unit.count(meter.id()), loss, view.stat(unit, meter.id())];
        bar(area(place.x(), bottom + 2.0, place.w(), (place.h() * 0.6).round()), amounts, theme::of(meter))
    })
}
