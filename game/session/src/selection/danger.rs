//! Where the known enemies could strike in their next turn.

use super::exposure::known_enemies;
use bocage_rules::{ActionInfo, Effect, Item, Role, Stat, Target, TargetKind, Tile, Unit, View};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Danger {
    /// What they can hit from where they stand.
    pub direct: BTreeSet<Tile>,
    /// What else they can hit after one move.
    pub after_a_move: BTreeSet<Tile>,
}

impl Danger {
    /// This traces many sight lines, so keep what it gives.
    pub(crate) fn of(view: &View) -> Self {
        let enemies: Vec<_> = known_enemies(view).map(|enemy| view.rested(enemy)).collect();
        let mut direct = BTreeSet::new();
        enemies.iter().for_each(|enemy| strike(view, std::slice::from_ref(enemy), true, &mut direct));
        let mut all = direct.clone();
        enemies.iter().for_each(|enemy| strike(view, &stops(view, enemy), false, &mut all));
        Self { after_a_move: &all - &direct, direct }
    }
}

fn stops(view: &View, enemy: &Unit) -> Vec<Unit> {
    let Some(walk) = view.action_for(enemy, Role::Walk) else { return Vec::new() };
    let tiles: BTreeSet<_> = view.targets(enemy, walk).into_iter().filter_map(Target::tile).collect();
    tiles.into_iter().map(|tile| enemy.supposing(tile, enemy.ap().saturating_sub(walk.cost().least()))).collect()
}

/// Adds what one enemy can hit from any of some places. One who does not move has time to load.
fn strike(view: &View, places: &[Unit], can_load: bool, hit: &mut BTreeSet<Tile>) {
    let Some(enemy) = places.first() else { return };
    let is_empty = enemy.weapon().and_then(Item::ammo) == Some(0);
    let is_ready = |action: &ActionInfo| match view.ready(enemy, action) {
        Ok(()) => true,
        Err(refusal) => can_load && is_empty && refusal.message().id() == "refusal-no-stock" && action.role().is_some(),
    };
    let mut attacks: Vec<_> = view.actions(enemy).filter(|it| it.is_attack() && is_ready(it)).collect();
    // A line of fire costs less to check than a plan, and leaves few tiles for the plans.
    attacks.sort_by_key(|action| action.target_kind() != TargetKind::Enemy);
    for action in attacks.into_iter().filter(|action| action.target_kind() != TargetKind::None) {
        let range = view.range(enemy, action).unwrap_or(1);
        let in_the_dark = view.stat(enemy, Stat::NIGHT_SIGHT);
        'places: for place in places {
            let near = view.field().tiles_within(place.at(), range + 2 * (place.size() - 1));
            for tile in near.filter(|tile| view.field().is_open(*tile) && place.distance_to(*tile) <= range) {
                match hit.contains(&tile) {
                    true => {}
                    false if action.target_kind() == TargetKind::Enemy => {
                        let is_visible = place.distance_to(tile) <= in_the_dark || view.is_lit(tile);
                        hit.extend(
                            (is_visible && place.spot().tiles().any(|from| view.sees(from, tile))).then_some(tile),
                        );
                    }
                    false => match view.plan(place, action, Target::Tile(tile)) {
                        Ok(plan) if plan.effects().any(|(_, it)| matches!(it, Effect::Damage { .. })) => {
                            hit.insert(tile);
                        }
                        // It only marks the ground, which will be painted in time to leave it.
                        Ok(_) => break 'places,
                        Err(_) => {}
                    },
                }
            }
        }
    }
}
