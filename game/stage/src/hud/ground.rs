//! The HUD's marks on the ground: ranges, targets, blasts and rings.

use super::{Hud, tags, vehicles};
use crate::{
    scene::Marks,
    space,
    ui::theme::{self, sheer},
};
use bocage_rules::{Effect, ObjectiveState, Spot, TargetKind, Tile, Unit, View};
use bocage_session::{Patch, Source};
use std::collections::BTreeSet;

pub fn marks(hud: &Hud) -> Marks {
    let (view, mut marks) = (hud.view(), Marks::up_to(hud.battlefield.gaze.floor));
    for (objective, _) in view
        .objectives()
        .filter(|(own, progress)| own.side == hud.side() && progress.standing() == ObjectiveState::Open)
    {
        zone(&mut marks, tags::spot_of(view, objective).into_iter().flat_map(Spot::tiles).collect(), theme::BRASS);
    }
    zone(&mut marks, view.field().layout().mission.exit.into_iter().flat_map(Spot::tiles).collect(), theme::GOOD);
    hud.soldier().into_iter().for_each(|soldier| options(hud, &mut marks, soldier));
    // A threat lies over the range of a move, so that it is not lost in it.
    hud.session.patches().iter().for_each(|painted| patch(view, &mut marks, painted));
    if hud.soldier().is_some() {
        aim(hud, &mut marks);
    }
    for unit in view.units().filter(|unit| unit.is_standing() && !unit.is_aboard()) {
        let feet = hud.battlefield.position(unit.id()).unwrap_or(space::middle(unit.spot()));
        let colour = if unit.side() == hud.side() { theme::FRIEND } else { theme::ENEMY };
        let is_selected = hud.soldier().is_some_and(|soldier| soldier.id() == unit.id());
        if unit.is_vehicle() {
            let (width, colour) = if is_selected { (0.17, theme::PAPER) } else { (0.08, sheer(colour, 200)) };
            vehicles::outline(&mut marks, unit, feet, width, colour);
            continue;
        }
        marks.ring(feet, 0.72, 0.08, sheer(colour, 200));
        if is_selected {
            marks.ring(feet, 0.98, 0.17, theme::PAPER);
        }
    }
    let scores = hud.session.reasons().into_iter().flat_map(|reasons| &reasons.tile_scores);
    let best = scores.clone().map(|(_, score)| *score).fold(f64::MIN_POSITIVE, f64::max);
    scores.for_each(|(tile, score)| {
        marks.tile(*tile, 0.1, sheer(theme::ENEMY, (30.0 + 170.0 * (score / best).powi(2)) as u8))
    });
    marks
}

fn zone(marks: &mut Marks, tiles: BTreeSet<Tile>, colour: fyrox::core::color::Color) {
    tiles.iter().for_each(|tile| marks.tile(*tile, 0.0, sheer(colour, 60)));
    marks.border(&tiles, 0.12, colour);
}

fn patch(view: &View, marks: &mut Marks, patch: &Patch) {
    let Some(kind) = patch.condition(view) else { return };
    let (colour, fill, margin) = match &patch.source {
        Source::Zone(_) => (theme::of(kind), if kind.blocks_sight() { 60 } else { 105 }, 0.0),
        // What a friend watches is no threat.
        Source::Mark { bearer, .. } if view.unit(*bearer).is_some_and(|unit| unit.side() == view.side()) => {
            (theme::PAPER, 45, 0.15)
        }
        Source::Mark { .. } => (theme::of(kind), 85, 0.15),
    };
    patch.tiles.iter().for_each(|tile| marks.tile(*tile, margin, sheer(colour, fill)));
    marks.border(&patch.tiles, 0.14, colour);
}

/// Where the soldier can go, what it can aim at, and how far its weapon reaches.
fn options(hud: &Hud, marks: &mut Marks, soldier: &Unit) {
    let (view, selection) = (hud.view(), hud.session.selection());
    let ranges = selection.ranges();
    // With one point left, the near range is the far one.
    if ranges.far.len() > ranges.near.len() {
        marks.border(&ranges.far, 0.1, sheer(theme::BRASS, 220));
    }
    ranges.near.iter().for_each(|tile| marks.tile(*tile, 0.0, sheer(theme::FRIEND, 30)));
    marks.border(&ranges.near, 0.16, sheer(theme::FRIEND, 235));

    let chosen = selection.chosen(view);
    match chosen.map(|action| action.target_kind()) {
        Some(TargetKind::Tile) => marks.border(selection.targets(), 0.12, sheer(theme::PAPER, 220)),
        Some(kind) => {
            let colour = if kind == TargetKind::Enemy { theme::ENEMY } else { theme::GOOD };
            selection.targets().iter().for_each(|tile| zone(marks, BTreeSet::from([*tile]), colour));
        }
        None => {}
    }
    // A weapon's reach matters once there is someone to use it on.
    let ranged = chosen.filter(|action| action.target_kind() != TargetKind::Tile);
    let ranged = ranged.or(hud.attack().filter(|_| view.standing(soldier.side().opponent()).next().is_some()));
    if let Some((action, shooter)) =
        ranged.zip(hud.soldier_to_be()).filter(|(action, shooter)| view.ready(shooter, action).is_ok())
        && let Some(range) = view.range(&shooter, action)
    {
        let near = view.field().tiles_within(shooter.at(), range.saturating_add(2 * (shooter.size() - 1)));
        let reach = near.filter(|tile| tile.floor() == shooter.at().floor() && shooter.distance_to(*tile) <= range);
        let colour = if action.target_kind() == TargetKind::Enemy { theme::ENEMY } else { theme::GOOD };
        marks.border(&reach.collect(), 0.06, sheer(colour, 210));
    }
}

/// The cursor, and the tiles that the plan under it would reach.
fn aim(hud: &Hud, marks: &mut Marks) {
    if let Some(tile) = hud.session.selection().cursor() {
        marks.border(
            &BTreeSet::from([tile]),
            0.12,
            sheer(theme::PAPER, if hud.preview().is_some() { 255 } else { 130 }),
        );
    }
    let Some(preview) = hud.preview() else { return };
    vehicles::aim(hud, marks, preview);
    let effects = || preview.plans().flat_map(|plan| plan.effects()).map(|(_, effect)| effect);
    let laid = effects().find_map(|effect| match effect {
        Effect::PlaceZone { zone, .. } => hud.view().rules().zone(zone).ok(),
        _ => None,
    });
    let harmful = effects().any(|effect| matches!(effect, Effect::Damage { .. }));
    let colour = if harmful { theme::ENEMY } else { laid.map_or(theme::PAPER, theme::of) };
    preview.area.iter().for_each(|tile| marks.tile(*tile, 0.08, sheer(colour, 110)));
    marks.border(&preview.area, 0.12, colour);
    preview.marks.iter().for_each(|marked| patch(hud.view(), marks, marked));
}
