//! The plan under the cursor, drawn over the field: a path with its cover, or a line or arc of flight.

use super::{Hud, percent, tags, vehicles};
use crate::{
    scene::Flight,
    space::{self, Vec2, Vec3},
    ui::{Area, Icon, Painter, area, theme},
};
use bocage_rules::{Cue, Direction, Message, Tile, Unit};
use bocage_session::{Hazard, Preview, flankers};
use fyrox::core::color::Color;

const MOST_HAZARDS: usize = 5;

pub fn draw(hud: &Hud, painter: &mut Painter) {
    let (Some(soldier), selection) = (hud.soldier(), hud.session.selection()) else { return };
    match selection.preview() {
        Some(Ok(preview)) if !preview.is_move() => {
            flights(hud, painter, preview);
            vehicles::strikes(hud, painter, preview);
        }
        Some(Ok(preview)) => {
            match &preview.drive {
                Some(drive) => vehicles::drive(hud, painter, soldier, preview, drive),
                None => walk(hud, painter, soldier, preview),
            }
            hazards(hud, painter, preview);
        }
        // Ground that is merely out of reach needs no remark.
        Some(Err(refusal)) => {
            let aimed = |tile: &Tile| selection.chosen(hud.view()).is_some() || hud.view().standing_at(*tile).is_some();
            if let Some(tile) = selection.cursor().filter(aimed) {
                remark(hud, painter, space::centre(tile), refusal.message().clone(), theme::PAPER);
            }
        }
        None => {}
    }
    for at in selection.waypoints().iter().filter_map(|tile| hud.above(*tile, 0.5)) {
        painter.badge(Icon::Named("waypoint"), at, 22.0, theme::PAPER);
    }
}

fn walk(hud: &Hud, painter: &mut Painter, soldier: &Unit, preview: &Preview) {
    let (view, goal) = (hud.view(), preview.tile);
    let colour = if preview.legs.len() > 1 { theme::BRASS } else { theme::FRIEND };
    let route = [soldier.at()].into_iter().chain(preview.steps());
    painter.line(&route.filter_map(|tile| hud.above(tile, 0.1)).collect::<Vec<_>>(), 3.0, colour);

    let flanked = flankers(view, goal).next().is_some();
    for enemy in flankers(view, goal) {
        let ends: Vec<_> = [enemy.at(), goal].into_iter().filter_map(|tile| hud.above(tile, 1.0)).collect();
        painter.line(&ends, 1.5, theme::ENEMY);
        remark(hud, painter, space::centre(enemy.at()), Message::new("hud-would-flank"), theme::ENEMY);
    }
    for side in Direction::ALL {
        let edge = hud.battlefield.camera.project(space::centre(goal) + space::vector(side) * 0.95 + space::up(0.9));
        if let Some((cover, at)) = view.field().cover_toward(goal, side).zip(edge) {
            painter.badge(tags::shield(Some(cover)), at, 24.0, if flanked { theme::ENEMY } else { theme::PAPER });
        }
    }
    let cost = Message::new(if flanked { "hud-move-flanked" } else { "hud-move" }).number("ap", preview.ap());
    remark(hud, painter, space::centre(goal), cost, if flanked { theme::ENEMY } else { colour });
}

fn hazards(hud: &Hud, painter: &mut Painter, preview: &Preview) {
    let mut taken: Vec<Area> = Vec::new();
    for (hazard, at) in preview.hazards.iter().take(MOST_HAZARDS).filter_map(|it| Some((it, hud.above(it.at, 0.6)?))) {
        painter.badge(Icon::Named("warning"), at, 26.0, theme::ENEMY);
        let (text, style) = (warning(hud, hazard), theme::LABEL.size(16.0).centred().colour(theme::WARNING));
        let width = (painter.width_of(&text, style) + 12.0).min(painter.size().x);
        let mut place = area((at.x - width / 2.0).min(painter.size().x - width).max(0.0), at.y - 38.0, width, 22.0);
        while taken.iter().any(|other| other.intersects(place)) {
            place.position.y -= 23.0;
        }
        painter.fill(place, theme::PANEL);
        painter.text(&text, style, place);
        taken.push(place);
    }
}

fn warning(hud: &Hud, hazard: &Hazard) -> String {
    let cause = match hazard.zone.clone() {
        Some(zone) if hazard.is_later => Message::new("hud-if-stays").message("what", zone),
        zone => zone.unwrap_or_else(|| Message::new("hud-draws-fire")),
    };
    let damage =
        (hazard.damage > 0).then(|| hud.words.say(Message::new("caption-damage").number("amount", hazard.damage)));
    [hud.words.say(cause)].into_iter().chain(hazard.chance.map(percent)).chain(damage).collect::<Vec<_>>().join(" · ")
}

fn flights(hud: &Hud, painter: &mut Painter, preview: &Preview) {
    let true_cues =
        preview.plans().flat_map(|plan| plan.cues()).filter(|cue| !matches!(cue, Cue::Projectile { strays: true, .. }));
    for flight in true_cues.filter_map(Flight::of) {
        let points = (0..=24u8).filter_map(|step| hud.battlefield.camera.project(flight.at(f32::from(step) / 24.0)));
        painter.line(&points.collect::<Vec<_>>(), 2.0, if flight.is_arc() { theme::PAPER } else { theme::ENEMY });
    }
}

/// A label just below a point of the field.
pub fn remark(hud: &Hud, painter: &mut Painter, point: Vec3, message: Message, colour: Color) {
    let Some(at) = hud.battlefield.camera.project(point).map(|at| at + Vec2::new(0.0, 26.0)) else { return };
    let (text, style) = (hud.words.say(message), theme::LABEL.size(16.0).centred().colour(colour));
    let width = (painter.width_of(&text, style) + 12.0).min(painter.size().x);
    let place = area((at.x - width / 2.0).min(painter.size().x - width).max(0.0), at.y, width, 22.0);
    painter.fill(place, theme::PANEL);
    painter.text(&text, style, place);
}
