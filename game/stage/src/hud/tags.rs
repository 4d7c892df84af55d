//! The tag over each unit: its health, cover, statuses, and action points or odds.

use super::{
    Hud, conditions,
    labels::{around, tie},
    odds::Odds,
    squad,
};
use crate::{
    intent::BattleIntent,
    space::{self, Vec2},
    ui::{Area, Icon, Painter, area, theme},
};
use bocage_rules::{ConditionInfo, Cover, Message, TargetKind, Unit, UnitState};
use bocage_session::{Topic, flankers};
use fyrox::core::color::Color;

const BARS: f32 = 34.0;
const ICON: f32 = 16.0;
const ODDS: Vec2 = Vec2::new(54.0, 21.0);
const PIPS: f32 = 10.0;
const MOST_RIDERS: usize = 8;
const MOST_BADGES: usize = 6;
const LEEWAY: f32 = 170.0;

pub fn shield(cover: Cover) -> &'static str {
    if cover == Cover::Half { "cover-half" } else { "cover-full" }
}

/// How high over its feet a unit ends.
pub fn height(unit: &Unit) -> f32 {
    match unit.state() {
        UnitState::Downed if unit.carrier().is_some() => 2.3,
        UnitState::Downed => 1.0,
        _ if unit.is_vehicle() => 3.8,
        _ => 2.6,
    }
}

struct Badge<'a> {
    icon: Icon<'a>,
    colour: Color,
    number: Option<u32>,
    topic: Topic,
}

impl Badge<'_> {
    fn mark(icon: &'static str, id: &'static str, colour: Color) -> Self {
        Self { icon: Icon::Named(icon), colour, number: None, topic: Topic::Mark(id) }
    }

    fn width(&self) -> f32 {
        ICON + self.number.map_or(0.0, |number| 3.0 + 9.0 * number.to_string().len() as f32)
    }

    fn draw(self, painter: &mut Painter, left: f32, middle: f32) -> f32 {
        let place = area(left, middle - ICON / 2.0, self.width(), ICON);
        painter.badge(self.icon, Vec2::new(left + ICON / 2.0, middle), ICON - 1.0, self.colour);
        if let Some(number) = self.number {
            let rest = area(left + ICON + 1.0, place.y(), place.w() - ICON, ICON);
            painter.text(&number.to_string(), theme::LABEL.size(17.0).shadowed(), rest);
        }
        painter.link(place, self.topic);
        left + place.w()
    }
}

/// The enemies' come first, and no tag's size follows the cursor, so that none moves away as it is pointed at.
pub fn draw(hud: &Hud, painter: &mut Painter) {
    let is_tagged = |unit: &&Unit| !matches!(unit.state(), UnitState::Dead | UnitState::Withdrawn) && !unit.is_aboard();
    let mut units: Vec<_> = hud.view().units().filter(is_tagged).collect();
    units.sort_by_key(|unit| (!unit.is_standing(), unit.side() == hud.side()));
    for unit in units {
        if let Some(head) = hud.in_view(painter, hud.feet(unit) + space::up(height(unit))) {
            tag(hud, painter, head, unit);
        }
    }
}

fn tag(hud: &Hud, painter: &mut Painter, head: Vec2, unit: &Unit) {
    let (view, is_friend) = (hud.view(), unit.side() == hud.side());
    let (cover, badges) = (cover(hud, unit), badges(hud, painter, unit));
    let riders: Vec<_> = view.passengers(unit).take(MOST_RIDERS).collect();
    let has_odds = !is_friend && unit.is_standing() && hud.soldier().is_some();
    let has_pips = is_friend && unit.is_standing() && view.turn() == hud.side() && unit.ap() > 0;
    // One who is out of doors is plainly on the ground.
    let is_outside = unit.at().floor() == 0 && !view.field().is_surface(unit.at().on_floor(1));
    let floor = (unit.at().floor() != hud.battlefield.gaze.floor && !is_outside)
        .then(|| hud.words.say(Message::new("hud-floor").number("floor", unit.at().floor())));

    let bars = if unit.is_standing() { BARS + 2.0 } else { 0.0 };
    let row = cover.iter().chain(&badges).map(Badge::width).sum::<f32>() + bars;
    let rider_row = if has_odds { ODDS.y + 1.0 } else { 7.0 };
    let above = riders.len() as f32 * rider_row + if has_odds { ODDS.y } else { PIPS * f32::from(has_pips) };
    let small = theme::SMALL.size(12.0).centred();
    let floor_width = floor.as_ref().map_or(0.0, |text| painter.width_of(text, small) + 8.0);
    let odds_width = if has_odds { ODDS.x + if riders.is_empty() { 0.0 } else { 30.0 } } else { 0.0 };
    let size = Vec2::new(row.max(odds_width).max(floor_width), above + ICON + if floor.is_some() { 15.0 } else { 0.0 });
    let wanted = around(head - Vec2::new(0.0, size.y / 2.0), size.x, size.y);
    let Some(place) = painter.space.find(wanted, LEEWAY) else { return };
    tie(painter, place, head, 0.0, if is_friend { theme::FRIEND } else { theme::ENEMY });
    painter.link(place, Topic::Class(unit.class().into()));
    let aims_at_ground = hud.session.selection().chosen(view).is_some_and(|it| it.target_kind() == TargetKind::Tile);
    if has_odds && !aims_at_ground {
        painter.hot(place, Some(BattleIntent::ActOn(unit.at()).into()));
    }

    let (centre, middle) = (place.center().x, place.y() + above + ICON / 2.0);
    let left = cover.into_iter().fold(centre - row / 2.0, |left, badge| badge.draw(painter, left, middle));
    if unit.is_standing() {
        conditions::bars(hud, painter, area(left + 1.0, middle - 5.0, BARS, 5.0), unit);
    }
    badges.into_iter().fold(left + bars, |left, badge| badge.draw(painter, left, middle));
    // The list of enemies says when there is no shot. Here that would only crowd the field.
    if let Some(odds) = has_odds.then(|| Odds::of(hud, unit)).filter(Odds::is_shot) {
        odds.draw(hud, painter, area(centre - ODDS.x / 2.0, place.y() + above - ODDS.y, ODDS.x, ODDS.y));
    }
    let pips = if has_pips { unit.ap().min(4) } else { 0 };
    for pip in 0..pips {
        let x = left + bars / 2.0 + (pip as f32 - (pips - 1) as f32 / 2.0) * PIPS;
        painter.badge(Icon::Named("ap"), Vec2::new(x, place.y() + above - PIPS / 2.0 + 1.0), PIPS - 1.0, theme::BRASS);
    }
    for (index, rider) in riders.into_iter().enumerate() {
        let row = area(place.x(), place.y() + index as f32 * rider_row, place.w(), rider_row - 1.0);
        passenger(hud, painter, row, rider, has_odds);
    }
    if let Some(floor) = floor {
        let line = area(centre - floor_width / 2.0, middle + ICON / 2.0, floor_width, 15.0);
        painter.fill(line, theme::PANEL);
        painter.text(&floor, small, line);
    }
}

/// A small bar, with his odds if he can be shot.
fn passenger(hud: &Hud, painter: &mut Painter, row: Area, rider: &Unit, has_odds: bool) {
    let left = if has_odds { row.x() } else { row.center().x - 14.0 };
    let (bar, most) = (area(left, row.center().y - 3.0, 28.0, 6.0), hud.view().full_health(rider).max(1) as f32);
    let health = area(bar.x() + 1.0, bar.y() + 1.0, 26.0 * (rider.health() as f32 / most).min(1.0), 4.0);
    painter.fill(bar, theme::INK);
    painter.fill(health, if rider.side() == hud.side() { theme::FRIEND } else { theme::ENEMY });
    if let Some(odds) = has_odds.then(|| Odds::of(hud, rider)).filter(Odds::is_shot) {
        let place = area(left + 30.0, row.y(), ODDS.x, row.h());
        odds.draw(hud, painter, place);
        painter.hot(place, Some(BattleIntent::ActOnUnit(rider.id()).into()));
    }
}

fn cover(hud: &Hud, unit: &Unit) -> Option<Badge<'static>> {
    let (view, is_friend) = (hud.view(), unit.side() == hud.side());
    let cover = view.field().best_cover(unit.at()).filter(|_| unit.is_standing() && !unit.is_vehicle())?;
    let protection = hud.soldier_to_be().filter(|_| !is_friend).map(|shooter| view.protection(unit, &shooter));
    let is_flanked = protection.map_or(is_friend && flankers(view, unit).next().is_some(), |it| it.is_flanked());
    let shield = shield(protection.and_then(|it| it.facing_cover()).unwrap_or(cover));
    Some(match is_flanked {
        true => Badge::mark("flanked", "flanked", if is_friend { theme::ENEMY } else { theme::BRASS }),
        false => Badge::mark(shield, shield, theme::PAPER),
    })
}

fn badges<'a>(hud: &Hud<'a>, painter: &mut Painter, unit: &'a Unit) -> Vec<Badge<'a>> {
    let (view, is_friend) = (hud.view(), unit.side() == hud.side());
    // Perks never change, and would crowd the field. One that has counted something is news.
    let is_news = |held: &&ConditionInfo| held.kind() != "perk" || conditions::number(unit, held) > Some(0);
    let borne = conditions::shown(hud.view(), unit).filter(is_news).take(MOST_BADGES).map(|held| Badge {
        icon: conditions::icon(painter, held),
        colour: if is_friend && held.is_watchful() && held.worth() > 0.0 { theme::FRIEND } else { theme::of(held) },
        number: conditions::number(unit, held),
        topic: held.into(),
    });
    let mut badges: Vec<_> = borne.collect();
    if !unit.is_standing() && badges.is_empty() {
        let (icon, colour) = squad::fate_mark(unit.state());
        badges.push(Badge::mark(icon, icon, colour));
    } else if unit.is_standing() && unit.side() != hud.side() {
        let (icon, id, colour) =
            if unit.is_calm() { ("speech", "calm", theme::PAPER) } else { ("alert", "alert", theme::ENEMY) };
        badges.insert(0, Badge::mark(icon, id, colour));
    }
    if view.is_night() && is_friend && unit.is_standing() && unit.spot().tiles().any(|tile| view.is_lit(tile)) {
        badges.push(Badge::mark("lit", "lit", theme::BRASS));
    }
    badges
}
