//! Properties that bear on light, and on enemies who are still calm.

use super::{Builtin, Reading};
use bocage_rules::{Effect, Tile, Unit};

pub const NOTICED: &str = "noticed";

/// A soldier with a whole turn can join in from this far.
const A_MOVE_AWAY: u32 = 11;

pub const ALL: &[Builtin] = &[
    Builtin::new("lit", [0.0, 1.0], |it| (it.view().is_night() && it.view().is_lit(it.tile)).into()),
    Builtin::new(NOTICED, [0.0, 1.0], noticed),
    Builtin::new("opens_fire", [0.0, 1.0], opens_fire),
    Builtin::new("too_soon", [0.0, 1.0], too_soon),
    Builtin::new("light_gained", [0.0, 4.0], light_gained),
];

/// It is no matter to end up too near someone whom the unit then attacks.
fn noticed(it: &Reading) -> f64 {
    let (stealth, attacks) =
        (it.soldier.stealth(), it.intent.is_some_and(|planned| planned.hits_on_enemies().next().is_some()));
    (it.tile != it.soldier.unit.at() && stealth.is_noticed_going(it.tile) || stealth.is_too_near(it.tile) && !attacks)
        .into()
}

/// Whether the action gives away a side that no enemy is known to be aware of. A silent kill does not.
fn opens_fire(it: &Reading) -> f64 {
    let is_loud = || it.over_effects(|effect| matches!(effect, Effect::Noise { radius: 1.., .. }).into()) > 0.0;
    let wounds = || it.over_hits(false, |hit| hit.odds - hit.expected_kills()) > 0.0;
    (it.soldier.board.is_unnoticed() && (is_loud() || wounds())).into()
}

/// If it does, the share of the others who could not join in this turn.
fn too_soon(it: &Reading) -> f64 {
    let (board, view) = (it.soldier.board, it.view());
    if opens_fire(it) == 0.0 {
        return 0.0;
    }
    let can_join_in = |friend: &Unit| {
        let is_watching = view.conditions_on(friend).any(|held| held.has_tag("stance") && held.is_watchful());
        board.enemies.iter().filter(|enemy| enemy.distance(friend) <= A_MOVE_AWAY).any(|enemy| {
            friend.ap() > 1 || (friend.ap() > 0 || is_watching) && view.sight_line(friend, enemy).is_some()
        })
    };
    let others = || board.friends.iter().filter(|friend| friend.id() != it.soldier.unit.id());
    others().filter(|friend| !can_join_in(friend)).count() as f64 / others().count().max(1) as f64
}

/// The enemies that the action brings into the light, counting those only suspected, less the friends. For a lamp put
/// out it is the other way about, and half as much.
fn light_gained(it: &Reading) -> f64 {
    let (board, view, Some((actor, _))) = (it.soldier.board, it.view(), it.planned) else { return 0.0 };
    let balance = |changes: &dyn Fn(Tile) -> bool| {
        let enemies = board.enemies.iter().map(|enemy| enemy.at()).chain(board.leads());
        let friends =
            board.friends.iter().map(|friend| if friend.id() == actor.id() { actor.at() } else { friend.at() });
        enemies.filter(|tile| changes(*tile)).count() as f64 - friends.filter(|tile| changes(*tile)).count() as f64
    };
    it.over_effects(|effect| match effect {
        Effect::PlaceZone { zone, area, turns, .. } if view.is_night() => {
            let lit = view.tiles_lit_by(&view.zone_of(actor, zone, *area, *turns));
            balance(&|tile| lit.contains(&tile) && !view.is_lit(tile))
        }
        Effect::PutOut { at, .. } => {
            -balance(&|tile| {
                let mut over =
                    view.lamps().filter(|(index, _)| view.field().lamps_over(tile).contains(index)).peekable();
                let is_far_off =
                    |enemy: &Unit| enemy.distance_to(tile) > view.rules().night_sight() && view.sees(enemy.at(), tile);
                let tells = || board.known_enemies().any(|enemy| enemy.at() == tile || is_far_off(enemy));
                over.peek().is_some() && over.all(|(_, lamp)| lamp.at == *at) && tells()
            }) / 2.0
        }
        _ => 0.0,
    })
}
