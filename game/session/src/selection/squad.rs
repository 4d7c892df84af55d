//! Orders for the whole squad: to follow the selected soldier, and to keep watch.

use super::{
    exposure::{Exposure, is_fighting, known_enemies, onlookers},
    notice::sentries,
    preview::{Planner, Preview, Ranges},
};
use bocage_rules::{ActionInfo, Command, Direction, Role, Target, TargetKind, Tile, Unit, UnitId, View};

/// The tag of the actions that hold a shot for the enemy's turn.
const WATCH: &str = "watch";
/// In path cost: how far the way to the leader is traced, and what cover and elbow room are worth.
const FURTHEST: u32 = 300;
const COVER_WORTH: u32 = 25;
const ROOM_WORTH: u32 = 12;
/// One who ends so much further off than he might is left behind.
const LAG: u32 = 40;
const PLACES_TRIED: usize = 12;

/// Whether a soldier can be given an order. A passenger who stays aboard has wasted nothing.
pub fn has_turn_left(unit: &&Unit) -> bool {
    unit.ap() > 0 && !unit.is_aboard()
}

/// Those on foot who can follow a leader, and where each can get to.
pub(super) fn followers(view: &View, leader: &Unit) -> Vec<(UnitId, Ranges)> {
    let others =
        view.standing(view.side()).filter(has_turn_left).filter(|it| it.id() != leader.id() && !it.is_vehicle());
    others
        .filter_map(|unit| Some((unit.id(), Planner::of(view, unit).ranges(view.action_for(unit, Role::Walk)?))))
        .collect()
}

/// A walk for each follower who can better his place: near the leader's goal, in cover from all known enemies,
/// and in one move unless he `goes_far`. If that goal is in the exit or in an objective's zone, so is his.
/// Also gives those who are left behind, since the ways on run into something.
pub(super) fn follow(
    view: &View,
    followers: &[(UnitId, Ranges)],
    lead: Tile,
    goes_far: bool,
) -> (Vec<Preview>, Vec<UnitId>) {
    let (field, mut walks, mut left_behind) = (view.field(), Vec::<Preview>::new(), Vec::new());
    let ways = field.reach(lead, FURTHEST);
    let zones = view.objectives().filter(|(it, _)| it.side == view.side()).filter_map(|(it, _)| it.zone);
    let zone = zones.chain(field.layout().mission.exit).find(|zone| zone.contains(lead));
    for (unit, ranges) in followers.iter().filter_map(|(id, ranges)| Some((view.unit(*id)?, ranges))) {
        let goals = || walks.iter().map(|walk| walk.tile).chain([lead]);
        let is_sheltered = |tile: Tile| {
            let is_covered =
                || onlookers(view, &unit.supposing(tile, 0)).iter().all(|it| it.exposure == Exposure::Covered);
            field.best_cover(tile).is_some() && is_covered()
        };
        let cost = |tile: &Tile| {
            let way = ways.cost(*tile).unwrap_or(FURTHEST + 10 * tile.distance(lead));
            let crowding = ROOM_WORTH * goals().filter(|goal| goal.touches(*tile)).count() as u32;
            let astray = if zone.is_some_and(|zone| !zone.contains(*tile)) { FURTHEST } else { 0 };
            way + crowding + astray + if is_sheltered(*tile) { 0 } else { COVER_WORTH }
        };
        let is_free = |tile: &Tile| view.standing_at(*tile).is_none() && goals().all(|goal| goal != *tile);
        let reach = if goes_far { &ranges.far } else { &ranges.near };
        let mut places: Vec<_> =
            reach.iter().copied().filter(|it| is_free(it) && cost(it) < cost(&unit.at())).collect();
        places.sort_by_cached_key(|tile| (cost(tile), tile.distance(unit.at())));
        let Some(walk) = view.action_for(unit, Role::Walk) else { continue };
        // The best places lie together, and would all be barred by the same thing.
        let tried = places.iter().take(PLACES_TRIED / 3).chain(places.iter().step_by(places.len() / PLACES_TRIED + 1));
        let safe = tried
            .filter_map(|tile| Planner::of(view, unit).quiet_walk(walk, *tile).ok())
            .find(|it| it.hazards.is_empty());
        let end = safe.as_ref().map_or(unit.at(), |walk| walk.tile);
        left_behind.extend(places.first().filter(|best| cost(&end) > cost(best) + LAG).map(|_| unit.id()));
        walks.extend(safe);
    }
    (walks, left_behind)
}

/// Walks for those who were still to follow a leader when he halted.
pub fn close_up(view: &View, leader: &Unit, is_waiting: impl Fn(UnitId) -> bool) -> Vec<Preview> {
    let mut waiting = followers(view, leader);
    waiting.retain(|(id, _)| is_waiting(*id));
    follow(view, &waiting, leader.at(), leader.ap() == 0).0
}

/// Whether a soldier has a shot at an enemy who has not noticed the squad.
pub fn can_open_ambush(view: &View, unit: &Unit) -> bool {
    let has_shot = |attack| sentries(view).any(|enemy| view.plan(unit, attack, Target::Unit(enemy.id())).is_ok());
    !is_fighting(view) && view.action_for(unit, Role::Attack).is_some_and(has_shot)
}

/// An order to keep watch for everyone who can. One who watches an arc turns it on the most known enemies, counting
/// those in sight and those near for more. With none, he keeps his facing.
pub fn watch_orders(view: &View) -> Vec<Command> {
    let order = |unit: &Unit| {
        let threat =
            |enemy: &Unit| (if view.unit(enemy.id()).is_some() { 300 } else { 100 }) / (unit.distance(enemy) + 3);
        let threat_from = |way: &Direction| {
            known_enemies(view).filter(|it| unit.facing_toward(it.at()) == *way).map(threat).sum::<u32>()
        };
        let way = known_enemies(view).map(|enemy| unit.facing_toward(enemy.at())).max_by_key(threat_from);
        let ahead = way.map(|way| Target::Tile(unit.at().toward(way)));
        let target =
            |action: &ActionInfo| if action.target_kind() == TargetKind::None { Some(Target::None) } else { ahead };
        let ways = view.actions(unit).filter(|it| it.has_tag(WATCH)).filter_map(|it| Some((it, target(it)?)));
        let ways = ways.filter(|(action, target)| view.plan(unit, action, *target).is_ok());
        let (action, target) = ways.min_by_key(|(_, target)| *target == Target::None)?;
        Some(Command::act(unit.id(), action.id(), target))
    };
    view.standing(view.side()).filter(has_turn_left).filter_map(order).collect()
}
