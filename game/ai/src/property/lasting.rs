//! Properties of an action that lie in what it leaves behind: statuses, counts, zones and props.

use super::{Builtin, Reading, tile::level};
use crate::board::{condition_worth, harm, later_plans, touched};
use bocage_rules::{Cue, Direction, Effect, Moment, Spot, Stat, Tile, Unit, UnitState, Who, Zone};

/// What it is worth to carry a man towards help, and how far off that help must be.
const CARRYING: f64 = 20.0;
const WORTH_CARRYING: u32 = 8;
/// The share of a trap's harm that is worth an action to take away.
const CLEARED: f64 = 0.3;
/// So many tiles, not seen lately, count as all that scouting can find.
const WIDE_VIEW: f64 = 60.0;

pub const ALL: &[Builtin] = &[
    Builtin::new("status_worth", [0.0, 200.0], status_worth),
    Builtin::new("status_cost", [0.0, 200.0], |it| -status_worth(it)),
    Builtin::new("victim_worth", [0.0, 200.0], victim_worth),
    Builtin::new("victim_leads", [0.0, 1.0], victim_leads),
    Builtin::new("traps", [0.0, 200.0], traps),
    Builtin::new("cover_built", [0.0, 4.0], cover_built),
    Builtin::new("screen", [0.0, 200.0], screen),
    Builtin::new("scouting", [0.0, 1.0], scouting),
    Builtin::new("rescue", [0.0, 100.0], rescue),
];

fn status_worth(it: &Reading) -> f64 {
    let (view, Some((actor, planned))) = (it.view(), it.planned) else { return 0.0 };
    let of_effect = |effect: &Effect| match (effect, effect.who()) {
        (Effect::PlaceZone { zone, area, turns, .. }, _) => view.rules().zone(zone).map_or(0.0, |info| {
            let laid = view.zone_of(actor, zone, *area, *turns);
            let is_new = |unit: &Unit| {
                info.affects(&laid, unit.side()) && !view.conditions_on(unit).any(|held| std::ptr::eq(held, info))
            };
            it.over_touched((*area).into(), |unit| if is_new(unit) { info.worth() } else { 0.0 })
        }),
        (Effect::RemoveZone { zone, .. }, _) => view.rules().zone(zone.kind()).map_or(0.0, |info| {
            it.over_touched(
                zone.area().into(),
                |unit| if info.affects(zone, unit.side()) { -info.worth() } else { 0.0 },
            )
        }),
        (Effect::TakeOut { .. }, _) | (_, None) => 0.0,
        (_, Some(who)) => it.over_touched(who, |unit| match effect {
            _ if !unit.is_standing() => 0.0,
            Effect::ApplyStatus { status, turns, .. } if unit.id() == actor.id() => {
                condition_worth(view, effect, unit) * watched(it, &unit.with_status(status, *turns), status)
            }
            // Nerve is nothing to a man who is felled.
            Effect::Count { .. } => condition_worth(view, effect, unit) * (1.0 - planned.chance_to_fell(unit.id())),
            _ => condition_worth(view, effect, unit),
        }),
    };
    it.over_effects(of_effect)
}

/// How many times its stated worth a status has that paints ground: more for each enemy who is there or will be.
fn watched(it: &Reading, bearer: &Unit, status: &str) -> f64 {
    let (board, view) = (it.soldier.board, it.view());
    let turns = it.planned.into_iter().flat_map(|(_, planned)| planned.plan.cues());
    let toward = turns.filter_map(|cue| if let Cue::Face { toward, .. } = cue { Some(*toward) } else { None }).last();
    let bearer = bearer.turned_to(toward.unwrap_or(bearer.at()));
    let Some((_, area)) = view.marks(&bearer).find(|(held, _)| held.id() == status) else { return 1.0 };
    let is_painted = |tile: Tile| view.field().area_reaches(area, tile);
    let inside = board.known_enemies().filter(|enemy| is_painted(enemy.at())).count() as f64;
    let on_the_way = board.traffic().keys().any(|tile| is_painted(*tile));
    (inside * 0.7 + if on_the_way { 1.0 } else { 0.1 }).min(3.0)
}

/// A watchful status is left out, since `watchers` weighs it.
fn victim_worth(it: &Reading) -> f64 {
    it.over_hits(false, |hit| {
        let borne = it.view().unit(hit.victim).into_iter().flat_map(|victim| it.view().conditions_on(victim));
        let own = borne.filter(|held| held.kind() != "zone" && !held.is_watchful());
        own.map(|held| held.worth().max(0.0)).sum::<f64>() * hit.expected_damage() / f64::from(hit.health.max(1))
    })
}

fn victim_leads(it: &Reading) -> f64 {
    it.over_hits(false, |hit| {
        f64::from(it.soldier.board.is_leader(hit.victim)) * hit.expected_damage() / f64::from(hit.health.max(1))
    })
}

/// What the enemy will walk into, and what the side will not.
fn traps(it: &Reading) -> f64 {
    let (board, view, Some((actor, _))) = (it.soldier.board, it.view(), it.planned) else { return 0.0 };
    let sprung = |zone: &Zone, walker: &Unit, tile: Tile| {
        let walker = walker.supposing(tile, 0);
        let felt = view.rules().zone(zone.kind()).ok().filter(|kind| kind.affects(zone, walker.side()));
        view.zone_plan(zone, Moment::Entered(&walker)).map_or(0.0, |plan| harm(view, &plan, &walker))
            - felt.map_or(0.0, |kind| kind.worth().min(0.0))
    };
    it.over_effects(|effect| match effect {
        Effect::PlaceZone { zone, area, turns, .. } => {
            let kind = view.rules().zone(zone).ok().filter(|kind| !kind.blocks_sight());
            let zone = view.zone_of(actor, zone, *area, *turns);
            // With no enemy known, the unit itself stands in for one, on a zone laid against it.
            let harm_at = |tile| match board.known_enemies().next() {
                Some(enemy) => sprung(&zone, enemy, tile),
                None => sprung(&zone.disowned(), actor, tile),
            };
            let is_bare = |tile: &&Tile| !view.zones().iter().any(|it| it.kind() == zone.kind() && it.covers(**tile));
            let tiles = kind.into_iter().flat_map(|_| zone.tiles()).filter(is_bare);
            let best = tiles.filter_map(|tile| Some(board.traffic().get(tile)? * harm_at(*tile))).fold(0.0, f64::max);
            // One that he can see only turns him aside.
            if kind.is_some_and(|kind| kind.is_hidden()) { best } else { best * CLEARED }
        }
        Effect::RemoveZone { zone, .. } => sprung(zone, actor, zone.centre()) * CLEARED,
        _ => 0.0,
    })
}

/// The levels of cover gained by each friend, in the mean over the known enemies, less those that enemies gain.
fn cover_built(it: &Reading) -> f64 {
    let (board, field, Some((actor, _))) = (it.soldier.board, it.view().field(), it.planned) else { return 0.0 };
    it.over_effects(|effect| {
        let Effect::PlaceProp { prop, .. } = effect else { return 0.0 };
        let gain = |at: Tile, shooters: &[Tile]| {
            let is_behind = |side: &Direction| match prop.spot {
                Spot::Edge(..) => prop.spot.contains(at) && prop.spot.contains(at.toward(*side)),
                spot => spot.contains(at.toward(*side)),
            };
            let Some((dx, dy)) = Direction::ALL.into_iter().find(is_behind).map(Direction::offset) else { return 0.0 };
            let faced = shooters.iter().filter(|from| (from.x() - at.x()) * dx + (from.y() - at.y()) * dy > 0);
            let gains = faced
                .map(|from| (level(Some(prop.cover)) - level(field.protection(at, *from).facing_cover())).max(0.0));
            gains.sum::<f64>() / shooters.len().max(1) as f64
        };
        let own = board.friends.iter().map(|friend| if friend.id() == actor.id() { actor.at() } else { friend.at() });
        let (own, theirs): (Vec<_>, Vec<_>) = (own.collect(), board.known_enemies().map(Unit::at).collect());
        own.iter().map(|at| gain(*at, &theirs)).sum::<f64>() - theirs.iter().map(|at| gain(*at, &own)).sum::<f64>()
    })
}

/// The damage that a cloud would keep the known enemies from doing to the friends in it.
fn screen(it: &Reading) -> f64 {
    let (board, Some((actor, _))) = (it.soldier.board, it.planned) else { return 0.0 };
    it.over_effects(|effect| {
        let Effect::PlaceZone { zone, area, .. } = effect else { return 0.0 };
        if !it.view().rules().zone(zone).is_ok_and(|kind| kind.blocks_sight()) {
            return 0.0;
        }
        let hidden = Vec::from_iter(touched(board, actor, Who::Area(*area)).filter(|it| it.side() == actor.side()));
        let is_hidden = |friend: &&&Unit| hidden.iter().any(|unit| unit.id() == friend.id());
        let saved = board.threats.iter().map(|threat| {
            let best = hidden.iter().map(|unit| threat.shot(unit.at())).fold(0.0, f64::max);
            // On a large field most enemies are far from the cloud.
            if best == 0.0 {
                return 0.0;
            }
            let others =
                board.friends.iter().filter(|friend| !is_hidden(friend)).map(|friend| threat.shot(friend.at()));
            threat.credence(it.memory) * (best - others.fold(0.0, f64::max)).max(0.0)
        });
        saved.sum()
    })
}

fn scouting(it: &Reading) -> f64 {
    let view = it.view();
    it.over_effects(|effect| {
        let Effect::ApplyStatus { who, status, turns, .. } = effect else { return 0.0 };
        it.over_touched(*who, |unit| {
            let [before, after] = [unit, &unit.with_status(status, *turns)].map(|unit| view.stat(unit, Stat::SIGHT));
            let is_stale = |tile| view.last_scouted(tile).is_none_or(|round| round + 2 < view.round());
            let mut found = 0.0;
            if after > before {
                view.field().for_each_seen(unit.at(), after, |tile| {
                    found += f64::from(view.field().is_open(tile) && is_stale(tile) && !view.in_sight(tile));
                });
            }
            found / WIDE_VIEW
        })
    })
}

fn rescue(it: &Reading) -> f64 {
    let (board, view, Some((actor, _))) = (it.soldier.board, it.view(), it.planned) else { return 0.0 };
    it.over_effects(|effect| {
        let Some(Who::Unit(id)) = effect.who() else { return 0.0 };
        let Some(downed) = view.unit(id).filter(|it| it.side() == actor.side() && !it.is_standing()) else {
            return 0.0;
        };
        let help = || board.reviver_of(downed).map(|friend| friend.at().distance(downed.at()));
        match effect {
            Effect::Carry { by: Some(_), .. } => CARRYING * f64::from(help().is_some_and(|far| far > WORTH_CARRYING)),
            Effect::Carry { .. } => CARRYING * f64::from(help().is_none()),
            Effect::TakeOut { state: UnitState::Withdrawn, .. } => CARRYING * f64::from(help().is_none()) * 2.0,
            // A status that has long to run can wait.
            Effect::RemoveStatus { status, .. } => {
                condition_worth(view, effect, downed)
                    / f64::from(downed.turns_of(status).unwrap_or(1).div_ceil(2).max(1))
            }
            _ => 0.0,
        }
    })
}

/// The sum of a value over the effects of what a plan's zones and statuses will do later.
pub(super) fn over_later(it: &Reading, value: impl Fn(&Effect) -> f64) -> f64 {
    let Some((actor, _)) = it.planned else { return 0.0 };
    it.over_effects(|effect| {
        let plans = later_plans(it.soldier.board, actor, effect);
        plans.iter().map(|(odds, plan)| odds * plan.effects().map(|(own, it)| own * value(it)).sum::<f64>()).sum()
    })
}
