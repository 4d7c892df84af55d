//! The HUD's marks on the ground: ranges, targets, blasts and rings.

use super::{Hud, objectives, trajectory, vehicles};
use crate::{
    scene::Marks,
    space,
    ui::{
        recolour,
        theme::{self, sheer},
    },
};
use bocage_rules::{Effect, ObjectiveState, Spot, TargetKind, Tile, View};
use bocage_session::{NoticeGround, Patch, Source};
use std::collections::BTreeSet;

pub fn marks(hud: &Hud) -> Marks {
    let (view, mut marks) = (hud.view(), Marks::up_to(hud.battlefield.gaze.floor));
    for (objective, _) in objectives::listed(view).into_iter().filter(|(_, it)| it.standing() == ObjectiveState::Open) {
        zone(
            &mut marks,
            objectives::spot_of(view, objective).into_iter().flat_map(Spot::tiles).collect(),
            theme::BRASS,
        );
    }
    zone(&mut marks, view.field().layout().mission.exit.into_iter().flat_map(Spot::tiles).collect(), theme::GOOD);
    if hud.soldier().is_some() {
        options(hud, &mut marks);
    }
    if let Some(danger) = hud.session.danger() {
        danger.direct.iter().for_each(|tile| marks.tile(*tile, 0.0, sheer(theme::ENEMY, 70)));
        let all = danger.direct.iter().chain(&danger.after_a_move);
        all.for_each(|tile| marks.hatch(*tile, 0.16, sheer(theme::ENEMY, 190)));
    }
    // A threat lies over the range of a move, so that it is not lost in it.
    notice(hud, &mut marks);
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
    for (tile, colour, age) in hud.director.pulses().filter(|_| !hud.settings.less_motion) {
        marks.ring(space::centre(tile), 0.8 + 1.8 * age, 0.3, sheer(colour, (230.0 * (1.0 - age)) as u8));
    }
    let scores = hud.session.reasons().into_iter().flat_map(|reasons| &reasons.tile_scores);
    let best = scores.clone().map(|(_, score)| *score).fold(f64::MIN_POSITIVE, f64::max);
    scores.for_each(|(tile, score)| {
        marks.tile(*tile, 0.1, sheer(theme::ENEMY, (30.0 + 170.0 * (score / best).powi(2)) as u8))
    });
    marks.recolour(|colour| recolour(hud.settings.colours, colour));
    marks
}

fn zone(marks: &mut Marks, tiles: BTreeSet<Tile>, colour: fyrox::core::color::Color) {
    tiles.iter().for_each(|tile| marks.tile(*tile, 0.0, sheer(colour, 60)));
    marks.border(&tiles, 0.12, colour);
}

fn notice(hud: &Hud, marks: &mut Marks) {
    let NoticeGround { watched, too_near, remembered } = hud.session.notice_ground();
    watched.iter().for_each(|tile| marks.tile(*tile, 0.12, sheer(theme::NOTICED, 85)));
    marks.border(watched, 0.14, theme::NOTICED);
    too_near.iter().for_each(|tile| marks.hatch(*tile, 0.2, sheer(theme::NOTICED, 130)));
    remembered.iter().for_each(|tile| marks.tile(*tile, 0.55, sheer(theme::NOTICED, 90)));
}

fn patch(view: &View, marks: &mut Marks, patch: &Patch) {
    let Some(kind) = patch.condition(view) else { return };
    let (colour, fill, margin) = match &patch.source {
        // Its light shows it.
        Source::Zone(_) if kind.light() == Some(0) && view.is_night() => (theme::of(kind), 0, 0.0),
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
fn options(hud: &Hud, marks: &mut Marks) {
    let (view, selection) = (hud.view(), hud.session.selection());
    let ranges = selection.ranges();
    // A prop or a man in the way is no limit to the move, and gets no outline.
    let is_ground = |tile: Tile| view.field().is_open(tile) && view.standing_at(tile).is_none();
    // With one point left, the near range is the far one.
    if ranges.far.len() > ranges.near.len() {
        marks.border_with(&ranges.far, is_ground, 0.1, sheer(theme::BRASS, 220));
    }
    ranges.near.iter().for_each(|tile| marks.tile(*tile, 0.0, sheer(theme::FRIEND, 30)));
    marks.border_with(&ranges.near, is_ground, 0.16, sheer(theme::FRIEND, 235));

    let chosen = selection.chosen(view);
    match chosen.map(|action| action.target_kind()) {
        Some(TargetKind::Tile) => marks.border_with(selection.targets(), is_ground, 0.12, sheer(theme::PAPER, 220)),
        Some(kind) => {
            let colour = if kind == TargetKind::Enemy { theme::ENEMY } else { theme::GOOD };
            selection.targets().iter().for_each(|tile| zone(marks, BTreeSet::from([*tile]), colour));
        }
        None => {}
    }
    if let Some((action, shooter, range)) = hud.reach() {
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
    for walk in preview.approach.as_deref().into_iter().chain(&preview.followers) {
        marks.ring(space::centre(walk.tile), 0.8, 0.16, trajectory::colour_of(walk));
    }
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
