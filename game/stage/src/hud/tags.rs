//! What floats over the field: each unit's health, cover and odds, marks, and objectives.

use super::{Hud, conditions, kit, percent, squad};
use crate::{
    intent::{BattleIntent, CameraIntent},
    space::{self, Vec2},
    ui::{Icon, Painter, area, theme},
};
use bocage_rules::{
    ConditionInfo, Cover, Effect, Holder, Message, Objective, ObjectiveState, Role, Spot, Strike, Target, Tile, Unit,
    UnitState, View,
};
use bocage_session::flankers;

const OVER_HEAD: f32 = 2.9;
const OVER_HULL: f32 = 4.2;

pub fn spot_of(view: &View, objective: &Objective) -> Option<Spot> {
    objective.prop.and_then(|id| view.field().layout().prop(id)).map(|prop| prop.spot).or(objective.zone)
}

pub fn middle_of(view: &View, objective: &Objective) -> Option<Tile> {
    spot_of(view, objective).map(|spot| space::tile_at(space::middle(spot)))
}

pub fn shield(cover: Option<Cover>) -> Icon<'static> {
    Icon::Named(match cover {
        None => "cover-none",
        Some(Cover::Half) => "cover-half",
        Some(_) => "cover-full",
    })
}

pub fn draw(hud: &Hud, painter: &mut Painter) {
    let view = hud.view();
    for (objective, progress) in view.objectives() {
        if let Some(tile) = middle_of(view, objective)
            .filter(|_| objective.side == hud.side() && progress.standing() == ObjectiveState::Open)
        {
            pointer(hud, painter, tile, 4.2, "objective", theme::BRASS);
        }
    }
    for at in view.last_seen().filter(|(unit, _)| unit.is_standing()).filter_map(|(unit, _)| hud.above(unit.at(), 1.0))
    {
        painter.badge(Icon::Named("last-seen"), at, 26.0, theme::ENEMY);
    }

    let shooter = hud.soldier_to_be();
    let is_tagged = |unit: &&Unit| !matches!(unit.state(), UnitState::Dead | UnitState::Withdrawn) && !unit.is_aboard();
    for unit in view.units().filter(is_tagged) {
        let feet = hud.battlefield.position(unit.id()).unwrap_or(space::centre(unit.at()));
        let height = match unit.state() {
            UnitState::Downed if unit.carrier().is_some() => 2.3,
            UnitState::Downed => 1.2,
            _ if unit.is_vehicle() => OVER_HULL,
            _ => OVER_HEAD,
        };
        let head = hud.battlefield.camera.project(feet + space::up(height));
        let head = head.filter(|at| painter.screen().contains(*at));
        head.into_iter().for_each(|at| other_floor(hud, painter, at, unit));
        match head {
            Some(at) if unit.is_standing() => tag(hud, painter, at, unit, shooter.as_ref()),
            Some(at) => fallen(hud, painter, at, unit),
            None if unit.side() != hud.side() && unit.is_standing() => {
                pointer(hud, painter, unit.at(), 1.0, "target", theme::ENEMY)
            }
            None => {}
        }
    }
    usables(hud, painter);
    stairs(hud, painter);
    lying_items(hud, painter);
}

/// A mark over a tile that stays at the screen's edge when the tile is beyond it.
fn pointer(hud: &Hud, painter: &mut Painter, tile: Tile, height: f32, icon: &str, colour: fyrox::core::color::Color) {
    let (Some(at), middle) = (hud.above(tile, height), painter.size() / 2.0) else { return };
    let room = middle - Vec2::new(22.0, 22.0);
    let at = middle + (at - middle) / (at - middle).component_div(&room).abs().max().max(1.0);
    painter.badge(Icon::Named(icon), at, 26.0, colour);
    painter.hot(area(at.x - 14.0, at.y - 14.0, 28.0, 28.0), Some(CameraIntent::LookAt(tile).into()));
}

/// Says which floor a unit is on, if that is not the one looked at.
fn other_floor(hud: &Hud, painter: &mut Painter, at: Vec2, unit: &Unit) {
    let (floor, looked_at) = (unit.at().floor(), hud.battlefield.gaze.floor);
    if floor != looked_at {
        let (text, style) = (hud.words.say(Message::new("hud-floor").number("floor", floor)), theme::SMALL.size(13.0));
        let width = painter.width_of(&text, style) + 24.0;
        let place = area(at.x - width / 2.0, at.y + 10.0, width, 16.0);
        painter.fill(place, theme::PANEL);
        let icon = Icon::Named(if floor > looked_at { "floor-up" } else { "floor-down" });
        painter.badge(icon, place.position + Vec2::new(9.0, 8.0), 12.0, theme::BRASS);
        painter.text(&text, style, area(place.x() + 19.0, place.y(), width - 19.0, 16.0));
    }
}

/// The mark over a prisoner or a downed soldier, or else the statuses that he bears.
fn fallen(hud: &Hud, painter: &mut Painter, at: Vec2, unit: &Unit) {
    let (icon, colour) = squad::fate_mark(unit.state());
    let mut borne = conditions::shown(hud.view(), unit).peekable();
    if borne.peek().is_none() {
        painter.badge(icon, at, 22.0, colour);
    }
    borne.fold(at, |at, held| badge(painter, at, unit, held));
}

/// A condition's icon and any number, and where the next goes.
fn badge(painter: &mut Painter, at: Vec2, unit: &Unit, held: &ConditionInfo) -> Vec2 {
    let icon = conditions::icon(painter, held);
    painter.badge(icon, at, 17.0, theme::of(held));
    let Some(number) = conditions::number(unit, held) else { return at + Vec2::new(18.0, 0.0) };
    let (text, style) = (number.to_string(), theme::LABEL.size(20.0).shadowed());
    let place = area(at.x + 9.0, at.y - 11.0, painter.width_of(&text, style) + 1.0, 22.0);
    if painter.screen().contains(place.position) && painter.screen().contains(place.right_bottom_corner()) {
        painter.text(&text, style, place);
    }
    at + Vec2::new(20.0 + place.w(), 0.0)
}

fn tag(hud: &Hud, painter: &mut Painter, at: Vec2, unit: &Unit, shooter: Option<&Unit>) {
    let view = hud.view();
    conditions::bars(hud, painter, area(at.x - 19.0, at.y - 3.0, 38.0, 5.0), unit);
    let is_hurt = hud.changes(unit).any(|change| change.damage > 0);
    let friend = unit.side() == hud.side();
    let protection = shooter.filter(|_| !friend).map(|shooter| view.protection(unit, shooter));
    let cover = protection.map_or(view.field().best_cover(unit.at()), |protection| protection.cover());
    let flanked = if friend {
        flankers(view, unit.at()).next().is_some()
    } else {
        protection.is_some_and(|protection| protection.is_flanked())
    };
    if cover.is_some() && !unit.is_vehicle() {
        let (icon, colour) =
            if flanked { (Icon::Named("flanked"), theme::BRASS) } else { (shield(cover), theme::PAPER) };
        painter.badge(icon, at - Vec2::new(29.0, 0.0), 15.0, colour);
    }
    let marks = [(!friend && !unit.is_calm(), "alert", theme::ENEMY), (friend && is_hurt, "warning", theme::ENEMY)];
    let mut next = at + Vec2::new(29.0, 0.0);
    for (_, icon, colour) in marks.into_iter().filter(|(shown, ..)| *shown) {
        painter.badge(Icon::Named(icon), next, 17.0, colour);
        next.x += 17.0;
    }
    // Perks never change, and would crowd the field. One that has counted something is news.
    let is_news = |held: &&ConditionInfo| held.kind() != "perk" || conditions::number(unit, held) > Some(0);
    conditions::shown(view, unit).filter(is_news).fold(next, |at, held| badge(painter, at, unit, held));
    if friend && view.turn() == hud.side() {
        for point in 0..unit.ap().min(4) {
            let x = (point as f32 - (unit.ap().min(4) - 1) as f32 / 2.0) * 11.0;
            painter.badge(Icon::Named("ap"), at + Vec2::new(x, -11.0), 10.0, theme::BRASS);
        }
    }
    odds(hud, painter, at - Vec2::new(0.0, 20.0), unit, shooter, flanked && !unit.is_vehicle());
    // Passengers are listed over their vehicle, each with his odds if he can be shot.
    for (row, rider) in (0..8u8).zip(view.passengers(unit)) {
        let at = at - Vec2::new(0.0, 38.0 + f32::from(row) * if friend { 8.0 } else { 23.0 });
        let most = view.full_health(rider).max(1) as f32;
        painter.fill(area(at.x - 14.0, at.y - 3.0, 28.0, 6.0), theme::INK);
        let health = area(at.x - 13.0, at.y - 2.0, 26.0 * (rider.health() as f32 / most).min(1.0), 4.0);
        painter.fill(health, if friend { theme::FRIEND } else { theme::ENEMY });
        odds(hud, painter, at + Vec2::new(40.0, 0.0), rider, shooter, false);
    }
}

/// The chance to hit a unit, as a label that fires at it.
fn odds(hud: &Hud, painter: &mut Painter, at: Vec2, unit: &Unit, shooter: Option<&Unit>, flanked: bool) {
    let (view, Some((shooter, attack))) = (hud.view(), shooter.zip(hud.attack())) else { return };
    let Ok(plan) = view.plan(shooter, attack, Target::Unit(unit.id())) else { return };
    let mut chances = plan.stages().filter_map(|stage| stage.chance());
    let Some(chance) = chances.next() else { return };
    let shots = Some(chances.count() + 1).filter(|shots| *shots > 1).map(|shots| format!("×{shots}"));
    let flank = flanked.then(|| hud.words.say("term-flanked"));
    let glances = |(_, effect): (_, &Effect)| match effect {
        Effect::Damage { amount, .. } => {
            view.damage_by(&Strike::new(Some(shooter), attack.id(), effect), unit, *amount) == 0
        }
        _ => true,
    };
    let text = match unit.is_vehicle() && plan.effects().all(glances) {
        true => hud.words.say("hud-armoured"),
        false => [percent(chance.value())].into_iter().chain(shots).chain(flank).collect::<Vec<_>>().join(" "),
    };
    let intent = if unit.is_aboard() { BattleIntent::ActOnUnit(unit.id()) } else { BattleIntent::ActOn(unit.at()) };
    chip(painter, at, &text, flanked, intent);
}

/// Offers what the soldier could use from where it stands, once for each group of tiles.
fn usables(hud: &Hud, painter: &mut Painter) {
    let (view, selection) = (hud.view(), hud.session.selection());
    let Some(soldier) = hud.soldier().filter(|_| selection.chosen(view).is_none()) else { return };
    let in_the_way = selection.targets().iter().filter(|tile| view.field().step_cost(soldier.at(), **tile).is_none());
    if let Some(tile) = in_the_way.min_by_key(|tile| tile.distance(soldier.at())).filter(|tile| **tile != soldier.at())
        && let Some((action, at)) = view.action_for(soldier, Role::Use).zip(hud.above(*tile, 1.5))
    {
        chip(painter, at, &hud.words.say(action.label()), true, BattleIntent::ActOn(*tile));
    }
}

/// Offers the far end of each flight of stairs that the soldier can reach.
fn stairs(hud: &Hud, painter: &mut Painter) {
    let (selection, flights) = (hud.session.selection(), &hud.view().field().layout().stairs);
    for [near, far] in flights.iter().flat_map(|[a, b]| [[*a, *b], [*b, *a]]) {
        let offered = near.floor() == selection.floor() && selection.ranges().far.contains(&far);
        let midway =
            hud.battlefield.camera.project(space::centre(near).lerp(&space::centre(far), 0.4) + space::up(1.0));
        // A quiet walk reaches stairs at the screen's edge, where the label would be cut.
        let midway = midway.filter(|at| painter.screen().deflate(50.0, 12.0).contains(*at));
        if let Some(at) =
            midway.filter(|_| offered && hud.soldier().is_some_and(|soldier| soldier.at().floor() != far.floor()))
        {
            chip(
                painter,
                at,
                &hud.words.say(if far.floor() > near.floor() { "hud-go-up" } else { "hud-go-down" }),
                false,
                BattleIntent::ActOn(far),
            );
        }
    }
}

/// Marks what lies on the ground, and names what lies under the cursor.
fn lying_items(hud: &Hud, painter: &mut Painter) {
    let tiles: std::collections::BTreeSet<_> = hud
        .view()
        .ground_items()
        .map(|(tile, _)| tile)
        .filter(|tile| hud.session.selection().looks_on(hud.view(), *tile))
        .collect();
    for (tile, at) in tiles.into_iter().filter_map(|tile| Some((tile, hud.above(tile, 1.4)?))) {
        let mut icons = hud.view().items(Holder::Ground(tile)).iter().map(|item| Icon::Item(item.kind()));
        let icon = icons.find(|icon| painter.has_icon(*icon)).map_or((Icon::Named("ammo"), 14.0), |own| (own, 20.0));
        painter.badge(icon.0, at, icon.1, theme::GOOD);
        let items =
            hud.view().items(Holder::Ground(tile)).iter().filter(|_| hud.session.selection().cursor() == Some(tile));
        let mut labels: Vec<_> = items.map(|item| kit::label(hud, item)).collect();
        let more = hud.words.shorten(&mut labels, 6);
        for (line, label) in (1..=6u8).zip(labels.into_iter().chain(more)) {
            let place = area(at.x - 100.0, at.y - 10.0 - 18.0 * f32::from(line), 200.0, 18.0);
            painter.text(&label, theme::LABEL.size(16.0).centred().shadowed(), place);
        }
    }
}

/// A label that can be clicked.
fn chip(painter: &mut Painter, at: Vec2, text: &str, bright: bool, intent: BattleIntent) {
    let (back, ink) = if bright { (theme::BRASS, theme::INK) } else { (theme::PANEL, theme::PAPER) };
    let style = theme::LABEL.size(18.0).centred().colour(ink);
    let width = painter.width_of(text, style) + 12.0;
    let place = area(at.x - width / 2.0, at.y - 11.0, width, 22.0);
    painter.fill(place, back);
    painter.text(text, style, place);
    painter.hot(place, Some(intent.into()));
}
