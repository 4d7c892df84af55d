//! Puts a campaign's squad on a level, and makes its garrison that of the day.

use bocage_rules::{Battle, Difficulty, Layout, Name, Response, Rulebook, Side, Spawn, Tile};
use std::sync::Arc;

fn is_on_foot(spawn: &Spawn, rules: &Rulebook) -> bool {
    rules.class(&spawn.class).is_ok_and(|class| !class.is_vehicle())
}

/// The indices of the level's soldiers whose places a squad can take.
pub fn places<'a>(layout: &'a Layout, rules: &'a Rulebook) -> impl Iterator<Item = usize> + 'a {
    let is_place = move |spawn: &Spawn| spawn.side == Side::PLAYER && !spawn.reserve && is_on_foot(spawn, rules);
    (0..layout.spawns.len()).filter(move |index| is_place(&layout.spawns[*index]))
}

/// The squad takes the places of the level's first `most` soldiers: each that of his own class, if he can. He has
/// that man's part in the mission, and the perks that the level gave him for it.
pub fn deploy(layout: &mut Layout, rules: &Arc<Rulebook>, squad: Vec<Spawn>, most: usize) {
    let mut free = Vec::from_iter(places(layout, rules).take(most));
    let (Some(first), Some(leader)) = (free.first().copied(), squad.first().map(|it| it.name.clone())) else { return };
    let mut take = |fits: &dyn Fn(usize) -> bool| Some(free.remove(free.iter().position(|place| fits(*place))?));
    let own = Vec::from_iter(squad.iter().map(|man| take(&|place| layout.spawns[place].class == man.class)));
    let taken = Vec::from_iter(own.into_iter().map(|own| own.or_else(|| take(&|_| true))));

    let mut renamed = Vec::from_iter(free.iter().map(|place| (layout.spawns[*place].name.clone(), leader.clone())));
    let mut spare = room_near(layout, rules, layout.spawns[first].at, squad.len()).into_iter();
    for (mut man, place) in squad.into_iter().zip(taken) {
        let was = &layout.spawns[place.unwrap_or(first)];
        (man.facing, man.group) = (was.facing, was.group.clone());
        match place.map(|place| &mut layout.spawns[place]) {
            Some(was) => {
                let lent = Vec::from_iter(was.perks.iter().filter(|perk| !man.perks.contains(perk)).cloned());
                man.perks.extend(lent);
                man.items = man.items.or(was.items.clone().filter(|_| was.class == man.class));
                (man.at, man.aboard) = (was.at, was.aboard);
                renamed.push((was.name.clone(), man.name.clone()));
                *was = man;
            }
            None => layout.spawns.extend(spare.next().map(|at| moved(man, at))),
        }
    }
    for place in free.into_iter().rev() {
        // Someone must answer for a group that a small squad would leave empty.
        let gone = layout.spawns.remove(place).group;
        let emptied = gone.filter(|group| layout.spawns.iter().all(|spawn| !spawn.is_called(group)));
        renamed.extend(emptied.map(|group| (group.to_string(), leader.clone())));
    }
    for name in names_in(layout) {
        let new = renamed.iter().find(|(old, _)| !old.is_empty() && Name::from(&**old).eq(&*name));
        new.into_iter().for_each(|(_, new)| *name = Name::from(&**new));
    }
}

/// Takes men from the largest groups, but nobody whom the mission needs.
pub fn thin(layout: &mut Layout, rules: &Rulebook, men: usize) {
    let needed = Vec::from_iter(layout.objectives.iter().filter_map(|objective| objective.group.clone()));
    let named = Vec::from_iter(names_in(layout).map(|name| name.clone()));
    for _ in 0..men {
        let all = &layout.spawns;
        let is_alone = |name: &Name| all.iter().filter(|other| other.is_called(name)).count() == 1;
        let is_spare = |(_, spawn): &(usize, &Spawn)| {
            is_of_garrison(spawn, rules)
                && !needed.iter().chain(named.iter().filter(|it| is_alone(it))).any(|name| spawn.is_called(name))
        };
        let size = |spawn: &Spawn| all.iter().filter(|it| it.side == spawn.side && it.group == spawn.group).count();
        let spare = all.iter().enumerate().filter(is_spare).max_by_key(|(_, spawn)| size(spawn));
        let Some((index, _)) = spare.filter(|(_, spawn)| size(spawn) > 1) else { return };
        layout.spawns.remove(index);
    }
}

/// Each joins one of the garrison, those furthest from the squad first, and comes with him if he is in reserve.
pub fn reinforce(layout: &mut Layout, rules: &Arc<Rulebook>, classes: &[Name]) {
    let start = places(layout, rules).next().map(|place| layout.spawns[place].at).unwrap_or_default();
    let mut posts = Vec::from_iter(layout.spawns.iter().filter(|it| it.side != Side::PLAYER && !it.aboard).cloned());
    posts.sort_by_key(|post| (!is_on_foot(post, rules), post.reserve, std::cmp::Reverse(post.at.distance(start))));
    let is_wanted = |group: &Name| layout.objectives.iter().any(|objective| objective.group.as_ref() == Some(group));
    posts.iter_mut().for_each(|post| post.group = post.group.take().filter(|it| post.reserve || !is_wanted(it)));
    for (class, post) in classes.iter().zip(posts.iter().step_by(2).cycle()) {
        let mut man = Spawn::new(post.side, class, post.at);
        (man.facing, man.calm, man.reserve, man.group) = (post.facing, post.calm, post.reserve, post.group.clone());
        let at = room_near(layout, rules, post.at, 1).pop().filter(|_| layout.spawns.len() < Layout::MAX_UNITS);
        layout.spawns.extend(at.map(|at| moved(man, at)));
    }
}

pub fn season(layout: &mut Layout, rules: &Rulebook, veterans: usize) {
    let green = layout.spawns.iter_mut().filter(|spawn| is_of_garrison(spawn, rules) && !spawn.veteran);
    green.take(veterans).for_each(|spawn| spawn.veteran = true);
}

fn is_of_garrison(spawn: &Spawn, rules: &Rulebook) -> bool {
    spawn.side != Side::PLAYER && is_on_foot(spawn, rules)
}

fn moved(mut spawn: Spawn, at: Tile) -> Spawn {
    spawn.at = at;
    spawn
}

/// The nearest free tiles that can be walked to.
fn room_near(layout: &Layout, rules: &Arc<Rulebook>, at: Tile, count: usize) -> Vec<Tile> {
    let mut room = Vec::new();
    let is_free = |tile| layout.spawns.iter().all(|spawn| !rules.spot_of(spawn).contains(tile));
    if let Ok(battle) = Battle::new(rules.clone(), layout.clone(), Difficulty::default(), 0) {
        let round = battle.field().tiles_within(at, 2).filter(|tile| battle.field().is_open(*tile));
        let starts = if battle.field().is_open(at) { vec![at] } else { round.collect() };
        battle.field().flood(&starts, |tile, _| {
            room.extend(is_free(tile).then_some(tile));
            room.len() >= count
        });
    }
    room
}

/// Wherever the mission names a group or a unit.
fn names_in(layout: &mut Layout) -> impl Iterator<Item = &mut Name> {
    let of_triggers = layout.triggers.iter_mut().flat_map(|trigger| {
        let responses = trigger.responses.iter_mut().filter_map(|response| match response {
            Response::Other(clause) => clause.group.as_mut(),
            Response::Alert(group) | Response::Reinforce(group) => Some(group),
            _ => None,
        });
        trigger.group.iter_mut().chain(trigger.conditions.iter_mut().flat_map(|it| &mut it.group)).chain(responses)
    });
    layout.objectives.iter_mut().flat_map(|objective| &mut objective.group).chain(of_triggers)
}
