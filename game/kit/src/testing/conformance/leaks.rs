//! Nothing unseen leaks: a side's plans are the same wherever the enemies that it cannot see are.
//!
//! A view holds no secrets, but the same plugin plans for both sides and could carry them across.

use super::{
    findings::{Findings, name_of},
    generate, repertoire,
};
use bocage_rules::{ActionInfo, Battle, Layout, Plan, Rulebook, Side, Target, Tile, draw};
use rand::RngCore;
use std::sync::Arc;

pub(super) fn check(rules: &Arc<Rulebook>, layout: &Layout, dice: &mut impl RngCore, findings: &mut Findings) {
    let battle = generate::battle(rules, layout.clone());
    let twin = generate::battle(rules, with_unseen_enemies_changed(layout.clone(), &battle, dice));
    for action in rules.actions() {
        if findings.covers(action.source()) && player_plans(&battle, action) != player_plans(&twin, action) {
            let case = "its plans differ between two battles that look the same to its side";
            findings.report(&name_of(action), "leaks what is unseen", case);
        }
    }
}

fn with_unseen_enemies_changed(mut layout: Layout, battle: &Battle, dice: &mut impl RngCore) -> Layout {
    let (view, field) = (battle.view(Side::PLAYER), battle.field());
    let hides =
        |tile: &Tile| field.is_open(*tile) && !view.in_sight(*tile) && battle.units().all(|unit| unit.at() != *tile);
    let mut hiding_places: Vec<Tile> = field.tiles_within(Tile::new(0, 0), u32::MAX).filter(hides).collect();
    draw::shuffle(dice, &mut hiding_places);
    for (spawn, unit) in layout.spawns.iter_mut().zip(battle.units()) {
        if view.unit(unit.id()).is_none() && unit.is_standing() {
            spawn.at = hiding_places.pop().unwrap_or(spawn.at);
            spawn.health = Some(1 + draw::below(dice, unit.health()));
        }
    }
    layout
}

/// The enemy plans first, as it would have in its own turn.
fn player_plans(battle: &Battle, action: &ActionInfo) -> Vec<Vec<(Target, Plan)>> {
    let [_, plans] = [Side::PLAYER.opponent(), Side::PLAYER].map(|side| {
        let view = battle.view(side);
        let holders = repertoire(view).filter(|(_, own)| own.id() == action.id());
        holders.map(|(unit, _)| view.plans(unit, action)).collect()
    });
    plans
}
