//! Puts a lamp out: by hand and silently from beside it, or else with a shot.

use crate::require_night;
use bocage_kit::prelude::*;

/// The distance to a diagonal neighbour.
const BESIDE: u32 = 2;

action! { "put-out", struct PutOut {} }

impl Action for PutOut {
    fn plan(&self, cx: &Context, target: Target) -> Result<Plan, Refusal> {
        let (soldier, tile) = (cx.actor(), cx.tile(target)?);
        Refusal::unless(lamps(cx).any(|lamp| lamp == tile), "refusal-no-lamp")?;
        let turn = Plan::new().cue(Cue::face(tile));
        if cx.require_beside(tile).is_ok() {
            return Ok(turn.cue(Cue::clip("interact")).effect(Effect::put_out(tile)));
        }
        let weapon = soldier.weapon().zip(gun(cx)).ok_or_else(|| Refusal::new("refusal-not-adjacent"))?;
        Gunshot::ready(cx).and(cx.require_sight(tile))?;
        Ok(turn
            .cue(Cue::clip_releasing_at("fire", 0.0))
            .cue(Cue::sound(weapon.0.kind(), soldier.at()))
            .cue(Cue::particles("muzzle", soldier.at()))
            .cue(Cue::straight("tracer", soldier.at(), tile))
            .cue(Cue::sound("glass", tile))
            .effect(Effect::change_stock(soldier.id(), Item::AMMO, -1))
            .effect(Effect::put_out(tile))
            .effect(Effect::noise(soldier.at(), weapon.1.noise())))
    }

    fn ready(&self, cx: &Context) -> Result<(), Refusal> {
        require_night(cx)
    }

    fn range(&self, cx: &Context) -> Option<u32> {
        Some(gun(cx).and_then(|gun| gun.range()).unwrap_or(0).max(BESIDE))
    }

    fn targets(&self, cx: &Context) -> Option<Vec<Target>> {
        let mut tiles: Vec<_> =
            lamps(cx).filter(|tile| Some(cx.actor().distance_to(*tile)) <= self.range(cx)).collect();
        tiles.sort_unstable();
        tiles.dedup();
        Some(tiles.into_iter().map(Target::Tile).filter(|target| self.plan(cx, *target).is_ok()).collect())
    }
}

fn lamps(cx: &Context) -> impl Iterator<Item = Tile> {
    cx.view().lamps().filter(|(_, lamp)| !lamp.is_fire).map(|(_, lamp)| lamp.at)
}

fn gun<'a>(cx: &Context<'a>) -> Option<&'a bocage_kit::rules::ItemKind> {
    cx.weapon().filter(|weapon| weapon.has_tag("firearm"))
}
