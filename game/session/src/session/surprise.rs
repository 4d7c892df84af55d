//! Whether the first move of a long walk turned up anything new, so that the person should think again.

use bocage_rules::{Command, Event, PropState, Report, Target, Tile, Unit, UnitId, View};

/// `before` is what the side knew when it gave the command. An item that comes into sight may change where one would
/// walk, but is no reason to hold an attack back.
pub fn is_surprising(before: &View, command: &Command, report: &Report, attacks_next: bool) -> bool {
    let Command::Act { unit: walker, target, .. } = command else { return true };
    let told = || report.told(before.side());
    let stops = told().filter_map(|event| match event {
        Event::Stepped { unit, to, .. } if unit == walker => Some(Target::Tile(*to)),
        _ => None,
    });
    let opening = |event: &&Event| matches!(event, Event::Acted { .. } | Event::Cued { .. });
    let start = before.unit(*walker).map(|unit| Target::Tile(unit.at()));
    let route: Vec<_> = start.into_iter().chain(stops).collect();
    let path: Vec<_> = route.iter().skip(1).filter_map(tile_of).collect();
    let vehicle = before.unit(*walker).filter(|unit| unit.is_vehicle());
    let crushed = vehicle.map(|vehicle| before.crushed_along(vehicle, &path)).unwrap_or_default();
    let opens_the_way = |event: &&Event| {
        let Event::PropChanged { prop, state, .. } = event else { return false };
        let door = before.field().layout().prop(*prop).filter(|_| *state == PropState::Open);
        crushed.contains(prop)
            || door.is_some_and(|door| door.spot.tiles().all(|tile| route.contains(&Target::Tile(tile))))
    };
    let is_mere_item = |event: &&Event| attacks_next && matches!(event, Event::ItemsChanged { .. });
    let mut rest = told().skip_while(opening).filter(|event| !opens_the_way(event) && !is_mere_item(event));
    route.last().and_then(tile_of) != tile_of(target) || rest.any(|event| is_news(before, *walker, event))
}

fn tile_of(target: &Target) -> Option<Tile> {
    match target {
        Target::Tile(tile) | Target::Facing(tile, _) => Some(*tile),
        _ => None,
    }
}

/// The kinds are listed that are no news, so that a new kind of event stops the walk until it is judged here.
fn is_news(before: &View, walker: UnitId, event: &Event) -> bool {
    match event {
        Event::Stepped { unit, .. }
        | Event::Turned { unit, .. }
        | Event::Reacted { unit, .. }
        | Event::StatusRemoved { unit, .. } => *unit != walker,
        Event::Displaced { unit, .. } => before.unit(*unit).and_then(Unit::carrier) != Some(walker),
        Event::Cued { unit, .. } => *unit != Some(walker),
        Event::Appeared { unit, .. } => {
            let is_as_known = |known: &Unit| {
                let is_unmoved = known.at() == unit.at() && known.is_calm() == unit.is_calm();
                known.id() == unit.id() && known.state() == unit.state() && (is_unmoved || !unit.is_standing())
            };
            before.unit(unit.id()).is_none() && !before.last_seen().any(|(mark, _)| is_as_known(mark))
        }
        Event::Vanished { .. } | Event::Forgotten { .. } | Event::Alerted { .. } | Event::ObjectiveChanged { .. } => {
            false
        }
        _ => true,
    }
}
